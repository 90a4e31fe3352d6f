"""A night of Werewolf: which steps are called, and what each card may choose."""

from dataclasses import replace

from ..game import Event
from ..hidden.night import Asked, Night, possible
from ..hidden.roles import PACK, Ability
from ..hidden.table import Player, ids
from ..hidden.turn import Dawn, Fates, Finding, Signal, targets
from ..questions import Shape, Value
from . import dawn
from .aims import Aims
from .cards import GOD, LONE_WOLF, LOVERS, Cards
from .signals import CROSSED_ARMS, signal_in
from .table import BY_NIGHT, KNIFED, LatestNight, WolfTable

_FIRST_NIGHT_ONLY = ("cupid", LOVERS, "half_blood")
_FROM_THE_SECOND = ("demon_hunter", "gravekeeper")
# What the Machine Wolf can do in his step, by the card that he has learnt.
_MACHINE_DEEDS = {
    "": "learn",
    "seer": "check",
    "psychic": "read",
    "witch": "poison",
    "guard": "guard",
}


class WolfNight(Night):
    table: WolfTable
    cards: Cards

    def __init__(self, table: WolfTable) -> None:
        super().__init__(table)
        self.aims = Aims(table, self.choices)
        self._in_at_nightfall = table.in_game()
        # From daybreak the dawn stands, though it may be announced only after an election.
        self._settled: Dawn | None = None
        self.fates_at_daybreak: Fates = ()

    # Who is called.

    def falls_tonight(self, step: str) -> bool:
        first = self.table.round == 1
        if self.cards.abilities_in(step)[0].deed == "show":
            return first and not self.table.setup.app_deals
        return step not in (_FROM_THE_SECOND if first else _FIRST_NIGHT_ONLY)

    def is_called(self, step: str) -> bool:
        """Only a card that the table has seen go is skipped."""
        role = self.cards.called_in.get(step, PACK)
        if role == LOVERS:
            return self.is_called("cupid")
        holder = self.table.holders.get(role)
        seen_to_go = holder is not None and bool(holder.out) and holder.shown
        return super().is_called(step) and not seen_to_go

    def is_learnt_on_waking(self, role: str) -> bool:
        table = self.table
        if table.round > 1 or table.setup.app_deals or role == LOVERS:
            return False
        called_before = map(self.cards.called_in.get, self.steps[: self.at])
        in_pack = role != PACK and self.cards[role].in_pack
        return not any(each == role or (in_pack and each == PACK) for each in called_before)

    def to_learn(self) -> str:
        """In the pack's step its special cards show themselves first."""
        if self.role != PACK:
            return super().to_learn()
        unknown = [card for card in self.table.unknown if self.cards[card].in_pack]
        return min(unknown, key=lambda card: not self.cards[card].special, default="")

    def actors(self, role: str) -> list[Player]:
        table = self.table
        if role == LOVERS:
            return [table.players[lover] for lover in table.seated(self.aims.lovers)]
        if role == PACK and table.last_knife_night == table.round:
            return [table.holders["blood_moon"]]
        if role == PACK and self._lone_wolf_holds_knife():
            return table.still_in(LONE_WOLF)
        return super().actors(role)

    def frightened(self) -> frozenset[int]:
        """The Nightmare's pick, and every god in the night that the Blood Moon has sealed."""
        table = self.table
        sealed = table.holding(GOD) if table.sealed_night == table.round else []
        return frozenset((*targets(self.choices.get("nightmare")), *ids(sealed)))

    def why_dummy(self) -> str:
        role, awake = self.role, self.actors(self.role)
        if role == LOVERS:
            return "" if awake else "no_lovers"
        if role == PACK and not awake:
            return "no_pack"
        why = super().why_dummy()
        frightened = self.ability.deed != "show" and self.frightened().intersection(ids(awake))
        if frightened and why != "out":
            return "frightened"
        if role == "magician" and awake and len(self.options(awake[0], self.ability)) < 2:
            return why or "spent"
        return why

    # What they may choose, and are shown.

    def pack_targets(self) -> tuple[int, ...]:
        barred = ("wolf_beauty", "ghost_rider")
        return ids(player for player in self.table.in_game() if player.card not in barred)

    def pack_picks(self) -> int:
        """A Machine Wolf who has learnt from a wolf has a second knife, once."""
        table = self.table
        learnt_it = table.learnt and self.cards.is_wolf(table.learnt)
        if learnt_it and self._lone_wolf_holds_knife():
            return 1 if "second_knife" in table.holders["machine_wolf"].used else 2
        return 1

    def most_picks(self) -> int:
        return 2 if "machine_wolf" in self.table.deck else 1

    def options(self, holder: Player, ability: Ability) -> tuple[Value, ...]:
        table, deed = self.table, ability.deed
        if holder.card == "machine_wolf" and deed != _MACHINE_DEEDS.get(table.learnt):
            return ()
        if deed == "antidote":
            victim = self.aims.pointed_at(PACK)
            herself = victim == holder.id and not dawn.witch_may_save_herself(table)
            return () if victim is None or herself else (victim,)
        barred: set[int | None] = set()
        if deed in ("guard", "charm", "fear"):
            barred.add(table.latest_night.pointed_at.get(holder.card))
        if deed == "fear" and table.round > 1:
            barred.update(ids(table.pack()))
        if deed == "swap":
            barred.update(table.swapped_before)
        return tuple(each for each in super().options(holder, ability) if each not in barred)

    def signal(self) -> Signal | None:
        if self.to_learn():
            return None
        if why := self.why_dummy():
            return CROSSED_ARMS if why == "frightened" else None
        holds_knife = self._lone_wolf_holds_knife()
        return signal_in(self.step, self.table, self.aims, holds_knife=holds_knife)

    def note_signal(self, given: Signal) -> None:
        self.table.note("signal", role=self.role, **given._asdict())

    def findings(self, player: Player) -> list[Finding]:
        """Besides a signal: whom they have met, and what they have done themselves."""
        table, role, found = self.table, self.role, list[Finding]()
        if player.out and player not in self.actors(PACK):
            return []
        if table.round == 1 and role in (PACK, "hidden_wolf"):
            found.append(Finding(1, "pack", ids(table.pack())))
        if role == LOVERS:
            other = tuple(each for each in self.aims.lovers if each != player.id)
            found.append(Finding(1, "lover", other))
        found += super().findings(player)
        chosen = targets(self.choices.get(role)) if self.ability.picks else ()
        if chosen and (deed := self.deed_chosen(role)) not in ("check", "read", "learn"):
            found.append(Finding(table.round, f"did-{deed}", chosen))
        return found

    # With no moderator.

    def on_offer(self, step: str) -> tuple[Value, ...]:
        return (*super().on_offer(step), *(("antidote",) if step == "witch" else ()))

    def asked_to(self, shape: Shape | None) -> Asked:
        """The Machine Wolf picks for a second knife in his own step, which is idle otherwise."""
        if self.step == "machine_wolf" and not self.why_dummy() and self.pack_picks() > 1:
            return Asked("second_knife", {seat: seat for seat in self.pack_targets()})
        return super().asked_to(shape)

    def prey(self, most_picked: tuple[int, ...]) -> tuple[int, ...]:
        second = self.picks["machine_wolf"].get(self.table.holder("machine_wolf") or 0)
        has_it = self.pack_picks() > 1 and second in self.pack_targets()
        return tuple(dict.fromkeys((*most_picked[:1], *(targets(second) if has_it else ()))))

    def may_join_the_pack(self, card: str) -> bool:
        """A lone wolf can come to hold the knife."""
        return self.cards.is_wolf(card)

    def waits_for(self, step: str, earlier: str) -> bool:
        """Fear can bar any later choice, and the Witch is shown the pack's."""
        return earlier == "nightmare" or (step, earlier) == ("witch", PACK)

    # The dawn.

    def settle(self) -> Dawn:
        settled = self._settled or dawn.settle(self.table, self.aims)
        still_so = possible(self.table, settled.fates)
        return replace(settled, fates=still_so, reasons=list(settled.reasons))

    def fates_to_rule(self) -> tuple[str, ...]:
        return (*super().fates_to_rule(), BY_NIGHT)

    def result(self) -> Dawn:
        """A ruling that only repeats what the table heard keeps the cause, if there is one."""
        settled = self.settle()
        if self.ruling is not None:
            causes = dict(settled.fates)
            fates = [
                (player, causes.get(player, KNIFED) if fate == BY_NIGHT else fate)
                for player, fate in self.ruling
            ]
            settled.fates, settled.ruled = possible(self.table, fates), True
        settled.reasons += self._guns_at(settled)
        return settled

    def daybreak(self) -> None:
        """Powers are spent and bonds hold from now, so that a self-destruct can meet them."""
        table, aims = self.table, self.aims
        self._settled, self.fates_at_daybreak = self.settle(), self.result().fates
        for card in self._settled.spent:
            table.holders[card].used += ("reflect",)
        for role, choice in self.choices.items():
            if role == PACK and len(targets(choice)) > 1:
                table.holders["machine_wolf"].used += ("second_knife",)
            elif role != PACK and targets(choice) and self._is_limited(role):
                table.holders[role].used += (self.deed_chosen(role),)
        self.make_bonds()
        table.learnt = aims.learnt
        table.swapped_before.update(aims.pair("magician"))
        pointed_at = {card: aims.pointed_at(card) for card in ("guard", "wolf_beauty", "nightmare")}
        pointed_at["machine_wolf"] = aims.pointed_at("machine_wolf", "guard")
        table.latest_night = LatestNight(
            {card: player for card, player in pointed_at.items() if player},
            aims.landed_on("dreamer"),
            aims.landed_on("wolf_beauty"),
            self.frightened(),
        )
        super().daybreak()

    def make_bonds(self) -> None:
        """The lovers and the Half-blood's model, which decide who wins with whom."""
        self.table.lovers = self.aims.lovers
        self.table.model = self.table.model or self.aims.pointed_at("half_blood")

    def _guns_at(self, settled: Dawn) -> list[Event]:
        """For the moderator: whether each gun that goes out at this dawn will work."""
        guns = []
        for seat, cause in settled.fates:
            card = self.table.players[seat].card
            if cause != "back" and self.cards.gives_a_gun(card, self.aims.learnt):
                why = "frightened" if cause == KNIFED and seat in self.frightened() else cause
                kind = "gun_ready" if why == KNIFED else "gun_silent"
                guns.append(Event.private(kind, player=seat, why=why))
        return guns

    def _is_limited(self, role: str) -> bool:
        deed = self.deed_chosen(role)
        return any(each.uses for each in self.cards[role].abilities if each.deed == deed)

    def _lone_wolf_holds_knife(self) -> bool:
        """He does if none of the pack was in the game at nightfall, or is now."""
        table = self.table
        players = (*self._in_at_nightfall, *table.in_game())
        cards = (*table.unknown, *(player.card for player in players))
        return not any(self.cards[card].in_pack for card in cards)
