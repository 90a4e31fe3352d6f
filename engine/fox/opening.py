"""The stages of the opening."""

from ..game import Event
from ..hidden.opening import Acquaint, Deal, Draw, FillIn, Look, RollCall, Telling
from ..hidden.roles import PACK
from ..hidden.stage import Stage
from .deck import pull
from .roll_call import roll_call
from .table import FoxTable


def opening(table: FoxTable) -> list[Stage]:
    cards, brisk = table.cards, table.rules.brisk
    stages: list[Stage]
    if table.setup.at_once:
        pair = cards.among(table.deck, "paired")
        return [Deal(table), Look(table), Acquaint(table, pair), FillIn(table)]
    if table.setup.app_deals:
        # The moderator knows the cards, but those who play together have yet to meet.
        stages, roles = [Deal(table), Look(table)], [PACK, *cards.among(table.deck, "paired")[:1]]
    else:
        pulls = (pull(table.deck, cards.plain(fox=fox), cards) for fox in (True, False))
        stand_ins = tuple(card for each in pulls for card in each.stand_ins)
        stand_ins = () if table.printed_cards else stand_ins
        stages = [Draw(table, "draw", Event.public("draw", stand_ins=stand_ins))]
        roles = roll_call(table.deck, table.rules.roll_call, cards)
    if brisk:
        stages.append(Telling(table, "shut", Event.public("eyes_shut")))
    else:
        stages.append(Telling(table, "story", Event.public("story")))
    stages += [RollCall(table, role, cards.dealt_with(role)) for role in roles]
    stages.append(FillIn(table))
    if not brisk:
        stages.append(Telling(table, "begin", Event.public("begin"), eyes_open=False))
    return stages
