# The rules at hand. "Ruling" marks what we decided where our source is silent.

squidrules-ready-red_light = 擺好木頭人圖板，洗勻七張娃娃牌。每隊拿六張數字牌，計時器設為 15:00。
squidrules-ready-dalgona = 擺好椪糖圖板，洗勻十一張椪糖牌，計時器設為 15:00。接著各隊輪流把隊員分到四個圖案上。
squidrules-ready-tug_of_war = 擺好拔河圖板，每隊拿六張數字牌。接著各隊輪流放一名隊員到繩子上。
squidrules-ready-marbles = 拼好四片牆面，紅線朝最外側，拿出兩顆彈珠。接著各隊輪流放隊員配對。
squidrules-ready-bridge = 洗勻玻璃板塊，破裂面朝下排 { $tiles } 片，再排出 { $row } 個位置。每隊拿六張數字牌，計時器設為 15:00。
squidrules-ready-final = 擺好魷魚圖板和速度標記。每隊拿四張行動牌，一名隊員放在方形區，其餘放在安全區。

squidrules-red_light-1 = 每一輪開始，起點沒人的隊伍補一名隊員。各隊出一張牌，再翻一張娃娃牌。
squidrules-red_light-2 = 你的數字在紅燈上，整隊不能動，最前面的隊員淘汰；否則場上的隊員全部前進那麼多格，抵達終點就過關。
squidrules-red_light-3 = 出 0 又沒被抓到，可以推倒和自己隊員同格或前一格的對手，場上編號最大的隊伍先推。裁定：一次推一人，只算還在場上的隊員。
squidrules-red_light-4 = 每翻完七張娃娃牌就重洗並倒數。到 00:00 還沒過關的全部淘汰。
squidrules-dalgona-1 = 輪到你時重洗十一張牌，至少翻一張，之後可以繼續或停手。
squidrules-dalgona-2 = 翻到圖案，你在上面的隊員各前進一格（依配件設定，也可能只有一名）；沒有自己人，就得讓上面的一名對手前進。繞完一圈就過關。
squidrules-dalgona-3 = 翻到碎裂，回合結束並淘汰自己一名隊員；如果是第一張，改成淘汰一名對手。
squidrules-dalgona-4 = 每隊都輪過一次就倒數。到 00:00 還沒過關的全部淘汰。
squidrules-tug_of_war-1 = 輪流把一名隊員放到任何一條繩的任何一邊。每邊最多四人，不能比對面多兩人。24 個位置放滿後，剩下的淘汰。
squidrules-tug_of_war-2 = 替每名隊員蓋一張牌，最多六張。沒有牌的隊員不加力量，也不算 0。
squidrules-tug_of_war-3 = 總和大的一邊獲勝；但整條繩的 0 是奇數張時，改成小的獲勝。對面沒有人就直接獲勝。
squidrules-tug_of_war-4 = 總和相同時人多的獲勝；人數也相同，兩邊都淘汰。
squidrules-marbles-1 = 輪流放一名隊員，單獨放或和落單的配對。裁定：最後還落單的照放置順序配對。多出來的一名直接過關。
squidrules-marbles-2 = 輪到你時，選一組有自己隊員的配對和比法，贏的過關，輸的淘汰。裁定：兩名都是自己人，就用這個回合決定留下誰。
squidrules-marbles-3 = 猜單雙：手裡藏一或兩顆彈珠，對手猜對就贏。
squidrules-marbles-4 = 滾彈珠：對手先滾。出界立刻輸，否則離紅線近的贏。裁定：一樣近就重滾。
squidrules-bridge-1 = 輪流選位置，再各出一張牌並收回。總和是奇數，最左邊當排頭；偶數則是最右邊。
squidrules-bridge-2 = 每輪出一張牌並棄掉，最大的先動，再順時針；平手時看誰的隊員最前面。1 到 4 移動一名隊員，0 可以把同格的對手往前推一格。
squidrules-bridge-3 = 每格最多兩人。走進已滿的格子就停下，並把其中一人往前擠，可能連鎖。裁定：連鎖都由出牌的隊伍選人；隊列一有空格立刻補上。
squidrules-bridge-4 = 踩上新的玻璃要先選邊，破了就淘汰。第一個過橋的人讓計時器跳到 05:00，該輪結束收回手牌（裁定：不再倒數）。否則每六輪收回手牌並倒數。
squidrules-final-1 = 各隊出一張行動牌，依阻擋、刀捅、推動、移動的順序結算，同一種牌從有速度標記的隊伍起順時針結算。只碰得到同在方形區或三角區的對手，安全區碰不到。
squidrules-final-2 = 刀捅淘汰一名沒有阻擋的對手；沒有對象就淘汰自己人（裁定：安全區外的優先）。推動淘汰一名有阻擋的對手。
squidrules-final-3 = 移動讓一名隊員走一步：安全區、方形區、三角區、魷魚頭。每輪結束，三角區的隊員自動上升一格（最多到 8），速度標記往下傳（裁定：跳過已全滅的隊伍）。
squidrules-final-4 = 先抵達魷魚頭，或場上只剩自己一隊，就獲勝。
squidrules-keys = 數字鍵：出牌或按有編號的按鈕。方向鍵：切換發亮的選項。Enter 或空白鍵：選定或繼續。Backspace 或 Ctrl+Z：復原。F10：更正。Esc：遮住畫面。
