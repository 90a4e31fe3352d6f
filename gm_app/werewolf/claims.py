"""What a player claims by day: a shot, a self-destruct or a duel. And the gift of the badge.

Every seat is offered alike. Only a claim that has been entered is checked against the cards.
"""

from engine.hidden.game import HiddenGame
from engine.questions import TABLE, Question, Value

from ..hidden.corrections import ask_for_a_seat
from ..hidden.wording import Wording
from ..play.commands import Answer, Command, Correct, Fix, Remark
from ..play.prompt import Option, Prompt, players
from ..text.words import tr

_LAPSED = Remark("app-refused-not-asked")


def gather(game: HiddenGame, fix: Fix) -> Prompt | Command | None:
    view = game.view_for(TABLE)
    words, still_in = Wording.at(view), [seat.id for seat in view.seats if not seat.out]
    if fix.kind in ("blast", "duel") and (game.decided or fix.kind not in view.interruptions):
        return _LAPSED

    def seat(key: str, icon: str, legal: list[int], **facts: str) -> Prompt:
        prompt = ask_for_a_seat(fix, tr(f"werewolf-ask-{key}", **facts), legal)
        prompt.art = f"icons/{icon}"
        return prompt

    match fix.kind, *fix.parts:
        case "shot", target:
            shot = next((each for each in game.questions() if each.kind == "shot"), None)
            return _checked(shot, target, "shot") if shot else _LAPSED
        case ["duel"]:
            return seat("duel", "duel", still_in)
        case "duel", target:
            return _checked(game.mask_for("duel"), target, "duel")
        case ["blast"]:
            return seat("blast", "explode", still_in)
        case "blast", int(wolf):
            alone = _checked(game.mask_for("blast"), (wolf, None), "blast")
            if isinstance(alone, Remark) or "white_wolf_king" not in view.deck:
                return alone
            others = [each for each in still_in if each != wolf]
            prompt = seat("takes", "taken", others, player=words.who(wolf))
            prompt.picked, prompt.hint = (wolf,), tr("werewolf-hint-takes")
            prompt.main = Option("next", tr("werewolf-takes-nobody"), alone)
            return prompt
        case "blast", wolf, taken:
            return _checked(game.mask_for("blast"), (wolf, taken), "take")
        case ["badge"]:
            offered = next((each for each in game.corrections() if each.kind == "badge"), None)
            if offered is None:
                return _LAPSED
            prompt = seat("badge", "badge", list(players(offered.options)))
            if None in offered.options:
                nobody = tr("werewolf-no-sheriff")
                prompt.options = [
                    Option("no-sheriff", nobody, Correct("badge", None), "badge_torn")
                ]
            return prompt
    return None


def _checked(question: Question | None, value: Value, claim: str) -> Command:
    if question and question.shape.fits(value):
        return Answer(question.key, value)
    return Remark(f"werewolf-cannot-{claim}")
