"""A series in play on the moderator's remote."""

from dataclasses import replace

from ...play.commands import PlayAgain, ShowRecap, Stay
from ...play.page import Action, Page, fold, texts
from ...play.prompt import Option, Prompt
from ...text.words import tr
from ..commands import Aim, OnMember, TakeLaptop
from ..moderator_state import SquidState
from ..wording import rules_of
from .live import show_board
from .pieces import Taps
from .playing import marble, play, show_end
from .reading import title
from .story import story_of

# With more members to pick from, the board alone offers them.
_MOST_NAMED = 4


def remote_page(page: Page, state: SquidState, prompt: Prompt) -> None:
    """It answers for a team by itself, so that the laptop shows the room no hand."""
    match, team = state.match, page.mine.get("team", "")
    # A correction is chosen far down the page, and made on the board.
    page.look = "squid from-top" if state.fixing else "squid"
    if team and any(each.secret for each in match.questions_for(team)):
        play(page, state, team)
        page.key, page.title.note = "", state.words.team(team)
        page.foot.append(page.button("hand-back", tr("app-back"), page.keep(team=""), "quiet"))
        return
    page.mine.pop("team", None)
    if match.over:
        show_end(page, story_of(match), state.view, "")
        recap, again = ShowRecap(), Option("again", tr("app-play-again"), PlayAgain())
        page.show_prompt(Prompt(passing=Option("recap", tr("app-recap"), recap), main=again))
        return
    if state.matching or state.holder:
        prompt = Prompt(hint=tr("phone-at-the-laptop"))
    held = page.mine.get("member")
    held = held if prompt.targets.get(held or 0) == Stay() or held in prompt.unlit else None
    if prompt.main and isinstance(prompt.main.command, TakeLaptop):
        prompt = replace(prompt, main=prompt.main._replace(text=tr("phone-show-hand")))
    _show(page, state, prompt, _taps(page, state, prompt, held))
    for name, action in page.offers.items():
        if isinstance(action, TakeLaptop):
            page.offers[name] = page.keep(team=action.team)
        elif isinstance(action, OnMember):
            page.offers[name] = action.on(held)


def _taps(page: Page, state: SquidState, prompt: Prompt, held: int | None) -> Taps:
    apart = bool(state.fixing) or state.match.setup.tells_apart
    staying = (*(each for each, does in prompt.targets.items() if does == Stay()), *prompt.unlit)
    to_take: dict[int, Action] = {each: page.keep(member=each, near=(None, ())) for each in staying}
    if held:
        # The others go dark, so that they cover no place. A tap on this one puts it down.
        to_take = {held: page.keep(member=None)}
    return Taps(
        members={each: does for each, does in prompt.targets.items() if does != Stay()},
        to_take=to_take if apart else {},
        places=prompt.places,
        marked=(*prompt.picked, held) if held else prompt.picked,
        moment=(len(state.match.moves), state.fixing),
        apart=apart,
    )


def _show(page: Page, state: SquidState, prompt: Prompt, taps: Taps) -> None:
    view, above = state.view, len(page.body)
    pieces = show_board(page, state, view, "", taps)
    board, page.body[above:] = page.body[above:], []
    shown = replace(prompt, title="", notes=[] if prompt.targets or prompt.rows else prompt.notes)
    if flicks := prompt.main is not None and prompt.main.command == Aim():
        shown.main, shown.hint = None, tr("squidphone-ask-roll")
    elif prompt.places and prompt.about != "pane" and not prompt.rows:
        shown.hint = tr("phone-place", member_first=bool(taps.to_take))
    if len(taps.members) > _MOST_NAMED:
        named = taps.members.values()
        shown.options = [each for each in prompt.options if each.command not in named]
    page.show_prompt(shown, board)
    if close_up := pieces.close_up(of_a_few=False):
        page.foot.insert(0, close_up)
    if flicks:
        page.foot.append(marble(page))
    rules = page.shared("rules", lambda: texts("note", *rules_of(view.game)))
    page.body.append(fold(tr("phone-rules"), *rules, art="icons/book"))
    page.title = title(view, prompt.team, prompt.title)
