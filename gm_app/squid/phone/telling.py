"""Events in words for one team: first its own, to "you", and then the others'."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Event
from engine.squid.views import View

from ...play.page import Item
from ...text.words import tr
from ..wording import Wording, is_told

# The messages that have a form for the team that acts, and for the team whose members are named.
_DONE_BY_YOU = (
    *("first", "won", "withdrew", "ran", "sweet", "stopped", "contest", "guessed", "rolled"),
    *("leader", "forced", "speed", "missed"),
    *("out-pushed", "out-first_crack", "out-stab", "out-own_stab", "out-toppled"),
)
_DONE_TO_YOU = (
    *("out-kept", "out-head", "out-rope", "out-toppled"),
    *("safe-kept", "safe-rope", "safe-last_team"),
)
_STRESSED = ("out", "safe", "timer")


class Told(NamedTuple):
    """Sentences, which run on from one another."""

    own: list[Item]
    others: list[Item]


class OwnWording(Wording):
    """It says "you" and "your" of the team `mine`, if there is one."""

    def __init__(self, view: View, mine: str) -> None:
        super().__init__(view.names, view.members, view.game)
        self.mine = mine

    def who(self, *members: int) -> str:
        own = [each for each in members if self.owns(each)]
        others = [each for each in members if not self.owns(each)]
        numbers = self.joined(sorted(self.members[each].label for each in own))
        parts = [tr("squidphone-your-members", numbers=numbers)] if own else []
        if others:
            parts.append(super().who(*others))
        return tr("squidlog-between-teams").join(parts)

    def owns(self, member: int) -> bool:
        return self.members[member].team == self.mine

    def acts_in(self, event: Event) -> bool:
        return bool(self.mine) and self.mine in (event.facts.get("team"), event.facts.get("by"))

    def own_in(self, event: Event) -> list[int]:
        one_each = (event[name] for name in ("member", "opponent") if name in event.facts)
        return [each for each in (*event.facts.get("members", ()), *one_each) if self.owns(each)]

    def _sentence(self, event: Event) -> str:
        key, facts = self._message(event)
        own = self.own_in(event)
        if key in _DONE_BY_YOU and self.acts_in(event):
            return tr(f"squidphone-you-{key}", **facts)
        if key in _DONE_TO_YOU and own:
            return tr(f"squidphone-yours-{key}", **facts)
        # On a phone the row has no left and right, only numbers.
        catalogue = "squidphone" if key == "queued" else "squidlog"
        sentence = tr(f"{catalogue}-{key}", **facts)
        # A team's name stays as it was typed, so only "your" gets a capital.
        own_words = self.who(*(each for each in own if each != event.facts.get("opponent")))
        if own_words and sentence.startswith(own_words):
            return sentence[0].upper() + sentence[1:]
        return sentence


def tell(view: View, events: Sequence[Event], mine: str) -> Told:
    """The others' cards are left to their pictures. What explains a team's fate is its own too."""
    words, told = OwnWording(view, mine), Told([], [])
    # Beside a result, it is enough that the board shows who took which place.
    settled = any(each.kind in ("cards", "out", "safe") for each in events)
    parts = [part for each in events if each.kind != "board" for part in _apart(each, words)]
    in_duel = any(each.kind == "duel" and words.own_in(each) for each in events)
    on_turn = any(each.kind == "sweet" and words.acts_in(each) for each in events)
    played = on_the_glass = False
    for at, event in enumerate(parts):
        if event.kind == "stepped":
            on_the_glass = bool(words.own_in(event))
        elif event.kind == "cards":
            if played := mine in (cards := dict(event["cards"])):
                told.own.append(sentence(tr("squidphone-you-played", card=words.card(cards[mine]))))
        elif is_told(event) and not (settled and event.kind == "placed"):
            explains = {
                **dict.fromkeys(("doll", "queued"), played),
                **dict.fromkeys(("contest", "guessed", "rolled", "level"), in_duel),
                "glass": on_the_glass,
                "rope": any(map(words.own_in, parts[at:])),
                "sweet": any(map(words.own_in, parts[at + 1 : at + 2])),
                "carved": on_turn,
                "timer": bool(mine),
            }
            own = words.acts_in(event) or words.own_in(event) or explains.get(event.kind)
            look = event.kind if event.kind in _STRESSED else ""
            (told.own if own else told.others).append(sentence(words.paragraph([event]), look))
    return told


def sentence(text: str, look: str = "") -> Item:
    return Item("sentence", text + tr("squidlog-gap"), look=look)


def paragraph(look: str, sentences: Sequence[Item]) -> list[Item]:
    return [Item("paragraph", look=look, items=sentences)] if sentences else []


def has_news(events: Sequence[Event]) -> bool:
    """Stepping up for a round that has yet to be played is none."""
    return any(is_told(each) and each.kind not in ("placed", "speed") for each in events)


def _apart(event: Event, words: OwnWording) -> Iterator[Event]:
    """One that befell several teams comes as the own team's part, and then the rest."""
    if "members" not in event.facts:
        yield event
        return
    for own in (True, False):
        if members := tuple(each for each in event["members"] if words.owns(each) == own):
            yield Event(event.kind, event.audience, {**event.facts, "members": members})
