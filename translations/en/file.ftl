# Files that the moderator saves and opens.

file-any = All files
file-export = Export the game
file-import = Import a game
file-script = Save the script as a PDF
file-cards = Save the cards as a PDF
file-written = Saved to { $path }
file-not-written =
    { $cause ->
        [full] { $path } was not saved: the disk is full. Free some room, or choose another disk.
        [read-only] { $path } was not saved: that place cannot be written to. Choose another folder.
       *[disk] { $path } was not saved: the system reported a fault. Choose another name or folder.
    }
file-imported = The game was added to the library.
file-imported-beside = The library has a different version of this game, so both are kept.
file-known = This game is already in the library.
file-dropped-box = Drop a box file on “Match my box”, in Squid Game's set-up.
file-dropped-list = Drop a list of names on the home screen, or on the set-up of Fox & Chicken or Werewolf.
file-dropped-picture = Drop a picture on “Make a card”, which is beside the cards in the set-up of Fox & Chicken or Werewolf.
file-dropped-in-play = Files are not opened during a game. Go to the home screen first.

# Why the system refused, by the name of its error.
file-reason =
    { $code ->
        [ENOSPC] the disk is full
        [EDQUOT] your share of the disk is full
        [EFBIG] the file is too large
        [EACCES] permission is denied
        [EPERM] permission is denied
        [EROFS] the disk is read-only
        [ENOENT] there is no such file or folder
        [EISDIR] it is a folder
        [ENOTDIR] a file stands where a folder should be
        [EEXIST] a file stands where a folder should be
        [ENAMETOOLONG] the name is too long
        [EBADF] it is closed
       *[other] the system reported a fault ({ $code })
    }

## Why a game file is refused.

file-missing = There is no file at { $path }.
file-unreadable = { $path } could not be read: { $reason }.
file-too-large = The file is over 10 MB, which is more than Nightcall imports.
file-too-deep = The file is nested more than { $limit } levels deep, which no game or set of cards is.
file-not-a-game = This is not a game exported from Nightcall.
file-encoding = The game file is no longer in UTF-8. Save it as UTF-8, or export it again.
file-newer = The file was exported by a newer Nightcall (format { $version }). Update Nightcall to open it.
file-newer-rules = The game was played under the rules of a newer Nightcall. Update Nightcall to open it.
file-unknown-game = The file holds a game that this Nightcall does not have: “{ $game }”.
file-damaged =
    { $place ->
        [root] The game file is damaged or cut short. Export it again.
       *[other] The game file is damaged at { $place }. Export it again.
    }
file-odd-value = The game file is damaged: an answer or event holds a fraction or an object. Export it again.
file-date = The game file is damaged: its date is impossible. Export it again.
file-cursor = The game file is damaged: it stands at step { $cursor }, but has { $steps } steps. Export it again.
file-setup = The game file is damaged: its set-up breaks the rules, or does not match its record. Export it again.
file-step = The game file is damaged: step { $step } does not follow from the ones before it. Export it again.
file-events = The game file is damaged: its events cannot be retold. Export it again.

## Why a set of cards, or a picture, is refused.

file-a-set = This is a set of cards, not a game.
file-not-a-set = This is not a set of cards saved by Nightcall.
file-set-encoding = The set is no longer in UTF-8. Save it as UTF-8, or ask for it again.
file-set-damaged =
    { $place ->
        [root] The set is damaged or cut short, so no card was taken from it.
       *[other] The set is damaged at { $place }, so no card was taken from it.
    }
file-set-mistyped = The set has a mistake at line { $line }: look for a comma, quotation mark or bracket too many or too few. No card was taken from it.
file-set-count = The set has { $count } cards. It must have from 1 to { $most }.
file-set-card = { $why } No card was taken from the set.
file-not-a-picture = { $name } is not a PNG, JPEG, WebP, GIF or BMP picture that can be read.
file-picture-too-large = { $name } is too large. A picture can have up to { $megabytes } MB and { $megapixels } megapixels.
