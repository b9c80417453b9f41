## X-Wing

name-x-wing = X-Wing
summary-x-wing = 2本のラインで、入る場所が交差する2本に収まる。
rule-x-wing =
    2つの行で、ある数字の入る場所が同じ2つの列に限られるとき、どちらの列でも、その数字はこの2行の
    中に入ります。したがって、2列のほかのマスからその数字を除外できます。行と列を入れ替えても同じ
    です。

## Swordfish

name-swordfish = ソードフィッシュ
summary-swordfish = 3本のラインで、入る場所が交差する3本に収まる。
rule-swordfish =
    3つの行で、ある数字の入る場所が3つの列に限られるとき、その3列のどれでも、その数字はこの3行の中
    に入ります。したがって、3列のほかのマスからその数字を除外できます。行と列を入れ替えても同じで
    す。

## Finned X-Wing

name-finned-x-wing = フィン付きX-Wing
summary-finned-x-wing = 2本のラインで、1つのブロックに余分な場所がある。
rule-finned-x-wing =
    2つの行と2つの列でX-Wingになりかけていて、1つのブロックの中に余分な場所（フィン）が1つか2つあ
    る形です。フィンにその数字が入るか、X-Wingが成り立つかのどちらかです。したがって、2列のうち2行
    の外にあり、すべてのフィンの影響範囲にあるマスから、その数字を除外できます。行と列を入れ替えて
    も同じです。

## Jellyfish

name-jellyfish = ジェリーフィッシュ
summary-jellyfish = 4本のラインで、入る場所が交差する4本に収まる。
rule-jellyfish =
    4つの行で、ある数字の入る場所が4つの列に限られるとき、その4列のどれでも、その数字はこの4行の中
    に入ります。したがって、4列のほかのマスからその数字を除外できます。行と列を入れ替えても同じで
    す。

## Finned Swordfish

name-finned-swordfish = フィン付きソードフィッシュ
summary-finned-swordfish = 3本のラインで、1つのブロックに余分な場所がある。
rule-finned-swordfish =
    3つの行と3つの列でソードフィッシュになりかけていて、1つのブロックの中に余分な場所（フィン）が
    いくつかある形です。フィンにその数字が入るか、ソードフィッシュが成り立つかのどちらかです。した
    がって、3列のうち3行の外にあり、すべてのフィンの影響範囲にあるマスから、その数字を除外できます。
    行と列を入れ替えても同じです。

## Finned Jellyfish

name-finned-jellyfish = フィン付きジェリーフィッシュ
summary-finned-jellyfish = 4本のラインで、1つのブロックに余分な場所がある。
rule-finned-jellyfish =
    4つの行と4つの列でジェリーフィッシュになりかけていて、1つのブロックの中に余分な場所（フィン）
    がいくつかある形です。フィンにその数字が入るか、ジェリーフィッシュが成り立つかのどちらかです。
    したがって、4列のうち4行の外にあり、すべてのフィンの影響範囲にあるマスから、その数字を除外でき
    ます。行と列を入れ替えても同じです。

## Sashimi X-Wing

name-sashimi-x-wing = サシミX-Wing
summary-sashimi-x-wing = 2本のラインのうち1本は、フィン以外の場所が1つだけ。
rule-sashimi-x-wing =
    フィン付きX-Wingのうち、2本のライン（行または列）の一方にフィン以外の場所が1つ以下しかなく、フ
    ィンを取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、交差する2本の
    ラインで、その数字がもとの2本の上に入るかのどちらかです。

## Sashimi Swordfish

name-sashimi-swordfish = サシミソードフィッシュ
summary-sashimi-swordfish = 3本のラインのうち1本は、フィン以外の場所が1つだけ。
rule-sashimi-swordfish =
    フィン付きソードフィッシュのうち、3本のライン（行または列）のどれかにフィン以外の場所が1つ以下
    しかなく、フィンを取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、交
    差する3本のラインで、その数字がもとの3本の上に入るかのどちらかです。

## Sashimi Jellyfish

name-sashimi-jellyfish = サシミジェリーフィッシュ
summary-sashimi-jellyfish = 4本のラインのうち1本は、フィン以外の場所が1つだけ。
rule-sashimi-jellyfish =
    フィン付きジェリーフィッシュのうち、4本のライン（行または列）のどれかにフィン以外の場所が1つ以
    下しかなく、フィンを取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、
    交差する4本のラインで、その数字がもとの4本の上に入るかのどちらかです。

## Franken Fish

name-franken-fish = フランケンフィッシュ
summary-franken-fish = 行とブロックを、列とブロックで覆う（逆も可）。
rule-franken-fish =
    ブロックも使うフィッシュです。合わせて2〜4個の行とブロック（ベース）で、ある数字の入る場所が、
    同じ数の列とブロック（カバー）にすべて収まります。行と列は逆でもかまいません。どのカバーでもそ
    の数字はベースの中に入るので、カバーのほかのマスと、2つのカバーが重なるマスから、その数字を除
    外できます。カバーの外の場所や、2つのベースが重なる場所はフィンになり、そのときはすべてのフィ
    ンの影響範囲にあるマスからだけ除外できます。
note-franken-fish = 小さいフィッシュにユニットを足しただけのものは挙げません。

## Mutant Fish

name-mutant-fish = ミュータントフィッシュ
summary-mutant-fish = 行・列・ブロックの、それ以外の組み合わせ。
rule-mutant-fish =
    行・列・ブロックを自由に組み合わせたフィッシュのうち、フランケンフィッシュでないものです。2〜4
    個のユニット（ベース）で、ある数字の入る場所が、同じ数の別のユニット（カバー）にすべて収まりま
    す。どのカバーでもその数字はベースの中に入るので、カバーのほかのマスと、2つのカバーが重なるマ
    スから、その数字を除外できます。カバーの外の場所や、2つのベースが重なる場所はフィンになり、そ
    のときはすべてのフィンの影響範囲にあるマスからだけ除外できます。
note-mutant-fish = 小さいフィッシュにユニットを足しただけのものは挙げません。

## Skyscraper

name-skyscraper = スカイスクレイパー
summary-skyscraper = 平行な2本のラインを、交差するラインでつなぐ。
rule-skyscraper =
    平行な2本のライン（行または列）で、ある数字の入る場所がそれぞれ2つだけあり、そのうち1つずつが、
    交差する同じラインに並んでいるとします。この2つの両方に入ることはないので、残りの2つ（屋根）の
    どちらかに入ります。両方の屋根の共通の影響範囲から、その数字を除外できます。

## Two-String Kite

name-two-string-kite = ツーストリングカイト
summary-two-string-kite = 行と列を、ブロックでつなぐ。
rule-two-string-kite =
    ある数字の入る場所が、1つの行に2つだけ、1つの列にも別に2つだけあり、そのうち1つずつが同じブロ
    ックにあるとします。この2つの両方に入ることはないので、遠い側の端のどちらかに入ります。その両
    端の共通の影響範囲から、その数字を除外できます。

## Turbot Fish

name-turbot-fish = ターボットフィッシュ
summary-turbot-fish = 2つのユニットのそれ以外のつなぎ方で、ふつうは一方がブロック。
rule-turbot-fish =
    2つのユニットで、ある数字の入る場所がそれぞれ2つだけあり、そのうち1つずつが互いの影響範囲にあ
    るとします。この2つの両方に入ることはないので、残りの2つのどちらかに入り、その両方の共通の影響
    範囲からその数字を除外できます。スカイスクレイパーとツーストリングカイト以外の配置をこの名前で
    呼びます。

## Empty Rectangle

name-empty-rectangle = エンプティレクタングル
summary-empty-rectangle = 1本のラインと、入る場所が十字に並ぶブロック。
rule-empty-rectangle =
    あるブロックで、ある数字の入る場所が3つ以上あり、すべて1つの行と1つの列の上にあるとします。さ
    らにブロックの外の列に、その数字の入る場所が2つだけあり、一方がその行の上にあるとします。そこ
    にその数字が入れば、ブロックの中ではブロック側の列に入ります。入らなければ、もう一方の場所に入
    ります。したがって、ブロック側の列にあって、もう一方の場所の影響範囲にあるマスから、その数字を
    除外できます。行と列を入れ替えても同じです。

## Pattern Overlay

name-pattern-overlay = パターンオーバーレイ
summary-pattern-overlay = 盤面全体で、その数字の配置をすべて調べる。
rule-pattern-overlay =
    1つの数字を、どの行・列・ブロックにも1回ずつ入るように置く配置をすべて挙げます。解はそのどれか
    なので、どの配置にも使われないマスからその数字を除外できます。すべての配置に使われるマスにはほ
    かの数字が入らないため、ほかの数字の配置が絞られることもあります。

## Steps: fish. Each starts with the places of the digit in the $base houses.

fish-name = { $finned ->
    [yes] { $kind ->
        [franken] フィン付きフランケン・{ $name }
       *[mutant] フィン付きミュータント・{ $name }
      }
   *[no] { $kind ->
        [franken] フランケン・{ $name }
       *[mutant] ミュータント・{ $name }
      }
  }
fish-x-wing =
    つまり{ $digit }が入るのは、対角の{ $first }の組か、{ $second }の組です。どちらの組でも、
    { $cover }の{ $digit }はそこで決まります。
fish-fills =
    これらの場所はすべて{ $cover }にあるので、この{ $count }つのユニットの{ $digit }は、どれもこれ
    らの場所に入ります。
fish-finned =
    フィン{ $fins }を除けば、これらの場所は{ $cover }に収まります。つまり、フィンに{ $digit }が入
    るか、これらのユニットの{ $digit }がすべて{ $base }の中に入るかのどちらかです。
fish-shared-fin = { $fin }は{ $houses }に同時に属するので、フィンとして扱います。
fish-cannibal =
    { $cell }はその{ $digit }の1つにはなれません。{ $houses }を同時にふさぎ、残りの数字を入れるユ
    ニットが足りなくなるからです。
fish-verdict = { COUNT($fins) ->
    [0] したがって、{ $targets }から{ $digit }を除外できます。
   *[other] { $targets }は{ OR($homes) }にあり、{ fish-every-fin }の影響範囲にもあるので、どちらの
        場合も{ $digit }を除外できます。
  }
fish-every-fin = { COUNT($fins) ->
    [1] フィン
   *[other] すべてのフィン
  }

## Steps: patterns of one digit

turbot-joint = { $joints }は同じ{ $shared }にあるので、両方が{ $digit }になることはありません。
empty-rectangle =
    { $block }の{ $digit }は{ OR($cross) }に入り、{ $line }の{ $digit }は{ $near }か{ $far }に入り
    ます。{ $near }が{ $digit }なら、{ $block }の{ $digit }は{ $onward }に入ります。そうでなければ
    { $far }が{ $digit }です。{ $target }は{ $onward }にあり、{ $far }の影響範囲にもあるので、どち
    らの場合も{ $digit }を除外できます。
overlay = { COUNT($others) ->
    [0] { $digit }をすべて置ききる配置に、{ $targets }を使うものはありません。どう試しても、
        途中で入る場所がなくなります。
   *[other] { $others }の入る余地を残して{ $digit }をすべて置ききる配置に、
        { $targets }を使うものはありません。どう試しても、途中で入る場所がなくなります。
  }
overlay-case = { $assumed }なら、{ COMMAS($clauses) }ます。
overlay-no-place = { $house }に{ $digit }の入る場所がなくなり
