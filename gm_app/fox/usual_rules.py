"""The house rules that a new game starts from: the app's defaults, or the host's last choice."""

from contextlib import suppress
from dataclasses import fields, replace

from engine.fox.setup import HouseRules

from ..storage.library import Library, LibraryError
from ..text.words import tr

# The engine's own defaults stay as they are, since stored games rely on them.
DEFAULT_RULES = HouseRules(call_spent="unseen")

_KEPT_AS = "usual-rules"
# Written before "unseen" existed, when a host who chose nothing got `call_spent = false`.
_ONCE_KEPT_AS = "house-rules"


def usual_rules(library: Library) -> HouseRules:
    with suppress(LibraryError):
        if chosen := library.kept("settings", _KEPT_AS, HouseRules):
            return chosen
        if old := library.kept("settings", _ONCE_KEPT_AS, HouseRules):
            return replace(old, call_spent=old.call_spent or DEFAULT_RULES.call_spent)
    return DEFAULT_RULES


def keep_as_usual(library: Library, rules: HouseRules) -> None:
    """A limit on rounds suits one table and one deck, so it is left out."""
    with suppress(LibraryError):
        library.keep("settings", _KEPT_AS, replace(rules, rounds=0))


def for_a_rematch(library: Library, played: HouseRules) -> HouseRules:
    """Old games skipped spent powers by default. A rematch does so only if the host chose it."""
    if played.call_spent is False and usual_rules(library).call_spent is not False:
        return replace(played, call_spent=DEFAULT_RULES.call_spent)
    return played


# The roll call is chosen beside the deck, and the limit on rounds with the timers.
RULES = [rule.name for rule in fields(HouseRules) if rule.name not in ("roll_call", "rounds")]


def in_words(rules: HouseRules) -> list[str]:
    values = {rule: value_in_words(rule, getattr(rules, rule)) for rule in RULES}
    values["night"] = tr(f"setup-{rules.roll_call}")
    if rules.rounds:
        values = {"rounds": tr("setup-rounds-is", rounds=rules.rounds), **values}
    return [tr("setup-rule-is", rule=tr(f"setup-{rule}"), value=values[rule]) for rule in values]


def value_in_words(rule: str, value: str | int) -> str:
    return tr(f"setup-{rule}-{value}" if isinstance(value, str) else "setup-yes-no", yes=value)
