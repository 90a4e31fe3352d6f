# Setting up Werewolf.

## The screen

wolfsetup-tab-deck = Board
wolfsetup-tab-cards = Change cards
wolfsetup-tab-rules = House rules
wolfsetup-tab-players = Names
wolfsetup-to-board = See the board
wolfsetup-players = How many play?
wolfsetup-boards = Boards for { $count }
wolfsetup-other-boards = Other boards
wolfsetup-change = Change cards
wolfsetup-save = Save this board
wolfsetup-saved = Save or load
wolfsetup-own-board = Your own board
wolfsetup-sides =
    { $wolves ->
        [one] 1 wolf
       *[other] { $wolves } wolves
    } · { $gods ->
        [one] 1 god
       *[other] { $gods } gods
    } · { $villagers ->
        [one] 1 villager
       *[other] { $villagers } villagers
    }
wolfsetup-wolves = Plain wolves
wolfsetup-more-wolves = One more wolf
wolfsetup-fewer-wolves = One wolf fewer
wolfsetup-brisk = Brisk
wolfsetup-book = In full
wolfsetup-brisk-note = One short question for each card.
wolfsetup-book-note = Every question in full, with its signs explained. Good for new players.
wolfsetup-rules-note = Only the rules that this board can meet. Victory, the sheriff and open cards come with the board; the rest are kept for your next game.

## The ready-made boards

wolfsetup-board-seer_hunter = Seer & Hunter
wolfsetup-board-seer_witch = Seer & Witch
wolfsetup-board-seer_guard = Seer & Guard
wolfsetup-board-three_gods = Seer, Witch, Hunter
wolfsetup-board-idiot = Classic with Idiot
wolfsetup-board-guard = Classic with Guard
wolfsetup-board-half_blood = Idiot & Half-blood
wolfsetup-board-machine_wolf = Machine Wolf & Psychic
wolfsetup-board-king_guard = Wolf King & Guard
wolfsetup-board-white_king_guard = White Wolf King & Guard
wolfsetup-board-nightmare_guard = Nightmare & Guard
wolfsetup-board-ghost_rider = Ghost Rider
wolfsetup-board-beauty_knight = Wolf Beauty & Knight
wolfsetup-board-white_king_knight = White Wolf King & Knight
wolfsetup-board-king_magician = Wolf King & Magician
wolfsetup-board-king_dreamer = Wolf King & Dreamweaver
wolfsetup-board-nightmare_dreamer = Nightmare & Dreamweaver
wolfsetup-board-gargoyle = Gargoyle & Gravekeeper
wolfsetup-board-blood_moon = Blood Moon & Demon Hunter
wolfsetup-board-bear = Bear & Hidden Wolf
wolfsetup-board-cupid = Cupid
wolfsetup-board-big_table = Big table

## House rules. `-is` answers the title, and `-said` stands alone.

wolfsetup-victory = The wolves need
wolfsetup-victory-note = A side is all the gods, or all the villagers.
wolfsetup-victory-is =
    { $value ->
       *[side] One side out
        [all] All the good out
        [parity] Equal numbers
        [outnumber] A majority
    }
wolfsetup-victory-said =
    { $value ->
       *[side] Wolves need all gods or all villagers
        [all] Wolves need all the good
        [parity] Wolves win on equal numbers
        [outnumber] Wolves win on a majority
    }

wolfsetup-sheriff = Sheriff
wolfsetup-sheriff-note = Self-destructs in the election can lose the badge.
wolfsetup-sheriff-is =
    { $value ->
       *[none] None
        [single] Lost to one self-destruct
        [double] Lost to two self-destructs
    }
wolfsetup-sheriff-said =
    { $value ->
       *[none] No sheriff
        [single] Sheriff, lost to one self-destruct
        [double] Sheriff, lost to two self-destructs
    }

wolfsetup-witch_saves_self = The Witch saves herself
wolfsetup-witch_saves_self-note = Whether she may use the antidote when she is the victim.
wolfsetup-witch_saves_self-is =
    { $value ->
       *[never] Never
        [first_night] On the first night
        [always] On any night
    }
wolfsetup-witch_saves_self-said =
    { $value ->
       *[never] Witch never saves herself
        [first_night] Witch may save herself on night 1
        [always] Witch may save herself
    }

wolfsetup-guard_and_antidote = Guarded and saved
wolfsetup-guard_and_antidote-note = The victim gets both the guard and the antidote.
wolfsetup-guard_and_antidote-is =
    { $value ->
       *[dies] Goes out
        [lives] Stays in
    }
wolfsetup-guard_and_antidote-said =
    { $value ->
       *[dies] Guard and antidote cancel out
        [lives] Guarded and saved stays in
    }

wolfsetup-idiot = The Idiot, once shown
wolfsetup-idiot-note = He shows his card when he is voted out, and votes no more.
wolfsetup-idiot-is =
    { $value ->
       *[must_be_killed] Must still be killed
        [counts_as_out] Counts as out
        [leaves] Is exiled anyway
    }
wolfsetup-idiot-said =
    { $value ->
       *[must_be_killed] Idiot must be killed
        [counts_as_out] A shown Idiot counts as out
        [leaves] Idiot is exiled anyway
    }

wolfsetup-knife_first = Both sides win at once
wolfsetup-knife_first-note = The last wolf goes out just as the wolves reach their goal.
wolfsetup-knife_first-is =
    { $value ->
       *[yes] The wolves win
        [no] The good win
    }
wolfsetup-knife_first-said =
    { $value ->
       *[yes] Wolves win a dead heat
        [no] The good win a dead heat
    }

wolfsetup-king_shoots_on_blast = The Wolf King self-destructs
wolfsetup-king_shoots_on_blast-note = He can always shoot when he is knifed, exiled or shot.
wolfsetup-king_shoots_on_blast-is =
    { $value ->
       *[no] No shot
        [yes] He may shoot
    }
wolfsetup-king_shoots_on_blast-said =
    { $value ->
       *[no] Wolf King has no shot on a self-destruct
        [yes] Wolf King shoots on a self-destruct
    }

wolfsetup-taken_may_shoot = Taken by the White Wolf King
wolfsetup-taken_may_shoot-note = Whether that player's gun works.
wolfsetup-taken_may_shoot-is =
    { $value ->
       *[no] No shot
        [yes] May shoot
    }
wolfsetup-taken_may_shoot-said =
    { $value ->
       *[no] The taken cannot shoot
        [yes] The taken may shoot
    }

wolfsetup-tied_players_vote = The tied in a PK
wolfsetup-tied_players_vote-note = In the second vote for exile, after a tie.
wolfsetup-tied_players_vote-is =
    { $value ->
       *[no] Do not vote
        [yes] Vote too
    }
wolfsetup-tied_players_vote-said =
    { $value ->
       *[no] The tied do not vote
        [yes] The tied vote too
    }

wolfsetup-reveal = Cards of those who go out
wolfsetup-reveal-note = A card that has been shown is no longer called at night.
wolfsetup-reveal-is =
    { $value ->
       *[no] Stay hidden
        [yes] Are shown
    }
wolfsetup-reveal-said =
    { $value ->
       *[no] Cards stay hidden
        [yes] Open cards
    }

wolfsetup-last_words = Last words
wolfsetup-last_words-note = As usual: the first night's victims, the exiled, a self-destruct, a Knight who loses, and whom they shoot.
wolfsetup-last_words-is =
    { $value ->
       *[usual] As usual
        [all] For everyone
    }
wolfsetup-last_words-said =
    { $value ->
       *[usual] Usual last words
        [all] Last words for everyone
    }

## Cards of the table's own

wolfsetup-own-side =
    { $side ->
        [wolves] Wolf
       *[gods] God
        [villagers] Villager
    }
wolfsetup-own-on-side =
    { $side ->
        [wolves] A wolf, who wakes with the pack and may self-destruct.
       *[gods] Good, and counts as a god.
        [villagers] Good, and counts as a villager.
    }
wolfsetup-own-step =
    { $step ->
       *[early] Before the wolves
        [late] After the Seer
    }
wolfsetup-own-called =
    { $step ->
       *[early] It is called before the wolves pick their victim.
        [late] It is called after the Witch and the Seer, and before the Hunter.
    }
