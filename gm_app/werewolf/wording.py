"""The words, icons and art that are Werewolf's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from engine.game import Event
from engine.hidden.turn import Finding, Outcome, Turn
from engine.hidden.views import View
from engine.questions import Question
from engine.werewolf.cards import GOD, GOOD, LOVERS, VILLAGER, WOLVES, Cards
from engine.werewolf.setup import WerewolfSetup

from ..hidden.ballots import backers, by_target, tally_of
from ..hidden.wording import Mark, Wording
from ..play.prompt import players
from ..text.words import interface_language, tr, tr_in
from .cards import PRINTED_FACES

_CAUSE_ICONS = {
    "knifed": "knife",
    "poisoned": "poison",
    "dreamt": "dream",
    "reflected": "reflect",
    "hunted": "hunt",
    "charmed": "charm",
    "heartbreak": "heartbreak",
    "shot": "gun",
    "exploded": "explode",
    "taken": "taken",
    "duelled": "duel",
    "night": "moon",
    "followed": "follow",
    "ruled": "gavel",
    "exiled": "exiled",
    "left": "left",
}
_MARK_ICONS = {
    "sheriff": "werewolf/sheriff",
    "candidate": "hand",
    "withdrawn": "withdrawn",
    "no_vote": "no_vote",
    "lover": "heart",
    "model": "model",
    "has_antidote": "antidote",
    "has_poison": "poison",
    "has_learnt": "learn",
    "spent": "spent",
    "gives_up": "flag",
}
# What an answer of nobody means, by kind of question.
_NOTHING = {"shot": "no-power", "heir": "tear-badge", "blast": "not-so", "duel": "not-so"}


class WerewolfWording(Wording):
    game = "werewolf"
    printed = PRINTED_FACES
    own_files: ClassVar = {
        "event": "wolfevent",
        "ask": "wolfask",
        "say": "wolfsay",
        "phone": "wolfphone",
    }
    icons: ClassVar = _CAUSE_ICONS | _MARK_ICONS
    deed_icons: ClassVar = {"check": "inspect", "read": "inspect", "love": "heart"}
    day_icons: ClassVar = {
        **Wording.day_icons,
        **dict.fromkeys(("election", "campaign", "badge"), "badge"),
        "standing": "hand",
        "news": "sun",
        "last_words": "voice",
        "power": "gun",
    }
    side_cards: ClassVar = {WOLVES: "werewolf", GOD: "seer", VILLAGER: "villager", LOVERS: LOVERS}
    harms = ("knife", "poison", "hunt", "charm", "fear")
    dawn_news = (
        *("peaceful", "growl", "elected", "badge_lost", "election_put_off", "idiot", "last_knife"),
        *("shot", "duel", "badge_passed", "badge_torn"),
    )
    other_news = ("candidates", "withdrew", "election_resumed")
    marks_given: ClassVar = {"elected": "sheriff", "badge_passed": "sheriff", "idiot": "no_vote"}
    marks_ended: ClassVar = dict.fromkeys(
        ("elected", "badge_passed", "badge_torn", "badge_lost", "left", "put_out"), ("sheriff",)
    )
    turning_points = ("idiot",)
    highlights = ("elected", "badge_lost", "badge_passed", "badge_torn", "shot", "duel")
    begin_a_day = ("election", "election_resumed", "any_power", "last_words", "discussion")
    untold = (*Wording.untold, "election", "any_power", "badge_asked", "direction", "vote", "dummy")
    after_speeches: ClassVar = {"campaign": "wolfsay-call-withdrawals"}
    end_at_a_click = ("witch",)

    setup: WerewolfSetup
    cards: Cards

    def won(self, side: str, twist: str = "") -> str:
        return tr("werewolf-won", side=side)

    def victory_art(self, outcome: Outcome) -> str:
        card = {GOOD: "villager", **self.side_cards}.get(outcome.side)
        return self.book.art(card) if card else self.book.back

    def twist_in(self, victory: Event) -> str:
        return ""

    def option(self, value: str, language: str = "") -> str:
        return tr_in(language or interface_language(), f"werewolf-option-{value}")

    def side_of(self, card: str) -> str:
        role = self.cards[card]
        return tr("werewolf-class", side=GOD if GOD in role.tags else role.side)

    def camp(self, card: str) -> str:
        return self.cards[card].side

    def marks_suspects(self, view: View) -> bool:
        """Anybody can be exiled, and candidates have their own mark."""
        return view.runoff and view.part != "election"

    def reminders(self, view: View) -> list[str]:
        spared = [seat.id for seat in view.seats if "no_vote" in seat.marks]
        return [tr("werewolf-remind-idiot", player=self.who(each)) for each in spared]

    def phase(self, view: View) -> str:
        if view.vote and view.part == "election":
            return tr("werewolf-phase-sheriff_runoff" if view.runoff else "werewolf-phase-sheriff")
        return super().phase(view)

    def mark(self, name: str, count: int = 1) -> Mark:
        """The moderator is reminded of the true cause, where the table was told none."""
        return self.cause(name) if name in _CAUSE_ICONS else super().mark(name, count)

    def finding(self, found: Finding) -> str:
        if found.about.startswith("did-") or found.about == "lover":
            return tr(f"wolfphone-{found.about}", players=self.all_of(found.players))
        told = super().finding(found)
        return told if found.about == "pack" else tr("wolfphone-told", signal=told)

    def question_on_phone(self, turn: Turn, among: str) -> str:
        if turn.role == "witch":
            cure, poison = "antidote" in turn.pickable, bool(players(turn.pickable))
            return tr("wolfphone-ask-potion", can="both" if cure and poison else turn.deed)
        if turn.ability.picks > 1:
            part = "both" if turn.doing == "step" else "second" if turn.picked else "first"
            return tr(f"wolfphone-ask-{turn.deed}", part=part)
        return super().question_on_phone(turn, among)

    def value(self, question: Question, value: Any) -> str:
        match value:
            case None if question.kind in _NOTHING:
                return self.tr(_NOTHING[question.kind])
            case bool(yes) if question.kind != "direction":
                return tr("werewolf-yes-or-no", yes=yes)
            case bool(clockwise):
                return tr("hidden-clockwise" if clockwise else "hidden-anticlockwise")
            case (str(deed), int(player)):
                return tr("hidden-fate", player=self.option(deed), fate=self.who(player))
            case (int(wolf), taken) if question.kind == "blast":
                whom = self.who(taken) if taken else ""
                return tr("werewolf-takes", wolf=self.who(wolf), player=whom, any=bool(taken))
        return super().value(question, value)

    def more_facts(self, event: Event) -> dict[str, object]:
        facts = event.facts
        more: dict[str, object] = {
            name: self.who(facts[name]) for name in ("after", "prey") if name in facts
        }
        if "cause" in facts:
            more["how"] = facts["cause"]
        if event.kind == "gun_silent":
            more["cause"] = "" if facts["why"] == "frightened" else self.cause(facts["why"]).text
        if event.kind == "tally":
            tally = tally_of(_weighed(event))
            more["lines"] = tr("werewolf-semicolon").join(by_target(tally, self))
        return more

    def sentence(self, event: Event) -> str:
        if event.kind != "signal":
            return super().sentence(event)
        told = self.signal(event["about"], event["player"], yes=event["yes"], card=event["card"])
        return tr("wolfevent-signal", role=self.book.name(event["role"]), signal=told)

    def as_retold(self, events: Sequence[Event]) -> Sequence[Event]:
        """The true cause takes the place of what the table was told, and a tally has weights."""
        retold: list[Event] = []
        sheriff = None
        for event in events:
            facts = event.facts
            if event.kind in ("elected", "badge_passed"):
                sheriff = event["player"]
            if event.kind == "cause":
                retold[-1] = Event.private("out", **retold[-1].facts | facts)
            elif event.kind == "out":
                retold.append(replace(event, facts=facts | {"by_day": facts["cause"] != "night"}))
            elif event.kind == "tally":
                retold.append(_weighed(event, sheriff))
            else:
                retold.append(event)
        return retold


def _weighed(tally: Event, sheriff: int | None = None) -> Event:
    """The event names only who got the extra half. Any ballot for them gives the same totals."""
    voters = backers(tally["half"], tally["ballots"])
    weighty = [sheriff] if sheriff in voters else voters[:1]
    return replace(tally, facts=tally.facts | {"weights": tuple((each, 1.5) for each in weighty)})
