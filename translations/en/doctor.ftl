# `nightcall doctor`. A key ending in -mend says how to fix the one before it.
# $system is windows, mac or linux.

doctor-ok = ok
doctor-note = note
doctor-fault = FAULT

doctor-clips = Built-in narrator: all { $count } clips are here.
doctor-no-clips = Built-in narrator: clips missing: { $count }. A system voice says those lines.
doctor-no-clips-mend = Install Nightcall again.

doctor-voice = System voice ({ $language }): { $name }
doctor-no-voice = System voice ({ $language }): none, so names and rewritten lines in this language are not spoken.
doctor-no-voice-mend =
    { $system ->
        [windows] Add one under Settings > Time & language > Speech.
        [mac] Add one under System Settings > Accessibility > Spoken Content.
       *[linux] On Debian or Ubuntu: sudo apt-get install espeak-ng
    }
doctor-mute-voice = System voice: { $name } made no sound. { $cause }
doctor-mute-voice-mend = Check that the disk has room, or choose another voice in Settings.
doctor-unclear-voice = System voice (zh-TW): only eSpeak, which is hard to understand. Players with Chinese names are called by seat number.
doctor-unclear-voice-mend = The neural extra, below, says Chinese names clearly.

doctor-device = Sound device: { $names }
doctor-no-device = Sound device: none. The game goes on in text.
doctor-no-device-mend =
    { $system ->
        [linux] Connect a speaker, and check that PipeWire or PulseAudio is running.
       *[other] Connect a speaker, and turn it on in the system's sound settings.
    }
doctor-no-player = Sound device: Qt's player does not load ({ $detail }). The game goes on in text.
doctor-no-player-mend =
    { $system ->
        [linux] On Debian or Ubuntu: sudo apt-get install libpulse0 libva2 libva-drm2
       *[other] Install Nightcall again.
    }

doctor-no-qt = Window: Qt does not load ({ $detail }).
doctor-no-qt-mend =
    { $system ->
        [linux] Install the system package that has that library. In a checkout, packaging/run.sh does it.
       *[other] Install Nightcall again.
    }
doctor-no-display = Display: none, so the window cannot open here.
doctor-no-display-mend = Start Nightcall from a desktop. `nightcall script` works without one.

doctor-font = Chinese font: { $name }
doctor-no-font = Chinese font: none, so Chinese shows as empty boxes.
doctor-no-font-mend =
    { $system ->
        [linux] On Debian or Ubuntu: sudo apt-get install fonts-noto-cjk
       *[other] Add Traditional Chinese in the system's language settings.
    }

doctor-data = Data folder: { $path }
doctor-no-data = Data folder: { $path } cannot be written ({ $detail }), so games are not saved.
doctor-no-data-mend = Free some space, or set NIGHTCALL_HOME to a folder that you can write to.

doctor-neural = Neural extra: installed. Its model is chosen in the voice settings.
doctor-no-neural = Neural extra: not installed. It is optional, and says names in the narrator's voice.
doctor-no-neural-mend = In Nightcall's folder, with Python 3.11 or 3.12: pip install ".[neural]"
