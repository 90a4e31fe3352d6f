## Werewolf's own questions and corrections, as the history and undo name them

wolfask-stand = 上警
wolfask-withdraw = 退水
wolfask-direction = { $actor }決定發言方向
wolfask-shot = { $actor }發動技能
wolfask-heir = { $actor }移交警徽
wolfask-blast = 自爆
wolfask-duel = 騎士決鬥
wolfask-concede = 交牌
wolfask-badge = 改判警徽
wolfask-stands = { $actor }要不要上警
wolfask-aim = { $actor }選的目標
wolfask-give_up = { $actor }按了交牌
