# The moderator's screen of Fox & Chicken.

fox-opening = 開場
fox-night = 第 { $round } 晚
fox-day = 第 { $round } 天
fox-over = 遊戲結束
fox-won =
    { $side ->
        [foxes] 狐狸獲勝
        [chickens] 雞群獲勝
        [gypsy_woman] 吉普賽女巫獲勝
       *[nobody] 沒有人獲勝
    }
fox-winners =
    { $count ->
        [1] 唯一的贏家：{ $players }
       *[other] 贏家：{ $players }
    }
fox-sides = 場上狐狸 { $foxes }、雞 { $chickens }
fox-side-foxes = 狐狸
fox-side-chickens = 雞群
fox-side-nobody = 沒有人
fox-board = 座位圈
fox-steps = 流程
fox-peek = 偷看
fox-peek-tip = 暫時顯示身分，下一個動作後自動蓋回（F2）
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
fox-seats = { $numbers } 號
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
fox-mark-mistakes = 失誤 { $count } 次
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
fox-phase-begin = 點名完成
fox-hint-draw = 把這些牌洗勻，讓每個人抽一張。
fox-hint-look = 牌已經發好了。把電腦傳下去，讓每個人看自己的牌。
fox-hint-story = 大家都閉上眼睛後再繼續。
fox-hint-pack = 點選所有睜眼的人：{ $count }／{ $wanted }。
fox-hint-holder = 點選睜眼的玩家。沒有人或太多人睜眼，就再叫一次或重新發牌。
fox-hint-meet = 給他們一點時間互相確認。
fox-hint-begin = 身分都記好了，接下來是第一晚。
fox-too-many-woke = 這副牌的狐群只有 { $wanted } 位。再點一次可以取消標記；真的太多人睜眼就重新發牌。
fox-call-again = 再叫一次
fox-pass-round = 開始輪流看牌
fox-look-pass-to = 請把電腦交給
fox-look-handed = 我就是
fox-look-alone = 請不要讓別人看到。
fox-look-seen = 看好了，傳給下一位
fox-look-done = 看好了

## The night

fox-step-A = 天黑
fox-step-O = 天亮
fox-step-skipped = { $role }：今晚不叫
fox-hint-nightfall = 大家都閉上眼睛後再繼續。
fox-hint-choose = 點選對方指的座位。
fox-hint-answer = 記下對方的回答。
fox-hint-bites =
    { $count ->
        [1] 點選他們指的座位。
       *[other] 今晚可以咬兩位：點選一或兩個座位。
    }
fox-hint-chosen = 已記錄：{ $choice }
fox-pass = 不行動
fox-forecast-foxes = 點頭：狐狸
fox-forecast-chickens = 搖頭：雞群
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
fox-dummy =
    { $seconds ->
        [0] 空步驟
       *[other] 空步驟 · { $seconds }
    }
fox-dummy-out = 已出局，但沒有亮牌。
fox-dummy-vanished = 消失中，不會睜眼。
fox-dummy-spent = 能力已經用完。
fox-dummy-no_bite = 沒有醒著的狐狸可以咬人。
fox-dummy-nobody_to_revive = 沒有可以復活的對象。
fox-dummy-nothing_to_cancel = 沒有可以抵銷的傷害。
fox-cannot-move-step = 只有還沒叫到的步驟能換順序，而且限於 C 到 I、K 和 L，或 M 和 N 之間。
fox-show-vixen = 給她看畫面
fox-vixen-aimed = 今晚有這些傷害針對你，指出要抵銷的一個。
fox-vixen-safe = 今晚沒有可以抵銷的傷害。
fox-vixen-hint = 主持人：稍等一下，再點選她指的選項。按 Ctrl+Enter 可以不作答直接離開。
fox-vixen-keep = 不抵銷
fox-quiet-night = 今晚沒有人出手。
fox-dawn-result =
    { $ruled ->
        [yes] 你的裁定
       *[no] 即將宣布
    }
fox-all-safe = 大家都平安。

## The day

fox-phase-morning = 天亮了
fox-phase-last_words = 遺言
fox-phase-defence = 辯護
fox-phase-discussion = 自由討論
fox-phase-vote = 投票
fox-phase-runoff = PK 投票
fox-phase-dusk = 傍晚
fox-hint-morning = 等大家聽完再繼續。
fox-hint-last_words = 如果有指認，點選被指認的座位。
fox-hint-defence = 如果反過來指認別人，點選那個座位。
fox-hint-discussion = 點選嫌疑人。
fox-hint-vote = 每一票點一下嫌疑人，或直接輸入票數。
fox-hint-dusk = 這一天結束了。
fox-hint-no-vote = 能被投的人太少，今天不投票。
fox-suspect-all = 全部列入
fox-to-vote = 開始投票
fox-to-night = 天黑
fox-timer-start = 開始計時
fox-timer-pause = 暫停計時
fox-timer-more = 加 { $seconds } 秒
fox-remind-silenced = 能投票但不能說話：{ $players }。
fox-remind-vanished =
    { $gone ->
        [yes] 閉著眼睛，不參與投票：{ $players }。
       *[no] 閉著眼睛，但仍要投票：{ $players }。
    }
fox-remind-companion_egg = 雞蛋同伴不能投票。
fox-remind-fox_suit = 披狐皮的雞不能說出狐群有誰。
fox-remind-cultist = 邪教雞今天隨時可以亮牌（在「更多」裡）。
fox-as-counts = 輸入票數
fox-by-voter = 逐一唱票
fox-earlier-voter = ‹ 上一位
fox-later-voter = 下一位 ›
fox-votes-missing =
    { $count ->
        [0] { $voters } 票都到齊了
       *[other] 共 { $voters } 票，還差 { $count } 票
    }
fox-votes-entered = 目前 { $count } 票
fox-votes-wrong = 票數對不起來。請再數一次，或按「偷看」確認應有幾票。
fox-yet-to-vote = 還沒投票：{ $players }
fox-whose-vote = 點選這一票投給誰。
fox-rest = 其餘
fox-rest-to = 剩下的票都給 { $player }
fox-one-more = { $player } 加一票
fox-one-fewer = { $player } 減一票
fox-result-exile = 放逐：{ $players }
fox-result-tie = 平手：{ $players }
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
fox-menu-cultist = 邪教雞亮牌
fox-menu-hands-free =
    { $on ->
        [yes] 關閉夜晚自動進行
       *[no] 開啟夜晚自動進行
    }
fox-ask-leave = 誰要先離開？
fox-ask-join = 要坐在誰的下一位？
fox-ask-latecomer = 新玩家的名字
fox-ask-rename = 要改誰的名字？
fox-ask-replace = 要接替誰？
fox-ask-name = 新的名字
fox-ask-reseat = 拖曳成新的座位順序
fox-ask-order = 步驟的順序
fox-ask-put_out = 誰出局？
fox-ask-put_back = 誰回到遊戲？
fox-ask-unsilence = 誰可以說話？
fox-ask-end = 遊戲的結果是？
fox-ask-exile = 要放逐誰？
fox-ask-rule_dawn = 要改判誰？
fox-ask-swap = 誰的身分記錯了？
fox-ask-card = 誰忘了自己的牌？
fox-ask-swap-with = { $player } 的身分其實是誰的？
fox-swap = 對調 { $one } 和 { $other } 的身分
fox-cultist-cannot = 邪教雞只能在白天、而且還在場時亮牌。

## Help

fox-reference = 這一局的牌
fox-keys = 按鍵
fox-key-next = 空白鍵、Enter 或 PageDown：下一步
fox-key-seat = 方向鍵或座號，再按 Enter：選座位
fox-key-pass = Backspace：不行動
fox-key-undo = Ctrl+Z 或 PageUp：復原；Ctrl+Y：重做
fox-key-cover = Esc：遮住畫面；Ctrl+Enter：回到遊戲
fox-key-peek = F2：白天偷看身分；F10：更多
fox-key-voice = Ctrl+R、P、K、M：再唸一次、暫停、跳過、靜音
fox-key-windows = Ctrl+H：紀錄；Ctrl+T：投影畫面；Ctrl+L：切換語言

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
