"""A chapter on a page: a game's introduction, or a round that is settled."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Event
from engine.squid.views import View

from ...play.page import Item, Page, looks, texts
from ...text.words import tr
from ..wording import clock
from . import cards
from .boards import scene_of
from .pieces import Pieces, Taps
from .story import Chapter
from .telling import paragraph, sentence, tell


def show_chapter(page: Page, chapter: Chapter, mine: str) -> None:
    """The own team's news, the cards, the board, and then whatever else happened."""
    view, events = chapter.view, chapter.events
    own, others = tell(view, events, mine)
    if chapter.kind == "introduction":
        facts = {name: view.facts.get(name) for name in ("tiles", "row")}
        how = tr(f"squidrules-dealt-{view.game}", **facts)
        timer = tr("squidphone-timer", game=view.game)
        news = Item("news", items=[*texts("how", how), *texts("timer", timer)])
        others = [*own, *others]
    else:
        look = _fortune(view, events, mine)
        own = own or ([sentence(tr("squidphone-untouched"))] if mine else [])
        news = Item("news", look=look, items=paragraph("own", own))
    if sweets := [event["card"] for event in events if event.kind == "sweet"]:
        news.items = [*news.items, cards.turned_sweets(view, sweets, mine)]
    page.title = title(view, mine, _heading(chapter))
    if chapter.kind == "introduction":
        page.title.note = tr("squid-ready-dealt")
    page.body += [
        news,
        cards.teams(replace(view, turn=None), mine, events, large=True),
        Pieces(page, scene_of(view, mine, events), Taps()).picture(),
        *paragraph("others", others),
    ]


def title(view: View, team: str, heading: str) -> Item:
    under = filter(None, (heading, "" if view.timer is None else clock(view.timer)))
    return Item("title", tr(f"squid-short-{view.game}"), " · ".join(under), look=f"team-{team}")


def _heading(chapter: Chapter) -> str:
    if chapter.kind == "round" and chapter.number:
        return tr("squidphone-round", game=chapter.view.game, number=chapter.number)
    if chapter.kind == "rope":
        return tr("squidphone-rope", rope=chapter.number)
    return tr("squidphone-placing")


def _fortune(view: View, events: Sequence[Event], mine: str) -> str:
    fates = {
        event.kind
        for event in events
        if event.kind in ("out", "safe")
        and any(view.members[each].team == mine for each in event["members"])
    }
    return looks("report", loss="out" in fates, gain=fates == {"safe"})
