### 変則ナンプレの手順：領域、点と線、ケージと合計。

## ルールの呼び名

the-house = { $house }
the-cage = { $cell }の合計{ $sum }のケージ
the-mark-between = { $cells }の間の{ $kind ->
    [white-dot] 白丸
    [black-dot] 黒丸
    [x] X
    [v] V
   *[greater-than] 不等号
  }
the-rule-at = { $kind ->
    [cage] { $cell }のケージ
    [extra-region] { $cell }の追加領域
    [minimum] { $cell }の最小マス
    [maximum] { $cell }の最大マス
    [thermometer] { $cell }からの温度計
    [whisper] { $cell }からのウィスパー線
    [palindrome] { $cell }からの回文線
    [clone] { $cell }のクローン
    [arrow] { $cell }からの矢印
    [little-killer] { $cell }からのリトルキラー
    [sandwich] { $cell }からのサンドイッチ
    [quadruple] { $cell }の四つ組
    [renban] { $cell }からの連番線
    [between-line] { $cell }からのビトウィーン線
    [region-sum-line] { $cell }からの等和線
   *[other] { $cell }の印
  }
the-rule = { $kind ->
    [anti-knight] ナイトの動き
    [anti-king] キングの動き
    [non-consecutive] 非連続のルール
    [all-black-dots] 黒丸がないこと
    [all-xv] XもVもないこと
   *[other] 同位置グループ
  }
the-derived-sum = { $houses }から出る式 { $equation }
the-joined-cells = つながった{ $cells }
rules-reach = ここでは{ $rules }を使っています。
rules-link = { $rule }により、{ SERIES($clashes) }。
rules-clash = { $first }は{ $second }と両立しません
so = よって{ $outcome }ことがわかります。
cell-at-least = { $cell }は{ $bound }以上
cell-at-most = { $cell }は{ $bound }以下
cell-with-options = { $cell }（{ $options }）

## 領域

crossover = { $house }で{ $digit }が入るのは{ $places }だけです。どこに入っても、{ $losses }ことがわかります。
generalized-subset =
    { $cells }は互いの影響範囲にあり、候補は{ $digits }だけなので、これらの数字を使い切ります。
    { $targets }はそのすべての影響範囲にあります。
law-of-leftovers =
    { $first }の範囲と{ $second }の範囲は、一方の{ $first_left }と他方の{ $second_left }を除いて重なります。
    したがって、この二組のマスには同じ数字が入ります。
hidden-window =
    { $first }には、どの数字も{ $second }より一つ多く入ります。
    したがって残りの{ $cells }には、どの数字も一つずつ入ります。
leftovers-need = そのため{ OR($places) }に{ $digits }が必要です。
leftovers-have = { $digits }はすでに入っています。
leftovers-spare = { $cells }にはもう{ $digits }が入らないので、{ OR($places) }に入れると釣り合いません。
leftovers-key = { $houses }のはみ出し

## 一つのマス、二つのマス

odd-even = { $kind ->
    [odd] { $cell }は奇数のマスなので、{ $lost }は入りません。
   *[even] { $cell }は偶数のマスなので、{ $lost }は入りません。
  }
cell-is-one-of = この問題では{ $cell }に{ $digits }しか許されないので、{ $lost }は入りません。
odd-even-key = 印のあるマス
pair-leaves = { $premise }なので、{ COMMAS($clauses) }です。
pair-options = { $cell }は{ OR($options) }
pair-any-option = { $cell }がどの数字でも、相手はそれに合う数字
pair-is = { $tie }{ $other }は{ OR($fitting) }
pair-is-not = { $tie }{ $other }は{ $lost }以外
pair-at-least = { $kind ->
    [minimum] 最小マスのルール
    [maximum] 最大マスのルール
   *[greater-than] 不等号
  }でそれより大きい{ $other }は{ $bound }以上
pair-at-most = { $kind ->
    [minimum] 最小マスのルール
    [maximum] 最大マスのルール
   *[greater-than] 不等号
  }でそれより小さい{ $other }は{ $bound }以下
pair-tie = { $kind ->
    [white-dot] 白丸で差が{ $value }になる
    [black-dot] 黒丸で比が1:{ $value }になる
    [xv] 合計が{ $value }になる
    [whisper] ウィスパー線で差が{ $value }以上になる
    [palindrome] 回文線で対になる
   *[clone] そのクローンの
  }
pair-unmarked = { $cell }は{ OR($options) }で、{ $kind ->
    [non-consecutive] 丸のない隣のマスとは連続しません
    [all-black-dots] 丸のない隣のマスとは黒丸の比になりません
   *[all-xv] XもVもない隣のマスとの合計は5にも10にもなりません
  }。よって{ $losses }ことがわかります。
pair-never = { $name }では、{ $digits }に合う数字がありません。よって{ $losses }ことがわかります。
thermometer-rises = 温度計に沿って、{ COMMAS($cells) }の数字は順に大きくなります。
thermometer-bounds = 候補から、{ $is_most ->
    [yes] 最大
   *[no] 最小
  }でも順に{ COMMAS($digits) }です。
pair-key = 相手を制限するマス

## 手がかりの内容

sum-plus = { $first } + { $second }
sum-times = { $weight }×{ $cell }
sum-equals = { $left } = { $right }
sum-says = { $name }により、{ $equation } です。
sum-leaves = { $name }は、入っている{ $placed }を差し引くと { $equation } です。
sum-with-placed = 入っている数字を当てはめると { $equation } です。
sum-of-houses = { $overlaps ->
    [yes] 重なるマスを二回数えると、{ $houses }の合計は{ $total }です。
   *[no] { $houses }の合計は{ $total }です。
  }
sum-of-cages = { $count ->
    [1] そこにある合計{ $terms }を引きます。
   *[other] そこにある合計 { $terms } = { $total } を引きます。
  }
sum-of-arrows = { $arrows }は、線の合計を丸の数字に置き換えます。
sum-left-over = 残りは { $equation } です。
sum-key-innies = 内側の残り
sum-key-outies = 外側へのはみ出し
run-says = { $name }には連続する{ $count }個の数字が入ります。
quadruple-says = 四つ組により、{ $cells }には{ $digits }が入ります。
sandwich-says = { $line }では、1と{ $top }にはさまれた数字の合計が{ $sum }です。
between-says = ビトウィーン線上の{ $inner }は、{ $ends }の間の数字です。
joined-says = { $cells }は{ $rules }でつながっています。

## 手がかりから分かること

clue-combinations = { COUNT($absent) ->
    [0] 組み合わせは{ OR($sets) }です。
   *[other] { $absent }はもう入らないので、組み合わせは{ OR($sets) }です。
  }
clue-only = よって{ $cells }に入るのは{ OR($digits) }だけです。
clue-fitting = 候補に合う組み合わせは{ OR($sets) }です。
clue-ways = { $cells }は順に{ OR($ways) }のいずれか
clue-only-ways = 候補から、{ $ways }です。
cage-partner = しかし、{ $lacking }ことがわかっています。
clue-trial = { $cells }が{ OR($digits) }だと、{ $others }では残りを満たせません。
cage-trial = { $cell }が{ $digit }なら、残りは{ OR($rests) }です。
cage-trial-fails = どれも{ $others }には入りません。
sum-range = { $parts }なので、{ $limit }です。
sum-part = { COUNT($cells) ->
    [1] { $cells }は
   *[other] 互いに異なる{ $cells }の合計は
  }{ $bound }{ $is_most ->
    [yes] 以下
   *[no] 以上
  }
quadruple-full = 残りのマスは{ $missing }で埋まるので、ほかの数字は入りません。
between-range = 入るのは{ $least }から{ $most }までです。
sandwich-lengths = { $touch ->
    [yes] つまり両端は隣り合います。
   *[no] 間のマスの数は{ OR($lengths) }です。
  }
sandwich-ways = 候補から、1と{ $top }の位置は次のいずれかです：{ CLAUSES($ways) }。
sandwich-crusts = { $first }と{ $second }
sandwich-filled = { $first }と{ $second }（間は{ OR($sets) }）
clue-fails-without = { OR($places) }に{ $digit }がなければ、{ $cells }ではこれを満たせません。
clue-needs = { COUNT($digits) ->
    [1] よって{ OR($places) }に{ $digits }が入ります。
   *[other] よって{ $places }の中に{ $digits }がすべて入ります。
  }
clue-needs-seen = { $targets }は{ $places }の影響範囲にあるので、{ $digits }ではありません。
cage-with-sets = { $name }（{ OR($sets) }）
cage-includes = { $house }の{ $digit }はこれらのマスに入るので、{ $dropped }は使えません。
cage-blocked-by-cell = すべての影響範囲にある{ $cell }が{ OR($digits) }なので、{ $dropped }は使えません。
cage-blocked-by-cage = どのマスも{ $other }の影響範囲にあるので、{ $dropped }は使えません。
cage-shares =
    { $house }のほかのマスで{ $digits }が入るのは{ $other }だけで、そこに両方は入りません。
    そのため{ $dropped }は使えません。
cage-left = 残るのは{ OR($sets) }です。
cage-key-objection = 組み合わせを除外するもの
killer-subset = { $house }では、{ $members }がそれぞれ{ $digits }の一つを使い、これらを使い切ります。
killer-subset-key = それぞれが{ $digits }の一つを使う

## ネットの中で

net-cause-rule = { $cell }={ $digit }（{ $rule }による）
net-clue-given = { COUNT($causes) ->
    [0] { $clause }ことがわかります。
   *[other] { $causes }なので、{ $clause }ことがわかります。
  }
net-clue = { $name }により、{ $outcome }
net-clue-ways = { $name }により{ $ways }となり、{ $outcome }
net-clue-fails = { $name }を満たせなくなり
net-derives = まず、{ $name }を求めます。
