home-motto = You run the table. It keeps the secrets.
home-new = New game
home-fox = Fox & Chicken
home-fox-note = 6 to 40 players. Speaks the night and works out the dawn.
home-fox-progress =
    { $at ->
        [0] The opening · { $players } players
       *[other] Round { $at } · { $players } players
    }
home-squid = Squid Game
home-squid-note = 3 to 6 teams. Follows all six boards and referees them.
home-squid-progress = Game { $at } · { $players } teams
home-unfinished = Unfinished games
home-nothing-unfinished = None. Every move is saved as you play, so a game can always be picked up here.
home-resume = Resume
