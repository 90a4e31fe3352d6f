"""Odds in words, for the panel and the command alike."""

from engine.fox.odds import Odds
from engine.fox.simulation import Trial

from ...text.words import tr


def percent(share: float) -> int:
    return round(100 * share)


def chance(odds: Odds, side: str) -> str:
    low, high = map(percent, odds.interval(side))
    share = percent(odds.share(side))
    return tr("advisor-chance", side=tr(f"advisor-{side}"), share=share, low=low, high=high)


def unjudged(trial: Trial) -> str:
    return tr("advisor-unjudged") if trial.unjudged else ""


def nights(odds: Odds) -> str:
    low, median, high = odds.likely_nights()
    about = tr("advisor-nights", median=median)
    return about if low == high else tr("advisor-nights-range", about=about, low=low, high=high)
