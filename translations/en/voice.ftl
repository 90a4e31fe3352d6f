## Notices. Each is shown once, and the game goes on.

voice-notice-no-device = No sound device was found. Read the lines from the screen.
voice-notice-unplugged = The speaker was disconnected. The narration goes on through another device.
voice-notice-playback = A line could not be played. Read it from the screen, and check the speaker in Settings.
voice-notice-failed = A voice stopped working. The built-in narrator goes on, and may leave names out.
voice-notice-cache = Speech cannot be stored on this disk, so names and rewritten lines are left out.
voice-notice-no-voice = This computer has no system voice. The built-in narrator calls players by seat number.
voice-notice-no-name-voice = No voice on this computer says some of the names clearly. Those players are called by seat number.
voice-notice-no-line-voice = This computer has no voice for one of the languages. The built-in narrator says its own lines instead.
