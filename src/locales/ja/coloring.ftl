## Ways through a colouring, which all three techniques share

coloring-way = { $start }から、{ COMMAS($links) }と進みます。
coloring-member = { $member }（{ $color }）
coloring-by-house = { $house }を通って{ $cell }（{ $color }）へ
coloring-by-cell = 同じマスの{ $digit }（{ $color }）へ
coloring-line = { SENTENCES($sentences) }
coloring-both-see = { $ends }は、どちらも{ $cells }の影響範囲にあります。
coloring-key = 色{ $color }
coloring-key-conflict = 色Bが矛盾する場所

## Simple Coloring

name-simple-coloring = シンプルカラーリング
summary-simple-coloring = 1つの数字を、2色で塗った1つのまとまり。
rule-simple-coloring =
    あるユニットで数字の入る場所が2つだけのとき、その2つを別々の色で塗り、そこから同じようなユニッ
    トをたどって塗り進めます。一方の色にはすべてその数字が入り、もう一方の色には1つも入りません。
    両方の色の影響範囲にあるマスからはその数字を除外でき、1つのユニットに2回現れる色は誤りです。
coloring =
    ユニットで{ $digit }の入る場所が2つだけなら、一方は{ $digit }で、もう一方は{ $digit }ではあり
    ません。そのような場所を色Aと色Bで交互に塗ると、一方の色はすべて{ $digit }になり、もう一方の色
    には{ $digit }が入りません。
coloring-trap = { $cells }はどちらの色の影響範囲にもあるので、{ $digit }を除外できます。
coloring-twice =
    色Bが成り立つとすると、{ $house }の{ $cells }で{ $digit }が重複するので、色Bはすべて誤りです。
name-color-trap = カラートラップ
summary-color-trap = どちらの色の影響範囲にもあるマスから除外する。
rule-color-trap =
    シンプルカラーリングでは、2色のどちらかにその数字が入ります。したがって、色がなく、両方の色の
    影響範囲にあるマスからその数字を除外できます。
name-color-wrap = カラーラップ
summary-color-wrap = 同じ色が1つのユニットに2回現れる。
rule-color-wrap =
    シンプルカラーリングで、1つのユニットに2回現れる色は正解になれません。その色のすべてのマスから
    その数字を除外できます。

## Multi-Coloring

name-multi-coloring = マルチカラーリング
summary-multi-coloring = 1つの数字の、接している2つのまとまり。
rule-multi-coloring =
    1つの数字について、別々の2つのまとまりを、それぞれ専用の2色で塗ります。一方のある色がもう一方
    のある色の影響範囲にあれば、この2色がともに成り立つことはないので、それぞれの反対の色のどちら
    かが正解です。その反対の2色の影響範囲にあるマスから、その数字を除外できます。また、相手のまと
    まりの2色の両方の影響範囲にある色は誤りです。
multi-coloring =
    { $digit }の入る場所が2つだけのユニットをたどり、一方のまとまりは色Aと色B、もう一方は色Cと色D
    で塗り分けます。どちらのまとまりでも、一方の色はすべて{ $digit }になり、もう一方の色には
    { $digit }が入りません。
multi-coloring-trap =
    { $a }（A）は{ $c }（C）の影響範囲にあるので、この2色がともに成り立つことはなく、色Bか色Dが正
    解です。その両方の影響範囲にある{ $cells }から{ $digit }を除外できます。
multi-coloring-wrap =
    { $sees_c }（B）は{ $c }（C）の、{ $sees_d }（B）は{ $d }（D）の影響範囲にあります。色Bが成り
    立つとすると、相手のまとまりの2色がともに誤りになってしまうので、色Bはすべて誤りです。

## 3D Medusa

name-medusa = 3Dメデューサ
summary-medusa = 候補が2つのマスで数字を切り替えながら広がる、1つのまとまり。
rule-medusa =
    ユニットで数字の入る場所が2つだけのときや、マスの候補が2つだけのとき、その2つを別々の色で塗り、
    そのようなペアが続くかぎり塗り進めます。一方の色はすべて正解、もう一方はすべて誤りです。1つの
    マスに2つの数字を入れる色、1つのユニットに同じ数字を2回入れる色、あるマスの候補をすべて消して
    しまう色は誤りです。色のない候補は、同じマスの中で、ユニットを通じて、あるいはその組み合わせで、
    どちらの色とも両立しなければ除外できます。
medusa =
    マスの候補が2つだけのときや、ユニットで数字の入る場所が2つだけのときは、ちょうど一方が正解です。
    そのようなペアを色Aと色Bで交互に塗ると、一方の色はすべて正解、もう一方はすべて誤りになります。
medusa-trap = { $targets }はどちらの色とも両立しないので、除外できます。
medusa-both-clash = { $ends }は、どちらも{ $targets }と両立しません。
medusa-two-digits =
    色Bが成り立つとすると、{ $cell }に{ $digits }の両方が入ってしまうので、色Bはすべて誤りです。
medusa-empties =
    色Bが成り立つとすると、{ $culprits }によって{ $cell }の候補がなくなるので、色Bはすべて誤りです。
