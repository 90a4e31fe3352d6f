# Each question and correction of Fox & Chicken, as the history and undo name it.

ask-when = { $when }，{ $what }
ask-answered = { $question }：{ $answer }

ask-deal = 發牌
ask-look = { $actor } 看過牌
ask-pack = 狐群有誰
ask-holder = { $step }是誰
ask-card = { $actor } 的牌
ask-next = 結束「{ $step }」
ask-walk = { $step }之後繞場
ask-choice = { $step }
ask-announce = 宣布結果
ask-accuse = { $actor } 指認
ask-suspects = 嫌疑名單
ask-counts = 票數
ask-rest = 其餘的票
ask-ballot = { $actor } 投給
ask-sealed = 秘密投票
ask-envelope = { $actor } 的票
ask-unseal = 開票
ask-pick = { $actor } 的選擇
ask-signal = 給{ $step }的答案
ask-finger = { $actor } 指認
ask-ready = { $actor } 想投票了
ask-victory = 宣布勝負

ask-leave = 先離開
ask-gone = 回報有人離開
ask-put_out = 判定出局
ask-put_back = 回到遊戲
ask-unsilence = 解除禁言
ask-rename = 改名
ask-replace = 換人
ask-reseat = 調整座位
ask-redeal = 重新發牌
ask-join = 新加入
ask-order = 步驟順序
ask-rule_dawn = 改判天亮結果
ask-rule_vote = 改判投票結果
ask-cultist = 邪教雞亮牌
ask-end = 結束遊戲，獲勝的是
ask-others = 其餘的票
