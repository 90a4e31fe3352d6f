"""The screens that belong to neither game."""


def scenes(desk):
    desk.shell.go_home()
    desk.settle()
    desk.click("settings")
    for tab in ("voice", "wording", "general"):
        desk.click(f"tab-{tab}")
        yield f"settings-{tab}"
