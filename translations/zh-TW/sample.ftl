# The sample game. Its players are farmyard nicknames.

sample-player-1 = 胡椒
sample-player-2 = 楓糖
sample-player-3 = 幸運草
sample-player-4 = 大麥
sample-player-5 = 薑餅
sample-player-6 = 橄欖

## What the coach says, by step

sample-draw = 這是示範局，不需要牌也不需要玩家。右邊永遠是接下來要做的事：按「下一步」或空白鍵。
sample-shut = 旁白會替你唸台詞，上方的「語音」可以重唸、暫停、跳過或靜音。請按「下一步」。
sample-pack = 先確認誰是狐狸。假設 2 號睜開了眼睛：點一下那個座位，再按「下一步」。
sample-holder = 其他身分等睜眼時再記。點任何一個亮起的座位；點錯了按 { KEY("undo") } 就能復原。
sample-A = 有人偷瞄螢幕時，按 Esc 就能立刻遮住。滑鼠停在座位上或按 { KEY("help") }，可以看牌的能力。
sample-D = 雛雞指了一個人。點那個座位，右邊就會顯示你該比的手勢。左邊是今晚的步驟。
sample-G = 點選母雞要保護的座位。按「下一步」之前，再點別人就能更改。
sample-J = 點選狐狸要咬的座位。今晚的每個選擇都會畫成箭頭。
sample-dummy = 這個角色已經不能行動，但跳過就會被發現，所以照常喊。時間到會自己往下。
sample-O = 先看看發生了什麼事。按下「宣布」之前，其他人什麼都不會聽到。
sample-morning = 大家睜眼了，所以身分會藏起來。需要時按上方的「偷看」。
sample-last_words = 出局的人可以指認一位玩家：點選座位，或直接繼續。
sample-defence = 被指認的人可以辯護。有人要先離開或需要改判時，請看「更多」。
sample-discussion = 計時開始了。把狐狸和另一位玩家點成嫌疑人，再按「開始投票」。
sample-vote = 每舉一隻手就點一下嫌疑人，或按「其餘」。把狐狸放逐就能結束遊戲。
sample-dusk = 遊戲繼續。正式的遊戲每按一下都會自動儲存，隨時可以關掉視窗。
sample-decided = 你會最先知道結果，時機對了再宣布。
sample-over = 就這麼簡單！「復盤」會一晚一晚重播，左上角的房子可以回到首頁。
