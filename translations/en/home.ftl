home-motto = You run the table. It keeps the secrets.
home-new = New game
home-fox = Fox & Chicken
home-fox-players = 6 to 40 players
home-fox-note = Speaks the night and works out the dawn.
home-fox-progress =
    { $at ->
        [0] The opening · { $players } players
       *[other] Round { $at } · { $players } players
    }
home-squid = Squid Game
home-squid-players = 3 to 6 teams
home-squid-note = Follows all six boards and referees them.
home-squid-progress = Game { $at } · { $players } teams
home-werewolf = Werewolf
home-werewolf-players = 6 to 40 players
home-werewolf-note = Calls the night and runs the whole day.
home-werewolf-progress =
    { $at ->
        [0] The deal · { $players } players
       *[other] Round { $at } · { $players } players
    }
home-needs-newer = Needs a newer Nightcall
home-unfinished = Unfinished games
home-nothing-unfinished = Every move is saved as you play, so a game can always be picked up here.
home-resume = Resume
home-all = See all
home-library = Library
home-sample = Sample game
home-sample-title = First time here?
home-sample-note = Learn the screen in a short sample game. You need no cards and no table.
home-sample-later = Not now

# $side is who won. $winners are the winners' names, if they have any ($named).
home-fox-result =
    { $side ->
        [foxes] The foxes won
        [chickens] The chickens won
       *[nobody] Nobody won
    }{ $named ->
        [yes] . Winners: { $winners }
       *[no] { "" }
    }
home-werewolf-result =
    { $side ->
        [wolves] The wolves won
        [good] The good side won
        [lovers] The lovers won
       *[nobody] Nobody won
    }{ $named ->
        [yes] . Winners: { $winners }
       *[no] { "" }
    }
home-squid-result =
    { $named ->
        [yes] Won by { $winners }
       *[no] { $side ->
            [white] Won by White
            [pink] Won by Pink
            [red] Won by Red
            [yellow] Won by Yellow
            [green] Won by Green
            [blue] Won by Blue
           *[nobody] Finished
        }
    }

# Patterns for Qt's QLocale.toString.
home-date = dddd d MMMM yyyy
home-time = d MMM yyyy, HH:mm
