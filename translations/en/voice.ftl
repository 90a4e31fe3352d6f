## Notices. Each is shown once, and the game goes on.

voice-notice-no-device = No sound device was found. Read the lines from the screen.
voice-notice-unplugged = The speaker was disconnected. The narration goes on through another device.
voice-notice-playback = A line could not be played. Read it from the screen, and check the speaker in Settings.
voice-notice-failed = A voice stopped working. The built-in narrator goes on, and may leave names out.
voice-notice-cache = Speech cannot be stored on this disk, so names and rewritten lines are left out.
voice-notice-no-voice = This computer has no system voice. The built-in narrator calls players by seat number.
voice-notice-no-name-voice = No voice on this computer says some of the names clearly, so those players are called by seat number. Settings > Voice shows how to get one.
voice-notice-no-line-voice = This computer has no voice for one of the languages. The built-in narrator says its own lines instead.

## The sound check, spoken.

voice-check-line = This is a sound check. Can everyone hear me?

## The voice settings

# This language's own name, kept short.
voice-language = English
voice-languages = Narration language
voice-voice-zh-TW = Chinese voice
voice-voice-en = English voice
voice-built-in = Built-in narrator
voice-unclear = eSpeak Mandarin (hard to understand)
voice-voice-gone = A voice that is no longer installed
voice-rate = Pace
voice-names = Say players' names
voice-names-note = When off, players are called by seat number alone.
voice-sayings = How names are said
voice-sayings-note = If a name comes out wrong, write it as it sounds. The screen still shows the name itself.
voice-sayings-none = Nobody has a name yet.
voice-sayings-field = Say it as
voice-device = Speaker
voice-device-default = System default
voice-device-gone = A speaker that is not connected
voice-check = Sound check
voice-is-muted = The narrator is muted. The sound check turns it back on.
voice-keep_awake = Keep the speaker awake
voice-keep_awake-note = Stops a Bluetooth speaker from cutting off the first word.
voice-ambience = At night, play
voice-ambience-note = It covers players' rustling, and dips under the voice.

## The neural extra

voice-model = Names in the narrator's voice
voice-system = Who says the names
voice-system-about =
    This computer's own voices say names and rewritten lines. { $system ->
        [win32] If a language has none, add one in Windows' Settings > Time & language > Speech, and open Nightcall again.
        [darwin] If a language has none, add one in System Settings > Accessibility > Spoken Content, and open Nightcall again.
       *[other] The Linux download of Nightcall can use the narrator's voice for them, which is clearer.
    }
voice-model-about = This needs the Kokoro voice model ({ $size } MB). Once you have it, it works offline.
voice-model-on = The narrator says names and rewritten lines too.
voice-model-download = Download
voice-model-folder = Choose a folder…
voice-model-cancel = Cancel
voice-model-off = Turn off
voice-model-incomplete = That folder lacks { $files }, or has another version.
voice-model-failed-network = The download failed. Check the internet connection and try again.
voice-model-failed-damaged = What arrived was not the model, and has been deleted. If this Wi-Fi has a sign-in page, sign in and try again.
voice-model-failed-disk = The model could not be saved. The disk is full or read-only.
voice-model-failed-missing = The model hub did not supply a file. Try later, or choose a folder that has the model.

## The moderator's wording

voice-wording-title = Say it your way
voice-wording-about = Pick a line or a role name and rewrite it. The screen and the voice both use your words.
voice-wording-search = Search lines and roles
voice-wording-game = Game
voice-wording-all-games = All games
voice-wording-parts = Part
voice-wording-part =
    { $part ->
        [names] Role names and their calls
        [opening] The opening
        [night] The night
        [brisk] The brisk night
        [dawn] Dawn, and who is out
        [day] The day and the vote
        [end] The end
        [phones] With no moderator
        [own] Your own cards
        [lessons] Teaching the rules
        [squid] Squid Game
       *[other] Corrections and the rest
    }
voice-wording-hear = Hear
voice-wording-reset = Reset
voice-wording-was = Original: { $text }
voice-wording-role = { $blank } stands for each role's name.
voice-wording-needs-role = Not saved: keep { $blank } where the role's name goes.
voice-wording-number = { $blank } stands for the seat's number.
voice-wording-needs-number = Not saved: keep { $blank } where the seat's number goes.
voice-wording-too-long = Not saved: use at most { $most } characters.
voice-ambience-none = Nothing
voice-ambience-ours = Wind and crickets
voice-ambience-music = My music…
voice-notice-music = Your music cannot be played: the file has moved, or has no sound in it. Wind and crickets play instead. Choose it again in Settings.
