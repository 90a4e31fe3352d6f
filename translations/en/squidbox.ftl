# The page that matches the app to a real Squid Game box.

squidbox-title = Match my box
squidbox-note = We could not check these values against a box, so they are assumed. Correct any that differ from yours. A game keeps the box that it started with.
squidbox-cards = Cards and boards
squidbox-hand = A team's six cards
squidbox-doll_cards = Red numbers on each doll card (empty is green)
squidbox-doll-card = Doll card { $number }
squidbox-red_light_finish = Steps from the start to the finish
squidbox-dalgona_cards = Dalgona cards
squidbox-dalgona_steps = Dalgona steps
squidbox-dalgona_moves = A shape card moves
squidbox-moves-all = All members on it
squidbox-moves-one = One member
squidbox-triangle_first = First space of the triangle
squidbox-numbers = Member numbers (optional)
squidbox-numbers-note = Twelve a team, the seven starters first. Without them, Nightcall asks who is highest when a tie needs it.
squidbox-reset = Back to the assumed values
squidbox-open = Open a file…
squidbox-save = Save to a file…
squidbox-use = Use this box
squidbox-doll = Doll cards
squidbox-members = Member numbers
