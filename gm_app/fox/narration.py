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

from ..hidden.narration import EVERYONE, Caller, as_played, variants_of
from ..hidden.wording import calls_of
from ..speech.clips import OWN_CARD
from ..text.lines import Line, Phrase, Seat, line, question
from ..text.words import keys_of
from .wording import book_of, last_days, limit_in_words

# A longer list of suspects is quicker seen than heard.
_MOST_NAMED = 5
_TAKE_A_ROLE = {
    "say-wake": (PACK, *PRINTED.specials),
    "say-sleep": (PACK, *PRINTED.specials),
    "say-stand-in-card": PRINTED.specials,
    "say-hand": PRINTED.with_power("paired"),
    "say-card": tuple(PRINTED),
    **{key: (card,) for card in PRINTED.specials for key in variants_of(f"teach-{card}")},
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
    return _Caller(as_dealt(view), view.round, calls_of(view), peaceful=peaceful).lines(ordered)


def corrections(before: View, after: View, news: Sequence[Event]) -> list[Line]:
    return _Caller(as_dealt(after), after.round, calls_of(after)).corrections(before, after, news)


def script_lines(events: Iterable[Event], setup: FoxSetup, night: int) -> list[Line]:
    """For calls that name no player."""
    return _Caller(setup, night, {}).lines(events)


class _Caller(Caller):
    fates = ("out", "exiled", "back", "silenced", "vanished")
    exiled = "say-exiled"

    def __init__(
        self, setup: FoxSetup, night: int, seats: Mapping[int, Seat], *, peaceful: bool = False
    ) -> None:
        super().__init__(setup, book_of(setup.own_cards), night, seats)
        self.rules, self.cards, self.peaceful = setup.rules, setup.catalogue, peaceful

    def in_the_dark(self, event: Event) -> Iterator[Line]:
        facts = event.facts
        match event.kind:
            case "seated" if not self.night:
                yield from (replace(line(key), owed=True) for key in limit_in_words(self.rules))
            case "draw":
                yield from self._stand_ins(facts["stand_ins"])
            case "story":
                yield replace(line("say-story-1", rest=0.6), shuts=EVERYONE)
                yield from (question(f"say-story-{part}", rest=0.6) for part in (2, 3))
            case "roll_wake":
                yield from map(self.wake, facts["roles"])
                if facts["roles"] == (PACK,) and not self.brisk:
                    yield question("say-meet")
            case "roll_hand":
                yield question(self.about("say-hand", facts["role"]))
            case "roll_sleep":
                yield from map(self.sleep, facts["roles"])
            case "begin":
                yield question("say-begin")
            case "nightfall" if facts["out_too"] and not self.setup.at_once:
                yield line("say-out-too", rest=self.rest)
            case "wake":
                yield from self._questions(facts["step"], facts["role"])
            case "sleep":
                role = facts["role"]
                taps = self.moderated and self.cards.ability_of(role).taps
                if taps and (self.night == 1 or not self.brisk):
                    yield replace(line(f"say-tap-{self.cards.deed_of(role)}"), owed=True)

    def _stand_ins(self, cards: Sequence[str]) -> Iterator[Line]:
        """One sentence for each side."""
        for fox in (True, False):
            of_the_side = (card for card in cards if self.cards[card].fox == fox)
            if names := [self.about("say-stand-in-card", card) for card in of_the_side]:
                yield line("say-stand-ins", *names, f"say-stand-ins-{self.cards.plain(fox=fox)}")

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
        elif first_time or not self.brisk:
            yield question(f"say-{'brief' if self.brisk else 'ask'}-{voiced}")
            # Whether the second bite is still there is a secret; that it was dealt is not.
            if role == PACK and self.cards.among(self.deck, "second_bite"):
                yield question("say-two-bites")

    def by_day(self, event: Event) -> Iterator[Line]:
        facts, who = event.facts, self.named_in(event)
        key = f"say-{event.kind.replace('_', '-')}"
        match event.kind:
            case "out" | "exiled":
                fate = f"say-out-{facts['cause']}" if event.kind == "out" else key
                yield line(*who, fate, *self.shown(facts["card"]), rest=0.6)
            case "vanished":
                yield replace(line(*who, as_played(key, self.setup)), shuts=str(facts["player"]))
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
            case "only_the_verdict":
                yield line(key)
            case "victory":
                yield line(f"say-end-{facts['reason']}")
                yield line(f"say-win-{facts['side']}")
                if facts["forecast"]:
                    yield line(f"say-forecast-{facts['forecast']}")
            case "new_fox" | "silenced" | "tie":
                yield line(*who, key)
            case "discussion":
                if call := last_days(self.rules.rounds, self.night):
                    yield line(call)
                yield question(key)
            case "last_words" | "defence":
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

    def changed_marks(self, changed: set[str], seat: views.Seat, view: View) -> Iterator[str]:
        if SILENCED in changed and view.phase != "night":
            yield "say-silenced" if SILENCED in seat.marks else "say-unsilenced"
        if VANISHED in changed:
            yield "say-vanished" if VANISHED in seat.marks else "say-not-vanished"

    def other_changes(self, before: View, after: View) -> Iterator[Line]:
        if after.phase == "vote" and after.suspects != before.suspects:
            yield line(*(self.seats[each] for each in after.suspects), "say-suspects")
