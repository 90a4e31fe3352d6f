"""The words, icons and art that are Fox & Chicken's own."""

from collections.abc import Iterable
from typing import ClassVar

from engine.fox.cards import CHICKENS, FOXES, HARMS, Cards
from engine.fox.setup import FoxSetup, HouseRules
from engine.fox.table import SILENCED, VANISHED
from engine.game import Event
from engine.hidden.roles import letter_of
from engine.hidden.setup import OwnCard
from engine.hidden.turn import Meeting, Outcome
from engine.hidden.views import View

from ..hidden.card_book import CardBook, Printed
from ..hidden.wording import Wording
from ..text.words import interface_language, listed, tr, tr_in

_PRINTED = Printed(names="card", powers="power", art="cards", pack="fox")


def book_of(own: Iterable[OwnCard]) -> CardBook:
    return CardBook(_PRINTED, own)


def letter(step: str) -> str:
    """A step as it is printed: with a prime for an apostrophe, and without its number."""
    return letter_of(step).replace("'", "′")


def limit_in_words(rules: HouseRules) -> tuple[str, ...]:
    """The keys of the phrases that tell the limit on rounds, and how it decides the game."""
    return (f"say-limit-{rules.rounds}", "say-limit-decides") if rules.rounds else ()


def last_days(rounds: int, today: int) -> str:
    """The key of the warning that is given on the last day, and on the one before."""
    return {0: "say-last-day", 1: "say-last-day-tomorrow"}.get(rounds - today, "") if rounds else ""


class FoxWording(Wording):
    game = "fox"
    printed = _PRINTED
    icons: ClassVar = {
        "chased": "chase",
        "destroyed": "destroy",
        "sold": "sold",
        "eaten": "bite",
        "dragged": "drag",
        "unmasked": "unmask",
        "ruled": "gavel",
        "exiled": "exiled",
        "left": "left",
        SILENCED: "silence",
        VANISHED: "vanish",
        "spent": "spent",
        "grown": "grown",
        "mistakes": "mistake",
    }
    side_cards: ClassVar = {FOXES: "fox", CHICKENS: "chicken"}
    harms = HARMS
    dawn_news = ("nobody_eaten", SILENCED, VANISHED, "new_fox", "prize_days")
    other_news = ("unsilenced", "cultist")
    turning_points = ("cultist",)
    highlights = ("new_fox",)
    after_speeches: ClassVar = {"discussion": "say-discussion"}
    lifts: ClassVar = {"unsilence": "silence"}
    marks_given: ClassVar = {
        SILENCED: SILENCED,
        VANISHED: VANISHED,
        "spent": "spent",
        "grew": "grown",
        "mistake": "mistakes",
    }
    marks_ended: ClassVar = {
        "nightfall": (SILENCED,),
        "unsilenced": (SILENCED,),
        "daybreak": (VANISHED,),
        **dict.fromkeys(("exiled", "left", "put_out", "victory"), (SILENCED, VANISHED)),
    }

    setup: FoxSetup
    cards: Cards

    def won(self, side: str, twist: str = "") -> str:
        return tr("fox-won", side="forecast" if twist == "right" else side)

    def victory_art(self, outcome: Outcome) -> str:
        if outcome.twist == "right":
            return self.book.art(self.cards.with_power("forecast")[0])
        card = self.side_cards.get(outcome.side)
        return self.book.art(card) if card else self.book.back

    def twist_in(self, victory: Event) -> str:
        return str(victory["forecast"])

    def option(self, value: str, language: str = "") -> str:
        key = f"fox-harm-{value}" if value in HARMS else f"fox-side-{value}"
        return tr_in(language or interface_language(), key)

    def option_label(self, value: str, language: str = "") -> str:
        return self.option(value if value in HARMS else f"{value}-title", language)

    def letter(self, step: str) -> str:
        return letter(step)

    def side_of(self, card: str) -> str:
        return tr("phone-wins-with", foxes=self.cards.counts_as_fox(card))

    def camp(self, card: str) -> str:
        return FOXES if self.cards.counts_as_fox(card) else CHICKENS

    def note_for_holder(self, card: str) -> str:
        voteless = self.cards.trait_of(card) == "voteless"
        return tr("phone-your-ballot-not-counted") if voteless else ""

    def caveats_on_a_tally(self, view: View) -> list[str]:
        return [tr("phone-egg-not-counted")] if self.cards.among(view.reminders, "voteless") else []

    def reminders(self, view: View) -> list[str]:
        notes, gone = [], self.setup.rules.vanished_is_gone
        for mark in (SILENCED, VANISHED):
            if marked := [seat.id for seat in view.seats if mark in seat.marks]:
                notes.append(tr(f"fox-remind-{mark}", players=self.all_of(marked), gone=gone))
        if "prize_days" in view.counters:
            notes.append(tr("event-prize_days", days=view.counters["prize_days"]))
        if warning := last_days(self.setup.rules.rounds, view.round):
            notes.append(tr(warning))
        return notes + [tr(f"fox-remind-{card}") for card in view.reminders]

    def meeting(self, met: Meeting) -> str:
        guards = [self.book.name(role) for role in self.cards.among(met.roles, "shield")]
        guarded = not met.reasons and guards and self.cards.among(met.roles, "companion")
        reasons = [
            tr(f"fox-meet-{reason}", role=next(iter(guards), ""))
            for reason in (("guarded",) if guarded else met.reasons)
        ]
        fates = tr("app-comma").join(self.fate(*fate) for fate in met.fates)
        so_far = tr("fox-meet-so-far", fates=fates) if fates else tr("fox-meet-unharmed")
        roles = listed([self.book.name(role) for role in met.roles])
        head = tr("fox-meet", player=self.who(met.player), roles=roles)
        return tr("seat-gap").join([head, *reasons, so_far])

    def more_facts(self, event: Event) -> dict[str, object]:
        return {"role": self.book.name(self.held[event["by"]])} if event.kind == "shielded" else {}

    def sentence(self, event: Event) -> str:
        told = super().sentence(event)
        if event.facts.get("forecast"):
            told += tr("seat-gap") + tr(f"say-forecast-{event['forecast']}")
        return told
