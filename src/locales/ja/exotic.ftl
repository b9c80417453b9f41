## Aligned Pair Exclusion

name-aligned-pair-exclusion = Aligned Pair Exclusion
rule-aligned-pair-exclusion =
    候補が2つのセルを2つ以上、共通して見ている2セルを選びます。この2セルの埋め方をすべて挙げ、
    Houseで数字が重複するものと、見ているセルの候補をなくしてしまうものを消します。
    残ったどの埋め方にも現れない候補は除外できます。すべてのセルが1つのHouseに収まる場合は、
    Naked Setなどに任せます。

## Aligned Triple Exclusion

name-aligned-triple-exclusion = Aligned Triple Exclusion
rule-aligned-triple-exclusion =
    候補が3つ以下のセルを2つ以上、共通して見ている3セルを選びます。3セルのうち1つは、
    それ自身も候補が3つ以下で、残りのどちらかを見ている必要があります。3セルの埋め方をすべて挙げ、
    Houseで数字が重複するものと、見ているセルの候補をなくしてしまうものを消します。
    残ったどの埋め方にも現れない候補は除外できます。すべてのセルが1つのHouseに収まる場合は、
    Naked Setなどに任せます。
aligned = { COUNT($cells) ->
    [2] { $cells }は、どちらも{ $excluders }を見ています。{ OR($targets) }が真だとすると、
        この2セルをどう埋めても、Houseで数字が重複するか、{ OR($used) }の候補がなくなります。
   *[other] { $cells }は、どれも{ $excluders }を見ています。{ OR($targets) }が真だとすると、
        この3セルをどう埋めても、Houseで数字が重複するか、{ OR($used) }の候補がなくなります。
  }
aligned-excluder = { $cell }（{ OR($digits) }）
aligned-repeats =
    { OR($targets) }が真だとすると、{ $cells }をどう埋めてもHouseで数字が重複します。
aligned-suppose = { $fact }と仮定すると、{ COMMAS($options) }です：
aligned-options = { $cell }は{ OR($digits) }
aligned-suppose-repeats = { $fact }と仮定すると、{ $others }を重複なしに埋められません。
aligned-case = { COUNT($choices) ->
    [1] { $choices }なら、{ $emptied }の候補がなくなります。
   *[other] { SERIES($choices) }ことを仮定すると、{ $emptied }の候補がなくなります。
  }
aligned-key = まとめて埋めるセル
aligned-key-excluders = 共通して見ているセル
aligned-key-emptied = 候補がなくなるセル

## Tridagon

name-tridagon = Tridagon
rule-tridagon =
    長方形に並ぶ4つのブロックのそれぞれから、斜めに並ぶ3セル（ブロックの端で回り込んでもかまいませ
    ん）を選びます。斜線のうち3本が同じ向きで1本だけ逆向きなら、この12セルを3種類の数字だけで埋める
    ことはできません。したがって、それ以外の候補（ガーディアン）のどれかが真です。ガーディアンが1つ
    ならその数字が確定します。複数なら、どのガーディアンからも、直接または強いリンク5本までのチェー
    ンで導ける結論は正しいといえます。探すのはガーディアンが6セルに8個までの形で、候補がちょうどそ
    の3種類であるセルが1つ必要です。
tridagon =
    4本の斜線（{ COMMAS($diagonals) }）は、{ $digits }だけでは埋められません。
    横に並ぶ2本の斜線を上から下へ読むと、数字は同じ向きに巡回するはずです。
    そうでなければ行で数字が重複します。縦に並ぶ2本を左から右へ読んでも同様です。
    この2通りの読み方は、右下がりの斜線では一致し、右上がりの斜線では逆になります。
    { $is_falling ->
    [yes] 右下がり
   *[no] 右上がり
    }なのは{ $block }の斜線だけなので、4つのブロックを一周すると向きが逆になり、矛盾します。
tridagon-lone-guardian =
    この12セルにあるほかの候補（ガーディアン）は{ $guardian }だけなので、これが真です。
tridagon-guardians =
    したがって、この12セルのほかの候補（ガーディアン）である{ $guardians }のどれかが真です。
    どれが真でも、{ $losses }ことがわかります。
tridagon-chain = { $assumed }なら、{ COMMAS($hops) }ます。よって{ $conclusion }ことになります。
tridagon-other-digit = { $cell }は{ $lost }ではなく{ $digit }になり
tridagon-other-place = { $house }の{ $digit }は{ $lost }ではなく{ $cell }に入り
tridagon-key-diagonal = 斜線
tridagon-key-guardian = ガーディアン

## SK Loop

name-sk-loop = SK Loop
rule-sk-loop =
    埋まっている4つのセル（ピボット）が、4つのブロックにまたがる長方形を作っているとします。
    各ブロックには、ピボットと同じ行のセルが2つ、同じ列のセルが2つあります。この8組のペアは、
    隣どうしがライン（行または列）かブロックを共有するループになります。
    その8つのHouseに数字を割り当てて、すべての候補を覆い、数字の数を空きセルの数と等しくできれば、
    ループはその数字をすべて使い切ります。各Houseのほかのセルから、割り当てた数字を除外できます。
    ふつうは各Houseに2つずつですが、1つや3つのこともあり、16セルのうち4つまでは埋まっていてもかま
    いません。
sk-loop =
    ピボット{ $pivots }のまわりを、{ $count }個の空きセルのループが巡っています。どのセルも、ピボッ
    トと同じブロックにあり、行か列もそのピボットと同じです。
sk-loop-key-pivot = ピボット

## Multi-Sector Locked Set

name-msls = Multi-Sector Locked Set
rule-msls =
    いくつかの行といくつかの列が交わる空きセルを考えます。1つのHouseには同じ数字が1回しか入らない
    ので、数字ごとに、そこにある候補を覆う最少の行・列・ブロックの数を数えます。
    その合計がちょうどセルの数になれば、大きなNaked Setのようにすべて使い切られ、
    各Houseのほかのセルからその数字を除外できます。探すのは、行と列がそれぞれ3〜6本、
    空きセルが12個以上、埋まったセルが4個以下で、各数字をそれが未確定の行または列で数えた合計とセ
    ルの数との差が2以内の形です。
msls = { $rows }と{ $columns }が交わる{ $count }個の空きセルを考えます。

## The count that ends an SK loop or a multi-sector locked set

locked-set-count =
    その候補は、{ COMMAS($supplies) }ですべて覆えます。1つのHouseには同じ数字が1回しか入らないの
    で、{ $count }個のセルに対して数字もちょうど{ $count }個です。すべてここで使い切られるため、
    各Houseのほかのセルから除外できます。
locked-set-supply = { $house }の{ $digits }
locked-set-recount = { $digit }は、{ $houses }で数えることもできます。
locked-set-overlap = { COUNT($candidates) ->
    [1] { $candidates }が真だと、2つのHouseを同時に使ってしまい、数字が1つ足りなくなります。
   *[other] { $candidates }のどれが真でも、2つのHouseを同時に使ってしまい、
        数字が1つ足りなくなります。
  }
locked-set-key = { $kind ->
    [row] 行で数える候補
    [column] 列で数える候補
   *[box] ブロックで数える候補
  }

## Junior Exocet

name-junior-exocet = Junior Exocet
rule-junior-exocet =
    ブロックとライン（行または列）を共有する2セル（ベース）に、候補が合わせて5種類まであるとしま
    す。そのバンド（横に並ぶ3ブロック）を3本のクロスラインが横切ります。
    1本はベースと並ぶ3つ目のセルを通り、残りはほかのブロックを1本ずつ通ります。後の2本では、
    ベースから見えず、ベースの数字が入りうるセル（ターゲット）は1つずつです。バンドの外で、
    クロスライン上の各ベース数字の入る場所が2つのHouseに収まるなら、
    ターゲットにはベースと同じ2つの数字が入ります。したがって、ターゲットからほかの数字を、
    ベースからはどのターゲットにもない数字を除外できます。ターゲットの数字は、
    もう一方のターゲットのブロックにある2つのミラーセルのどちらかにも入り、
    バンドの外のクロスラインにも2回入ります。ターゲットは、一方に別の数字が必ず入る2セルでもかまい
    ません。同じバンドの2つのExocetが合わせて4種類の数字を持ち、どれも共有できないなら、
    4種類すべてが使われます。
name-double-exocet = Double Exocet
rule-double-exocet =
    1つのバンドに2つのJunior Exocetがあり、ベースの候補が合わせて4種類で、
    どの数字も両方のベースには入れない形です。4つの数字はそれぞれ、一方のベースと、
    そのターゲットの1つに入り、バンドの外のクロスラインに2回入ります。
    どちらの場合にも入れなくなるセルから、その数字を除外できます。
exocet-base = { COUNT($digits) ->
    [2] ベース{ $base }には、{ $digits }が入ります。
   *[other] ベース{ $base }には、{ $digits }のうち2つが入ります。
  }
exocet-lines =
    クロスライン（{ $lines }）には、これらの数字がそれぞれ3回入ります。ベースのある{ $kind ->
    [row] バンド
   *[column] スタック
    }の外では、入る場所が限られるため（{ COMMAS($covers) }）、多くても2回しか入りません。
exocet-cover = { $digit }は{ $houses }だけ
exocet-no-cover = { $digit }は入る場所なし
exocet-targets = { $kind ->
    [row] バンド
   *[column] スタック
    }内のクロスライン上で、ベースから見えず、ベースの数字が入りうる場所は、
    ターゲット{ $targets }だけです。
exocet-locked-digit = { $house }の{ $digit }は、{ $cells }のどちらかに入ります。
exocet-repeats = したがって、ターゲットにはベースと同じ2つの数字が入ります。
exocet-no-room = ほかの数字が入る余地はないので、{ $losses }ことがわかります。
exocet-not-in-targets = どのターゲットにも{ $digits }は入らないので、ベースからも除外できます。
exocet-mirror =
    { $cell }に入るベースの数字は{ $lines }ではもう使えず、{ $cross_line }のターゲットにはもう一方
    のベースの数字が入ります。そのため{ $block }では、{ $cell }と同じ数字がミラーセル
    { OR($mirror) }に入ります。
exocet-no-mirror = どちらにも{ $digits }は入らないので、{ $cell }からも除外できます。
exocet-one-mirror =
    { $cell }と同じ数字になれるのは{ $mirror }だけなので、このセルも{ OR($digits) }です。
exocet-full-mirror =
    もう一方のミラーセルには{ $house }の{ $digit }が入るので、{ $losses }ことがわかります。
exocet-crowded = { OR($cells) }が{ $digit }だとすると、{ $lines }の{ $digit }はどちらも{ $kind ->
    [row] バンド
   *[column] スタック
    }の外に入るはずですが、そこで入る場所は{ $house }にしかありません。
exocet-crowded-out =
    { OR($cells) }が{ $digit }だとすると、{ $lines }の{ $digit }はどちらも{ $kind ->
    [row] バンド
   *[column] スタック
    }の外に入るはずですが、そこには入る場所がありません。
exocet-only-digit = { $cells }に入るベースの数字はほかにないので、2つのうち一方は{ $digit }です。
exocet-no-third = ベースに3つ目の候補はないので、2つのうち一方は{ $digit }です。
exocet-in-sight =
    { $cells }は、ベースの{ $digit }すべてか、ターゲットの{ $digit }すべてを見ています。
exocet-covers-used = { $digit }になるターゲットは1つだけなので、クロスラインには{ $kind ->
    [row] バンド
   *[column] スタック
    }の外であと2回入ります。その場所を覆う2つのHouseの{ $digit }はこれで使い切られるので、
    { $cells }から{ $digit }を除外できます。
exocet-second =
    2つ目のExocetは、ベースが{ $base }、ターゲットが{ $targets }、クロスラインが{ $lines }で、
    同じように数字の入る場所が限られます（{ COMMAS($covers) }）。
exocet-bases-in-line = どちらのベースも{ $line }にあるので、合わせて{ $digits }をすべて使います。
exocet-bases-clash =
    両方のベースに同じ数字が入るとターゲットで衝突するので、2つのベースは合わせて{ $digits }をすべ
    て使います。
exocet-double = すると4つの数字はそれぞれ、一方のベースとそのターゲットの1つに入り、{ $kind ->
    [row] バンド
   *[column] スタック
    }の外のクロスラインに2回、その場所を覆う2つのHouseに1回ずつ入ります。
exocet-double-clears =
    そのHouseのほかのセルにも、そのベースやターゲットの置き場所すべてが見えるセルにも、
    その数字は入らないので、{ $losses }ことがわかります。
exocet-key-base = ベース
exocet-key-target = ターゲット
exocet-key-line = クロスライン
exocet-key-mirror = ミラーセル

## Incompatible Pair

name-incompatible-pair = Incompatible Pair
rule-incompatible-pair =
    Junior Exocetのターゲットには、ベースと同じ2つの数字が入ります。その1つをターゲットに置くと、
    その数字のほかの場所もほとんど決まります。2つの数字が同じセルを必要とするか、
    ベースと長方形を作る2セルにそろって入る（入れ替えた別解ができてしまう）なら、
    その組は両立しません。ベースやターゲットの候補は、それを含む組がどれも両立しなければ除外できます。

exocet-pairs = { OR($cells) }に{ $digits }が入るなら、ターゲット{ $targets }は順に{ OR($pairs) }になり
    ます。{ COUNT($pairs) ->
    [1] この組は
   *[other] どの組も
    }成り立たないので、{ $losses }ことがわかります。
exocet-pair = { $first }/{ $second }
exocet-pair-deadly =
    その2つだけでできた長方形は、入れ替えた別解ができてしまうデッドリーパターンです。
exocet-pair-case = { SERIES($assumed) }ことを仮定すると、{ $conflict }ます：
exocet-pair-rectangle = { $cells }に{ $digits }が入り、ベースとともにデッドリーパターンができてしまい
exocet-pair-spread =
    { $start }を置くと、同じ数字がベースに入り、もう一方のターゲットには入らないので、
    { COMMAS($clauses) }ます。
exocet-pair-as-before = { $start }を置くと、先ほどと同様に{ $outcome }ます。
exocet-key-facing = ベースと長方形を作るセル
exocet-key-left = 残る場所
