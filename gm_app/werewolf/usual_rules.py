"""Werewolf's house rules in the table's own words, and those that the host chose last."""

from contextlib import suppress
from typing import TypeAlias

from engine.werewolf.boards import BOARDS_OWN_RULES, rules_met
from engine.werewolf.setup import HouseRules, WerewolfSetup, values_of

from ..storage.library import Library, LibraryError
from ..text.words import tr

# Values of some house rules, by name.
Chosen: TypeAlias = dict[str, str | bool]

BETWEEN_RULES = " · "
_KEPT_AS = "werewolf-rules"
# Every table asks about these before it starts.
_ALWAYS_SAID = ("victory", "sheriff", "witch_saves_self")


def usual_rules(library: Library) -> Chosen:
    """A table keeps these whatever the board."""
    with suppress(LibraryError):
        return habits_in(library.kept("settings", _KEPT_AS, Chosen) or {})
    return {}


def keep_as_usual(library: Library, usual: Chosen) -> None:
    with suppress(LibraryError):
        library.keep("settings", _KEPT_AS, usual)


def habits_in(chosen: Chosen) -> Chosen:
    """Without the rules that come with a board, and without any that this version lacks."""
    habits = vars(HouseRules()).keys() - BOARDS_OWN_RULES
    return {rule: chosen[rule] for rule in habits if chosen.get(rule) in values_of(rule)}


def in_words(setup: WerewolfSetup) -> list[str]:
    """A line for each house rule that the board can meet."""
    values = {rule: getattr(setup.rules, rule) for rule in rules_met(setup.deck, setup.catalogue)}
    return [
        tr("setup-rule-is", rule=tr(f"wolfsetup-{rule}"), value=value_in_words(rule, value))
        for rule, value in values.items()
    ]


def in_a_line(setup: WerewolfSetup) -> str:
    """What a judge says before the deal: the main rules, and any that is unusual."""
    said = []
    for rule in rules_met(setup.deck, setup.catalogue):
        value = getattr(setup.rules, rule)
        if rule in _ALWAYS_SAID or value != getattr(HouseRules(), rule):
            said.append(tr(f"wolfsetup-{rule}-said", value=value))
    return BETWEEN_RULES.join(said)


def value_in_words(rule: str, value: str | bool) -> str:
    return tr(f"wolfsetup-{rule}-is", value=value)
