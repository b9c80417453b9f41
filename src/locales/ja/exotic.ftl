## Aligned Pair Exclusion

name-aligned-pair-exclusion = 2マスの組み合わせ除外
summary-aligned-pair-exclusion = 2マスの埋め方を、共通の影響範囲のマスと照らし合わせる。
rule-aligned-pair-exclusion =
    2つのマスを選び、その共通の影響範囲に、候補が2つのマスが2つ以上あるとします。選んだ2マスの埋め
    方をすべて挙げ、ユニットで数字が重複するものと、影響範囲のマスの候補をなくしてしまうものを消し
    ます。残ったどの埋め方にも現れない候補は除外できます。
note-aligned-pair-exclusion = すべてのマスが1つのユニットに収まる場合は、同盟として扱います。

## Aligned Triple Exclusion

name-aligned-triple-exclusion = 3マスの組み合わせ除外
summary-aligned-triple-exclusion = 3マスの埋め方を、共通の影響範囲のマスと照らし合わせる。
rule-aligned-triple-exclusion =
    3つのマスを選び、その共通の影響範囲に、候補が3つ以下のマスが2つ以上あるとします。選んだ3マスの
    埋め方をすべて挙げ、ユニットで数字が重複するものと、影響範囲のマスの候補をなくしてしまうものを
    消します。残ったどの埋め方にも現れない候補は除外できます。
note-aligned-triple-exclusion =
    3マスのうち1つは、それ自身も候補が3つ以下で、残りのどちらかの影響範囲にあるものだけを探します。
    すべてのマスが1つのユニットに収まる場合は、同盟として扱います。
aligned = { COUNT($cells) ->
    [2] { $cells }は、どちらも{ $excluders }の影響範囲にあります。{ OR($targets) }が成り立つとする
        と、この2マスをどう埋めても、ユニットで数字が重複するか、{ OR($used) }の候補がなくなります。
   *[other] { $cells }は、どれも{ $excluders }の影響範囲にあります。{ OR($targets) }が成り立つとす
        ると、この3マスをどう埋めても、ユニットで数字が重複するか、{ OR($used) }の候補がなくなりま
        す。
  }
aligned-excluder = { $cell }（{ OR($digits) }）
aligned-repeats =
    { OR($targets) }が成り立つとすると、{ $cells }をどう埋めてもユニットで数字が重複します。
aligned-suppose = { $fact }と仮定すると、{ COMMAS($options) }です：
aligned-options = { $cell }は{ OR($digits) }
aligned-suppose-repeats = { $fact }と仮定すると、{ $others }を重複なしに埋められません。
aligned-case = { COUNT($choices) ->
    [1] { $choices }なら、{ $emptied }の候補がなくなります。
   *[other] { SERIES($choices) }ことを仮定すると、{ $emptied }の候補がなくなります。
  }
aligned-key = まとめて埋めるマス
aligned-key-excluders = 共通の影響範囲にあるマス
aligned-key-emptied = 候補がなくなるマス

## Tridagon

name-tridagon = トライダゴン
summary-tridagon = 3つの数字では埋められない、4本の斜線上の12マス。
rule-tridagon =
    長方形に並ぶ4つのブロックのそれぞれから、斜めに並ぶ3マス（ブロックの端で回り込んでもかまい
    ません）を選びます。斜線のうち3本が同じ向きで1本だけ逆向きなら、この12マスを3種類の数字
    だけで埋めることはできません。したがって、それ以外の候補（ガーディアン）のどれかが正解です。
    ガーディアンが1つならその数字が確定します。複数なら、どのガーディアンからも導ける結論は正し
    いといえます。
note-tridagon =
    探すのはガーディアンが6マスに8個までの形で、候補がちょうどその3種類であるマスが1つ必要で
    す。ガーディアンからたどる強いリンクは5本までです。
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
    この12マスにあるほかの候補（ガーディアン）は{ $guardian }だけなので、これが正解です。
tridagon-guardians =
    したがって、この12マスのほかの候補（ガーディアン）である{ $guardians }のどれかが正解です。どれ
    が正解でも、{ $losses }ことがわかります。
tridagon-chain = { $assumed }なら、{ COMMAS($hops) }ます。よって{ $conclusion }ことになります。
tridagon-other-digit = { $cell }は{ $lost }ではなく{ $digit }になり
tridagon-other-place = { $house }の{ $digit }は{ $lost }ではなく{ $cell }に入り
tridagon-key-diagonal = 斜線
tridagon-key-guardian = ガーディアン

## SK Loop

name-sk-loop = SKループ
summary-sk-loop = 埋まった4マスのまわりを巡る16マスのループ。
rule-sk-loop =
    埋まっている4つのマス（ピボット）が、4つのブロックにまたがる長方形を作っているとします。各ブロ
    ックには、ピボットと同じ行のマスが2つ、同じ列のマスが2つあります。この8組のペアは、隣どうしが
    ライン（行または列）かブロックを共有するループになります。その8つのユニットに数字を割り当てて、
    すべての候補を覆い、数字の数を空きマスの数と等しくできれば、ループはその数字をすべて使い切りま
    す。各ユニットのほかのマスから、割り当てた数字を除外できます。ふつうは各ユニットに2つずつです
    が、1つや3つのこともあり、16マスのうち4つまでは埋まっていてもかまいません。
sk-loop =
    ピボット{ $pivots }のまわりを、{ $count }個の空きマスのループが巡っています。どのマスも、ピボ
    ットと同じブロックにあり、行か列もそのピボットと同じです。
sk-loop-key-pivot = ピボット

## Multi-Sector Locked Set

name-msls = マルチセクター同盟
summary-msls = いくつかの行と列が交わるマスを、1つの大きな同盟として扱う。
rule-msls =
    いくつかの行といくつかの列が交わる空きマスを考えます。1つのユニットには同じ数字が1回しか入らな
    いので、数字ごとに、そこにある候補を覆う最少の行・列・ブロックの数を数えます。その合計がちょう
    どマスの数になれば、大きな同盟のようにすべて使い切られ、各ユニットのほかのマスからその数字を除
    外できます。
note-msls =
    探すのは、行と列がそれぞれ3〜6本、空きマスが12個以上、埋まったマスが4個以下で、各数字をそれが
    未確定の行または列で数えた合計とマスの数との差が2以内の形です。
msls = { $rows }と{ $columns }が交わる{ $count }個の空きマスを考えます。

## The count that ends an SK loop or a multi-sector locked set

locked-set-count =
    その候補は、{ COMMAS($supplies) }ですべて覆えます。1つのユニットには同じ数字が1回しか入らない
    ので、{ $count }個のマスに対して数字もちょうど{ $count }個です。すべてここで使い切られるため、
    各ユニットのほかのマスから除外できます。
locked-set-supply = { $house }の{ $digits }
locked-set-recount = { $digit }は、{ $houses }で数えることもできます。
locked-set-overlap = { COUNT($candidates) ->
    [1] { $candidates }が成り立つとすると、2つのユニットを同時に使ってしまい、数字が1つ足りなくな
        ります。
   *[other] { $candidates }のどれが正解でも、2つのユニットを同時に使ってしまい、数字が1つ足りなく
        なります。
  }
locked-set-key = { $kind ->
    [row] 行で数える候補
    [column] 列で数える候補
   *[box] ブロックで数える候補
  }

## Junior Exocet

name-junior-exocet = ジュニアエグゾセ
summary-junior-exocet = 2マスの数字が、離れた2マスにも必ず入る。
rule-junior-exocet =
    ブロックとライン（行または列）を共有する2マス（ベース）に、候補が合わせて5種類まであるとします。
    そのバンド（横に並ぶ3ブロック）を3本のクロスラインが横切ります。1本はベースと並ぶ3つ目のマスを
    通り、残りはほかのブロックを1本ずつ通ります。後の2本では、ベースの影響範囲の外にあり、ベースの
    数字が入りうるマス（ターゲット）は1つずつです。バンドの外で、クロスライン上の各ベース数字の入
    る場所が2つのユニットに収まるなら、ターゲットにはベースと同じ2つの数字が入ります。したがって、
    ターゲットからほかの数字を、ベースからはどのターゲットにもない数字を除外できます。ターゲットの
    数字は、もう一方のターゲットのブロックにある2つのミラーマスのどちらかにも入り、バンドの外のク
    ロスラインにも2回入ります。ターゲットは、一方に別の数字が必ず入る2マスでもかまいません。
name-double-exocet = ダブルエグゾセ
summary-double-exocet = 同じバンドにある2つのエグゾセ。
rule-double-exocet =
    1つのバンドに2つのジュニアエグゾセがあり、ベースの候補が合わせて4種類で、どの数字も両方のベー
    スには入れない形です。4つの数字はそれぞれ、一方のベースと、そのターゲットの1つに入り、バンドの
    外のクロスラインに2回入ります。どちらの場合にも入れなくなるマスから、その数字を除外できます。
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
    }内のクロスライン上で、ベースの影響範囲の外にあり、ベースの数字が入りうる場所は、ターゲット
      { $targets }だけです。
exocet-locked-digit = { $house }の{ $digit }は、{ $cells }のどちらかに入ります。
exocet-repeats = したがって、ターゲットにはベースと同じ2つの数字が入ります。
exocet-no-room = ほかの数字が入る余地はないので、{ $losses }ことがわかります。
exocet-not-in-targets = どのターゲットにも{ $digits }は入らないので、ベースからも除外できます。
exocet-mirror =
    { $cell }に入るベースの数字は{ $lines }ではもう使えず、{ $cross_line }のターゲットにはもう一方
    のベースの数字が入ります。そのため{ $block }では、{ $cell }と同じ数字がミラーマス
    { OR($mirror) }に入ります。
exocet-no-mirror = どちらにも{ $digits }は入らないので、{ $cell }からも除外できます。
exocet-one-mirror =
    { $cell }と同じ数字になれるのは{ $mirror }だけなので、このマスも{ OR($digits) }です。
exocet-full-mirror =
    もう一方のミラーマスには{ $house }の{ $digit }が入るので、{ $losses }ことがわかります。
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
    { $cells }は、ベースの{ $digit }すべてか、ターゲットの{ $digit }すべての影響範囲にあります。
exocet-covers-used = { $digit }になるターゲットは1つだけなので、クロスラインには{ $kind ->
    [row] バンド
   *[column] スタック
    }の外であと2回入ります。その場所を覆う2つのユニットの{ $digit }はこれで使い切られるので、
      { $cells }から{ $digit }を除外できます。
exocet-second =
    2つ目のエグゾセは、ベースが{ $base }、ターゲットが{ $targets }、クロスラインが{ $lines }で、同
    じように数字の入る場所が限られます（{ COMMAS($covers) }）。
exocet-bases-in-line = どちらのベースも{ $line }にあるので、合わせて{ $digits }をすべて使います。
exocet-bases-clash =
    両方のベースに同じ数字が入るとターゲットで衝突するので、2つのベースは合わせて{ $digits }をすべ
    て使います。
exocet-double = すると4つの数字はそれぞれ、一方のベースとそのターゲットの1つに入り、{ $kind ->
    [row] バンド
   *[column] スタック
    }の外のクロスラインに2回、その場所を覆う2つのユニットに1回ずつ入ります。
exocet-double-clears =
    そのユニットのほかのマスにも、そのベースやターゲットの置き場所すべての影響範囲にあるマスにも、
    その数字は入らないので、{ $losses }ことがわかります。
exocet-key-base = ベース
exocet-key-target = ターゲット
exocet-key-line = クロスライン
exocet-key-mirror = ミラーマス

## Incompatible Pair

name-incompatible-pair = 両立しないペア
summary-incompatible-pair = エグゾセのベースに同時には入れない2つの数字。
rule-incompatible-pair =
    ジュニアエグゾセのターゲットには、ベースと同じ2つの数字が入ります。その1つをターゲットに置くと、
    その数字のほかの場所もほとんど決まります。2つの数字が同じマスを必要とするか、ベースと長方形を
    作る2マスにそろって入る（入れ替えた別解ができてしまう）なら、その組は両立しません。ベースやター
    ゲットの候補は、それを含む組がどれも両立しなければ除外できます。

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
exocet-key-facing = ベースと長方形を作るマス
exocet-key-left = 残る場所
