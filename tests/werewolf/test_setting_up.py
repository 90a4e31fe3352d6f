"""Setting up Werewolf, clicked in the real window."""

from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from engine.hidden.setup import OwnCard
from engine.questions import TABLE
from engine.werewolf.boards import ready_made
from engine.werewolf.setup import HouseRules, WerewolfSetup
from gm_app.fox.workshop import WORKSHOP as FOXES
from gm_app.hidden.own.sets import as_set, read_set
from gm_app.hidden.own.shelf import kept_cards
from gm_app.play.labelled import FileRefused
from gm_app.storage.library import Library
from gm_app.text.words import use_language
from gm_app.werewolf.boards import SHELF, SavedBoard, name_of, saved_boards
from gm_app.werewolf.draft import WerewolfDraft
from gm_app.werewolf.usual_rules import in_a_line, in_words, usual_rules
from gm_app.werewolf.workshop import WORKSHOP

from ..desk import as_read
from ..fox.tables import NAMES
from ..fox.test_lists import drop
from ..own.cards import GOOSE
from .judge import Judge

ELDER = OwnCard("elder", "gods", "by_hand", "late", name={"en": "Elder"}, picture="werewolf/bear")


def title(desk):
    return desk.find("board-title").text()


def on_the_table(desk):
    cards = Counter()
    for pile, _ in desk.find("spread").places():
        cards[pile.face.name] += pile.cards
    return cards


def asked(desk):
    desk.click("tab-rules")
    return {rule for rule in vars(HouseRules()) if desk.find(f"{rule}-{getattr(HouseRules, rule)}")}


def save_as(desk, name):
    desk.click("saved")
    desk.paste(name)
    desk.click("shelf-save")
    desk.press(Qt.Key.Key_Escape)


@pytest.fixture
def draft():
    return WerewolfDraft.fresh(Library(None))


@pytest.mark.parametrize(("players", "actions"), [(12, 3), (9, 4)])
def test_real_cards_reach_the_first_night_in_a_few_actions(desk, players, actions):
    desk.click("new-werewolf")
    if players != 12:
        desk.click(f"players-{players}")
    desk.click("next")
    desk.click("next")
    view, setup = desk.match.view_for(TABLE), desk.match.setup
    assert (desk.actions, view.round, view.phase) == (actions, 1, "night")
    suggested = ready_made(players)[0]
    assert (setup.deck, setup.rules) == (suggested.deck, suggested.rules)
    assert (setup.names, setup.app_deals) == (("",) * players, False)


def test_the_board_is_shown_and_follows_the_number_and_a_click(desk):
    desk.click("new-werewolf")
    assert title(desk) == "Classic with Idiot"
    assert on_the_table(desk) == Counter(Werewolf=4, Villager=4, Seer=1, Witch=1, Hunter=1, Idiot=1)
    desk.click("board-cupid")
    assert (title(desk), on_the_table(desk)["Cupid"]) == ("Cupid", 1)
    assert as_read(desk.find("board-rules")).startswith("Wolves need all the good · Sheriff")
    desk.click("players-6")
    assert (title(desk), desk.find("board-cupid")) == ("Seer & Hunter", None)
    assert as_read(desk.find("board-rules")) == "Wolves need all the good · No sheriff · Open cards"
    desk.find("seats").setValue(40)
    assert (title(desk), on_the_table(desk).total()) == ("Big table", 40)
    desk.click("app-deals")
    desk.click("next")
    assert desk.match.setup.app_deals


def test_only_rules_that_the_board_can_meet_are_asked_and_habits_are_kept(desk):
    always = {"victory", "sheriff", "tied_players_vote", "reveal", "last_words"}
    desk.click("new-werewolf")
    assert asked(desk) - always == {"witch_saves_self", "idiot", "knife_first"}
    desk.click("witch_saves_self-first_night")
    desk.click("victory-all")
    desk.click("night-book")
    desk.host.lobby.draft.resize(6)
    assert asked(desk) == always
    habits = {"witch_saves_self": "first_night", "calls": "book"}
    assert WerewolfDraft.fresh(desk.shell.library).rules == HouseRules(sheriff="double", **habits)
    desk.click("default-rules")
    assert usual_rules(desk.shell.library) == {"calls": "book"}


def test_a_changed_board_is_saved_and_comes_back_with_its_rules_and_size(desk):
    desk.click("new-werewolf")
    desk.click("players-10")
    desk.click("tab-rules")
    desk.click("sheriff-none")
    desk.click("tab-cards")
    for control in ("card-bear", "card-gargoyle", "card-hidden_wolf", "card-hunter"):
        desk.click(control)
    made = Counter({"Werewolf": 2, "Hidden Wolf": 1, "Seer": 1, "Witch": 1, "Bear": 1})
    assert (title(desk), on_the_table(desk)) == ("Your own board", made + Counter(Villager=4))
    save_as(desk, "<b>R&D</b>")
    assert title(desk) == "<b>R&D</b>"
    desk.host.lobby.unstarted.clear()
    desk.shell.set_up("werewolf")
    desk.settle()
    assert not desk.find("<b>R&D</b>")
    desk.click("saved")
    desk.click("use-<b>R&D</b>")
    desk.click("board-three_gods")
    assert "Sheriff, lost to one" in as_read(desk.find("board-rules"))
    desk.click("<b>R&D</b>")
    assert desk.find("<b>R&D</b>").isChecked()
    assert on_the_table(desk) == made + Counter(Villager=4)
    desk.click("next")
    assert desk.match.setup.rules.sheriff == "none"


def test_a_board_that_cannot_be_played_says_why_and_does_not_start(desk):
    desk.click("new-werewolf")
    desk.click("players-6")
    desk.click("tab-cards")
    desk.click("One more wolf")
    assert "more good cards than wolves" in desk.text()
    assert not desk.find("next").isEnabled()
    desk.press(Qt.Key.Key_Return)
    assert not desk.host.playing


def test_names_set_the_number_and_play_again_keeps_all_but_the_seed(desk):
    desk.click("new-werewolf")
    desk.click("tab-players")
    desk.paste("\n".join(NAMES[:10]))
    desk.click("next")
    assert not desk.find("players-9").isEnabled()
    desk.click("board-white_king_knight")
    desk.click("tab-rules")
    desk.click("reveal-True")
    desk.click("next")
    first = desk.match.setup
    desk.click("next")
    desk.shell.set_up("werewolf", desk.host.state.session.kind.again(desk.match))
    desk.settle()
    assert desk.find("board-white_king_knight").isChecked()
    desk.click("next")
    second = desk.match.setup
    assert replace(second, seed=first.seed) == first
    assert (first.names, first.rules.reveal) == (tuple(NAMES[:10]), True)
    assert 0 < first.seed != second.seed > 0


def test_a_changed_deck_stays_while_a_few_come_or_go(draft):
    draft.toggle("knight")
    made = draft.deck
    draft.resize(13)
    assert Counter(draft.deck) - Counter(made) == {"villager": 1}
    draft.resize(6)
    assert (draft.deck, draft.rules) == (ready_made(6)[0].deck, ready_made(6)[0].rules)
    draft.resize(12)
    assert draft.deck == made


def test_a_saved_board_unseats_nobody(draft):
    draft.seat(NAMES[:12])
    small = ready_made(9)[2]
    draft.use_saved(SavedBoard(small.deck, small.rules))
    assert Counter(draft.deck) - Counter(small.deck) == {"villager": 3}
    assert (draft.rules, list(draft.names)) == (small.rules, list(NAMES[:12]))


def test_what_is_damaged_in_the_library_is_left_out():
    library, board = Library(None), ready_made(6)[0]
    good = SavedBoard(board.deck, board.rules)
    odd = {"deck": board.deck, "rules": {"victory": "draw"}}
    library.keep_all(SHELF, {"good": good, "odd": odd, "list": [1]})
    library.keep("settings", "werewolf-rules", {"idiot": "flies", "wings": True, "calls": "book"})
    assert (saved_boards(library), usual_rules(library)) == ({"good": good}, {"calls": "book"})


def test_the_words_are_the_tables_own():
    use_language("zh-TW")
    names = "預女獵白 預女獵守 預女獵白混 機械狼通靈師 狼王守衛 白狼王守衛 夢魘守衛 惡靈騎士"
    assert [name_of(board.deck) for board in ready_made(12)[:8]] == names.split()
    board = ready_made(12)[1]
    setup = WerewolfSetup((), board.deck, replace(board.rules, guard_and_antidote="lives"))
    assert in_a_line(setup) == "屠邊 · 有警長，雙爆吞警徽 · 女巫不能自救 · 同守同救不出局"
    assert "女巫能否自救：不能自救" in in_words(setup)
    assert not [line for line in in_words(setup) if "白痴" in line]


def test_an_own_card_is_made_kept_for_this_game_alone_and_dealt(desk):
    desk.click("new-werewolf")
    desk.click("tab-cards")
    desk.click("make-card")
    assert not (desk.find("deed-bite") or desk.find("from-nothing"))
    desk.paste("seer")
    assert "already called seer" in desk.text()
    desk.find("name-en").setText("Elder")
    for control in ("deed-by_hand", "step-late", "picture-werewolf/bear", "hear", "save-card"):
        desk.click(control)
    assert on_the_table(desk)["Villager"] == 3
    library = desk.shell.library
    assert (kept_cards(library, WORKSHOP), kept_cards(library, FOXES)) == ((ELDER,), ())
    save_as(desk, "With the Elder")
    desk.click("next")
    assert desk.match.setup.own_cards == (ELDER,)

    library.forget(WORKSHOP.shelf, "elder")
    desk.shell.set_up("werewolf")
    desk.settle()
    desk.click("With the Elder")
    assert "has been deleted" in desk.shell.notices.texts[-1]
    assert on_the_table(desk)["Villager"] == 4


def test_the_dawn_reminds_the_judge_of_a_card_that_is_ruled_by_hand(desk):
    cards = ("werewolf", "werewolf", "magician", "elder", "villager", "villager")
    elder = replace(ELDER, text={"en": "Silences a player."})
    desk.shell.start("werewolf", WerewolfSetup(("",) * 6, cards, own_cards=(elder,), seed=1))
    desk.settle()
    judge = Judge(desk, cards)
    judge.next(2)
    judge.night(magician=(2, 5), pack=6, late=2)
    assert "Yours to rule: Elder pointed at Seat 5. Silences a player." in desk.text()


def test_a_set_goes_to_its_own_game_and_cannot_be_for_two(desk, tmp_path):
    path = tmp_path / "set.json"
    path.write_bytes(as_set([ELDER]))
    desk.click("new-fox")
    drop(desk, path)
    assert "for Werewolf: Elder" in desk.shell.notices.texts[-1]
    library = desk.shell.library
    assert (kept_cards(library, WORKSHOP), kept_cards(library, FOXES)) == ((ELDER,), ())
    path.write_bytes(as_set([ELDER, GOOSE]))
    with pytest.raises(FileRefused, match="“goose” must be one of: wolves, gods, villagers"):
        read_set(path)


def test_a_list_dropped_at_home_goes_to_the_game_that_was_played_last(desk, tmp_path):
    desk.click("new-werewolf")
    desk.click("next")
    desk.shell.go_home()
    (path := tmp_path / "names.txt").write_text("\n".join(NAMES[:9]), encoding="utf-8")
    drop(desk, path)
    desk.click("seat")
    assert (desk.host.lobby.game, list(desk.host.lobby.draft.names)) == (
        "werewolf",
        list(NAMES[:9]),
    )
