## Fireworks

firework-definition =
    1つのマス（ステム）の行と列を、そのブロックの外で調べます。入る場所が行にも列にも多くて1つしか
    ない数字をファイアワーク、その場所をリーフといいます。この数字は、必ずリーフかステムに入ります。
    どちらのリーフにも入らなければ、行でも列でもブロックの中に入るはずで、ブロックには1回しか入ら
    ないからです。
firework =
    { $digits }はファイアワークです。{ $block }の外で入る場所が、{ $row }では{ $row_leaf }、
    { $column }では{ $column_leaf }しかありません。この2マスがリーフです。これらの数字のうち、どち
    らのリーフにも入らないものは、行でも列でも{ $block }の中に入るので、交点のステム{ $stem }に入
    ります。
firework-another =
    同様に、{ $row }と{ $column }では{ $digits }がファイアワークです。ステムは{ $stem }、リーフは
    { $leaves }です。
firework-needs-leaf = ステムに{ $digits }の両方は入らないので、どちらかはリーフに入ります。
firework-stem = ステム{ $stem }は{ OR($digits) }なので、そこから{ $lost }を除外できます。
firework-far = { COUNT($digits) ->
    [1] { $digits }がリーフ{ $leaves }の両方に入ることはないので、{ $block }の中では{ $row }か
        { $column }に入ります。ブロックのそれ以外のマスには入らないため、{ $losses }ことがわかりま
        す。
   *[other] { $digits }はどれも、リーフ{ $leaves }の両方に入ることはないので、{ $block }の中では
        { $row }か{ $column }に入ります。ブロックのそれ以外のマスには入らないため、{ $losses }こと
        がわかります。
  }
firework-key = { $digits }のファイアワーク（ステムは{ $stem }）
firework-key-stem = ステム
firework-key-leaves = リーフ
firework-key-corner = 対角マス
firework-key-wings = ウイング
firework-key-link = ラインで{ $digit }が入る2か所
firework-key-crowded = { $digits }の両方は入らないステム

## Firework Triple

name-firework-triple = Firework Triple
rule-firework-triple =
    { firework-definition }ステムとリーフが共通のファイアワークが3つあれば、その3マスはこの3つの数
    字で埋まり、ほかの候補を除外できます。どの数字も両方のリーフには入らないので、ブロックの中では
    ステムの行か列に入り、ブロックの残りの4マスから除外できます。
firework-triple = したがって{ $digits }はすべて{ $cells }に入り、この3マスを1つずつ埋めます。
firework-triple-full = ほかの数字が入る余地はないので、{ $losses }ことがわかります。

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
rule-firework-l-wing =
    { firework-definition }ステムとリーフが共通のファイアワークが2つあれば、どちらかはリーフに入り
    ます。ここで第3の数字の入る場所が、あるラインで、一方のリーフとステムの対角マスの2つだけだとし
    ます。もう一方のリーフにその数字が入ると対角マスには入らず、両方のリーフがその数字になってしま
    います。したがって、もう一方のリーフから第3の数字を除外できます。
firework-l-wing =
    { $line }で{ $digit }が入るのは、{ $corner }とリーフ{ $leaf }だけです。{ $target }が{ $digit }
    だとすると、{ $corner }は{ $digit }でなくなるので{ $leaf }も{ $digit }になり、{ $digits }の入
    るリーフがなくなってしまいます。

## Firework ALP

name-firework-alp = Firework ALP
rule-firework-alp =
    { firework-definition }ステムとリーフが共通のファイアワークが2つあり、ステムの対角マスの候補が
    その2つの数字だけだとします（あと一歩で二国同盟になる形）。対角マスは両方のリーフの影響範囲に
    あるので、そこに入る数字はステムにも入ります。ステムからほかの候補を除外できます。
firework-alp =
    対角マス{ $corner }は{ OR($digits) }で、両方のリーフの影響範囲にあります。ここに入る数字はどち
    らのリーフにも入らないので、ステムに入ります。したがって{ $stem }も{ OR($digits) }で、
    { $lost }を除外できます。

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
rule-firework-w-wing =
    { firework-definition }ステムとリーフが共通のファイアワークが2つあれば、どちらかはリーフに入り
    ます。ここで、各リーフとステムの対角マスを結ぶラインのそれぞれに、候補がその2つの数字だけの別
    のマス（ウイング）があるとします。対角マスに一方の数字が入ると、両方のウイングがもう一方の数字
    になり、リーフにはどちらも入らなくなってしまいます。したがって、対角マスから両方の数字を除外で
    きます。
firework-w-wing =
    ウイング{ $wings }は、どちらも{ OR($digits) }です。対角マス{ $corner }が{ $digit }だとすると、
    ウイングは両方とも{ $other }になります。どちらのリーフも対角マスとウイングの影響範囲にあるので、
    { $digits }の入るリーフがなくなってしまいます。
firework-w-wing-again = { $corner }が{ $digit }の場合も同じです。

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
rule-firework-quadruple =
    { firework-definition }長方形の1つの角をステムとするファイアワークが2つ、その対角をステムとす
    るファイアワークが別に2つあり、リーフが共通だとします。どちらのペアもリーフを必要とするので、
    それぞれ1つのリーフと自分のステムに入ります。ステムには自分のペアだけが、リーフには4つの数字だ
    けが残ります。さらに各ステムのブロックでは、ステムの行と列以外のマスからそのペアを除外できます。
firework-quadruple =
    ステムには数字が1つしか入らないので、どちらのペアも{ $leaves }の一方を使います。これでリーフは
    両方埋まり、各ペアの残りの数字はそれぞれのステムに入ります。
firework-quadruple-leaves = リーフには{ $digits }のうち2つが入るので、{ $losses }ことがわかります。

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
rule-firework-double-alp =
    { firework-definition }同じ2つの数字が、対角マスを共有する2つのステムでファイアワークになり、
    対角マスの候補がその2つだけだとします。どちらのステムにも対角マスと同じ数字が入り、もう一方の
    数字は各ステムのリーフに1つずつ、対角マスの行と列に分かれて入ります。ステムからはほかの候補を
    除外できます。2つの数字は、対角マスの行と列のほかのマスと、各ステムのブロックのうちステムの行
    と列以外のマスから除外できます。
firework-double-alp =
    対角マス{ $corner }は{ OR($digits) }で、4つのリーフすべての影響範囲にあるので、どちらのステム
    にも対角マスと同じ数字が入ります。
firework-double-alp-leaves =
    すると、もう一方の数字は各ステムのリーフに入ります。4つのリーフはすべて{ $row }か{ $column }に
    あるので、入るのは各ラインに1つずつ、ちょうど2つです。
firework-double-alp-line =
    { $line }では、{ $digits }の一方が{ $corner }に、もう一方が{ OR($leaves) }に入るので、
    { $losses }ことがわかります。
