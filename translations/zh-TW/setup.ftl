# Setting up Fox & Chicken, and what Werewolf shares with it.

setup-players = 玩家
setup-deck = 牌組
setup-rules = 自訂規則
setup-start = 開始遊戲
setup-to-deck = 選牌組

## Players

setup-names = 依座位順序輸入名字
setup-names-placeholder = 直接輸入或貼上：一行一個、用逗號隔開，或群組裡的接龍名單都可以。
setup-count = 或只填人數
setup-seats = 座位數
setup-one-more = 多一個座位
setup-one-fewer = 少一個座位
setup-from-file = 從檔案讀取…
setup-saved-groups = 常用名單
setup-ring =
    { $count ->
        [0] 還沒有人
       *[other] { $count } 人 · 拖曳換座位
    }

## The deck

setup-suggested = 建議牌組：
setup-beginner = 入門
setup-standard = 標準
setup-expert = 進階
setup-saved-decks = 常用牌組
setup-print-script = 列印主持稿…
setup-print-cards = 列印角色牌…
setup-plain-fox = 普通狐狸 { $count } 張
setup-plain-chicken = 普通雞 { $count } 張
setup-plain-werewolf = 普通狼人 { $count } 張
setup-plain-villager = 平民 { $count } 張
setup-plain-renamed = { $card } { $count } 張
setup-foxes = 普通狐狸
setup-more-foxes = 多一隻狐狸
setup-fewer-foxes = 少一隻狐狸
setup-hover = 點一下就能加入或拿掉。每張牌的能力請看「角色說明」。
setup-powers = 角色說明
setup-in-the-deck = 這副牌裡的角色
setup-not-in-the-deck = 其他角色
setup-sides = 狐狸 { $foxes }，雞 { $chickens }
setup-ratio =
    { $fine ->
        [yes] 1：{ $ratio }，符合規則建議
       *[no] 1：{ $ratio }，規則建議 1：3 到 4
    }
setup-app-deals = 沒有實體牌，由程式發牌
setup-printed-cards = 用 Nightcall 列印的角色牌
setup-alone = 沒有主持人：大家都用手機玩
setup-night = 夜晚
setup-brisk = 快速
setup-book = 照規則書
setup-brisk-note = 不說故事，開場只點必要的角色，問題只在第一次問。
setup-book-note = 說故事、每個角色都點名，每晚都完整提問。
setup-spoken-in = 中
setup-speak-title = 旁白要說哪一種語言？
setup-speak-both = 兩種都說
setup-speak-note = 只會問這一次。列印也會用這裡選的語言，之後可以到「設定 > 語音」修改。
setup-pull = 要準備的牌
setup-pull-special = 特殊身分：{ $cards }。
setup-pull-own = 自創角色（印出來或寫在紙條上）：{ $cards }。
setup-pull-as-fox = 當作普通狐狸（請告訴大家）：{ $cards }。
setup-pull-as-chicken = 當作普通雞（請告訴大家）：{ $cards }。
setup-pull-lacking-fox = 盒子裡的狐狸不夠，請自己再做 { $count } 張。
setup-pull-lacking-chicken = 盒子裡的雞不夠，請自己再做 { $count } 張。
setup-pull-nothing = 不用拿牌，每位玩家會在手機上或輪流在螢幕上看自己的身分。

## House rules

setup-rules-note = 這些設定會沿用到下一局。
setup-saved-rules = 常用規則
setup-default-rules = 恢復預設
setup-rule-is = { $rule }：{ $value }
setup-yes-no =
    { $yes ->
        [yes] 是
       *[no] 否
    }
setup-reveal = 誰要亮牌
setup-reveal-note = 沒亮過牌的角色晚上會照常喊，大家就聽不出來。
setup-reveal-night = 夜裡出局的人
setup-reveal-all = 被放逐的也要
setup-reveal-none = 只有被揭發的
setup-call_spent = 能力用過了還是照常喊
setup-call_spent-note = 跳過比較快，但等於告訴大家這個能力已經用掉了。
setup-call_spent-unseen = 喊到大家都知道為止
setup-hen_repeats = 母雞可以連續保護同一人
setup-hen_repeats-note = 選「否」就不能連續兩晚保護同一位玩家。
setup-vanished_is_gone = 消失的人完全不參與
setup-vanished_is_gone-note = 不能投票、不能被投，也不能被指定，但計算勝負時仍算在場。
setup-tied_players_vote = 平票的人可以參加 PK 投票
setup-tied_players_vote-note = 選「否」就只由其他人決定。
setup-rounds = 天數上限
setup-rounds-note = 0 是不限。最後一天過完，存活比例比較高的一方獲勝。
setup-rounds-is = { $rounds } 天，到時由存活比例比較高的一方獲勝，比例相同就沒有人獲勝
setup-fewer-rounds = 少一天
setup-more-rounds = 多一天
setup-abstain = 可以棄票
setup-abstain-note = 全部棄票的話，當天沒有人被放逐。
setup-at-once = 夜晚大家同時行動，不用閉眼
