"""What an own card is called, what it says and what it shows."""

import re
from collections.abc import Mapping
from functools import lru_cache

from engine.hidden.setup import BY_HAND, LONGEST_TEXT, OwnCard

from ..folders import CARD_ART, PLAIN_PICTURE, RESOURCES
from ..text.names import is_blank, typed_line
from ..text.words import LANGUAGES, tr_in

_OURS = re.compile(rf"({'|'.join(CARD_ART)})/(?!back$)[a-z_]{{1,40}}")
_IMAGE = re.compile(r"data:image/(png|jpeg);base64,[A-Za-z0-9+/]+={0,2}")


@lru_cache(maxsize=200)
def is_picture(picture: str) -> bool:
    """Ours, or an image that is all there. Neither can load anything from elsewhere."""
    if _OURS.fullmatch(picture):
        return (RESOURCES / "art" / f"{picture}.svg").is_file()
    return bool(_IMAGE.fullmatch(picture))


def picture_of(card: OwnCard) -> str:
    return card.picture if is_picture(card.picture) else PLAIN_PICTURE


def tidied(texts: Mapping[str, str]) -> dict[str, str]:
    """On one line each, and only those that say something in a language of ours."""
    lines = {each: typed_line(texts.get(each, ""), 3 * LONGEST_TEXT) for each in LANGUAGES}
    return {language: line for language, line in lines.items() if not is_blank(line)}


def name_of(card: OwnCard, language: str) -> str:
    names = tidied(card.name)
    return names.get(language) or next(iter(names.values()), card.id)


def what_it_does(card: OwnCard, language: str) -> str:
    if not card.deed:
        return tr_in(language, "own-does-nothing")
    return tr_in(language, "own-does", deed=card.deed, once=card.once, itself=card.picks_self)


def power_of(card: OwnCard, language: str) -> str:
    """Where the rules cannot say what it does, a text in the other language is better than none."""
    texts = tidied(card.text)
    other = next(iter(texts.values()), "") if card.deed in ("", BY_HAND) else ""
    return texts.get(language) or other or what_it_does(card, language)
