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

squidsay-demo-red_light-1 = Each team picks a number in secret. On a green light, it runs that far.
squidsay-demo-red_light-2 = If a red light shows your number, your front member is out.
squidsay-demo-red_light-3 = A zero stays still, but may push out a rival beside it or just ahead.
squidsay-demo-red_light-4 = Cross the finish line before time runs out, and you are safe.
squidsay-demo-dalgona-1 = First, spread your members over the four shapes.
squidsay-demo-dalgona-2 = On your turn, turn cards. Your members on that shape go one step.
squidsay-demo-dalgona-3 = Stop when you like. If the candy cracks, you lose a member.
squidsay-demo-dalgona-4 = Each team has three turns. Go all the way around, and you are safe.
squidsay-demo-tug_of_war-1 = Take turns to put your members on either side of three ropes.
squidsay-demo-tug_of_war-2 = Then pick a secret number for each member.
squidsay-demo-tug_of_war-3 = The side with the higher total is safe. The other side is out.
squidsay-demo-tug_of_war-4 = With an odd number of zeros, the lower total wins instead.
squidsay-demo-marbles-1 = Take turns to put members in pairs. Only one of each pair will be safe.
squidsay-demo-marbles-2 = You can hide one or two marbles. Your rival wins by guessing odd or even.
squidsay-demo-marbles-3 = Or you can both roll. The marble closer to the red line wins.
squidsay-demo-marbles-4 = A marble that leaves the wall loses at once.
squidsay-demo-bridge-1 = Pick your places. Then your numbers decide which end goes first.
squidsay-demo-bridge-2 = Each round, play a number and move one member that far.
squidsay-demo-bridge-3 = On new glass, choose left or right. If it breaks, that member is out.
squidsay-demo-bridge-4 = A space holds two members. A third pushes one of them forward.
squidsay-demo-bridge-5 = Get across and you are safe. After that, only five minutes remain.
squidsay-demo-final-1 = Each round, pick an action in secret. Move takes one member a step forward.
squidsay-demo-final-2 = Block protects your team. A stab with no target costs your own member.
squidsay-demo-final-3 = Stab puts out a rival in your zone who did not block.
squidsay-demo-final-4 = Push puts out a rival who did block.
squidsay-demo-final-5 = Everyone in the triangle moves up each round. The first to the head wins.
squidsay-correction = Attention, players. The board has been corrected.
