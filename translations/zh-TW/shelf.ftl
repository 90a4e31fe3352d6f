# Groups, decks and house rules, saved by name.

shelf-name = 幫目前的設定取個名字
shelf-save = 儲存
shelf-replace = 取代
shelf-saved = 已儲存為「{ $name }」。
shelf-empty = 還沒有儲存任何東西。
shelf-use = 套用
shelf-delete = 刪除「{ $name }」
shelf-deleted = 已刪除「{ $name }」
shelf-undo = 復原
