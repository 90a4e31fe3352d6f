import math
import re
from dataclasses import asdict, replace

import pytest

from engine.hidden.setup import OwnCard
from engine.werewolf.boards import ready_made
from engine.werewolf.cards import PRINTED
from engine.werewolf.setup import HouseRules, WerewolfSetup, values_of
from gm_app.text.lines import Line
from gm_app.text.words import LANGUAGES, keys_of, tr_in
from gm_app.werewolf import handbook, script
from gm_app.werewolf.qt.printer import WerewolfPrinter

from ..werewolf.judge import Judge
from .games import pick_file
from .test_printing import needs_poppler, pages_in, squeezed, text_of

pytestmark = pytest.mark.usefixtures("qapp")
EVERYTHING = WerewolfSetup(
    (),
    tuple(PRINTED),
    HouseRules(sheriff="double", king_shoots_on_blast=True, taken_may_shoot=True),
)


def board(name, players=12, **rules):
    found = next(each for each in ready_made(players) if each.name == name)
    return WerewolfSetup((), found.deck, replace(found.rules, **rules))


def items_for(setup):
    """All that the handbook adds to the calls."""
    items = [
        item
        for passages in handbook.chapters(setup).values()
        for passage in passages
        for item in passage.items
    ]
    for night, section in enumerate(script.sections(setup)):
        items += [
            each for step in section.steps for each in handbook.remarks_in(step, night, setup)
        ]
    return items


def handbook_of(setup, language="en"):
    rules = asdict(setup.rules)
    return " ".join(
        item.text(language) if isinstance(item, Line) else tr_in(language, item.key, **rules)
        for item in items_for(setup)
    )


def test_both_are_saved_from_the_set_up(desk, tmp_path):
    desk.click("banner-werewolf")
    desk.click("print")
    pick_file(desk, tmp_path / "script")
    desk.click("cards")
    pick_file(desk, tmp_path / "cards")
    assert pages_in((tmp_path / "script.pdf").read_bytes()) >= 3
    sheets = math.ceil(len(desk.host.lobby.draft.setup().deck) / 9)
    assert pages_in((tmp_path / "cards.pdf").read_bytes()) == 2 * sheets


@needs_poppler
def test_the_script_is_saved_from_a_game(desk, tmp_path):
    Judge(desk).start()
    desk.choose("Print the script and roles…")
    pick_file(desk, tmp_path / "script")
    assert squeezed("Seer, open your eyes.") in text_of((tmp_path / "script.pdf").read_bytes())


def test_the_head_names_the_board_and_counts_its_sides():
    assert WerewolfPrinter(board("half_blood")).table().splitlines() == [
        "預女獵白混  Idiot & Half-blood",
        "12 人：4 狼、4 神、4 民  12 players: 4 wolves, 4 gods, 4 villagers",
    ]
    no_board = WerewolfSetup((), ("werewolf", "seer", *["villager"] * 4))
    assert WerewolfPrinter(no_board).table().endswith("6 players: 1 wolf, 1 god, 4 villagers")


@needs_poppler
def test_the_script_has_the_board_every_call_and_each_sign_in_its_step():
    setup = board("king_guard", witch_saves_self="first_night")
    text = text_of(WerewolfPrinter(replace(setup, app_deals=True)).script())
    for section in script.sections(setup):
        for line in (line for lines in section.steps.values() for line in lines):
            for language in LANGUAGES:
                assert squeezed(line.text(language)) in text
    for expected in ("狼王守衛", "首夜可以", "＿＿ 號被放逐出局。"):
        assert squeezed(expected) in text
    steps = re.findall(squeezed("Witch, open your eyes.(.*?)Witch, close your eyes."), text)
    assert [squeezed("on the first night only") in step for step in steps] == [True, True]
    assert "Idiot" not in text


@needs_poppler
def test_every_card_is_printed_with_its_side_and_its_power():
    owl = OwnCard("owl", "gods", name={"en": "<b>Owl</b>"})
    setup = WerewolfSetup((), (*PRINTED, "villager", "owl"), own_cards=(owl,))
    text = text_of(WerewolfPrinter(setup).cards())
    sides = [squeezed(side) for side in ("Wolves' side", "Good side · god", "Good side · villager")]
    assert [text.count(side) for side in sides] == [10, 14, 3]
    assert "<b>Owl</b>" in text
    for card in PRINTED:
        for language in LANGUAGES:
            assert squeezed(tr_in(language, f"wolfpower-{card}")) in text


def test_no_board_is_told_of_a_card_or_a_sheriff_that_it_lacks():
    by_name = {tr_in("en", f"wolfcard-{card}"): card for card in PRINTED.specials}
    names = "|".join(sorted(by_name, key=len, reverse=True))
    for each in (*ready_made(6), *ready_made(9), *ready_made(12)):
        text = handbook_of(WerewolfSetup((), each.deck, each.rules))
        assert {by_name[name] for name in re.findall(names, text)} <= set(each.deck), each.name
        assert ("sheriff" in text) == (each.rules.sheriff != "none")
        assert ("A gun works" in text) == bool(PRINTED.among(each.deck, "gun"))


def test_every_remark_is_printed_for_some_board():
    owl = OwnCard("owl", "gods", "by_hand", "late", once=True)
    setup = replace(EVERYTHING, deck=(*PRINTED, "owl"), own_cards=(owl,))
    printed = {item.key for item in items_for(setup) if not isinstance(item, Line)}
    keys = keys_of("wolfprint")
    assert printed == set(keys[keys.index("wolfprint-legend") :])


@pytest.mark.parametrize("rule", [rule for rule in asdict(HouseRules()) if rule != "calls"])
def test_each_value_of_a_house_rule_reads_differently(rule):
    setups = [
        replace(EVERYTHING, rules=replace(EVERYTHING.rules, **{rule: value}))
        for value in values_of(rule)
    ]
    for language in LANGUAGES:
        assert len({handbook_of(setup, language) for setup in setups}) == len(setups)
