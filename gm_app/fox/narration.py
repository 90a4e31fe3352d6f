"""The spoken script. It is handed only public events and the table's view, so it cannot leak."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from engine.fox.cards import CARDS, PACK, PRINTED, SOLO_PAIR, SPECIALS, Catalogue
from engine.fox.deck import Deck
from engine.fox.night import step_falls_in, wesley_last
from engine.fox.opening import roll_call, woken_with
from engine.fox.own_cards import OwnCard
from engine.fox.table import HouseRules
from engine.fox.views import PublicSeat, PublicView, View
from engine.game import Event

from ..speech.clips import OWN_CARD
from ..text.lines import Line, Phrase, Seat, line, question
from ..text.words import keys_of
from .own.codenames import codenames

# Seconds for eyes to close before the next role is woken, by the style of the night.
_EYES_CLOSE = {"book": 1.5, "brisk": 0.9}
# A longer list of suspects is quicker seen than heard.
_MOST_NAMED = 5
_EVERYONE = "everyone"
_FATES = ("out", "exiled", "back", "silenced", "vanished")
_TAKE_A_ROLE = {
    "say-wake": (PACK, *SPECIALS),
    "say-sleep": (PACK, *SPECIALS),
    "say-stand-in": SPECIALS,
    "say-hand": SOLO_PAIR,
    "say-card": tuple(CARDS),
    **{f"teach-{card}": (card,) for card in SPECIALS},
}
_TAKE_AN_OWN_CARD = ("say-wake", "say-sleep", "say-card", "teach-own-fox", "teach-own-chicken")


def every_phrase() -> list[Phrase]:
    keys = (*keys_of("say"), *keys_of("teach"))
    phrases = [Phrase(key) for key in keys if key not in (*_TAKE_A_ROLE, *_TAKE_AN_OWN_CARD)]
    phrases += [about(key, role) for key, roles in _TAKE_A_ROLE.items() for role in roles]
    return phrases + [Phrase(key, OWN_CARD) for key in _TAKE_AN_OWN_CARD]


def about(key: str, role: str, codename: str = "") -> Phrase:
    return Phrase(key, f"card-{role}", codename=codename)


def voiced_as(role: str, cards: Catalogue) -> str:
    """The end of the keys of a role's lines. The table's own cards share theirs, by deed."""
    own = role != PACK and cards[role].own
    return f"own-{cards[role].trait or cards[role].deed}" if own else role


def call_of(role: str, cards: Catalogue, rules: HouseRules) -> Line:
    """Its wake call and its question, in one breath."""
    asks = [f"say-{'brief' if rules.brisk else 'ask'}-{voiced_as(role, cards)}"]
    return line(about("say-wake", role), *(asks if cards.deed_of(role) else ()))


def seats_of(view: PublicView) -> dict[int, Seat]:
    return {seat.id: Seat(seat.number, seat.name) for seat in view.seats}


def narrate(events: Sequence[Event], view: View) -> list[Line]:
    # Those who have vanished must know it before they would open their eyes.
    ordered = list(events)
    for dawn in (at for at, event in enumerate(events) if event.kind == "daybreak"):
        ordered[dawn:] = sorted(ordered[dawn:], key=lambda event: event.kind != "vanished")
    peaceful = not any(event.kind == "out" for event in events)
    seats = seats_of(view)
    host = _Host(view.deck, view.rules, view.round, view.cards, seats, peaceful, view.moderated)
    return [replace(said, tells=event) for event in ordered for said in host.lines([event])]


def corrections(before: View, after: View, news: Sequence[Event]) -> list[Line]:
    """Whose fate is no longer what the table was told, unless the `news` will say so anyway."""
    told = {event["player"] for event in news if event.kind in _FATES}
    earlier, calls = {seat.id: seat for seat in before.seats}, seats_of(after)
    lines, gone_home = [], []
    for seat in after.seats:
        was, who = earlier.get(seat.id), calls[seat.id]
        if was is None or seat.id in told:
            continue
        if seat.out == "left" and not was.out:
            gone_home.append(line(who, "say-left"))
        else:
            lines += [line(who, *said) for said in _changes(was, seat, after.phase)]
    if after.phase == "vote" and after.suspects != before.suspects and not news:
        lines.append(line(*(calls[each] for each in after.suspects), "say-suspects"))
    return [line("say-correction"), *lines, *gone_home] if lines else gone_home


def _changes(was: PublicSeat, seat: PublicSeat, phase: str) -> Iterator[list[Phrase | str]]:
    if seat.out and (seat.out, seat.card) != (was.out, was.card):
        # The dawn's own words speak of last night, and this may have been earlier.
        fate = {"exiled": "say-exiled", "left": "say-left"}.get(seat.out, "say-out-ruled")
        yield [fate, about("say-card", seat.card)] if seat.card else [fate]
    if was.out and not seat.out:
        yield ["say-still-in"]
    if seat.silenced != was.silenced and not seat.out and phase != "night":
        yield ["say-silenced" if seat.silenced else "say-unsilenced"]
    if seat.vanished != was.vanished and not seat.out:
        yield ["say-vanished" if seat.vanished else "say-not-vanished"]


def roster_lines(names: Sequence[str]) -> list[Line]:
    """Each player's call, to be rendered before the game needs it."""
    return [line(Seat(number, name)) for number, name in enumerate(names, 1)]


def own_calls(own: Iterable[OwnCard]) -> list[Line]:
    """For `Narrator.prepare`: their names have no recording either."""
    return [line(about("say-wake", card.id)) for card in own]


def opening_script(
    deck: Deck, rules: HouseRules, cards: Catalogue = PRINTED, *, app_deals: bool = False
) -> list[Line]:
    pair = cards.with_power("paired")
    events = [Event.public("eyes_shut" if rules.brisk else "story")]
    for role in roll_call(deck, rules.roll_call, cards):
        if role in (PACK, pair[0]) or not (app_deals or role in pair):
            events.append(Event.public("roll_wake", roles=woken_with(role, cards)))
            if role in pair and not app_deals:
                events += [Event.public("roll_hand", role=half) for half in pair]
            events.append(Event.public("roll_sleep", roles=woken_with(role, cards)))
    events += [] if rules.brisk else [Event.public("begin")]
    return list(_Host(deck, rules, 0, cards).lines(events))


def night_script(
    deck: Deck, rules: HouseRules, night: int, cards: Catalogue = PRINTED
) -> dict[str, list[Line]]:
    """The lines of each step that this deck may call on the first night, or on the second."""
    script = {}
    for step in wesley_last(cards.steps, cards) if rules.brisk and night == 1 else cards.steps:
        role = cards.called_in.get(step)
        if step == "A":
            revives = night > 1 and bool(cards.among(deck, "revive"))
            events = [Event.public("nightfall", out_too=revives)]
        elif step == "O":
            events = [Event.public("daybreak")]
        elif role in (PACK, *deck) and (step == "J'" or step_falls_in(step, night)):
            events = [Event.public("wake", step=step, role=role), Event.public("sleep", role=role)]
        else:
            continue
        script[step] = list(_Host(deck, rules, night, cards).lines(events))
    return script


@dataclass(frozen=True)
class _Host:
    """What a host knows when they choose their words."""

    deck: Deck
    rules: HouseRules
    night: int
    cards: Catalogue
    seats: dict[int, Seat] = field(default_factory=dict)
    peaceful: bool = False
    moderated: bool = True

    def lines(self, events: Iterable[Event]) -> Iterator[Line]:
        for event in events:
            yield from self._in_the_dark(event)
            yield from self._by_day(event)

    def _in_the_dark(self, event: Event) -> Iterator[Line]:
        facts, brisk = event.facts, self.rules.brisk
        match event.kind:
            case "draw":
                yield question("say-draw")
                yield from (line(about("say-stand-in", card)) for card in facts["stand_ins"])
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
                yield from [question("say-meet")] * (facts["roles"] == (PACK,) and not brisk)
            case "roll_hand":
                yield question(about("say-hand", facts["role"]))
            case "roll_sleep":
                yield from (
                    self._shut(self._about("say-sleep", role), role) for role in facts["roles"]
                )
            case "begin":
                yield question("say-begin")
            case "nightfall":
                yield self._shut("say-nightfall", _EVERYONE)
                yield from [line("say-out-too", rest=self._rest)] * facts["out_too"]
            case "wake":
                yield replace(self._wake(facts["role"]), owed=True)
                yield from self._questions(facts["step"], facts["role"])
            case "sleep":
                role = facts["role"]
                yield self._shut(self._about("say-sleep", role), role)
                taps = self.moderated and role != PACK and self.cards[role].taps
                if taps and (self.night == 1 or not brisk):
                    yield replace(line(f"say-tap-{self.cards[role].deed}"), owed=True)
            case "daybreak":
                yield replace(line("say-daybreak", rest=self._rest), opens=_EVERYONE)

    def _questions(self, step: str, role: str) -> Iterator[Line]:
        # The Zombie Chicken wakes once a game at most, whichever night that is.
        first_time = step == "J'" or self.night == (1 if step_falls_in(step, 1) else 2)
        voiced = voiced_as(role, self.cards)
        if not self.moderated:
            # The other questions speak of nodding and pointing.
            asks = first_time and self.cards.deed_of(role) not in ("forecast", "cancel")
            yield from [question(f"say-brief-{voiced}")] * asks
            yield from [question("say-on-phone")] * first_time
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
                yield from [line("say-vote-again")] * facts["again"]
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
            yield from [line("say-tied-sit-out")] * (not self.rules.tied_players_vote)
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
        return about(key, role, codenames(self.deck, self.cards).get(role, ""))
