"""A series in play on a team's phone, or on an onlooker's."""

from collections.abc import Sequence
from dataclasses import replace

from engine.questions import TABLE, Question, Refused
from engine.squid.flick import LONGEST_PULL
from engine.squid.views import View

from ...play.commands import Answer, Command, Stay
from ...play.page import Action, Item, Page, group, texts
from ...play.prompt import Prompt
from ...text.words import tr
from ..commands import Aim, Flick
from ..moderator_state import SquidState
from ..prompts import Prompter
from ..wording import rules_of
from . import cards, chart
from .live import show_board
from .pieces import Taps
from .reading import show_chapter, title
from .story import Chapter, Story, story_of
from .telling import paragraph, tell

# The table waits at these until the first team has read what went before.
_AFTER_READING = ("begin", "next", "watch")
_FOR_ANYONE = (*_AFTER_READING, "show")


def team_page(page: Page, state: SquidState, team: str) -> None:
    """With no `team`, or with the box on the table, it asks nothing and waits for no tap."""
    story, view = story_of(state.match), state.host.room.view
    chapters, page.look = story.chapters, "squid from-top"
    looking = page.mine.get("looking")
    unread = _unread(page, chapters) if team and state.match.setup.deals else []
    if looking == "rules":
        _rules(page, (unread[0].view if unread else view), team)
        return
    if looking is not None and chapters:
        _look_back(page, chapters, min(looking, len(chapters) - 1), team)
        return
    if unread:
        _read(page, state, unread, team)
    elif view.stage == "over":
        show_end(page, story, view, team)
    else:
        play(page, state, team)
    now = chapters.index(unread[0]) if unread else len(chapters)
    earlier = page.keep(looking=now - 1) if now else None
    page.title.items = [
        page.button("earlier", tr("squidphone-earlier"), earlier, "tool", "icons/history"),
        page.button("rules", tr("phone-rules"), page.keep(looking="rules"), "tool", "icons/help"),
    ]


def show_end(page: Page, story: Story, view: View, team: str) -> None:
    own, others = tell(view, [each for each in story.since if each.kind != "won"], team)
    page.title = Item("title", tr("squid-title"), art="icons/trophy")
    page.body += [chart.banner(view, team), *paragraph("others", [*own, *others])]
    page.body += [*texts("small", tr("squid-chart")), chart.chart(view, team)]


def play(page: Page, state: SquidState, team: str) -> None:
    """The board as it stands, and whatever the team is asked."""
    match, view = state.match, state.host.room.view
    asked: list[Question] = []
    if team and match.setup.deals:
        view = replace(view, face_down=match.view_for(team).face_down or view.face_down)
        asked = list(match.questions_for(team))
        asked = asked or [q for q in match.questions_for(TABLE)[:1] if q.kind in _FOR_ANYONE]
    prompt, taps = Prompt(hint=_waiting(state, view, team)), Taps()
    if asked:
        prompter = Prompter(match.game, match.view_for(team), team, own_phone=True)
        prompt, kind = prompter.for_questions(asked), asked[0].kind
        taps.members = {each: does for each, does in prompt.targets.items() if does != Stay()}
        taps.to_take = _laying(page, prompt, asked) if kind == "lay" else {}
        taps.places, taps.marked, taps.moment = prompt.places, prompt.picked, asked[0].key
        prompt.hint = _question(view, prompt, kind, team)
        page.key = repr((asked[0].key, prompt.picked))
    pieces = show_board(page, state, view, team, taps)
    numbered = view.stage == "play" and view.round and view.game in ("red_light", "bridge", "final")
    page.title = title(view, team, tr("squid-round", round=view.round) if numbered else "")
    turning = view.stage == "play" and view.to_come and not match.asking("place", "first")
    if view.game == "dalgona" and turning:
        page.foot.append(cards.dalgona_tray(view, team))
    page.foot += texts("hint", prompt.hint)
    page.foot += [cards.hand(page, row, view) for row in prompt.rows]
    if prompt.main and prompt.main.command == Aim():
        page.foot.append(marble(page))
    elif not (asked and asked[0].kind == "place"):
        page.foot += _buttons(page, prompt, taps, pieces.close_up(of_a_few=True))


def marble(page: Page) -> Item:
    pull = page.offer("flick", _flick)
    return Item("flick", tr("squidphone-pull"), tr("squid-refused-pull"), tap=pull)


def _buttons(page: Page, prompt: Prompt, taps: Taps, close_up: Item | None) -> list[Item]:
    """One row. A member is offered as its piece, and not by name."""
    others = (each for each in prompt.options if each.command not in taps.members.values())
    buttons = [page.option(each._replace(icon="")) for each in others]
    if prompt.main:
        buttons.append(page.option(prompt.main, "main primary"))
    if close_up:
        close_up.items = [*close_up.items, *buttons]
        return [close_up]
    return [group("last", *buttons)] if buttons else []


def _flick(pull: str) -> Command:
    """The phone sends how far back, in hundredths of the longest pull."""
    if not (pull.isascii() and pull.isdigit() and 0 < int(pull) <= 100):
        raise Refused("squid-pull")
    return Flick(LONGEST_PULL * int(pull) / 100, 0)


def _unread(page: Page, chapters: Sequence[Chapter]) -> list[Chapter]:
    """A phone that comes in late starts from the latest."""
    news = [chapter for chapter in chapters if chapter.is_news]
    read = page.mine.setdefault("read", {chapter.mark for chapter in news[:-1]})
    return [chapter for chapter in news if chapter.mark not in read]


def _read(page: Page, state: SquidState, unread: Sequence[Chapter], team: str) -> None:
    """The page and its key stay as they are, whatever the others tap."""
    match, chapter, later = state.match, unread[0], unread[1:]

    def go_on(_: str) -> Command | None:
        page.mine["read"].add(chapter.mark)
        waiting = [each for each in match.questions_for(TABLE) if each.kind in _AFTER_READING]
        return Answer(waiting[0].key) if waiting and not later else None

    def skip(_: str) -> None:
        page.mine["read"].update(each.mark for each in unread[:-1])

    show_chapter(page, chapter, team)
    page.key = repr(("reading", story_of(match).chapters.index(chapter)))
    buttons = [page.button("go", _onward(chapter), go_on, "main primary")]
    if len([each for each in later if each.kind != "rope"]) > 1:
        buttons.append(
            page.button("skip", tr("squidphone-skip", count=len(later) - 1), skip, "narrow")
        )
    page.foot.append(group("last", *buttons))


def _onward(chapter: Chapter) -> str:
    view = chapter.view
    if chapter.kind == "introduction":
        return tr("squidphone-understood")
    if view.stage == "play":
        return tr("squidphone-next-rope" if chapter.kind == "rope" else "squid-watch")
    return tr("squid-see-result" if view.game == view.games[-1] else "squid-next")


def _look_back(page: Page, chapters: Sequence[Chapter], at: int, team: str) -> None:
    def turn(name: str, to: int, art: str) -> Item:
        action = page.keep(looking=to) if 0 <= to < len(chapters) else None
        return page.button(name, tr(f"squidphone-{name}"), action, "again", art)

    show_chapter(page, chapters[at], team)
    page.key, page.look = "looking", "squid from-top past"
    back = page.button("now", tr("squidphone-now"), page.keep(looking=None), "on")
    turns = turn("before", at - 1, "icons/back"), turn("after", at + 1, "icons/next")
    page.foot.append(group("last", *turns, back))


def _rules(page: Page, view: View, team: str) -> None:
    page.key, page.title = "rules", title(view, team, tr("phone-rules"))
    page.body += texts("", *rules_of(view.game))
    back = page.button("now", tr("squidphone-now"), page.keep(looking=None), "on")
    page.foot.append(group("last", back))


def _question(view: View, prompt: Prompt, kind: str, team: str) -> str:
    if kind in (*_AFTER_READING, "dare"):
        return ""
    if kind == "lay":
        return tr("squidphone-ask-lay", number=view.members[prompt.picked[0]].label)
    game = "row" if view.facts.get("row") and kind == "card" else view.game
    return tr(f"squidphone-ask-{kind}", game=game, card=view.cards.get(team))


def _waiting(state: SquidState, view: View, team: str) -> str:
    if view.stage != "play":
        return ""
    if view.turn:
        name = state.words.team(view.turn)
        return tr("squidphone-your-turn") if view.turn == team else tr("squid-turn", team=name)
    return tr("phone-others-choosing") if view.face_down else ""


def _laying(page: Page, prompt: Prompt, asked: list[Question]) -> dict[int, Action]:
    """In Tug of War the hand is for one member at a time, and a tap on another changes which."""
    keys = {each.actor: each.key for each in asked if isinstance(each.actor, int)}
    member = page.mine["member"] if page.mine.get("member") in keys else next(iter(keys))
    prompt.rows, prompt.picked = [row for row in prompt.rows if row.key == keys[member]], (member,)
    return {each: page.keep(member=each) for each in keys if each != member}
