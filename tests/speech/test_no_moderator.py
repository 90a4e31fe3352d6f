"""What is said when everybody plays, in a called night and in one that is played all at once."""

import re
from dataclasses import replace

import pytest

from engine.fox import cards as fox_cards
from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import Event
from engine.questions import TABLE
from engine.werewolf import cards as wolf_cards
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import HouseRules, WerewolfSetup
from gm_app.fox import lessons as fox_lessons
from gm_app.fox import narration as fox
from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.preferences import VoiceSettings
from gm_app.werewolf import lessons as wolf_lessons
from gm_app.werewolf import narration as werewolf

GESTURES = re.compile(r"\b(hands?|thumbs?|point|shoulder|nod|shake|arms|teeth|I show)\b", re.I)
EYES = re.compile(r"\b(open your eyes|close|closes|shut|wakes? with)\b", re.I)
PLAYING = {"app_deals": True, "moderated": False}
FOX = FoxSetup(("",) * 7, ("fox", "fox", *("chicken",) * 5), **PLAYING)
WEREWOLF = WerewolfSetup(
    ("",) * 7, ("werewolf", "werewolf", *("villager",) * 5), HouseRules(sheriff="double"), **PLAYING
)


def english(lines):
    return [line.text("en") for line in lines]


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize(
    ("setup", "cards", "lessons"),
    [(FOX, fox_cards, fox_lessons), (WEREWOLF, wolf_cards, wolf_lessons)],
    ids=["fox", "werewolf"],
)
def test_a_lesson_speaks_of_no_gesture_and_of_eyes_only_if_they_shut(
    setup, cards, lessons, at_once
):
    def taught(**how):
        slides = lessons.lessons(replace(setup, deck=tuple(cards.PRINTED), **how))
        return " ".join(english(line for slide in slides for line in slide.lines))

    assert GESTURES.search(taught(moderated=True))
    assert GESTURES.findall(taught(at_once=at_once)) == []
    assert bool(EYES.search(taught(at_once=at_once))) != at_once


@pytest.mark.parametrize("calls", ["brisk", "book"])
@pytest.mark.parametrize("night", [1, 2])
def test_werewolfs_night_asks_for_no_gesture(calls, night):
    cards = wolf_cards.PRINTED
    setup = replace(WEREWOLF, deck=tuple(cards), rules=HouseRules(calls=calls))
    said = {}
    for step, role in cards.called_in.items():
        told = (Event.public("wake", step=step, role=role), Event.public("sleep", role=role))
        said[step] = english(werewolf.script_lines(told, setup, night))
    assert GESTURES.findall(str(said)) == []
    assert said["hunter"][1] == "Look at your phone."
    assert said["lovers"] == [
        "Everyone, look down at your own phone, and see whether you are a lover.",
        "Everyone, close your eyes.",
    ]


def test_werewolfs_day_sends_the_players_to_their_phones():
    vote = {"players": (1, 2), "runoff": False, "again": False}
    for told in (
        Event.public("election"),
        Event.public("election_resumed", players=(1, 2)),
        Event.public("vote", **vote, election=True),
        Event.public("vote", **vote, election=False),
        Event.public("any_power", player=1),
        Event.public("badge_asked", player=1),
        Event.public("discussion", sheriff=1),
    ):
        lines = werewolf.narrate([told], WerewolfGame(WEREWOLF).view_for(TABLE))
        assert "your phone" in english(lines)[-1]


@pytest.mark.parametrize(
    ("rules", "setup", "narration"), [(FoxGame, FOX, fox), (WerewolfGame, WEREWOLF, werewolf)]
)
def test_a_night_all_at_once_takes_under_9_seconds_in_both_languages(rules, setup, narration):
    told = [
        Event.public("nightfall", round=2, out_too=True),
        *(Event.public("wave", number=number) for number in (1, 2)),
        Event.public("reading"),
        Event.public("daybreak", round=2),
    ]
    lines = narration.narrate(told, rules(replace(setup, at_once=True)).view_for(TABLE))
    assert english(lines) == [
        "Night falls. Check your phone.",
        "Next question.",
        "Read your result.",
        "Day breaks.",
    ]
    voice = VoiceSettings(languages=("zh-TW", "en"))
    assert 5 < sum(spoken_seconds(line, voice) + line.rest for line in lines) < 9
