## Continuous Loop

name-continuous-loop = 連続ループ
summary-continuous-loop = 閉じたチェーンで、どの弱いリンクでも除外できる。
rule-continuous-loop =
    あるマスの候補が2つだけのとき、またはユニットである数字の入る場所が2つだけのとき、その2つの候
    補の関係を強いリンクといいます。両方が同時には成り立たない関係が弱いリンクです。強いリンクと弱
    いリンクが交互に並んでループになると、どちら回りかで候補が1つおきに成り立ちます。したがって、
    どの弱いリンクも一方の端が正解で、その両端と両立しない候補を除外できます。

## X-Cycle

name-x-cycle = X-Cycle
summary-x-cycle = 1つの数字だけのループ。
rule-x-cycle =
    1つの数字について、入る場所が2つだけのユニットをたどるループです。どちら回りかで、その数字が1
    つおきに入ります。したがって、ループが1つのユニットから次のユニットへ移る箇所で、その2つの場所
    の影響範囲にあるマスからその数字を除外できます。

## XY-Ring

name-xy-ring = XY-Ring
summary-xy-ring = 候補が2つのマスだけのループ。
rule-xy-ring =
    候補が2つのマスが、順に互いの影響範囲にあって数字を1つ共有してつながるループです。共有する数字
    はその2マスのどちらかに入るので、両方の共通の影響範囲から除外できます。

## M-Ring

name-m-ring = M-Ring
summary-m-ring = 1つのマスと2つのユニットのループ。
rule-m-ring =
    M-Wingの両端が互いの影響範囲にあって、ループが閉じる形です。3本の弱いリンクはどれも一方の端が
    成り立ち、どれか1本の両端と両立しない候補を除外できます。

## W-Ring

name-w-ring = W-Ring
summary-w-ring = 候補が同じ2マスと、1つか2つのユニットのループ。
rule-w-ring =
    W-Wingの2マスが互いの影響範囲にあるか、別のユニットのzでもつながっていて、ともにzになることも
    できない形です。このとき一方がx、もう一方がzになります。ループの弱いリンクはどれも一方の端が成
    り立ち、どれか1本の両端と両立しない候補を除外できます。

## X-Chain

name-x-chain = X-Chain
summary-x-chain = 強いリンクがすべて、同じ数字のユニット。
rule-x-chain =
    ある数字の入る場所が2つだけのユニットを、その一方の場所が次のユニットの場所の影響範囲に入るよ
    うにつないでいきます。最初の場所にその数字が入らなければ、次の場所から最後の場所まで1つおきに
    入ります。したがってチェーンのどちらかの端に入り、両端の共通の影響範囲からその数字を除外できま
    す。

## XY-Chain

name-xy-chain = XY-Chain
summary-xy-chain = 強いリンクがすべてマス。
rule-xy-chain =
    候補が2つのマスを、順に互いの影響範囲にあって数字を1つ共有するようにつなぎ、両端に同じ数字が余
    るようにします。最初のマスがその数字でなければ、マスが次々に決まり、最後のマスがその数字になり
    ます。したがって、両端の共通の影響範囲からその数字を除外できます。

## Alternating Inference Chain

name-aic = 交互推論チェーン
summary-aic = どちらの種類の強いリンクも、どの数字も使う。
rule-aic =
    あるマスの候補が2つだけのとき、またはユニットである数字の入る場所が2つだけのとき、その2つの候
    補の関係を強いリンクといいます。両方が同時には成り立たない関係が弱いリンクです。この2種類が交
    互に並び、強いリンクで始まって強いリンクで終わるチェーンでは、どちらかの端が正解です。両端と両
    立しない候補は除外でき、両端が同じ候補ならその数字が確定します。
note-aic = どの種類のチェーンも長さに制限はありませんが、両端が同じものは最短の1本だけを示します。

## M-Wing

name-m-wing = M-Wing
summary-m-wing = 強いリンク3本：マス、ユニット、ユニット。
rule-m-wing =
    強いリンク3本のチェーンで、候補が2つのマスに、数字の入る場所が2つだけのユニットが2つ続きます。
    典型的には、マスの候補をx・yとします。マスがyなら、1つ目のユニットでyの場所が決まり、そこはxで
    なくなるので、2つ目のユニットのxはもう一方の場所に入ります。どちらかの端が正解なので、両端と両
    立しない候補を除外できます。

## S-Wing

name-s-wing = S-Wing
summary-s-wing = 強いリンク3本：ユニット、マス、ユニット。
rule-s-wing =
    強いリンク3本のチェーンで、中央に候補がx・yのマスがあります。このマスは、あるユニットでxの入る
    2つの場所の一方と、別のユニットでyの入る2つの場所の一方の影響範囲にあります。マスがどちらの数
    字でも、その数字はもう一方の場所に入るので、その両方と両立しない候補を除外できます。

## H-Wing

name-h-wing = H-Wing
summary-h-wing = 強いリンク3本：マス、マス、ユニット。
rule-h-wing =
    強いリンク3本のチェーンで、候補が2つのマス2つに、数字の入る場所が2つだけのユニットが続きます。
    最初のマスが端の側の数字でなければ、2つ目のマスが決まり、ユニットの場所が1つ消えます。したがっ
    て、端の側の数字か、ユニットのもう一方の場所が正解で、その両方と両立しない候補を除外できます。

## L-Wing

name-l-wing = L-Wing
summary-l-wing = 強いリンク3本：ユニット、ユニット、ユニット。
rule-l-wing =
    強いリンク3本がすべて、数字の入る場所が2つだけのユニットでできていて、2〜3種類の数字を使うチェー
    ンです。数字は、2本のリンクが共有するマスで切り替わります。どちらかの端が正解なので、両端と両
    立しない候補を除外できます。

## Grouped Chain

name-grouped-aic = グループ付きチェーン
summary-grouped-aic = リンクの端がグループでもよい。
rule-grouped-aic =
    強いリンクと弱いリンクが交互に並ぶチェーンやループで、グループもノードとして使うものです。グルー
    プとは、ブロックとライン（行または列）が交わる部分にある、同じ数字の2〜3個の候補です。そのどれ
    かが正解ならグループは正解で、グループ全体の影響範囲にあるマスの同じ数字とは両立しません。

## Grouped Skyscraper

name-grouped-skyscraper = グループ付きスカイスクレイパー
summary-grouped-skyscraper = 屋根がグループのスカイスクレイパー。
rule-grouped-skyscraper =
    屋根がグループ（そのライン上で同じブロックにある2〜3個の候補）になっているスカイスクレイパーで
    す。どちらかの屋根にその数字が入るので、両方の屋根の場所すべてに共通の影響範囲から除外できます。

## Grouped Two-String Kite

name-grouped-kite = グループ付きツーストリングカイト
summary-grouped-kite = 端がグループのツーストリングカイト。
rule-grouped-kite =
    行または列の端がグループ（同じブロックにある2〜3個の候補）になっているツーストリングカイトです。
    遠い側の端のどちらかにその数字が入るので、両端の場所すべてに共通の影響範囲から除外できます。

## Grouped X-Chain

name-grouped-x-chain = グループ付きX-Chain
summary-grouped-x-chain = グループを含む、1つの数字のそれ以外のチェーン。
rule-grouped-x-chain =
    グループ（ブロックとラインが交わる部分にある2〜3個の候補）も1つの場所として使うX-Chainです。ど
    ちらかの端にその数字が入るので、両端の場所すべてに共通の影響範囲から除外できます。

## Chain with Almost Locked Sets

name-als-aic = ALS-AIC
summary-als-aic = ALSも強いリンクとして使う。
rule-als-aic =
    強いリンクと弱いリンクが交互に並ぶチェーンやループで、ALSも強いリンクとして使うものです。ALSと
    は、1つのユニットにあり、候補の種類がマスの数より1つだけ多いマスの集合で、ある数字が入らなけれ
    ばほかの数字がすべて入ります。ループでは、つなぐ2つの数字の一方が入らないので、それ以外の数字
    もその集合の中に確定します。

## ALS-W-Wing

name-als-w-wing = ALS-W-Wing
summary-als-w-wing = ウイングが集合のW-Wing。
rule-als-w-wing =
    ウイングの一方または両方がALSになっているW-Wingです。あるユニットでxの入る場所はどれも、どちら
    かのウイングのxすべての影響範囲にあります。そのため一方のウイングにはxが入らず、ほかの数字がす
    べて入ります。両方のウイングに数字zがあれば、そのzすべてに共通の影響範囲からzを除外できます。

## Steps: chains. There is a sentence for each strong link, and $first marks the opening one.

chain-grouped-name = グループ付き{ $name }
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
    すると{ $denied }ことになり、ループが閉じます。逆に{ $granted }なら、同じリンクを反対回りにた
    どれるので、どの弱いリンクも一方の端が正解です。
chain-gain = { $certainty }ので、{ $losses }ことがわかります。

## What a key calls the parts of these patterns

chains-key-supposed-false = 入らないと仮定する候補
chains-key-then-true = その場合に入る候補
chains-key-then-false = その場合に消える候補
chains-key-one-holds = どれかが入る
chains-key-one-is = どれかが{ $digit }
chains-key-not-both = 両方が{ $digit }にはならない
chains-key-almost-locked-set = ALS
chains-key-sets = 集合{ $letters }
chains-key-pivot = ピボット
chains-key-wing = ウイング
chains-key-rest-of-trio = 3マスの残り
chains-key-stem = ステム
chains-key-petal = 花びら
chains-key-crossing = ユニットが交わる部分
chains-key-added-from = { $house }から加えたマス
chains-key-pair = ペア
chains-key-digits-of = { $house }の{ $digits }
chains-key-without = { $digits }がないマス
chains-key-one-digit = 一方の数字
chains-key-other-digit = もう一方の数字
chains-key-places = { $digits }の入る場所
chains-key-cover = { $digit }が決まるユニット
chains-key-fin = フィン
