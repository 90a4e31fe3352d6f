"""Squid Game as the rest of the app sees it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from engine.game import Event, for_the_table
from engine.match import Entry, Match, Move
from engine.questions import Question, Value
from engine.squid.automatic import automatic
from engine.squid.game import SquidGame
from engine.squid.table import SquidSetup, Team
from engine.squid.views import View, members_of, pictured

from ..play.digest import Digest
from ..play.kind import Chapter, GameKind
from ..storage.library import Library, Listing
from ..storage.standings import Part
from ..text.lines import Line, line
from ..text.words import tr
from . import narration
from .digest import digest, team_names
from .track_wording import KINDS, tracked_answer
from .wording import Wording

# Too many, and too slight, for a recap.
_NOT_RETOLD = (
    "placed",
    "ran",
    "carved",
    "walked",
    "climbed",
    "speed",
    "leader",
    "hands_back",
    "called",
    "tracking",
)


class _Teams(msgspec.Struct):
    """Of a stored set-up."""

    teams: tuple[Team, ...]


def new_seed() -> int:
    return secrets.randbits(48)


class SquidKind(GameKind[SquidGame]):
    rules = SquidGame
    setup_type = SquidSetup
    catalogues = ("squid", "squidlog", "squidrules", "squidsay", "squidtrack")
    cuts_in = True

    def narrate(self, public_events: Sequence[Event], public_view: View) -> list[Line]:
        return narration.narrate(public_events, public_view)

    def corrections(self, before: View, after: View, news: Sequence[Event]) -> list[Line]:
        """Results that are entered as corrections have calls of their own."""
        fates = ({key: each.fate for key, each in view.members.items()} for view in (before, after))
        changed = next(fates) != next(fates) or before.game != after.game
        return [line("squidsay-correction")] if changed and not self.narrate(news, after) else []

    def automatic(self, game: SquidGame) -> Entry | None:
        return automatic(game)

    def describe(self, match: Match[SquidGame], move: Move, *, known: bool = True) -> str:
        question = move.question
        words = _wording(match, question)
        when = tr(f"squid-short-{words.game}")
        if question.when and question.when.round:
            when = tr("squid-did-when", game=when, round=question.when.round)
        if move.entry.kind == "correction":
            when = tr("squid-fix")
        catalogue = "squidtrack" if question.kind in KINDS else "squid"
        what, actor = tr(f"{catalogue}-did-{question.kind}"), question.actor
        if isinstance(actor, int):
            what = tr("squid-did-by", actor=words.who(actor), what=what)
        elif actor in words.names:
            what = tr("squid-did-by", actor=words.team(str(actor)), what=what)
        answer = (
            tracked_answer(words, question, move.entry.value) if known else tr("squid-face-down")
        )
        return tr("squid-did" if answer else "squid-did-plain", when=when, what=what, answer=answer)

    def describe_value(self, match: Match[SquidGame], question: Question, value: Value) -> str:
        return tracked_answer(_wording(match, question), question, value)

    def retell(self, setup: SquidSetup, events: Sequence[Event]) -> list[Chapter]:
        names = team_names(setup, events)
        games: dict[str, list[Event]] = {}
        for event in for_the_table(events):
            if event.kind == "ready":
                told = games[event["game"]] = []
            told.append(event)
        chapters = []
        for game, told in games.items():
            if boards := [event for event in told if event.kind == "board"]:
                words = Wording(names, members_of(setup), game)
                sentences = words.sentences(each for each in told if each.kind not in _NOT_RETOLD)
                picture = pictured(setup, names, boards[-1])
                chapters.append(Chapter(words.title(), tuple(sentences), picture))
        return chapters

    def digest(self, setup: SquidSetup, events: Sequence[Event]) -> Digest:
        return digest(setup, events)

    def part_reader(self, library: Library) -> Callable[[Listing], list[Part]]:
        def parts(listing: Listing) -> list[Part]:
            teams = msgspec.convert(library.setup(listing.id), _Teams).teams
            winner = listing.summary.side
            return [
                Part(tr("standings-side", side=team.colour), "", "", team.colour == winner)
                for team in teams
            ]

        return parts

    def again(self, match: Match[SquidGame]) -> SquidSetup:
        setup, view = match.setup, match.game.public_view()
        teams = tuple(replace(team, name=view.names[team.colour]) for team in view.teams)
        again: SquidSetup = replace(
            setup, teams=teams, seed=new_seed(), keeps_score=view.keeps_score
        )
        return again


def _wording(match: Match[SquidGame], question: Question) -> Wording:
    view = match.game.public_view()
    return Wording(view.names, view.members, question.when.time if question.when else view.game)


KIND = SquidKind()
