"""A night of Fox & Chicken: which steps are called, and what each role may choose."""

from collections.abc import Iterable

from ..hidden.night import Night
from ..hidden.roles import PACK, Ability, letter_of
from ..hidden.table import Player, ids
from ..hidden.turn import Dawn, Meeting, Signal, targets
from ..questions import Value
from . import dawn
from .cards import FREE_GROUPS, HARMS, SIDES, Cards
from .roll_call import roll_call
from .table import SILENCED, VANISHED, FoxTable


def step_falls_in(step: str, night: int) -> bool:
    """J′ falls in none: it is added when it happens."""
    return step not in ("J'", "I'" if night == 1 else "B")


def wesley_last(steps: Iterable[str], cards: Cards) -> list[str]:
    """The order of the first night after a brisk roll call.

    Wesley Clucker asks whether a card is special, which the moderator knows only once the other
    cards of C to I have woken. So he comes last of them.
    """
    end = FREE_GROUPS[0][-1]
    return sorted(steps, key=lambda step: (letter_of(step) > end, _asks_special(step, cards)))


def _asks_special(step: str, cards: Cards) -> bool:
    return cards.trait_of(cards.called_in.get(step, "")) == "asks_special"


class FoxNight(Night):
    table: FoxTable
    cards: Cards

    def __init__(self, table: FoxTable) -> None:
        first_with_real_cards = not (table.round or table.setup.app_deals)
        self._learning = first_with_real_cards and table.rules.brisk
        super().__init__(table)

    def settle(self) -> Dawn:
        return dawn.settle(self.table, self.choices)

    def announce(self, settled: Dawn) -> None:
        """Make the dawn true, and tell the table."""
        table = self.table
        for guard in table.holding("shield"):
            table.wards[guard.id] = self.choices.get(guard.card)
        for seer in table.holding("forecast"):
            table.forecast = self.choices.get(seer.card, table.forecast)
        dawn.announce(table, settled)

    @property
    def eyes_shut_already(self) -> bool:
        """They are shut for the roll call."""
        return self.table.round == 1 and not self.table.setup.at_once

    @property
    def order(self) -> list[str]:
        return wesley_last(self.table.order, self.cards) if self._learning else self.table.order

    def falls_tonight(self, step: str) -> bool:
        return step_falls_in(step, self.table.round)

    def is_called(self, step: str) -> bool:
        """A card that the table has seen go is skipped, and by the house rule a spent one."""
        table, role = self.table, self.cards.called_in.get(step, PACK)
        holder = table.holders.get(role)
        if holder is None:
            return role == PACK or (role in table.unknown and self.falls_tonight(step))
        if (holder.out and holder.shown) or not self.falls_tonight(step):
            return False
        if table.rules.call_spent == "unseen":
            return holder.id not in table.seen_spent
        return bool(table.rules.call_spent) or not holder.used

    def can_be_moved(self, step: str) -> bool:
        return not (self._learning and _asks_special(step, self.cards))

    def is_learnt_on_waking(self, role: str) -> bool:
        return self._learning and role not in roll_call(self.table.deck, "brisk", self.cards)

    def nightfall(self) -> None:
        for player in self.table.ring:
            player.marks.discard(SILENCED)
        self.table.tell("nightfall", round=self.table.round, out_too="I'" in self.steps)

    def why_dummy(self) -> str:
        if self.role == PACK:
            return "" if any(self.cards[each.card].fox for each in self.table.pack()) else "no_bite"
        holder = self.table.holders.get(self.role)
        if holder and VANISHED in holder.marks and not holder.out:
            return "vanished"
        if (why := super().why_dummy()) or holder is None:
            return why
        deed = self.cards.deed_of(self.role)
        if deed == "revive" and not self._revivable():
            return "nobody_to_revive"
        return "nothing_to_cancel" if deed == "cancel" and not self._cancellable(holder) else ""

    def pack_picks(self) -> int:
        return 2 if self.table.still_in("second_bite") else 1

    def most_picks(self) -> int:
        return 2 if self.cards.among(self.table.deck, "second_bite") else 1

    def options(self, holder: Player, ability: Ability) -> tuple[Value, ...]:
        match ability.deed:
            case "forecast":
                return SIDES
            case "revive":
                return self._revivable()
            case "drag":
                return ids(self.table.pack())
            case "cancel":
                return self._cancellable(holder)
            case "shield" if not self.table.rules.hen_repeats:
                ward = self.table.wards.get(holder.id)
                return tuple(each for each in super().options(holder, ability) if each != ward)
        return super().options(holder, ability)

    def on_offer(self, step: str) -> tuple[Value, ...]:
        match self.cards.abilities_in(step)[0].deed:
            case "forecast":
                return SIDES
            case "cancel":
                dealt = set(map(self.cards.deed_of, self.table.deck))
                return tuple(harm for harm in HARMS if harm in dealt)
            case "revive":
                return ids(player for player in self.table.ring if player.out == "eaten")
        return super().on_offer(step)

    def pick_counts(self, player: Player) -> bool:
        return self.cards.counts_as_fox(player.card)

    def may_fall_tonight(self, step: str) -> bool:
        return step == "J'" or self.falls_tonight(step)

    def waits_for(self, step: str, earlier: str) -> bool:
        """A bite wakes the Zombie Chicken unless it is fended off. Darth Vixen is shown harms."""
        deed, before = (self.cards.abilities_in(each)[0].deed for each in (step, earlier))
        by_the_pack = self.cards.called_in[earlier] == PACK
        if deed == "drag":
            return by_the_pack or before in ("shield", "companion")
        return deed == "cancel" and before in HARMS and not by_the_pack

    def signal(self) -> Signal | None:
        ability, target = self.cards.ability_of(self.role), self.choices.get(self.role)
        if target is None or not ability.signals:
            return None
        yes = self.cards.signal(self.role, self.table.players[target].card)
        return Signal(target, ability.about, yes, ability.signals[0 if yes else 1])

    def bearer(self, player: int) -> int:
        return dawn.bearer(self.table, self.choices, player)

    def meetings(self) -> tuple[Meeting, ...]:
        if self.cards.deed_of(self.role) == "inspect":
            return ()
        aimed = targets(self.choices.get(self.role))
        return tuple(filter(None, (dawn.meeting(self.table, self.choices, each) for each in aimed)))

    def after_step(self) -> None:
        if self.role == PACK and (zombie := self._bitten_zombie()):
            self.steps.insert(self.at + 1, "J'")
            if self.table.is_watching(zombie):
                self.table.saw_pack.add(zombie.id)

    def send_to_sleep(self) -> None:
        """The pack stays awake while a Zombie Chicken that it has bitten picks one of them."""
        if self.role == PACK and "J'" in self.steps:
            return
        super().send_to_sleep()
        if self.step == "J'":
            self.table.tell("sleep", role=PACK)

    def _revivable(self) -> tuple[int, ...]:
        table = self.table
        eaten = (table.players[each] for each in table.last_eaten if each not in table.saw_pack)
        return ids(each for each in eaten if each.out == "eaten" and not self.cards[each.card].fox)

    def _cancellable(self, vixen: Player) -> tuple[str, ...]:
        """A deed stands once for each harm of its kind."""
        aimed = dawn.harms(self.choices, self.cards)
        return tuple(sorted(h.deed for h in aimed if h.player == vixen.id and h.role != PACK))

    def _bitten_zombie(self) -> Player | None:
        table, choices = self.table, self.choices
        for zombie in table.holding("drag"):
            guards = (dawn.picked_by(table, choices, d, zombie.id) for d in ("shield", "companion"))
            if zombie.id in choices.get(PACK, ()) and not any(guards):
                return zombie
        return None
