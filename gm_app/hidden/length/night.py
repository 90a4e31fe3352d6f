"""How long the opening and the nights take: the recordings, and the time that people need."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.hidden import dry_run
from engine.hidden.game import HiddenGame
from engine.hidden.roles import A_CARD, PACK
from engine.hidden.setup import Setup

from ...speech.lengths import spoken_seconds
from ...speech.preferences import VoiceSettings
from ...text.lines import Line
from ..conductor import BREATH, PACK_TIMES, TO_MEET, TO_READ, TO_READ_ALL
from ..script import Section

# Seconds that an answer takes, a walk round the table, and a pause after a full question.
_ANSWER, _WALK, _THOUGHT = 3.0, 8.0, 2.0
# What the voice adds to a night that is played all at once.
_AT_ONCE = 7.0


class Nights(NamedTuple):
    """Seconds to the `first` dawn, and of a `later` night if nobody is out yet.

    So many of the latter are for `roles`, which may cease to be called.
    """

    first: float
    later: float
    roles: float = 0


def called(setup: Setup, script: Sequence[Section], voice: VoiceSettings, pick: int) -> Nights:
    """With no moderator, a `pick` has so many seconds."""
    cards = setup.catalogue

    def seconds(step: str, lines: Sequence[Line]) -> float:
        role = cards.called_in.get(step, "")
        ability = next(iter(cards.abilities_in(step)), None) if role else None
        if setup.moderated:
            walk = _WALK if ability and ability.taps else 0
            return _with_answers(lines, voice, brisk=setup.rules.brisk) + walk
        # The rest of what is owed speaks of shoulders, which nobody taps.
        heard = (line for line in lines if line.opens or not line.owed)
        said = sum(spoken_seconds(line, voice) + line.rest for line in heard)
        if ability is None:
            return said + (BREATH if step else TO_MEET)
        picking = pick * (PACK_TIMES if role == PACK else 1) if ability.picks else 0
        reads = ability.signals or ability.about == A_CARD or not ability.picks
        return said + picking + (TO_READ if reads else 0)

    opening, first, later = (
        # A step with a remark is called only now and then.
        {step: seconds(step, said) for step, said in each.steps.items() if step not in each.notes}
        for each in script
    )
    roles = sum(later[step] for step in later if cards.called_in.get(step, PACK) != PACK)
    return Nights(sum(opening.values()) + sum(first.values()), sum(later.values()), roles)


def at_once(game: HiddenGame, pick: int) -> Nights:
    """Of a new game."""
    picks = sum(PACK_TIMES if wave.long else 1 for wave in dry_run.waves(game))
    night = picks * pick + TO_READ_ALL + _AT_ONCE
    return Nights(night, night)


def _with_answers(lines: Sequence[Line], voice: VoiceSettings, *, brisk: bool) -> float:
    total = asking = 0.0
    for before, line in zip((None, *lines), lines, strict=False):
        said = spoken_seconds(line, voice) + line.rest
        if line.question:
            asking += said
            continue
        if line.shuts and before and (before.opens or before.question):
            total += max(_ANSWER, asking + (0 if brisk else _THOUGHT))
            asking = 0
        total += said + asking
        asking = 0
    return total
