## What happened in Werewolf, for the moderator's account and the recap. Never spoken

wolfevent-chose =
    { $deed ->
        [knife] { $role }（{ $by }）刀了 { $players }。
        [check] { $role }（{ $by }）查驗了 { $players }。
        [read] { $role }（{ $by }）查驗了 { $players }。
        [guard] { $role }（{ $by }）守護了 { $players }。
        [antidote] { $role }（{ $by }）對 { $players } 用了解藥。
        [poison] { $role }（{ $by }）對 { $players } 用了毒藥。
        [charm] { $role }（{ $by }）魅惑了 { $players }。
        [fear] { $role }（{ $by }）恐懼了 { $players }。
        [learn] { $role }（{ $by }）學習了 { $players }。
        [swap] { $role }（{ $by }）交換了 { $players }。
        [dream] { $role }（{ $by }）讓 { $players } 夢遊。
        [hunt] { $role }（{ $by }）狩獵了 { $players }。
        [love] { $role }（{ $by }）讓 { $players } 成為情侶。
        [model] { $role }（{ $by }）選了 { $players } 當榜樣。
       *[by_hand] { $role }（{ $by }）指了 { $players }。
    }
# The same, for the recap's picture.
wolfevent-in-brief =
    { $deed ->
        [knife] { $role }刀 { $players }
        [check] { $role }驗 { $players }
        [read] { $role }驗 { $players }
        [guard] { $role }守 { $players }
        [antidote] { $role }救 { $players }
        [poison] { $role }毒 { $players }
        [charm] { $role }魅惑 { $players }
        [fear] { $role }恐懼 { $players }
        [learn] { $role }學 { $players }
        [swap] { $role }交換 { $players }
        [dream] { $role }攝 { $players }
        [hunt] { $role }狩獵 { $players }
        [love] { $role }連 { $players }
        [model] { $role }跟隨 { $players }
       *[by_hand] { $role }指了 { $players }
    }
wolfevent-signal = 告訴{ $role }：{ $signal }。

## Why the dawn is as it is

wolfevent-swapped = 魔術師交換了 { $players }：指向其中一位的技能，會落在另一位身上。
wolfevent-guarded = { $player } 被守住了，刀不死。
wolfevent-cured = { $player } 被解藥救回來了。
wolfevent-guard_and_antidote =
    { $dies ->
        [yes] { $player } 同守同救（奶穿），還是出局。
       *[no] { $player } 同守同救，照這一局的規則不出局。
    }
wolfevent-antidote_wasted = 解藥被換到女巫自己（{ $player }）身上，但她不能自救，所以沒有效果。
wolfevent-immune_to_poison = { $player } 是獵魔人，毒不死。
wolfevent-poison_stopped = 機械狼的守護替 { $player } 擋下了毒藥。
wolfevent-turned_back = 惡靈騎士（{ $by }）反傷了 { $player }，只有這一次。
wolfevent-rider_unhurt = { $player } 是惡靈騎士，夜裡不會出局，所以沒有{ $cause }。
wolfevent-slept_through = { $player } 正在夢遊，所以沒有{ $cause }。
wolfevent-hunt_failed = { $prey } 是好人，所以狩獵傷到的是獵魔人自己（{ $player }）。
wolfevent-linked =
    { $how ->
        [dreamt] 攝夢人（{ $after }）出局，夢遊的 { $player } 跟著出局。
        [charmed] 狼美人（{ $after }）出局，被魅惑的 { $player } 跟著出局。
       *[heartbreak] { $after } 出局，情侶 { $player } 殉情。
    }
wolfevent-dreamt_twice = { $player } 連續兩晚夢遊。
wolfevent-gun_ready = { $player } 是被刀的，可以開槍。
wolfevent-gun_silent =
    { $why ->
        [frightened] { $player } 今晚不能使用技能，所以不能開槍。
       *[other] { $player } 不能開槍，因為出局的原因是「{ $cause }」。
    }
wolfevent-cause = { $player } 真正的死因：{ $cause }。
wolfevent-out =
    { $how ->
        [night] { $player } 昨晚出局。
        [exploded] { $player } 自爆。
        [taken] { $player } 被帶走。
        [followed] { $player } 跟著出局。
       *[other] { $player } 出局：{ $cause }。
    }
wolfevent-peaceful = 平安夜。
wolfevent-growl =
    { $yes ->
        [yes] 熊咆哮了。
       *[no] 熊沒有咆哮。
    }

## The election

wolfevent-candidates = 上警：{ $players }。
wolfevent-withdrew = 退水：{ $players }。
wolfevent-election_put_off = 警長競選延到明天。
wolfevent-election_resumed = 繼續競選警長：{ $players }。
wolfevent-elected = { $player } 當選警長。
wolfevent-badge_lost =
    { $reason ->
        [no_candidates] 沒有候選人，警徽流失。
        [no_voters] 沒有人可以投票，警徽流失。
        [second_tie] 再次平票，警徽流失。
        [abstained] 全部棄票，警徽流失。
        [blast] 狼人自爆，警徽流失。
       *[other] 警徽流失。
    }
wolfevent-badge_passed = { $by } 把警徽交給 { $player }。
wolfevent-badge_torn = { $player } 撕掉了警徽。

## The day

wolfevent-tally =
    { $election ->
        [yes] 警長票型：{ $lines }。
       *[no] 放逐票型：{ $lines }。
    }
wolfevent-shot =
    { $hurt ->
        [yes] { $by } 對 { $player } 開槍。
       *[no] { $by } 對 { $player } 開槍，但沒有傷到他。
    }
wolfevent-duel =
    { $wolf ->
        [yes] 騎士（{ $by }）和 { $player } 決鬥，對方是狼人。
       *[no] 騎士（{ $by }）和 { $player } 決鬥，對方是好人。
    }
wolfevent-idiot = { $player } 翻牌是白痴，留在場上，但不能再投票。
wolfevent-last_knife = { $player } 是最後一隻狼，今晚還有最後一刀。
