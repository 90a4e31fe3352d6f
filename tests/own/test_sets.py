"""A set comes from someone else, and so may a picture."""

import json
import struct
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageWriter, QPainter

from engine.hidden.setup import LONGEST_PICTURE
from gm_app.fox.workshop import EXAMPLE, WORKSHOP
from gm_app.hidden.own.sets import as_set, read_set
from gm_app.hidden.own.shelf import MOST_KEPT, kept_cards
from gm_app.hidden.qt.own.pictures import picture_in
from gm_app.play.images import decoded
from gm_app.play.labelled import LARGEST, FileRefused
from gm_app.storage.library import LibraryError

from ..fox.test_lists import drop
from .cards import FRIENDS, GOOSE, filled, named, saved, url_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def sent(tmp_path):
    def sent(contents, name="set.json"):
        path = tmp_path / name
        path.write_bytes(contents if isinstance(contents, bytes) else as_set(contents))
        return path

    return sent


def names(desk):
    return sorted(card.name["en"] for card in kept_cards(desk.shell.library, WORKSHOP))


def test_the_example_has_four_animals_with_four_deeds_and_pictures():
    assert [len({getattr(card, part) for card in FRIENDS}) for part in ("deed", "picture")] == [
        4,
        4,
    ]
    assert as_set(FRIENDS) == EXAMPLE.read_bytes().replace(b"\r", b"")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_set_saved_again_by_an_editor_reads_the_same(sent, encoding):
    text = as_set(FRIENDS).decode().replace("\n", "\r\n")
    assert read_set(sent(text.encode(encoding))) == FRIENDS


def test_a_dropped_set_joins_the_library_once(desk, sent):
    owl = named("Owl", picture=url_of(filled("teal")))
    for said in ("Added to your cards", "You already have every card"):
        drop(desk, sent([owl, GOOSE]))
        assert said in desk.shell.notices.texts[-1]
        assert kept_cards(desk.shell.library, WORKSHOP) == (GOOSE, owl)


def test_a_clash_of_names_or_ids_overwrites_nothing(desk, sent):
    drop(desk, sent([GOOSE]))
    theirs = [
        replace(GOOSE, deed="bite", step="K"),
        named("the doctor", id="healer"),
        named("Gander", id="goose_2"),
    ]
    for again in (False, True):
        drop(desk, sent(theirs))
        if not again:
            desk.click("keep-both")
        assert names(desk) == ["Gander", "Goose", "Goose 2", "the doctor 2"]
    assert GOOSE in kept_cards(desk.shell.library, WORKSHOP)
    assert any("are called: Goose 2 and the doctor 2" in each for each in desk.shell.notices.texts)


def as_json(**parts):
    file = json.loads(as_set([GOOSE]))
    return json.dumps(file | parts).encode()


SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="x.png"/></svg>'
BAD_PICTURES = (
    "http://127.0.0.1:9/goose.png",
    "file:///goose.png",
    "../../app",
    f"data:image/svg+xml;base64,{b64encode(SVG).decode()}",
    f"data:image/png;base64,{b64encode(SVG).decode()}",
)


def test_a_bad_set_is_refused_whole_with_the_cause(desk, sent):
    huge = url_of(filled("teal", 1025, 1))
    cases = [
        *(
            ([GOOSE, named("Owl", picture=each)], "picture of “owl” is not")
            for each in BAD_PICTURES
        ),
        ([GOOSE, named("Owl", picture=huge)], "up to 1024 pixels"),
        ([named("Owl", picture="x" * (LONGEST_PICTURE + 1))], "longer than 100,000"),
        ([GOOSE, named(" \n")], "“owl” has no name"),
        *(([GOOSE, named(name)], "“owl” has no name") for name in "\u3164\u2800\u200b"),
        ([GOOSE, named("Owl", deed="fly")], "deed of “owl”"),
        ([], "has 0 cards"),
        ([named(f"Owl {at}", id=f"owl{at}") for at in range(MOST_KEPT + 1)], "has 101 cards"),
        (as_set(FRIENDS)[:-30], "damaged or cut short"),
        (as_json(cards=[{"id": "owl", "side": 3}]), "damaged at $.cards[0].side"),
        (as_json(version=2), "newer Nightcall"),
        (as_set(FRIENDS).decode().encode("big5"), "set is no longer in UTF-8"),
        (as_set(FRIENDS) + b" " * LARGEST, "over 10 MB"),
    ]
    for contents, words in cases:
        drop(desk, sent(contents))
        (told,) = desk.shell.notices.texts
        assert words in told
        assert names(desk) == []
        desk.shell.notices.remove(told)


def test_a_full_library_takes_none_of_a_set(desk, sent):
    drop(desk, sent([named(f"Owl {at}", id=f"owl{at}") for at in range(MOST_KEPT - 1)]))
    drop(desk, sent(FRIENDS))
    assert "at most 100 cards" in desk.shell.notices.texts[-1]
    assert len(names(desk)) == MOST_KEPT - 1


def test_a_card_that_cannot_be_read_hides_no_other(desk):
    library = desk.shell.library
    library.keep_all(
        WORKSHOP.shelf, {"goose": GOOSE, "owl": [1], "mole": named("Mole", id="mole", step="Z")}
    )
    assert names(desk) == ["Goose"]


def test_a_set_that_cannot_be_stored_is_told(desk, sent, monkeypatch):
    def full(*_):
        raise LibraryError("full", "")

    monkeypatch.setattr(desk.shell.library, "keep_all", full)
    drop(desk, sent(FRIENDS))
    assert "full" in desk.shell.notices.texts[-1]


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "bmp"])
def test_a_photograph_is_cut_to_its_middle_whatever_it_is_called(sent, kind):
    photo = filled("red", 900, 300)
    with QPainter(photo) as painter:
        painter.fillRect(290, 0, 320, 300, QColor("blue"))
    url = picture_in(sent(saved(photo, kind), "photo.jpg"))
    image = decoded(url)
    assert (url[:15], image.size().toTuple()) == ("data:image/jpeg", (256, 256))
    assert image.pixelColor(2, 128).blue() > 200


def test_a_photograph_is_turned_upright_and_loses_its_metadata(tmp_path):
    photo = filled("red", 100, 100)
    with QPainter(photo) as painter:
        painter.fillRect(0, 0, 50, 100, QColor("blue"))
    writer = QImageWriter(str(tmp_path / "photo.jpg"))
    writer.setText("Place", "our street")
    writer.write(photo)
    del writer
    # EXIF: turn a quarter clockwise.
    exif = bytes.fromhex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000")
    data = (tmp_path / "photo.jpg").read_bytes()
    assert b"our street" in data
    (tmp_path / "photo.jpg").write_bytes(data[:2] + exif + data[2:])
    url = picture_in(tmp_path / "photo.jpg")
    assert decoded(url).pixelColor(240, 10).blue() > 200
    assert b"our street" not in b64decode(url.partition(",")[2])


def test_a_cut_out_stays_whole_and_even_noise_fits(sent):
    noise = Random(1).randbytes(300 * 300 * 4)
    for image in (
        filled("#80ff0000", 600, 60),
        QImage(noise, 300, 300, QImage.Format.Format_ARGB32),
    ):
        url = picture_in(sent(saved(image), "drawing.png"))
        assert url.startswith("data:image/png") and len(url) <= LONGEST_PICTURE
        assert decoded(url).pixelColor(0, 0).alpha() < 255


def test_what_is_no_picture_or_too_large_is_refused(sent):
    vast = QImage(8000, 8000, QImage.Format.Format_Mono)
    vast.fill(0)
    for contents, cause in (
        (SVG, "not-a-picture"),
        (b"", "not-a-picture"),
        (saved(filled("red"))[:60], "not-a-picture"),
        (saved(vast), "picture-too-large"),
        (saved(filled("red")) + bytes(30 * 2**20), "picture-too-large"),
    ):
        with pytest.raises(FileRefused, match=r"owl\.png") as caught:
            picture_in(sent(contents, "owl.png"))
        assert caught.value.cause == cause


def test_a_corrected_set_can_replace_its_cards(desk, sent):
    drop(desk, sent([GOOSE, named("Owk", id="owl")]))
    corrected = replace(GOOSE, once=not GOOSE.once), named("Owl", id="owl")
    drop(desk, sent(corrected))
    assert "Goose and Owk" in desk.text()
    desk.click("replace-cards")
    assert kept_cards(desk.shell.library, WORKSHOP) == corrected


def test_a_stray_comma_is_told_by_its_line(sent):
    lines = as_set([GOOSE]).decode().splitlines()
    last = next(at for at, line in enumerate(lines) if line.strip() == "]") - 1
    lines[last] += ","
    with pytest.raises(FileRefused, match=f"line {last + 3}:"):
        read_set(sent("\n".join(["", "", *lines]).encode()))


def test_a_picture_of_another_kind_is_not_taken_for_a_list(desk, sent):
    for name in ("owl.HEIC", "owl.avif", "owl.tiff"):
        drop(desk, sent(b"\0\0\0\x18ftyp", name))
        assert "Drop a picture on" in desk.shell.notices.texts[-1]


def test_a_picture_in_a_phones_colours_keeps_them(sent):
    photo = filled("#c83c28")
    photo.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    photo.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    shown = decoded(picture_in(sent(saved(photo), "photo.png"))).pixelColor(9, 9)
    assert shown.getRgb()[:3] == pytest.approx((0xC8, 0x3C, 0x28), abs=3)


@pytest.mark.parametrize("kind", ["png", "webp"])
@pytest.mark.parametrize(
    ("turn", "corner"), list(enumerate(["00", "10", "11", "01", "00", "10", "11", "01"], 1))
)
def test_a_png_or_webp_is_turned_upright_too(sent, kind, turn, corner):
    photo = filled("red", 100, 100)
    with QPainter(photo) as painter:
        painter.fillRect(0, 0, 50, 50, QColor("blue"))
    exif = b"II*\0" + struct.pack("<IHHHIHHI", 8, 1, 0x112, 3, 1, turn, 0, 0)
    data = saved(photo, kind)
    if kind == "png":
        chunk = b"eXIf" + exif
        chunk = struct.pack(">I", len(exif)) + chunk + struct.pack(">I", zlib.crc32(chunk))
        data = data[:33] + chunk + data[33:]
    else:
        data += b"EXIF" + struct.pack("<I", len(exif)) + exif
        data = data[:4] + struct.pack("<I", len(data) - 8) + data[8:]
    image = decoded(picture_in(sent(data, f"photo.{kind}")))
    assert image.pixelColor(*(20 + 200 * int(each) for each in corner)).blue() > 200
