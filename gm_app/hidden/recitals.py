"""What is read out to the table slide by slide: how this deck is played, and the votes so far."""

from collections.abc import Callable

from engine.hidden.table import Tallied
from engine.hidden.views import View

from ..play.moderator_state import Host
from ..play.poster import Poster, Slide, Tile
from ..play.prompt import Option, Prompt
from ..text.lines import question
from ..text.words import tr
from .ballots import backers, most_first
from .commands import TurnPage
from .kind import kind_of
from .wording import Wording


def with_ballots(view: View) -> list[Tallied]:
    return [tally for tally in view.tallies if tally.ballots]


def ballots(view: View) -> list[Slide]:
    """Who voted for whom, the latest vote first."""
    words, slides = Wording.at(view), []
    for tally in reversed(with_ballots(view)):
        tiles = []
        for suspect, count in most_first(tally):
            votes = tr(
                "hidden-fate", player=words.who(suspect), fate=tr("hidden-votes", count=count)
            )
            tiles.append(Tile("", votes, words.numbers(backers(suspect, tally.ballots))))
        if tally.abstained:
            tiles.append(Tile("", tr("hidden-abstain"), words.numbers(tally.abstained), lit=False))
        title = words.tr(
            "ballots-of", round=tally.round, runoff=tally.runoff, election=tally.election
        )
        lines = [question("say-ballots", once=True), *kind_of(view).read_ballots(tally, view)]
        slides.append(Slide(Poster("icons/vote", title, tiles=tuple(tiles)), lines))
    return slides


class Recital:
    """A lesson turns its own slides as the voice ends them. Votes stay up until put away."""

    def __init__(
        self, host: Host, view: View, what: str, make: Callable[[View], list[Slide]]
    ) -> None:
        self._host, self._view, self._what, self._make = host, view, what, make
        self.at, self._heard = 0, False
        self.turn_to(0)

    @property
    def slides(self) -> list[Slide]:
        return self._make(self._view)

    @property
    def turns_by_itself(self) -> bool:
        return self._heard and self._what == "teach" and not self._host.voice.busy

    def turn_to(self, at: int) -> None:
        self.at = at
        self._host.room.call(self.slides[at].lines)
        self._heard = self._host.voice.busy

    def prompt(self) -> Prompt:
        slides, at = self.slides, self.at
        poster, last = slides[at].poster, at == len(slides) - 1
        prompt = Prompt(poster.title, poster.art or "icons/book", poster.note)
        prompt.holder = tr(f"hidden-recital-{self._what}", at=at + 1, count=len(slides))
        if at:
            prompt.options = [Option("earlier", tr("hidden-recital-back"), TurnPage(at - 1))]
        if not last:
            prompt.passing = Option("cancel", tr("hidden-recital-stop"), TurnPage(len(slides)))
        prompt.main = Option("next", tr("app-done" if last else "hidden-next"), TurnPage(at + 1))
        return prompt
