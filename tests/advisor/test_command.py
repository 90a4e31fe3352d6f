import json
import sys

import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import HouseRules
from engine.fox.simulation import Trial, simulate
from gm_app.cli import main
from gm_app.fox.advisor import pool

DECK = "fox=3,chicken=11,doctor=1"


@pytest.fixture
def balance(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def balance(*arguments):
        try:
            status = main(["balance", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return balance


@pytest.mark.parametrize("play", ["sensible", "random"])
def test_json_on_stdout_and_progress_on_stderr(balance, play):
    status, out, err = balance("--cards", DECK, "--play", play, "--games=80", "--seed=-5", "--json")
    odds = simulate(Trial(filled(("doctor",), 3, 15, PRINTED), play=play, seed=-5), range(80))
    answer = json.loads(out)
    shares = [answer[side] for side in ("foxes", "chickens", "nobody")]
    assert (status, shares) == (0, [odds.foxes / 80, odds.chickens / 80, odds.nobody / 80])
    assert answer["intervals"]["foxes"][0] < answer["foxes"] < answer["intervals"]["foxes"][1]
    assert err.endswith("#] 100% 80/80\n")


@pytest.mark.parametrize(
    ("language", "words"),
    [("C", ["Foxes: 100%", "About one night", "estimate"]), ("zh_TW", ["狐狸：100%", "估計"])],
)
def test_the_answer_in_words(balance, monkeypatch, language, words):
    monkeypatch.setenv("LC_ALL", language)
    _, out, _ = balance("--cards", "fox=3,chicken=3", "--games", "1")
    assert all(word in out for word in words)


@pytest.mark.parametrize(
    "cards",
    [
        " Mother Hen , FOX = 1, chicken=4,",
        "fox＝１，chicken＝４、mother-hen",
        "chicken=2,fox,chicken=2,mother_hen=1,doctor=0",
    ],
)
def test_a_deck_as_people_type_it(balance, cards):
    _, out, _ = balance("--cards", cards, "--games", "1", "--json")
    assert json.loads(out)["cards"] == {"fox": 1, "chicken": 4, "mother_hen": 1}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "wolf=2,chicken=6"], 'no card "wolf"'),
        (["--cards", ""], "no cards"),
        (["--cards", "fox=two"], "fox=two"),
        (["--cards", "fox=-1,chicken=9"], "fox=-1"),
        (["--cards", "fox=1,chicken=99999999999999"], "0 to 40"),
        (["--cards", "fox=1,chicken=2"], "40"),
        (["--cards", "fox=9,chicken=40"], "40"),
        (["--cards", "chicken=8"], "fox"),
        (["--cards", "fox=5,chicken=4"], "fox"),
        (["--cards", "fox=1,doctor=2,chicken=5"], "octor"),
        (["--cards", "pivot,chicken=5"], "Jammer"),
        (["--cards", "fox,hen_solo,chicken=5"], "Chewbocka"),
        (["--cards", DECK, "--games", "0"], "from 1 to"),
        (["--cards", DECK, "--games", "1e3"], "1e3"),
        (["--cards", DECK, "--seed", "x"], "whole number"),
        (["--cards", DECK, "--play", "clever"], "sensible"),
        ([], "--cards"),
    ],
)
def test_bad_input_is_named(balance, arguments, cause):
    status, out, err = balance(*arguments)
    assert (status, out) == (2, "")
    assert cause in err.splitlines()[-1]


def test_a_broken_worker_is_named(balance, monkeypatch):
    monkeypatch.setattr(
        "gm_app.workers.command", lambda _: [sys.executable, "-c", "input(); exit(3)"]
    )
    broken = pool.Pool(1)
    monkeypatch.setattr(pool, "shared", lambda: broken)
    status, out, err = balance("--cards", DECK)
    broken.close()
    assert (status, out) == (1, "")
    assert "exit status 3" in err


def test_a_limit_on_rounds(balance):
    _, out, _ = balance("--cards", DECK, "--rounds", "2", "--games=40", "--json")
    trial = Trial(filled(("doctor",), 3, 15, PRINTED), HouseRules(rounds=2))
    answer = json.loads(out)
    assert (answer["rounds"], answer["nights"]["high"]) == (2, 2)
    assert answer["foxes"] == simulate(trial, range(40)).share("foxes")
    assert "Limit on rounds: 2." in balance("--cards", DECK, "--rounds=2", "--games=1")[1]


@pytest.mark.parametrize("given", ["-1", "21", "two", "1.5"])
def test_a_limit_that_is_none_is_refused(balance, given):
    status, _, err = balance("--cards", DECK, f"--rounds={given}")
    assert (status, f'"{given}" is not a whole number from 0 to 20' in err) == (2, True)
