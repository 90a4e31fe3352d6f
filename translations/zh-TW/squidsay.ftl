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
squidsay-sweet-crack = 糖果裂開了。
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
