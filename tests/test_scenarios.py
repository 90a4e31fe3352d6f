import subprocess
import sys

import pytest

from .scenarios import HERE, files, mismatches

SEATS = (
    'game = "fox"\n'
    'seats = { A = "fox", B = "chicken", C = "chicken", D = "chicken", E = "chicken", F = "egg" }\n'
)
VILLAGE = (
    'game = "werewolf"\nseats = { A = "werewolf", B = "hunter", C = "witch", '
    'D = "villager", E = "villager", F = "villager" }\n'
)


@pytest.mark.parametrize(
    "path", list(files(HERE)), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_scenario(path):
    assert mismatches(path) == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[[round]]\nexpect = { out = { B = "eaten" } }', "out: expected"),
        ('[[round]]\nexpect = { steps = ["O", "J", "A"] }', "steps: expected"),
        ("[[round]]\nexpect = { colour = 1 }", "unknown key colour"),
        ("[[round]]\nrefused = true\nnite = {}", "unknown key nite"),
        ('[[round]]\nnight = { rooster = "B" }', "refused: not-asked"),
        ('[[round]]\nnight = { pack = ["Z"] }', "refused: not-an-option"),
        ("[[round]]\nvote = { B = 6 }\nrunoff = { B = 5 }", "refused: not-asked"),
        ("[[round]]\n[[round]]", "the vote is still open"),
        ("[[round]]\nrefused = true", "nothing was refused"),
        ("refused = true", "nothing was refused"),
        ("[[round", "Expected"),
    ],
)
def test_the_runner_fails_a_wrong_scenario(tmp_path, text, complaint):
    path = tmp_path / "wrong.toml"
    path.write_text(SEATS + text)
    assert complaint in " ".join(mismatches(path))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[[round]]\nexpect = { dawn = { B = "knifed" } }', "dawn: expected"),
        ('[[round]]\nexpect = { announced = ["B"] }', "announced: expected"),
        ("[[round]]\nexpect = { signals = {} }", "signals: expected"),
        ("[[round]]\nexpect = { growl = false }", "growl: expected"),
        ('[[round]]\nballots = { A = "D" }\nexpect = { day = {} }', "day: expected"),
        ('[[round]]\nexpect = { idiot = "D" }', "idiot: expected"),
        ('[[round]]\nexpect = { sheriff = "D" }', "sheriff: expected"),
        ('[[round]]\nballots = { B = "A" }\nexpect = { side = "" }', "side: expected"),
        ('[[round]]\nballots = { B = "A" }\nexpect = { winners = ["B"] }', "winners: expected"),
        ("[[round]]\nrefused = true\nexpect = { out = {} }", "unknown key out"),
        ('[[round]]\nnight = { sear = "B" }', "unknown key sear"),
        ("[[round]]\nelection = { vote = {} }", "unknown key vote"),
        ('[[round]]\nblast = { wolf = "A", during = "night" }', "unknown key night"),
        ('[[round]]\nblast = { takes = "A" }', "names no wolf"),
        ('[[round]]\nnight = { pack = "B" }', "not a list"),
        ('[[round]]\nnight = { pack = ["Z"] }', "refused: not-an-option"),
        ('[[round]]\nnight = { seer = "B" }', "night seer"),
        ("[[round]]\nnight = { antidote = true }", "night antidote"),
        ('[[round]]\nelection = { stand = ["A"] }', "election stand"),
        ('[[round]]\nduel = "A"', "refused: not-asked"),
        ('[[round]]\nblast = { wolf = "A", during = "pk" }', "blast pk"),
        ('[[round]]\nrunoff = { A = "B" }', "runoff"),
        ('[[round]]\nshots = { B = "A" }', "shots B"),
        ('[[round]]\nbadge = { B = "A" }', "badge B"),
        ('[[round]]\nstop = true\nballots = { A = "B" }', "ballots"),
        ("[[round]]\nstop = true\n[[round]]", "only the last round"),
        ('[[round]]\nballots = { B = "A" }\n[[round]]', "the game is over"),
        ("[[round]]\nrefused = true", "nothing was refused"),
        ('refused = true\n[[round]]\nduel = "A"', "the board: nothing was refused"),
    ],
)
def test_the_runner_fails_a_wrong_game_of_werewolf(tmp_path, text, complaint):
    path = tmp_path / "wrong.toml"
    path.write_text(VILLAGE + text)
    assert complaint in " ".join(mismatches(path))


def test_the_command_counts_and_exits_with_one_on_a_failure(tmp_path):
    (tmp_path / "right.toml").write_text(SEATS)
    (tmp_path / "wrong.toml").write_text(SEATS + "refused = true")
    command = [sys.executable, "-m", "tests.scenarios", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=HERE.parent.parent)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")
