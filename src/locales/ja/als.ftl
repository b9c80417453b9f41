## Sue de Coq

name-sue-de-coq = Sue de Coq
summary-sue-de-coq = ブロックとラインが交わるマスに、それぞれから集合を加える。
rule-sue-de-coq =
    ブロックとライン（行または列）が交わる部分から、候補の種類がマスの数より2つ以上多い2〜3マスを
    選びます。そこへラインのマスとブロックのマスを、マスの数と数字の数が等しくなるまで加えます。も
    との数字を両側で共有してはならず、両側が新たに持ち込む同じ数字は2回と数えます。どの数字も数え
    た回数より多くは使えないので、すべて使い切ることになります。ラインに入るはずの数字はラインのほ
    かのマスから、ブロックに入るはずの数字はブロックのほかのマスから除外できます。

## ALS-XZ

name-als-xz = ALS-XZ
summary-als-xz = 1つの数字でつながる2つの集合。
rule-als-xz =
    ALS（あと一歩で同盟になる集合）とは、1つのユニットにあり、候補の種類がマスの数より1つだけ多い
    マスの集合です。数字xの入る場所がすべて互いの影響範囲にある2つのALSを考えます。どちらかの集合
    にはxが入らず、ほかの数字がすべて入ります。両方に数字zがあれば、そのzすべてに共通の影響範囲か
    らzを除外できます。このようにつながる数字が2つあれば、各集合に1つずつ入り、ほかの数字はすべて
    それぞれの集合の中に確定します。

## Doubly Linked ALS-XZ

name-doubly-linked-als-xz = 二重リンクのALS-XZ
summary-doubly-linked-als-xz = 2つの数字でつながる2つの集合。
rule-doubly-linked-als-xz =
    2つのALSが、どちらか一方の集合にしか入らない数字2つでつながっている形です。どちらの集合も2つを
    ともに欠くことはできないので、各集合にはそのうち1つと、ほかの数字すべてが入ります。つなぐ数字
    は両方の集合にあるその候補すべてに共通の影響範囲から、ほかの数字はその集合にある候補すべてに共
    通の影響範囲から除外できます。

## WXYZ-Wing of two sets

name-wxyz-wing-als = 2集合のWXYZ-Wing
summary-wxyz-wing-als = 合わせて4マス・4種類の2つの集合。
rule-wxyz-wing-als =
    つながった2つのALSが、合わせて4マスで4種類の候補を持つ形です。2回入りうる数字はzだけなので、ほ
    かの数字だけでは全マスを埋められず、どれかのマスがzになります。両方の集合のzすべてに共通の影響
    範囲からzを除外できます。本来のWXYZ-Wingと違い、ほかの3マスすべての影響範囲にあるマスは必要あ
    りません。

## VWXYZ-Wing

name-vwxyz-wing = VWXYZ-Wing
summary-vwxyz-wing = 合わせて5マス・5種類の2つの集合。
rule-vwxyz-wing =
    つながった2つのALSが、合わせて5マスで5種類の候補を持つ形です。2回入りうる数字はzだけなので、ほ
    かの数字だけでは全マスを埋められず、どれかのマスがzになります。両方の集合のzすべてに共通の影響
    範囲からzを除外できます。

## UVWXYZ-Wing

name-uvwxyz-wing = UVWXYZ-Wing
summary-uvwxyz-wing = 合わせて6マス・6種類の2つの集合。
rule-uvwxyz-wing =
    つながった2つのALSが、合わせて6マスで6種類の候補を持つ形です。2回入りうる数字はzだけなので、ほ
    かの数字だけでは全マスを埋められず、どれかのマスがzになります。両方の集合のzすべてに共通の影響
    範囲からzを除外できます。

## ALS-XY-Wing

name-als-xy-wing = ALS-XY-Wing
summary-als-xy-wing = 順につながる3つの集合。
rule-als-xy-wing =
    3つのALSを考えます。最初と中央の集合では数字xの入る場所が、中央と最後の集合では別の数字yの入る
    場所が、すべて互いの影響範囲にあるとします。中央の集合にはxかyが入るので、両端の集合のどちらか
    はその数字を失い、ほかの数字がすべて入ります。両端の集合に数字zがあれば、そのzすべてに共通の影
    響範囲からzを除外できます。

## ALS Chain

name-als-chain = ALSチェーン
summary-als-chain = 順につながる4つ以上の集合。
rule-als-chain =
    4つ以上のALSを順に並べ、隣り合う集合を、入る場所がすべて互いの影響範囲にある数字でつなぎます。
    同じ数字を2回続けては使いません。最初の集合に数字zが入らなければ、各集合が次の集合から数字を1
    つ奪っていき、最後の集合にzが入ります。したがって、両端の集合のzすべてに共通の影響範囲からzを
    除外できます。

## Death Blossom

name-death-blossom = デスブロッサム
summary-death-blossom = 1つのマスと、その候補ごとの集合。
rule-death-blossom =
    1つのマス（ステム）の候補ごとに、その数字の入る場所がすべてステムの影響範囲にあるALS（花びら）
    を選びます。ステムがどの数字でも、どれかの花びらが数字を1つ失い、ほかの数字がすべて入ります。
    どの花びらにも数字zがあれば、そのzすべてに共通の影響範囲からzを除外できます。そのマスがステム
    の影響範囲にもあるなら、ステムが花びらのないzを候補に持っていてもかまいません。
note-death-blossom = 除外ごとに最小の花びらを示します。

## Steps: almost locked sets

als-set = { COUNT($cells) ->
    [1] 集合{ $letter }：{ $cells }は{ OR($digits) }です。
   *[other] 集合{ $letter }：{ $cells }には、{ $digits }のうち{ COUNT($cells) }つが入ります。
  }
als-clash =
    集合Aの{ $digit }（{ OR($first) }）と集合Bの{ $digit }（{ OR($second) }）は互いの影響範囲にあ
    り
als-one-link =
    { $clash }ます。そのため、どちらかの集合には{ $digit }が入らず、ほかの数字がすべて入ります。
als-two-links =
    { COMMAS($clashes) }ます。どちらの集合も{ $digits }をともに欠くことはできないので、
    各集合にはそのうち1つだけと、ほかの数字すべてが入ります。
sue-de-coq = { $line }と{ $block }が交わる部分で、{ $cells }の候補は{ $digits }だけです。
sue-de-coq-addition = { $house }から、候補が{ $digits }だけの{ $cells }を加えます。
sue-de-coq-count = { COUNT($twice) ->
    [0] この{ $count }マスの中では、どの数字も1つのユニットに収まっていて重複できないので、
        { $once }がすべて使われます。
   *[other] この{ $count }マスの中で2回入りうるのは、各ユニットに1回ずつ入る{ $twice }だけです。そ
        のため、{ $once }は1回、{ $twice }は2回使われます。
  }
sue-de-coq-gain = { $house }の{ $digits }はこの中に入るので、{ $losses }ことがわかります。
death-blossom = { $has_digit ->
    [yes] ステム{ $stem }は{ OR($options) }です。ステム自身が{ $digit }でなければ、どれかの花びら
        に{ $digit }が入ります。
   *[no] ステム{ $stem }は{ OR($options) }で、どの場合も、どれかの花びらに{ $digit }が入ります。
  }
death-blossom-case = { COUNT($cells) ->
    [1] { $stem }が{ $choice }なら、花びら{ $cells }は{ $digit }です。
   *[other] { $stem }が{ $choice }なら、花びら{ $cells }には{ $left }が残り、
        { $digit }は{ OR($places) }に入ります。
  }
