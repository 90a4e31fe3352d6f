# The moderator's screen of Fox & Chicken.

fox-opening = 開場
fox-night = 第 { $round } 晚
fox-day = 第 { $round } 天
fox-over = 遊戲結束
fox-won =
    { $side ->
        [foxes] 狐狸獲勝
        [chickens] 雞群獲勝
        [forecast] 吉普賽女巫獲勝
       *[nobody] 沒有人獲勝
    }
fox-winners =
    { $count ->
        [1] 唯一的贏家：{ $players }
       *[other] 贏家：{ $players }
    }
fox-evening = 今晚已經玩了 { $games } 局
fox-evening-wins =
    { $wins ->
        [0] 還沒贏過：{ $players }
       *[other] { $wins } 勝：{ $players }
    }
fox-evening-trophies = 獎盃是今晚 { $games } 局裡贏的次數。
fox-sides = 場上狐狸 { $foxes }、雞 { $chickens }
fox-side-foxes = 狐狸
fox-side-chickens = 雞群
fox-side-nobody = 沒有人
fox-side-foxes-title = 狐狸
fox-side-chickens-title = 雞群
fox-board = 座位圈
fox-steps = 流程
fox-peek = 偷看
fox-peek-tip = 暫時顯示身分，下一個動作後自動蓋回（{ KEY("peek") }）
fox-next = 下一步
fox-next-in = 下一步 · { $seconds }
fox-announce = 宣布
fox-private = 宣布之前只有你知道。
fox-keep-announced = 保留已宣布的結果
fox-overrule = 改判…
fox-decided = 勝負已定

## Players

fox-player = { $number } 號 { $name }
fox-unnamed = { $number } 號
fox-seats =
    { $count ->
       *[other] { $numbers } 號
    }
fox-players = { $count } 人
fox-no-name = 沒有名字的玩家
fox-someone = 已離開的玩家
fox-nobody = 沒有人
fox-face-down = 已蓋牌
fox-votes = { $count } 票
fox-count = { $player } { $count } 票
fox-fate = { $player }：{ $fate }
fox-fate-none = 沒事
fox-cause-chased = 被趕走
fox-cause-destroyed = 被殲滅
fox-cause-sold = 被賣掉
fox-cause-eaten = 被吃掉
fox-cause-dragged = 被拖走
fox-cause-unmasked = 被揭發
fox-cause-ruled = 判定出局
fox-cause-exiled = 被放逐
fox-cause-left = 先離開
fox-cause-back = 復活
fox-cause-silenced = 禁言
fox-cause-vanished = 消失
fox-mark-winner = 贏家
fox-mark-suspect = 嫌疑人
fox-mark-silenced = 禁言
fox-mark-vanished = 消失
fox-mark-spent = 能力已用完
fox-mark-grown = 已長大
fox-mark-mistakes = 趕錯 { $count } 次
fox-harm-bite = 被咬
fox-harm-chase = 趕走
fox-harm-destroy = 殲滅
fox-harm-unmask = 揭發
fox-harm-drag = 拖走
fox-harm-silence = 禁言
fox-harm-vanish = 消失

## The opening

fox-phase-draw = 發牌
fox-phase-deal = 發牌
fox-phase-look = 發牌
fox-phase-story = 開場故事
fox-phase-shut = 請大家閉眼
fox-phase-begin = 點名完成
fox-hint-draw = 把這些牌洗勻，讓每個人抽一張。
fox-hint-look = 牌已經發好了。把電腦傳下去，讓每個人看自己的牌。
fox-hint-story = 大家都閉上眼睛後再繼續。
fox-hint-shut = 大家都閉上眼睛後再繼續。
fox-hint-pack = 點選所有睜眼的人：{ $count }／{ $wanted }。
fox-hint-holder = 點選睜眼的玩家。沒有人或太多人睜眼，就再叫一次或重新發牌。
fox-hint-meet = 給他們一點時間認一下彼此。
fox-hint-look-at = 還不知道這位玩家的身分。請悄悄看一下他的牌。
fox-hint-look-for = 還有身分沒記到。請看看這張牌在誰那裡，再點他的座位。
fox-enter-card = 記下這張牌…
fox-hint-begin = 身分都記好了，接下來是第一晚。
fox-too-many-woke = 這副牌的狐群只有 { $wanted } 位。再點一次可以取消標記；真的太多人睜眼就重新發牌。
fox-call-again = 再叫一次
fox-pass-round = 開始輪流看牌
fox-look-pass-to = 請把電腦交給
    .touch = 請把這支手機交給
fox-look-handed = 我就是
fox-look-alone = 請不要讓別人看到。
fox-look-seen = 看好了，傳給下一位
fox-look-done = 看好了

## The night

fox-step-A = 天黑
fox-step-O = 天亮
fox-step-skipped = { $role }：今晚不叫
fox-step-done = { $role }：點一下可以修改
fox-hint-nightfall = 大家都閉上眼睛後再繼續。
fox-hint-choose = 他指誰，就點誰的座位。
fox-hint-answer = 記下他的回答。
fox-hint-revive =
    { $count ->
        [1] 記下他點頭還是搖頭。
       *[other] 點頭的話，再看他指的是誰。
    }
fox-hint-bites =
    { $count ->
        [1] 點選他們指的座位。
       *[other] 今晚可以咬兩位：點選一或兩個座位。
    }
fox-hint-chosen = 已記錄：{ $choice }
fox-seat-refused = 現在不能選這個座位。
fox-pass = 不行動
fox-forecast-foxes = 點頭：狐狸
fox-forecast-chickens = 搖頭：雞群
fox-revive = 點頭：救 { $player }
fox-gesture-nod = 點頭
fox-gesture-shake = 搖頭
fox-gesture-teeth = 露出牙齒
fox-gesture-wings = 拍動翅膀
fox-signal-special =
    { $yes ->
        [yes] { $player }：特殊身分
       *[no] { $player }：普通身分
    }
fox-signal-fox =
    { $yes ->
        [yes] { $player }：是狐狸
       *[no] { $player }：不是狐狸
    }
fox-walk = 繞場一圈
fox-walk-note = 不要拍任何人。
fox-tap-note = 繞場一圈，拍這個人的肩膀。
fox-meet = { $roles }選了 { $player }。
fox-meet-shielded = { $role }守住了，咬不到。
fox-meet-stood_in = 醫生會代替他承受。
fox-meet-guarded = 咬不到他，其他傷害由醫生承受。
fox-meet-shell = 雞蛋咬不破。
fox-meet-trick = 歐比母雞可以撐過一次。
fox-meet-grew = 幼狐被咬會長大。
fox-meet-so-far = 目前的結果是 { $fates }。
fox-meet-unharmed = 目前沒有人會出事。
fox-dummy =
    { $seconds ->
        [0] 照常喊
       *[other] 照常喊 · { $seconds }
    }
fox-dummy-out = 人已經出局，但大家不知道。
fox-dummy-vanished = 消失中，不會睜眼。
fox-dummy-takes-its-time = 稍等一下就會自動繼續，太快會被大家聽出來。
fox-dummy-spent = 能力已經用過了。
fox-dummy-no_bite = 今晚沒有狐狸能咬人。
fox-dummy-nobody_to_revive = 昨晚沒有能救的人。
fox-dummy-nothing_to_cancel = 今晚沒有人對她出手。
fox-cannot-move-step = 只有還沒叫到的步驟能換順序，而且限於 C 到 I、K 和 L，或 M 和 N 之間。
fox-show-vixen = 給她看畫面
fox-vixen-aimed = 今晚有人對你出手。要擋掉哪一個？請用手指。
fox-vixen-safe = 今晚沒有人對你出手。
fox-vixen-hint = 主持人：稍等一下，再點選她指的選項。按 { KEY("lift") } 可以不作答直接離開。
fox-vixen-keep = 不用能力
fox-vixen-one-of = （{ $count } 次裡的一次）
fox-hint-by-hand = 如果會影響結果，請先改判再宣布。
fox-quiet-night = 今晚沒有人動手。
fox-dawn-result =
    { $ruled ->
        [yes] 你的裁定
       *[no] 即將宣布
    }
fox-all-safe = 平安夜。

## The day

fox-phase-morning = 天亮了
fox-phase-last_words = 遺言
fox-phase-defence = 辯護
fox-phase-discussion = 自由討論
fox-phase-vote = 投票
fox-phase-speeches = PK 發言
fox-phase-runoff = PK 投票
fox-phase-dusk = 白天結束
fox-hint-morning = 等大家聽完再繼續。
fox-hint-last_words = 如果有指認，點選被指認的座位。
fox-hint-defence = 如果他反咬別人，就點那個座位。
fox-hint-discussion = 點選嫌疑人。
fox-hint-vote = 每一票點一下嫌疑人，或直接輸入票數。
    .touch = 記下每位嫌疑人的票數。
fox-hint-speeches = 平票的人輪流發言。
fox-hint-dusk = 準備好就進入下一晚。
fox-hint-no-vote = 能被投的人太少，今天不投票。
fox-suspect-all = 全部列入
fox-to-vote = 開始投票
fox-count-down = 喊 3、2、1
fox-to-night = 天黑
fox-timer-start = 開始計時
fox-timer-pause = 暫停計時
fox-timer-more = 加 { $seconds } 秒
fox-speaking-order = 發言順序
fox-hint-first-speaker = 點選第一位發言的人，或是抽籤決定。
fox-clockwise = 順時針
fox-anticlockwise = 逆時針
fox-draw-speaker = 抽籤
fox-speaks-next =
    { $count ->
        [1] 最後一位：{ $player }
       *[other] 下一位：{ $player }（還有 { $count } 位）
    }
fox-next-speaker = 下一位
fox-speeches-over = 發言結束
fox-skip-speeches = 全部跳過
fox-undo-speaker = 換人發言
fox-remind-silenced = 能投票但不能說話：{ $players }。
fox-remind-vanished =
    { $gone ->
        [yes] 閉著眼睛，不參與投票：{ $players }。
       *[no] 閉著眼睛，但仍要投票：{ $players }。
    }
fox-remind-companion_egg = 雞蛋同伴不能投票。
fox-remind-fox_suit = 披狐皮的雞不能說出狐群有誰。
fox-remind-cultist = 邪教雞今天隨時可以亮牌（在「更多」裡）。
    .touch = 邪教雞今天隨時可以亮牌。
fox-as-counts = 只記票數
fox-by-voter = 記票型
fox-on-phones = 用手機投
fox-earlier-voter = ‹ 上一位
fox-later-voter = 下一位 ›
fox-abstain = 棄票
fox-abstains = 棄票 ›
fox-ballots = 回顧票型
fox-ballots-of =
    { $runoff ->
        [yes] 第 { $round } 天 PK 票型
       *[no] 第 { $round } 天票型
    }
fox-votes-missing =
    { $count ->
        [0] { $voters } 票都到齊了
       *[other] 共 { $voters } 票，還差 { $count } 票
    }
fox-votes-entered = 目前 { $count } 票
fox-votes-of = { $voters } 人中 { $count } 人已投票
fox-votes-wrong = 票數對不起來。請再數一次，或按「偷看」確認應有幾票。
fox-yet-to-vote = 還沒投票：{ $players }
fox-whose-vote = 他投給誰？點那個座位。
fox-rest = 其餘
fox-rest-to = 剩下的票都給 { $player }
fox-one-more = { $player } 加一票
fox-one-fewer = { $player } 減一票
fox-result-exile = 放逐：{ $players }
fox-result-tie = 平票：{ $players }
fox-result-nobody = 沒有人被放逐

## Corrections

fox-hint-seat = 請點選座位。
fox-menu-leave = 有玩家要先離開…
fox-menu-join = 有人晚到…
fox-menu-rename = 更改名字…
fox-menu-replace = 換人接手…
fox-menu-reseat = 調整座位…
fox-menu-redeal = 重新發牌
fox-menu-order = 調整步驟順序…
fox-menu-put_out = 判定玩家出局…
fox-menu-put_back = 讓玩家回到遊戲…
fox-menu-unsilence = 解除禁言…
fox-menu-end = 結束遊戲…
fox-menu-swap = 兩個人的身分記反了…
fox-menu-card = 給玩家看自己的牌…
fox-menu-note = 幫玩家寫筆記…
fox-menu-cultist = 邪教雞亮牌
fox-menu-hands-free =
    { $on ->
        [yes] 關閉夜晚自動進行
       *[no] 開啟夜晚自動進行
    }
fox-ask-leave = 誰要先離開？
fox-ask-join = 要坐在誰的下一位？
fox-ask-latecomer = 新玩家的名字
fox-ask-waiting = { $question }（{ $name }正拿著手機等候）
fox-ask-rename = 要改誰的名字？
fox-ask-replace = 要接替誰？
fox-ask-name = 新的名字
fox-ask-reseat = 拖曳成新的座位順序
    .touch = 依照座位順序點選玩家
fox-ask-order = 步驟的順序
fox-ask-put_out = 誰出局？
fox-ask-put_back = 誰回到遊戲？
fox-ask-unsilence = 誰可以說話？
fox-ask-end = 遊戲的結果是？
fox-ask-exile = 要放逐誰？
fox-ask-rule_dawn = 要改判誰？
fox-ask-swap = 誰的身分記錯了？
fox-ask-card = 誰忘了自己的牌？
fox-ask-note = 要記誰的筆記？
fox-note-on = { $player } 的筆記（只有你看得到）
fox-ask-amend = 修改這一步
fox-amend-holder = 睜眼的是別人…
fox-nothing-to-amend = 那一步沒有記錄任何選擇。
fox-ask-swap-with = { $player } 的身分其實是誰的？
fox-swap = 對調 { $one } 和 { $other } 的身分
fox-cultist-cannot = 邪教雞只能在白天、而且還在場時亮牌。

## Help

fox-reference = 這一局的牌
fox-teach = 講解這副牌
fox-lesson-goal = 兩個陣營
fox-lesson-night = 晚上
fox-lesson-day = 白天
fox-lesson-fox = 狐狸牌
fox-lesson-chicken = 雞牌
fox-recital-teach = 講解 { $at }／{ $count }
fox-recital-ballots = 票型 { $at }／{ $count }
fox-recital-back = ‹ 上一頁
fox-recital-stop = 結束
fox-undo-recital = 講解
fox-keys = 按鍵
fox-key-next = 空白鍵、Enter 或 PageDown：下一步
fox-key-seat = 方向鍵或座號，再按 Enter：選座位
fox-key-pass = Backspace：不行動，或跳過發言
fox-key-note = 在座位上按右鍵：寫筆記，投票時是減一票
fox-key-undo = { KEY("undo") } 或 PageUp：復原；{ KEY("redo") }：重做
fox-key-cover = Esc：遮住畫面；{ KEY("lift") }：回到遊戲
fox-key-peek = { KEY("peek") }：白天偷看身分；{ KEY("more") }：更多
fox-key-voice = { KEY("repeat") }：再唸一次；{ KEY("pause") }：暫停；{ KEY("skip") }：跳過；{ KEY("mute") }：靜音
fox-key-windows = { KEY("history") }：紀錄；{ KEY("table") }：投影畫面；{ KEY("language") }：切換語言

## Why a set-up is refused

fox-refused-unknown-card = 沒有「{ $card }」這張牌。
fox-refused-table-size = 這個遊戲需要 { $fewest } 到 { $most } 位玩家，目前是 { $players } 位。
fox-refused-special-twice = { $card } 只有一張。
fox-refused-pivot-alone = 領隊狐必須和衝鋒狐一起使用。
fox-refused-half-a-pair = 韓索雞和丘巴雞必須一起使用。
fox-refused-no-foxes = 沒有和雞群作對的狐狸，還沒開始就結束了。
fox-refused-too-many-foxes = 狐狸比雞多，還沒開始就結束了。
fox-refused-deck-size = 牌有 { $cards } 張，玩家卻有 { $players } 位。
fox-refused-long-name = 名字最多 { $limit } 個字。
fox-refused-house-rule = 自訂規則「{ $rule }」的設定值不正確。
fox-refused-unmoderated = 沒有主持人時，必須由程式發牌，而且可以棄票。
fox-refused-by-hand = 「{ $role }」的效果要由主持人裁定，沒有主持人就不能用。請拿掉這張牌，或找一位主持人。
fox-refused-own-id = 代號「{ $card }」必須以字母開頭，只能用小寫英文字母、數字和底線，最多 { $limit } 個字。
fox-refused-own-taken = 代號「{ $card }」已經被別的角色或 Nightcall 用掉了。
fox-refused-own-side = 「{ $card }」的陣營必須是 foxes 或 chickens。
fox-refused-own-deed = 「{ $card }」的能力必須留空，或是下列之一：{ $known }。
fox-refused-own-step =
    { $steps ->
        [none] 「{ $card }」沒有能力，所以不能指定步驟。
       *[other] 以「{ $card }」的能力，步驟必須是下列之一：{ $steps }。
    }
fox-refused-own-too-long =
    「{ $card }」的{ $part ->
        [name] 名稱
        [text] 說明
       *[picture] 圖案
    }超過 { $limit } 個字元。
fox-refused-own-too-many = 一局最多只能用 { $most } 張自創角色。
fox-refused-own-library-full = 遊戲庫最多只能放 { $most } 張自創角色。請先把一些存成角色包，再刪掉。
