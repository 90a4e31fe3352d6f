"""The board as it stands, under the latest news and the teams."""

from collections.abc import Sequence

from engine.game import Event
from engine.squid.views import View

from ...play.page import Item, Page
from ..moderator_state import SquidState
from . import cards
from .boards import scene_of
from .pieces import Pieces, Taps
from .story import Story, story_of
from .telling import has_news, paragraph, tell

# Sentences above the board. A team that plays on its phone is told the whole round when it ends.
_MOST_OWN, _MOST_OTHERS, _MOST_FOR_ONLOOKERS = 3, 2, 8


def show_board(page: Page, state: SquidState, view: View, mine: str, taps: Taps) -> Pieces:
    story = story_of(state.match)
    placing = state.match.asking("place") is not None
    under_way = placing or has_news(story.since)
    events = story.since if under_way else _last_round(story, view)
    own, others = tell(view, events, mine)
    if mine and view.deals:
        own, others = own[-_MOST_OWN:], others[-_MOST_OTHERS:] if under_way else []
        # The last round has been read, so its cards and its fallen are cleared away.
        events = story.since
    else:
        others = others[-_MOST_FOR_ONLOOKERS:]
    if placing:
        own, others = [], others[-1:]
    news = [*paragraph("own", own), *paragraph("others", others)]
    pieces = Pieces(page, scene_of(view, mine, events, taps.lit), taps)
    teams = cards.teams(view, mine, () if view.face_down else events)
    page.body += [Item("news", look="latest", items=news), teams]
    if not (view.keeps_score and view.stage == "play" and not taps.lit):
        page.body.append(pieces.picture())
    return pieces


def _last_round(story: Story, view: View) -> Sequence[Event]:
    """A rope that the board does not show yet is not told."""
    pulled = [result[0] for result in view.facts.get("results", ())]
    for chapter in reversed(story.chapters):
        if chapter.view.game == view.game and (chapter.kind != "rope" or chapter.number in pulled):
            return chapter.events if chapter.is_news else ()
    return ()
