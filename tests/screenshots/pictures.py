"""Saves the recap's picture of each game, for a small table and a full one, in both languages."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.squid.table import GAMES as SERIES
from engine.squid.table import Team
from gm_app.play.registry import GAMES, game_kind
from gm_app.play.session import Session
from gm_app.storage.library import Library
from gm_app.text import words
from gm_app.ui.screens.recap_picture import recap_picture

from ..files.games import setup_of
from ..random_play import random_answer

NAMES = {
    "en": "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max Nell Oz Pia Quinn Ray Sue Tom Una Vic Wes"
    " Xena Yan Zoe Alexandria Ben Cleo Dev Eli Fay Gil Hana Ian Jade Kai Liv Mo Nia",
    "zh-TW": "小明 怡君 阿華 志豪 雅婷 Kevin 家瑜 冠宇 佩珊 阿德 小美 宗翰 詩涵 柏翰 欣怡 阿傑 品妤"
    " 承恩 大雄 思妤 彥廷 小魚 郁婷 建宏 Amy 子晴 俊傑 宜蓁 阿凱 美玲 歐陽小花 哲瑋 筱涵 文彬"
    " 佳穎 小胖 育誠 惠雯 信宏 依婷",
}
COLOURS = ("red", "blue", "green", "yellow", "pink", "white")


def finished(game, names, seed=1):
    """Squid Game has no more than six teams, so six players are three teams."""
    setup, rng = setup_of(game, names[:9] if game == "squid" else names, seed), Random(seed)
    if game == "squid":
        teams = tuple(map(Team, COLOURS[: 6 if len(names) > 6 else 3], names))
        setup = replace(setup, teams=teams, games=SERIES)
    elif game == "fox":
        specials = [card for card in PRINTED if PRINTED[card].abilities and card != "cultist"]
        deck = filled(specials[2 : 2 + len(names) // 3], len(names) // 5, len(names), PRINTED)
        setup = replace(setup, deck=deck)
    session = Session.start(Library(None), game_kind(game), setup)
    while not session.match.over:
        session.enter(random_answer(session.match, rng))
    return session.saved


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.screenshots.pictures", description=__doc__
    )
    parser.add_argument("folder", type=Path)
    folder, _app = parser.parse_args().folder, QApplication([])
    folder.mkdir(parents=True, exist_ok=True)
    for language, names in NAMES.items():
        words.use_language(language)
        for game in GAMES:
            for count in (6, 40):
                saved = finished(game, tuple(names.split()[:count]))
                saved.best = 1
                recap_picture(saved).save(str(folder / f"{game}-{count}-{language}.png"))


if __name__ == "__main__":
    main()
