## Full House

name-full-house = Full House
rule-full-house =
    行・列・ブロック（まとめてHouseと呼びます）には、どの数字も1回ずつ入ります。
    8つのセルが埋まっていれば、最後のセルには足りない数字が入ります。
full-house = { $cell }は{ $house }の最後の空きセルで、足りない数字は{ $digit }です。
full-house-key = 最後の空きセル

## Hidden Single

name-hidden-single = Hidden Single
rule-hidden-single =
    どの行・列・ブロック（House）にも、すべての数字がどこかに入ります。
    あるHouseで数字の入るセルが1つしかなければ、そのセルにほかの候補があっても、
    その数字に確定します。ブロック（1.2）のほうが、行や列（1.5）より見つけやすい形です。
hidden-single =
    { $house }で{ $digit }が入るのは{ $cell }だけです。ほかの空きセルからは、
    { OR($blockers) }の{ $digit }が見えています。
hidden-single-rival =
    { $house }で{ $digit }が入るのは{ $cell }だけです。{ $rival }からは、
    { OR($blockers) }の{ $digit }が見えています。
hidden-single-struck =
    { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外されてい
    ます。
hidden-single-mixed = { COUNT($rivals) ->
    [1] { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外され
        ていて、{ $rivals }からは{ OR($blockers) }の{ $digit }が見えています。
   *[other] { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外
        されていて、ほかの空きセルからは{ OR($blockers) }の{ $digit }が見えています。
  }
hidden-single-key = 入る唯一の場所
hidden-single-key-blockers = 確定済みの同じ数字

## Naked Single

name-naked-single = Naked Single
rule-naked-single =
    どのセルにも必ず数字が1つ入ります。8つの数字が入らないとわかったセルは、
    残りの1つに確定します。
naked-single = { $cell }には{ $digit }しか入りません。このセルからは{ $seen }が見えています。
naked-single-mixed =
    { $cell }には{ $digit }しか入りません。このセルからは{ $seen }が見えていて、
    { $struck }はすでに除外されています。
naked-single-struck = { $cell }には{ $digit }しか入りません。ほかの候補はすべて除外されています。
naked-single-key = 候補が1つのセル
naked-single-key-houses = そこから見えるセル

## Pointing

name-pointing = Pointing
rule-pointing =
    あるブロックで、ある数字の入る場所がすべて1本のライン（行または列）に並んでいれば、そのラインで
    は、その数字はこのブロックの中に入ります。ラインのほかのセルから、その数字を除外できます。

## Claiming

name-claiming = Claiming
rule-claiming =
    あるライン（行または列）で、ある数字の入る場所がすべて1つのブロックに収まっていれば、そのブロッ
    クでは、その数字はこのラインの上に入ります。ブロックのほかのセルから、その数字を除外できます。
locked-candidates = { COUNT($places) ->
    [2] { $base }で{ $digit }が入るのは{ $places }だけで、どちらも{ $cover }にあります。
        このどちらかが{ $digit }なので、{ $cover }のほかのセルから{ $digit }を除外できます。
   *[other] { $base }で{ $digit }が入るのは{ $places }だけで、すべて{ $cover }にあります。
        このどれかが{ $digit }なので、{ $cover }のほかのセルから{ $digit }を除外できます。
  }
locked-candidates-key-cover = { $cover }のほかのセル

## Naked Pair

name-naked-pair = Naked Pair
rule-naked-pair =
    1つのHouseの2セルが同じ2つの候補だけを持つとき、その2つの数字はこの2セルに1つずつ入ります。
    Houseのほかのセルから、どちらの数字も除外できます。
naked-subset =
    { $cells }には{ $digits }しか入らないので、この{ $count }つの数字はここで使い切られます。
    したがって、{ $house }のほかのセルから除外できます。
naked-subset-key = 候補が{ $digits }だけのセル
name-locked-pair = Locked Pair
rule-locked-pair =
    2セルが同じブロックにあり、同時に同じ行または列にもあるNaked Pairです。
    両方のHouseのほかのセルから、2つの数字を除外できます。Houseごとに1手と数えます。

## Hidden Pair

name-hidden-pair = Hidden Pair
rule-hidden-pair =
    あるHouseで、2つの数字の入る場所が同じ2セルだけのとき、その2セルはこの2つの数字で埋まります。
    2セルからほかの候補を除外できます。
hidden-subset =
    { $house }で{ $digits }が入るのは{ $cells }だけです。これらのセルはこの{ $count }つの数字で埋
    まるので、そこから{ $lost }を除外できます。
hidden-subset-key = { $digits }の入る場所

## Naked Triple

name-naked-triple = Naked Triple
rule-naked-triple =
    1つのHouseの3セルの候補が合わせて3種類だけのとき、その3つの数字はこの3セルで使い切られます。
    Houseのほかのセルから、どの数字も除外できます。各セルが3つすべてを候補に持つ必要はありません。
name-locked-triple = Locked Triple
rule-locked-triple =
    ブロックと行または列が交わる3セルにできたNaked Tripleです。両方のHouseのほかのセルから、
    3つの数字を除外できます。Houseごとに1手と数えます。

## Hidden Triple

name-hidden-triple = Hidden Triple
rule-hidden-triple =
    あるHouseで、3つの数字の入る場所が合わせて3セルだけのとき、その3セルはこの3つの数字で埋まりま
    す。3セルからほかの候補を除外できます。各数字が3セルすべての候補である必要はありません。

## Naked Quad

name-naked-quad = Naked Quad
rule-naked-quad =
    1つのHouseの4セルの候補が合わせて4種類だけのとき、その4つの数字はこの4セルで使い切られます。
    Houseのほかのセルから、どの数字も除外できます。各セルが4つすべてを候補に持つ必要はありません。

## Hidden Quad

name-hidden-quad = Hidden Quad
rule-hidden-quad =
    あるHouseで、4つの数字の入る場所が合わせて4セルだけのとき、その4セルはこの4つの数字で埋まりま
    す。4セルからほかの候補を除外できます。各数字が4セルすべての候補である必要はありません。

## Direct Pointing

name-direct-pointing = Direct Pointing
rule-direct-pointing =
    あるブロックで数字の入る場所がすべて1本のライン（行または列）に並ぶため、
    隣のブロックではそのラインに入らず、入る場所が1つに決まる形です。
    候補を書き込まなくても見つかるので、難易度はPointingより低くなります。

## Direct Claiming

name-direct-claiming = Direct Claiming
rule-direct-claiming =
    あるライン（行または列）で数字の入る場所がすべて1つのブロックに収まるため、
    平行なラインではそのブロックに入らず、入る場所が1つに決まる形です。
    候補を書き込まなくても見つかるので、難易度はClaimingより低くなります。
direct-locked =
    { $base }で{ $digit }が入るのは{ $places }だけなので、その{ COUNT($places) ->
    [2] どちらか
   *[other] どれか
    }が{ $cover }の{ $digit }です。すると{ $house }の{ $digit }は{ $cover }の外に入り、
    残る場所は{ $cell }だけです。

## Direct Hidden Pair

name-direct-hidden-pair = Direct Hidden Pair
rule-direct-hidden-pair =
    Houseの2セルが2つの数字で埋まるため、別の数字の入る場所が1つに決まる形です。
    候補を書き込まなくても見つかるので、難易度はHidden Pairより低くなります。
direct-subset =
    { $house }で{ $digits }が入るのは{ $cells }だけです。これらのセルはこの{ $count }つの数字で埋
    まるので、{ $digit }の入る場所は{ $cell }だけになります。

## Direct Hidden Triple

name-direct-hidden-triple = Direct Hidden Triple
rule-direct-hidden-triple =
    Houseの3セルが3つの数字で埋まるため、別の数字の入る場所が1つに決まる形です。
    候補を書き込まなくても見つかるので、難易度はHidden Tripleより低くなります。
