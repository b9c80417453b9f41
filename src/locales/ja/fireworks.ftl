## Fireworks

firework =
    { $block }の外で{ $digits }が入りうるのは、{ $row }では{ $row_leaf }、{ $column }では
    { $column_leaf }のほかにありません。つまりこれらはファイアワークです。この2つのリーフのどちら
    にも入らない数字は、行でも列でも{ $block }の中に入るので、交点のステム{ $stem }に入ります。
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
firework-key-stem = ステム
firework-key-leaves = リーフ
firework-key-corner = 対角マス
firework-key-wings = ウイング
firework-key-link = 対角マスと、そのラインで{ $digit }が入るもう1つのマス

## Firework Triple

name-firework-triple = Firework Triple
summary-firework-triple = 3つのファイアワークが、ステムと両方のリーフを埋める。
rule-firework-triple =
    3つの数字x・y・zが、ステムとリーフの共通するファイアワークだとします。どれもこの3マスのどこか
    に入るので、3マスはこの3つの数字で埋まり、ほかの候補を除外できます。どの数字も両方のリーフには
    入らないので、ブロックの中ではステムの行か列に入り、ブロックの残りの4マスから除外できます。
firework-triple = したがって{ $digits }はすべて{ $cells }に入り、この3マスを1つずつ埋めます。
firework-triple-full = ほかの数字が入る余地はないので、{ $losses }ことがわかります。

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
summary-firework-l-wing =
    2つのファイアワークと、対角マスかリーフに入る第3の数字。もう一方のリーフから除外する。
rule-firework-l-wing =
    2つの数字x・yが、ステムとリーフの共通するファイアワークだとします。ステムに両方は入らないので、
    どちらかはリーフに入ります。ここで第3の数字zの入る場所が、あるラインで、一方のリーフとステムの
    対角マスの2つだけだとします。もう一方のリーフがzだと対角マスはzでなくなり、両方のリーフがzにな
    って、x・yの入るリーフがなくなります。したがって、もう一方のリーフからzを除外できます。
firework-l-wing =
    { $line }で{ $digit }が入るのは、{ $corner }とリーフ{ $leaf }だけです。{ $target }が{ $digit }
    だとすると、{ $corner }は{ $digit }でなくなるので{ $leaf }も{ $digit }になり、{ $digits }の入
    るリーフがなくなってしまいます。

## Firework ALP

name-firework-alp = Firework ALP
summary-firework-alp =
    2つのファイアワークと、候補がその2つだけの対角マス。ステムにはその2つだけが残る。
rule-firework-alp =
    2つの数字x・yが、ステムとリーフの共通するファイアワークで、ステムの対角マスの候補がx・yだけだ
    とします（あと一歩で二国同盟になる形、ALP）。対角マスはどちらのリーフとも同じラインにあるので、
    そこに入る数字はリーフには入らず、ステムに入ります。したがってステムはxかyで、ほかの候補を除外
    できます。
firework-alp =
    対角マス{ $corner }は{ OR($digits) }で、両方のリーフの影響範囲にあります。ここに入る数字はどち
    らのリーフにも入らないので、ステムに入ります。したがって{ $stem }も{ OR($digits) }で、
    { $lost }を除外できます。

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
summary-firework-w-wing =
    2つのファイアワークと、候補がその2つだけの2つのウイング。対角マスから両方を除外する。
rule-firework-w-wing =
    2つの数字x・yが、ステムとリーフの共通するファイアワークだとします。ステムに両方は入らないので、
    どちらかはリーフに入ります。ここで、各リーフとステムの対角マスを結ぶラインのそれぞれに、候補が
    x・yだけの別のマス（ウイング）があるとします。対角マスに一方の数字が入ると、両方のウイングがも
    う一方の数字になり、リーフにはどちらも入らなくなってしまいます。したがって、対角マスからx・yを
    除外できます。
firework-w-wing =
    ウイング{ $wings }は、どちらも{ OR($digits) }です。対角マス{ $corner }が{ $digit }だとすると、
    ウイングは両方とも{ $other }になります。どちらのリーフも対角マスとウイングの影響範囲にあるので、
    { $digits }の入るリーフがなくなってしまいます。
firework-w-wing-again = { $corner }が{ $digit }の場合も同じです。

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
summary-firework-quadruple = ステムが対角にあり、リーフが共通の2組のファイアワーク。
rule-firework-quadruple =
    長方形の1つの角をステムとするファイアワークx・yと、その対角をステムとするファイアワークw・zが
    あり、リーフが共通だとします。ステムには数字が1つしか入らないので、どちらのペアも、1つのリーフ
    と自分のステムに入ります。ステムには自分のペアだけが、リーフには4つの数字だけが残ります。さら
    に各ステムのブロックでは、ステムの行と列以外のマスからそのペアを除外できます。
firework-quadruple =
    ステムには数字が1つしか入らないので、どちらのペアも{ $leaves }の一方を使います。これでリーフは
    両方埋まり、各ペアの残りの数字はそれぞれのステムに入ります。
firework-quadruple-leaves = リーフには{ $digits }のうち2つが入るので、{ $losses }ことがわかります。

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
summary-firework-double-alp = 数字と対角マスが共通の2つのALP。
rule-firework-double-alp =
    2つの数字x・yが、対角マスを共有する2つのステムでファイアワークになり、対角マスの候補がx・yだけ
    だとします。どちらのステムにも対角マスと同じ数字が入り、もう一方の数字は各ステムのリーフに1つ
    ずつ、対角マスの行と列に分かれて入ります。ステムからはほかの候補を除外できます。x・yは、対角マ
    スの行と列のほかのマスと、各ステムのブロックのうちステムの行と列以外のマスから除外できます。
firework-double-alp =
    対角マス{ $corner }は{ OR($digits) }で、4つのリーフすべての影響範囲にあるので、どちらのステム
    にも対角マスと同じ数字が入ります。
firework-double-alp-leaves =
    すると、もう一方の数字は各ステムのリーフに入ります。4つのリーフはすべて{ $row }か{ $column }に
    あるので、入るのは各ラインに1つずつ、ちょうど2つです。
firework-double-alp-line =
    { $line }では、{ $digits }の一方が{ $corner }に、もう一方が{ OR($leaves) }に入るので、
    { $losses }ことがわかります。
