## Why a board or a game is refused

werewolf-refused-two-lone-wolves = 石像鬼、隱狼和機械狼，一個板子只能放一張。
werewolf-refused-no-pack = 至少要有一隻晚上一起睜眼的狼。
werewolf-refused-too-many-wolves = 好人要比狼人多。

## Sides, causes and marks

werewolf-won =
    { $side ->
        [good] 好人陣營獲勝
        [wolves] 狼人陣營獲勝
        [lovers] 情侶陣營獲勝
       *[nobody] 沒有贏家
    }
werewolf-sides = 場上還有：狼人 { $wolves }、神職 { $god }、平民 { $villager }
werewolf-class =
    { $side ->
        [wolves] 狼人陣營
        [god] 好人陣營：神職
       *[good] 好人陣營：平民
    }
werewolf-so-many =
    { $count ->
        [1] { $card }
       *[other] { $card } × { $count }
    }
werewolf-semicolon = ；
werewolf-cause-knifed = 被刀
werewolf-cause-poisoned = 被毒
werewolf-cause-dreamt = 夢遊出局
werewolf-cause-reflected = 被反傷
werewolf-cause-hunted = 狩獵出局
werewolf-cause-charmed = 被魅惑
werewolf-cause-heartbreak = 殉情
werewolf-cause-shot = 中槍
werewolf-cause-exploded = 自爆
werewolf-cause-taken = 被帶走
werewolf-cause-duelled = 決鬥出局
werewolf-cause-night = 夜裡出局
werewolf-cause-followed = 跟著出局
werewolf-pen-bad = 狼人
werewolf-pen-good = 好人
werewolf-mark-sheriff = 警長
werewolf-mark-candidate = 上警
werewolf-mark-withdrawn = 已退水
werewolf-mark-no_vote = 不能投票
werewolf-mark-lover = 情侶
werewolf-mark-model = 混血兒的榜樣
werewolf-mark-has_antidote = 還有解藥
werewolf-mark-has_poison = 還有毒藥
werewolf-mark-has_learnt = 已經學習過
werewolf-mark-spent = 技能已用完
werewolf-option-good = 好人陣營
werewolf-option-wolves = 狼人陣營
werewolf-option-lovers = 情侶陣營
werewolf-option-nobody = 沒有人
werewolf-option-antidote = 解藥
werewolf-option-poison = 毒藥
werewolf-option-learn = 學習
werewolf-option-check = 查驗
werewolf-option-read = 查驗
werewolf-option-guard = 守護

## The deal and the night

werewolf-hint-draw = 把這些牌洗勻，每人抽一張。第一晚誰睜眼，再記誰的身分。
werewolf-step-nightfall = 天黑
werewolf-step-dawn = 天亮
werewolf-who-is =
    { $wanted ->
        [1] 誰是{ $card }？
       *[other] 哪些是{ $card }？
    }
werewolf-woke-so-far = { $wanted } 位中已記下 { $count } 位
werewolf-hint-holder = 點他的座位。人數不對就再叫一次。
werewolf-hint-victims =
    { $count ->
        [1] 他們指誰，就點誰的座位。
       *[other] 今晚可以多殺一個人：點一個或兩個座位。
    }
werewolf-hint-pair =
    { $count ->
        [0] 點選他指的兩個座位。
       *[other] 再點第二個座位。
    }
werewolf-hint-learn = 他要學習誰，就點誰的座位。
werewolf-hint-check = 他要查驗誰，就點誰的座位。結果最後才給。
werewolf-hint-read = 他要查驗誰，就點誰的座位。結果最後才給。
werewolf-hint-guard = 他要守護誰，就點誰的座位。
werewolf-hint-poison = 要用毒藥，就點被毒的座位。
werewolf-hint-not-herself = 女巫今晚不能自救。
werewolf-hint-thumbs = 讓他看清楚誰舉起了大拇指。
werewolf-antidote-left =
    { $has ->
        [yes] 有解藥
       *[no] 沒有解藥
    }
werewolf-poison-left =
    { $has ->
        [yes] 有毒藥
       *[no] 沒有毒藥
    }
werewolf-use-antidote = 用解藥救 { $player }
werewolf-no-potion = 都不用
werewolf-gesture-thumb_up = 拇指向上
werewolf-gesture-thumb_down = 拇指向下
werewolf-gesture-crossed_arms = 雙臂交叉
werewolf-gesture-point = 指 { $player }
werewolf-signal-good =
    { $yes ->
        [yes] { $player }是好人
       *[no] { $player }是狼人
    }
werewolf-signal-gun =
    { $yes ->
        [yes] 可以開槍
       *[no] 不能開槍
    }
werewolf-signal-knife =
    { $yes ->
        [yes] 今晚帶刀
       *[no] 今晚不帶刀
    }
werewolf-signal-victim = { $player }被刀了
werewolf-signal-card = { $player }是{ $card }
werewolf-signal-learn = 向 { $player }學到了{ $card }
werewolf-signal-fear = 今晚不能使用技能
werewolf-cue-no-victim = 搖頭
werewolf-cue-no-victim-note = 今晚沒有人被刀
werewolf-cue-no-antidote = 不要指人
werewolf-cue-no-antidote-note = 解藥用過了，不能再知道誰被刀
werewolf-cue-seen = 記好了
werewolf-cue-seen-note = 今晚只確認身分，不用給手勢。
werewolf-cue-lovers = 等他們互相確認
werewolf-cue-lovers-note = 不用給手勢。
werewolf-cue-no-sign = 不用給手勢
werewolf-cue-no-sign-note = 今晚沒有結果要告訴他。
werewolf-dummy-out = 人已經出局，但大家不知道他的身分。
werewolf-dummy-spent = 技能已經用完了。
werewolf-dummy-frightened = 今晚不能使用技能。
werewolf-dummy-no_pack = 今晚沒有狼人能動刀。
werewolf-dummy-no_lovers = 這一局沒有情侶。
werewolf-open-eyes = 天亮請睜眼
werewolf-hint-election-first = 先競選警長，選完才公布昨晚的結果。

## The election

werewolf-phase-election = 警長競選
werewolf-phase-standing = 上警
werewolf-phase-campaign = 警上發言
werewolf-phase-withdrawals = 退水
werewolf-phase-sheriff = 警長投票
werewolf-phase-sheriff_runoff = 警長 PK 投票
werewolf-phase-news = 昨晚的結果
werewolf-hint-standing = 點選所有舉手的人，再點一次可以取消。
werewolf-hint-campaign = 有人退水，就點他的座位。
werewolf-hint-news = 競選結束了，現在公布昨晚誰出局。
werewolf-standing = { $count } 人上警
werewolf-running = 還有 { $count } 人
werewolf-nobody-stands = 沒有人上警
werewolf-result-exile =
    { $election ->
        [yes] 當選：{ $players }
       *[no] 最高票：{ $players }
    }
werewolf-result-nobody =
    { $election ->
        [yes] 警徽流失
       *[no] 沒有人被放逐
    }
werewolf-ballots-of =
    { $election ->
        [yes] 第 { $round } 天：警長競選
       *[no] 第 { $round } 天：放逐投票
    }{ $runoff ->
        [yes] （PK）
       *[no] {""}
    }

## The day

werewolf-phase-aftermath = 白天
werewolf-phase-power = 發動技能
werewolf-phase-badge = 移交警徽
werewolf-phase-discussion = 輪流發言
werewolf-phase-vote = 放逐投票
werewolf-hint-power = 他要開槍，就點被射的座位。
werewolf-hint-badge = 他把警徽給誰，就點誰的座位。
werewolf-hint-last_words = 遺言說完再繼續。
werewolf-hint-discussion = {""}
werewolf-hint-direction = 點選警長左邊或右邊先發言的人。
werewolf-any-power = { $player } 要發動技能嗎？
werewolf-no-power = 不發動
werewolf-gun-works =
    { $works ->
        [yes] 他可以開槍。
       *[no] 他不能開槍。
    }
werewolf-who-gets-the-badge = 警徽要給誰？
werewolf-tear-badge = 撕警徽
werewolf-which-side = 從哪一邊開始發言？
werewolf-speaks-first = { $player }先
werewolf-sheriff-sums-up = 警長最後發言、歸票
werewolf-remind-idiot = { $player }是白痴：可以發言，不能投票，也不能被投。
werewolf-blast = 自爆…
werewolf-duel = 騎士決鬥…
werewolf-ask-blast = 誰自爆？
werewolf-ask-takes = { $player }要帶走誰？
werewolf-ask-duel = 騎士要和誰決鬥？
werewolf-hint-takes = 只有白狼王能帶人。他指誰，就點誰的座位。
werewolf-takes-nobody = 不帶人
werewolf-takes =
    { $any ->
        [yes] { $wolf }，帶走 { $player }
       *[no] { $wolf }
    }
werewolf-not-so = 沒有發生
werewolf-cannot-shot = 這位玩家不能開槍。要照桌上的判法，請用「更多」裡的「判定玩家出局」。
werewolf-cannot-blast = 這位玩家不能自爆。
werewolf-cannot-take = 這位玩家現在不能帶人。
werewolf-cannot-duel = 騎士必須還在場上，而且不能指自己。

## Corrections

werewolf-menu-concede =
    { $side ->
        [wolves] 狼人交牌（好人獲勝）
       *[good] 好人交牌（狼人獲勝）
    }
werewolf-menu-badge = 改判警徽…
werewolf-ask-badge = 誰是警長？
werewolf-no-sheriff = 沒有警長
werewolf-ask-exile = 判誰得到最高票？
werewolf-dawn-result =
    { $ruled ->
        [yes] 你改判的結果
       *[no] 今晚的結果
    }
werewolf-hint-no-causes = 大家只會聽到誰出局，不會聽到原因。
werewolf-finding-pack = 狼隊：{ $players }。
werewolf-mark-gives_up = 已經按了交牌
werewolf-yes-or-no =
    { $yes ->
        [yes] 要
       *[no] 不要
    }
