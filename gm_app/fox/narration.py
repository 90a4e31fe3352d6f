"""The spoken script. It is handed only public events and the table's view, so it cannot leak."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from engine.fox.cards import PRINTED, Cards
from engine.fox.night import step_falls_in
from engine.fox.setup import FoxSetup
from engine.fox.table import SILENCED, VANISHED
from engine.game import Event
from engine.hidden import views
from engine.hidden.roles import PACK
from engine.hidden.views import View

from ..hidden.codenames import codenames
from ..hidden.wording import calls_of
from ..speech.clips import OWN_CARD
from ..text.lines import Line, Phrase, Seat, line, question
from ..text.words import keys_of
from .wording import book_of

# Seconds for eyes to close before the next role is woken, by the style of the night.
_EYES_CLOSE = {"book": 1.5, "brisk": 0.9}
# A longer list of suspects is quicker seen than heard.
_MOST_NAMED = 5
_EVERYONE = "everyone"
_FATES = ("out", "exiled", "back", "silenced", "vanished")
_TAKE_A_ROLE = {
    "say-wake": (PACK, *PRINTED.specials),
    "say-sleep": (PACK, *PRINTED.specials),
    "say-stand-in": PRINTED.specials,
    "say-hand": PRINTED.with_power("paired"),
    "say-card": tuple(PRINTED),
    **{f"teach-{card}": (card,) for card in PRINTED.specials},
}
_TAKE_AN_OWN_CARD = ("say-wake", "say-sleep", "say-card", "teach-own-fox", "teach-own-chicken")


def every_phrase() -> list[Phrase]:
    keys = (*keys_of("say"), *keys_of("teach"))
    phrases = [Phrase(key) for key in keys if key not in (*_TAKE_A_ROLE, *_TAKE_AN_OWN_CARD)]
    about = book_of(()).phrase
    phrases += [about(key, role) for key, roles in _TAKE_A_ROLE.items() for role in roles]
    return phrases + [Phrase(key, OWN_CARD) for key in _TAKE_AN_OWN_CARD]


def as_dealt(view: View) -> FoxSetup:
    """The set-up, with the deck as it is after any latecomer."""
    assert isinstance(view.setup, FoxSetup)
    return replace(view.setup, deck=view.deck)


def voiced_as(role: str, cards: Cards) -> str:
    """The end of the keys of a role's lines. The table's own cards share theirs, by deed."""
    own = role != PACK and cards[role].own
    return f"own-{cards[role].trait or cards.deed_of(role)}" if own else role


def call_of(role: str, setup: FoxSetup) -> Line:
    """Its wake call and its question, in one breath."""
    wake, cards = book_of(setup.own_cards).phrase("say-wake", role), setup.catalogue
    if not cards.ability_of(role).step:
        return line(wake)
    return line(wake, f"say-{'brief' if setup.rules.brisk else 'ask'}-{voiced_as(role, cards)}")


def narrate(events: Sequence[Event], view: View) -> list[Line]:
    # Those who have vanished must know it before they would open their eyes.
    ordered = list(events)
    for dawn in (at for at, event in enumerate(events) if event.kind == "daybreak"):
        ordered[dawn:] = sorted(ordered[dawn:], key=lambda event: event.kind != "vanished")
    peaceful = not any(event.kind == "out" for event in events)
    host = _Host(as_dealt(view), view.round, calls_of(view), peaceful=peaceful)
    return [replace(said, tells=event) for event in ordered for said in host.lines([event])]


def corrections(before: View, after: View, news: Sequence[Event]) -> list[Line]:
    """Whose fate is no longer what the table was told, unless the `news` will say so anyway."""
    told = {event["player"] for event in news if event.kind in _FATES}
    earlier, calls = {seat.id: seat for seat in before.seats}, calls_of(after)
    lines, gone_home = [], []
    for seat in after.seats:
        was, who = earlier.get(seat.id), calls[seat.id]
        if was is None or seat.id in told:
            continue
        if seat.out == "left" and not was.out:
            gone_home.append(line(who, "say-left"))
        else:
            lines += [line(who, *said) for said in _changes(was, seat, after)]
    if after.phase == "vote" and after.suspects != before.suspects and not news:
        lines.append(line(*(calls[each] for each in after.suspects), "say-suspects"))
    return [line("say-correction"), *lines, *gone_home] if lines else gone_home


def _changes(was: views.Seat, seat: views.Seat, view: View) -> Iterator[list[Phrase | str]]:
    if seat.out and (seat.out, seat.card) != (was.out, was.card):
        # The dawn's own words speak of last night, and this may have been earlier.
        fate = {"exiled": "say-exiled", "left": "say-left"}.get(seat.out, "say-out-ruled")
        book = book_of(view.setup.own_cards)
        codename = codenames(view.deck, view.cards).get(seat.card, "")
        yield [fate, book.phrase("say-card", seat.card, codename)] if seat.card else [fate]
    if was.out and not seat.out:
        yield ["say-still-in"]
    changed = set() if seat.out else set(seat.marks) ^ set(was.marks)
    if SILENCED in changed and view.phase != "night":
        yield ["say-silenced" if SILENCED in seat.marks else "say-unsilenced"]
    if VANISHED in changed:
        yield ["say-vanished" if VANISHED in seat.marks else "say-not-vanished"]


def script_lines(events: Iterable[Event], setup: FoxSetup, night: int) -> list[Line]:
    """For calls that name no player."""
    return list(_Host(setup, night).lines(events))


class _Host:
    """What a host knows when they choose their words."""

    def __init__(
        self, setup: FoxSetup, night: int, seats: Mapping[int, Seat] = {}, *, peaceful: bool = False
    ) -> None:
        self.deck, self.rules, self.cards = setup.deck, setup.rules, setup.catalogue
        self.moderated, self.book = setup.moderated, book_of(setup.own_cards)
        self.night, self.seats, self.peaceful = night, seats, peaceful

    def lines(self, events: Iterable[Event]) -> Iterator[Line]:
        for event in events:
            yield from self._in_the_dark(event)
            yield from self._by_day(event)

    def _in_the_dark(self, event: Event) -> Iterator[Line]:
        facts, brisk = event.facts, self.rules.brisk
        match event.kind:
            case "draw":
                yield question("say-draw")
                yield from (line(self._about("say-stand-in", card)) for card in facts["stand_ins"])
            case "seated" if not (self.moderated or self.night):
                yield question("say-look-on-phone")
            case "redeal":
                yield replace(line("say-redeal"), opens=_EVERYONE)
            case "eyes_shut":
                yield self._shut("say-eyes-shut", _EVERYONE)
            case "story":
                yield replace(line("say-story-1", rest=0.6), shuts=_EVERYONE)
                yield from (question(f"say-story-{part}", rest=0.6) for part in (2, 3))
            case "roll_wake":
                yield from map(self._wake, facts["roles"])
                if facts["roles"] == (PACK,) and not brisk:
                    yield question("say-meet")
            case "roll_hand":
                yield question(self._about("say-hand", facts["role"]))
            case "roll_sleep":
                yield from (
                    self._shut(self._about("say-sleep", role), role) for role in facts["roles"]
                )
            case "begin":
                yield question("say-begin")
            case "nightfall":
                yield self._shut("say-nightfall", _EVERYONE)
                if facts["out_too"]:
                    yield line("say-out-too", rest=self._rest)
            case "wake":
                yield replace(self._wake(facts["role"]), owed=True)
                yield from self._questions(facts["step"], facts["role"])
            case "sleep":
                role = facts["role"]
                yield self._shut(self._about("say-sleep", role), role)
                taps = self.moderated and self.cards.ability_of(role).taps
                if taps and (self.night == 1 or not brisk):
                    yield replace(line(f"say-tap-{self.cards.deed_of(role)}"), owed=True)
            case "daybreak":
                yield replace(line("say-daybreak", rest=self._rest), opens=_EVERYONE)

    def _questions(self, step: str, role: str) -> Iterator[Line]:
        # The Zombie Chicken wakes once a game at most, whichever night that is.
        first_time = step == "J'" or self.night == (1 if step_falls_in(step, 1) else 2)
        voiced = voiced_as(role, self.cards)
        if not self.moderated:
            # The other questions speak of nodding and pointing.
            asks = first_time and self.cards.deed_of(role) not in ("forecast", "cancel")
            if asks:
                yield question(f"say-brief-{voiced}")
            if first_time:
                yield question("say-on-phone")
        elif first_time or not self.rules.brisk:
            yield question(f"say-{'brief' if self.rules.brisk else 'ask'}-{voiced}")
            # Whether the second bite is still there is a secret; that it was dealt is not.
            if role == PACK and self.cards.among(self.deck, "second_bite"):
                yield question("say-two-bites")

    def _by_day(self, event: Event) -> Iterator[Line]:
        facts = event.facts
        named = facts.get("players", (facts.get("player"),))
        who = [self.seats[player] for player in named if player in self.seats]
        key = f"say-{event.kind.replace('_', '-')}"
        match event.kind:
            case "out" | "exiled":
                fate = f"say-out-{facts['cause']}" if event.kind == "out" else key
                card = [self._about("say-card", facts["card"])] if facts["card"] else []
                yield line(*who, fate, *card, rest=0.6)
            case "vanished":
                yield replace(line(*who, key), shuts=str(facts["player"]))
                if not (self.moderated or self.rules.vanished_is_gone):
                    yield line("say-vanished-votes")
            case "nobody_eaten":
                yield line("say-peaceful" if self.peaceful else key)
            case "prize_days":
                yield line(f"say-prize-{facts['days']}")
            case "vote":
                if facts["again"]:
                    yield line("say-vote-again")
                yield from self._vote(who, runoff=facts["runoff"])
            case "only_the_verdict" | "ballots_stand":
                yield line(key)
            case "nobody_exiled":
                yield line("say-no-vote" if facts["reason"] == "no_vote" else key)
            case "victory":
                yield line(f"say-end-{facts['reason']}")
                yield line(f"say-win-{facts['side']}")
                if facts["forecast"]:
                    yield line(f"say-forecast-{facts['forecast']}")
            case "new_fox" | "back" | "silenced" | "tie":
                yield line(*who, key)
            case "discussion" | "last_words" | "defence":
                yield question(*who, key)

    def _vote(self, suspects: Sequence[Seat], *, runoff: bool) -> Iterator[Line]:
        if runoff:
            yield line("say-runoff")
            if not self.rules.tied_players_vote:
                yield line("say-tied-sit-out")
            return
        if len(suspects) <= _MOST_NAMED:
            yield question(*suspects, "say-suspects")
        if self.moderated:
            yield question("say-vote-or-abstain" if self.rules.abstain else "say-vote")
        else:
            yield question("say-vote-on-phone")

    @property
    def _rest(self) -> float:
        return _EYES_CLOSE[self.rules.roll_call]

    def _shut(self, words: Phrase | str, whose: str) -> Line:
        return replace(line(words, rest=self._rest), shuts=whose)

    def _wake(self, role: str) -> Line:
        return replace(line(self._about("say-wake", role), rest=0.2), opens=role)

    def _about(self, key: str, role: str) -> Phrase:
        return self.book.phrase(key, role, codenames(self.deck, self.cards).get(role, ""))
