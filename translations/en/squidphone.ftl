# Squid Game on a team's own phone, which says "you".

squidphone-you = You
squidphone-your-members = your no. { $numbers }
squidphone-your-turn = Your turn.
squidphone-untouched = Nothing happened to your team.
squidphone-waiting = Waiting
squidphone-waiting-short = Wait
squidphone-left = { $team }: { $count } left.
squidphone-card = Card: { $card }.
squidphone-holds = In hand: { $cards }.
squidphone-rope = Rope { $rope }
squidphone-to-come = The doll's cards still to come
squidphone-light =
    { $red ->
        [yes] Red light
       *[no] Green light
    }
squidphone-turned = { $team } turned
squidphone-you-turned = You turned
squidphone-none-turned = No card turned yet
squidphone-deck = Still in the deck
squidphone-guess = Guess: { $guess }
squidphone-pull = Drag the marble to the left
squidphone-which = Which of these do you mean?
squidphone-not-in-hand = You have used that card.

## Reading

squidphone-round =
    { $game ->
        [dalgona] Turn { $number }
        [marbles] Duel { $number }
       *[other] Round { $number }
    }
squidphone-queued =
    { $end ->
        [left] The sum is { $total }, which is odd: the lowest place heads the queue.
       *[right] The sum is { $total }, which is even: the highest place heads the queue.
    }
squidphone-placing = Taking places
squidphone-timer =
    { $game ->
        [red_light] The timer counts rounds: from 15:00, it drops five minutes every seventh round. At 00:00, all who are not safe are out.
        [dalgona] The timer counts turns: from 15:00, it drops five minutes once every team has had one. At 00:00, all who are not safe are out.
        [bridge] The timer counts rounds: from 15:00, it drops five minutes every sixth round, and jumps to 05:00 when someone is across. At 00:00, all who are not safe are out.
       *[other] This game has no timer.
    }
squidphone-understood = Got it
squidphone-next-rope = Next rope
squidphone-skip = Skip { $count }
squidphone-earlier = Earlier rounds
squidphone-before = Earlier
squidphone-after = Later
squidphone-now = Back to the game

## What a team is asked

squidphone-ask-card =
    { $game ->
        [red_light] How far do you run? Mind the doll's cards.
        [bridge] How far do you walk this round?
        [row] Play a card. The sum picks the queue's head.
       *[other] Choose your action in secret.
    }
squidphone-ask-lay = How hard does your no. { $number } pull?
squidphone-ask-place =
    { $game ->
        [dalgona] Tap a shape to put one of your members there.
        [tug_of_war] Tap a lit side to put one of your members there.
        [marbles] Tap an opponent for your next member, or Alone.
       *[other] Tap a free place to put one of your members there.
    }
squidphone-ask-recruit = Which of your reserves joins?
squidphone-ask-enter = Which of your members steps up?
squidphone-ask-show = Every card is down.
squidphone-ask-push = You played 0. Push a rival out?
squidphone-ask-carve = Which of your members goes a step?
squidphone-ask-help = You have nobody on that shape. Which rival goes a step?
squidphone-ask-crack = Cracked! Which of your members is out?
squidphone-ask-crack_rival = A crack on your first card! Which rival is out?
squidphone-ask-pair = Which of your members plays now?
squidphone-ask-keep = Both are yours. Which do you keep?
squidphone-ask-contest = Which contest do you pick?
squidphone-ask-hide = How many marbles do you hide?
squidphone-ask-guess = They hid one marble or two. Odd or even?
squidphone-ask-roll = The further you pull, the further it rolls. Stop just short of the red line.
squidphone-ask-walk = You played { $card }. Which of your members moves?
squidphone-ask-shove = You played 0. Force a rival forward?
squidphone-ask-displace = That cell is full. Who do you force forward?
squidphone-ask-pane = One pane breaks. Which do you step on?
squidphone-ask-stab = Which rival do you stab?
squidphone-ask-stab_own = You have nobody to stab. Which of yours is out?
squidphone-ask-topple = Which blocker do you push over?
squidphone-ask-advance = Which of your members moves?
squidphone-does-block = stops a stab
squidphone-does-stab = unless blocked
squidphone-does-push = fells a blocker
squidphone-does-move = to the head
squidphone-does-zero =
    { $game ->
        [tug_of_war] reverse
       *[other] push
    }

## What a team did, and what befell it

squidphone-you-played = You played { $card }.
squidphone-you-first = You go first.
squidphone-you-won = You win!
squidphone-you-withdrew = You withdraw.
squidphone-you-ran = You move { $spaces }.
squidphone-you-sweet = You turn: { $card }.
squidphone-you-stopped = You stop.
squidphone-you-contest =
    { $contest ->
        [guess] You pick odd or even.
       *[roll] You pick the roll.
    }
squidphone-you-guessed =
    { $right ->
        [yes] The hand held { $hidden }: you guessed right.
       *[no] The hand held { $hidden }: you guessed wrong.
    }
squidphone-you-rolled =
    { $distance ->
        [-1] You roll off the wall.
       *[other] You stop { $distance } from the line.
    }
squidphone-you-leader = You lead this round.
squidphone-you-forced = You force { $who } one cell on.
squidphone-you-speed = You have the speed token.
squidphone-you-missed = You have no blocker in reach to push.
squidphone-you-out-pushed = You push { $who } out.
squidphone-you-out-first_crack = A crack on your first card: you put out { $who }.
squidphone-you-out-stab = You stab { $who }.
squidphone-you-out-own_stab = You have nobody to stab, so { $who } is out.
squidphone-you-out-toppled = You push over the blocker { $who }.
squidphone-yours-out-kept = That costs you { $who }.
squidphone-yours-safe-kept = Both are yours: you keep { $who } safe.
squidphone-yours-out-head = The head is taken, so out: { $who }.
squidphone-yours-out-rope = Over the edge, and out: { $who }.
squidphone-yours-safe-rope = On the winning side, and safe: { $who }.
squidphone-yours-safe-last_team = Only your team is left: { $who }.
squidphone-yours-out-toppled = { $by } pushes over { $who }, who blocked.
