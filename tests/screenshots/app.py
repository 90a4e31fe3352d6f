"""The screens that belong to neither game, and those of a list of names."""

from pathlib import Path

SIGN_UP = """週五狼人殺 接龍
1. 小美 +1
2. 阿志（取消）
3. Ben, running late
請假請私訊我
4. 怡君（帶飲料）
5. 曾志明
6. Siobhan
7. 阿華
候補：
1. 淑芬"""


def scenes(desk):
    desk.shell.go_home()
    desk.settle()
    desk.click("manual")
    yield "manual"
    desk.click("close")
    desk.click("settings")
    for tab in ("voice", "wording", "general"):
        desk.click(f"tab-{tab}")
        yield f"settings-{tab}"
    desk.shell.set_up("fox")
    desk.settle()
    desk.paste(SIGN_UP)
    yield "list-pasted"
    desk.click("check")
    yield "list-preview"
    desk.click("seat")
    desk.click("sayings")
    yield "list-sayings"
    desk.shell.take_file(Path(__file__).parents[1] / "samples/rosters/club.xlsx")
    yield "list-workbook"
