## What a player's phone says in Werewolf. At night

wolfphone-ask-pack = 今晚要殺誰？最多人選的就是目標。同伴：{ $who }。
wolfphone-ask-second_knife = 你還有一次第二刀。今晚要用，就點第二個目標；第一刀等一下再選。
wolfphone-ask-check = 點一位玩家，查驗他是好人還是狼人。
wolfphone-ask-read = 點一位玩家，查驗他的身分。
wolfphone-ask-guard = 點一位玩家，今晚守護他。不能和昨晚同一位。
wolfphone-ask-charm = 點一位玩家，今晚魅惑他。不能和昨晚同一位。
wolfphone-ask-fear = 點一位玩家，讓他今晚不能使用技能。不能和昨晚同一位。
wolfphone-ask-dream = 點一位玩家，讓他今晚夢遊。
wolfphone-ask-hunt = 點一位玩家狩獵。如果他是好人，出局的是你。
wolfphone-ask-learn = 點一位玩家學習他的技能，整局只有一次。
wolfphone-ask-poison = 點一位玩家對他下毒，或是不行動。
wolfphone-ask-model = 點一位玩家當你的榜樣，他贏你就贏。
wolfphone-ask-potion =
    { $can ->
        [both] 要救就點「解藥」，要下毒就點那位玩家。
        [antidote] 要救就點「解藥」。
       *[poison] 要下毒就點那位玩家，或是不行動。
    }
wolfphone-ask-love =
    { $part ->
        [both] 點兩位玩家成為情侶，也可以選自己。
        [first] 點第一位情侶，也可以選自己。下一題再選第二位。
       *[second] 點第二位情侶。
    }
wolfphone-ask-swap =
    { $part ->
        [both] 點兩位玩家交換號碼，換過的人不能再換。
        [first] 點第一位要交換的玩家，換過的人不能再換。
       *[second] 點第二位要交換的玩家。
    }
wolfphone-told = { $signal }。
wolfphone-lover = 你的情侶是 { $players }。
wolfphone-did-knife = 狼隊刀了 { $players }。
wolfphone-did-guard = 你守護了 { $players }。
wolfphone-did-charm = 你魅惑了 { $players }。
wolfphone-did-fear = 你恐懼了 { $players }。
wolfphone-did-dream = 你讓 { $players }夢遊。
wolfphone-did-hunt = 你狩獵了 { $players }。
wolfphone-did-poison = 你毒了 { $players }。
wolfphone-did-antidote = 你救了 { $players }。
wolfphone-did-model = 你的榜樣是 { $players }。
wolfphone-did-love = 你讓 { $players }成為情侶。
wolfphone-did-swap = 你交換了 { $players }。
wolfphone-did-by_hand = 你指了 { $players }。

## By day, with no judge

wolfphone-stand = 要上警嗎？大家都選好才會公布。
wolfphone-stand-in =
    { $stands ->
        [yes] 你選了上警，公布之前還可以改。
       *[no] 你選了不上警，公布之前還可以改。
    }
wolfphone-stands = 上警
wolfphone-sit = 不上警
wolfphone-withdraw =
    { $done ->
        [yes] 取消退水
       *[no] 退水
    }
wolfphone-power = 有技能就點目標，時間到才會發動。沒有技能的人點了也沒事。
wolfphone-badge = 點一位玩家，把警徽交給他。時間到就算撕掉。
wolfphone-badge-sure = 要把警徽交給 { $player }嗎？
wolfphone-tear-sure = 撕掉警徽之後，這一局就沒有警長了。
wolfphone-direction = 你是警長：點你左邊或右邊的人，由他先發言。
wolfphone-cut-in = 自爆、決鬥或交牌…
wolfphone-cut-in-note = 每支手機都有這些按鈕，但只有真的有這個技能的人按了才有用。
wolfphone-blast-whom = 如果你是白狼王，要帶走誰？
wolfphone-blast-sure =
    { $any ->
        [yes] 如果你是能自爆的狼人，你會立刻出局，並且直接進入黑夜。白狼王會帶走 { $player }。
       *[no] 如果你是能自爆的狼人，你會立刻出局，並且直接進入黑夜。
    }
wolfphone-blast-hold = 按住不放：自爆
wolfphone-duel-whom = 如果你是騎士，要和誰決鬥？
wolfphone-duel-sure = 如果你是騎士，你會翻牌和 { $player }決鬥：他是狼人就出局，是好人就換你出局。
wolfphone-duel-hold = 按住不放：決鬥
wolfphone-concede =
    { $done ->
        [yes] 已交牌，點一下收回
       *[no] 按住不放：交牌
    }
wolfphone-concede-note = 場上的狼人今天都按了交牌，好人就獲勝。別人看不到你有沒有按。
