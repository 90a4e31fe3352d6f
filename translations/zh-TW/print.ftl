# The printed script and cards. Each message is printed in the languages that are spoken.

print-script = 主持稿
print-cards = 角色牌
print-table = { $players } 人：狐狸陣營 { $foxes }，雞群陣營 { $chickens }
print-roles = 這一局的角色
print-rules = 自訂規則
print-side-foxes = 狐狸陣營
print-side-chickens = 雞群陣營
print-cut = 請以實際大小雙面列印（長邊翻頁），再沿線剪開。

print-once = （整局只能用一次。）
print-tap = （趁大家閉著眼，輕拍被選到的人。）
print-dawn = 天亮：只唸昨晚發生的事
print-day = 白天
print-end = 遊戲結束
print-seat = ＿＿ 號
print-seats = ＿＿＿＿，
print-or = （如果不是，改唸：）
print-prize = （冠軍雞的期限開始後，每天依序唸一句。）
print-last-words = （出局的人先留遺言，被指認的人再辯護。）
print-tied-again = （如果再次平票：）
print-until-seen = 能力用完的角色照樣要叫；等天亮公布了有人{ $news }，才不再叫那個角色。
print-news =
    { $deed ->
        [unmask] 被揭發
        [destroy] 被直接淘汰
        [vanish] 消失
       *[revive] 復活
    }

print-rule-reveal =
    { $value ->
        [all] 夜裡出局和被放逐的人都要亮牌。
        [none] 只有被揭發的人要亮牌。
        [never] 出局的人都不用亮牌。
       *[night] 夜裡出局的人要亮牌，被放逐的人不用。
    }
print-rule-call_spent =
    { $value ->
        [yes] 能力用完的角色照樣要叫。
       *[no] 能力用完的角色就不再叫。
    }
print-rule-hen_repeats =
    { $value ->
        [yes] 母雞可以連續保護同一個人。
       *[no] 母雞不能連續兩晚保護同一個人。
    }
print-rule-vanished_is_gone =
    { $value ->
        [yes] 消失的人不能投票，也不能被選。
       *[no] 消失的人仍然可以投票，也可以被選。
    }
print-rule-tied_players_vote =
    { $value ->
        [yes] 平票的人可以參加重新投票。
       *[no] 平票的人不參加重新投票。
    }
print-rule-abstain =
    { $value ->
        [yes] 可以棄票；全部棄票就沒有人被放逐。
       *[no] 不能棄票。
    }
print-rule-rounds = 開始前先告訴大家：最晚到第 { $value } 天結束。那天過完還沒分出勝負，就由存活比例比較高的一方獲勝；比例相同就沒有人獲勝。素食狐狸算雞。
print-rule-roll_call = 快速夜晚：開場沒點到的角色，等第一晚睜眼時再記下是誰。
