"""A series in play, on a team's phone and on the remote."""

from dataclasses import replace

from engine.questions import TABLE, Question, Refused
from engine.squid.flick import LONGEST_PULL
from engine.squid.views import View

from ...play.commands import Command, PlayAgain, ShowRecap, Stay
from ...play.page import Action, Item, Page, fold, texts
from ...play.prompt import Option, Prompt
from ...text.words import tr
from ..commands import Aim, Flick, OnMember, TakeLaptop
from ..moderator_state import SquidState
from ..news import latest_news
from ..prompts import Prompter
from ..wording import Wording, clock, rules_of
from .board import Lanes, standings

# Any team may move the table on.
_FOR_ANYONE = ("begin", "next", "watch", "show")
# With more members to pick from, the board alone offers them.
_MOST_NAMED, _MOST_TOLD = 4, 8


def team_page(page: Page, state: SquidState, team: str) -> None:
    """With no `team`, or with the box on the table, it shows the board alone."""
    match, view = state.match, state.host.room.view
    asked: list[Question] = []
    if team and match.setup.deals:
        view = replace(view, face_down=match.view_for(team).face_down or view.face_down)
        asked = list(match.questions_for(team))
        asked = asked or [q for q in match.questions_for(TABLE)[:1] if q.kind in _FOR_ANYONE]
    prompt, taking = Prompt(), {}
    if asked:
        prompt = Prompter(match.game, match.view_for(team), team, own_phone=True).for_questions(
            asked
        )
        if asked[0].kind == "lay":
            taking = _laying(page, prompt, asked)
        page.key = repr((asked[0].key, prompt.picked))
    elif view.stage == "play" and view.turn:
        prompt.hint = tr("squid-turn", team=state.words.team(view.turn))
    elif view.stage == "play" and view.face_down:
        prompt.hint = tr("phone-others-choosing")
    page.look = "following"
    _show(page, state, view, prompt, team, taking)


def _laying(page: Page, prompt: Prompt, asked: list[Question]) -> dict[int, Action]:
    """In Tug of War the hand is for one member at a time, and a tap on another changes which."""
    keys = {each.actor: each.key for each in asked if isinstance(each.actor, int)}
    member = page.mine["member"] if page.mine.get("member") in keys else next(iter(keys))
    prompt.rows, prompt.picked = [row for row in prompt.rows if row.key == keys[member]], (member,)
    return {each: page.keep(member=each) for each in keys if each != member}


def remote_page(page: Page, state: SquidState, prompt: Prompt) -> None:
    """It answers for a team by itself, so that the laptop shows the room no hand."""
    match, team = state.match, page.mine.get("team", "")
    if team and any(each.secret for each in match.questions_for(team)):
        team_page(page, state, team)
        page.key = ""
        page.foot.append(page.button("hand-back", tr("app-back"), page.keep(team=""), "quiet"))
        return
    page.mine.pop("team", None)
    if state.matching or state.holder:
        prompt = Prompt(hint=tr("phone-at-the-laptop"))
    elif match.over:
        prompt = Prompt(passing=Option("recap", tr("app-recap"), ShowRecap()))
        prompt.main = Option("again", tr("app-play-again"), PlayAgain())
    held = page.mine.get("member")
    held = held if prompt.targets.get(held or 0) == Stay() or held in prompt.unlit else None
    if prompt.main and isinstance(prompt.main.command, TakeLaptop):
        prompt = replace(prompt, main=prompt.main._replace(text=tr("phone-show-hand")))
    if held:
        prompt = replace(prompt, picked=(*prompt.picked, held))
    in_hand = state.fixing or match.setup.tells_apart
    lit = (*(each for each, command in prompt.targets.items() if command == Stay()), *prompt.unlit)
    taking = {each: page.keep(member=each) for each in lit} if in_hand else {}
    _show(page, state, state.view, prompt, "", taking)
    for name, action in page.offers.items():
        if isinstance(action, TakeLaptop):
            page.offers[name] = page.keep(team=action.team)
        elif isinstance(action, OnMember):
            page.offers[name] = action.on(held)


def _show(
    page: Page,
    state: SquidState,
    view: View,
    prompt: Prompt,
    team: str,
    taking: dict[int, Action],
) -> None:
    members: dict[int, Action] = {m: c for m, c in prompt.targets.items() if c != Stay()}
    marked = prompt.picked or view.facts.get("duel") or ()
    lanes = Lanes(page, view, members | taking, prompt.places, marked)
    board = [] if view.stage == "over" or state.keeping_score else lanes.board()
    news = page.shared(("news", view.facts.get("results")), lambda: _news(state, view))
    shown = replace(prompt, title="", notes=[] if prompt.targets or prompt.rows else prompt.notes)
    if flicks := prompt.main is not None and prompt.main.command == Aim():
        shown.main, shown.hint = None, tr("phone-flick")
    elif prompt.places and prompt.about != "pane" and not prompt.rows:
        shown.hint = tr("phone-place", member_first=bool(taking))
    if len(members) > _MOST_NAMED:
        shown.options = [each for each in prompt.options if each.command not in members.values()]
    hand = [page.row(shown.rows.pop())] if team and shown.rows else []
    page.show_prompt(shown, [standings(view, team), *news, *board])
    page.foot += hand
    if flicks:
        page.foot.append(Item("flick", tr("squid-board-red-line"), tap=page.offer("flick", _flick)))
    rules = page.shared("rules", lambda: texts("note", *rules_of(view.game)))
    page.body.append(fold(tr("phone-rules"), *rules, art="icons/book"))
    page.title = _title(view, prompt, team)


def _news(state: SquidState, view: View) -> list[Item]:
    told = [each for each in latest_news(view, state.match.moves) if each.kind != "placed"]
    return texts("news", Wording(view.names, view.members, view.game).paragraph(told[-_MOST_TOLD:]))


def _title(view: View, prompt: Prompt, team: str) -> Item:
    words, title = Wording(view.names, view.members, view.game), tr(f"squid-short-{view.game}")
    if view.winner:
        title = tr("squidlog-won", team=words.team(view.winner))
    elif view.stage == "over":
        title = tr("squid-no-winner")
    whose = prompt.title or (words.team(team) if team else "")
    under = filter(None, (whose, "" if view.timer is None else clock(view.timer)))
    return Item("title", title, " · ".join(under), look=f"team-{prompt.team or team}")


def _flick(pull: str) -> Command:
    """The phone sends how far back, in hundredths of the longest pull."""
    if not (pull.isascii() and pull.isdigit() and 0 < int(pull) <= 100):
        raise Refused("squid-pull")
    return Flick(LONGEST_PULL * int(pull) / 100, 0)
