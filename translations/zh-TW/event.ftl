# What happened in Fox & Chicken, for the moderator's account and the recap. Never spoken.

event-held = { $card }：{ $players }
event-card = 亮牌：{ $card }。
event-redeal = 重新發牌。
event-joined = 有玩家中途加入。
event-renamed = { $was } 改名為 { $name }。
event-replaced = { $name } 接替了 { $was }。
event-left = { $player } 先離開了。
event-put_out = 主持人判定 { $player } 出局。
event-put_back = 主持人讓 { $player } 回到遊戲。
event-unsilenced = { $player } 可以說話了。

## The night

event-chose =
    { $deed ->
        [inspect] { $role }（{ $by }）查驗了 { $players }。
        [shield] { $role }（{ $by }）保護 { $players }。
        [companion] { $role }（{ $by }）今晚替 { $players } 擋傷害。
        [revive] { $role }（{ $by }）讓 { $players } 復活。
        [bite] { $role }（{ $by }）咬了 { $players }。
        [chase] { $role }（{ $by }）要趕走 { $players }。
        [unmask] { $role }（{ $by }）揭發 { $players }。
        [drag] { $role }（{ $by }）要拖走 { $players }。
        [destroy] { $role }（{ $by }）要直接淘汰 { $players }。
        [silence] { $role }（{ $by }）要禁言 { $players }。
        [by_hand] { $role }（{ $by }）指了 { $players }。
       *[vanish] { $role }（{ $by }）要讓 { $players } 消失。
    }
# The same, for the recap's picture.
event-in-brief =
    { $deed ->
        [inspect] { $role }查 { $players }
        [shield] { $role }保護 { $players }
        [companion] { $role }陪著 { $players }
        [revive] { $role }救回 { $players }
        [bite] { $role }咬 { $players }
        [chase] { $role }趕 { $players }
        [unmask] { $role }揭發 { $players }
        [drag] { $role }拖 { $players }
        [destroy] { $role }攻擊 { $players }
        [silence] { $role }讓 { $players } 禁言
        [vanish] { $role }讓 { $players } 消失
       *[by_hand] { $role }指了 { $players }
    }
event-forecast = { $role }預言{ $choice }獲勝。
event-cancel = { $role }擋掉了「{ $choice }」。
event-passed = { $role }沒有行動。
event-dummy = { $role }照常喊，沒有人行動。
event-signal = 給{ $role }的手勢（{ $player }）：{ $gesture }。
event-voided = { $player } 已經不在，{ $role }的選擇作廢。

## The dawn

event-aimed =
    { $deed ->
        [bite] { $role }咬了 { $player }。
        [chase] { $role }要趕走 { $player }。
        [unmask] { $role }揭發 { $player }。
        [drag] { $role }要拖走 { $player }。
        [destroy] { $role }要直接淘汰 { $player }。
        [silence] { $role }要禁言 { $player }。
       *[vanish] { $role }要讓 { $player } 消失。
    }
event-cancelled = 黑武士母狐（{ $player }）擋掉了一次傷害。
event-shielded = { $role }（{ $by }）守住了 { $player }，沒被咬到。
event-by_hand = 請你裁定：{ $role }指了 { $player }。{ $power }
event-shell = 雞蛋（{ $player }）咬不破。
event-stood_in = 醫生（{ $by }）替 { $player } 承受了傷害。
event-trick = 歐比母雞（{ $player }）被咬但撐過去了，只有這一次。
event-grew = 幼狐（{ $player }）被咬之後長大了。
event-mistake = 公雞（{ $player }）趕錯人了，這是第 { $count } 次。
event-revived = 瘋狂科學家讓 { $player } 復活。
event-dawn_overruled = 這次天亮的結果由主持人裁定。
event-out = { $player } 出局：{ $cause }。
event-nobody_eaten = 沒有人被吃掉。
event-back = { $player } 復活了。
event-silenced = { $player } 被禁言。
event-vanished = { $player } 消失了。
event-new_fox = 狐群多了一隻狐狸。
event-prize_days = 含今天，雞群還剩 { $days } 天。

## The day

event-accused = { $by } 指認 { $player }。
event-vote =
    { $runoff ->
        [yes] PK：{ $players }。
       *[no] 嫌疑名單：{ $players }。
    }
event-tally = 票數：{ $counts }。
event-only_the_verdict = 雞蛋同伴可能還在場上，所以不公開票型。
event-ballots_stand = 已經投的票仍然有效。嫌疑人：{ $players }。
event-uncounted = { $player } 是雞蛋同伴，這一票不算。
event-vote_overruled = 這次投票的結果由主持人裁定。
event-tie = { $players } 平票。
event-exiled = { $player } 被放逐。
event-nobody_exiled =
    { $reason ->
        [no_vote] 能被投的人太少，這天沒有投票。
        [no_voters] 沒有人能投票，所以沒有人被放逐。
        [second_tie] 再次平票，沒有人被放逐。
        [lone_suspect] PK 只剩一位，沒有人被放逐。
        [abstained] 大家都棄票，沒有人被放逐。
       *[ruled] 沒有人被放逐。
    }
event-cultist = { $player } 亮出了邪教雞。
event-victory = { $reason }{ $side }。贏家：{ $winners }。
