# Reaching the laptop: what it and the phones say about the network.

wifi-scan = On the same Wi-Fi, scan with the Camera.
wifi-not-other-scanners = Not with Code Scanner or WeChat.
wifi-scan-again = The address has changed. Scan again with the Camera.
wifi-new-address = The laptop's address has changed. Everyone must scan this new code and take their seat again. A remote needs the moderator's code again.
wifi-new-address-notice = The laptop's address has changed. Open Phones, and have everyone scan the new code.
wifi-how = Players type their names and take their seats. Nothing is installed, and no internet is needed.
wifi-on-table = Show it on the table window
wifi-address = Address
wifi-port = Port
wifi-turn-off = Turn off
wifi-no-network = No phone can reach this address. Put the laptop on a Wi-Fi network or a hotspot. If the code does not change by itself, pick the address below.
wifi-check-wifi = 1. Are the phones on the same Wi-Fi as the laptop, and not on mobile data?
wifi-check-guest = 2. Guest and café Wi-Fi often keep devices apart.
wifi-check-firewall = 3. Does the laptop's firewall let Nightcall in?
wifi-check-public = 4. Windows 11 makes a new Wi-Fi Public. In Settings, Network & internet, Wi-Fi, set it to Private.
wifi-check-blocked = 5. Cancelling Windows' firewall prompt leaves a rule that blocks. Search the Start menu for wf.msc, delete the blocking Inbound Rules for Nightcall or Python, start again and allow it.
wifi-check-address = 6. With a VPN, turn it off or pick another address below.
wifi-check-hotspot = 7. A phone's hotspot usually works, but takes only 5 to 10 devices.
wifi-cannot-listen =
    { $cause ->
        [taken] Port { $port } is in use by another program. Choose another port.
        [foreign] { $address } is not an address of this laptop. Choose another.
       *[other] Phones cannot be let in at { $address }, port { $port }: { $reason }.
    }
wifi-connected =
    { $count ->
        [0] No phone is connected
        [one] 1 phone is connected
       *[other] { $count } phones are connected
    }
wifi-connecting = Calling the laptop…
wifi-needs-script = This page needs JavaScript.
wifi-lost = No connection. Trying again…
wifi-moved = Nightcall is open in another tab.
wifi-here-instead = Use it here
wifi-old-link = That moderator's code is out of date. Scan the one on the laptop.
wifi-astray = Still no connection. Check the Wi-Fi, or scan the code on the laptop again.
wifi-needs-cookies =
    Allow cookies, so that your seat is remembered.
    iPhone: in Settings, Safari, Advanced, turn off Block All Cookies.
    Android: in Chrome's Site settings, allow site data.
    Then scan the code again, with the Camera.

## A tap that did nothing

wifi-off = That cannot be picked right now.
wifi-changed = The page changed just as you tapped. Have a look, and tap again.
wifi-sending = Sending your tap…
wifi-no-reply = The laptop did not answer, so that tap may not have counted.
wifi-press-and-hold = Press and hold the button until it fills up.
