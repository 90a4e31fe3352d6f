# What the moderator's screen says in Fox & Chicken alone.

fox-won =
    { $side ->
        [foxes] 狐狸獲勝
        [chickens] 雞群獲勝
        [forecast] 吉普賽女巫獲勝
       *[nobody] 沒有人獲勝
    }
fox-sides = 場上狐狸 { $foxes }、雞 { $chickens }
fox-pen-bad = 狐狸
fox-pen-good = 好人
fox-side-foxes = 狐狸
fox-side-chickens = 雞群
fox-side-nobody = 沒有人
fox-side-foxes-title = 狐狸
fox-side-chickens-title = 雞群

## Players

fox-cause-chased = 被趕走
fox-cause-destroyed = 被直接淘汰
fox-cause-sold = 被賣掉
fox-cause-eaten = 被吃掉
fox-cause-dragged = 被拖走
fox-cause-unmasked = 被揭發
fox-cause-silenced = 禁言
fox-cause-vanished = 消失
fox-mark-silenced = 禁言
fox-mark-vanished = 消失
fox-mark-grown = 已長大
fox-mark-mistakes = 趕錯 { $count } 次
fox-harm-bite = 被咬
fox-harm-chase = 趕走
fox-harm-destroy = 直接淘汰
fox-harm-unmask = 揭發
fox-harm-drag = 拖走
fox-harm-silence = 禁言
fox-harm-vanish = 消失

## The opening

fox-phase-story = 開場故事
fox-hint-draw = 把這些牌洗勻，讓每個人抽一張。
fox-hint-story = 大家都閉上眼睛後再繼續。
fox-hint-pack = 點選所有睜眼的人：{ $count }／{ $wanted }。
fox-hint-meet = 給他們一點時間認一下彼此。

## The night

fox-step-A = 天黑
fox-step-O = 天亮
fox-hint-revive =
    { $count ->
        [1] 記下他點頭還是搖頭。
       *[other] 點頭的話，再看他指的是誰。
    }
fox-forecast-foxes = 點頭：狐狸
fox-forecast-chickens = 搖頭：雞群
fox-revive = 點頭：救 { $player }
fox-gesture-teeth = 露出牙齒
fox-gesture-wings = 拍動翅膀
fox-card-not-known = 狐群（待確認）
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
fox-meet = { $roles }選了 { $player }。
fox-meet-shielded = { $role }守住了，咬不到。
fox-meet-stood_in = 醫生會代替他承受。
fox-meet-guarded = 咬不到他，其他傷害由醫生承受。
fox-meet-shell = 雞蛋咬不破。
fox-meet-trick = 歐比母雞可以撐過一次。
fox-meet-grew = 幼狐被咬會長大。
fox-meet-so-far = 目前的結果是 { $fates }。
fox-meet-unharmed = 目前沒有人會出事。
fox-dummy-vanished = 消失中，不會睜眼。
fox-dummy-no_bite = 今晚沒有狐狸能咬人。
fox-dummy-nobody_to_revive = 昨晚沒有能救的人。
fox-dummy-nothing_to_cancel = 今晚沒有人對她出手。
fox-cancel-show = 給她看畫面
fox-cancel-options = 今晚有人對你出手。要擋掉哪一個？請指出來。
fox-cancel-nothing = 今晚沒有人對你出手。
fox-cancel-hint = 主持人：稍等一下，再點選她指的選項。按 { KEY("lift") } 可以不作答直接離開。
fox-cancel-keep = 不用能力
fox-cancel-one-of = （{ $count } 次裡的一次）

## The day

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

## Corrections

fox-menu-unsilence = 解除禁言…
fox-menu-cultist = 邪教雞亮牌
fox-ask-unsilence = 誰可以說話？
fox-cultist-cannot = 邪教雞只能在白天、而且還在場時亮牌。

## Help

fox-lesson-goal = 兩個陣營
fox-lesson-night = 晚上
fox-lesson-day = 白天
fox-lesson-limit = 最多 { $rounds } 天
fox-lesson-fox = 狐狸陣營
fox-lesson-chicken = 雞群陣營

## Why a set-up is refused

fox-refused-pivot-alone = 領隊狐必須和衝鋒狐一起使用。
fox-refused-half-a-pair = 韓索雞和丘巴雞必須一起使用。
fox-refused-no-foxes = 沒有和雞群作對的狐狸，還沒開始就結束了。
fox-refused-too-many-foxes = 狐狸比雞多，還沒開始就結束了。
fox-finding-pack = 狐群：{ $players }。
