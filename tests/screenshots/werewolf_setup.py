"""Setting up Werewolf, for 12 players and then for 6 and 40."""

from PySide6.QtCore import Qt

from gm_app.text.words import interface_language


def scenes(desk):
    chinese = interface_language() == "zh-TW"
    desk.click("new-werewolf")
    yield "werewolf-board"
    desk.click("board-white_king_guard")
    desk.click("tab-rules")
    yield "werewolf-house-rules"
    desk.click("witch_saves_self-first_night")
    desk.click("tab-cards")
    desk.click("make-card")
    desk.paste("禁言長老" if chinese else "Silencer")
    for control in ("deed-by_hand", "step-late", "picture-werewolf/psychic"):
        desk.click(control)
    yield "werewolf-own-card"
    desk.click("save-card")
    yield "werewolf-cards"
    desk.click("saved")
    desk.paste("週五場" if chinese else "Friday night")
    desk.click("shelf-save")
    desk.press(Qt.Key.Key_Escape)
    desk.click("tab-deck")
    yield "werewolf-saved-board"
    desk.click("players-6")
    yield "werewolf-board-6"
    desk.find("seats").setValue(40)
    yield "werewolf-board-40"
    desk.click("tab-cards")
    yield "werewolf-cards-40"
    desk.click("tab-players")
    yield "werewolf-names"
