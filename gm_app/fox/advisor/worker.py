"""What the advisor's workers do: play a batch of games, and answer with their odds."""

from dataclasses import astuple
from typing import Any

from engine.fox.odds import Odds
from engine.fox.setup import HouseRules
from engine.fox.simulation import Trial, simulate
from engine.hidden.setup import OwnCard

from ...workers import Worker, serve


def play_in(worker: Worker, trial: Trial, numbers: range) -> Odds:
    foxes, chickens, nobody, nights = worker.ask([*astuple(trial), numbers.start, numbers.stop])
    return Odds(foxes, chickens, nobody, tuple(nights))


def main() -> int:
    return serve(_play)


def _play(request: list[Any]) -> object:
    deck, rules, play, seed, own, start, stop = request
    trial = Trial(tuple(deck), HouseRules(*rules), play, seed, tuple(OwnCard(*its) for its in own))
    return astuple(simulate(trial, range(start, stop)))
