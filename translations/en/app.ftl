# What every screen shares.

app-language = English
# The button that switches to the other language, in that language.
app-other-language = 中文
app-comma = { ", " }
app-home = Home. The game is saved
app-back = Back
app-close = Close
app-cancel = Cancel
app-done = Done
app-more = More
app-settings = Settings
app-phones = Phones
app-help = Rules and keys ({ KEY("help") })
app-undo = Undo: { $what }
app-redo = Redo: { $what }
app-an-amendment = the change to an earlier answer
app-repeat = Say it again ({ KEY("repeat") })
app-pause = Pause the voice ({ KEY("pause") })
app-resume-voice = Let the voice go on ({ KEY("pause") })
app-skip = Skip this line ({ KEY("skip") })
app-mute = Mute ({ KEY("mute") })
app-unmute = Turn the voice on ({ KEY("mute") })
app-cover = Cover the board (Esc)
app-cover-title = The board is covered
app-cover-hint =
    { $button ->
        [yes] Moderator: press { KEY("lift") }, or the button below, to get back.
       *[no] Give the laptop back. Moderator: press { KEY("lift") }.
    }
app-cover-lift = Show the board
app-play-again = Play again
app-not-saved = Not saved. { $cause } The game goes on, and saving is tried again every few seconds.
app-unsaved-title = Not everything is saved
app-unsaved-note = { $cause } Export the game to another disk, and you can open that file later to go on. Otherwise its latest steps are lost.
app-close-anyway = Close Nightcall
app-diverged = This version rules part of that game differently, so it resumes at the last point where both agree. The game as it was played is still in the library.

app-refused-not-asked = That is not being asked just now.
app-refused-not-an-option = The rules do not allow that answer.
app-refused-nothing-to-undo = Nothing to undo
app-refused-nothing-to-redo = Nothing to redo

app-recap = Recap
app-export = Export the game…
app-move-up = Move up
app-move-down = Move down
app-moderator-leaves = Moderator: { KEY("lift") } leaves this screen.
app-hold-to-look = Hold to look (Space)
app-name-in-use = Somebody here is already called { $name }. Add a letter or a number.
app-bar-undo = Undo
app-bar-voice = Voice
app-bar-mute = Muted
app-bar-pause = Paused
app-bar-history = History
app-bar-projector = Table
app-bar-cover = Cover
app-bar-more = More
app-menu-people = Players
app-menu-rulings = Rulings
app-menu-guides = Teach and print
app-menu-laptop = Phones and settings

app-manual = Manual
app-manual-first-evening = First evening
app-manual-werewolf = Werewolf
app-manual-fox = Fox & Chicken
app-manual-squid = Squid Game
app-manual-phones = Phones
app-manual-more = Names, cards, voice
app-manual-trouble = Trouble
app-manual-werewolf-rules = Werewolf rules
app-manual-fox-rules = Fox & Chicken rules
app-manual-squid-rules = Squid Game rules
