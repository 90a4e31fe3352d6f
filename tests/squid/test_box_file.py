from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.questions import Refused
from engine.squid.box import Box
from gm_app.squid.box_file import assumed_box, box_text, parse_box, read_box
from gm_app.text import words

SAMPLE = Path(__file__).parents[1] / "samples/box-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
BOX = Box(
    hand=(0, 1, 1, 2, 3, 4),
    doll_cards=((), (), (), (4,), (3, 4), (2, 4), (1, 3)),
    red_light_finish=8,
    dalgona_cards={"triangle": 2, "circle": 2, "star": 2, "umbrella": 4, "crack": 1},
    dalgona_steps={"triangle": 2, "circle": 2, "star": 3, "umbrella": 3},
    dalgona_moves="one",
    triangle_first=2,
    numbers={"red": (1, 67, 101, 199, 212, 218, 240, 244, 276, 303, 324, 456)},
)


def complaint(data):
    with pytest.raises(Refused) as caught:
        parse_box(data.encode() if isinstance(data, str) else data)
    return words.refusal(caught.value)


def test_a_file_of_format_1_opens():
    assert read_box(SAMPLE) == BOX


@pytest.mark.parametrize("box", [BOX, assumed_box()])
def test_what_is_saved_reads_back(box):
    assert parse_box(box_text(box).encode()) == box


def test_what_is_left_out_is_assumed():
    box = parse_box(b"format = 1\ndalgona_steps = { star = 2 }")
    steps = {"triangle": 3, "circle": 3, "star": 2, "umbrella": 4}
    assert box == replace(assumed_box(), dalgona_steps=steps)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "\r\r\n")),
        ("# 我的配件\n" + TEXT).encode("big5"),
        TEXT.replace('"one"', "“Ｏne”").replace(", ", "，").replace("8", "８").encode(),
    ],
    ids=range(9),
)
def test_a_file_as_people_save_it(data):
    assert parse_box(data) == BOX


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[0, 1, 1,", "[0, 1, 5,", "hand: 5 is not a whole number from 0 to 4"),
        ("[0, 1, 1,", "[0, 1,", "hand: there are 5"),
        ("[0, 1, 1,", '["0", 1, 1,', "hand: the value is of the wrong kind"),
        ("[3, 4], [2", "[4, 4], [2", "doll_cards: 4 is there twice"),
        ("finish = 8", "finish = 40", "red_light_finish: 40"),
        ('"one"', '"some"', 'dalgona_moves: "some"'),
        ("first = 2", "first = 9", "triangle_first: 9"),
        ("crack = 1", "crack = 2", "dalgona_cards.crack: there are 2"),
        ("star = 3", "moon = 3", 'dalgona_steps: "moon"'),
        ("red = [1,", "red = [67,", "numbers: 67 is there twice"),
        ("red = [1,", "red = [", "numbers.red: there are 11"),
        ("red = [", "teal = [", 'numbers: "teal"'),
        ("hand =", "hands =", '"hands" is not a box value'),
        ("hand =", "hand", "line 4"),
        ("format = 1\n", "\n", "format = 1"),
        ("format = 1\n", "format = 2\n", "newer Nightcall"),
    ],
)
def test_a_bad_value_is_named(old, new, named):
    assert named in complaint(TEXT.replace(old, new))


def test_the_limits():
    assert "too large" in complaint(TEXT + "#" * 10_000_000)
    assert "too large" in complaint(TEXT + "a = 1\n" * 100_000)
    assert "nested" in complaint("hand = " + "[" * 5000)
    assert "nested" in complaint("a." * 5000 + "b = 1")
    assert "not text" in complaint(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_missing_file(tmp_path):
    with pytest.raises(Refused, match="unreadable"):
        read_box(tmp_path / "none.toml")


def test_a_mangled_file_is_read_or_refused_in_words():
    rng, refused = Random(1), 0
    scraps = [*'[]{}=,."#\n-0', "true", "1e9", "1979-05-27", "9" * 5000, "0x" + "f" * 5000, "\xff"]
    for _ in range(1500):
        text = TEXT
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.randint(0, 4) :]
        try:
            parse_box(text.encode("latin-1")).check_whole()
        except Refused as error:
            refused += 1
            assert 0 < len(words.refusal(error)) < 400
    assert 500 < refused < 1500
