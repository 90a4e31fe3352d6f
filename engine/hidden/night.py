"""One night: which steps are called, what each has chosen, and the dawn that would come of it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..questions import One, Question, Shape, Some, Value
from .roles import PACK, Ability
from .table import Player, Table, ids
from .turn import Dawn, Fates, Finding, Meeting, Signal, targets


class Asked(NamedTuple):
    """What a phone is asked for. `options` has each pick that is allowed, with what it chooses."""

    deed: str
    options: Mapping[Value, Value]


class Night(ABC):
    """`choices` are by role, and None is a pass. The pack's is a tuple of players.

    A role with several abilities in one step chooses a pair of a deed and a player. A rule set
    overrides the methods at the end, wherever its rules differ.
    """

    def __init__(self, table: Table) -> None:
        self.table, self.cards = table, table.cards
        table.round += 1
        self.steps = list(filter(self.is_called, self.order))
        # The step that is being played, by its place in `steps`, and who is called in it.
        self.at, self.role = 0, ""
        self.choices: dict[str, Any] = {}
        self.ruling: Fates | None = None
        # With no moderator. By step: what each player last picked on their phone.
        self.picks: dict[str, dict[int, Value]] = defaultdict(dict)

    @property
    def step(self) -> str:
        return self.steps[self.at]

    @property
    def ability(self) -> Ability:
        """What the role is called for in this step; the first, if that is several things."""
        return self.cards.abilities_in(self.step)[0]

    def turn_to(self, step: str) -> None:
        self.at, self.role = self.steps.index(step), self.cards.called_in.get(step, "")

    def actors(self, role: str) -> list[Player]:
        if role == PACK:
            return self.table.pack()
        return [self.table.holders[role]] if role in self.table.holders else []

    def shape(self) -> Shape | None:
        """What may be chosen in this step; None if nothing, or not yet."""
        role, picks = self.role, self.ability.picks
        if not picks or self.to_learn() or self.why_dummy():
            return None
        if role == PACK:
            return Some(self.pack_targets(), 0, self.pack_picks())
        holder, abilities = self.table.holders[role], self.cards.abilities_in(self.step)
        if picks > 1:
            return Some(self.options(holder, abilities[0]), 0, picks)
        if len(abilities) == 1:
            return One((*self.options(holder, abilities[0]), None))
        usable = filter(holder.can_use, abilities)
        pairs = [(each.deed, option) for each in usable for option in self.options(holder, each)]
        return One((*pairs, None)) if pairs else None

    def deed_chosen(self, role: str) -> str:
        match self.choices.get(role):
            case (str(deed), _):
                return deed
        return self.cards.ability_of(role).deed

    def void(self, gone: Player, *, asked_again: str = "") -> None:
        """What was aimed at a player who has gone comes to nothing."""
        for role, choice in list(self.choices.items()):
            if gone.id not in targets(choice):
                continue
            self.table.note("voided", role=role, player=gone.id)
            if kept := tuple(player for player in targets(choice) if player != gone.id):
                self.choices[role] = kept
            elif role == asked_again:
                del self.choices[role]
            else:
                self.choices[role] = () if role == PACK else None

    def reorder(self, steps: tuple[str, ...]) -> None:
        """Call these steps in this order, tonight and from now on."""
        for script in (self.steps, self.table.order):
            places = [at for at, step in enumerate(script) if step in steps]
            for at, step in zip(places, steps, strict=True):
                script[at] = step

    def result(self) -> Dawn:
        """The dawn as it stands, with the moderator's ruling on it, if any."""
        dawn = self.settle()
        if self.ruling is not None:
            dawn.fates, dawn.ruled = possible(self.table, self.ruling), True
        return dawn

    def ruling_question(self) -> Question:
        kinds = self.fates_to_rule()
        fates = tuple((player.id, fate) for player in self.table.ring for fate in kinds)
        return Question("rule_dawn", "rule_dawn", Some(fates, 0, len(fates)))

    # What a rule set decides.

    @abstractmethod
    def settle(self) -> Dawn:
        """Work out the dawn from the choices, changing nothing."""

    @property
    def eyes_shut_already(self) -> bool:
        """Whether the table's eyes were shut before this night fell."""
        return False

    @property
    def order(self) -> list[str]:
        """Every step in tonight's order, called or not."""
        return self.table.order

    def falls_tonight(self, step: str) -> bool:
        """Whether the script has this step tonight, if its card is dealt."""
        return True

    def is_called(self, step: str) -> bool:
        role = self.cards.called_in.get(step, PACK)
        return role == PACK or (role in self.table.deck and self.falls_tonight(step))

    def can_be_moved(self, step: str) -> bool:
        return True

    def is_learnt_on_waking(self, role: str) -> bool:
        """Whether tonight is when the moderator first sees who holds it."""
        return role in self.table.unknown

    def to_learn(self) -> str:
        """The card whose holder the moderator must enter before this step goes on, if any."""
        return self.role if self.role in self.table.unknown else ""

    def nightfall(self) -> None:
        self.table.tell("nightfall", round=self.table.round)

    def daybreak(self) -> None:
        self.table.tell("daybreak", round=self.table.round)

    def why_dummy(self) -> str:
        """Why this step cannot be played; empty if it can."""
        if self.role == PACK or self.role in self.table.unknown:
            return ""
        holder = self.table.holders[self.role]
        if holder.out:
            return "out"
        if holder.used and not any(map(holder.can_use, self.cards.abilities_in(self.step))):
            return "spent"
        return ""

    def pack_targets(self) -> tuple[int, ...]:
        return ids(self.table.present())

    def pack_picks(self) -> int:
        return 1

    def most_picks(self) -> int:
        """How many the pack may have, for all the table knows."""
        return 1

    def options(self, holder: Player, ability: Ability) -> tuple[Value, ...]:
        """The legal targets, or whatever else the holder is shown to choose from."""
        barred = None if ability.picks_self else holder
        return tuple([player.id for player in self.table.present() if player is not barred])

    def signal(self) -> Signal | None:
        """What the role is shown in this step, given what it has chosen."""
        return None

    def note_signal(self, given: Signal) -> None:
        facts = {"player": given.player, "yes": given.yes, "gesture": given.gesture}
        self.table.note("signal", role=self.role, **facts)

    def fates_to_rule(self) -> tuple[str, ...]:
        """What a ruling on the dawn may give a player."""
        return (*self.table.causes, "back", *self.table.marks)

    def bearer(self, player: int) -> int:
        """Who takes a harm that is aimed at this player."""
        return player

    def meetings(self) -> tuple[Meeting, ...]:
        """Where this step's choice meets another power."""
        return ()

    def after_step(self) -> None:
        """The role has chosen. That may add a step to the night."""
        return

    def send_to_sleep(self) -> None:
        self.table.tell("sleep", role=self.role)

    def findings(self, player: Player) -> list[Finding]:
        """What one of this step's actors gets to know in it."""
        given = self.signal()
        if given is None:
            return []
        return [
            Finding(self.table.round, given.about, targets(given.player), given.yes, given.card)
        ]

    # What a rule set decides for a game with no moderator.

    def on_offer(self, step: str) -> tuple[Value, ...]:
        """All that might be picked in a step, for all the table knows."""
        return ids(self.table.in_game())

    def asked_to(self, shape: Shape | None) -> Asked:
        """A pair of a deed and a player is picked as that player, unless the deed is on offer."""
        deed, on_offer, options = self.ability.deed, self.on_offer(self.step), dict[Value, Value]()
        for option in shape.options if isinstance(shape, One | Some) else ():
            match option:
                case (str(deed), player):
                    options[deed if deed in on_offer else player] = option
                case int() | str():
                    options[option] = option
        return Asked(deed, options)

    def pick_counts(self, player: Player) -> bool:
        """A pick in the pack that does not, counts only if it is alone."""
        return True

    def prey(self, most_picked: tuple[int, ...]) -> tuple[int, ...]:
        """The pack's choice, given all whom it has picked, the most picked first."""
        return most_picked[: self.pack_picks()]

    def may_fall_tonight(self, step: str) -> bool:
        """Whether the night could come to have this step, if its card is dealt."""
        return self.falls_tonight(step)

    def may_join_the_pack(self, card: str) -> bool:
        return self.cards[card].in_pack

    @abstractmethod
    def waits_for(self, step: str, earlier: str) -> bool:
        """In a night all at once: must it be shown that choice, or could that bar it?"""


def possible(table: Table, fates: Iterable[tuple[int, str]]) -> Fates:
    """The fates that take hold, in the order of the announcement: one cause for each who is out."""
    wanted = set(fates)
    out, back, staying = [], [], []
    for player in table.seated(player for player, _ in wanted):
        if table.players[player].out:
            if (player, "back") in wanted:
                back.append((player, "back"))
        elif cause := next((cause for cause in table.causes if (player, cause) in wanted), None):
            out.append((player, cause))
        else:
            staying.append(player)
    marked = [(player, mark) for mark in table.marks for player in staying]
    return (*out, *back, *(fate for fate in marked if fate in wanted))
