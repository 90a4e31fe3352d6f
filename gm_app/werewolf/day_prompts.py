"""What Werewolf adds to the prompts of the day, from the viewer's view and questions alone."""

from collections.abc import Sequence

from engine.hidden.floor import speaking_order
from engine.hidden.views import View
from engine.questions import Question
from engine.werewolf.setup import HouseRules

from ..hidden.day_prompts import earlier_ballots
from ..hidden.wording import Wording
from ..play.commands import Answer, Fix
from ..play.prompt import Cue, Option, Prompt, players, toggled
from ..text.words import tr

_INTERRUPTION_ICONS = {"blast": "explode", "duel": "duel"}


def dress(prompt: Prompt, view: View, asked: Sequence[Question]) -> None:
    words, kinds = Wording.at(view), {question.kind: question for question in asked}
    match view.phase:
        case "night":
            _before_eyes_open(prompt, view)
        case "standing":
            _ask_who_stands(prompt, view, words, kinds["stand"])
        case "campaign":
            _ask_who_withdraws(prompt, view, words, kinds["withdraw"])
        case "power":
            _ask_for_a_shot(prompt, view, words, kinds["shot"])
        case "badge":
            _ask_for_an_heir(prompt, words, kinds["heir"])
        case "discussion":
            _lead_to_the_vote(prompt, view, words, kinds)
    for kind in view.interruptions:
        text = tr(f"werewolf-{kind}")
        prompt.options.append(Option(kind, text, Fix(kind), _INTERRUPTION_ICONS[kind]))
    if view.phase == "discussion":
        prompt.options += earlier_ballots(view)


def _marked(view: View, mark: str) -> tuple[int, ...]:
    return tuple(seat.id for seat in view.seats if mark in seat.marks)


def _relabel_next(prompt: Prompt, key: str) -> None:
    """Only if it is the rules' own Next, and not the turn of another speaker."""
    if prompt.main and isinstance(prompt.main.command, Answer):
        prompt.main = prompt.main._replace(text=tr(key))


def _before_eyes_open(prompt: Prompt, view: View) -> None:
    assert isinstance(view.rules, HouseRules)
    first = view.round == 1 and view.rules.sheriff != "none"
    if prompt.main and (first or _marked(view, "candidate")):
        prompt.main = prompt.main._replace(text=tr("werewolf-open-eyes"))
        prompt.hint = prompt.hint or tr("werewolf-hint-election-first")
    prompt.hint = prompt.hint or tr("werewolf-hint-no-causes")


def _ask_who_stands(prompt: Prompt, view: View, words: Wording, asked: Question) -> None:
    standing = prompt.picked = _marked(view, "candidate")
    legal = players(asked.options)
    prompt.targets = {seat: Answer(asked.key, toggled(standing, seat)) for seat in legal}
    if standing:
        heading = tr("werewolf-standing", count=len(standing))
        prompt.cue = Cue("icons/hand", heading, words.numbers(standing))
    else:
        prompt.passing = Option("pass", tr("werewolf-nobody-stands"), Answer(asked.key, (), "next"))


def _ask_who_withdraws(prompt: Prompt, view: View, words: Wording, asked: Question) -> None:
    running, legal = _marked(view, "candidate"), players(asked.options)
    withdrawn = tuple(seat for seat in legal if seat not in running)
    prompt.targets = {seat: Answer(asked.key, toggled(withdrawn, seat)) for seat in legal}
    if prompt.cue is None:
        prompt.title = tr("werewolf-phase-withdrawals")
        heading = tr("werewolf-running", count=len(running))
        prompt.cue = Cue("icons/hand", heading, words.numbers(running) if running else "")
        _relabel_next(prompt, "hidden-to-vote" if len(running) > 1 else "hidden-announce")


def _ask_for_a_shot(prompt: Prompt, view: View, words: Wording, asked: Question) -> None:
    """It is the same whether or not they have a gun, unless the moderator peeks."""
    (gone,) = prompt.awake = players((asked.actor,))
    legal = players(asked.options)
    note = tr("werewolf-gun-works", works=bool(legal)) if view.secrets else ""
    prompt.cue = Cue("", tr("werewolf-any-power", player=words.who(gone)), note)
    prompt.targets = {seat: Fix("shot", (seat,)) for seat in legal}
    prompt.passing = Option("pass", tr("werewolf-no-power"), Answer(asked.key, None))


def _ask_for_an_heir(prompt: Prompt, words: Wording, asked: Question) -> None:
    (sheriff,) = prompt.awake = players((asked.actor,))
    prompt.cue = Cue("werewolf/sheriff", words.who(sheriff), tr("werewolf-who-gets-the-badge"))
    prompt.targets = {seat: Answer(asked.key, seat) for seat in players(asked.options)}
    prompt.passing = Option("pass", tr("werewolf-tear-badge"), Answer(asked.key, None))


def _lead_to_the_vote(
    prompt: Prompt, view: View, words: Wording, kinds: dict[str, Question]
) -> None:
    direction = kinds.get("direction")
    if view.speakers or direction is None:
        _relabel_next(prompt, "hidden-to-vote")
        if prompt.cue and prompt.awake == _marked(view, "sheriff"):
            prompt.cue = prompt.cue._replace(note=tr("werewolf-sheriff-sums-up"))
        return
    (sheriff,) = prompt.awake = players((direction.actor,))
    prompt.cue = Cue("werewolf/sheriff", words.who(sheriff), tr("werewolf-which-side"))
    prompt.hint = tr("werewolf-hint-direction")
    for name, clockwise, icon in (("anticlockwise", False, "undo"), ("clockwise", True, "redo")):
        first = speaking_order(view, sheriff, clockwise=clockwise)[1:2] or (sheriff,)
        prompt.targets[first[0]] = answer = Answer(direction.key, clockwise)
        text = tr("werewolf-speaks-first", player=words.numbers(first))
        prompt.options.append(Option(name, text, answer, icon))
    skip = Answer(kinds["next"].key)
    prompt.passing = Option("skip-speeches", tr("hidden-skip-speeches"), skip)
    prompt.main = Option("next", tr("hidden-next"), None)
