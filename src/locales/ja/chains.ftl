## Continuous Loop

name-continuous-loop = Continuous Loop
rule-continuous-loop =
    あるセルの候補が2つだけのとき、またはHouseである数字の入る場所が2つだけのとき、
    その2つの候補の関係を強いリンクといいます。両方が同時に真にはならない関係が弱いリンクです。
    強いリンクと弱いリンクが交互に並んでループになると、どちら回りかで候補が1つおきに真になりま
    す。したがって、どの弱いリンクも一方の端が真で、その両端と両立しない候補を除外できます。

## X-Cycle

name-x-cycle = X-Cycle
rule-x-cycle =
    1つの数字について、入る場所が2つだけのHouseをたどるループです。どちら回りかで、その数字が1つお
    きに入ります。したがって、ループが1つのHouseから次のHouseへ移る箇所で、その2つの場所を見ている
    セルからその数字を除外できます。

## XY-Ring

name-xy-ring = XY-Ring
rule-xy-ring =
    候補が2つのセルが、順に次のセルを見ながら数字を1つ共有してつながるループです。
    共有する数字はその2セルのどちらかに入るので、両方を見ているセルから除外できます。

## M-Ring

name-m-ring = M-Ring
rule-m-ring =
    M-Wingの両端が互いに見えていて、ループが閉じる形です。3本の弱いリンクはどれも一方の端が真にな
    り、どれか1本の両端と両立しない候補を除外できます。

## W-Ring

name-w-ring = W-Ring
rule-w-ring =
    W-Wingの2セルが互いに見えているか、別のHouseのzでもつながっていて、
    ともにzになることもできない形です。このとき一方がx、もう一方がzになります。
    ループの弱いリンクはどれも一方の端が真になり、どれか1本の両端と両立しない候補を除外できます。

## X-Chain

name-x-chain = X-Chain
rule-x-chain =
    ある数字の入る場所が2つだけのHouseを、その一方の場所が次のHouseの場所を見るようにつないでいき
    ます。最初の場所にその数字が入らなければ、次の場所から最後の場所まで1つおきに入ります。
    したがってチェーンのどちらかの端に入り、両端を見ているセルからその数字を除外できます。

## XY-Chain

name-xy-chain = XY-Chain
rule-xy-chain =
    候補が2つのセルを、順に次のセルを見ながら数字を1つ共有するようにつなぎ、
    両端に同じ数字が余るようにします。最初のセルがその数字でなければ、セルが次々に決まり、
    最後のセルがその数字になります。したがって、両端を見ているセルからその数字を除外できます。

## Alternating Inference Chain

name-aic = Alternating Inference Chain
rule-aic =
    あるセルの候補が2つだけのとき、またはHouseである数字の入る場所が2つだけのとき、
    その2つの候補の関係を強いリンクといいます。両方が同時に真にはならない関係が弱いリンクです。
    この2種類が交互に並び、強いリンクで始まって強いリンクで終わるチェーンでは、
    どちらかの端が真です。両端と両立しない候補は除外でき、両端が同じ候補ならその数字が確定します。
    どの種類のチェーンも長さに制限はありませんが、両端が同じものは最短の1本だけを示します。

## M-Wing

name-m-wing = M-Wing
rule-m-wing =
    強いリンク3本のチェーンで、候補が2つのセルに、数字の入る場所が2つだけのHouseが2つ続きます。
    典型的には、セルの候補をx・yとします。セルがyなら、1つ目のHouseでyの場所が決まり、
    そこはxでなくなるので、2つ目のHouseのxはもう一方の場所に入ります。どちらかの端が真なので、
    両端と両立しない候補を除外できます。

## S-Wing

name-s-wing = S-Wing
rule-s-wing =
    強いリンク3本のチェーンで、中央に候補がx・yのセルがあります。このセルは、
    あるHouseでxの入る2つの場所の一方と、別のHouseでyの入る2つの場所の一方を見ています。
    セルがどちらの数字でも、その数字はもう一方の場所に入るので、その両方と両立しない候補を除外でき
    ます。

## H-Wing

name-h-wing = H-Wing
rule-h-wing =
    強いリンク3本のチェーンで、候補が2つのセル2つに、数字の入る場所が2つだけのHouseが続きます。
    最初のセルが端の側の数字でなければ、2つ目のセルが決まり、Houseの場所が1つ消えます。
    したがって、端の側の数字か、Houseのもう一方の場所が真で、その両方と両立しない候補を除外できま
    す。

## L-Wing

name-l-wing = L-Wing
rule-l-wing =
    強いリンク3本がすべて、数字の入る場所が2つだけのHouseでできていて、
    2〜3種類の数字を使うチェーンです。数字は、2本のリンクが共有するセルで切り替わります。
    どちらかの端が真なので、両端と両立しない候補を除外できます。

## Grouped Chain

name-grouped-aic = Grouped Chain
rule-grouped-aic =
    強いリンクと弱いリンクが交互に並ぶチェーンやループで、グループもノードとして使うものです。
    グループとは、ブロックとライン（行または列）が交わる部分にある、同じ数字の2〜3個の候補です。
    そのどれかが真ならグループは真で、グループ全体を見ているセルの同じ数字とは両立しません。

## Grouped Skyscraper

name-grouped-skyscraper = Grouped Skyscraper
rule-grouped-skyscraper =
    屋根がグループ（そのライン上で同じブロックにある2〜3個の候補）になっているSkyscraperです。
    どちらかの屋根にその数字が入るので、両方の屋根の場所をすべて見ているセルから除外できます。

## Grouped Two-String Kite

name-grouped-kite = Grouped Two-String Kite
rule-grouped-kite =
    行または列の端がグループ（同じブロックにある2〜3個の候補）になっているTwo-String Kiteです。
    遠い側の端のどちらかにその数字が入るので、両端の場所をすべて見ているセルから除外できます。

## Grouped X-Chain

name-grouped-x-chain = Grouped X-Chain
rule-grouped-x-chain =
    グループ（ブロックとラインが交わる部分にある2〜3個の候補）も1つの場所として使うX-Chainです。
    どちらかの端にその数字が入るので、両端の場所をすべて見ているセルから除外できます。

## Chain with Almost Locked Sets

name-als-aic = ALS-AIC
rule-als-aic =
    強いリンクと弱いリンクが交互に並ぶチェーンやループで、ALSも強いリンクとして使うものです。
    ALSとは、1つのHouseにあり、候補の種類がセルの数より1つだけ多いセルの集合で、
    ある数字が入らなければほかの数字がすべて入ります。ループでは、
    つなぐ2つの数字の一方が入らないので、それ以外の数字もその集合の中に確定します。

## ALS-W-Wing

name-als-w-wing = ALS-W-Wing
rule-als-w-wing =
    ウィングの一方または両方がALSになっているW-Wingです。あるHouseでxの入る場所はどれも、
    どちらかのウィングのxをすべて見ています。そのため一方のウィングにはxが入らず、
    ほかの数字がすべて入ります。両方のウィングに数字zがあれば、そのzをすべて見ているセルからzを除
    外できます。

## Steps: chains. There is a sentence for each strong link, and $first marks the opening one.

chain-grouped-name = Grouped { $name }
chain-cell = { $first ->
    [yes] { $cell }は、{ $lost }でなければ{ $digit }です。
   *[no] すると{ $cell }は{ $lost }ではないので、{ $digit }です。
  }
chain-house = { $first ->
    [yes] { $denial }なら、{ $place }ます。
   *[no] すると{ $denial }ので、{ $place }ます。
  }
chain-set = { $first ->
    [yes] { $denial }なら、{ $cells }には{ $left }が残り、{ $digit }は{ OR($places) }に入ります。
   *[no] すると{ $denial }ので、{ $cells }には{ $left }が残り、{ $digit }は{ OR($places) }に入りま
        す。
  }
chain-whole-set = { $first ->
    [yes] { $cells }に{ $lost }が入らないなら、そこには{ $left }が残り、
        { $digit }は{ OR($places) }に入ります。
   *[no] すると{ $cells }に{ $lost }が入らないので、そこには{ $left }が残り、
        { $digit }は{ OR($places) }に入ります。
  }
chain-lettered-set = { $first ->
    [yes] { $denial }なら、集合{ $letter }は{ $left }で埋まり、{ $digit }は{ OR($places) }に入りま
        す。
   *[no] すると{ $denial }ので、集合{ $letter }は{ $left }で埋まり、
        { $digit }は{ OR($places) }に入ります。
  }
chain-summary =
    { $start }と仮定して、{ $count }本の強いリンクを順にたどると、{ $end }ことになります。
chain-ends = つまり{ $ends }ことになり、どちらの場合も{ $losses }ことがわかります。
chain-places =
    { $cell }が{ $digit }でないと仮定しても、結局は{ $digit }になるので、{ $cell }は{ $digit }に確
    定します。
chain-returns =
    これは最初の仮定と矛盾します。したがって{ $fact }ことになり、{ $losses }ことがわかります。
chain-closes =
    すると{ $denied }ことになり、ループが閉じます。逆に{ $granted }なら、
    同じリンクを反対回りにたどれるので、どの弱いリンクも一方の端が真です。
chain-gain = { $certainty }ので、{ $losses }ことがわかります。

## What a key calls the parts of these patterns

chains-key-supposed-false = 偽と仮定
chains-key-then-true = すると真
chains-key-then-false = すると偽
chains-key-one-holds = どれかが真
chains-key-one-is = どれかが{ $digit }
chains-key-not-both = 両方が{ $digit }にはならない
chains-key-almost-locked-set = ALS
chains-key-sets = 集合{ $letters }
chains-key-pivot = ピボット
chains-key-wing = ウィング
chains-key-rest-of-trio = 3セルの残り
chains-key-stem = Stem
chains-key-petal = 花びら
chains-key-crossing = Houseが交わる部分
chains-key-added-from = { $house }から加えたセル
chains-key-pair = ペア
chains-key-digits-of = { $house }の{ $digits }
chains-key-without = { $digits }がないセル
chains-key-one-digit = 一方の数字
chains-key-other-digit = もう一方の数字
chains-key-places = { $digits }の入る場所
chains-key-cover = { $digit }が決まるHouse
chains-key-fin = フィン
