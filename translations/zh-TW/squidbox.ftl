# The page that matches the app to a real Squid Game box.

squidbox-title = 對照我的配件
squidbox-note = 這些數值沒有和實體配件核對過，是推測的，和你的不一樣就請改掉。已經開始的遊戲會沿用開始時的數值。
squidbox-cards = 卡牌與圖板
squidbox-hand = 每隊的六張手牌
squidbox-doll_cards = 每張娃娃牌的紅燈數字（空白是綠燈）
squidbox-doll-card = 第 { $number } 張娃娃牌
squidbox-red_light_finish = 從起點到終點的步數
squidbox-dalgona_cards = 椪糖牌張數
squidbox-dalgona_steps = 椪糖步數
squidbox-dalgona_moves = 翻到圖案時前進的是
squidbox-moves-all = 圖案上的所有隊員
squidbox-moves-one = 其中一名隊員
squidbox-triangle_first = 三角區的第一格
squidbox-numbers = 隊員編號（可不填）
squidbox-numbers-note = 每隊十二個，先發的七名寫在前面。不填的話，平手時 Nightcall 會問誰的編號最大。
squidbox-reset = 還原成推測值
squidbox-open = 開啟檔案…
squidbox-save = 儲存成檔案…
squidbox-use = 使用這組配件
squidbox-doll = 娃娃牌
squidbox-members = 隊員編號
