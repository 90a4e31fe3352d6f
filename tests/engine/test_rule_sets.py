"""What the hidden-role games share knows none of them."""

import re
from pathlib import Path

import pytest

from engine.fox.cards import HARMS, PRINTED, SIDES
from engine.werewolf import cards as werewolf

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("package", ["engine/hidden", "gm_app/hidden"])
def test_the_shared_code_names_no_card_or_side_of_werewolf(package):
    # "Good" is also what a player of any such game marks a seat as.
    words = "|".join({*werewolf.PRINTED, *werewolf.SIDES} - {"good"})
    for path in (ROOT / package).rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not re.findall(rf'"(?:{words})"|(?i:wolf|wolves|sheriff)', source), path


@pytest.mark.parametrize("package", ["engine/hidden", "gm_app/hidden"])
def test_the_shared_code_names_no_card_step_or_side_of_fox_and_chicken(package):
    words = "|".join(map(re.escape, {*PRINTED, *SIDES, *HARMS, *PRINTED.steps}))
    files = list((ROOT / package).rglob("*.py"))
    assert len(files) > 10
    for path in files:
        source = path.read_text(encoding="utf-8")
        assert not re.findall(rf'"(?:{words})"|(?i:\bfox|chicken)', source), path


@pytest.mark.parametrize("package", ["hidden", "fox", "werewolf", "squid"])
def test_no_screen_reads_the_table_or_a_stage_or_takes_a_key_apart(package):
    insides = r"game\.(table|stages?|night|day|board|scorekeeper)\b|getattr\(self,"
    parsing = r"\bkey\.(r?partition|r?split|\w+with|replace)\("
    for path in ROOT.glob(f"gm_app/{package}/**/*.py"):
        # The keys of sentences are not those of questions.
        lines = (each for each in path.read_text("utf-8").splitlines() if "keys_of" not in each)
        assert not [each for each in lines if re.search(f"{insides}|{parsing}", each)], path
