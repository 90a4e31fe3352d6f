"""What is read out to the table page by page: how this deck is played, and the votes so far."""

from typing import NamedTuple

from engine.fox.cards import Card
from engine.fox.deck import sides
from engine.fox.table import Tallied
from engine.fox.views import View

from ..play.moderator_state import Host
from ..play.poster import Poster, Tile
from ..play.prompt import Option, Prompt
from ..text.lines import Line, Phrase, Seat, question
from ..text.words import tr
from .commands import TurnPage
from .narration import about, seats_of, voiced_as
from .own.codenames import codename_in_words, codenames
from .wording import Wording

# Seconds to look at a page before it turns.
_LINGER = 1.0


class Page(NamedTuple):
    poster: Poster
    lines: list[Line]


def lessons(view: View) -> list[Page]:
    """The goal, a round, and the special cards in play. They are said in one language."""
    foxes, chickens = sides(view.deck, view.cards)
    camps = (
        Tile("cards/fox", tr("fox-side-foxes-title"), tr("fox-players", count=foxes)),
        Tile("cards/chicken", tr("fox-side-chickens-title"), tr("fox-players", count=chickens)),
    )
    pages = [
        Page(Poster("", tr("fox-lesson-goal"), tiles=camps), _said("teach-sides", "teach-goal")),
        Page(Poster("icons/moon", tr("fox-lesson-night")), _said("teach-night", "teach-pack")),
        Page(Poster("icons/sun", tr("fox-lesson-day")), _said("teach-day", "teach-vote")),
    ]
    for card in (card for card in view.cards.specials if card in view.deck):
        side = tr("fox-lesson-fox" if view.cards[card].fox else "fox-lesson-chicken")
        words = question(*_lesson_on(view.cards[card], view), rest=_LINGER, once=True)
        note = " · ".join(filter(None, (side, codename_in_words(card, view.deck, view.cards))))
        pages.append(Page(Poster(f"cards/{card}", tr(f"card-{card}"), note), [words]))
    return pages


def _lesson_on(card: Card, view: View) -> list[Phrase | str]:
    if not card.own:
        return [about(f"teach-{card.id}", card.id)]
    codename = codenames(view.deck, view.cards)[card.id]
    side = about(f"teach-own-{'fox' if card.fox else 'chicken'}", card.id, codename)
    if card.deed in ("", "by_hand"):
        return [side, f"power-{card.id}"]
    more = ["teach-own-self"] * card.picks_self + ["teach-own-once"] * card.once
    return [side, f"teach-{voiced_as(card.id, view.cards)}", *more]


def _said(*keys: str) -> list[Line]:
    return [question(key, rest=_LINGER / 2, once=True) for key in keys]


def with_ballots(view: View) -> list[Tallied]:
    return [tally for tally in view.tallies if tally.ballots]


def ballots(view: View) -> list[Page]:
    """Who voted for whom, the latest vote first."""
    seats, wording, pages = seats_of(view), Wording.at(view), []
    for tally in reversed(with_ballots(view)):
        tiles, lines = [], [question("say-ballots", once=True)]
        for suspect, count in sorted(tally.counts, key=lambda pair: -pair[1]):
            cast = {voter for voter, backed in tally.ballots if backed == suspect}
            if voters := [voter for voter in seats if voter in cast]:
                title = tr(
                    "fox-fate", player=wording.who(suspect), fate=tr("fox-votes", count=count)
                )
                tiles.append(Tile("", title, wording.numbers(voters)))
                numbers = (Seat(seats[voter].number) for voter in voters)
                said = question(*numbers, "say-voted-for", seats[suspect], rest=_LINGER, once=True)
                lines.append(said)
        title = tr("fox-ballots-of", round=tally.round, runoff=tally.runoff)
        pages.append(Page(Poster("icons/vote", title, tiles=tuple(tiles)), lines))
    return pages


class Recital:
    """A lesson turns its own pages as the voice ends them. Votes stay up until put away."""

    def __init__(self, host: Host, view: View, what: str) -> None:
        self._host, self._view, self._what = host, view, what
        self.at, self._heard = 0, False
        self.turn_to(0)

    @property
    def pages(self) -> list[Page]:
        return (lessons if self._what == "teach" else ballots)(self._view)

    @property
    def turns_by_itself(self) -> bool:
        return self._heard and self._what == "teach" and not self._host.voice.busy

    def turn_to(self, at: int) -> None:
        self.at = at
        self._host.room.call(self.pages[at].lines)
        self._heard = self._host.voice.busy

    def prompt(self) -> Prompt:
        pages, at = self.pages, self.at
        poster, last = pages[at].poster, at == len(pages) - 1
        prompt = Prompt(poster.title, poster.art or "icons/book", poster.note)
        prompt.holder = tr(f"fox-recital-{self._what}", at=at + 1, count=len(pages))
        if at:
            prompt.options = [Option("earlier", tr("fox-recital-back"), TurnPage(at - 1))]
        if not last:
            prompt.passing = Option("cancel", tr("fox-recital-stop"), TurnPage(len(pages)))
        prompt.main = Option("next", tr("app-done" if last else "fox-next"), TurnPage(at + 1))
        return prompt
