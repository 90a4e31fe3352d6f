# The window for a projector or second screen.

table-title = Nightcall：給大家看的畫面
table-button = 投影畫面（Ctrl+T）
table-mirror = 在這個視窗顯示投影畫面
table-mirror-hint = 主持人：白天可以照常點選和按鍵。Ctrl+Enter 離開這個畫面。
