"""A finished game in brief: everyone's card, and each night and day in a line or two."""

from collections.abc import Sequence

from engine.game import Event
from engine.hidden.turn import Outcome

from ..play.digest import Beat, Digest, Passage, Portrait
from ..text.words import tr
from .ballots import most_first, tally_of
from .recap import OUT_BY, as_it_counted
from .wording import Wording

# More of a vote's runners-up would crowd out the rest of the day.
_LEADERS = 3


def digest(words: Wording, events: Sequence[Event]) -> Digest:
    events = as_it_counted(words.as_retold(events))
    victory = next(event for event in reversed(events) if event.kind == "victory")
    words.held = dict(victory["cards"])
    for event in events:
        if event.kind == "seated":
            words.seat(event["seats"])
    brief = _Brief(words)
    for event in events:
        brief.hear(event)
    outcome = Outcome(victory["side"], victory["reason"], twist=words.twist_in(victory))
    portraits = tuple(
        Portrait(
            label=words.who(player),
            name=words.name(player) or words.who(player),
            number=str(words.number(player)),
            art=words.book.art(card),
            card=words.book.name(card),
            fate=tr("recap-out-in", when=brief.out_in[player]) if player in brief.out_in else "",
            won=player in victory["winners"],
        )
        for player, card in victory["cards"]
    )
    won, why = words.won(outcome.side, outcome.twist), words.ending(outcome.reason)
    return Digest(won, why, words.victory_art(outcome), portraits, brief.passages())


class _Brief:
    def __init__(self, words: Wording) -> None:
        self._words = words
        # By player who is out: the title of the night or day in which they went.
        self.out_in: dict[int, str] = {}
        self._night = self._now = Passage(tr("hidden-opening"), False, "book", [], [])
        self._passages = [self._now]
        # Tonight's harms by target. One that put its target out needs no telling of its own.
        self._harms: dict[int, list[str]] = {}
        # Tonight's choices as they are told, each with whom it was aimed at.
        self._aims: dict[str, tuple[int, ...]] = {}
        self._vote, self._runoff = "", False

    def passages(self) -> tuple[Passage, ...]:
        """Without an opening or a last day in which nothing happened."""
        kept = list(self._passages)
        for end in (-1, 0):
            if kept and not (kept[end].by_night or kept[end].results or kept[end].asides):
                del kept[end]
        quiet = [Beat(tr("recap-nobody-out"))]
        return tuple(each._replace(results=each.results or quiet) for each in kept)

    def hear(self, event: Event) -> None:
        words = self._words
        match event.kind:
            case "nightfall":
                self._begin(tr("hidden-night", round=event["round"]), by_night=True)
                self._night, self._harms, self._aims = self._now, {}, {}
            case "daybreak":
                # Harms, and whatever else met their targets, are the first to be given room.
                harmed, aims = self._harms.keys(), self._aims
                self._night.asides.sort(key=lambda told: harmed.isdisjoint(aims.get(told, ())))
                self._begin(tr("hidden-day", round=event["round"]), by_night=False)
            case "chose":
                self._tell_the_choice(event)
            case "out":
                passage = self._now if event.facts.get("by_day") else self._night
                self._tell_the_fate(passage, event["player"], event["cause"])
            case "back":
                self._tell_the_fate(self._night, event["player"], "back")
            case kind if kind in OUT_BY:
                self._tell_the_fate(self._now, event["player"], OUT_BY[kind] or "back")
            case "vote":
                self._runoff = event["runoff"]
            case "tally" if not event.facts.get("election"):
                self._tell_the_vote(most_first(tally_of(event)))
            case kind if kind in words.highlights:
                self._now.asides.append(words.sentence(event).rstrip(".。"))
            case kind if kind in words.turning_points:
                self._now.results.append(Beat(words.sentence(event).rstrip(".。")))

    def _begin(self, title: str, *, by_night: bool) -> None:
        self._now = Passage(title, by_night, "moon" if by_night else "sun", [], [])
        self._passages.append(self._now)

    def _tell_the_choice(self, event: Event) -> None:
        words, deed, players = self._words, event["deed"], event["players"]
        role, whom = words.book.name(event["role"]), words.all_of(players)
        told = words.shared("event-in-brief", deed=deed, role=role, players=whom)
        if deed in words.harms and players:
            self._harms.setdefault(players[0], []).append(told)
        self._aims[told] = players
        self._night.asides.append(told)

    def _tell_the_vote(self, leaders: Sequence[tuple[int, float]]) -> None:
        """Only a day's last vote is told, since that is the one that decided."""
        asides = self._now.asides
        if self._vote in asides:
            asides.remove(self._vote)
        if leaders:
            counts, more = self._words.counts(leaders[:_LEADERS]), len(leaders) > _LEADERS
            self._vote = tr("recap-votes", runoff=self._runoff, counts=counts, more=more)
            asides.append(self._vote)

    def _tell_the_fate(self, passage: Passage, player: int, fate: str) -> None:
        words = self._words
        text = tr("recap-fate", player=words.who(player), fate=words.tr(f"cause-{fate}"))
        card = words.held.get(player)
        passage.results.append(Beat(text, words.book.art(card) if card else words.book.back))
        if fate == "back":
            self.out_in.pop(player, None)
            return
        self.out_in.setdefault(player, passage.title)
        if passage is self._night and len(harms := self._harms.pop(player, [])) == 1:
            passage.asides.remove(harms[0])
