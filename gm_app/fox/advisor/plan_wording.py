"""A plan in words, or how the search for one stands."""

from engine.fox.deck import sides

from ...hidden.length.wording import in_brief
from ...play.preferences import timer_in_words
from ...text.words import listed, tr
from ..wording import book_of
from .plan import Plan, Wish
from .planning import Planning
from .wording import percent


def planning_in_words(planning: Planning, *, in_use: bool) -> str:
    wish, plan = planning.wish, planning.plan
    if not planning.ended:
        return tr("time-planning", minutes=wish.minutes)
    if planning.failed:
        return tr("advisor-failed")
    if plan is None:
        return tr("time-too-short", minutes=wish.minutes, needed=wish.fewest_minutes())
    times = tr(
        "time-plan",
        rounds=plan.setup.rules.rounds,
        discussion=timer_in_words("discussion_seconds", plan.timers.discussion),
        speech=timer_in_words("speech_seconds", plan.timers.speech),
        about=in_brief(wish.estimate(plan.setup, plan.timers)),
    )
    shares = {side: percent(plan.odds.share(side)) for side in ("foxes", "chickens")}
    odds = tr("time-plan-odds", even=plan.even, **shares)
    lines = [times, _deck(wish, plan), odds]
    return "\n".join([*lines, tr("time-plan-in-use")] if in_use else lines)


def _deck(wish: Wish, plan: Plan) -> str:
    old, new, cards = wish.setup.deck, plan.setup.deck, plan.setup.catalogue
    if old == new:
        return tr("time-plan-same")
    foxes, chickens = sides(new, cards)
    said = [tr("time-plan-deck", sides=tr("setup-sides", foxes=foxes, chickens=chickens))]
    book = book_of(plan.setup.own_cards)
    for key, has, lacks in (("time-plan-in", new, old), ("time-plan-out", old, new)):
        if names := [book.name(card) for card in has if cards[card].special and card not in lacks]:
            said.append(tr(key, cards=listed(names)))
    return tr("seat-gap").join(said)
