"""What the room hears, recorded from a null sink."""

import asyncio
import wave
from array import array
from itertools import pairwise

import pytest

from engine.game import for_the_table
from engine.questions import TABLE
from gm_app.fox.narration import narrate
from gm_app.speech import awake, narrator, studio
from gm_app.speech.clips import clip
from gm_app.speech.studio import Studio, pieces
from gm_app.text.lines import Seat, line

from ..fox.tables import dealt
from .room import HOP, RATE, decoded, loudness, occurrences, outline, until

ONE, TWO, THREE = (line(Seat(number), rest=0) for number in (1, 2, 3))
LONG = line("say-story-2", rest=0)


async def said(narrator, heard):
    """The outline of the tape, once the narrator has finished and the last sound is on it."""
    await until(lambda: not narrator.busy, 90)
    length = len(heard())
    await until(lambda: len(heard()) > length + RATE // 4)
    return outline(heard())


async def places(spoken, tape):
    return occurrences(outline(await decoded(clip("en", spoken.text("en")))), tape)


async def speech_in(heard):
    await until(lambda: max(heard(), default=0) > 2000)


async def test_a_real_night_is_heard_once_in_order_and_never_overlaps(aloud, room):
    aloud.settings.change(languages=("zh-TW", "en"), keep_awake=True)
    play = dealt("fox", players=6)
    game = play.match.game
    play.round({"night": {"pack": ["Di"]}}, last=True)
    kinds = [event.kind for event in game.events]
    night = game.events[kinds.index("nightfall") : kinds.index("out") + 1]
    batches = [narrate([event], game.view_for(TABLE)) for event in for_the_table(night)]
    lines = [spoken for batch in batches for spoken in batch]
    assert lines[1].text("zh-TW") == "狐狸請睜眼。"
    assert lines[-1].text("en").startswith("Seat 4, Di, was eaten last night.")

    with room.listening() as heard:
        # As if Next were hammered: the whole night is asked for before its first word.
        for batch in batches:
            aloud.say(batch)
        tape = await said(aloud, heard)

    shop, now = Studio(print), aloud.settings.now
    script = [p for it in lines for each in now.languages for p in pieces(it, each, names=True)]
    files = [sound.file for piece in script for sound in shop.order(piece, now).result()]
    shop.close()
    assert len(files) == len(script)
    found = []
    for file in set(files):
        found += [(*at, file) for at in occurrences(outline(await decoded(file)), tape)]
    found.sort()
    assert [file for _, _, file in found] == files
    assert all(before[1] <= after[0] + 2 for before, after in pairwise(found))
    edges = [0, *(edge for start, end, _ in found for edge in (start, end)), len(tape)]
    between = [start - end for end, start in zip(edges[::2], edges[1::2], strict=True)]
    assert max(between) * HOP / RATE < 0.1, "something else was heard"
    assert (aloud.begun, aloud.notices) == (lines, [])


async def test_skip_ends_a_line_and_stop_ends_them_all(aloud, room):
    drained = []
    aloud.idle.connect(lambda: drained.append(True))
    with room.listening() as heard:
        aloud.say([LONG, ONE, LONG, TWO])
        await speech_in(heard)
        aloud.skip()
        await until(lambda: len(aloud.begun) == 3)
        aloud.stop()
        tape = await said(aloud, heard)
    assert [len(await places(each, tape)) for each in (LONG, ONE, TWO)] == [0, 1, 0]
    assert (aloud.current, drained) == (None, [])
    assert not aloud.busy


async def test_hammering_repeat_says_the_last_lines_once(aloud, room):
    with room.listening() as heard:
        aloud.say([ONE])
        await until(lambda: not aloud.busy)
        for _ in range(5):
            aloud.start_over([ONE])
        tape = await said(aloud, heard)
    assert len(await places(ONE, tape)) == 2


async def test_a_pause_is_silent_and_loses_nothing(aloud, room, monkeypatch):
    monkeypatch.setattr("gm_app.speech.speaker.STALL", 0.4)
    with room.listening() as heard:
        aloud.say([ONE, TWO])
        await speech_in(heard)
        aloud.set_paused(True)
        await asyncio.sleep(1.2)
        assert max(heard()[-RATE // 3 :]) == 0
        assert (aloud.busy, aloud.current) == (True, ONE)
        aloud.set_paused(False)
        tape = await said(aloud, heard)
    assert len(await places(TWO, tape)) == 1
    assert aloud.notices == []


async def test_muting_drains_the_queue(aloud):
    drained = []
    aloud.idle.connect(lambda: drained.append(True))
    aloud.say([LONG, ONE])
    aloud.set_muted(True)
    assert (aloud.busy, aloud.audible, aloud.begun, drained) == (False, False, [LONG], [True])


async def test_a_projector_does_not_take_the_voice_but_can_be_chosen(aloud, room):
    aloud.settings.change(ambience=True, keep_awake=True)
    aloud.set_ambience(True)
    aloud.say([ONE])
    await until(lambda: not aloud.busy)
    room.plug("projector")
    await until(lambda: next(iter(aloud.devices())) == "projector")
    await asyncio.sleep(0.3)
    with room.listening() as heard, room.listening("projector") as projected:
        aloud.say([TWO])
        await said(aloud, heard)
        assert max(heard()) > 2000
        assert max(projected()) == 0
        aloud.settings.change(device="projector")
        aloud.say([THREE])
        await speech_in(projected)


async def test_a_speaker_unplugged_in_mid_line_costs_one_notice(aloud, room):
    room.plug("bluetooth")
    await until(lambda: "bluetooth" in aloud.devices())
    with room.listening() as heard:
        with room.listening("bluetooth") as wireless:
            aloud.say([line("say-nobody-eaten", rest=0), TWO])
            await speech_in(wireless)
        room.unplug("bluetooth")
        tape = await said(aloud, heard)
    assert len(await places(line("say-nobody-eaten"), tape)) == len(await places(TWO, tape)) == 1
    assert aloud.notices == ["voice-notice-unplugged"]


async def test_a_speaker_that_drops_out_has_the_voice_again_when_it_is_back(aloud, room):
    room.plug("bluetooth")
    await until(lambda: next(iter(aloud.devices())) == "bluetooth")
    aloud.say([ONE])
    await until(lambda: not aloud.busy)
    room.unplug("bluetooth")
    await until(lambda: "bluetooth" not in aloud.devices())
    aloud.say([TWO])
    await until(lambda: not aloud.busy)
    room.plug("bluetooth")
    await until(lambda: "bluetooth" in aloud.devices())
    with room.listening() as laptop, room.listening("bluetooth") as wireless:
        aloud.say([THREE])
        await until(lambda: not aloud.busy)
        assert max(laptop()) == 0
        await speech_in(wireless)


async def test_without_a_device_the_game_goes_on_and_the_voice_returns_with_one(aloud, room):
    aloud.say([LONG, ONE])
    await asyncio.sleep(0.2)
    room.unplug("speaker")
    await until(lambda: not aloud.busy)
    aloud.say([TWO])
    assert (aloud.busy, aloud.begun, aloud.notices) == (False, [LONG], ["voice-notice-no-device"])
    room.plug("speaker")
    await until(lambda: aloud.audible)
    with room.listening() as heard:
        aloud.say([THREE])
        assert len(await places(THREE, await said(aloud, heard))) == 1


async def test_a_sleepy_speaker_is_woken_before_the_first_word(aloud, room):
    aloud.settings.change(keep_awake=True)
    with room.listening() as heard:
        aloud.say([ONE])
        assert len(await places(ONE, await said(aloud, heard))) == 1
        played = heard()
    woken, start = (next(at for at, x in enumerate(played) if abs(x) > bar) for bar in (0, 10))
    assert (start - woken) / RATE > awake.WAKING / 2
    assert 0 < max(played[-RATE // 10 :]) < 10


async def test_a_hung_voice_costs_the_name_and_one_notice(aloud, room, break_worker, monkeypatch):
    break_worker("system", "import time; time.sleep(60)")
    monkeypatch.setitem(studio.PATIENCE, "system", 0.5)
    monkeypatch.setattr(narrator, "WAIT_FOR_NAME", 0.1)
    with room.listening() as heard:
        aloud.say([line(Seat(1, "Ann"), Seat(2, "Bo"), rest=0)])
        tape = await said(aloud, heard)
    await until(lambda: aloud.notices)
    assert len(await places(ONE, tape)) == len(await places(TWO, tape)) == 1
    assert aloud.notices == ["voice-notice-failed"]


async def test_a_damaged_clip_costs_one_notice(aloud, monkeypatch, tmp_path):
    (tmp_path / "damaged.ogg").write_bytes(b"OggS" + bytes(500))
    monkeypatch.setattr(studio, "clip", lambda *_: tmp_path / "damaged.ogg")
    aloud.say([ONE, TWO])
    await until(lambda: not aloud.busy)
    assert (aloud.begun, aloud.notices) == ([ONE, TWO], ["voice-notice-playback"])


async def test_the_ambience_plays_only_if_wanted_and_ducks_under_the_voice(aloud, room):
    async def level(seconds):
        await asyncio.sleep(seconds)
        return loudness(heard()[-RATE // 5 :])

    with room.listening() as heard:
        aloud.set_ambience(True)
        assert await level(0.3) == 0
        aloud.settings.change(ambience=True)
        full = await level(1.3)
        aloud.say([line(rest=5)])
        assert 0 < await level(0.6) < full * 0.6
        aloud.stop()
        aloud.set_ambience(False)
        await until(lambda: max(heard()[-RATE // 5 :]) == 0)


async def test_the_hosts_music_plays_in_place_of_ours_and_ducks_too(aloud, room, tmp_path):
    async def level(seconds):
        await asyncio.sleep(seconds)
        return loudness(heard()[-RATE // 5 :])

    with wave.open(str(tmp_path / "夜曲 #1.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(array("h", [20_000, 20_000, -20_000, -20_000] * 16_000).tobytes())
    with room.listening() as heard:
        aloud.settings.change(ambience=True)
        aloud.set_ambience(True)
        ours = await level(1.2)
        aloud.settings.change(music=str(tmp_path / "夜曲 #1.wav"))
        music = await level(1.2)
        aloud.say([line(rest=5)])
        assert 0 < await level(0.6) < music * 0.3 and music > 3 * ours
    assert aloud.notices == []


@pytest.mark.parametrize("contents", [None, b"", b"a list of names\n" * 50])
async def test_music_that_cannot_be_played_gives_way_to_ours(aloud, room, tmp_path, contents):
    if contents is not None:
        (tmp_path / "song.mp3").write_bytes(contents)
    with room.listening() as heard:
        aloud.settings.change(ambience=True, music=str(tmp_path / "song.mp3"))
        aloud.set_ambience(True)
        await until(lambda: aloud.notices and max(heard(), default=0) > 50)
    assert aloud.notices == ["voice-notice-music"]
