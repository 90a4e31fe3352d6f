# The deck advisor, and `nightcall balance`.

advisor-title = 這副牌公平嗎？
advisor-foxes = 狐狸
advisor-chickens = 雞
advisor-nobody = 無人獲勝
advisor-share = { $share }%
advisor-interval = { $low }–{ $high }%
advisor-chance = { $side }：{ $share }%（95% 區間：{ $low }–{ $high }%）
advisor-nights = 大約 { $median } 晚
advisor-nights-range = { $about }（多半 { $low }–{ $high } 晚）
advisor-estimate = 這是模擬 { $games } 局得出的估計值。
advisor-unjudged = 電腦玩家無法評估由主持人裁定的角色，這個勝率不含那些能力。
advisor-caveat = 這副牌由電腦玩家試玩，真人玩起來會有出入。長條上的短線是 95% 區間。
advisor-playing = 正在試玩…
advisor-searching = 正在找更公平的換法…
advisor-even = 雙方勢均力敵。
advisor-no-swap = 只換一張牌，不會更公平。
advisor-swap = { $out } → { $new }
advisor-swap-odds = { $foxes } : { $chickens }
advisor-swap-about = 把「{ $out }」換成「{ $new }」：狐狸 { $foxes }%，雞 { $chickens }%
advisor-failed = 無法進行試玩，但這副牌照樣可以玩。

# The command line.
advisor-command = 用模擬對局估計一副「狐狸與雞」牌組的雙方勝率
advisor-help-cards = 整副牌，例如 fox=3,chicken=11,doctor=1
advisor-help-play = 電腦玩家的玩法（預設：sensible）
advisor-help-rounds = 玩完這麼多回合就結束，由存活比例較高的一方獲勝（預設 0：不限）
advisor-help-games = 要模擬幾局（預設：{ $games }）
advisor-help-seed = 種子相同，結果就相同（預設：0）
advisor-help-json = 輸出 JSON，比例介於 0 到 1
advisor-deck = { $players } 位玩家：狐狸陣營 { $foxes } 人，雞群陣營 { $chickens } 人。玩法：{ $play }。
advisor-limit = 回合上限：{ $rounds }。
advisor-no-cards = 沒有指定任何牌。寫法如 fox=3,chicken=11,doctor=1
advisor-bad-count = 「{ $given }」的等號後面要接 0 到 { $most } 的整數
advisor-bad-games = 「{ $given }」不是 1 到 { $most } 的整數
advisor-bad-rounds = 「{ $given }」不是 0 到 { $most } 的整數
advisor-bad-seed = 「{ $given }」不是整數
advisor-worker-failed = 無法進行模擬：背景程序失敗（{ $detail }）。
