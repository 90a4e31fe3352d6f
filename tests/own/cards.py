"""Cards of the table's own, and pictures for them."""

from base64 import b64encode

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from engine.hidden.setup import OwnCard
from gm_app.fox.workshop import EXAMPLE
from gm_app.hidden.own.sets import read_set

FRIENDS = read_set(EXAMPLE)
GOOSE, SHEEPDOG, BARN_CAT, GOAT = FRIENDS
# Markup of HTML, Fluent, Qt's buttons and our own lines.
AWKWARD = "<b>A&B</b> {$x} {role}"


def named(name, **parts):
    return OwnCard(**{"id": "owl", "side": "chickens", "name": {"en": name}, **parts})


def filled(colour, width=40, height=40):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def saved(image, kind="png"):
    file = QBuffer()
    assert image.save(file, kind)
    return file.data().data()


def url_of(image, kind="png"):
    return f"data:image/{kind};base64,{b64encode(saved(image, kind)).decode()}"
