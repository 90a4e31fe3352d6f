"""What is read out to the table slide by slide: how this deck is played, and the votes so far."""

from collections.abc import Callable

from engine.hidden.table import Tallied
from engine.hidden.views import View

from ..play.moderator_state import Host
from ..play.poster import LINGER, Poster, Slide, Tile
from ..play.prompt import Option, Prompt
from ..text.lines import Seat, question
from ..text.words import tr
from .commands import TurnPage
from .wording import Wording, calls_of


def with_ballots(view: View) -> list[Tallied]:
    return [tally for tally in view.tallies if tally.ballots]


def ballots(view: View) -> list[Slide]:
    """Who voted for whom, the latest vote first."""
    seats, words, slides = calls_of(view), Wording.at(view), []
    for tally in reversed(with_ballots(view)):
        tiles, lines = [], [question("say-ballots", once=True)]
        for suspect, count in sorted(tally.counts, key=lambda pair: -pair[1]):
            cast = {voter for voter, backed in tally.ballots if backed == suspect}
            if voters := [voter for voter in seats if voter in cast]:
                title = tr(
                    "hidden-fate", player=words.who(suspect), fate=tr("hidden-votes", count=count)
                )
                tiles.append(Tile("", title, words.numbers(voters)))
                numbers = (Seat(seats[voter].number) for voter in voters)
                said = question(*numbers, "say-voted-for", seats[suspect], rest=LINGER, once=True)
                lines.append(said)
        title = tr("hidden-ballots-of", round=tally.round, runoff=tally.runoff)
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
