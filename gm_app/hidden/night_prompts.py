"""The moderator's prompts while eyes are shut: the opening and the night."""

from engine.hidden.game import HiddenGame
from engine.hidden.roles import PACK
from engine.hidden.setup import BY_HAND
from engine.hidden.turn import Dawn, Turn
from engine.match import Match
from engine.questions import TABLE, Question, Some, Value

from ..play.commands import Answer, Command, Correct, Fix, Remark, Repeat, Stay
from ..play.prompt import Cue, Option, Prompt, players, toggled
from ..text.words import interface_first, tr
from .commands import Recite, Show
from .kind import kind_of
from .pacing import Pacer
from .wording import Wording, letter


def _role_prompt(words: Wording, role: str, step: str = "") -> Prompt:
    names = list(dict.fromkeys(words.book.name(role, each) for each in interface_first()))
    title = f"{letter(step)} · {names[0]}" if step else names[0]
    return Prompt(title, words.book.art(role), " ".join(names[1:]))


def opening_prompt(match: Match[HiddenGame], turn: Turn, *, on_phones: bool) -> Prompt:
    view = match.game.view_for(TABLE)
    words, step = Wording.at(view), turn.when.step
    if turn.doing == "roll_call":
        return _roll_call_prompt(words, turn, match.asking("pack", "holder"))
    prompt = Prompt(words.step(turn.when), "icons/book", hint=words.tr(f"hint-{step}"))
    if turn.doing == "listening":
        return prompt
    prompt.art = "icons/dice"
    prompt.options = [Option("teach", tr("hidden-teach"), Recite("teach"), "book")]
    if turn.doing == "looking":
        prompt.main, prompt.scripted = Option("next", tr("hidden-pass-round"), Show("look")), False
        if on_phones:
            prompt.hint = tr("phone-hint-look")
            prompt.notes = [tr("phone-waiting-for", who=words.in_brief(turn.waiting_for))]
        return prompt
    prompt.notes = kind_of(view).cards_to_pull(view)
    if match.offering("latecomer"):
        prompt.options.append(Option("latecomer", words.tr("menu-join"), Fix("join"), "plus"))
    return prompt


def _roll_call_prompt(words: Wording, turn: Turn, question: Question | None) -> Prompt:
    prompt = _role_prompt(words, turn.role)
    if question is None:
        prompt.awake, prompt.hint = turn.awake, words.tr("hint-meet")
    elif turn.role == PACK:
        prompt.picked, prompt.options = turn.picked, _if_nobody_wakes(words)
        prompt.hint = words.tr("hint-pack", count=len(turn.picked), wanted=turn.wanted)
        too_many = Remark("hidden-too-many-woke", {"wanted": turn.wanted})
        for seat in players(question.options):
            pack = toggled(turn.picked, seat)
            prompt.targets[seat] = (
                Answer(question.key, pack) if len(pack) <= turn.wanted else too_many
            )
    else:
        _ask_holder(prompt, words, question, "next")
    return prompt


def _ask_holder(prompt: Prompt, words: Wording, question: Question, then: str = "") -> None:
    prompt.hint, prompt.options = words.tr("hint-holder"), _if_nobody_wakes(words)
    prompt.targets = {p: Answer(question.key, p, then) for p in players(question.options)}


def _if_nobody_wakes(words: Wording) -> list[Option]:
    return [
        Option("call-again", tr("hidden-call-again"), Repeat(), "repeat"),
        Option("redeal", words.tr("menu-redeal"), Correct("redeal"), "dice"),
    ]


def unknown_card_prompt(match: Match[HiddenGame]) -> Prompt:
    """Somebody has gone, or the game is ended, before the first night has shown every card."""
    (question,), words = match.questions, Wording.of(match.game)
    if isinstance(question.actor, int):
        prompt = Prompt(words.who(question.actor), "cards/back", hint=words.tr("hint-look-at"))
        prompt.picked = (question.actor,)
        prompt.main = Option("next", tr("hidden-enter-card"), Fix("look"))
    else:
        prompt = _role_prompt(words, str(question.actor))
        prompt.hint = words.tr("hint-look-for")
        prompt.targets = {seat: Answer(question.key, seat) for seat in players(question.options)}
    prompt.scripted = False
    return prompt


def night_prompt(match: Match[HiddenGame], turn: Turn, pacer: Pacer) -> Prompt:
    words = Wording.of(match.game)
    if not turn.role:
        prompt = Prompt(f"{letter(turn.when.step)} · {words.step(turn.when)}", "icons/moon")
        if turn.dawn:
            _tell_the_dawn(prompt, turn.dawn, words)
        elif not pacer.goes_on_by_itself:
            prompt.hint = words.tr("hint-nightfall")
        return prompt

    prompt = _role_prompt(words, turn.role, turn.when.step)
    if question := match.asking("holder"):
        _ask_holder(prompt, words, question)
        return prompt
    prompt.holder = words.in_brief(turn.awake)
    # Not every moderator knows the table's own cards by heart.
    if turn.role != PACK and words.cards[turn.role].own:
        prompt.notes = [words.book.power(turn.role)]
    if turn.shoulders:
        prompt.cue = Cue("gestures/tap", words.all_of(turn.shoulders), tr("hidden-tap-note"))
        prompt.picked = turn.shoulders
    elif turn.doing == "walk":
        prompt.cue = Cue("gestures/walk", tr("hidden-walk"), tr("hidden-walk-note"))
    elif turn.dummy:
        why = words.tr(f"dummy-{turn.dummy}")
        prompt.cue = Cue("icons/timer", tr("hidden-dummy", seconds=pacer.seconds), why)
        prompt.lit = pacer.nearly_over
    elif question := match.asking("choice"):
        # The sleep call comes before the tap on the shoulder, so the click itself brings it on.
        then = "next" if turn.ability.taps and not pacer.hands_free else ""
        _offer_choice(prompt, match.game, turn, question, words, then)
    prompt.hint = "\n".join(map(words.meeting, turn.meetings)) or prompt.hint
    if turn.ability.on_screen:
        text = words.tr(f"{turn.ability.deed}-show")
        prompt.options = [Option("hand-over", text, Show("step"), "peek")]
    return prompt


def _offer_choice(
    prompt: Prompt, game: HiddenGame, turn: Turn, question: Question, words: Wording, then: str
) -> None:
    def choose(value: Value) -> Command:
        return Stay() if turn.chosen and value == turn.choice else Answer(question.key, value, then)

    legal, several = players(question.options), isinstance(question.shape, Some)
    prompt.awake, prompt.picked = turn.awake, turn.picked
    prompt.hint = words.tr("hint-choose" if legal else "hint-answer")
    passed = turn.chosen and not turn.choice
    prompt.passing = Option("pass", tr("hidden-pass"), choose(() if several else None), on=passed)
    if several:
        prompt.hint = words.tr("hint-victims", count=turn.wanted)
        prompt.targets = {p: choose(toggled(turn.picked, p)[-turn.wanted :] or (p,)) for p in legal}
    else:
        prompt.targets = {seat: choose(seat) for seat in legal}
    kind_of(game.view_for(TABLE)).dress_step(prompt, turn, words, choose)
    if turn.chosen:
        prompt.hint = words.tr("hint-chosen", choice=words.value(question, turn.choice))
    if given := turn.signal:
        note = words.signal(given.about, given.player, yes=given.yes)
        prompt.cue = Cue(f"gestures/{given.gesture}", words.tr(f"gesture-{given.gesture}"), note)
        prompt.hint = ""


def _tell_the_dawn(prompt: Prompt, dawn: Dawn, words: Wording) -> None:
    prompt.art, prompt.subtitle, prompt.scripted = "icons/sun", tr("hidden-private"), False
    # What the moderator has to rule on comes first.
    reasons = sorted(dawn.reasons, key=lambda reason: reason.kind != BY_HAND)
    prompt.notes = [words.sentence(reason) for reason in reasons] or [tr("hidden-quiet-night")]
    prompt.hint = words.tr("hint-by-hand") if reasons and reasons[0].kind == BY_HAND else ""
    fates = "\n".join(words.fate(*fate) for fate in dawn.fates)
    prompt.cue = Cue("", tr("hidden-dawn-result", ruled=dawn.ruled), fates or tr("hidden-all-safe"))
    prompt.picked = tuple(player for player, _ in dawn.fates)
    prompt.passing = Option("overrule", tr("hidden-overrule"), Fix("rule_dawn"))
