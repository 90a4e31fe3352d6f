"""One night: which steps are called, what each may choose, and the dawn that waits at its end."""

from collections.abc import Iterable
from typing import Any

from ..questions import One, Question, Shape, Shuffle, Some, Value
from . import dawn, learning
from .cards import FREE_GROUPS, HARMS, PACK, PRINTED, Catalogue, letter_of
from .own_cards import SIDES as SIDES
from .table import Player, Table, ids


def is_called(table: Table, step: str) -> bool:
    """Whether a step is in tonight's script. J′ is added only when it happens."""
    if step in ("A", "J", "O"):
        return True
    if (card := table.cards.called_in[step]) in table.unknown:
        return step_falls_in(step, table.round)
    holder = table.holders.get(card)
    if holder is None or (holder.out and holder.shown):
        return False
    if table.rules.call_spent == "unseen":
        return step_falls_in(step, table.round) and not holder.seen_spent
    return step_falls_in(step, table.round) and (bool(table.rules.call_spent) or not holder.spent)


def step_falls_in(step: str, night: int) -> bool:
    return step not in ("J'", "I'" if night == 1 else "B")


def wesley_last(steps: Iterable[str], catalogue: Catalogue = PRINTED) -> list[str]:
    """The first night after a brisk roll call: he can be answered only once the others woke."""
    end = FREE_GROUPS[0][-1]
    return sorted(steps, key=lambda step: (letter_of(step) > end, _asks_special(step, catalogue)))


def _asks_special(step: str, catalogue: Catalogue) -> bool:
    return catalogue.trait_of(catalogue.called_in.get(step, "")) == "asks_special"


class Night:
    """With no moderator, `picks` has what each player last picked in this step, awake or not.

    Picking is over once the step is `signalling`. `picked_anew` says that somebody who is awake
    has picked since the step's choice was entered.
    """

    def __init__(self, table: Table) -> None:
        self.table, self._cards = table, table.cards
        self.done = False
        table.round += 1
        for player in table.ring:
            player.silenced = False
        self._pinned = table.round == 1 and table.rules.brisk and not table.setup.app_deals
        self.steps = [step for step in self.order if is_called(table, step)]
        self.at = 0
        self.step = self.steps[0]
        self.role = ""
        self.walking = False
        self.choices: dict[str, Any] = {}
        self.ruling: tuple[tuple[int, str], ...] | None = None
        self.shape: Shape | None = None
        self.picks: dict[int, Value] = {}
        self.signalling = self.picked_anew = False
        table.tell("nightfall", round=table.round, out_too="I'" in self.steps)

    @property
    def order(self) -> list[str]:
        """Every step in tonight's order, called or not."""
        return wesley_last(self.table.order, self._cards) if self._pinned else self.table.order

    @property
    def deed(self) -> str:
        return self._cards.deed_of(self.role)

    @property
    def holder_unknown(self) -> bool:
        return self.role in self.table.unknown

    @property
    def bites(self) -> int:
        return 2 if self.table.still_in("second_bite") else 1

    @property
    def dummy(self) -> bool:
        idle = bool(self.role) and self.shape is None and self.role not in self.choices
        return idle and not self.holder_unknown

    def questions(self) -> list[Question]:
        key = f"night{self.table.round}/{self.step}"
        if self.step == "O":
            return [Question(f"{key}/announce", "announce", reveals=True)]
        if self.walking:
            return [Question(f"{key}/walk", "walk")]
        if self.holder_unknown:
            return [learning.who_holds(self.table, f"{key}/holder", self.role)]
        if self.shape is None:
            return [Question(f"{key}/next", "next")]
        choice = Question(f"{key}/choice", "choice", self.shape, self.role, secret=True)
        if self.role in self.choices or choice.options == (None,):
            return [Question(f"{key}/next", "next"), choice]
        return [choice]

    def masks(self) -> list[Question]:
        """Every player is asked for a pick, and a dummy has its signal too, so neither tells."""
        if self.table.setup.moderated or not self.role or self.walking or self.signalling:
            return []
        key, shape = f"night{self.table.round}/{self.step}", One((*self.on_offer(), None))
        masks = [
            Question(f"{key}/pick{player.id}", "pick", shape, player.id, secret=True)
            for player in self.table.ring
        ]
        if self.role != PACK and self._cards[self.role].signals:
            masks.append(Question(f"{key}/signal", "signal"))
        return masks

    def on_offer(self) -> tuple[Value, ...]:
        """All that might be picked in this step, for all the table knows."""
        table = self.table
        match self.deed:
            case "forecast":
                return SIDES
            case "cancel":
                dealt = {self._cards.deed_of(card) for card in table.deck}
                return tuple(harm for harm in HARMS if harm in dealt)
            case "revive":
                return ids(player for player in table.ring if player.out == "eaten")
        return ids(table.in_game())

    def answer(self, question: Question, value: Any) -> None:
        match question.kind:
            case "choice":
                self.choices[self.role], self.picked_anew = value, False
            case "pick" if isinstance(question.actor, int):
                self.picks[question.actor] = value
                self.picked_anew |= question.actor in ids(self.actors())
            case "signal":
                self.signalling = True
            case "holder":
                learning.learn(self.table, value, self.role)
                self.refit(None)
            case "announce":
                self._break_day()
            case "walk":
                self._call_next()
            case _:
                self._close_step()

    def corrections(self) -> list[Question]:
        offered = []
        for group in self._cards.free_groups:
            free = [s for s in group if not (self._pinned and _asks_special(s, self._cards))]
            ahead = tuple(step for step in self.steps[self.at + 1 :] if step in free)
            if len(ahead) > 1:
                offered.append(Question(f"order/{group[0]}", "order", Shuffle(ahead)))
        if self.step == "O":
            fates = tuple((player.id, fate) for player in self.table.ring for fate in dawn.FATES)
            offered.append(Question("rule_dawn", "rule_dawn", Some(fates, 0, len(fates))))
        return offered

    def with_skipped(self) -> list[str]:
        """Tonight's steps, and in their places those of the deck that are no longer called."""
        steps, table, every = list(self.steps), self.table, self._cards.steps
        for place, step in enumerate(every):
            dealt = step not in steps and self._cards.called_in[step] in table.deck
            if dealt and step_falls_in(step, table.round):
                steps.insert(
                    next(at for at, later in enumerate(steps) if later in every[place:]), step
                )
        return steps

    def reorder(self, steps: tuple[str, ...]) -> None:
        """Call these steps in this order, tonight and from now on."""
        for script in (self.steps, self.table.order):
            places = [at for at, step in enumerate(script) if step in steps]
            for at, step in zip(places, steps, strict=True):
                script[at] = step

    def refit(self, gone: Player | None) -> None:
        """After a correction: void what was aimed at a player who has gone, and ask again."""
        for role, choice in list(self.choices.items()):
            if gone is None or gone.id not in targets(choice):
                continue
            self.table.note("voided", role=role, player=gone.id)
            if kept := tuple(player for player in targets(choice) if player != gone.id):
                self.choices[role] = kept
            elif role == self.role and not self.walking:
                del self.choices[role]
            else:
                self.choices[role] = () if role == PACK else None
        self.shape = self._options()

    def actors(self) -> list[Player]:
        if self.role == PACK:
            return self.table.pack()
        return [self.table.holders[self.role]] if self.role and not self.holder_unknown else []

    def why_dummy(self) -> str:
        """Why this step cannot be played; empty if it can."""
        if self.role == PACK:
            return "" if any(self._cards[p.card].fox for p in self.table.pack()) else "no_bite"
        if self.holder_unknown:
            return ""
        holder = self.table.holders[self.role]
        if holder.out:
            return "out"
        if holder.vanished:
            return "vanished"
        if holder.spent:
            return "spent"
        if self.deed == "revive" and not self._revivable():
            return "nobody_to_revive"
        if self.deed == "cancel" and not self._cancellable():
            return "nothing_to_cancel"
        return ""

    def signal(self) -> bool | None:
        """What to give back for the choice made in this step."""
        target = self.choices.get(self.role)
        if target is None or self.role == PACK or not self._cards[self.role].signals:
            return None
        return self._cards.signal(self.role, self.table.players[target].card)

    def shoulder(self) -> int | None:
        target = self.choices.get(self.role)
        return None if target is None else dawn.bearer(self.table, self.choices, target)

    def meetings(self) -> list[dawn.Meeting]:
        """Where this step's choice meets another power."""
        aimed = targets(self.choices.get(self.role)) if self.role else ()
        if not aimed or self.deed == "inspect":
            return []
        met = (dawn.meeting(self.table, self.choices, player) for player in aimed)
        return [each for each in met if each]

    def result(self) -> dawn.Dawn:
        result = dawn.settle(self.table, self.choices)
        if self.ruling is not None:
            result.fates = dawn.possible(self.table, self.ruling)
        return result

    def fates_for(self, player: int) -> tuple[str, ...]:
        """What the moderator may rule to happen to a player at this dawn."""
        return ("back",) if self.table.players[player].out else (*dawn.CAUSES, *dawn.MARKS)

    def ruled(self, player: int, fate: str) -> tuple[tuple[int, str], ...]:
        """The ruling that gives a player this fate, or none. Only marks go together."""
        stays = set(dawn.MARKS) - {fate} if fate in dawn.MARKS else set()
        kept = [(who, what) for who, what in self.result().fates if who != player or what in stays]
        return (*kept, (player, fate)) if fate else tuple(kept)

    def _options(self) -> Shape | None:
        role, table = self.role, self.table
        if not role or self.holder_unknown or self.why_dummy():
            return None
        if role == PACK:
            return Some(ids(table.present()), 0, self.bites)
        options: tuple[Value, ...]
        if (deed := self.deed) == "forecast":
            options = SIDES
        elif deed == "revive":
            options = self._revivable()
        elif deed == "drag":
            options = ids(table.pack())
        elif deed == "cancel":
            options = self._cancellable()
        else:
            holder = table.holders[role]
            barred = (
                None if self._cards[role].picks_self else holder.id,
                None if table.rules.hen_repeats else holder.ward,
            )
            options = tuple([player.id for player in table.present() if player.id not in barred])
        return One((*options, None))

    def _revivable(self) -> tuple[int, ...]:
        eaten = (self.table.players[player] for player in self.table.last_eaten)
        chickens = (player for player in eaten if not self._cards[player.card].fox)
        return ids(player for player in chickens if player.out == "eaten" and not player.saw_pack)

    def _cancellable(self) -> tuple[str, ...]:
        """A deed stands once for each harm of its kind."""
        vixen = self.table.holders[self.role].id
        aimed = dawn.harms(self.choices, self._cards)
        return tuple(sorted(h.deed for h in aimed if h.player == vixen and h.role != PACK))

    def _bitten_zombie(self) -> Player | None:
        table, choices = self.table, self.choices
        for zombie in table.holding("drag"):
            guards = (dawn.picked_by(table, choices, d, zombie.id) for d in ("shield", "companion"))
            if zombie.id in choices.get(PACK, ()) and not any(guards):
                return zombie
        return None

    def _close_step(self) -> None:
        table, step, role = self.table, self.step, self.role
        if role:
            self._note_step()
        if step == "J" and (zombie := self._bitten_zombie()):
            self.steps.insert(self.at + 1, "J'")
            zombie.saw_pack |= not zombie.vanished
        elif role:
            table.tell("sleep", role=role)
            if step == "J'":
                table.tell("sleep", role=PACK)
        if role not in ("", PACK) and self._cards[role].taps:
            self.walking = True
        else:
            self._call_next()

    def _note_step(self) -> None:
        table, role = self.table, self.role
        if self.dummy:
            table.note("dummy", step=self.step, role=role)
            return
        choice = self.choices.get(role)
        if choice in (None, ()):
            table.note("passed", role=role)
        elif aimed := targets(choice):
            table.note("chose", role=role, by=ids(self.actors()), deed=self.deed, players=aimed)
        else:
            table.note(self.deed, role=role, choice=choice)
        if (yes := self.signal()) is not None:
            sign = self._cards.gesture(role, yes)
            table.note("signal", role=role, player=choice, yes=yes, gesture=sign)

    def _call_next(self) -> None:
        self.at += 1
        self.step = self.steps[self.at]
        self.role = self._cards.called_in.get(self.step, "")
        self.walking = self.signalling = self.picked_anew = False
        self.picks = {}
        self.shape = self._options()
        if self.role:
            self.table.tell("wake", step=self.step, role=self.role)

    def _break_day(self) -> None:
        table, result = self.table, self.result()
        table.events += result.reasons
        if self.ruling is not None:
            table.note("dawn_overruled")
        for guard in reversed(table.holding("shield")):
            table.last_ward = guard.ward = self.choices.get(guard.card)
        for seer in table.holding("forecast"):
            table.forecast = self.choices.get(seer.card, table.forecast)
        table.tell("daybreak", round=table.round)
        dawn.announce(table, result)
        self.done = True


def targets(choice: Value) -> tuple[int, ...]:
    """The players that a night choice is aimed at."""
    several = choice if isinstance(choice, tuple) else (choice,)
    return tuple([target for target in several if isinstance(target, int)])
