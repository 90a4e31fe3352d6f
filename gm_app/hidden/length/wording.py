"""An estimate in words."""

from ...text.words import tr
from .estimate import Estimate
from .own_pace import GAMES_NEEDED

# Beyond so many minutes, an estimate is given to the nearest five.
_EXACT = 20


def minutes(seconds: float) -> int:
    whole = max(1, round(seconds / 60))
    return whole if whole <= _EXACT else 5 * round(seconds / 300)


def in_brief(estimate: Estimate) -> str:
    return tr("time-about", minutes=minutes(estimate.likely))


def night_and_whole(estimate: Estimate) -> str:
    night = _clock(estimate.night(2) * estimate.pace.by_night)
    return tr("time-night-and-whole", night=night, minutes=minutes(estimate.likely))


def with_the_limit(estimate: Estimate) -> str:
    if rounds := estimate.setup.most_rounds:
        return tr("time-with-limit", minutes=minutes(estimate.likely), rounds=rounds)
    return in_brief(estimate)


def in_full(estimate: Estimate) -> str:
    pace, setup = estimate.pace, estimate.setup
    first, later, day = (
        _clock(seconds * pace.by_night)
        for seconds in (estimate.night(1), estimate.night(2), estimate.day(2))
    )
    nights, longest = round(estimate.likely_nights), minutes(estimate.longest)
    lines = (
        tr("time-limited", rounds=setup.most_rounds, longest=longest)
        if setup.most_rounds
        else tr("time-unlimited", nights=nights, longest=longest),
        tr("time-parts", at_once=setup.at_once, first=first, later=later, day=day),
        tr("time-own", games=pace.games) if pace.games else tr("time-basis", games=GAMES_NEEDED),
    )
    return "\n".join(lines)


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds / 10) * 10, 60))
