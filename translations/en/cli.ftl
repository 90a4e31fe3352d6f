# The command line.

cli-about = A game-master assistant for Fox & Chicken and the Squid Game board game. With no arguments it opens the window.
cli-commands = commands
cli-no-display = There is no display to open the window on. Start Nightcall from a desktop, or run `nightcall script` to print the night script here.
cli-no-qt = Qt cannot be loaded ({ $detail }). On Debian or Ubuntu, packaging/run.sh installs the libraries that it needs.
cli-cannot-write = Cannot write to { $path }: { $detail }
cli-unknown-card = there is no card "{ $card }". The cards are: { $known }
cli-unknown-language = "{ $given }" is not a list of our languages: { $known }
cli-doctor = check the voices, the sound device, the fonts and the data folder

cli-script = print the opening, the first night and a later night of Fox & Chicken
cli-script-cards = the special cards in the deck (default: every card that has a night step)
cli-script-lang = the languages, in order (default: both)
cli-script-audio = write the lines to this folder as audio files, listed in lines.tsv
cli-script-opening = The opening
cli-script-first-night = The first night
cli-script-later-night = A later night
cli-script-zombie = (Only if the pack bit it, unprotected; said before the pack closes its eyes.)

cli-file = `nightcall FILE` opens the window with a game that was exported to FILE.
cli-roster = print the names that are read from a roster, one a line
cli-roster-file = a .txt or .csv file
