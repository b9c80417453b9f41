## Ways through a colouring, which all three techniques share

coloring-way = { $start }から、{ COMMAS($links) }と進みます。
coloring-member = { $member }（{ $color }）
coloring-by-house = { $house }を通って{ $cell }（{ $color }）へ
coloring-by-cell = 同じセルの{ $digit }（{ $color }）へ
coloring-line = { SENTENCES($sentences) }
coloring-both-see = { $ends }は、どちらも{ $cells }を見ています。
coloring-key = 色{ $color }
coloring-key-conflict = 色Bが矛盾する場所

## Simple Coloring

name-simple-coloring = Simple Coloring
rule-simple-coloring =
    あるHouseで数字の入る場所が2つだけのとき、その2つを別々の色で塗り、
    そこから同じようなHouseをたどって塗り進めます。一方の色にはすべてその数字が入り、
    もう一方の色には1つも入りません。両方の色を見ているセルからはその数字を除外でき、
    1つのHouseに2回現れる色は偽です。
coloring =
    Houseで{ $digit }の入る場所が2つだけなら、一方は{ $digit }で、
    もう一方は{ $digit }ではありません。そのような場所を色Aと色Bで交互に塗ると、
    一方の色はすべて{ $digit }になり、もう一方の色には{ $digit }が入りません。
coloring-trap = 両方の色を見ている{ $cells }から{ $digit }を除外できます。
coloring-twice =
    色Bが真だと、{ $house }の{ $cells }で{ $digit }が重複するので、色Bはすべて偽です。
name-color-trap = Color Trap
rule-color-trap =
    Simple Coloringでは、2色のどちらかにその数字が入ります。したがって、色がなく、
    両方の色を見ているセルからその数字を除外できます。
name-color-wrap = Color Wrap
rule-color-wrap =
    Simple Coloringで、1つのHouseに2回現れる色は真になれません。その色のすべてのセルからその数字を
    除外できます。

## Multi-Coloring

name-multi-coloring = Multi-Coloring
rule-multi-coloring =
    1つの数字について、別々の2つのまとまりを、それぞれ専用の2色で塗ります。
    一方のある色がもう一方のある色を見ていれば、この2色がともに真になることはないので、
    それぞれの反対の色のどちらかが真です。その反対の2色を見ているセルから、
    その数字を除外できます。また、相手のまとまりの2色をともに見ている色は偽です。
multi-coloring =
    { $digit }の入る場所が2つだけのHouseをたどり、一方のまとまりは色Aと色B、
    もう一方は色Cと色Dで塗り分けます。どちらのまとまりでも、一方の色はすべて{ $digit }になり、
    もう一方の色には{ $digit }が入りません。
multi-coloring-trap =
    { $a }（A）は{ $c }（C）を見ているので、この2色がともに真になることはなく、色Bか色Dが真です。
    その両方を見ている{ $cells }から{ $digit }を除外できます。
multi-coloring-wrap =
    { $sees_c }（B）は{ $c }（C）を、{ $sees_d }（B）は{ $d }（D）を見ています。色Bが真だと、
    相手のまとまりの2色がともに偽になってしまうので、色Bはすべて偽です。

## 3D Medusa

name-medusa = 3D Medusa
rule-medusa =
    Houseで数字の入る場所が2つだけのときや、セルの候補が2つだけのとき、その2つを別々の色で塗り、
    そのようなペアが続くかぎり塗り進めます。一方の色はすべて真、もう一方はすべて偽です。
    1つのセルに2つの数字を入れる色、1つのHouseに同じ数字を2回入れる色、
    あるセルの候補をすべて消してしまう色は偽です。色のない候補は、同じセルの中で、Houseを通じて、
    あるいはその組み合わせで、どちらの色とも両立しなければ除外できます。
medusa =
    セルの候補が2つだけのときや、Houseで数字の入る場所が2つだけのときは、ちょうど一方が真です。
    そのようなペアを色Aと色Bで交互に塗ると、一方の色はすべて真、もう一方はすべて偽になります。
medusa-trap = { $targets }はどちらの色とも両立しないので、除外できます。
medusa-both-clash = { $ends }は、どちらも{ $targets }と両立しません。
medusa-two-digits =
    色Bが真だと、{ $cell }に{ $digits }の両方が入ってしまうので、色Bはすべて偽です。
medusa-empties =
    色Bが真だと、{ $culprits }によって{ $cell }の候補がなくなるので、色Bはすべて偽です。
