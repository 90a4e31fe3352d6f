"""The moderator's prompts while eyes are shut: the opening and the night."""

from collections.abc import Callable

from engine.hidden.game import HiddenGame
from engine.hidden.roles import A_CARD, PACK
from engine.hidden.setup import BY_HAND
from engine.hidden.turn import Dawn, Signal, Turn, targets
from engine.match import Match
from engine.questions import MODERATOR, TABLE, Question, Some, Value

from ..play.commands import Answer, Command, Correct, Fix, Remark, Repeat, Stay
from ..play.prompt import Cue, Option, Prompt, players, toggled
from ..text.words import interface_first, tr
from .commands import Recite, Show
from .kind import kind_of
from .pacing import Pacer
from .wording import Wording


def _role_prompt(words: Wording, role: str, step: str = "") -> Prompt:
    names = list(dict.fromkeys(words.book.name(role, each) for each in interface_first()))
    return Prompt(words.titled(step, names[0]), words.book.art(role), " ".join(names[1:]))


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
        prompt = Prompt(words.who(question.actor), words.book.back, hint=words.tr("hint-look-at"))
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
        prompt = Prompt(words.titled(turn.when.step, words.step(turn.when)), "icons/moon")
        if turn.dawn:
            tell_the_dawn(prompt, turn.dawn, words)
        elif turn.doing == "nightfall" and not pacer.goes_on_by_itself:
            prompt.hint = words.tr("hint-nightfall")
        return prompt

    prompt, choice = _role_prompt(words, turn.role, turn.when.step), match.asking("choice")

    def choose(value: Value) -> Command:
        if choice is None or (turn.chosen and value == turn.choice):
            return Stay()
        # The sleep call comes before the tap on the shoulder, so the click itself brings it on.
        at_once = turn.ability.taps or turn.role in words.end_at_a_click
        ends_it = at_once and len(targets(value)) in (0, turn.ability.picks)
        return Answer(choice.key, value, "next" if ends_it and not pacer.hands_free else "")

    if question := match.asking("holder"):
        _ask_holder(prompt, words, question)
    else:
        _play_the_step(prompt, turn, words, pacer)
        if choice:
            _offer_choice(prompt, turn, choice, words, choose)
        _give_signs(prompt, turn, words)
    view = match.game.view_for(MODERATOR)
    kind_of(view).dress_step(prompt, turn, view, choose)
    return prompt


def _play_the_step(prompt: Prompt, turn: Turn, words: Wording, pacer: Pacer) -> None:
    prompt.holder = words.in_brief(turn.awake)
    # Not every moderator knows the table's own cards by heart.
    if turn.role in words.cards and words.cards[turn.role].own:
        prompt.notes = [words.book.power(turn.role)]
    if turn.shoulders:
        note = tr("hidden-tap-note", count=len(turn.shoulders))
        prompt.cue = Cue("gestures/tap", words.all_of(turn.shoulders), note)
        prompt.picked = turn.shoulders
    elif turn.doing == "walk":
        prompt.cue = Cue("gestures/walk", tr("hidden-walk"), tr("hidden-walk-note"))
    elif turn.dummy:
        why = words.tr(f"dummy-{turn.dummy}")
        prompt.cue = Cue("icons/timer", tr("hidden-dummy", seconds=pacer.seconds), why)
        prompt.lit = pacer.nearly_over
    else:
        prompt.awake = turn.awake


def _offer_choice(
    prompt: Prompt,
    turn: Turn,
    question: Question,
    words: Wording,
    choose: Callable[[Value], Command],
) -> None:
    legal, several = players(question.options), isinstance(question.shape, Some)
    prompt.picked = turn.picked
    prompt.hint = words.tr("hint-choose" if legal else "hint-answer")
    passed = turn.chosen and not turn.choice
    prompt.passing = Option("pass", tr("hidden-pass"), choose(() if several else None), on=passed)
    if several:
        prompt.hint = words.tr("hint-victims", count=turn.wanted)
        prompt.targets = {p: choose(toggled(turn.picked, p)[-turn.wanted :] or (p,)) for p in legal}
    else:
        prompt.targets = {seat: choose(seat) for seat in legal}
    if turn.chosen:
        prompt.hint = words.tr("hint-chosen", choice=words.value(question, turn.choice))


def _give_signs(prompt: Prompt, turn: Turn, words: Wording) -> None:
    if turn.signal:
        prompt.cue = _sign_for(turn.signal, words)
        prompt.hint = "" if turn.chosen else prompt.hint
    prompt.hint = "\n".join(map(words.meeting, turn.meetings)) or prompt.hint
    if turn.ability.on_screen:
        text = words.tr(f"{turn.ability.deed}-show")
        prompt.options = [Option("hand-over", text, Show("step"), "peek")]
    elif turn.ability.about == A_CARD and (turn.signal or turn.dummy):
        prompt.options = [Option("hand-over", tr("hidden-show-card"), Show("step"), "peek")]


def _sign_for(given: Signal, words: Wording) -> Cue:
    note = words.signal(given.about, given.player, yes=given.yes, card=given.card)
    if given.card:
        return Cue(words.book.art(given.card), words.book.name(given.card), note)
    whom = words.numbers([given.player]) if given.player else ""
    return Cue(f"gestures/{given.gesture}", words.tr(f"gesture-{given.gesture}", player=whom), note)


def tell_the_dawn(prompt: Prompt, dawn: Dawn, words: Wording) -> None:
    prompt.art, prompt.subtitle, prompt.scripted = "icons/sun", tr("hidden-private"), False
    # What the moderator has to rule on comes first.
    reasons = sorted(dawn.reasons, key=lambda reason: reason.kind != BY_HAND)
    prompt.notes = [words.sentence(reason) for reason in reasons]
    if not (reasons or dawn.fates):
        prompt.notes = [tr("hidden-quiet-night")]
    prompt.hint = words.tr("hint-by-hand") if reasons and reasons[0].kind == BY_HAND else ""
    fates = "\n".join(words.fate(*fate) for fate in dawn.fates)
    prompt.cue = Cue("", words.tr("dawn-result", ruled=dawn.ruled), fates or tr("hidden-all-safe"))
    prompt.picked = tuple(player for player, _ in dawn.fates)
    prompt.passing = Option("overrule", tr("hidden-overrule"), Fix("rule_dawn"))
