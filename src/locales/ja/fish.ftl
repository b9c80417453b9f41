## X-Wing

name-x-wing = X-Wing
rule-x-wing =
    2つの行で、ある数字の入る場所が同じ2つの列に限られるとき、どちらの列でも、その数字はこの2行の中
    に入ります。したがって、2列のほかのセルからその数字を除外できます。行と列を入れ替えても同じで
    す。

## Swordfish

name-swordfish = Swordfish
rule-swordfish =
    3つの行で、ある数字の入る場所が3つの列に限られるとき、その3列のどれでも、その数字はこの3行の中
    に入ります。したがって、3列のほかのセルからその数字を除外できます。行と列を入れ替えても同じで
    す。

## Finned X-Wing

name-finned-x-wing = Finned X-Wing
rule-finned-x-wing =
    2つの行と2つの列でX-Wingになりかけていて、1つのブロックの中に余分な場所（フィン）が1つか2つあ
    る形です。フィンにその数字が入るか、X-Wingが成り立つかのどちらかです。したがって、
    2列のうち2行の外にあり、すべてのフィンを見ているセルから、その数字を除外できます。
    行と列を入れ替えても同じです。

## Jellyfish

name-jellyfish = Jellyfish
rule-jellyfish =
    4つの行で、ある数字の入る場所が4つの列に限られるとき、その4列のどれでも、その数字はこの4行の中
    に入ります。したがって、4列のほかのセルからその数字を除外できます。行と列を入れ替えても同じで
    す。

## Finned Swordfish

name-finned-swordfish = Finned Swordfish
rule-finned-swordfish =
    3つの行と3つの列でSwordfishになりかけていて、1つのブロックの中に余分な場所（フィン）がいくつか
    ある形です。フィンにその数字が入るか、Swordfishが成り立つかのどちらかです。したがって、
    3列のうち3行の外にあり、すべてのフィンを見ているセルから、その数字を除外できます。
    行と列を入れ替えても同じです。

## Finned Jellyfish

name-finned-jellyfish = Finned Jellyfish
rule-finned-jellyfish =
    4つの行と4つの列でJellyfishになりかけていて、1つのブロックの中に余分な場所（フィン）がいくつか
    ある形です。フィンにその数字が入るか、Jellyfishが成り立つかのどちらかです。したがって、
    4列のうち4行の外にあり、すべてのフィンを見ているセルから、その数字を除外できます。
    行と列を入れ替えても同じです。

## Sashimi X-Wing

name-sashimi-x-wing = Sashimi X-Wing
rule-sashimi-x-wing =
    Finned X-Wingのうち、2本のライン（行または列）の一方にフィン以外の場所が1つ以下しかなく、フィン
    を取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、交差する2本のライン
    で、その数字がもとの2本の上に入るかのどちらかです。

## Sashimi Swordfish

name-sashimi-swordfish = Sashimi Swordfish
rule-sashimi-swordfish =
    Finned Swordfishのうち、3本のライン（行または列）のどれかにフィン以外の場所が1つ以下しかなく、
    フィンを取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、交差する3本の
    ラインで、その数字がもとの3本の上に入るかのどちらかです。

## Sashimi Jellyfish

name-sashimi-jellyfish = Sashimi Jellyfish
rule-sashimi-jellyfish =
    Finned Jellyfishのうち、4本のライン（行または列）のどれかにフィン以外の場所が1つ以下しかなく、
    フィンを取ると形が崩れてしまうものです。考え方は同じで、フィンにその数字が入るか、交差する4本の
    ラインで、その数字がもとの4本の上に入るかのどちらかです。

## Franken Fish

name-franken-fish = Franken Fish
rule-franken-fish =
    ブロックも使うFishです。合わせて2〜4個の行とブロック（ベース）で、ある数字の入る場所が、同じ数
    の列とブロック（カバー）にすべて収まります。行と列は逆でもかまいません。どのカバーでもその数字
    はベースの中に入るので、カバーのほかのセルと、2つのカバーが重なるセルから、その数字を除外できま
    す。カバーの外の場所や、2つのベースが重なる場所はフィンになり、そのときはすべてのフィンを見てい
    るセルからだけ除外できます。小さいFishにHouseを足しただけのものは挙げません。

## Mutant Fish

name-mutant-fish = Mutant Fish
rule-mutant-fish =
    行・列・ブロックを自由に組み合わせたFishのうち、Franken Fishでないものです。2〜4個のHouse（ベー
    ス）で、ある数字の入る場所が、同じ数の別のHouse（カバー）にすべて収まります。どのカバーでもその
    数字はベースの中に入るので、カバーのほかのセルと、2つのカバーが重なるセルから、その数字を除外で
    きます。カバーの外の場所や、2つのベースが重なる場所はフィンになり、そのときはすべてのフィンを見
    ているセルからだけ除外できます。小さいFishにHouseを足しただけのものは挙げません。

## Skyscraper

name-skyscraper = Skyscraper
rule-skyscraper =
    平行な2本のライン（行または列）で、ある数字の入る場所がそれぞれ2つだけあり、
    そのうち1つずつが、交差する同じラインに並んでいるとします。この2つの両方に入ることはないので、
    残りの2つ（屋根）のどちらかに入ります。両方の屋根を見ているセルから、その数字を除外できます。

## Two-String Kite

name-two-string-kite = Two-String Kite
rule-two-string-kite =
    ある数字の入る場所が、1つの行に2つだけ、1つの列にも別に2つだけあり、
    そのうち1つずつが同じブロックにあるとします。この2つの両方に入ることはないので、
    遠い側の端のどちらかに入ります。その両端を見ているセルから、その数字を除外できます。

## Turbot Fish

name-turbot-fish = Turbot Fish
rule-turbot-fish =
    2つのHouseで、ある数字の入る場所がそれぞれ2つだけあり、そのうち1つずつが互いに見えているとしま
    す。この2つの両方に入ることはないので、残りの2つのどちらかに入り、
    その両方を見ているセルからその数字を除外できます。SkyscraperとTwo-String Kite以外の配置をこの
    名前で呼びます。

## Empty Rectangle

name-empty-rectangle = Empty Rectangle
rule-empty-rectangle =
    あるブロックで、ある数字の入る場所が3つ以上あり、すべて1つの行と1つの列の上にあるとします。さら
    にブロックの外の列に、その数字の入る場所が2つだけあり、一方がその行の上にあるとします。そこにそ
    の数字が入れば、ブロックの中ではブロック側の列に入ります。入らなければ、もう一方の場所に入りま
    す。したがって、ブロック側の列にあって、もう一方の場所を見ているセルから、その数字を除外できま
    す。行と列を入れ替えても同じです。

## Pattern Overlay

name-pattern-overlay = Pattern Overlay
rule-pattern-overlay =
    1つの数字を、どの行・列・ブロックにも1回ずつ入るように置く配置をすべて挙げます。
    解はそのどれかなので、どの配置にも使われないセルからその数字を除外できます。
    すべての配置に使われるセルにはほかの数字が入らないため、ほかの数字の配置が絞られることもありま
    す。

## Steps: fish. Each starts with the places of the digit in the $base houses.

fish-name = { $finned ->
    [yes] { $kind ->
        [franken] Finned Franken { $name }
       *[mutant] Finned Mutant { $name }
      }
   *[no] { $kind ->
        [franken] Franken { $name }
       *[mutant] Mutant { $name }
      }
  }
fish-x-wing =
    つまり{ $digit }が入るのは、対角の{ $first }の組か、{ $second }の組です。どちらの組でも、
    { $cover }の{ $digit }はそこで決まります。
fish-fills =
    これらの場所はすべて{ $cover }にあるので、この{ $count }つのHouseの{ $digit }は、
    どれもこれらの場所に入ります。
fish-finned =
    フィン{ $fins }を除けば、これらの場所は{ $cover }に収まります。つまり、
    フィンに{ $digit }が入るか、これらのHouseの{ $digit }がすべて{ $base }の中に入るかのどちらかで
    す。
fish-shared-fin = { $fin }は{ $houses }に同時に属するので、フィンとして扱います。
fish-cannibal =
    { $cell }はその{ $digit }の1つにはなれません。{ $houses }を同時にふさぎ、
    残りの数字を入れるHouseが足りなくなるからです。
fish-verdict = { COUNT($fins) ->
    [0] したがって、{ $targets }から{ $digit }を除外できます。
    [1] { $targets }は{ OR($homes) }にあってフィンを見ているので、
        どちらの場合も{ $digit }を除外できます。
   *[other] { $targets }は{ OR($homes) }にあってすべてのフィンを見ているので、
        どちらの場合も{ $digit }を除外できます。
  }

## Steps: patterns of one digit

turbot-joint = { $joints }は同じ{ $shared }にあるので、両方が{ $digit }になることはありません。
empty-rectangle =
    { $block }の{ $digit }は{ OR($cross) }に入り、{ $line }の{ $digit }は{ $near }か{ $far }に入り
    ます。{ $near }が{ $digit }なら、{ $block }の{ $digit }は{ $onward }に入ります。
    そうでなければ{ $far }が{ $digit }です。{ $target }は{ $onward }にあって{ $far }を見ているの
    で、どちらの場合も{ $digit }を除外できます。
overlay = { COUNT($others) ->
    [0] { $digit }をすべて置ききる配置に、{ $targets }を使うものはありません。どう試しても、
        途中で入る場所がなくなります。
   *[other] { $others }の入る余地を残して{ $digit }をすべて置ききる配置に、
        { $targets }を使うものはありません。どう試しても、途中で入る場所がなくなります。
  }
overlay-case = { $assumed }なら、{ COMMAS($clauses) }ます。
overlay-no-place = { $house }に{ $digit }の入る場所がなくなり
