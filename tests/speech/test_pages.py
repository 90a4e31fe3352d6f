"""The voice settings and the wording editor, in the real window."""

import gc
import threading
import weakref
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from gm_app.speech import model
from gm_app.speech.clips import SOUND_CHECK
from gm_app.speech.narrator import Narrator
from gm_app.text.lines import Phrase, line
from gm_app.ui.screens.voice_page import VoicePage
from gm_app.ui.widgets.kit import Button

from ..files.games import pick_file
from ..systems import needs_voices
from .room import until

WAKE = Phrase("say-wake", "card-rooster")


def open_tab(desk, tab):
    desk.click("settings")
    desk.click(f"tab-{tab}")


def rewrite(desk, wanted, language, text):
    desk.find("wording-search").setText(wanted)
    lines = desk.find("wording-list")
    item = next(lines.item(at) for at in range(lines.count()) if not lines.isRowHidden(at))
    desk.click_at(lines.viewport(), lines.visualItemRect(item).center())
    desk.click(f"wording-{language}")
    desk.find(f"wording-{language}").selectAll()
    desk.paste(text)


def stored(desk):
    restarted = Narrator(desk.shell.library)
    restarted.close()
    return restarted.settings.now


def test_without_a_running_loop_the_queue_drains_at_once(narrator, qtbot):
    with qtbot.waitSignal(narrator.idle, timeout=0):
        narrator.say([line("say-nightfall")])
    assert (narrator.busy, narrator.audible, narrator.notices) == (False, False, [])


def test_garbage_is_collected_on_the_windows_thread_alone(request, qtbot):
    class Knot:
        pass

    # Undo the tests' own hold, so that only the narrator's counts.
    gc.collect()
    gc.enable()
    request.addfinalizer(gc.disable)
    narrator = request.getfixturevalue("narrator")
    knot, threads = Knot(), []
    knot.itself = knot
    weakref.finalize(knot, lambda: threads.append(threading.current_thread()))
    del knot
    kept = []
    busy = threading.Thread(target=lambda: kept.extend([] for _ in range(50_000)))
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == [threading.main_thread()]
    narrator.close()
    assert gc.isenabled()


@needs_voices
def test_the_voice_settings_are_kept(desk, qtbot):
    open_tab(desk, "voice")
    desk.click("languages-en+zh-TW")
    desk.click("names")
    desk.click("ambience-ours")
    QTest.keyClick(desk.find("rate-en"), Qt.Key.Key_Right)
    voices = desk.find("voice-en")
    qtbot.waitUntil(lambda: voices.count() > 1, timeout=20_000)
    QTest.keyClick(voices, Qt.Key.Key_Down)
    now = stored(desk)
    assert (now.languages, now.names, now.ambience) == (("en", "zh-TW"), False, True)
    assert (now.rates, now.voices) == ({"en": 105}, {"en": voices.itemData(1)})


async def test_the_sound_check_is_heard_even_when_muted(aloud, qtbot):
    aloud.set_muted(True)
    page = VoicePage(aloud)
    qtbot.addWidget(page)
    QTest.mouseClick(page.findChild(Button, "sound-check"), Qt.MouseButton.LeftButton)
    await until(lambda: aloud.busy)
    assert (aloud.current, aloud.audible) == (line(SOUND_CHECK), True)


def test_a_role_is_renamed_in_one_language_and_reset(desk):
    open_tab(desk, "wording")
    rewrite(desk, "rooster", "zh-TW", "<b>大公雞</b> { $x }")
    desk.click("hear-zh-TW")
    assert WAKE.text("zh-TW") == "<b>大公雞</b> { $x }請睜眼。"
    assert WAKE.text("en") == "Rooster, open your eyes."
    desk.click("reset-zh-TW")
    assert WAKE.text("zh-TW") == "公雞請睜眼。"
    assert not stored(desk).wording["zh-TW"]


def test_a_rewritten_line_is_kept_when_the_page_is_left(desk):
    open_tab(desk, "wording")
    rewrite(desk, "天亮", "en", "Rise and  shine!")
    desk.click("back")
    assert stored(desk).wording == {"en": {"say-daybreak": "Rise and shine!"}}


def test_a_shared_line_is_rewritten_for_every_role(desk):
    open_tab(desk, "wording")
    rewrite(desk, "open your eyes", "en", "Wake up, {role}!")
    desk.press(Qt.Key.Key_Return)
    assert WAKE.text("en") == "Wake up, Rooster!"


def lines_of(desk, game):
    games, lines = desk.find("wording-game"), desk.find("wording-list")
    QTest.keyClicks(games, game)
    assert games.currentText().startswith(game)
    return {lines.item(at).text() for at in range(lines.count()) if not lines.isRowHidden(at)}


def test_werewolfs_lines_are_rewritten_and_a_seats_number_keeps_its_place(desk):
    open_tab(desk, "wording")
    listed = lines_of(desk, "Werewolf")
    assert "Idiot" in listed and "Rooster" not in listed
    parts = desk.find("wording-part")
    for part, text in (
        ("end", "The wolves win!"),
        ("night", "Night falls. Everyone, close your eyes."),
    ):
        parts.setCurrentIndex(parts.findData(part))
        assert text in lines_of(desk, "")
    rewrite(desk, "白痴", "zh-TW", "傻瓜")
    rewrite(desk, "Votes for seat", "en", "Against them:")
    desk.press(Qt.Key.Key_Return)
    assert "keep {number}" in desk.text()
    rewrite(desk, "Votes for seat", "en", "Against number {number}:")
    desk.press(Qt.Key.Key_Return)
    assert Phrase("wolfsay-votes-for", number=12).text("en") == "Against number 12:"
    assert Phrase("say-wake", "wolfcard-idiot").text("zh-TW") == "傻瓜請睜眼。"


def test_the_lines_of_one_game_are_listed(desk):
    open_tab(desk, "wording")
    listed = lines_of(desk, "Fox")
    assert {"Rooster", "{role}, open your eyes."} <= listed
    assert not {"Seer", "The foxes win!"} & listed
    parts = desk.find("wording-part")
    assert parts.findData("squid") < 0
    parts.setCurrentIndex(parts.findData("end"))
    assert "The foxes win!" in lines_of(desk, "") and len(lines_of(desk, "")) < 50
    desk.find("wording-search").setText("foxes win!")
    assert lines_of(desk, "") == {"The foxes win!"}


@pytest.mark.parametrize(
    ("text", "fault"), [("Wake up!", "keep {role}"), ("{role}" + "!" * 200, "at most 200")]
)
def test_wording_that_would_not_work_is_refused_with_its_cause(desk, text, fault):
    open_tab(desk, "wording")
    rewrite(desk, "open your eyes", "en", text)
    desk.press(Qt.Key.Key_Return)
    assert fault in desk.text()
    assert (desk.find("wording-en").text(), stored(desk).wording) == (text, {})


@pytest.mark.parametrize(
    ("system", "where"), [("win32", "Time & language > Speech"), ("darwin", "Spoken Content")]
)
def test_a_host_is_told_where_to_add_a_voice_without_a_terminal(desk, monkeypatch, system, where):
    monkeypatch.setattr(model, "extra_installed", lambda: False)
    monkeypatch.setattr("gm_app.ui.screens.model_panel.sys", SimpleNamespace(platform=system))
    open_tab(desk, "voice")
    assert where in desk.text() and "doctor" not in desk.text()


@pytest.fixture
def with_extra(monkeypatch):
    monkeypatch.setattr(model, "extra_installed", lambda: True)


def test_a_failed_download_names_its_cause(desk, qtbot, with_extra, break_worker):
    break_worker("download", "input(); print('\"disk\"')")
    open_tab(desk, "voice")
    desk.click("model-download")
    qtbot.waitUntil(lambda: "disk is full" in desk.text())
    assert stored(desk).model == ""


def test_a_model_folder_is_taken_only_when_it_is_complete(desk, with_extra, tmp_path, monkeypatch):
    monkeypatch.setattr(model, "FILES", dict.fromkeys(model.FILES, model.Pinned(5, "")))

    def pick():
        desk.click("model-folder")
        dialog = desk.page.findChild(QFileDialog)
        dialog.findChild(QLineEdit).setText(str(tmp_path))
        dialog.accept()
        desk.settle()

    open_tab(desk, "voice")
    pick()
    assert "lacks tokenizer.json" in desk.text()
    for name in model.FILES:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"junk")
    pick()
    assert ("lacks tokenizer.json" in desk.text(), stored(desk).model) == (True, "")
    for name in model.FILES:
        (tmp_path / name).write_bytes(b"whole")
    pick()
    assert tmp_path.samefile(stored(desk).model)
    desk.click("model-off")
    assert stored(desk).model == ""


def test_the_hosts_music_is_chosen_as_a_file_and_can_be_put_away_again(desk, tmp_path):
    (tmp_path / "夜曲.mp3").write_bytes(b"")
    open_tab(desk, "voice")
    desk.click("ambience-music")
    assert desk.find("ambience-none").isChecked()
    pick_file(desk, tmp_path / "夜曲.mp3")
    assert (stored(desk).ambience, stored(desk).music) == (True, str(tmp_path / "夜曲.mp3"))
    assert "夜曲.mp3" in desk.text() and desk.find("ambience-music").isChecked()
    desk.click("ambience-ours")
    assert (stored(desk).ambience, stored(desk).music) == (True, "")
