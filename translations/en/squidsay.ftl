# What the narrator says in Squid Game. Each message is one voice clip, so it takes no argument.
# Those that start in lower case in English follow a team.

squidsay-team-white = The white team
squidsay-team-pink = The pink team
squidsay-team-red = The red team
squidsay-team-yellow = The yellow team
squidsay-team-green = The green team
squidsay-team-blue = The blue team

squidsay-game-red_light = The game is Red Light, Green Light.
squidsay-game-dalgona = The game is Dalgona.
squidsay-game-tug_of_war = The game is Tug of War.
squidsay-game-marbles = The game is Marbles.
squidsay-game-bridge = The game is the Glass Bridge.
squidsay-game-final = The last game is the Squid Game.
squidsay-recruited = Each team takes one member from its reserve.
squidsay-began = Let the game begin.
squidsay-first = goes first.
squidsay-ended = This game is over.
squidsay-won = wins the Squid Game.
squidsay-no-winner = That is the end. Thank you for playing.
squidsay-withdrew = has withdrawn.

squidsay-timer-15 = Fifteen minutes remain.
squidsay-timer-10 = Ten minutes remain.
squidsay-timer-5 = Five minutes remain.
squidsay-timer-0 = Time is up. Everyone who is not safe is out.

squidsay-green = Green light. Everyone moves.
squidsay-red = Red light. The doll turns round.
squidsay-out-caught = is caught, and loses its front member.
squidsay-out-pushed = has a member pushed out.
squidsay-safe-finish = crosses the finish line.

squidsay-sweet-triangle = The card is a triangle.
squidsay-sweet-circle = The card is a circle.
squidsay-sweet-star = The card is a star.
squidsay-sweet-umbrella = The card is an umbrella.
squidsay-sweet-crack = The candy has cracked.
squidsay-stopped = stops there.
squidsay-out-member = loses a member.
squidsay-safe-carved = finishes a shape.

squidsay-out-no_place = The ropes are full. Everyone left over is out.
squidsay-rope-1 = On the first rope,
squidsay-rope-2 = On the second rope,
squidsay-rope-3 = On the third rope,
squidsay-rope-lower = a zero turns it round, and
squidsay-rope-left = the left side wins.
squidsay-rope-right = the right side wins.
squidsay-rope-none = it is a draw, and both sides fall.

squidsay-guess-right = guesses right.
squidsay-guess-wrong = guesses wrong.
squidsay-off-wall = rolls off the wall.
squidsay-level = The marbles are level. Roll again.
squidsay-safe-odd_one = has a member with no partner, who is safe.

squidsay-queue-left = The sum is odd. The left end goes first.
squidsay-queue-right = The sum is even. The right end goes first.
squidsay-glass-held = The glass holds.
squidsay-glass-broke = The glass breaks.
squidsay-safe-bridge = gets a member across.
squidsay-hands_back = Take back all your cards.
squidsay-hands_full = Every hand is full again.

squidsay-out-stab = has a member stabbed.
squidsay-out-own_stab = has nobody to stab, and loses its own member.
squidsay-safe-head = reaches the head of the squid.
squidsay-safe-last_team = is the last team standing.
