# The printed script and cards. Each message is printed in the languages that are spoken.

print-script = The script
print-cards = Cards
print-table = { $players } players: { $foxes } on the foxes' side, { $chickens } on the chickens'
print-roles = The cards in this deck
print-rules = House rules
print-side-foxes = Foxes' side
print-side-chickens = Chickens' side
print-cut = Print on both sides (long edge) at actual size, and cut along the lines.

print-once = (Once a game.)
print-tap = (With all eyes shut, tap whoever it falls on.)
print-dawn = Dawn: say only what happened
print-day = The day
print-end = The end
print-seat = Seat ___
print-seats = ______,
print-or = (Or else:)
print-prize = (One a day, once the Prize Chicken's days are running.)
print-last-words = (Whoever is out has last words, and whoever they accuse may answer.)
print-tied-again = (If it is a tie again:)
print-until-seen = A role is still called once its power is spent, until a dawn announces its work: a player { $news }.
print-news =
    { $deed ->
        [unmask] unmasked
        [destroy] destroyed
        [vanish] vanished
       *[revive] revived
    }

print-rule-reveal =
    { $value ->
        [all] Cards are shown at dawn and on exile.
        [none] Only an unmasked player's card is shown.
        [never] Nobody who goes out shows their card.
       *[night] Cards are shown at dawn, but not on exile.
    }
print-rule-call_spent =
    { $value ->
        [yes] A role is still called once its power is spent.
       *[no] A role is no longer called once its power is spent.
    }
print-rule-hen_repeats =
    { $value ->
        [yes] Mother Hen may shield one player night after night.
       *[no] Mother Hen may not shield one player two nights running.
    }
print-rule-vanished_is_gone =
    { $value ->
        [yes] A vanished player neither votes nor can be picked.
       *[no] A vanished player still votes and can be picked.
    }
print-rule-tied_players_vote =
    { $value ->
        [yes] Tied players vote in the runoff.
       *[no] Tied players do not vote in the runoff.
    }
print-rule-abstain =
    { $value ->
        [yes] A voter may abstain. If all do, nobody is exiled.
       *[no] Nobody abstains.
    }
print-rule-rounds = Tell the table first: the game ends with day { $value } at the latest. If nobody has won by then, the side with the larger share of its players left wins, and nobody if the shares are equal. The Vegan Fox counts as a chicken.
print-rule-roll_call = A brisk night: roles that the roll call leaves out are learnt as they first wake.
