"""The likely course of a game of Fox & Chicken. Its numbers are fitted to the advisor's bots."""

from dataclasses import replace
from functools import cache

from engine.fox.deck import sides
from engine.fox.setup import FoxSetup

from ..hidden.length.course import Blow, Course, Headcount, Round, chances_of
from ..text.lines import Seat, line
from . import script
from .wording import book_of

# Weights for foxes and for chickens.
_A_CHICKEN, _A_SUSPECT = (0, 1), (6, 1)
# How much likelier a fox is to be exiled than a chicken, and what each seer adds to that.
_KEEN, _SEER = 1.0, 0.55
# Players that a card saves or puts out in a game, and by night while it lasts.
_SAVES, _HARMS = 0.8, 0.7
_SECOND_BITE, _CHASE = 0.7, 0.15
# The share of last words that accuse somebody, and of votes that are tied.
_ACCUSING, _TIED = 0.6, 0.1


def course(setup: FoxSetup) -> Course:
    deck, cards = setup.deck, setup.catalogue

    def dealt(*powers: str) -> int:
        return sum(len(cards.among(deck, power)) for power in powers)

    span = len(deck) / 2.5
    bites = max(0.5, 1 - _SAVES * dealt("shield", "shell", "trick", "revive", "young") / span)
    more = _SECOND_BITE * bool(dealt("second_bite")) + _HARMS * dealt("bite", "destroy") / span
    hunts = _CHASE * dealt("chase") + _HARMS / 2 * dealt("unmask", "drag") / span
    more, hunts = min(1, more), min(1, hunts)
    night = Blow(bites, _A_CHICKEN), Blow(more, _A_CHICKEN), Blow(hunts, _A_SUSPECT)
    seers = dealt("inspect", "turncoat") - dealt("asks_special")
    vote = Blow(1, (_KEEN + _SEER * seers, 1))
    outs = bites + more + hunts
    shown = {"none": 0, "night": outs, "all": outs + 1}[setup.rules.reveal]
    seat, card = Seat(12), book_of(()).phrase("say-card", cards.plain(fox=False))
    said = (
        (outs, line(seat, "say-out-eaten", card)),
        (outs + 1, line(seat, "say-last-words")),
        (_ACCUSING, line(seat, "say-defence")),
        (1, line("say-discussion")),
        (1, line("say-vote" if setup.moderated else "say-vote-on-phone")),
        (_TIED, line(seat, seat, "say-tie", "say-runoff", "say-tied-sit-out")),
        (1, line(seat, "say-exiled")),
    )

    @cache
    def round_of(number: int) -> Round:
        players = max(3, len(deck) - (outs + 1) * number + 1)
        called = max(0, 1 - shown * (number - 1) / len(deck))
        speeches = outs * (1 + _ACCUSING) + 1 + 2 * _TIED
        return Round(players, called, speeches, 1, 1 + _TIED, said)

    # With no moderator the calls are the brisk ones, whatever the style.
    rules = setup.rules if setup.moderated else replace(setup.rules, roll_call="brisk")
    sections = script.sections(replace(setup, rules=rules))
    return Course(sections, chances_of(sides(deck, cards), night, vote, _won), round_of)


def _won(count: Headcount) -> bool:
    foxes, chickens = count
    return not 0 < foxes <= chickens
