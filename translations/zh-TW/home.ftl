home-motto = 你來主持，秘密交給它記。
home-new = 開新的一局
home-fox = 狐狸與雞
home-fox-players = 6 到 40 人
home-fox-note = 幫你唸台詞，算出昨晚誰出局。
home-fox-progress =
    { $at ->
        [0] 開場 · { $players } 人
       *[other] 第 { $at } 回合 · { $players } 人
    }
home-squid = 魷魚遊戲
home-squid-players = 3 到 6 隊
home-squid-note = 記錄六個關卡，每一輪幫你判定。
home-squid-progress = 第 { $at } 關 · { $players } 隊
home-werewolf = 狼人殺
home-werewolf-players = 6 到 40 人
home-werewolf-note = 從上警到票型，陪法官帶完整局。
home-werewolf-progress =
    { $at ->
        [0] 發牌 · { $players } 人
       *[other] 第 { $at } 天 · { $players } 人
    }
home-needs-newer = 需要較新版的 Nightcall
home-unfinished = 還沒玩完的遊戲
home-nothing-unfinished = 每一步都會自動儲存，隨時可以從這裡接著玩。
home-resume = 繼續
home-all = 查看全部
home-library = 遊戲庫
home-sample = 示範局
home-sample-title = 第一次使用嗎？
home-sample-note = 挑一款，用虛構的玩家玩一局示範，熟悉一下畫面。不用牌，也不用找人。
home-sample-later = 以後再說

# $side is who won. $winners are the winners' names, if they have any ($named).
home-fox-result =
    { $side ->
        [foxes] 狐狸獲勝
        [chickens] 雞群獲勝
       *[nobody] 沒有人獲勝
    }{ $named ->
        [yes] ，贏家：{ $winners }
       *[no] { "" }
    }
home-werewolf-result =
    { $side ->
        [wolves] 狼人獲勝
        [good] 好人獲勝
        [lovers] 情侶獲勝
       *[nobody] 沒有人獲勝
    }{ $named ->
        [yes] ，贏家：{ $winners }
       *[no] { "" }
    }
home-squid-result =
    { $named ->
        [yes] { $winners } 獲勝
       *[no] { $side ->
            [white] 白隊獲勝
            [pink] 粉紅隊獲勝
            [red] 紅隊獲勝
            [yellow] 黃隊獲勝
            [green] 綠隊獲勝
            [blue] 藍隊獲勝
           *[nobody] 已結束
        }
    }

# Patterns for Qt's QLocale.toString.
home-date = yyyy年M月d日 dddd
home-time = yyyy/M/d HH:mm
