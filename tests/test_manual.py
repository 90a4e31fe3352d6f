"""The hosts' manual: its twins and links are in step, and the app opens it at the right page."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl

from gm_app.folders import MANUAL, TRANSLATIONS
from gm_app.text.words import LANGUAGES, tr
from gm_app.ui.screens.manual import PAGES, ManualSheet, anchor_of

ROOT = Path(__file__).parents[1]
EVERY_PAGE = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def read(path):
    return re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(path):
    return [anchor_of(title) for title in re.findall(r"^#+ (.+)", read(path), re.MULTILINE)]


def links(path):
    """The file that each leads to, and the heading there."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", read(path)):
        file, _, anchor = link.partition("#")
        yield (path.parent / file).resolve() if file else path, anchor


def outline(path):
    """What twins share: headings, table rows, steps, rulings, and where their links lead."""
    text = read(path)
    return (
        re.findall(r"^(#+|\d+\.|\|)", text, re.MULTILINE),
        len(re.findall(r"\*\*(?:Ruling|rulings?|裁定)[:：]?\*\*", text)),
        sorted(
            (file.name.replace(".zh-TW", ""), anchors(file).index(anchor) if anchor else 0)
            for file, anchor in links(path)
        ),
    )


def test_every_link_leads_to_a_file_and_a_heading_and_every_picture_is_used():
    found = {link for page in EVERY_PAGE for link in links(page)}
    assert [file for file, _ in found if not file.exists()] == []
    assert [
        (file, anchor) for file, anchor in found if anchor and anchor not in anchors(file)
    ] == []
    assert set((MANUAL / "images").iterdir()) <= {file for file, _ in found}


@pytest.mark.parametrize("page", PAGES)
def test_twins_are_in_step(page):
    assert outline(MANUAL / "zh-TW" / f"{page}.md") == outline(MANUAL / "en" / f"{page}.md")


def test_the_readmes_are_in_step():
    assert outline(ROOT / "README.zh-TW.md") == outline(ROOT / "README.md")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_leads_only_to_its_twin_and_to_pages_and_pictures_in_its_language(language):
    pages = {MANUAL / language / f"{page}.md" for page in PAGES}
    assert set((MANUAL / language).iterdir()) == pages
    for page in pages:
        others = {file for file, _ in links(page)} - pages
        pictures = {file for file in others if file.parent == MANUAL / "images"}
        assert others - pictures == {MANUAL / o / page.name for o in LANGUAGES if o != language}
        assert all((".zh-TW" in file.name) == (language == "zh-TW") for file in pictures)


def test_the_chinese_pages_quote_only_labels_that_the_app_has():
    """They keep 「」 for what is on the app's screens."""
    words = "".join(read(file) for file in (TRANSLATIONS / "zh-TW").iterdir())
    pages = "".join(read(page) for page in (MANUAL / "zh-TW").iterdir())
    assert [label for label in re.findall("「(.+?)」", pages) if label not in words] == []


def opened(desk):
    (sheet,) = [each for each in desk.shell.findChildren(ManualSheet) if each.isVisible()]
    return sheet


def page_for_the_key(desk):
    desk.press(Qt.Key.Key_F1)
    page = opened(desk).page
    desk.press(Qt.Key.Key_Escape)
    return page


def test_it_opens_at_the_page_for_the_screen_in_hand(desk):
    assert page_for_the_key(desk) == "first-evening"
    desk.click("settings")
    assert page_for_the_key(desk) == "more"
    desk.press(Qt.Key.Key_Escape)
    desk.click("new-fox")
    assert page_for_the_key(desk) == "fox"
    desk.shell.start_sample("squid")
    desk.settle()
    desk.choose(tr("app-manual"))
    assert opened(desk).page == "squid"


def test_its_contents_and_links_turn_the_page(desk):
    desk.click("manual")
    text = desk.find("manual-text")
    assert text.toPlainText().startswith("Your first evening")
    assert "繁體中文" not in text.toPlainText()
    desk.click("manual-phones")
    assert text.toPlainText().startswith("Phones")
    text.anchorClicked.emit(QUrl("fox-rules.md#winning"))
    assert text.cursorForPosition(text.viewport().rect().topLeft()).block().text() == "Winning"
    desk.press(Qt.Key.Key_F1)
    assert opened(desk).page == "fox-rules"
