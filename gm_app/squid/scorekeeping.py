"""What a scorekeeper is asked: the timer and the calls, then how many of each team are out."""

from engine.questions import Question
from engine.squid.game import SquidGame

from ..play.commands import Answer
from ..play.prompt import Option, Prompt, Row
from ..text.words import tr
from .commands import AskSurvivors
from .wording import Wording, clock


def keeping_score(game: SquidGame, words: Wording) -> Prompt:
    asked = game.questions()[0]
    prompt = Prompt(tr("squidtrack-scorekeeper"), hint=tr(f"squidtrack-keep-{words.game}"))
    if first := game.board.first if words.game not in ("red_light", "final") else None:
        prompt.notes = [tr("squidlog-first", team=words.team(first))]
    if asked.kind == "champion":
        prompt.options = [
            Option(f"option-{team}", words.team(team), Answer(asked.key, team), team, digit=at)
            for at, team in enumerate(map(str, asked.options), 1)
        ]
        return prompt
    prompt.rows = [_row(game, words, team, asked) for team in game.scorekeeper.teams()]
    for question in game.masks():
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
    if not game.table.unknown:
        prompt.options.append(Option("named", tr("squidtrack-named"), AskSurvivors()))
    return prompt


def _row(game: SquidGame, words: Wording, team: str, asked: Question) -> Row:
    question, counted = game.scorekeeper.count_for(team), game.scorekeeper.counted.get(team)
    options = tuple(
        Option(f"out-{team}={n}", str(n), Answer(question.key, n), n, n == counted, n)
        for n in range(len(question.options))
    )
    return Row(question.key, words.team(team), options, team, team == asked.actor)
