## Deadly patterns, which all uniqueness techniques share

deadly-rectangle =
    { $cells }は、{ $boxes }にまたがる長方形を作っています。ここに{ $digits }しか入らないとする
    と、2つの数字を入れ替えた別解ができてしまいます。
deadly-loop =
    どの行・列・ブロックも、{ $cells }のうちちょうど2つを含むか、1つも含みません。
    ここに{ $digits }しか入らないとすると、2つの数字を入れ替えた別解ができてしまいます。
deadly-extended =
    { $first }に{ $digits }が入り、{ $second }にも同じ数字が入るとすると、
    どのHouseの数字も変えずに2組を入れ替えられ、別解ができてしまいます。
deadly-grave =
    { $extras }がないとすると、どの空きセルも候補が2つになり、どのHouseでも未確定の数字の入る場所
    が2つずつになります。すると、解があっても、すべてのセルをもう一方の候補に替えた別解ができてし
    まいます。
deadly-solved = { $cells }はすでに埋まっていますが、初期数字ではないので入れ替えの対象になります。
deadly-gone =
    候補{ $candidates }はすでに消えていますが、初期数字で消えたわけではないので、
    入れ替えには使えます。
deadly-untradable =
    候補{ $candidates }は、入れ替える相手のセルに初めからその数字がないので、
    追加候補として扱います。
deadly-lone-cell =
    このデッドリーパターンを避けられるのは{ $roof }だけなので、このセルは{ OR($extras) }です。
deadly-same-digit =
    このデッドリーパターンを避けるには、{ OR($roof) }が{ $digit }でなければなりません。
    { COUNT($roof) ->
    [2] その両方
   *[other] そのすべて
    }を見ている{ $targets }から{ $digit }を除外できます。
deadly-naked-set =
    このデッドリーパターンを避けるには、{ OR($roof) }が{ OR($extras) }でなければなりません。そのセ
    ルと{ $cells }を合わせると、{ $digits }しか入らないセルが{ $house }に{ $count }つできます。これ
    らの数字はそこで使い切られるので、{ $targets }から除外できます。
deadly-hidden-set = { COUNT($cells) ->
    [1] このデッドリーパターンを避けるには、{ OR($roof) }が{ OR($extras) }でなければならず、
        { OR($digits) }が入りうるのはこの2セルの一方だけです。
        { $house }でこれらの数字が入る場所はほかに{ $cells }しかないので、
        そこには必ずどちらかが入ります。したがって、{ $losses }ことがわかります。
   *[other] このデッドリーパターンを避けるには、{ OR($roof) }が{ OR($extras) }でなければならず、
        { OR($digits) }が入りうるのはこの2セルの一方だけです。
        { $house }でこれらの数字が入る場所はほかに{ $cells }しかないので、
        その各セルに必ずどれかが入ります。したがって、{ $losses }ことがわかります。
  }
deadly-conjugate =
    このデッドリーパターンを避けられるのは{ $roof }だけです。{ $house }で{ $digit }が入る場所はほ
    かにないので、一方は{ $digit }になり、もう一方には追加候補が入ります。したがって、
    { $losses }ことがわかります。
deadly-x-wing =
    { $houses }で{ $digit }が入るのはこの長方形の中だけなので、{ $digit }は対角の2セルに入ります。
    それが{ $roof }だとすると、{ $floor }がどちらも{ $other }になり、
    デッドリーパターンが完成してしまいます。
deadly-forced =
    { $cause }が真だとすると、まず{ $first }、次に{ $second }、さらに{ $third }、
    デッドリーパターンが完成してしまいます。
deadly-last-place = { $house }で{ $digit }の入る場所が{ $cell }だけになり
deadly-last-digit = { $cell }の候補が{ $digit }だけになり
deadly-key = デッドリーパターン
deadly-key-extra = 追加候補
deadly-key-set = { $digits }の組
deadly-key-confined = { $digit }がほかに入らないHouse
deadly-key-last-place = 入る場所が1つになるHouse

## Unique Rectangle

name-unique-rectangle = Unique Rectangle
rule-unique-rectangle =
    2行・2列・2ブロックにまたがる4セルが、2種類の数字だけで埋まることはありません。
    入れ替えると別解ができてしまうからです（デッドリーパターン）。したがって、
    どれかの角にはそれ以外の候補（追加候補）が入ります。追加候補を持つ角が1つだけなら、
    その角から2つの数字を除外できます（タイプ1）。追加候補がすべて同じ数字なら、
    そのすべてを見ているセルから除外できます（タイプ2、対角ならタイプ5）。
    追加候補が1つのHouseにあれば、まとめてNaked SetやHidden Setの1セルとして働きます（タイプ3）。
    2つの数字の一方が、追加候補を持つ2つの角のどちらかに必ず入るなら、
    両方からもう一方の数字を除外できます（タイプ4）。追加候補が対角の2セルにあり、
    一方の数字が長方形の上でX-Wingを作るなら、その2セルからその数字を除外できます（タイプ6）。
    初期数字で消えたのでなければ、2つの数字の一方がすでに消えている角があってもかまいません。
name-unique-rectangle-1 = Unique Rectangle タイプ1
rule-unique-rectangle-1 =
    Unique Rectangleの3つの角に、2つの数字以外の候補がない形です。
    4つ目の角にどちらかが入るとデッドリーパターンが完成するので、その角から両方を除外できます。
name-unique-rectangle-2 = Unique Rectangle タイプ2
rule-unique-rectangle-2 =
    Unique Rectangleの同じ辺の2つの角に同じ追加候補が1つだけあり、
    残りの2つの角には追加候補がない形です。どちらかの角にその数字が入るので、
    両方を見ているセルから除外できます。
name-unique-rectangle-3 = Unique Rectangle タイプ3
rule-unique-rectangle-3 =
    Unique Rectangleの同じ辺の2つの角に追加候補があり、どちらかの角には必ず追加候補が入ります。
    そのため2つの角は、追加候補だけを持つ1つのセルのように働き、共通のHouseでNaked Setを作ることが
    あります。同様に、長方形の数字にとっては1か所分の場所にしかならないので、
    Hidden Setを作ることもあります。
name-unique-rectangle-4 = Unique Rectangle タイプ4
rule-unique-rectangle-4 =
    Unique Rectangleの同じ辺の2つの角に追加候補があり、あるHouseで、
    2つの数字の一方がこの2つの角にしか入らない形です。一方の角にその数字が、
    もう一方の角に追加候補が入るので、両方の角から長方形のもう一方の数字を除外できます。
name-unique-rectangle-5 = Unique Rectangle タイプ5
rule-unique-rectangle-5 =
    Unique Rectangleの対角の2つの角、または3つの角に同じ追加候補が1つだけあり、
    ほかに追加候補がない形です。どれかの角にその数字が入るので、そのすべてを見ているセルから除外で
    きます。
name-unique-rectangle-6 = Unique Rectangle タイプ6
rule-unique-rectangle-6 =
    Unique Rectangleの対角の2つの角にだけ追加候補があり、一方の数字が、
    その2行または2列で長方形の外に入らない形です。この数字は対角の2つの角に入ります。
    追加候補のある側に入るとデッドリーパターンが完成するので、その2つの角から除外できます。

## Unique Loop

name-unique-loop = Unique Loop
rule-unique-loop =
    同じ2つの候補を持つ6個以上のセルが、どの行・列・ブロックにもちょうど2つあるか1つもなく、
    2つの数字を交互に入れられるとします。これらのセルがその数字だけで埋まると、
    入れ替えた別解ができてしまいます。したがってどれかのセルには追加候補が入り、
    Unique Rectangleのタイプ1〜4と同じ結論が得られます。
name-unique-loop-1 = Unique Loop タイプ1
rule-unique-loop-1 =
    Unique Loopで、追加候補を持つセルが1つだけの形です。そのセルには必ず追加候補が入るので、
    ループの2つの数字を除外できます。
name-unique-loop-2 = Unique Loop タイプ2
rule-unique-loop-2 =
    Unique Loopの追加候補がすべて同じ数字になっている形です。そのどれかは真なので、
    すべてを見ているセルからその数字を除外できます。
name-unique-loop-3 = Unique Loop タイプ3
rule-unique-loop-3 =
    Unique Loopで追加候補を持つセルが同じHouseにあり、そのどれかには必ず追加候補が入ります。
    そのためこれらは1つのセルのように働き、そのHouseでNaked SetやHidden Setを作ることがあります。
name-unique-loop-4 = Unique Loop タイプ4
rule-unique-loop-4 =
    Unique Loopの2セルに追加候補があり、あるHouseで、2つの数字の一方がこの2セルにしか入らない形で
    す。一方のセルにその数字が、もう一方のセルに追加候補が入るので、
    両方からループのもう一方の数字を除外できます。

## Hidden Rectangle

name-hidden-rectangle = Hidden Rectangle
rule-hidden-rectangle =
    どれかの角の候補が2つの数字だけであるUnique Rectangleを考えます。ある角に数字を入れると、
    ほかの角がすべてその2つの数字に決まってしまうなら、その数字を除外できます。角が決まるのは、
    ほかに候補がなくなるか、Houseでその数字の入る場所がほかになくなるからです。最も多いのは、
    対角にある角の行でも列でも一方の数字が長方形の中にしか入らない場合で、
    その角からもう一方の数字を除外できます。

## Avoidable Rectangle

name-avoidable-rectangle = Avoidable Rectangle
rule-avoidable-rectangle =
    Unique Rectangleは、角がいくつか埋まった後でも、それが初期数字でなければデッドリーパターンのま
    まです。完成した盤面で2つの数字を入れ替えられるからです。したがって、
    空いている角でこの形を完成させてはいけません。3つの角が埋まっていれば、
    形を完成させる数字を4つ目の角から除外できます（タイプ1）。埋まった角がそれより少なければ、
    追加候補をタイプ2・3と同じように使えます。
name-avoidable-rectangle-1 = Avoidable Rectangle タイプ1
rule-avoidable-rectangle-1 =
    2つのブロックにまたがる長方形の3つの角が、初期数字以外で埋まっていて、
    対角の2つが同じ数字になっている形です。4つ目の角には、その対角と同じ数字は入りません。
    入ると2つの数字を入れ替えられてしまうからです。
name-avoidable-rectangle-2 = Avoidable Rectangle タイプ2
rule-avoidable-rectangle-2 =
    Avoidable Rectangleの空いている角が、形を完成させる数字のほかに、同じ候補を1つだけ持つ形です。
    どれかの角にその数字が入るので、そのすべてを見ているセルから除外できます。
name-avoidable-rectangle-3 = Avoidable Rectangle タイプ3
rule-avoidable-rectangle-3 =
    Avoidable Rectangleの空いている2つの角が同じHouseにあり、どちらかには形を完成させない候補が必
    ず入ります。そのため2つの角は1つのセルのように働き、そのHouseでNaked SetやHidden Setを作ること
    があります。

## Extended Rectangle

name-extended-rectangle = Extended Rectangle
rule-extended-rectangle =
    1本のライン（行または列）の3セルと、平行なラインで向かい合う3セルを考えます。
    向かい合うセルどうしが同じブロックにあるか、各組がそれぞれ1つのブロックに収まるものとします。
    2組に同じ3つの数字が入ると、組ごと入れ替えた別解ができてしまいます。
    したがって6セルのどれかには追加候補が入り、Unique Rectangleのタイプ1〜4と同じ結論が得られま
    す。6セルのうち3つは、その3つの数字以外の候補を持たないことが条件です。
extended-rectangle-type = Extended Rectangle タイプ{ $number }

## Bivalue Universal Grave

name-bug = Bivalue Universal Grave
rule-bug =
    どの空きセルも候補が2つで、どのHouseでも未確定の数字の入る場所が2つずつという状態（BUG）では、
    解があっても、各セルをもう一方の候補に替えた別解ができてしまいます。したがって、
    わずかな追加候補だけでこの状態を免れているなら、そのどれかが真です。
    追加候補が1つのセルにあれば、そのセルにはそのどれかが入ります（タイプ1）。すべて同じ数字なら、
    そのすべてを見ているセルから除外できます（タイプ2）。1つのHouseにあれば、
    まとめてNaked Setの1セルとして働きます（タイプ3）。2セルにあり、
    そのHouseである数字がこの2セルにしか入らないなら、各セルにはその数字と追加候補だけが残ります（
    タイプ4）。
name-bug-1 = BUG+1
rule-bug-1 =
    1つを除くすべての空きセルの候補が2つで、そのセルの追加候補がなければ盤面がBUG（
    Bivalue Universal Grave）になる形です。そのセルには追加候補、
    つまりその行・列・ブロックで入る場所が3つある数字が入ります。追加候補が複数あれば、
    それらだけが残ります。
name-bug-2 = BUG タイプ2
rule-bug-2 =
    盤面がBUG（Bivalue Universal Grave）になるのを防いでいる追加候補が、
    すべて同じ数字になっている形です。そのどれかは真なので、すべてを見ているセルからその数字を除外
    できます。
name-bug-3 = BUG タイプ3
rule-bug-3 =
    盤面がBUG（Bivalue Universal Grave）になるのを防いでいるセルが同じHouseにあり、
    そのどれかには必ず追加候補が入ります。そのためこれらは、追加候補だけを持つ1つのセルのように働
    き、そのHouseでNaked Setを作ることがあります。
name-bug-4 = BUG タイプ4
rule-bug-4 =
    盤面がBUG（Bivalue Universal Grave）になるのを2つのセルが防いでいて、あるHouseで、
    ある数字がこの2セルにしか入らない形です。一方にその数字が、もう一方に追加候補が入るので、
    各セルにはその数字と追加候補だけが残ります。
