# Reaching the laptop: what it and the phones say about the network.

wifi-scan = 和電腦連同一個 Wi-Fi，再用「相機」掃碼。
wifi-not-other-scanners = 別用「條碼掃描器」或微信。
wifi-scan-again = 網址換了，請用「相機」重新掃碼。
wifi-new-address = 電腦的位址換了。請大家掃這個新的 QR 碼，再回到自己的座位。遙控器也要重掃主持人 QR 碼。
wifi-new-address-notice = 電腦的位址換了。請打開「手機」，讓大家掃新的 QR 碼。
wifi-how = 玩家自己輸入名字入座。不用安裝，也不用連上外部網路。
wifi-on-table = 顯示在投影畫面
wifi-address = 位址
wifi-port = 連接埠
wifi-turn-off = 關閉連線
wifi-no-network = 手機連不到這個位址。請先讓電腦連上 Wi-Fi 或熱點；如果 QR 碼沒有自動更新，再到下面選位址。
wifi-check-wifi = 1. 手機和電腦連的是同一個 Wi-Fi，而不是行動網路嗎？
wifi-check-guest = 2. 訪客或店家的 Wi-Fi 常常不讓裝置互相連線。
wifi-check-firewall = 3. 電腦的防火牆有允許 Nightcall 嗎？
wifi-check-public = 4. Windows 11 會把新的 Wi-Fi 當成「公用網路」。請到「設定」、「網路和網際網路」、Wi-Fi，改成「私人網路」。
wifi-check-blocked = 5. 防火牆詢問時按過「取消」，會留下封鎖規則。請在開始功能表搜尋並打開 wf.msc，在「輸入規則」刪掉封鎖 Nightcall 或 Python 的規則，重開程式後按「允許」。
wifi-check-address = 6. 有開 VPN 的話請先關掉，或在下面改選別的位址。
wifi-check-hotspot = 7. 改用手機熱點通常可行，但只能連 5 到 10 台裝置。
wifi-cannot-listen =
    { $cause ->
        [taken] 連接埠 { $port } 已被其他程式使用，請換一個。
        [foreign] { $address } 不是這台電腦的位址，請換一個。
       *[other] 無法在 { $address } 的連接埠 { $port } 開放連線：{ $reason }。
    }
wifi-connected =
    { $count ->
        [0] 還沒有手機連上
       *[other] { $count } 支手機連線中
    }
wifi-connecting = 正在連上電腦…
wifi-needs-script = 這個網頁需要 JavaScript。
wifi-lost = 連線中斷，正在重試…
wifi-moved = Nightcall 已在另一個分頁開啟。
wifi-here-instead = 改在這裡使用
wifi-old-link = 這個主持人 QR 碼已失效，請重新掃描電腦上的。
wifi-astray = 還是連不上。請檢查 Wi-Fi，或重新掃描電腦上的 QR 碼。
wifi-needs-cookies =
    請允許 Cookie，才記得住你的座位。
    iPhone：到「設定」、Safari、「進階」，關閉「阻擋所有 Cookie」。
    Android：到 Chrome 的「網站設定」，允許網站資料。
    改好之後，用「相機」再掃一次。

## A tap that did nothing

wifi-off = 現在不能選這個。
wifi-changed = 畫面剛好變了，請看一下再點一次。
wifi-sending = 正在送出…
wifi-no-reply = 電腦沒有回應，剛才那一下可能沒算到。
wifi-press-and-hold = 請按住按鈕，等它填滿再放開。
