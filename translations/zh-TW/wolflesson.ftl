# What the slides of Werewolf's lesson show. What is said is in wolfteach.ftl.

wolflesson-goal = 怎樣才算贏
wolflesson-night = 晚上
wolflesson-day = 白天
wolflesson-sheriff = 警長
wolflesson-every-wolf = 狼人
wolflesson-every-god = 神職
wolflesson-every-villager = 平民
wolflesson-a-wolf = 狼人陣營
wolflesson-a-god = 好人陣營的神職
wolflesson-a-villager = 好人陣營的平民
