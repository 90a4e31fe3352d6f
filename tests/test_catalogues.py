"""Both catalogues have the same keys and arguments, and cover all that the games ask and tell."""

import re
from functools import cache
from random import Random

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from engine.fox.game import FoxGame
from engine.game import for_the_table
from engine.questions import TABLE
from engine.werewolf.game import WerewolfGame
from gm_app.folders import TRANSLATIONS
from gm_app.hidden.wording import Wording
from gm_app.play.registry import every_phrase, game_kind
from gm_app.text import words
from gm_app.text.lines import Phrase

from .fox.tables import random_setup, with_any_night
from .random_play import check_random_play
from .werewolf import tables as werewolf

ROOT = TRANSLATIONS.parent
FILES = sorted({path.name for path in TRANSLATIONS.glob("*/*.ftl")})


class Arguments(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language, file):
    body = FluentParser().parse((TRANSLATIONS / language / file).read_text(encoding="utf-8")).body
    assert not [entry.content for entry in body if isinstance(entry, ast.Junk)]
    messages = [entry for entry in body if isinstance(entry, ast.Message)]
    arguments = {message.id.name: Arguments(message).names for message in messages}
    assert len(arguments) == len(messages), "a key stands twice"
    return arguments


@cache
def every_key():
    return {key for file in FILES for key in catalogue("en", file)}


@cache
def recorded():
    return set(every_phrase())


def found_in(folder, pattern):
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    return {name for source in sources for name in re.findall(pattern, source)}


@pytest.mark.parametrize("file", FILES)
def test_a_message_that_is_read_without_fluent_is_what_fluent_would_say(file):
    for language in words.LANGUAGES:
        bundle = words.load(language, name := file.removesuffix(".ftl"))
        for key, text in words._plain_messages(language, name).items():
            message = bundle.get_message(key)
            assert (bundle.format_pattern(message.value), message.attributes) == ((text, []), {})


@pytest.mark.parametrize("file", FILES)
def test_every_language_has_the_same_keys_and_arguments(file):
    english = catalogue("en", file)
    assert all(key.startswith(file.removesuffix(".ftl") + "-") for key in english)
    for language in words.LANGUAGES:
        assert catalogue(language, file) == english


def test_every_key_in_the_source_exists():
    used = found_in("gm_app", r'(?<!\.)\btr\(\s*"([\w-]+)"')
    assert len(used) > 200
    assert used - every_key() == set()
    for name in found_in("gm_app", r'\.tr\(\s*"([\w-]+)"'):
        assert {name, f"fox-{name}", f"werewolf-{name}", f"hidden-{name}"} & every_key(), name


def test_every_refusal_and_event_of_the_rules_has_its_words():
    keys = every_key()
    for reason in found_in("engine", r'Refused\(\s*"([\w-]+)"'):
        game, _, rest = reason.partition("-")
        assert {f"{game}-refused-{rest}", f"app-refused-{reason}"} & keys, reason
    told = r'(?:\.tell|\.note|\.private|because)\(\s*"(\w+)"'
    kinds = found_in("engine/fox", told) | found_in("engine/hidden", told)
    assert len(kinds) > 35
    assert {f"event-{kind}" for kind in kinds - set(Wording.untold)} - keys == set()


def a_game_of_fox(rng):
    setup = with_any_night(random_setup(rng, most=15), rng)
    return check_random_play(FoxGame, setup, rng, corrections=0.06)


def a_game_of_werewolf(rng):
    setup = werewolf.random_setup(rng, most=15)
    setup = werewolf.with_own_cards(setup, rng) if rng.random() < 0.2 else setup
    return check_random_play(
        WerewolfGame, setup, rng, corrections=0.04, answer=werewolf.random_answer
    )


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("played", [a_game_of_fox, a_game_of_werewolf])
def test_a_random_game_is_asked_told_and_spoken_in_both_languages(played, seed):
    match = played(Random(seed))
    events, kind, wording = match.game.events, game_kind(match.game.name), Wording.of(match.game)
    for language in words.LANGUAGES:
        words.use_language(language)
        texts = [kind.describe(match, move) for move in match.moves]
        texts += [wording.sentence(event) for event in events if event.kind not in wording.untold]
        texts += [
            text for chapter in kind.retell(match.setup, events) for text in chapter.sentences
        ]
        if match.over:
            for passage in kind.digest(match.setup, events).passages:
                texts += [*passage.asides, *(beat.text for beat in passage.results)]
        texts += [record.text for record in kind.history(match, match.amendable())]
        assert [text for text in texts if not text or re.search(r"[{}_]|None|\(\)", text)] == []
    for line in kind.narrate(for_the_table(events), match.view_for(TABLE)):
        phrases = (part for part in line.parts if isinstance(part, Phrase))
        assert {phrase for phrase in phrases if not phrase.typed} <= recorded()
