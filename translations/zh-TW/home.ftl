home-motto = 你來主持，祕密交給它記。
home-new = 開新的一局
home-fox = 狐狸與雞
home-fox-note = 6 到 40 人。唸出夜晚台詞，算好天亮結果。
home-fox-progress =
    { $at ->
        [0] 開場 · { $players } 人
       *[other] 第 { $at } 回合 · { $players } 人
    }
home-squid = 魷魚遊戲
home-squid-note = 3 到 6 隊。追蹤六個關卡，每回合替你裁判。
home-squid-progress = 第 { $at } 關 · { $players } 隊
home-unfinished = 還沒玩完的遊戲
home-nothing-unfinished = 目前沒有。每一步都會自動儲存，隨時可以從這裡接著玩。
home-resume = 繼續
