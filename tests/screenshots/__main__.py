"""Regenerates the pictures that the docs use, or saves every screen to a folder to look at."""

import argparse
import os
import re
import tempfile
from importlib import import_module
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_app.folders import MANUAL

from ..desk import Desk

ROOT = Path(__file__).parents[2]
PARTS = ("fox", "werewolf", "werewolf_setup", "squid", "library", "app", "hosting", "own")


def shoot(parts, language, theme, size, path_for):
    for part in parts:
        with tempfile.TemporaryDirectory() as home:
            os.environ["NIGHTCALL_HOME"] = home
            desk = Desk(QTest, Path(home), language)
            desk.host.preferences.change(theme=theme)
            desk.shell.resize(*size)
            QTest.qWait(50)
            for name in import_module(f".{part}", __package__).scenes(desk):
                if path := path_for(name):
                    QTest.qWait(6000 if name.endswith("deck") else 20)  # For the advisor.
                    desk.shell.grab().save(str(path))
            desk.close()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="save every screen here")
    parser.add_argument("--parts", nargs="+", default=PARTS, choices=PARTS)
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="dark")
    parser.add_argument("--size", type=lambda text: map(int, text.split("x")), default="1280x720")
    options = parser.parse_args()
    _app = QApplication([])
    if options.all:
        options.all.mkdir(parents=True, exist_ok=True)
        look = options.language, options.theme, tuple(options.size)
        shoot(options.parts, *look, lambda name: options.all / f"{name}.png")
        return
    pages = [*ROOT.glob("*.md"), *MANUAL.glob("*/*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    used = set(re.findall(r"images/([\w.-]+\.png)", text))
    for language, ending in (("en", ".png"), ("zh-TW", ".zh-TW.png")):

        def path_for(name, ending=ending):
            return MANUAL / "images" / (name + ending) if name + ending in used else None

        shoot(options.parts, language, "dark", (1280, 720), path_for)


if __name__ == "__main__":
    main()
