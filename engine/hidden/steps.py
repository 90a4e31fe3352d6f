"""The stages of a night, from nightfall to daybreak."""

from typing import Any

from ..questions import MODERATOR, One, Question, Shuffle, Some, Value, Viewer, When
from . import learning, picks
from .night import Night
from .roles import A_CARD, PACK
from .stage import NIGHT, OVER, Stage, Then
from .table import Player, ids
from .turn import Dawn, Stop, Turn, targets


class NightStage(Stage):
    phase = NIGHT
    eyes_open = False

    def __init__(self, night: Night, step: str) -> None:
        super().__init__(night.table, When(NIGHT, night.table.round, step))
        self.night = night

    def corrections(self) -> list[Question]:
        night, offered = self.night, []
        for group in () if self.table.setup.at_once else night.cards.free_groups:
            later = night.steps[night.at + 1 :]
            ahead = tuple(step for step in later if step in group and night.can_be_moved(step))
            if len(ahead) > 1:
                offered.append(Question(f"order/{group[0]}", "order", Shuffle(ahead)))
        return offered

    def correct(self, correction: Question, value: Any) -> None:
        self.night.reorder(value)

    def refit(self, gone: Player | None) -> Then:
        if gone:
            self.night.void(gone)
        return None

    def progress(self) -> tuple[int, ...]:
        return -1, self.night.order.index(self.when.step)

    def outline(self) -> list[Stop]:
        """Tonight's steps, and in their places those of the deck that are no longer called."""
        night, cards = self.night, self.night.cards
        steps = list(night.steps)
        for place, step in enumerate(cards.steps):
            dealt = step not in steps and cards.called_in[step] in self.table.deck
            if dealt and night.falls_tonight(step):
                later = cards.steps[place:]
                steps.insert(next(at for at, each in enumerate(steps) if each in later), step)
        stops = []
        for step in steps:
            stop = Stop(self.when._replace(step=step), cards.called_in.get(step, ""), "skipped")
            if step in night.steps:
                at = night.steps.index(step)
                stop = stop._replace(
                    state="done" if at < night.at else "now" if at == night.at else "ahead"
                )
            stops.append(stop)
        return stops


class Nightfall(NightStage):
    """Eyes are still closing while it is said, unless they were shut already."""

    doing = "nightfall"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.cards.nightfall)
        self.eyes_open = not night.eyes_shut_already

    def begin(self) -> Then:
        self.night.nightfall()
        return None


class Calls(NightStage):
    """It gives way to the first of the night's steps, each of which brings on the next."""

    doing = "nightfall"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.cards.nightfall)

    def begin(self) -> Then:
        return _next_step(self.night)


class Step(NightStage):
    """One role is called, chooses and goes back to sleep.

    With no moderator, every player picks, awake or not, until it is `signalling`. `picked_anew`
    says that somebody who is awake has picked since the choice was entered.
    """

    doing = "step"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.step)
        self.role, self.ability = night.role, night.ability
        self.shape = night.shape()
        self.signalling = not (self.ability.picks or night.table.setup.moderated)
        self.picked_anew = False

    @property
    def chosen(self) -> bool:
        """A role that is called twice in a night chooses in only one of its steps."""
        return bool(self.ability.picks) and self.role in self.night.choices

    @property
    def choice(self) -> Value:
        return self.night.choices[self.role] if self.chosen else None

    @property
    def why_dummy(self) -> str:
        if self.shape or self.chosen or self.night.to_learn():
            return ""
        return self.night.why_dummy()

    def begin(self) -> Then:
        self.table.tell("wake", step=self.when.step, role=self.role)
        return None

    def questions(self) -> list[Question]:
        if card := self.night.to_learn():
            holders = One(learning.might_hold(self.table, card))
            last = "holder" if card == self.role else learning.name_for(self.table, card)
            return [self.ask(last, "holder", holders, card, secret=True)]
        if self.shape is None:
            return [self.ask("next", "next")]
        choice = self.ask("choice", "choice", self.shape, self.role, secret=True)
        half_a_pair = 0 < len(targets(self.choice)) < self.ability.picks
        if (self.chosen and not half_a_pair) or choice.options == (None,):
            return [self.ask("next", "next"), choice]
        return [choice]

    def masks(self) -> list[Question]:
        """Every player is asked for a pick, and a dummy has its signal too, so neither tells."""
        if self.table.setup.moderated or self.signalling:
            return []
        on_offer, ability = self.night.on_offer(self.when.step), self.ability
        shape = One((*on_offer, None)) if ability.picks == 1 else Some(on_offer, 0, ability.picks)
        masks = [self.ask(f"pick{p.id}", "pick", shape, p.id, secret=True) for p in self.table.ring]
        has_signal = ability.signals or ability.about == A_CARD
        return [*masks, self.ask("signal", "signal")] if has_signal else masks

    def when_time_is_up(self) -> tuple[Question, Value] | None:
        """A choice entered on the open board stands, unless its player has picked since."""
        asked = next((each for each in self.questions() if each.kind == "choice"), None)
        if asked is None or (self.chosen and not self.picked_anew):
            return None
        return asked, picks.choice(self.night, asked.shape)

    def answer(self, question: Question, value: Any) -> Then:
        match question.kind:
            case "choice":
                self.night.choices[self.role], self.picked_anew = value, False
            case "pick" if isinstance(question.actor, int):
                self.night.picks[self.when.step][question.actor] = value
                self.picked_anew |= question.actor in ids(self.night.actors(self.role))
            case "signal":
                self.signalling = True
            case "holder":
                learning.learn(self.table, value, self.night.to_learn())
                self.refit(None)
            case _:
                self.note()
                self.night.after_step()
                self.night.send_to_sleep()
                return [Walk(self.night)] if self.ability.taps else _next_step(self.night)
        return None

    def refit(self, gone: Player | None) -> Then:
        if gone:
            self.night.void(gone, asked_again=self.role if self.ability.picks else "")
        self.shape = self.night.shape()
        return None

    def turn(self, viewer: Viewer) -> Turn:
        night, role = self.night, self.role
        turn = Turn(self.doing, self.when, role, self.ability, signalling=self.signalling)
        turn.learnt = night.is_learnt_on_waking(role)
        turn.most = night.most_picks() if role == PACK else self.ability.picks
        if not self.table.setup.moderated:
            turn.on_offer, turn.long = (
                night.on_offer(self.when.step) if turn.most else (),
                role == PACK,
            )
            turn.picks = {by: pick for by, pick in night.picks[night.step].items() if by == viewer}
        actors = ids(night.actors(role))
        if isinstance(viewer, int) and viewer in actors:
            picks.tell_the_actor(turn, night, self.shape, viewer)
        if not (viewer == MODERATOR or (viewer in actors and not self.why_dummy)):
            return turn
        turn.awake = actors
        if not self.table.setup.moderated:
            turn.picks = {**turn.picks, **picks.standing(night, self.shape)}
        if isinstance(self.shape, One | Some):
            turn.options = self.shape.options
            turn.wanted = self.shape.most if isinstance(self.shape, Some) else 1
        turn.chosen, turn.choice = self.chosen, self.choice
        turn.picked, turn.signal = targets(turn.choice), night.signal()
        if viewer == MODERATOR:
            turn.to_learn, turn.dummy = night.to_learn(), self.why_dummy
            turn.meetings = night.meetings()
        return turn

    def note(self) -> None:
        """Write down what came of the step: for the moderator, and for each who played it."""
        table, night, role = self.table, self.night, self.role
        for player in night.actors(role):
            if found := night.findings(player):
                table.inform(player, *found)
        if self.why_dummy:
            table.note("dummy", step=self.when.step, role=role)
            return
        choice, deed = self.choice, night.deed_chosen(role)
        if aimed := targets(choice):
            table.note("chose", role=role, by=ids(night.actors(role)), deed=deed, players=aimed)
        elif choice not in (None, ()):
            table.note(deed, role=role, choice=choice)
        elif self.shape or self.chosen:
            table.note("passed", role=role)
        if given := night.signal():
            night.note_signal(given)


class Walk(NightStage):
    """The moderator walks round the ring, whether or not there is a shoulder to tap."""

    doing = "walk"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.step)

    def questions(self) -> list[Question]:
        return [self.ask("walk", "walk")]

    def answer(self, question: Question, value: Any) -> Then:
        return _next_step(self.night)

    def progress(self) -> tuple[int, ...]:
        return *super().progress(), 1

    def turn(self, viewer: Viewer) -> Turn:
        night, role = self.night, self.night.role
        turn = Turn(self.doing, self.when, role, night.cards.ability_of(role))
        turn.learnt = night.is_learnt_on_waking(role)
        if viewer == MODERATOR:
            turn.awake, turn.meetings = ids(night.actors(role)), night.meetings()
            turn.chosen = role in night.choices
            turn.shoulders = tuple(map(night.bearer, targets(night.choices.get(role))))
        return turn


def _next_step(night: Night) -> Then:
    night.at += 1
    night.role = night.cards.called_in.get(night.step, "")
    return [Step(night)] if night.role else OVER


class PrivateDawn(NightStage):
    """The moderator reads what the night has come to, and may overrule it. Then it is `settled`."""

    doing = "dawn"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.cards.dawn)
        self.settled = Dawn()

    def questions(self) -> list[Question]:
        return [self.ask("announce", "announce", reveals=True)]

    def answer(self, question: Question, value: Any) -> Then:
        self.settled = self.night.result()
        self.table.events += self.settled.reasons
        if self.settled.ruled:
            self.table.note("dawn_overruled")
        return OVER

    def corrections(self) -> list[Question]:
        return [self.night.ruling_question()]

    def correct(self, correction: Question, value: Any) -> None:
        self.night.ruling = value

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(
            self.doing, self.when, dawn=self.night.result() if viewer == MODERATOR else None
        )


class Daybreak(NightStage):
    """Eyes open. The news of the dawn is a stage of the rule set, and may come later."""

    doing = "dawn"

    def __init__(self, night: Night) -> None:
        super().__init__(night, night.cards.dawn)

    def begin(self) -> Then:
        self.night.daybreak()
        return OVER
