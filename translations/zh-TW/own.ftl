# Cards of the table's own: the editor, and sets of them.

own-make = 自創角色
own-edit = 編輯「{ $name }」
own-start-from = 範本
own-nothing = 空白
own-name = 名稱
own-name-zh-TW = 中文
own-name-en = 英文
own-side = 陣營
own-deed = 夜晚能力
own-step = 睜眼順序
own-once = 整局只能用一次
own-picks-self = 可以選自己
own-text = 說明
own-text-zh-TW = 中文（可以不填）
own-text-en = 英文（可以不填）
own-picture = 圖案
own-picture-own = 問號
own-picture-goose = 鵝
own-picture-sheepdog = 牧羊犬
own-picture-goat = 山羊
own-picture-cat = 貓
own-from-file = 用自己的圖片…
own-hear = 試聽台詞
own-save = 儲存角色
own-delete = 刪除
own-discard = 放棄修改
own-left-unsaved =
    { $new ->
        [yes] 這個角色還沒儲存。再按一次「自創角色」就能接著填。
       *[no] 剛才的修改還沒儲存。再編輯這個角色就能接著改。
    }
own-bring-back = 復原「{ $name }」
own-unnamed = 新角色
own-needs-name = 請取個名字，中文或英文填一種就可以。
own-name-taken = 已經有別的角色叫「{ $name }」了。
own-not-kept = { $cause }角色現在可以照常使用，但還沒存進遊戲庫。Nightcall 關閉之前會持續重試。
own-gone = 這副牌裡有一張自創角色已經刪除，所以沒有放進來。

own-deed-name =
    { $deed ->
        [inspect] 查狐狸
        [inspect_special] 查特殊身分
        [shield] 保護
        [unmask] 揭發
        [bite] 咬人
        [destroy] 直接淘汰
        [silence] 禁言
        [vanish] 讓人消失
        [by_hand] 主持人裁定
       *[none] 不睜眼
    }
own-does =
    { $once ->
        [yes] 整局限一次：
       *[no] 每晚可以
    }{ $deed ->
        [inspect] 查驗一位玩家是不是狐狸。
        [inspect_special] 查驗一位玩家是不是特殊身分。
        [shield] 保護一位玩家不被咬。
        [unmask] 揭發一位玩家，對方亮牌並出局。
        [bite] 咬一位玩家。
        [destroy] 直接淘汰一位玩家，保護也擋不住。
        [silence] 讓一位玩家隔天禁言。
        [vanish] 讓一位玩家消失一天一夜。
       *[by_hand] 指一位玩家，天亮前由主持人裁定效果。
    }{ $itself ->
        [yes] 可以選自己。
       *[no] {""}
    }
own-does-nothing = 特殊身分，但夜晚沒有能力。
own-on-side =
    { $side ->
        [foxes] 狐狸陣營，和狐群一起睜眼。
       *[chickens] 雞群陣營。
    }
own-called-after = 排在{ $role }之後睜眼。
own-before-foxes = 在狐狸之前
own-after-foxes = 在狐狸之後

## Sets

own-sets = 角色包
own-open-set = 開啟角色包…
own-save-set = 把所有自創角色存成角色包…
own-save-dealt = 把這副牌裡的自創角色存成角色包…
own-add-example = 加入四位農場朋友
own-set-title = 角色包
own-set-added = 已加入{ $game }的自創角色：{ $cards }。
own-set-is-for = 這是{ $game }的角色包。
own-set-renamed = 有些名稱重複了。原有的角色不受影響，新加入的改名為：{ $cards }。
own-set-known = 這個角色包裡的角色你都已經有了。
own-set-differs = 你已經有{ $cards }，但內容和這個角色包裡的不一樣。要換成角色包裡的版本嗎？玩過的遊戲不受影響。
own-replace = 換成新的
own-keep-both = 兩份都留
own-set-replaced = 已換成新的版本：{ $cards }。
own-has-no-name = 角色「{ $card }」沒有中文或英文名稱。
own-bad-picture = 「{ $card }」的圖案必須是 Nightcall 內建的，或是直接存在檔案裡、邊長不超過 1024 像素的 PNG 或 JPEG。
