"""What a scorekeeper is asked: the timer and the calls, then how many of each team are out."""

from collections.abc import Sequence

from engine.questions import Question
from engine.squid.views import View

from ..play.commands import Answer, Command, Stay
from ..play.prompt import Option, Prompt, Row
from ..text.words import tr
from .commands import AskSurvivors
from .wording import Wording, clock


def keeping_score(view: View, questions: Sequence[Question], instead: Sequence[Question]) -> Prompt:
    asked, words = questions[0], Wording(view.names, view.members, view.game)
    prompt = Prompt(tr("squidtrack-scorekeeper"), hint=tr(f"squidtrack-keep-{words.game}"))
    if view.first:
        prompt.notes = [tr("squidlog-first", team=words.team(view.first))]
    if asked.kind == "champion":
        prompt.options = [
            Option(f"option-{team}", words.team(team), Answer(asked.key, team), team, digit=at)
            for at, team in enumerate(map(str, asked.options), 1)
        ]
        return prompt
    counts = {each.actor: each for each in (*questions, *instead) if each.kind == "count"}
    longest = max((len(each.options) for each in counts.values()), default=0)
    prompt.rows = [
        _row(counts[team], words, view.counted.get(team), asked, longest)
        for team in view.names
        if team in counts
    ]
    for question in instead:
        if question.kind == "call":
            prompt.options += [
                Option(f"call-{call}", tr(f"squidtrack-call-{call}"), Answer(question.key, call))
                for call in question.options
            ]
        elif question.kind == "jump":
            jump = Answer(question.key, question.options[0])
            prompt.options.append(Option("jump", tr("squidtrack-jump"), jump))
        elif question.kind == "drop" and isinstance(minutes := question.options[0], int):
            text = tr("squidtrack-drop", time=clock(minutes))
            prompt.main = Option("go", text, Answer(question.key, minutes))
    if view.numbers_known:
        prompt.options.append(Option("named", tr("squidtrack-named"), AskSurvivors()))
    return prompt


def _row(
    question: Question, words: Wording, counted: int | None, asked: Question, length: int
) -> Row:
    """All rows have one `length`, so that a number is in the same column in each."""
    team, members = str(question.actor), len(question.options) - 1

    def option(out: int) -> Option:
        command: Command | None = Answer(question.key, out) if out <= members else None
        if out == counted:
            command = Stay()
        return Option(f"out-{team}={out}", str(out), command, out, out == counted, out)

    if counted is None:
        note = tr("squidtrack-row-ask", members=members)
    else:
        note = tr("squidtrack-row-counted", out=counted, left=members - counted)
    options = tuple(map(option, range(length)))
    return Row(question.key, words.team(team), options, team, team == asked.actor, note=note)
