"""Teams played by the app. A bot is handed its own team's view and its own question, no more."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from ..questions import Each, One, Question, Value
from .bot_final import FinalMind, far
from .bot_ropes import lay
from .box import CRACK, SHAPES, STOP, without
from .bridge import ahead, progress
from .flick import OFF_THE_WALL
from .table import ANY
from .views import Member, View

Bot: TypeAlias = Callable[[View, Question, Random], Value]

# Every bot rolls a marble as a middling player would.
_MISSES, _SPREAD = 0.25, 260
# The greatest risk of a crack that it takes.
_WARY = 0.2
# By how many spaces a card may look worse than the best, and still be played at times.
_WHIM = 2.0
# How many times more it expects a choice at marbles, for each time more that it has seen it.
_HABIT = 3.0


def random_bot(view: View, question: Question, rng: Random) -> Value:
    """Any legal answer."""
    if question.kind == "roll":
        return OFF_THE_WALL if rng.random() < _MISSES else rng.randrange(_SPREAD)
    if isinstance(question.shape, Each):
        return ANY, rng.choice(_places(question))
    return rng.choice([option for option in question.options if option != ANY])


def sensible_bot(view: View, question: Question, rng: Random) -> Value:
    """The answer that looks best for the team, with chance to choose among equals."""
    if question.kind in ("roll", "contest", "pane"):
        return random_bot(view, question, rng)
    if isinstance(question.actor, int):
        return lay(view, question.actor, question.options, rng)
    mind = _Mind(view, str(question.actor), rng)
    if question.kind == "place":
        return ANY, mind.best(_places(question), mind.place)
    options = [option for option in question.options if option != ANY]
    if question.kind == "dare":
        return STOP if STOP in options and mind.should_stop() else "turn"
    if question.kind in ("hide", "guess"):
        return mind.outguess(question.kind)
    if view.game == "final" and question.kind not in ("enter", "recruit") and options != [None]:
        final = FinalMind(view, mind.team)
        if question.kind == "card":
            return final.card(rng)
        return mind.best(options, lambda member: final.member(question.kind, member))
    if question.kind == "card":
        return mind.best(options, mind.card)
    return mind.best(options, lambda member: mind.member(question.kind, member))


def _places(question: Question) -> tuple[Value, ...]:
    assert isinstance(question.shape, Each) and isinstance(question.shape.parts[1], One)
    return question.shape.parts[1].options


class _Mind:
    """Each method rates one kind of option: the higher, the better."""

    def __init__(self, view: View, team: str, rng: Random) -> None:
        self.view = view
        self.team = team
        self.rng = rng
        placed = [member for member in view.those("active") if member.place is not None]
        self.own = [member for member in placed if member.team == team]
        self.rivals = [member for member in placed if member.team != team]

    def best(self, options: Sequence[Value], rate: Callable[[Any], float]) -> Value:
        return max(options, key=lambda option: (rate(option), self.rng.random()))

    def place(self, place: Any) -> float:
        view = self.view
        own = sum(member.place == place for member in self.own)
        rivals = sum(member.place == place for member in self.rivals)
        if view.game == "dalgona":
            # A short outline counts for more than a common card. Rivals that keep off a shape
            # have to help it along.
            pace = math.sqrt(view.box.dalgona_cards[place[0]]) / view.box.dalgona_steps[place[0]]
            return pace - len({each.team for each in self.rivals if each.place == place}) / 10
        if view.game == "bridge":
            return float(-abs(place[1] - (view.facts["row"] + 1) / 2))
        # Beside a team-mate on a rope; opposite a rival at marbles.
        return own if view.game == "tug_of_war" else rivals - own

    def card(self, card: int) -> float:
        view = self.view
        if view.game == "bridge":
            return self._stride(card) + _WHIM * self.rng.random()
        deck: Any = without(view.box.doll_cards, view.facts["turned"])
        caught = sum(card in red for red in deck) / len(deck)
        gain = card * len(self.own) * (1 - caught) - caught * view.box.red_light_finish
        pushed = (1 - caught) * self._pushes(card) * view.box.red_light_finish / 2
        return float(gain - pushed + _WHIM * self.rng.random())

    def outguess(self, kind: str) -> Value:
        """Odd or even, leaning against what this opponent has done so far."""
        view, hiding = self.view, kind == "hide"
        opponent = view.members[view.facts["duel"][hiding]].team
        seen = Counter(each.choices.get(opponent) for each in view.past)
        odd, even = ("odd", "even") if hiding else (1, 2)
        replies: tuple[Value, ...] = (2, 1) if hiding else ("odd", "even")
        return self.rng.choices(replies, (_HABIT ** seen[odd], _HABIT ** seen[even]))[0]

    def should_stop(self) -> bool:
        view = self.view
        left = sum(view.box.dalgona_cards.values()) - len(view.facts["turned"])
        turned = Counter(view.facts["turned"])
        mine = {member.place[0] for member in self.own}
        useful = sum(view.box.dalgona_cards[s] - turned[s] for s in SHAPES if s in mine)
        last_lap = view.timer == 5
        return not useful or (not last_lap and view.box.dalgona_cards[CRACK] / left > _WARY)

    def member(self, kind: str, chosen: int | None) -> float:
        if chosen is None:
            return -100
        member = self.view.members[chosen]
        lead = self._far(member)
        if kind == "walk":
            goal = ahead(member.place, self.view.cards[self.team])
            return lead - 10 * self._untried(progress(goal))
        if kind in ("shove", "displace"):
            risky = self._untried(lead + 1) > 0
            return 1 if risky == (member.team != self.team) else -200
        return -lead if kind in ("crack", "help", "stab_own", "enter", "recruit") else lead

    def _pushes(self, card: int) -> float:
        """How many pushes it would run into, going by how often each rival has played 0."""
        past, stops = self.view.past, {member.place + card for member in self.own}
        finish = self.view.box.red_light_finish
        near = {
            rival.team
            for rival in self.rivals
            if stops & ({rival.place, rival.place + 1} - {finish})
        }
        zeros = sum(each.choices.get(team) == 0 for each in past for team in near)
        return zeros / (len(past) + 1)

    def _stride(self, card: int) -> float:
        """The most that a card does for a member on the bridge, less the glass that it tries."""
        if not self.view.round:
            return 0
        goals = (progress(member.place) + card for member in self.own)
        haste = 1 if self.view.timer == 5 else -0.25
        return max(haste * card - 3 * self._untried(goal) for goal in goals)

    def _far(self, member: Member) -> int:
        place, game = member.place, self.view.game
        if place is None or game in ("tug_of_war", "marbles"):
            return 0
        if game == "bridge":
            return progress(place)
        if game == "dalgona":
            return int(place[1] - self.view.box.dalgona_steps[place[0]])
        return far(place)

    def _untried(self, tile: int) -> int:
        """How many tiles up to this one nobody has turned."""
        return max(0, min(tile, int(self.view.facts["tiles"])) - len(self.view.facts["broken"]))
