## What each card of Werewolf does, in a line or two

wolfpower-werewolf = Each night the pack knifes one player. During any speeches you may self-destruct, and night falls.
wolfpower-wolf_king = Wakes with the pack, and may self-destruct. If knifed, exiled or shot, you may shoot a player.
wolfpower-white_wolf_king = Wakes with the pack. When you self-destruct you may take a player with you, unless you are the last wolf.
wolfpower-wolf_beauty = Wakes with the pack, then charms a player, who goes out when you do, unless you lose a duel. You cannot self-destruct.
wolfpower-nightmare = Each night you frighten a player, who then has no power. Wakes with the pack, and may self-destruct.
wolfpower-blood_moon = Wakes with the pack. After your self-destruct the gods have no power for a night. Exiled as the last wolf, you have one more knife.
wolfpower-ghost_rider = Wakes with the pack, and cannot be killed by night. The first good player to check or poison you goes out. You cannot self-destruct.
wolfpower-gargoyle = You do not meet the pack. Each night you learn a player's card. Once the pack is out, the knife is yours.
wolfpower-hidden_wolf = You know the pack, but they do not know you. The Seer and the Bear take you for good. Once the pack is out, the knife is yours.
wolfpower-machine_wolf = You do not meet the pack. Once, you learn a player's card and gain a power from it. Once the pack is out, the knife is yours.
wolfpower-seer = Each night you learn whether one player is good or a wolf.
wolfpower-psychic = Each night you learn one player's card.
wolfpower-witch = You have one antidote and one poison, and may use one a night. You see the pack's victim only while you have the antidote.
wolfpower-hunter = If knifed, exiled or shot, you may shoot a player. Not if poisoned.
wolfpower-guard = Each night you keep the knife off one player, or yourself, but never the same two nights running.
wolfpower-idiot = If voted out, you show your card. By the usual rule you then stay in, with no vote.
wolfpower-knight = Once, during the day's speeches, show your card and name a player. A wolf goes out and night falls; otherwise you go out.
wolfpower-magician = Each night you may swap two players, so that what is aimed at one lands on the other. Nobody can be swapped twice.
wolfpower-dreamer = Each night you put a player to sleep, safe from harm. They go out if they sleep two nights running, or if you go out that night.
wolfpower-demon_hunter = From the second night you may hunt a player. A wolf goes out; otherwise you do. Poison does not hurt you.
wolfpower-gravekeeper = Each night you learn whether yesterday's exile was good or a wolf.
wolfpower-bear = At dawn the judge says that the Bear growls, if the nearest player on either side of you is a wolf.
wolfpower-cupid = On the first night you make two lovers, who go out together. If just one is a wolf, you and they are a third side.
wolfpower-villager = You have no power. Find the wolves by talking and voting.
wolfpower-half_blood = On the first night you pick a model, whose card you do not see. You win if they do.
