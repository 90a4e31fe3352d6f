# What the narrator says in Squid Game. Each message is one voice clip, so it takes no argument.
# Those that start in lower case in English follow a team.

squidsay-team-white = 白隊，
squidsay-team-pink = 粉紅隊，
squidsay-team-red = 紅隊，
squidsay-team-yellow = 黃隊，
squidsay-team-green = 綠隊，
squidsay-team-blue = 藍隊，

squidsay-game-red_light = 這一關是一二三木頭人。
squidsay-game-dalgona = 這一關是椪糖。
squidsay-game-tug_of_war = 這一關是拔河。
squidsay-game-marbles = 這一關是彈珠。
squidsay-game-bridge = 這一關是墊腳石橋。
squidsay-game-final = 最後一關是魷魚遊戲。
squidsay-recruited = 每一隊補進一名候補隊員。
squidsay-began = 遊戲開始。
squidsay-first = 由你們先開始。
squidsay-ended = 這一關結束了。
squidsay-won = 贏得了最後的勝利。
squidsay-no-winner = 遊戲到此結束，謝謝大家。
squidsay-withdrew = 退出遊戲。

squidsay-timer-15 = 還剩十五分鐘。
squidsay-timer-10 = 還剩十分鐘。
squidsay-timer-5 = 還剩五分鐘。
squidsay-timer-0 = 時間到，還沒過關的隊員全部淘汰。

squidsay-green = 綠燈，大家前進。
squidsay-red = 紅燈，娃娃回頭了。
squidsay-out-caught = 被發現了，最前面的隊員淘汰。
squidsay-out-pushed = 有一名隊員被推倒，淘汰。
squidsay-safe-finish = 有隊員通過終點。

squidsay-sweet-triangle = 翻到三角形。
squidsay-sweet-circle = 翻到圓形。
squidsay-sweet-star = 翻到星星。
squidsay-sweet-umbrella = 翻到雨傘。
squidsay-sweet-crack = 椪糖碎了。
squidsay-stopped = 決定停下來。
squidsay-out-member = 有一名隊員淘汰。
squidsay-safe-carved = 有隊員完成了圖案。

squidsay-out-no_place = 位置已經滿了，剩下的隊員全部淘汰。
squidsay-rope-1 = 第一條繩子，
squidsay-rope-2 = 第二條繩子，
squidsay-rope-3 = 第三條繩子，
squidsay-rope-lower = 零號牌讓結果反轉，
squidsay-rope-left = 左邊獲勝。
squidsay-rope-right = 右邊獲勝。
squidsay-rope-none = 雙方平手，兩邊都淘汰。

squidsay-guess-right = 猜對了。
squidsay-guess-wrong = 猜錯了。
squidsay-off-wall = 彈珠出界了。
squidsay-level = 距離一樣，請再滾一次。
squidsay-safe-odd_one = 有一名隊員沒有對手，直接過關。

squidsay-queue-left = 總和是單數，最左邊當排頭。
squidsay-queue-right = 總和是雙數，最右邊當排頭。
squidsay-glass-held = 玻璃沒有破。
squidsay-glass-broke = 玻璃破掉了。
squidsay-safe-bridge = 有一名隊員成功過橋。
squidsay-hands_back = 請收回所有的手牌。
squidsay-hands_full = 每一隊的手牌都補滿了。

squidsay-out-stab = 有一名隊員被刺倒了。
squidsay-out-own_stab = 沒有攻擊的對象，自己的隊員淘汰。
squidsay-safe-head = 抵達了魷魚的頭部。
squidsay-safe-last_team = 是場上最後一支隊伍。

squidsay-demo-red_light-1 = 每一隊偷偷選一個數字。綠燈的時候，就前進那麼多格。
squidsay-demo-red_light-2 = 你的數字如果出現在紅燈上，最前面的隊員就淘汰。
squidsay-demo-red_light-3 = 出零不會前進，但是可以推倒旁邊或前面一格的對手。
squidsay-demo-red_light-4 = 在時間結束之前通過終點，就過關了。
squidsay-demo-dalgona-1 = 先把隊員分到四個圖案上。
squidsay-demo-dalgona-2 = 輪到你就翻牌。翻到哪個圖案，上面的隊員就前進一格。
squidsay-demo-dalgona-3 = 你可以隨時停下來。如果椪糖碎了，就少一名隊員。
squidsay-demo-dalgona-4 = 每一隊有三次機會。走完一整圈，就過關了。
squidsay-demo-tug_of_war-1 = 大家輪流把隊員放到三條繩子的兩邊。
squidsay-demo-tug_of_war-2 = 再替每一名隊員偷偷選一個數字。
squidsay-demo-tug_of_war-3 = 加起來比較大的一邊過關，另一邊淘汰。
squidsay-demo-tug_of_war-4 = 如果零的數量是單數，就變成比較小的一邊獲勝。
squidsay-demo-marbles-1 = 大家輪流替隊員找對手。每一組只有一個人過關。
squidsay-demo-marbles-2 = 你可以把彈珠藏在手裡。對手猜對單雙，對手就贏。
squidsay-demo-marbles-3 = 也可以比賽滾彈珠，離紅線比較近的人獲勝。
squidsay-demo-marbles-4 = 彈珠如果出界，就直接輸了。
squidsay-demo-bridge-1 = 先選位置，再用大家出的數字決定哪一邊先走。
squidsay-demo-bridge-2 = 每一輪出一個數字，讓一名隊員前進那麼多格。
squidsay-demo-bridge-3 = 遇到新的玻璃，要選左邊或右邊。玻璃破了就淘汰。
squidsay-demo-bridge-4 = 一格只能站兩個人。第三個人進來，就把一個人往前推。
squidsay-demo-bridge-5 = 走到對面就過關。有人過橋以後，只剩五分鐘。
squidsay-demo-final-1 = 每一輪偷偷選一個動作。移動可以讓一名隊員前進一步。
squidsay-demo-final-2 = 阻擋可以保護全隊。拿刀卻沒有對象，就會淘汰自己人。
squidsay-demo-final-3 = 同一區的對手如果沒有阻擋，就可以用刀淘汰他。
squidsay-demo-final-4 = 正在阻擋的對手，可以用推動淘汰他。
squidsay-demo-final-5 = 三角區的隊員每一輪都會前進。最先到達頭部的隊伍獲勝。
squidsay-correction = 各位參賽者請注意，盤面已經更正。
