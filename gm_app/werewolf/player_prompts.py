"""What a player taps by day when there is no judge, besides a ballot and the end of a speech."""

from engine.hidden.floor import speaking_order
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import Question

from ..hidden.wording import Wording
from ..play.commands import Answer, OwnAnswer
from ..play.prompt import Option, Prompt, players, toggled
from ..text.words import tr

# Seconds once the voice has ended, by phase. The discussion waits only for the sheriff's direction.
_SECONDS = {"standing": 20, "campaign": 8, "badge": 30, "discussion": 20}


def seconds_for(view: View, pick_seconds: int) -> float | None:
    """Everyone who goes out has the time of a pick, whether or not they have a power."""
    return pick_seconds if view.phase == "power" else _SECONDS.get(view.phase)


def dress(prompt: Prompt, game: HiddenGame, seat: int) -> None:
    view, turn = game.view_for(seat), game.turn_for(seat)
    words, own = Wording.at(view), {each.kind: each for each in game.questions_for(seat)}
    if stands := game.mask_for("stands", seat):
        said = turn.picks.get(seat)
        prompt.hint = (
            tr("wolfphone-stand") if said is None else tr("wolfphone-stand-in", stands=said)
        )
        prompt.passing = Option(
            "sit", tr("wolfphone-sit"), OwnAnswer(stands.key, False), on=said is False
        )
        prompt.main = Option(
            "stand", tr("wolfphone-stands"), OwnAnswer(stands.key, True), on=said is True
        )
    elif aim := game.mask_for("aim", seat):
        picked = turn.picks.get(seat)
        prompt.hint, prompt.picked = tr("wolfphone-power"), players((picked,))
        prompt.targets = {
            each: OwnAnswer(aim.key, None if each == picked else each)
            for each in players(aim.options)
        }
    elif heir := own.get("heir"):
        prompt.hint = tr("wolfphone-badge")
        prompt.targets = {each: Answer(heir.key, each) for each in players(heir.options)}
        prompt.warnings = {
            each: tr("wolfphone-badge-sure", player=words.who(each)) for each in prompt.targets
        }
        tear = Option("tear", tr("werewolf-tear-badge"), Answer(heir.key, None))
        prompt.passing = tear._replace(warning=tr("wolfphone-tear-sure"))
    elif (direction := own.get("direction")) and not view.speakers:
        prompt.hint = tr("wolfphone-direction")
        for clockwise in (False, True):
            first = speaking_order(view, seat, clockwise=clockwise)[1:2] or (seat,)
            prompt.targets[first[0]] = Answer(direction.key, clockwise)
    elif withdraw := next((each for each in game.questions() if each.kind == "withdraw"), None):
        _offer_to_withdraw(prompt, view, withdraw, seat)


def _offer_to_withdraw(prompt: Prompt, view: View, asked: Question, seat: int) -> None:
    """Until the vote is called it can be taken back."""
    if seat in asked.options:
        marked = {each.id for each in view.seats if "withdrawn" in each.marks}
        withdrawn = tuple(each for each in players(asked.options) if each in marked)
        text = tr("wolfphone-withdraw", done=seat in withdrawn)
        prompt.passing = Option("withdraw", text, Answer(asked.key, toggled(withdrawn, seat)))
