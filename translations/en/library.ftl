## Why the library cannot be read or written. The system's own message is English, and not shown.

library-error-full = The disk is full.
library-error-read-only = The data folder cannot be written to, or the library in it cannot be opened.
library-error-busy = Another program is using the library.
library-error-damaged = The saved data is damaged.
library-error-disk = The disk reported a fault.
library-error-newer = The library was written by a newer Nightcall (format { $detail }). Update Nightcall to open it.
library-error-newer-game = This game needs a newer Nightcall. Update Nightcall to open it.
library-error-missing = That game is no longer in the library.
library-error-second = Nightcall is already open in another window, which has the library.

## While the library is out of order.

library-in-memory = You can still play, but nothing is saved for now. Export a game to keep it.
library-partly-damaged = Some games may not open. Mend the library before the next game.
library-no-backup = The library was not backed up. { $cause } Nightcall will try again when you close it.
library-try-again = Try again
library-mend = Mend the library…
library-mend-title = Mend the library
library-mend-note =
    { $backups ->
        [0] There is no backup yet. The damaged file is kept under another name, and whatever can still be read in it is copied over.
       *[other] Whatever can still be read is kept, and a backup fills in the rest. The damaged file is kept under another name.
    }
library-restore = Restore the backup of { $when }
library-afresh = Start a new library
library-restored = The library is mended. The damaged file is kept as { $path }
library-not-restored = The library could not be mended that way, and is as it was. { $cause }

## The library screen.

library-title = Library
library-tab-finished = Past games
library-tab-unfinished = Unfinished
library-tab-fox = Fox & Chicken players
library-tab-squid = Squid Game teams
library-tab-werewolf = Werewolf players
library-empty =
    { $tab ->
        [finished] Finished games are kept here, each with its recap.
        [unfinished] No game is waiting to be finished.
       *[other] Games and wins are counted here once a game with names is finished.
    }
library-range = { $first }–{ $last } of { $count }
library-previous = Previous page
library-next = Next page
library-recap = Recap
library-delete = Delete
library-delete-title = Delete this game?
library-delete-warning = This cannot be undone.
library-keep = Keep it
library-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
library-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
library-share = Share of games won
library-namesake = Shared this name on { $when }
