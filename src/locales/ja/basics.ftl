## Full House

name-full-house = 最後の空きマス
summary-full-house = ユニットの空きマスが残り1つ。
rule-full-house =
    行・列・ブロック（まとめてユニットと呼びます）には、どの数字も1回ずつ入ります。8つのマスが埋ま
    っていれば、最後のマスには足りない数字が入ります。
full-house = { $cell }は{ $house }の最後の空きマスで、足りない数字は{ $digit }です。
full-house-key = 最後の空きマス

## Hidden Single

name-hidden-single = 隠れシングル
summary-hidden-single = ユニットの中で、数字の入る場所が残り1つ。
rule-hidden-single =
    どの行・列・ブロック（まとめてユニットと呼びます）にも、すべての数字がどこかに入ります。あるユ
    ニットで数字の入るマスが1つしかなければ、そのマスにほかの候補があっても、その数字に確定します。
note-hidden-single = ブロック（1.2）のほうが、行や列（1.5）より見つけやすい形です。
hidden-single =
    { $house }で{ $digit }が入るのは{ $cell }だけです。{ $blockers }に{ $digit }があるので、ほかの
    空きマスには入りません。
hidden-single-rival =
    { $house }で{ $digit }が入るのは{ $cell }だけです。{ $blockers }に{ $digit }があるので、
    { $rival }には入りません。
hidden-single-struck =
    { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外されてい
    ます。
hidden-single-mixed = { COUNT($rivals) ->
    [1] { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外され
        ていて、{ $blockers }に{ $digit }があるので{ $rivals }にも入りません。
   *[other] { $house }で{ $digit }が入るのは{ $cell }だけです。{ $struck }の{ $digit }はすでに除外
        されていて、{ $blockers }に{ $digit }があるので、ほかの空きマスにも入りません。
  }
hidden-single-key = 入る唯一の場所
hidden-single-key-blockers = 確定済みの同じ数字

## Naked Single

name-naked-single = 裸のシングル
summary-naked-single = マスの候補が残り1つ。
rule-naked-single =
    どのマスにも必ず数字が1つ入ります。同じ行・列・ブロックのマス（そのマスの影響範囲）にある数字
    は入りません。8つの数字が入らないとわかったマスは、残りの1つに確定します。
naked-single =
    { $cell }には{ $digit }しか入りません。このマスの影響範囲には、すでに{ $seen }があります。
naked-single-mixed =
    { $cell }には{ $digit }しか入りません。このマスの影響範囲にはすでに{ $seen }があり、
    { $struck }も除外されています。
naked-single-struck = { $cell }には{ $digit }しか入りません。ほかの候補はすべて除外されています。
naked-single-key = 候補が1つのマス
naked-single-key-houses = そのマスの影響範囲

## Pointing

name-pointing = ポインティング
summary-pointing = ブロック内で数字が1本のラインに限られ、そのラインの残りから除外する。
rule-pointing =
    あるブロックで、ある数字の入る場所がすべて1本のライン（行または列）に並んでいれば、そのライン
    では、その数字はこのブロックの中に入ります。ラインのほかのマスから、その数字を除外できます。

## Claiming

name-claiming = クレーミング
summary-claiming = ライン上で数字が1つのブロックに限られ、そのブロックの残りから除外する。
rule-claiming =
    あるライン（行または列）で、ある数字の入る場所がすべて1つのブロックに収まっていれば、そのブロ
    ックでは、その数字はこのラインの上に入ります。ブロックのほかのマスから、その数字を除外できます。
locked-candidates = { COUNT($places) ->
    [2] { $base }で{ $digit }が入るのは{ $places }だけで、どちらも{ $cover }にあります。このどちら
        かが{ $digit }なので、{ $cover }のほかのマスから{ $digit }を除外できます。
   *[other] { $base }で{ $digit }が入るのは{ $places }だけで、すべて{ $cover }にあります。このどれ
        かが{ $digit }なので、{ $cover }のほかのマスから{ $digit }を除外できます。
  }
locked-candidates-key-cover = { $cover }のほかのマス

## Naked Pair

name-naked-pair = 二国同盟
summary-naked-pair = 2マスの候補が2種類だけで、ユニットの残りから除外する。
rule-naked-pair =
    1つのユニットの2マスが同じ2つの候補だけを持つとき、その2つの数字はこの2マスに1つずつ入ります。
    ユニットのほかのマスから、どちらの数字も除外できます。
naked-subset =
    { $cells }には{ $digits }しか入らないので、この{ $count }つの数字はここで使い切られます。した
    がって、{ $house }のほかのマスから除外できます。
naked-subset-key = 候補が{ $digits }だけのマス
name-locked-pair = 交差部分の二国同盟
summary-locked-pair = ブロックとラインの両方にある二国同盟で、両方から除外する。
rule-locked-pair =
    2マスが同じブロックにあり、同時に同じ行または列にもある二国同盟です。両方のユニットのほかのマ
    スから、2つの数字を除外できます。
note-locked-pair = ユニットごとに1手と数えます。

## Hidden Pair

name-hidden-pair = 隠れ二国同盟
summary-hidden-pair = 2つの数字の入る場所が2マスだけで、そのマスのほかの候補を除外する。
rule-hidden-pair =
    あるユニットで、2つの数字の入る場所が同じ2マスだけのとき、その2マスはこの2つの数字で埋まります。
    2マスからほかの候補を除外できます。
hidden-subset =
    { $house }で{ $digits }が入るのは{ $cells }だけです。これらのマスはこの{ $count }つの数字で埋
    まるので、そこから{ $lost }を除外できます。
hidden-subset-key = { $digits }の入る場所

## Naked Triple

name-naked-triple = 三国同盟
summary-naked-triple = 3マスの候補が3種類だけで、ユニットの残りから除外する。
rule-naked-triple =
    1つのユニットの3マスの候補が合わせて3種類だけのとき、その3つの数字はこの3マスで使い切られます。
    ユニットのほかのマスから、どの数字も除外できます。各マスが3つすべてを候補に持つ必要はありませ
    ん。
name-locked-triple = 交差部分の三国同盟
summary-locked-triple = ブロックとラインの両方にある三国同盟で、両方から除外する。
rule-locked-triple =
    ブロックと行または列が交わる3マスにできた三国同盟です。両方のユニットのほかのマスから、3つの数
    字を除外できます。
note-locked-triple = ユニットごとに1手と数えます。

## Hidden Triple

name-hidden-triple = 隠れ三国同盟
summary-hidden-triple = 3つの数字の入る場所が3マスだけで、そのマスのほかの候補を除外する。
rule-hidden-triple =
    あるユニットで、3つの数字の入る場所が合わせて3マスだけのとき、その3マスはこの3つの数字で埋まり
    ます。3マスからほかの候補を除外できます。各数字が3マスすべての候補である必要はありません。

## Naked Quad

name-naked-quad = 四国同盟
summary-naked-quad = 4マスの候補が4種類だけで、ユニットの残りから除外する。
rule-naked-quad =
    1つのユニットの4マスの候補が合わせて4種類だけのとき、その4つの数字はこの4マスで使い切られます。
    ユニットのほかのマスから、どの数字も除外できます。各マスが4つすべてを候補に持つ必要はありませ
    ん。

## Hidden Quad

name-hidden-quad = 隠れ四国同盟
summary-hidden-quad = 4つの数字の入る場所が4マスだけで、そのマスのほかの候補を除外する。
rule-hidden-quad =
    あるユニットで、4つの数字の入る場所が合わせて4マスだけのとき、その4マスはこの4つの数字で埋まり
    ます。4マスからほかの候補を除外できます。各数字が4マスすべての候補である必要はありません。

## Direct Pointing

name-direct-pointing = 直接型ポインティング
summary-direct-pointing = そのまま隠れシングルが決まるポインティング。
rule-direct-pointing =
    あるブロックで数字の入る場所がすべて1本のライン（行または列）に並ぶため、隣のブロックではその
    ラインに入らず、入る場所が1つに決まる形です。
note-direct-pointing = 候補を書き込まなくても見つかるので、難易度はポインティングより低くなります。

## Direct Claiming

name-direct-claiming = 直接型クレーミング
summary-direct-claiming = そのまま隠れシングルが決まるクレーミング。
rule-direct-claiming =
    あるライン（行または列）で数字の入る場所がすべて1つのブロックに収まるため、平行なラインではそ
    のブロックに入らず、入る場所が1つに決まる形です。
note-direct-claiming = 候補を書き込まなくても見つかるので、難易度はクレーミングより低くなります。
direct-locked =
    { $base }で{ $digit }が入るのは{ $places }だけなので、その{ COUNT($places) ->
    [2] どちらか
   *[other] どれか
    }が{ $cover }の{ $digit }です。すると{ $house }の{ $digit }は{ $cover }の外に入り、
    残る場所は{ $cell }だけです。

## Direct Hidden Pair

name-direct-hidden-pair = 直接型の隠れ二国同盟
summary-direct-hidden-pair = そのまま隠れシングルが決まる隠れ二国同盟。
rule-direct-hidden-pair =
    ユニットの2マスが2つの数字で埋まるため、別の数字の入る場所が1つに決まる形です。
note-direct-hidden-pair = 候補を書き込まなくても見つかるので、難易度は隠れ二国同盟より低くなります。
direct-subset =
    { $house }で{ $digits }が入るのは{ $cells }だけです。これらのマスはこの{ $count }つの数字で埋
    まるので、{ $digit }の入る場所は{ $cell }だけになります。

## Direct Hidden Triple

name-direct-hidden-triple = 直接型の隠れ三国同盟
summary-direct-hidden-triple = そのまま隠れシングルが決まる隠れ三国同盟。
rule-direct-hidden-triple =
    ユニットの3マスが3つの数字で埋まるため、別の数字の入る場所が1つに決まる形です。
note-direct-hidden-triple =
    候補を書き込まなくても見つかるので、難易度は隠れ三国同盟より低くなります。
