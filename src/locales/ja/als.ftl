## Sue de Coq

name-sue-de-coq = Sue de Coq
rule-sue-de-coq =
    ブロックとライン（行または列）が交わる部分から、候補の種類がセルの数より2つ以上多い2〜3セルを
    選びます。そこへラインのセルとブロックのセルを、セルの数と数字の数が等しくなるまで加えます。
    もとの数字を両側で共有してはならず、両側が新たに持ち込む同じ数字は2回と数えます。
    どの数字も数えた回数より多くは使えないので、すべて使い切ることになります。
    ラインに入るはずの数字はラインのほかのセルから、ブロックに入るはずの数字はブロックのほかのセル
    から除外できます。

## ALS-XZ

name-als-xz = ALS-XZ
rule-als-xz =
    ALS（Almost Locked Set）とは、1つのHouseにあり、候補の種類がセルの数より1つだけ多いセルの集合
    です。数字Xの入る場所がすべて互いに見えている2つのALSを考えます。どちらかの集合にはXが入らず、
    ほかの数字がすべて入ります。両方に数字Zがあれば、そのZをすべて見ているセルからZを除外できま
    す。このようにつながる数字が2つあれば、各集合に1つずつ入り、ほかの数字はすべてそれぞれの集合の
    中に確定します。

## Doubly Linked ALS-XZ

name-doubly-linked-als-xz = Doubly Linked ALS-XZ
rule-doubly-linked-als-xz =
    2つのALSが、どちらか一方の集合にしか入らない数字2つでつながっている形です。
    どちらの集合も2つをともに欠くことはできないので、各集合にはそのうち1つと、
    ほかの数字すべてが入ります。つなぐ数字は両方の集合にあるその候補をすべて見ているセルから、
    ほかの数字はその集合にある候補をすべて見ているセルから除外できます。

## WXYZ-Wing of two sets

name-wxyz-wing-als = WXYZ-Wing
rule-wxyz-wing-als =
    つながった2つのALSが、合わせて4セルで4種類の候補を持つ形です。2回入りうる数字はZだけなので、
    ほかの数字だけでは全セルを埋められず、どれかのセルがZになります。
    両方の集合のZをすべて見ているセルからZを除外できます。同名のWing系の解法と違い、
    ほかの3セルをすべて見ているセルは必要ありません。

## VWXYZ-Wing

name-vwxyz-wing = VWXYZ-Wing
rule-vwxyz-wing =
    つながった2つのALSが、合わせて5セルで5種類の候補を持つ形です。2回入りうる数字はZだけなので、
    ほかの数字だけでは全セルを埋められず、どれかのセルがZになります。
    両方の集合のZをすべて見ているセルからZを除外できます。

## UVWXYZ-Wing

name-uvwxyz-wing = UVWXYZ-Wing
rule-uvwxyz-wing =
    つながった2つのALSが、合わせて6セルで6種類の候補を持つ形です。2回入りうる数字はZだけなので、
    ほかの数字だけでは全セルを埋められず、どれかのセルがZになります。
    両方の集合のZをすべて見ているセルからZを除外できます。

## ALS-XY-Wing

name-als-xy-wing = ALS-XY-Wing
rule-als-xy-wing =
    3つのALSを考えます。最初と中央の集合では数字Xの入る場所が、中央と最後の集合では別の数字Yの入る
    場所が、すべて互いに見えているとします。中央の集合にはXかYが入るので、
    両端の集合のどちらかはその数字を失い、ほかの数字がすべて入ります。両端の集合に数字Zがあれば、
    そのZをすべて見ているセルからZを除外できます。

## ALS Chain

name-als-chain = ALS Chain
rule-als-chain =
    4つ以上のALSを順に並べ、隣り合う集合を、入る場所がすべて互いに見えている数字でつなぎます。
    同じ数字を2回続けては使いません。最初の集合に数字Zが入らなければ、
    各集合が次の集合から数字を1つ奪っていき、最後の集合にZが入ります。したがって、
    両端の集合のZをすべて見ているセルからZを除外できます。

## Death Blossom

name-death-blossom = Death Blossom
rule-death-blossom =
    1つのセル（Stem）の候補ごとに、その数字の入る場所がすべてStemから見えるALS（花びら）を選びま
    す。Stemがどの数字でも、どれかの花びらが数字を1つ失い、ほかの数字がすべて入ります。
    どの花びらにも数字Zがあれば、そのZをすべて見ているセルからZを除外できます。
    そのセルがStemも見ているなら、Stemが花びらのないZを候補に持っていてもかまいません。
    除外ごとに最小の花びらを示します。

## Steps: almost locked sets

als-set = { COUNT($cells) ->
    [1] 集合{ $letter }：{ $cells }は{ OR($digits) }です。
   *[other] 集合{ $letter }：{ $cells }には、{ $digits }のうち{ COUNT($cells) }つが入ります。
  }
als-clash =
    集合Aの{ $digit }（{ OR($first) }）と集合Bの{ $digit }（{ OR($second) }）は互いに見える位置に
    あり
als-one-link =
    { $clash }ます。そのため、どちらかの集合には{ $digit }が入らず、ほかの数字がすべて入ります。
als-two-links =
    { COMMAS($clashes) }ます。どちらの集合も{ $digits }をともに欠くことはできないので、
    各集合にはそのうち1つだけと、ほかの数字すべてが入ります。
sue-de-coq = { $line }と{ $block }が交わる部分で、{ $cells }の候補は{ $digits }だけです。
sue-de-coq-addition = { $house }から、候補が{ $digits }だけの{ $cells }を加えます。
sue-de-coq-count = { COUNT($twice) ->
    [0] この{ $count }セルの中では、どの数字も1つのHouseに収まっていて重複できないので、
        { $once }がすべて使われます。
   *[other] この{ $count }セルの中で2回入りうるのは、各Houseに1回ずつ入る{ $twice }だけです。
        そのため、{ $once }は1回、{ $twice }は2回使われます。
  }
sue-de-coq-gain = { $house }の{ $digits }はこの中に入るので、{ $losses }ことがわかります。
death-blossom = { $has_digit ->
    [yes] Stem { $stem }は{ OR($options) }です。Stem自身が{ $digit }でなければ、
        どれかの花びらに{ $digit }が入ります。
   *[no] Stem { $stem }は{ OR($options) }で、どの場合も、どれかの花びらに{ $digit }が入ります。
  }
death-blossom-case = { COUNT($cells) ->
    [1] { $stem }が{ $choice }なら、花びら{ $cells }は{ $digit }です。
   *[other] { $stem }が{ $choice }なら、花びら{ $cells }には{ $left }が残り、
        { $digit }は{ OR($places) }に入ります。
  }
