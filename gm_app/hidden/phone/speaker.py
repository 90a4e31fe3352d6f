"""Who has the floor, and who is next. It stays under the title, beside the clock."""

from engine.questions import TABLE

from ...play.page import Item, looks
from ...text.words import tr
from ..state import HiddenState
from ..wording import Wording


def speaker_bar(state: HiddenState, words: Wording, seat: int | None) -> list[Item]:
    """It waits for the voice, as the table window does."""
    speaker, waiting = state.host.room.extras.speaker, state.floor.waiting
    if speaker is None or speaker != state.floor.speaker:
        return _who_is_asked(state, words, seat)
    if len(waiting) == 1:
        after = tr("phone-speaks-last") if len(state.floor.order) > 1 else ""
    elif waiting[1] == seat:
        after = tr("phone-you-speak-next")
    else:
        after = tr("phone-speaks-next", player=words.who(waiting[1]))
    mine = speaker == seat
    who = tr("phone-you-speak") if mine else words.who(speaker)
    return [Item("speaker", who, after, "icons/voice", looks(me=mine))]


def _who_is_asked(state: HiddenState, words: Wording, seat: int | None) -> list[Item]:
    """The one player whom the whole table is waiting for, as for a power or the badge."""
    turn = state.match.seen.turn_for(TABLE)
    live = state.host.room.view == state.match.view_for(TABLE)
    if turn.everyone_answers or not (turn.waiting_for and live):
        return []
    who = tr("phone-waiting-for", who=words.all_of(turn.waiting_for))
    return [Item("speaker", who, art="icons/timer", look=looks(me=seat in turn.waiting_for))]
