## Fireworks

firework-definition =
    1つのセル（Stem）の行と列を、そのブロックの外で調べます。入る場所が行にも列にも多くて1つしかな
    い数字をFirework、その場所をLeafといいます。この数字は、必ずLeafかStemに入ります。どちらのLeaf
    にも入らなければ、行でも列でもブロックの中に入るはずで、ブロックには1回しか入らないからです。
firework =
    { $digits }はFireworkです。{ $block }の外で入る場所が、{ $row }では{ $row_leaf }、{ $column }で
    は{ $column_leaf }しかありません。この2セルがLeafです。これらの数字のうち、どちらのLeafにも入ら
    ないものは、行でも列でも{ $block }の中に入るので、交点のStem { $stem }に入ります。
firework-another =
    同様に、{ $row }と{ $column }では{ $digits }がFireworkです。Stemは{ $stem }、
    Leafは{ $leaves }です。
firework-needs-leaf = Stemに{ $digits }の両方は入らないので、どちらかはLeafに入ります。
firework-stem = Stem { $stem }は{ OR($digits) }なので、そこから{ $lost }を除外できます。
firework-far = { COUNT($digits) ->
    [1] { $digits }がLeaf { $leaves }の両方に入ることはないので、
        { $block }の中では{ $row }か{ $column }に入ります。ブロックのそれ以外のセルには入らないた
        め、{ $losses }ことがわかります。
   *[other] { $digits }はどれも、Leaf { $leaves }の両方に入ることはないので、
        { $block }の中では{ $row }か{ $column }に入ります。ブロックのそれ以外のセルには入らないた
        め、{ $losses }ことがわかります。
  }
firework-key = { $digits }のFirework（Stemは{ $stem }）
firework-key-stem = Stem
firework-key-leaves = Leaf
firework-key-corner = 対角セル
firework-key-wings = ウィング
firework-key-link = ラインで{ $digit }が入る2か所
firework-key-crowded = { $digits }の両方は入らないStem

## Firework Triple

name-firework-triple = Firework Triple
rule-firework-triple =
    { firework-definition }StemとLeafが共通のFireworkが3つあれば、
    その3セルはこの3つの数字で埋まり、ほかの候補を除外できます。どの数字も両方のLeafには入らないの
    で、ブロックの中ではStemの行か列に入り、ブロックの残りの4セルから除外できます。
firework-triple = したがって{ $digits }はすべて{ $cells }に入り、この3セルを1つずつ埋めます。
firework-triple-full = ほかの数字が入る余地はないので、{ $losses }ことがわかります。

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
rule-firework-l-wing =
    { firework-definition }StemとLeafが共通のFireworkが2つあれば、どちらかはLeafに入ります。
    ここで第3の数字の入る場所が、あるラインで、一方のLeafとStemの対角セルの2つだけだとします。
    もう一方のLeafにその数字が入ると対角セルには入らず、両方のLeafがその数字になってしまいます。
    したがって、もう一方のLeafから第3の数字を除外できます。
firework-l-wing =
    { $line }で{ $digit }が入るのは、{ $corner }とLeaf { $leaf }だけです。
    { $target }が{ $digit }だとすると、{ $corner }は{ $digit }でなくなるので{ $leaf }も
    { $digit }になり、{ $digits }の入るLeafがなくなってしまいます。

## Firework ALP

name-firework-alp = Firework ALP
rule-firework-alp =
    { firework-definition }StemとLeafが共通のFireworkが2つあり、Stemの対角セルの候補がその2つの数
    字だけだとします（Almost Locked Pair）。対角セルは両方のLeafを見ているので、
    そこに入る数字はStemにも入ります。Stemからほかの候補を除外できます。
firework-alp =
    対角セル{ $corner }は{ OR($digits) }で、両方のLeafを見ています。
    ここに入る数字はどちらのLeafにも入らないので、Stemに入ります。
    したがって{ $stem }も{ OR($digits) }で、{ $lost }を除外できます。

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
rule-firework-w-wing =
    { firework-definition }StemとLeafが共通のFireworkが2つあれば、どちらかはLeafに入ります。
    ここで、各LeafとStemの対角セルを結ぶラインのそれぞれに、候補がその2つの数字だけの別のセル（
    ウィング）があるとします。対角セルに一方の数字が入ると、両方のウィングがもう一方の数字になり、
    Leafにはどちらも入らなくなってしまいます。したがって、対角セルから両方の数字を除外できます。
firework-w-wing =
    ウィング{ $wings }は、どちらも{ OR($digits) }です。対角セル{ $corner }が{ $digit }だとすると、
    ウィングは両方とも{ $other }になります。どちらのLeafも対角セルとウィングを見ているので、
    { $digits }の入るLeafがなくなってしまいます。
firework-w-wing-again = { $corner }が{ $digit }の場合も同じです。

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
rule-firework-quadruple =
    { firework-definition }長方形の1つの角をStemとするFireworkが2つ、
    その対角をStemとするFireworkが別に2つあり、Leafが共通だとします。
    どちらのペアもLeafを必要とするので、それぞれ1つのLeafと自分のStemに入ります。
    Stemには自分のペアだけが、Leafには4つの数字だけが残ります。さらに各Stemのブロックでは、
    Stemの行と列以外のセルからそのペアを除外できます。
firework-quadruple =
    Stemには数字が1つしか入らないので、どちらのペアも{ $leaves }の一方を使います。
    これでLeafは両方埋まり、各ペアの残りの数字はそれぞれのStemに入ります。
firework-quadruple-leaves = Leafには{ $digits }のうち2つが入るので、{ $losses }ことがわかります。

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
rule-firework-double-alp =
    { firework-definition }同じ2つの数字が、対角セルを共有する2つのStemでFireworkになり、
    対角セルの候補がその2つだけだとします。どちらのStemにも対角セルと同じ数字が入り、
    もう一方の数字は各StemのLeafに1つずつ、対角セルの行と列に分かれて入ります。
    Stemからはほかの候補を除外できます。2つの数字は、対角セルの行と列のほかのセルと、
    各StemのブロックのうちStemの行と列以外のセルから除外できます。
firework-double-alp =
    対角セル{ $corner }は{ OR($digits) }で、4つのLeafをすべて見ているので、
    どちらのStemにも対角セルと同じ数字が入ります。
firework-double-alp-leaves =
    すると、もう一方の数字は各StemのLeafに入ります。4つのLeafはすべて{ $row }か{ $column }にあるの
    で、入るのは各ラインに1つずつ、ちょうど2つです。
firework-double-alp-line =
    { $line }では、{ $digits }の一方が{ $corner }に、もう一方が{ OR($leaves) }に入るので、
    { $losses }ことがわかります。
