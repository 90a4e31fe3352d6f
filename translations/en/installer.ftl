# packaging/installer/nightcall.nsi reads these as they stand: one line each, with no placeables.

# Windows shows && as one &.
installer-welcome = Nightcall helps you host Werewolf, Fox && Chicken and Squid Game.
installer-no-administrator = Installing needs no administrator and no internet.
installer-upgrade = If you have Nightcall already, this version replaces it. Your saved games, lists, own cards and settings stay.
installer-installed = Nightcall is installed
installer-finished = From now on, you will find Nightcall in the Start menu.
installer-open = Open Nightcall now
installer-still-open = Nightcall is still open. Close it, then press Retry. Your game is saved already.
installer-old-windows = Nightcall needs Windows 10 or newer.
installer-library-stays = Nightcall will be removed. Your saved games, lists, own cards and settings stay, ready for when you install it again.
