# What the slides of Werewolf's lesson show. What is said is in wolfteach.ftl.

wolflesson-goal = How to win
wolflesson-night = The night
wolflesson-day = The day
wolflesson-sheriff = The sheriff
wolflesson-every-wolf = Wolves
wolflesson-every-god = Gods
wolflesson-every-villager = Villagers
wolflesson-a-wolf = One of the wolves
wolflesson-a-god = One of the gods
wolflesson-a-villager = Counts as a villager
