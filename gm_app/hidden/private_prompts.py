"""What one player is shown on the moderator's screen, in both languages."""

from collections import Counter

from engine.hidden.game import HiddenGame
from engine.hidden.turn import targets
from engine.match import Match
from engine.questions import MODERATOR, TABLE

from ..play.commands import Answer, Handed, TakeBack
from ..play.prompt import Cue, Option, Prompt
from ..play.registry import game_kind
from ..text.words import LANGUAGES, in_both, interface_first, tr
from .codenames import codename_notes
from .pacing import Pacer
from .wording import Wording


def card_prompt(match: Match[HiddenGame], player: int, *, handed: bool) -> Prompt:
    """The card is not in the prompt until its owner has said that they have the laptop."""
    view = match.game.view_for(player)
    words, leaves = Wording.at(view), tr("app-moderator-leaves")
    prompt = Prompt(
        words.who(player),
        words.book.back,
        hint=in_both("hidden-look-alone"),
        notes=[leaves],
        gate=True,
    )
    if not handed:
        prompt.art, prompt.subtitle = game_kind(view.game).cover, in_both("hidden-look-pass-to")
        prompt.main = Option("handed", in_both("hidden-look-handed"), Handed())
        return prompt
    card = view.secrets[player].card
    face, codename = words.book.in_both(card), codename_notes(card, view.deck, view.cards)
    prompt.cue = Cue(face.art, face.name, "\n".join([face.power, *codename]))
    looks = [question for question in match.questions_for(player) if question.kind == "look"]
    done = Answer(looks[0].key) if looks else TakeBack()
    prompt.main = Option("seen", in_both("hidden-look-seen" if looks else "hidden-look-done"), done)
    return prompt


def shown_card_prompt(match: Match[HiddenGame], pacer: Pacer) -> Prompt:
    """The card that a role has asked about, with nothing else in sight. A dummy gets its back."""
    game = match.game
    words, given = Wording.at(game.view_for(TABLE)), game.turn_for(MODERATOR).signal
    prompt = Prompt(art=words.book.back, notes=[tr("hidden-show-card-note")])
    if given and given.card:
        face = words.book.in_both(given.card)
        prompt.title, prompt.art = face.name, face.art
        prompt.subtitle = words.numbers(targets(given.player))
    # The sleep call comes with it, so eyes are shut before the cover lifts.
    done = pacer.next_command(match.questions[0].key)
    prompt.main = Option("seen", in_both("hidden-look-done"), done)
    return prompt


def step_prompt(match: Match[HiddenGame], pacer: Pacer) -> Prompt:
    """For a role that picks on the screen.

    A dummy gets the same screen, so that nobody can tell from the laptop's glow or travels.
    """
    question, turn = match.asking("choice"), match.game.turn_for(TABLE)
    words = Wording.at(match.game.view_for(TABLE))
    face, about = words.book.in_both(turn.role), f"{words.game}-{turn.ability.deed}"
    prompt = Prompt(face.name, face.art, notes=[tr(f"{about}-hint")])
    keep = pacer.next_command(match.questions[0].key)
    if question:
        # The sleep call comes with the choice, so eyes are shut before the cover lifts.
        keep = Answer(question.key, None, "next")
        languages = [each for each in LANGUAGES if each in interface_first()]
        for value, count in Counter(map(str, filter(None, question.options))).items():
            lines = [words.option_label(value, language) for language in languages]
            if count > 1:
                lines.append(in_both(f"{about}-one-of", count=count))
            name, choose = f"{turn.ability.deed}-{value}", Answer(question.key, value, "next")
            prompt.options.append(Option(name, "\n".join(lines), choose, value))
    prompt.hint = in_both(f"{about}-options" if prompt.options else f"{about}-nothing", "\n")
    prompt.passing = Option("keep-power", in_both(f"{about}-keep"), keep)
    return prompt
