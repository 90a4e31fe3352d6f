"""What one player is shown on the laptop, in both languages."""

from collections import Counter

from engine.fox.game import FoxGame
from engine.match import Match

from ..play.commands import Answer, Handed, TakeBack
from ..play.prompt import Cue, Option, Prompt
from ..text.words import in_both, tr
from .own.codenames import codename_notes
from .pacing import Pacer
from .wording import Wording


def card_prompt(match: Match[FoxGame], player: int, *, handed: bool) -> Prompt:
    """The card is not in the prompt until its owner has said that they have the laptop."""
    who, leaves = Wording.of(match.game).who(player), tr("app-moderator-leaves")
    prompt = Prompt(who, "cards/back", hint=in_both("fox-look-alone"), notes=[leaves], gate=True)
    if not handed:
        prompt.art, prompt.subtitle = "cover", in_both("fox-look-pass-to")
        prompt.main = Option("handed", in_both("fox-look-handed"), Handed())
        return prompt
    card = match.game.view_for(player).secrets[player].card
    table = match.game.table
    codename = codename_notes(card, table.deck, table.cards)
    about = "\n".join([in_both(f"power-{card}", "\n"), *codename])
    prompt.cue = Cue(f"cards/{card}", in_both(f"card-{card}"), about)
    looks = [question for question in match.questions_for(player) if question.kind == "look"]
    done = Answer(looks[0].key) if looks else TakeBack()
    prompt.main = Option("seen", in_both("fox-look-seen" if looks else "fox-look-done"), done)
    return prompt


def vixen_prompt(match: Match[FoxGame], pacer: Pacer) -> Prompt:
    """A dummy gets the same card, so that nobody can tell from the laptop's glow or travels."""
    question, (card, *_) = match.asking("choice"), match.game.table.cards.with_power("cancel")
    prompt = Prompt(in_both(f"card-{card}"), f"cards/{card}", notes=[tr("fox-vixen-hint")])
    keep = pacer.next_command(match.questions[0].key)
    if question:
        # Her sleep call comes with the choice, so her eyes are shut before the cover lifts.
        keep = Answer(question.key, None, "next")
        for harm, count in Counter(filter(None, question.options)).items():
            text, cancel = in_both(f"fox-harm-{harm}", "\n"), Answer(question.key, harm, "next")
            text += f"\n{in_both('fox-vixen-one-of', count=count)}" * (count > 1)
            prompt.options.append(Option(f"cancel-{harm}", text, cancel, harm))
    prompt.hint = in_both("fox-vixen-aimed" if prompt.options else "fox-vixen-safe", "\n")
    prompt.passing = Option("keep-power", in_both("fox-vixen-keep"), keep)
    return prompt
