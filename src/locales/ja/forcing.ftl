## Nishio

name-nishio = ニシオ
summary-nishio = 1つの仮定を、その数字だけで追う。
rule-nishio =
    1つの候補が入る、または入らないと仮定し、その数字だけを追いかけます。数字を置くたびにその影響
    範囲の候補を消し、入る場所が1つになったユニットに次を置きます。矛盾が生じれば、仮定は誤りです。
note-nishio = 手の一覧には、除外できる候補ごとに最も簡単なチェーンを載せます。

## Cell Forcing Chain

name-cell-forcing-chain = マスのフォーシングチェーン
summary-cell-forcing-chain = マスの各候補から、単純なチェーンをたどる。
rule-cell-forcing-chain =
    マスには必ず候補のどれかが入ります。それぞれの候補から単純なチェーンをたどり、すべてが同じ結論
    に行き着けば、マスがどの数字でもその結論は成り立ちます。
note-cell-forcing-chain = { note-nishio }

## Region Forcing Chain

name-region-forcing-chain = ユニットのフォーシングチェーン
summary-region-forcing-chain = ユニットで数字の入る各場所から、単純なチェーンをたどる。
rule-region-forcing-chain =
    ユニットの中で、ある数字は、その候補がある場所のどれかに必ず入ります。それぞれの場所から単純な
    チェーンをたどり、すべてが同じ結論に行き着けば、数字がどこに入ってもその結論は成り立ちます。
note-region-forcing-chain = { note-nishio }

## Dynamic Forcing Chain

name-dynamic-forcing-chain = 動的フォーシングチェーン
summary-dynamic-forcing-chain = 仮定から生じるシングルをすべて追う。
rule-dynamic-forcing-chain =
    1つの候補が入る、または入らないと仮定し、そこから生じるシングルをすべて埋めていきます。単純な
    チェーンと違い、それまでの複数の結果を合わせて次のシングルを導いてもかまいません。矛盾する仮定
    は誤りです。また、あるマス、あるユニットの数字、またはある候補が入るかどうかについて、すべての
    場合から導かれる結論は成り立ちます。
note-dynamic-forcing-chain = { note-nishio }

## Dynamic Forcing Chain Plus

name-dynamic-forcing-chain-plus = 動的フォーシングチェーン・プラス
summary-dynamic-forcing-chain-plus = 仮定から生じるシングルと基本の解法を追う。
rule-dynamic-forcing-chain-plus =
    シングルが尽きたときに、仮定から生じたポインティング、クレーミング、二国同盟、隠れ二国同盟、
    X-Wingも使って先へ進む動的フォーシングチェーンです。
note-dynamic-forcing-chain-plus = { note-nishio }

## Nested Forcing Chain

name-nested-forcing-chain = 入れ子のフォーシングチェーン
summary-nested-forcing-chain = 仮定の中で、さらに仮定する。
rule-nested-forcing-chain =
    仮定から生じた内側のチェーンも使って先へ進む、動的フォーシングチェーンです。内側のチェーンは、
    局面に必要な深さまで入れ子にできます。
note-nested-forcing-chain =
    内側には、単純なチェーン（難易度9.5から）、マスやユニットのフォーシングチェーン（10.0）、動的
    なもの（10.5）、さらにその入れ子を使います。より深い種類を試すのは、ほかに手がないときだけです。
    { note-nishio }

## Nets: the summary

net-refuted =
    { $assumed }と仮定すると、最終的に{ $conflict }ます。したがって、
    { $conclusion }ことがわかります。
net-cases-agree = どの場合も、{ $conclusion }ことがわかります。
net-cases-end-in =
    どの場合をたどっても、{ COMMAS($ends) }のいずれかが成り立ちます。したがって、{ $conclusion }こ
    とがわかります。
net-one-of-cells = { $cells }の{ $digit }

## Nets: the lines that open a case. After a colon, the case's own lines follow, indented.

net-suppose = { $assumed }と仮定します：
net-case = { $assumed }場合、{ $conclusion }ことになります：
net-case-ends-in = { $assumed }場合、{ $end }ので、{ $conclusion }ことになります：
net-case-at-once = { $assumed }場合は、ただちに{ $conclusion }ことがわかります。
net-case-is-conclusion = { $assumed }場合は、それがそのまま結論です。

## Nets: the lines of a case

net-given = { $causes }より、{ $clause }ます。
net-stated = { $clause }ます。
net-cause-is = { $cell }={ $digit }
net-cause-is-not = { $cell }≠{ $digit }
net-cause-step = {"["}{ $number }]
net-as-before = { $earlier }場合と同様に、{ SERIES($facts) }ことが順に導かれます。
net-last-digit = { $cell }は{ $digit }に決まり
net-last-place = { $house }の{ $digit }は{ $cell }に決まり
net-digits-left = { $cell }には{ OR($digits) }が入り
net-places-left = { $house }の{ $digit }は{ OR($cells) }に入り
net-is-or-is-not = { $cell }に{ $digit }が入る場合と、入らない場合があり

## Nets: conflicts, which are clauses

net-no-digit = { $cell }の候補がなくなり
net-no-place = { $house }に{ $digit }の入る場所がなくなり
net-two-digits = { $cell }に{ $digits }の両方が入ってしまい
net-digit-twice = 互いの影響範囲にある{ $cells }がどちらも{ $digit }になってしまい
net-is-and-is-not = { $cell }は{ $digit }であり、かつ{ $digit }でないことになってしまい

## Nets: steps within a case, which later lines cite by number

net-inner = {"["}{ $number }] { $statement }
net-lemma = 補題[{ $number }]は、{ $premises }であれば常に成り立ちます。{ $statement }
net-lemma-applies = { $causes }より補題[{ $number }]が使えるので、{ $outcome }ことがわかります。
net-pattern = { $causes }より、{ $pattern }、{ $outcome }ことがわかります。
net-locked = { $house }の{ $digit }は{ $other }の中に限られ
net-naked-pair = { $cells }は{ $digits }の二国同盟になり
net-hidden-pair = { $house }の{ $digits }は{ $cells }の隠れ二国同盟になり
net-x-wing = { $houses }の{ $digit }は{ $cells }のX-Wingになり
net-inner-refuted =
    { $assumed }と仮定すると、{ $conflict }ます。よって{ $conclusion }ことがわかります：
net-inner-cases = { $alternatives }以下のどの場合も、{ $conclusion }ことがわかります。
net-loop =
    以下の二択はループを作り、どちら回りかで候補が1つおきに成り立ちます。どちらの場合も、
    { $outcome }ことがわかります：
net-loop-link = { $choices }{ $second }なら、{ $next }は成り立ちません。
net-key-forced = 仮定から決まる候補
net-key-ruled-out = 仮定から消える候補
net-key-pattern = 内側の手
