# The rules at hand. "Ruling" marks what we decided where our source is silent.

squidrules-ready-red_light = Lay out the field with the doll at the far end, and shuffle her seven cards. Each team takes its six number cards. Set the timer to 15:00.
squidrules-ready-dalgona = Lay out the four sweets and shuffle the eleven dalgona cards. Set the timer to 15:00. Each team in turn will spread its members over the shapes.
squidrules-ready-tug_of_war = Lay out the three ropes. Each team takes its six number cards. Teams will take turns to put one member on a rope.
squidrules-ready-marbles = Join the four wall tiles, with the red line at the far edge, and take out the two marbles. Teams will take turns to pair their members up.
squidrules-ready-bridge = Shuffle the glass and lay { $tiles } in a line, broken side down, with a row of { $row } places. Each team takes its six number cards. Set the timer to 15:00.
squidrules-ready-final = Lay out the squid and the speed token. Each team takes its four action cards, and puts one member in the square and the others in the oval.

squidrules-red_light-1 = A round starts with each team filling its empty start space from its waiting members. Every team then plays a card, and a doll card is turned.
squidrules-red_light-2 = If your number is on a red card, your team stays put and loses its front member. If not, all your members on the field advance by it. The finish is safe.
squidrules-red_light-3 = An uncaught 0 may then push out a rival level with one of your members, or one space ahead. The highest member number on the field pushes first. Ruling: one victim, and only members still on the field count.
squidrules-red_light-4 = Every seven doll cards, reshuffle and drop the timer. At 00:00, all who are not safe are out.
squidrules-dalgona-1 = Your turn starts with all eleven cards shuffled. Turn one, then carry on or stop.
squidrules-dalgona-2 = A shape advances your members on it (one of them, if your box says so). If you have none there, advance one rival on it. Once round the outline is safe.
squidrules-dalgona-3 = The crack ends your turn and costs you a member. As your first card, it costs a rival of your choice instead.
squidrules-dalgona-4 = The timer drops when every team has had a turn. At 00:00, all who are not safe are out.
squidrules-tug_of_war-1 = Take turns to place a member on either side of any rope. A side holds four, and may not get two ahead of the other. Anyone left when all 24 places are taken is out.
squidrules-tug_of_war-2 = Lay a card face down for each of your members, up to six. A member without one adds nothing, and is not a 0.
squidrules-tug_of_war-3 = The higher sum wins a rope, but the lower wins if the rope has an odd number of 0s. A side with no opponent wins.
squidrules-tug_of_war-4 = Level sums go to the larger side. If the sides are level too, both are out.
squidrules-marbles-1 = Take turns to place a member, alone or beside one that is alone. Ruling: those still alone pair up in the order placed. An odd one over is safe.
squidrules-marbles-2 = On your turn, choose one of your pairs and its contest. The winner is safe and the loser is out. Ruling: with two of your own, use the turn to choose who is safe.
squidrules-marbles-3 = Odd or even: hide one or two marbles. Your opponent wins with the right guess.
squidrules-marbles-4 = Roll: your opponent goes first. Leaving the wall loses at once; otherwise the nearer to the red line wins. Ruling: level marbles are rolled again.
squidrules-bridge-1 = Take turns to choose places in the row, then all play a card and take it back. An odd sum puts the left end at the head of the queue, an even sum the right.
squidrules-bridge-2 = Each round, play a card and discard it. The highest starts, then clockwise; a tie goes to the member furthest ahead. 1 to 4 moves one of yours that far. A 0 may force on a rival in your cell.
squidrules-bridge-3 = A cell holds two. Entering a full one ends the move and forces one of the two on, which can chain. Rulings: the team on turn picks at every link, and the queue closes up at once.
squidrules-bridge-4 = On a new tile, name a pane: if it breaks, the member is out. The first one across sends the timer to 05:00, and hands come back after that round (ruling: with no drop). Otherwise hands come back, and the timer drops, every six rounds.
squidrules-final-1 = Every team plays an action. They resolve as Block, Stab, Push, Move; equal ones clockwise from the speed token. You reach rivals in your own zone, square or triangle, never the oval.
squidrules-final-2 = Stab puts out a rival in reach that did not block. With none, you lose one of your own (ruling: outside the oval if you can). Push puts out a rival in reach that blocked.
squidrules-final-3 = Move takes one member a step: oval, square, up the triangle, head. After the round, all in the triangle climb one space, up to 8, and the token moves on (ruling: to the next team still in).
squidrules-final-4 = The first to the head wins, and so does the last team left.
squidrules-keys = Digits: a card, or a numbered button. Arrows: go through what is lit. Enter or Space: pick it, or go on. Backspace or Ctrl+Z: undo. F10: corrections. Esc: cover.
