# The window for a projector or second screen.

table-title = Nightcall：給大家看的畫面
table-button = 投影畫面（Ctrl+T）
table-mirror = 在這個視窗顯示投影畫面
table-mirror-hint = 主持人：可以照常輸入。Ctrl+Enter 離開這個畫面。
