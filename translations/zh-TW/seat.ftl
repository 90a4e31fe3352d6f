# How a player is called in a line of narration.

seat-named = { $number } 號 { $name }，
seat-unnamed = { $number } 號，
seat-team = { $name }，
# Between the parts of a line.
seat-gap = { "" }
# In place of the last comma, where a line ends with a seat.
seat-stop = 。
# Spoken only. The numerals are written out so that every voice reads 2 as 二, not 兩.
seat-call =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
        [21] 二十一
        [22] 二十二
        [23] 二十三
        [24] 二十四
        [25] 二十五
        [26] 二十六
        [27] 二十七
        [28] 二十八
        [29] 二十九
        [30] 三十
        [31] 三十一
        [32] 三十二
        [33] 三十三
        [34] 三十四
        [35] 三十五
        [36] 三十六
        [37] 三十七
        [38] 三十八
        [39] 三十九
        [40] 四十
       *[other] { $number }
    }號，
# Told to the holder of an own card.
seat-codename = 旁白也可能叫它：{ $codename }
