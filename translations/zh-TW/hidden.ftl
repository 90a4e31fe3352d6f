# The moderator's screen of any hidden-role game.

hidden-opening = 開場
hidden-card-not-known = 身分待確認
hidden-learnt-later = 還不知道是哪一張牌，等角色睜眼時再記下。
hidden-night = 第 { $round } 晚
hidden-night-of = 第 { $round }/{ $rounds } 晚
hidden-day-of = 第 { $round }/{ $rounds } 天
hidden-day = 第 { $round } 天
hidden-over = 遊戲結束
hidden-winners =
    { $count ->
        [1] 唯一的贏家：{ $players }
       *[other] 贏家：{ $players }
    }
hidden-evening = 今晚已經玩了 { $games } 局
hidden-evening-wins =
    { $wins ->
        [0] 還沒贏過：{ $players }
       *[other] { $wins } 勝：{ $players }
    }
hidden-evening-trophies = 獎盃是今晚 { $games } 局裡贏的次數。
hidden-board = 座位圖
hidden-steps = 流程
hidden-peek = 偷看
hidden-peek-tip = 暫時顯示身分，下一個動作後自動蓋回（{ KEY("peek") }）
hidden-next = 下一步
hidden-next-in = 下一步 · { $seconds }
hidden-announce = 宣布
hidden-private = 宣布之前只有你知道。
hidden-keep-announced = 保留已宣布的結果
hidden-overrule = 改判…
hidden-decided = 勝負已定

## Players

hidden-player = { $number } 號 { $name }
hidden-unnamed = { $number } 號
hidden-seats =
    { $count ->
       *[other] { $numbers } 號
    }
hidden-players = { $count } 人
hidden-no-name = 沒有名字的玩家
hidden-someone = 已離開的玩家
hidden-nobody = 沒有人
hidden-face-down = 已蓋牌
hidden-votes = { $count } 票
hidden-count = { $player } { $count } 票
hidden-fate = { $player }：{ $fate }
hidden-fate-none = 沒事
hidden-cause-ruled = 判定出局
hidden-cause-exiled = 被放逐
hidden-cause-left = 先離開
hidden-cause-back = 復活
hidden-mark-winner = 贏家
hidden-mark-suspect = 嫌疑人
hidden-mark-voted = 已投票
hidden-mark-spent = 能力已用完

## The opening

hidden-phase-draw = 發牌
hidden-phase-deal = 發牌
hidden-phase-look = 發牌
hidden-phase-shut = 請大家閉眼
hidden-phase-begin = 點名完成
hidden-hint-look = 牌已經發好了。把電腦傳下去，讓每個人看自己的牌。
hidden-hint-shut = 大家都閉上眼睛後再繼續。
hidden-hint-holder = 點選睜眼的玩家。沒有人或太多人睜眼，就再叫一次或重新發牌。
hidden-hint-look-at = 還不知道這位玩家的身分。請悄悄看一下他的牌。
hidden-hint-look-for = 還有身分沒記到。請看看這張牌在誰那裡，再點他的座位。
hidden-enter-card = 記下這張牌…
hidden-hint-begin = 身分都記好了，接下來是第一晚。
hidden-too-many-woke = 這副牌一起睜眼的只有 { $wanted } 位。再點一次可以取消標記；真的太多人睜眼就重新發牌。
hidden-call-again = 再叫一次
hidden-pass-round = 開始輪流看牌
hidden-look-pass-to = 請把電腦交給
    .touch = 請把這支手機交給
hidden-look-handed = 我就是
hidden-look-alone = 請不要讓別人看到。
hidden-look-seen = 看好了，傳給下一位
hidden-look-done = 看好了

## The night

hidden-step-skipped = { $role }：今晚不叫
hidden-step-done = { $role }：點一下可以修改
hidden-hint-nightfall = 大家都閉上眼睛後再繼續。
hidden-hint-choose = 他指誰，就點誰的座位。
hidden-hint-answer = 記下他的回答。
hidden-hint-victims =
    { $count ->
        [1] 點選他們指的座位。
       *[other] 今晚可以咬兩位：點選一或兩個座位。
    }
hidden-hint-chosen = 已記錄：{ $choice }
hidden-seat-refused = 現在不能選這個座位。
hidden-pass = 不行動
hidden-gesture-nod = 點頭
hidden-gesture-shake = 搖頭
hidden-walk = 繞場一圈
hidden-walk-note = 不要拍任何人。
hidden-tap-note =
    { $count ->
        [1] 繞場一圈，拍這個人的肩膀。
       *[other] 繞場一圈，拍這些人的肩膀。
    }
hidden-dummy =
    { $seconds ->
        [0] 照常喊
       *[other] 照常喊 · { $seconds }
    }
hidden-dummy-out = 人已經出局，但大家不知道。
hidden-dummy-takes-its-time = 稍等一下就會自動繼續，太快會被大家聽出來。
hidden-dummy-spent = 能力已經用過了。
hidden-cannot-move-step = 只有還沒叫到的步驟能換順序，而且限於 C 到 I、K 和 L，或 M 和 N 之間。
hidden-hint-by-hand = 如果會影響結果，請先改判再宣布。
hidden-quiet-night = 今晚沒有人動手。
hidden-dawn-result =
    { $ruled ->
        [yes] 你的裁定
       *[no] 即將宣布
    }
hidden-all-safe = 平安夜。

## The day

hidden-phase-morning = 天亮了
hidden-phase-last_words = 遺言
hidden-phase-defence = 辯護
hidden-phase-discussion = 自由討論
hidden-phase-vote = 投票
hidden-phase-speeches = PK 發言
hidden-phase-runoff = PK 投票
hidden-phase-dusk = 白天結束
hidden-hint-morning = 等大家聽完再繼續。
hidden-hint-last_words = 如果有指認，點選被指認的座位。
hidden-hint-defence = 如果他反咬別人，就點那個座位。
hidden-hint-discussion = 點選嫌疑人，再點一次可以取消。
hidden-hint-vote = 每一票點一下嫌疑人，或直接輸入票數。
    .touch = 記下每位嫌疑人的票數。
hidden-hint-speeches = 平票的人輪流發言。
hidden-hint-dusk = 準備好就進入下一晚。
hidden-hint-no-vote = 能被投的人太少，今天不投票。
hidden-suspect-all = 全部列入
hidden-to-vote = 開始投票
hidden-count-down = 喊 3、2、1
hidden-to-night = 天黑
hidden-timer-start = 開始計時
hidden-timer-pause = 暫停計時
hidden-timer-more = 加 { $seconds } 秒
hidden-speaking-order = 發言順序
hidden-hint-first-speaker = 點選第一位發言的人，或是抽籤決定。
hidden-clockwise = 順時針
hidden-anticlockwise = 逆時針
hidden-draw-speaker = 抽籤
hidden-speaks-next =
    { $count ->
        [1] 最後一位：{ $player }
       *[other] 下一位：{ $player }（還有 { $count } 位）
    }
hidden-next-speaker = 下一位
hidden-speeches-over = 發言結束
hidden-skip-speeches = 全部跳過
hidden-undo-speaker = 換人發言
hidden-as-counts = 只記票數
hidden-by-voter = 一人一人記
hidden-on-phones = 用手機投
hidden-earlier-voter = ‹ 上一位
hidden-later-voter = 下一位 ›
hidden-abstain = 棄票
hidden-abstains = 棄票 ›
hidden-ballots = 回顧票型
hidden-ballots-of =
    { $runoff ->
        [yes] 第 { $round } 天 PK 票型
       *[no] 第 { $round } 天票型
    }
hidden-votes-missing =
    { $count ->
        [0] { $voters } 票都記好了
       *[other] 共 { $voters } 票，還差 { $count } 票
    }
hidden-votes-entered = 目前 { $count } 票
hidden-votes-of = { $voters } 人中 { $count } 人已投票
hidden-votes-wrong = 票數對不上。請再數一次，或按「偷看」確認應有幾票。
hidden-yet-to-vote = 還沒投票：{ $players }
hidden-whose-vote = 他投給誰？點那個座位。
hidden-rest = 其餘
hidden-rest-to = 剩下的票都給 { $player }
hidden-one-more = { $player } 加一票
hidden-one-fewer = { $player } 減一票
hidden-result-exile = 放逐：{ $players }
hidden-result-tie = 平票：{ $players }
hidden-result-nobody = 沒有人被放逐

## Corrections

hidden-hint-seat = 請點選座位。
hidden-menu-leave = 有玩家要先離開…
hidden-menu-join = 有人晚到…
hidden-menu-rename = 更改名字…
hidden-menu-replace = 換人接手…
hidden-menu-reseat = 調整座位…
hidden-menu-redeal = 重新發牌
hidden-menu-order = 調整步驟順序…
hidden-menu-put_out = 判定玩家出局…
hidden-menu-put_back = 讓玩家回到遊戲…
hidden-menu-end = 結束遊戲…
hidden-menu-swap = 兩個人的身分記反了…
hidden-menu-card = 給玩家看自己的牌…
hidden-menu-note = 幫玩家寫筆記…
hidden-menu-hands-free =
    { $on ->
        [yes] 關閉夜晚自動進行
       *[no] 開啟夜晚自動進行
    }
hidden-ask-leave = 誰要先離開？
hidden-ask-join = 要坐在誰的下一位？
hidden-ask-latecomer = 新玩家的名字
hidden-ask-waiting = { $question }（{ $name }正拿著手機等候）
hidden-ask-rename = 要改誰的名字？
hidden-ask-replace = 要接替誰？
hidden-ask-name = 新的名字
hidden-ask-reseat = 拖曳成新的座位順序
    .touch = 依照座位順序點選玩家
hidden-ask-order = 步驟的順序
hidden-ask-put_out = 誰出局？
hidden-ask-put_back = 誰回到遊戲？
hidden-ask-end = 遊戲的結果是？
hidden-ask-exile = 要放逐誰？
hidden-ask-rule_dawn = 要改判誰？
hidden-ask-swap = 誰的身分記錯了？
hidden-ask-card = 誰忘了自己的牌？
hidden-ask-note = 要記誰的筆記？
hidden-note-on = { $player } 的筆記（只有你看得到）
hidden-ask-amend = 修改這一步
hidden-amend-holder = 睜眼的是別人…
hidden-nothing-to-amend = 那一步沒有記錄任何選擇。
hidden-ask-swap-with = { $player } 的身分其實是誰的？
hidden-swap = 對調 { $one } 和 { $other } 的身分

## Help

hidden-reference = 這一局的牌
hidden-teach = 講解這副牌
hidden-recital-teach = 講解 { $at }／{ $count }
hidden-recital-ballots = 票型 { $at }／{ $count }
hidden-recital-back = ‹ 上一頁
hidden-recital-stop = 結束
hidden-undo-recital = 講解
hidden-keys = 按鍵
hidden-key-next = 空白鍵、Enter 或 PageDown：下一步
hidden-key-seat = 方向鍵或座號，再按 Enter：選座位
hidden-key-pass = Backspace：不行動，或跳過發言
hidden-key-note = 在座位上按右鍵：寫筆記，投票時是減一票
hidden-key-undo = { KEY("undo") } 或 PageUp：復原；{ KEY("redo") }：重做
hidden-key-cover = Esc：遮住畫面；{ KEY("lift") }：回到遊戲
hidden-key-peek = { KEY("peek") }：白天偷看身分；{ KEY("more") }：更多
hidden-key-voice = { KEY("repeat") }：再唸一次；{ KEY("pause") }：暫停；{ KEY("skip") }：跳過；{ KEY("mute") }：靜音
hidden-key-windows = { KEY("history") }：紀錄；{ KEY("table") }：投影畫面；{ KEY("language") }：切換語言

## Why a set-up is refused

hidden-refused-table-size = 這個遊戲需要 { $fewest } 到 { $most } 位玩家，目前是 { $players } 位。
hidden-refused-deck-size = 牌有 { $cards } 張，玩家卻有 { $players } 位。
hidden-refused-long-name = 名字最多 { $limit } 個字。
hidden-refused-unmoderated = 沒有主持人時，必須由程式發牌，而且可以棄票。
hidden-refused-by-hand = 「{ $role }」的效果要由主持人裁定，沒有主持人就不能用。請拿掉這張牌，或找一位主持人。
hidden-refused-unknown-card = 沒有「{ $card }」這張牌。
hidden-refused-special-twice = { $card } 只有一張。
hidden-refused-house-rule = 自訂規則「{ $rule }」的設定值不正確。
hidden-refused-own-id = 代號「{ $card }」必須以字母開頭，只能用小寫英文字母、數字和底線，最多 { $limit } 個字。
hidden-refused-own-taken = 代號「{ $card }」已經被別的角色或 Nightcall 用掉了。
hidden-refused-own-side = 「{ $card }」的陣營必須是下列之一：{ $known }。
hidden-refused-own-deed = 「{ $card }」的能力必須留空，或是下列之一：{ $known }。
hidden-refused-own-step =
    { $steps ->
        [none] 「{ $card }」沒有能力，所以不能指定步驟。
       *[other] 以「{ $card }」的能力，步驟必須是下列之一：{ $steps }。
    }
hidden-refused-own-too-long =
    「{ $card }」的{ $part ->
        [name] 名稱
        [text] 說明
       *[picture] 圖案
    }超過 { $limit } 個字元。
hidden-refused-own-library-full = 遊戲庫最多只能放 { $most } 張自創角色。請先把一些存成角色包，再刪掉。
hidden-refused-own-too-many = 一局最多只能用 { $most } 張自創角色。
hidden-by-target = 依得票的人記
hidden-hint-target = 先點得票的人，再點投給他的人。
hidden-hint-next-target =
    { $abstain ->
        [yes] 還有人得票就點他。沒投的人算棄票。
       *[no] 請點下一位得票的人。
    }
hidden-hint-backers = 點選投給他的人，再點一次可以取消。
hidden-who-votes-for = 誰投給 { $player }？
hidden-votes-for = { $player }（{ $count } 票）：{ $voters }
hidden-abstained = 棄票：{ $voters }
hidden-the-others = 其餘都投他
hidden-that-is-all = 就這些
hidden-another-target = 改別人的票
hidden-show-card = 放大給他看
hidden-show-card-note = 主持人：讓他看清楚再繼續。
hidden-refused-at-once = 大家同時行動的夜晚，只能用在沒有主持人的遊戲。
hidden-all-at-once = 大家同時行動
hidden-finding-partners = 你們是一對：{ $players }。
