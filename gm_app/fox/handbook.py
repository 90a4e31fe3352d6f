"""What a moderator says on paper besides the night's calls: the dawn, the day and the end."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.fox.setup import FoxSetup

from ..text.lines import Line, line

_SEAT, _SEATS = "print-seat", "print-seats"
# What a dawn can announce, by the deed or trait that a deck needs for it.
_NEWS = {
    "chase": ("say-out-chased", "say-out-sold"),
    "destroy": ("say-out-destroyed",),
    "drag": ("say-out-dragged",),
    "unmask": ("say-out-unmasked",),
    "revive": ("say-back",),
    "silence": ("say-silenced",),
    "vanish": ("say-vanished",),
}


class Passage(NamedTuple):
    """Beside one icon: what is said, and the keys of remarks for the moderator alone."""

    icon: str
    items: tuple[Line | str, ...]


def chapters(setup: FoxSetup) -> dict[str, list[Passage]]:
    """By the key of their title. They hold only what this deck and these rules can come to."""
    return {
        "print-dawn": list(_dawn(setup)),
        "print-day": list(_day(setup)),
        "print-end": list(_end(setup)),
    }


def _has(setup: FoxSetup, power: str) -> bool:
    return bool(setup.catalogue.among(setup.deck, power))


def _dawn(setup: FoxSetup) -> Iterator[Passage]:
    yield Passage("bite", (line(_SEAT, "say-out-eaten"), "print-or", line("say-nobody-eaten")))
    for deed, keys in _NEWS.items():
        if _has(setup, deed):
            yield Passage(deed, tuple(line(_SEAT, key) for key in keys))
    if _has(setup, "young"):
        yield Passage("grown", (line("say-new-fox"),))
    if _has(setup, "prized"):
        days = (line(f"say-prize-{days}") for days in (3, 2, 1))
        yield Passage("timer", ("print-prize", *days))


def _day(setup: FoxSetup) -> Iterator[Passage]:
    rules = setup.rules
    last_words = line(_SEAT, "say-last-words"), line(_SEAT, "say-defence")
    yield Passage("accuse", ("print-last-words", *last_words))
    yield Passage("people", (line("say-discussion"), line(_SEATS, "say-suspects")))
    call = line("say-vote-or-abstain" if rules.abstain else "say-vote")
    secret = [line("say-only-the-verdict")] if _has(setup, "voteless") else []
    yield Passage("vote", (call, line("say-count-down"), *secret))
    sit_out = [] if rules.tied_players_vote else [line("say-tied-sit-out")]
    tie = line(_SEATS, "say-tie"), line("say-runoff"), *sit_out
    yield Passage("repeat", (*tie, "print-tied-again", line("say-nobody-exiled")))
    yield Passage("exiled", (line(_SEAT, "say-exiled"),))


def _end(setup: FoxSetup) -> Iterator[Passage]:
    endings = [("no_foxes", "chickens"), ("outnumbered", "foxes"), ("stalemate", "nobody")]
    if _has(setup, "voteless"):
        endings.append(("companion_egg", "foxes"))
    if _has(setup, "prized"):
        endings.append(("prize_chicken", "foxes"))
    if _has(setup, "spoiler"):
        endings.append(("cultist", "nobody"))
    for reason, side in endings:
        yield Passage("trophy", (line(f"say-end-{reason}", f"say-win-{side}"),))
    if _has(setup, "forecast"):
        forecast = line("say-forecast-right"), "print-or", line("say-forecast-wrong")
        yield Passage("forecast", forecast)
