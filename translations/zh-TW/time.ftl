# How long a game takes, and fitting it to the time that there is.

time-title = 遊戲時間
time-fold = 時間與夜晚
time-about = 約 { $minutes } 分鐘
time-with-limit = 約 { $minutes } 分鐘 · 最多 { $rounds } 天
time-whole = 整局{ $about }
time-night-and-whole = 每晚約 { $night }，整局約 { $minutes } 分鐘
time-unlimited = 大約 { $nights } 個晚上；玩得久的話要 { $longest } 分鐘。
time-limited = 最多 { $rounds } 天，玩滿約 { $longest } 分鐘。
time-parts =
    { $at_once ->
        [yes] 每晚約 { $later }，白天約 { $day }。
       *[no] 第一次閉眼約 { $first }，之後每晚 { $later }，白天約 { $day }。
    }
time-basis = 依牌組、計時和語音估算，假設每次計時都用完。玩過 { $games } 局後，改依你的實際速度。
time-own = 已依你最近 { $games } 局的實際速度調整。

## A plan for the time that there is

time-minutes = 我有幾分鐘
time-pick-minutes = 選好時間，就會建議來得及玩完、雙方又公平的計時、牌組和天數。
time-planning = 正在試玩，找出 { $minutes } 分鐘內公平的玩法…
time-too-short = { $minutes } 分鐘連一天都玩不完，至少要 { $needed } 分鐘。只用一種語言或選快速夜晚會比較快。
time-plan =
    { $rounds ->
        [0] 不限天數
       *[other] 最多 { $rounds } 天
    }，討論 { $discussion }，每人發言 { $speech }：{ $about }。
time-plan-deck = { $sides }。
time-plan-same = 牌組不變。
time-plan-in = 加入{ $cards }。
time-plan-out = 拿掉{ $cards }。
time-plan-odds = 狐狸 { $foxes }%，雞 { $chickens }%：{ $even ->
        [yes] 雙方差不多。
       *[no] 時間這麼短，找不到更公平的了。
    }
time-use-plan = 就這樣玩
time-plan-in-use = 已套用。計時會留給之後的每一局，直到你再改。
