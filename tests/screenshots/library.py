"""The home screen, the library, the recap, the shelf and the library's warnings."""

from PySide6.QtCore import Qt

from gm_app.play.registry import GAMES
from gm_app.storage import backups
from gm_app.storage.library import LibraryError
from gm_app.text.words import tr
from gm_app.ui.screens.presets import Presets

from ..files.games import NAMES, narrow, played


def scenes(desk):
    shell = desk.shell
    shell.host.preferences.change(sample_offered=False)
    shell.go_home()
    desk.settle()
    yield "home-first"

    desk.click("no-sample")
    desk.click("library")
    yield "library-empty"

    for seed in range(12):
        played(GAMES[seed % len(GAMES)], library=shell.library, seed=seed)
    for seed in range(3):
        played(GAMES[seed % len(GAMES)], library=shell.library, seed=seed, moves=30)
    desk.click("back")
    yield "home"

    desk.click("library")
    yield "library"
    desk.click("delete")
    yield "library-delete"
    desk.click("keep")
    desk.click("tab-fox")
    yield "library-players"
    played("fox", library=shell.library, names=("Anne", *NAMES[1:]))
    shell.library.keep("groups", "Friday club", NAMES)
    shell.show_library("fox")
    desk.settle()
    narrow(desk, tr("standings-group"), "Friday club")
    yield "library-narrowed"
    desk.click("player-Ann")
    desk.find("other-spelling").setCurrentIndex(0)
    yield "library-player"
    desk.click("merge")
    yield "library-merged"
    desk.press(Qt.Key.Key_Escape)
    desk.choose(tr("standings-totals"), "standings")
    yield "library-totals"
    desk.press(Qt.Key.Key_Escape)
    narrow(desk, tr("standings-period"), tr("standings-period-dates"))
    yield "library-dates"
    desk.press(Qt.Key.Key_Escape)

    for game in GAMES:
        played(game, library=shell.library, seed=3)
        desk.click("tab-finished")
        desk.click("recap")
        desk.press(Qt.Key.Key_Right)
        yield f"recap-{game}"
        if game != "squid":
            desk.press(Qt.Key.Key_Right)
            yield f"recap-{game}-ballots"
        desk.press(Qt.Key.Key_End)
        desk.click("next")
        yield f"recap-{game}-best"
        desk.click("best-1")
        yield f"recap-{game}-end"
        desk.click("back")

    desk.click("back")
    for name in ("Friday club", "三年二班"):
        shell.library.keep("groups", name, ["Ann"])
    Presets(shell.library, "groups", list[str], ["Bo"], print).open(shell, tr("setup-saved-groups"))
    desk.settle()
    yield "shelf"

    backups.back_up(shell.library.path)
    shell.library.damage = LibraryError("damaged", "database disk image is malformed")
    shell.go_home()
    desk.settle()
    yield "home-damaged"
    desk.click("mend")
    yield "mend"
    shell.library.damage = None
    shell.go_home()
