# The standings: in the library, on the command line and as CSV.

standings-menu = 篩選與匯出
standings-group = 常用名單
standings-everyone = 所有人
standings-no-groups = 在開局設定存過的名單會列在這裡
standings-period = 期間
standings-period-all = 不限期間
standings-period-tonight = 這次聚會
standings-period-week = 最近 7 天
standings-period-month = 這個月
standings-period-year = 今年
standings-period-dates = 自訂日期…
standings-first-day = 從哪一天
standings-last-day = 到哪一天
standings-totals = 各陣營與角色的勝場
standings-export = 存成 CSV（Excel 可開）
standings-no-games = 這個範圍裡沒有玩完的遊戲。
standings-none = 這幾局的座位都沒有名字，所以沒有個人戰績。
standings-best = MVP × { $count }
standings-open = { $name }：各角色勝場、合併名字
standings-by-side = 各陣營勝場
standings-by-card = 各角色勝場
standings-split = { $by }：{ $records }
standings-side =
    { $side ->
        [foxes] 狐狸
        [chickens] 雞群
        [wolves] 狼人
        [good] 好人
        [lovers] 情侶
        [white] 白隊
        [pink] 粉紅隊
        [red] 紅隊
        [yellow] 黃隊
        [green] 綠隊
        [blue] 藍隊
       *[nobody] 沒有贏家
    }

## Two spellings of one person

standings-same-as = 同一個人的另一個名字
standings-pick-a-name = 選一個沒同桌過的名字
standings-nobody-to-merge = 同一個人的兩個名字可以在這裡合併。目前其他名字都和這一位同桌過，不會是同一個人。
standings-merge = 合併
standings-merged = 已併入「{ $name }」的戰績
standings-part = 分開

## The CSV's headings

standings-column-name = 名字
standings-column-games = 局數
standings-column-wins = 勝場
standings-column-best = MVP
standings-column-namesake = 同名的那一局
standings-column-side =
    陣營：{ $name } { $wins ->
        [yes] 勝場
       *[no] 局數
    }
standings-column-card =
    角色：{ $name } { $wins ->
        [yes] 勝場
       *[no] 局數
    }
