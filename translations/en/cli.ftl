# The command line.

cli-about = A game-master assistant for Fox & Chicken, the Squid Game board game and Werewolf. With no arguments it opens the window.
cli-commands = commands
cli-no-display = There is no display to open the window on. Start Nightcall from a desktop, or run `nightcall script` to print the night script here.
cli-no-qt =
    { $system ->
        [linux] Qt cannot be loaded ({ $detail }). Install the system package that has that library. In a checkout, packaging/run.sh does it.
        [darwin] Qt cannot be loaded ({ $detail }). It needs macOS 14 or newer; if you have that, install Nightcall again.
       *[other] Qt cannot be loaded ({ $detail }). It needs an up-to-date Windows 10 or 11; if you have that, install Nightcall again.
    }
cli-cannot-write = Cannot write to { $path }: { $reason }.
cli-no-output = Cannot write to standard output: { $reason }.
cli-unknown-card = there is no card "{ $card }". The cards are: { $known }
cli-unknown-encoding = there is no encoding "{ $given }". The usual ones are: { $known }
cli-unknown-language = "{ $given }" is not a list of our languages: { $known }
cli-doctor = check the voices, the sound device, the fonts and the data folder

cli-script = print the opening, the first night and a later night of Fox & Chicken or Werewolf
cli-script-game = the game (default: fox)
cli-script-cards = the special cards in the deck (default: every card that is called at night)
cli-set = a set of the table's own cards, which --cards can then name by id or by name
cli-script-lang = the languages, in order (default: both)
cli-script-style = brisk: short questions, and in Fox & Chicken no story, a short roll call and each question only once; book (the default): all of it
cli-script-audio = write the lines to this folder as audio files, listed in lines.tsv
cli-script-no-wording = { $cause } Your own wording may be missing from this script.
cli-script-opening = The opening
cli-script-first-night = The first night
cli-script-later-night = A later night
cli-script-zombie = (Only if the pack bit it, unprotected; said before the pack closes its eyes.)

cli-file = `nightcall FILE` opens the window with the exported game or the set of cards in FILE.
cli-roster = print the names that are read from a roster, one a line
cli-roster-file = a text or CSV file, or an xlsx, xls or ods workbook
cli-roster-encoding = read a text file in this encoding, such as utf-8, big5 or gb18030 (default: a guess)
cli-roster-column = the column with the names: its heading, or its number from 1
cli-roster-sheet = the name of a workbook's sheet

cli-games = list the games in the library, the unfinished ones first
cli-games-check = replay each game, and exit with 1 if any falls short
cli-games-json = print JSON
cli-games-none = The library has no games.
cli-games-damaged = Some games may be missing or cut short.
# $lost is how many of them do not replay, or "none" if that was not checked.
cli-games-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }{ $lost ->
        [none] { "" }
        [0] , replayed in full
       *[other] , of which the last { $lost } cannot be replayed
    }
cli-standings = list each player's games, wins and MVPs, and their wins by side and by card
cli-standings-game = which game (fox unless given)
cli-standings-since = count only the games that ended on this day or later, such as 2026-03-01
cli-standings-csv = print CSV, which Excel can open
cli-not-a-date = "{ $given }" is not a date. Write it as year-month-day, such as 2026-03-01.
cli-phones = open the window with phones on, and print the players' link and then the moderator's
cli-listen = the laptop's own address to listen on (default: the likeliest)
cli-port = the port (default: the last one used, at first 8642; 0 takes any that is free)
cli-name = a name that leads to the laptop on this network, such as laptop.local, to use in the links
cli-phones-alone = give either a command or --phones. --listen, --port and --name go with --phones
cli-not-an-address = "{ $given }" is not an IP address, such as 192.168.1.20
cli-not-a-port = "{ $given }" is not a number from 0 to 65535
cli-not-a-name = "{ $given }" is not a host name, such as laptop.local
