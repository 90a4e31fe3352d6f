"""What the judge says. It is handed only public events and the table's view, so it cannot leak."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from engine.game import Event
from engine.hidden import views
from engine.hidden.roles import PACK
from engine.hidden.setup import BY_HAND
from engine.hidden.table import LEFT, RULED
from engine.hidden.views import View
from engine.werewolf.cards import LOVERS, PRINTED, SIDES
from engine.werewolf.setup import WerewolfSetup
from engine.werewolf.table import BY_NIGHT, DUELLED

from ..hidden.narration import EVERYONE, Caller, as_played, variants_of
from ..hidden.wording import calls_of
from ..speech.clips import OWN_CARD, SEATS
from ..text.lines import Line, Phrase, Seat, line, question
from ..text.words import keys_of
from .cards import book_of

# The ends of the keys of a step's questions, where they are not the step's own name.
_QUESTIONS = {
    "hidden_wolf": ("knife",),
    "machine_wolf": ("knife", "machine_wolf"),
    "gargoyle_knife": ("knife",),
    "hunter": ("gun",),
    "wolf_king": ("gun",),
    "psychic": ("card",),
    "gargoyle": ("card",),
    "machine_wolf_again": ("result",),
}
_CALLED = tuple(dict.fromkeys(PRINTED.called_in.values()))
_TAKE_A_ROLE = {
    "say-wake": _CALLED,
    "say-sleep": _CALLED,
    "say-hand": tuple(card for card in PRINTED.specials if PRINTED[card].in_pack),
    "say-card": tuple(PRINTED),
    "wolfsay-growl": ("bear",),
    "wolfsay-no-growl": ("bear",),
    "wolfsay-duels": ("knight",),
    "wolfsay-shows-card": ("idiot",),
    **{key: (card,) for card in PRINTED.specials for key in variants_of(f"wolfteach-{card}")},
}
_TAKE_AN_OWN_CARD = (
    *("say-wake", "say-sleep", "say-hand", "say-card"),
    *("wolfteach-own-wolf", "wolfteach-own-god", "wolfteach-own-villager"),
)
_VOTES_FOR = "wolfsay-votes-for"
# What is said as in Fox & Chicken, here or by the shared screens.
_SHARED = (
    *("say-draw", "say-redeal", "say-nightfall", "say-daybreak", "teach-night", "teach-own-once"),
    *("say-ask-own-by_hand", "say-brief-own-by_hand", "say-out-ruled", "say-left", "say-still-in"),
    *("say-your-turn", "say-time-up", "say-vote-now", "say-count-down", "say-vote-again"),
    *("say-tied-sit-out", "say-ballots", "say-ballots-stand", "say-no-vote", "say-nobody-exiled"),
    *("say-correction", "say-win-nobody", "say-look-on-phone", "say-on-phone", "say-eyes-shut"),
    *("say-vote-on-phone", "say-board-opened", "say-board-closed", "say-wave", "say-reading"),
)


def every_phrase() -> list[Phrase]:
    shared = (each for key in _SHARED for each in variants_of(key))
    keys = (*shared, *keys_of("wolfsay"), *keys_of("wolfteach"))
    with_a_blank = (*_TAKE_A_ROLE, *_TAKE_AN_OWN_CARD, _VOTES_FOR)
    about = book_of(()).phrase
    return [
        *(Phrase(key) for key in keys if key not in with_a_blank),
        *(about(key, role) for key, roles in _TAKE_A_ROLE.items() for role in roles),
        *(Phrase(key, OWN_CARD) for key in _TAKE_AN_OWN_CARD),
        *(Phrase(_VOTES_FOR, number=number) for number in SEATS),
    ]


def as_dealt(view: View) -> WerewolfSetup:
    """The set-up, with the deck as it is after any latecomer."""
    assert isinstance(view.setup, WerewolfSetup)
    return replace(view.setup, deck=view.deck)


def narrate(events: Sequence[Event], view: View) -> list[Line]:
    dawn = any(each.kind == "peaceful" or each.facts.get("cause") == BY_NIGHT for each in events)
    return _Judge(as_dealt(view), view.round, calls_of(view), dawn=dawn).lines(events)


def corrections(before: View, after: View, news: Sequence[Event]) -> list[Line]:
    return _Judge(as_dealt(after), after.round, calls_of(after)).corrections(before, after, news)


def script_lines(events: Iterable[Event], setup: WerewolfSetup, night: int) -> list[Line]:
    """For calls that name no player."""
    return _Judge(setup, night, {}).lines(events)


def ballots_read(
    ballots: Iterable[tuple[int, int]],
    abstained: Iterable[int],
    half: int | None,
    seats: Mapping[int, Seat],
) -> list[Line]:
    """Who voted for whom, the most votes first. `half` has the sheriff's extra half vote."""
    cast, lines = dict(ballots), []
    counts = Counter(cast.values())
    targets = (player for player in seats if counts[player])
    for target in sorted(targets, key=lambda each: (counts[each], each == half), reverse=True):
        voters = _numbers((voter for voter in cast if cast[voter] == target), seats)
        heading = Phrase(_VOTES_FOR, number=seats[target].number)
        sheriff = ["wolfsay-half-vote"] if target == half else []
        lines.append(question(heading, *voters, *sheriff, once=True))
    if idle := _numbers(abstained, seats):
        lines.append(question("wolfsay-abstained", *idle, once=True))
    return lines


def _numbers(players: Iterable[int], seats: Mapping[int, Seat]) -> list[Seat]:
    """A list of players is read in seat order, and without their names."""
    wanted = set(players)
    return [Seat(seat.number) for player, seat in seats.items() if player in wanted]


class _Judge(Caller):
    """With `dawn`, the events have the news of one."""

    fates = ("out", "exiled", "idiot", "elected", "badge_passed")
    exiled = "wolfsay-exiled"

    def __init__(
        self, setup: WerewolfSetup, night: int, seats: Mapping[int, Seat], *, dawn: bool = False
    ) -> None:
        super().__init__(setup, book_of(setup.own_cards), night, seats)
        self.rules, self.cards, self.dawn = setup.rules, setup.catalogue, dawn

    def wake(self, role: str) -> Line:
        """With nobody to tap their shoulders, the lovers do not yet know that they are called."""
        if role == LOVERS and not self.moderated:
            return replace(line("wolfsay-find-lovers"), opens=EVERYONE)
        return super().wake(role)

    def sleep(self, role: str) -> Line:
        if role == LOVERS and not self.moderated:
            return self.shut("say-eyes-shut", EVERYONE)
        return super().sleep(role)

    def in_the_dark(self, event: Event) -> Iterator[Line]:
        if not self.moderated:
            if event.kind == "wake" and event["role"] != LOVERS:
                yield from self._questions_on_phones(event["step"])
        elif event.kind == "wake":
            if self.night == 1:
                yield from self._introductions(event["role"])
            yield from self._questions(event["step"])
        elif event.kind == "sleep" and self.night == 1:
            if event["role"] == "cupid":
                yield _always("wolfsay-tap-lovers")
            if event["role"] == "hidden_wolf":
                yield _always("wolfsay-thumbs-down")

    def _introductions(self, role: str) -> Iterator[Line]:
        if role == "hidden_wolf":
            yield replace(_always("wolfsay-thumbs-up"), rest=2.0)
        if role == PACK:
            yield question("wolfsay-meet")
            for card in self.cards.specials:
                if card in self.deck and self.cards[card].in_pack:
                    yield question(self.about("say-hand", card), rest=0.8)

    def _questions(self, step: str) -> Iterator[Line]:
        style = "brief" if self.brisk else "ask"
        deed = self.cards.abilities_in(step)[0].deed
        if deed == BY_HAND:
            yield question(f"say-{style}-own-{BY_HAND}")
        elif deed == "show":
            yield question(f"wolfsay-{style}-shows")
        elif step == "witch":
            # Cut short between the two potions, it would tell that she has used the first.
            yield _always(f"wolfsay-{style}-witch")
        else:
            yield from (question(f"wolfsay-{style}-{end}") for end in _QUESTIONS.get(step, (step,)))

    def _questions_on_phones(self, step: str) -> Iterator[Line]:
        """The full questions speak of pointing and thumbs. A phone shows any sign unasked."""
        if not self.cards.abilities_in(step)[0].picks:
            yield question("wolfsay-see-phone")
            return
        yield question(self._as_played(f"brief-{_QUESTIONS.get(step, (step,))[-1]}"))
        if self.night == 1 and step != "witch":
            yield question("say-on-phone")

    def _as_played(self, name: str) -> str:
        return as_played(f"wolfsay-{name}", self.setup)

    def by_day(self, event: Event) -> Iterator[Line]:
        facts, who = event.facts, self.named_in(event)
        key = self._as_played(event.kind.replace("_", "-"))
        match event.kind:
            case "peaceful" | "badge_lost" | "election_put_off":
                yield line(key)
            case "elected" | "badge_torn" | "last_knife" | "tie":
                yield line(*who, key)
            case "election" | "any_power" | "last_words" | "badge_asked":
                yield question(*who, key)
            case "candidates" | "election_resumed" | "withdrew":
                if players := _numbers(facts["players"], self.seats):
                    yield line(key, *players)
                # It goes on from the withdrawals, with no speeches.
                if event.kind == "election_resumed" and len(players) > 1:
                    yield question(self._as_played("call-withdrawals"))
            case "out" | "exiled":
                yield line(*who, *self._fate(event), rest=0.6)
            # At any other time it is a correction.
            case "put_back" if self.dawn:
                yield line(*who, "say-still-in")
            case "growl":
                yield line(self.about(key if facts["yes"] else "wolfsay-no-growl", "bear"))
            case "shot":
                yield line(self.seats[facts["by"]], "wolfsay-shoots", *who)
                if not facts["hurt"]:
                    yield line(*who, "wolfsay-unhurt")
            case "badge_passed":
                yield line(self.seats[facts["by"]], key, *who)
            case "discussion" if facts["sheriff"]:
                yield question(self.seats[facts["sheriff"]], self._as_played("which-side"))
            case "discussion":
                yield question(key)
            case "direction":
                yield question(f"wolfsay-{'clockwise' if facts['clockwise'] else 'anticlockwise'}")
            case "duel":
                challenge = self.about("wolfsay-duels", "knight")
                yield line(self.seats[facts["by"]], challenge, *who, rest=1.0)
                yield line(*who, "wolfsay-is-a-wolf" if facts["wolf"] else "wolfsay-is-good")
            case "vote":
                yield from self._vote(event)
            case "tally":
                yield from ballots_read(
                    facts["ballots"], facts["abstained"], facts["half"], self.seats
                )
            case "idiot":
                yield line(*who, self.about("wolfsay-shows-card", "idiot"), "wolfsay-idiot-stays")
            case "victory":
                yield line(f"wolfsay-end-{facts['reason']}")
                side = facts["side"]
                yield line(f"wolfsay-win-{side}" if side in SIDES else "say-win-nobody")

    def _fate(self, event: Event) -> list[Phrase | str]:
        if event.kind == "exiled":
            return [self.exiled, *self.shown(event["card"])]
        cause, card = event["cause"], event["card"]
        fate = {LEFT: "say-left", RULED: "say-out-ruled"}.get(cause, f"wolfsay-out-{cause}")
        just_named = cause == DUELLED and card == "knight"
        return [fate] if just_named else [fate, *self.shown(card)]

    def _vote(self, event: Event) -> Iterator[Line]:
        if event["again"]:
            yield line("say-vote-again")
        if not event["runoff"]:
            yield question(self._as_played("vote-for-sheriff" if event["election"] else "vote"))
            return
        yield line("wolfsay-runoff")
        if not (event["election"] or self.rules.tied_players_vote):
            yield line("say-tied-sit-out")

    def changed_marks(self, changed: set[str], seat: views.Seat, view: View) -> Iterator[str]:
        for mark in ("sheriff", "no_vote"):
            if mark in changed:
                yield f"wolfsay-{'has' if mark in seat.marks else 'lacks'}-{mark}"

    def other_changes(self, before: View, after: View) -> Iterator[Line]:
        was, now = _candidates(before), _candidates(after)
        if now and now != was:
            yield line("wolfsay-candidates", *_numbers(now, self.seats))


def _candidates(view: View) -> list[int]:
    return [seat.id for seat in view.seats if "candidate" in seat.marks]


def _always(key: str) -> Line:
    """Said to its end however soon the step is over, since its absence would tell."""
    return replace(line(key), owed=True)
