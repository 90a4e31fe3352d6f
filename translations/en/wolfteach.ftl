# Teaching a board of Werewolf. Each message is one voice clip.

## The goal, a night and a day

wolfteach-sides = Each of you has a secret card, and is a wolf or a good player. Good players with powers are called gods, and the rest are villagers.
wolfteach-good-goal = The good side wins when every wolf is out.
wolfteach-victory-side = The wolves win when all the gods are out, or all the villagers.
wolfteach-victory-all = The wolves win only when every good player is out.
wolfteach-victory-parity = The wolves win when there are as many of them as good players.
wolfteach-victory-outnumber = The wolves win when they outnumber the good players.
wolfteach-pack = Every night, the wolves agree on one player to kill.
wolfteach-hidden-cards = In the morning I say who is out, but not how, and no card is shown.
wolfteach-shown-cards = In the morning I say who is out. In this game, whoever goes out shows their card.
wolfteach-day = Then you speak in turn, and all vote at once. Whoever has the most votes is exiled.
wolfteach-tie = After a tie, the tied players speak again, and we vote between them. A second tie exiles nobody.
wolfteach-blast = During the speeches, a werewolf may self-destruct. That wolf is out, and night falls with no vote.

## The sheriff

wolfteach-election = On the first morning we elect a sheriff. Those who run make a speech, and the others vote.
wolfteach-sheriff = The sheriff says which way the speeches go, speaks last, and has a vote and a half. A sheriff who goes out may pass the badge on.
wolfteach-sheriff-single = If a wolf self-destructs during the election, the badge is lost.
wolfteach-sheriff-double = If a wolf self-destructs during the election, it goes on the next day. If a second one does, the badge is lost.

## The wolves

wolfteach-wolf_king = The { $role } may shoot a player when he is killed by the wolves, exiled or shot, but not when he is poisoned.
wolfteach-king-on-blast = He may also shoot when he self-destructs.
wolfteach-shoots-if-taken = He may also shoot when a wolf who self-destructs takes him along.
wolfteach-white_wolf_king = The { $role } may take a player with him when he self-destructs, unless he is the last wolf.
wolfteach-wolf_beauty = The { $role } charms a player each night. When she goes out, so does that player. She cannot self-destruct.
wolfteach-beauty-duelled = If she loses a duel, she takes nobody with her.
wolfteach-nightmare = The { $role } frightens a player each night. That player has no power for the night, and sees me cross my arms.
wolfteach-blood_moon = If the { $role } self-destructs, the gods have no powers that night. If he is exiled as the last wolf, he has one more kill.
wolfteach-ghost_rider = The { $role } cannot be killed at night, and cannot self-destruct. The first good player to check or poison him goes out.
wolfteach-gargoyle = The { $role } sees one player's card each night.
wolfteach-hidden_wolf = The { $role } is shown the pack on the first night. He looks good to anyone who checks for wolves.
wolfteach-machine_wolf = The { $role } may learn one player's card, once a game, and may gain a power from it.
wolfteach-lone-wolf = He does not wake with the other wolves, and cannot self-destruct. Once they are all out, the kill is his.

## The good

wolfteach-seer = The { $role } checks one player each night. My thumb goes up for a good player, and down for a wolf.
wolfteach-psychic = The { $role } checks one player each night, and I show that player's card.
wolfteach-witch = The { $role } has one antidote and one poison, and may use only one in a night. Once the antidote is gone, she is not shown the victim.
wolfteach-saves-self-never = She may not save herself.
wolfteach-saves-self-first_night = She may save herself on the first night only.
wolfteach-saves-self-always = She may save herself.
wolfteach-hunter = The { $role } may shoot a player when he is killed by the wolves, exiled or shot, but not when he is poisoned.
wolfteach-guard = The { $role } protects one player from the wolves each night. He may pick himself, but never the same player two nights in a row.
wolfteach-both-dies = A victim who is both guarded and given the antidote goes out all the same.
wolfteach-both-lives = A victim who is both guarded and given the antidote stays in.
wolfteach-idiot = The { $role } shows his card if he is voted out.
wolfteach-idiot-must_be_killed = He stays and may speak, but can no longer vote.
wolfteach-idiot-counts_as_out = He stays and may speak, but can no longer vote, and counts as out when we see who has won.
wolfteach-idiot-leaves = In this game, he is exiled all the same.
wolfteach-knight = The { $role } may challenge one player by day, once a game. A wolf goes out, and night falls. If the player is good, the { $role } goes out instead.
wolfteach-magician = The { $role } may swap two players each night. What is aimed at one then lands on the other. Nobody can be swapped twice.
wolfteach-dreamer = The { $role } puts a player to sleep each night, safe from harm. Two nights in a row put the sleeper out. If the { $role } goes out at night, so does the sleeper.
wolfteach-demon_hunter = The { $role } is safe from poison, and may hunt a player from the second night. A wolf goes out. If the player is good, the { $role } goes out instead.
wolfteach-gravekeeper = The { $role } learns each night whether the player exiled that day was good or a wolf.
wolfteach-bear = While the { $role } is in the game, he growls at dawn if the nearest player on either side is a wolf.
wolfteach-cupid = { $role } makes two players lovers on the first night. When one goes out, so does the other. If only one is a wolf, the three are a side of their own, and must outlast everyone else.
wolfteach-half_blood = The { $role } picks a role model on the first night, without seeing their card, and wins if they do. He counts as a villager.

## The table's own cards

wolfteach-own-wolf = { $role } is on the side of the wolves.
wolfteach-own-god = { $role } is one of the gods, on the good side.
wolfteach-own-villager = { $role } is on the good side, and counts as a villager.

## In their place with no judge, and where the night is played all at once

wolfteach-blast-on-phone = During the speeches, a werewolf may self-destruct, on the phone. That wolf is out, and night falls with no vote.
wolfteach-nightmare-on-phone = The { $role } frightens a player each night. That player has no power for the night.
wolfteach-seer-on-phone = The { $role } checks one player each night. The phone shows whether they are good or a wolf.
wolfteach-psychic-on-phone = The { $role } checks one player each night, and the phone shows their card.
wolfteach-lone-wolf-at-once = He does not hunt with the other wolves, and cannot self-destruct. Once they are all out, the kill is his.
