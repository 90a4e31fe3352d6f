# Setting up Werewolf.

## The screen

wolfsetup-tab-deck = 板子
wolfsetup-tab-cards = 改角色
wolfsetup-tab-rules = 自訂規則
wolfsetup-tab-players = 玩家名字
wolfsetup-to-board = 看板子
wolfsetup-players = 幾個人玩？
wolfsetup-boards = { $count } 人的板子
wolfsetup-other-boards = 換板子
wolfsetup-change = 改角色
wolfsetup-save = 儲存這個板子
wolfsetup-saved = 儲存／常用板子
wolfsetup-own-board = 自訂板子
wolfsetup-sides = { $wolves } 狼 · { $gods } 神 · { $villagers } 民
wolfsetup-wolves = 普通狼人
wolfsetup-more-wolves = 多一隻狼
wolfsetup-fewer-wolves = 少一隻狼
wolfsetup-brisk = 快速
wolfsetup-book = 完整
wolfsetup-brisk-note = 每個角色只問一句。
wolfsetup-book-note = 每晚都完整提問，並說明手勢，適合新手。
wolfsetup-rules-note = 只列出這個板子用得到的規則。勝利條件、警長和明暗牌跟著板子走，其他的會沿用到下一局。

## The ready-made boards

wolfsetup-board-seer_hunter = 預獵
wolfsetup-board-seer_witch = 預女
wolfsetup-board-seer_guard = 預守
wolfsetup-board-three_gods = 預女獵
wolfsetup-board-idiot = 預女獵白
wolfsetup-board-guard = 預女獵守
wolfsetup-board-half_blood = 預女獵白混
wolfsetup-board-machine_wolf = 機械狼通靈師
wolfsetup-board-king_guard = 狼王守衛
wolfsetup-board-white_king_guard = 白狼王守衛
wolfsetup-board-nightmare_guard = 夢魘守衛
wolfsetup-board-ghost_rider = 惡靈騎士
wolfsetup-board-beauty_knight = 狼美人騎士
wolfsetup-board-white_king_knight = 白狼王騎士
wolfsetup-board-king_magician = 狼王魔術師
wolfsetup-board-king_dreamer = 狼王攝夢人
wolfsetup-board-nightmare_dreamer = 夢魘攝夢人
wolfsetup-board-gargoyle = 石像鬼守墓人
wolfsetup-board-blood_moon = 血月獵魔人
wolfsetup-board-bear = 熊隱狼
wolfsetup-board-cupid = 邱比特
wolfsetup-board-big_table = 多人大局

## House rules. `-is` answers the title, and `-said` stands alone.

wolfsetup-victory = 狼人怎麼贏
wolfsetup-victory-note = 屠邊：神或民其中一邊全部出局。屠城：好人全部出局。
wolfsetup-victory-is =
    { $value ->
       *[side] 屠邊
        [all] 屠城
        [parity] 人數追平
        [outnumber] 人數超過
    }
wolfsetup-victory-said =
    { $value ->
       *[side] 屠邊
        [all] 屠城
        [parity] 狼人追平人數就贏
        [outnumber] 狼比好人多就贏
    }

wolfsetup-sheriff = 警長
wolfsetup-sheriff-note = 競選時狼人自爆一次或兩次，警徽就流失。
wolfsetup-sheriff-is =
    { $value ->
       *[none] 沒有警長
        [single] 單爆吞警徽
        [double] 雙爆吞警徽
    }
wolfsetup-sheriff-said =
    { $value ->
       *[none] 沒有警長
        [single] 有警長，單爆吞警徽
        [double] 有警長，雙爆吞警徽
    }

wolfsetup-witch_saves_self = 女巫能否自救
wolfsetup-witch_saves_self-note = 女巫自己中刀時，能不能用解藥。
wolfsetup-witch_saves_self-is =
    { $value ->
       *[never] 不能自救
        [first_night] 首夜可以
        [always] 全程可以
    }
wolfsetup-witch_saves_self-said =
    { $value ->
       *[never] 女巫不能自救
        [first_night] 女巫首夜可自救
        [always] 女巫全程可自救
    }

wolfsetup-guard_and_antidote = 同守同救
wolfsetup-guard_and_antidote-note = 中刀的人同一晚被守衛守、又被女巫救。
wolfsetup-guard_and_antidote-is =
    { $value ->
       *[dies] 出局（奶穿）
        [lives] 不出局
    }
wolfsetup-guard_and_antidote-said =
    { $value ->
       *[dies] 同守同救會出局
        [lives] 同守同救不出局
    }

wolfsetup-idiot = 白痴翻牌後
wolfsetup-idiot-note = 被投出去時翻牌，之後不能投票。
wolfsetup-idiot-is =
    { $value ->
       *[must_be_killed] 狼人要追刀
        [counts_as_out] 不用追刀
        [leaves] 照樣出局
    }
wolfsetup-idiot-said =
    { $value ->
       *[must_be_killed] 白痴要追刀
        [counts_as_out] 白痴不用追刀
        [leaves] 白痴翻牌照樣出局
    }

wolfsetup-knife_first = 雙方同時獲勝
wolfsetup-knife_first-note = 最後一隻狼出局的同時，狼人也達成了目標。
wolfsetup-knife_first-is =
    { $value ->
       *[yes] 狼刀在先
        [no] 好人贏
    }
wolfsetup-knife_first-said =
    { $value ->
       *[yes] 狼刀在先
        [no] 同時獲勝算好人贏
    }

wolfsetup-king_shoots_on_blast = 狼王自爆
wolfsetup-king_shoots_on_blast-note = 被刀、被放逐或被槍打中時，本來就能開槍。
wolfsetup-king_shoots_on_blast-is =
    { $value ->
       *[no] 不能開槍
        [yes] 可以開槍
    }
wolfsetup-king_shoots_on_blast-said =
    { $value ->
       *[no] 狼王自爆不能開槍
        [yes] 狼王自爆可開槍
    }

wolfsetup-taken_may_shoot = 被白狼王帶走
wolfsetup-taken_may_shoot-note = 被帶走的人有槍的話，能不能發動。
wolfsetup-taken_may_shoot-is =
    { $value ->
       *[no] 不能開槍
        [yes] 可以開槍
    }
wolfsetup-taken_may_shoot-said =
    { $value ->
       *[no] 被帶走不能開槍
        [yes] 被帶走可開槍
    }

wolfsetup-tied_players_vote = PK 台上的人
wolfsetup-tied_players_vote-note = 放逐平票，進入 PK 再投一次的時候。
wolfsetup-tied_players_vote-is =
    { $value ->
       *[no] 不能投票
        [yes] 可以投票
    }
wolfsetup-tied_players_vote-said =
    { $value ->
       *[no] PK 的人不能投票
        [yes] PK 的人可投票
    }

wolfsetup-reveal = 出局是否亮牌
wolfsetup-reveal-note = 明牌時，亮過牌的角色晚上就不再喊。
wolfsetup-reveal-is =
    { $value ->
       *[no] 暗牌
        [yes] 明牌
    }
wolfsetup-reveal-said =
    { $value ->
       *[no] 暗牌
        [yes] 明牌
    }

wolfsetup-last_words = 誰有遺言
wolfsetup-last_words-note = 一般是首夜出局、被放逐、自爆、決鬥輸的騎士，和被他們開槍帶走的人。
wolfsetup-last_words-is =
    { $value ->
       *[usual] 首夜和白天
        [all] 每個人都有
    }
wolfsetup-last_words-said =
    { $value ->
       *[usual] 首夜和白天有遺言
        [all] 出局都有遺言
    }

## Cards of the table's own

wolfsetup-own-side =
    { $side ->
        [wolves] 狼人
       *[gods] 神職
        [villagers] 平民
    }
wolfsetup-own-on-side =
    { $side ->
        [wolves] 狼人陣營，和狼人一起睜眼，可以自爆。
       *[gods] 好人陣營，算神職。
        [villagers] 好人陣營，算平民。
    }
wolfsetup-own-step =
    { $step ->
       *[early] 狼人之前
        [late] 預言家之後
    }
wolfsetup-own-called =
    { $step ->
       *[early] 在狼人刀人之前睜眼。
        [late] 在女巫、預言家之後，獵人之前睜眼。
    }
