"""Names as they are typed: which are blank, and which are the same."""

import pytest

from engine.questions import Refused
from gm_app.text.names import name_key, typed_name

INVISIBLE = [
    *"\u3164\u2800\u200b\u115f\u1160\uffa0\u00ad\u034f\u2060\ufeff\ufe0f\u0301\U000e0041\U0001d159",
    "\u3164\u0301 \u2800",
]


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused(name):
    with pytest.raises(Refused, match="phone-no-name"):
        typed_name(name)


@pytest.mark.parametrize(
    "name", ["小明", "Zoë", "?", "7", "한", "⠁", "🩷", "👩\u200d🚀", "❤\ufe0f"]
)
def test_a_name_that_can_be_seen_is_taken_whole(name):
    assert typed_name(name) == name


def test_spellings_of_one_name_have_one_key():
    spellings = ["Zoë Li", "zoe\u0308  li", " ZOË\u3000LI", "Ｚoë Li\u3164", "Zoe\u200b\u0308 Li"]
    assert {name_key(each) for each in spellings} == {"zoë li"}
    assert name_key("Zoe Li") != name_key("Zoë Li")
