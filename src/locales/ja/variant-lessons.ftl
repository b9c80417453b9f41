### 変則ナンプレの解説。

name-crossover = クロスオーバー
summary-crossover = ユニット内のある数字の位置すべてとぶつかる候補。
rule-crossover =
    ユニットには、どの数字もその候補位置のどこかに入ります。
    そのすべてとぶつかる候補は除外できます。
    ぶつかる理由は、対角線、ジグソーの領域、ケージ、ナイトの動き、丸など、どのルールでもかまいません。

name-hidden-window = 隠れウィンドウ
summary-hidden-window = 三本の線からウィンドウを除いた残りもユニットになる。
rule-hidden-window =
    三つの行にはどの数字も三回、その中の二つのウィンドウには二回入ります。
    したがって残りの九マスには、ユニットと同じくどの数字も一回ずつ入ります。
    列についても同じです。

name-law-of-leftovers = はみ出しの法則
summary-law-of-leftovers = ほぼ重なる線と領域では、はみ出した部分の数字が等しい。
rule-law-of-leftovers =
    いくつかの行か列と、ほぼ同じ範囲をおおう同じ数の領域を比べます。
    どちらにも各数字が同じ回数入るので、線だけに属するマスと領域だけに属するマスには同じ数字が入ります。
    一方に入らない数字は他方からも除外でき、一方に入っている数字は他方にも必要です。

name-generalized-subset = 一般化した同盟
summary-generalized-subset = 同じユニットになくてもよい同盟。
rule-generalized-subset =
    二つから四つのマスが何らかのルールで互いの影響範囲にあり、候補の種類がマスの数と同じなら、それらの数字を使い切ります。
    そのすべての影響範囲にあるマスには、どの数字も入りません。

name-odd-even = 奇数・偶数
summary-odd-even = 印によって数字が限られるマス。
rule-odd-even =
    丸のあるマスは奇数、四角のあるマスは偶数です。
    もう一方の種類の数字や、問題がそのマスで禁じている数字を除外します。

name-white-dot = 白丸
summary-white-dot = 白丸をはさむ数字は連続する。
rule-white-dot =
    白丸をはさむ二つの数字の差は1、または丸に書かれた数です。
    相手のマスにその差になる候補がない数字は除外できます。

name-black-dot = 黒丸
summary-black-dot = 黒丸をはさむ数字の一方は他方の二倍。
rule-black-dot =
    黒丸をはさむ数字は一方が他方の二倍なので、1と2、2と4、3と6、4と8のどれかです。
    5、7、9は入らず、相手のマスに半分も二倍もない数字は除外できます。
    丸に数が書かれていれば、その比になります。

name-xv-pair = XとV
summary-xv-pair = Xをはさむ数字の合計は10、Vは5。
rule-xv-pair =
    Xをはさむ二つの数字の合計は10、Vをはさむ数字の合計は5です。
    合計を満たす数字が相手のマスにない数字は除外できます。

name-negative-constraint = 印がないことの制約
summary-negative-constraint = 印がすべて示されているなら、印がないことも手がかりになる。
rule-negative-constraint =
    丸やXとVがすべて示されているなら、印のない隣り合うマスはその関係になりません。
    隣のどの候補ともその関係になる数字は除外できます。
    非連続のルールでは、4か5のマスは隣から両方を、4か6のマスは5を除外します。

name-greater-than = 不等号
summary-greater-than = 最小と最大の候補が不等号を越えて伝わる。
rule-greater-than =
    大きい側のマスは小さい側の最小の候補より大きく、小さい側のマスは大きい側の最大の候補より小さくなります。
    最大マスは隣のどのマスよりも大きく、最小マスは小さくなります。

name-thermometer = 温度計の範囲
summary-thermometer = 下限は球から上へ、上限は先端から下へ伝わる。
rule-thermometer =
    数字は球から一マスごとに1以上増えます。
    あるマスが3以上なら次は4以上、その次は5以上です。
    先端からは、同じように上限が伝わります。

name-whisper = ウィスパー線
summary-whisper = 線上で隣り合う数字は大きく離れる。
rule-whisper =
    線上で隣り合う数字の差は5以上です。
    そのため5は入らず、小さい数字と大きい数字が交互に並び、4の隣は9、6の隣は1になります。

name-equal-cells = 等しいマス
summary-equal-cells = 等しくなるマスは候補を共有する。
rule-equal-cells =
    回文線のマスは反対の端から同じ距離のマスと等しく、クローンのマスは対応するマスと等しくなります。
    一方に入らない数字は、他方にも入りません。

name-dot-chain = 丸の連なり
summary-dot-chain = 丸や線でつながった数マスをまとめて考える。
rule-dot-chain =
    丸、不等号、線でつながった数マスについて、互いの影響範囲に注意して入れ方を書き出します。
    どの入れ方にもない候補は除外できます。
    どの入れ方にもある数字はそれらのマスに必ず入るので、その位置すべての影響範囲から除外できます。

name-cage-last-cell = ケージの最後のマス
summary-cage-last-cell = 残った一マスには合計の残りが入る。
rule-cage-last-cell =
    ケージのマスが一つを残して埋まれば、最後のマスはケージの合計からほかの数字を引いた値です。

name-cage-combinations = ケージの組み合わせ
summary-cage-combinations = ケージの合計になる数字の組。
rule-cage-combinations =
    ケージの合計になる、異なる数字の組を書き出します。
    どの組にもない数字は除外できます。
    組が一つしかない、とても小さい合計と大きい合計から始めましょう。
    二マスなら3、4、16、17、三マスなら6、7、23、24です。

name-innie = 内側の残り
summary-innie = ケージがユニットを一マスだけ残しておおう。
rule-innie =
    ユニットには1から9が入るので、合計は45です。
    これを45の法則といいます。
    ケージがユニットを一マスだけ残しておおうなら、そのマスは45からケージの合計を引いた値です。
    二つのユニットなら90、三つなら135です。
    6×6では21になります。

name-outie = 外側へのはみ出し
summary-outie = ユニットをおおうケージが一マスだけはみ出す。
rule-outie =
    ユニットをおおうケージが一マスだけはみ出すなら、そのマスはケージの合計から45を引いた値です。
    複数のユニットをまとめても同じです。

name-hard-combinations = 組み合わせの割り当て
summary-hard-combinations = 組み合わせを実際に候補へ割り当てる。
rule-hard-combinations =
    組み合わせは、その数字をケージのマスに割り当てられるときだけ使えます。
    どの割り当てにも使われない候補は除外できます。
    二マスのケージなら、相手のマスに対になる数字がない候補です。

name-cage-min-max = ケージの最小と最大
summary-cage-min-max = ほかのマスの最小と最大から範囲が決まる。
rule-cage-min-max =
    ケージのほかのマスに、入りうる最小の異なる数字を入れてみます。
    合計の残りが、このマスの上限です。
    最大の数字を入れれば下限が分かります。

name-cage-hidden-single = ケージの隠れシングル
summary-cage-hidden-single = ケージに必要な数字の入る場所が一つだけ。
rule-cage-hidden-single =
    どの組み合わせにもある数字は、必ずケージに入ります。
    それが入るマスが一つだけなら、そこに決まります。

name-cage-overlap = ケージとユニットの重なり
summary-cage-overlap = ケージに必要な数字が一つのユニットに収まる。
rule-cage-overlap =
    ケージに必ず入る数字の位置がすべて一つのユニットにあれば、そのユニットのほかのマスから除外できます。

name-cage-splitting = ケージの分割
summary-cage-splitting = 45の法則でケージの一部の合計が分かる。
rule-cage-splitting =
    内側の残りや外側へのはみ出しがすべて一つのケージにあれば、その部分の合計と、残りの部分の合計が分かります。
    それぞれを、組み合わせの少ない小さなケージとして扱えます。

name-innies-and-outies = 複数マスの残りとはみ出し
summary-innies-and-outies = 残った数マスの合計が分かる。
rule-innies-and-outies =
    ケージがユニットを数マス残しておおうか、数マスはみ出すなら、45の法則でそれらの合計が分かります。
    ケージのように扱えますが、互いの影響範囲にないマスには同じ数字が入ることがあります。

name-common-peer-elimination = 共通の影響範囲からの除外
summary-common-peer-elimination = ケージに必要な数字の位置すべての影響範囲にあるマス。
rule-common-peer-elimination =
    ケージのいくつかのマスのどれかに必ず入る数字は、そのすべての影響範囲にあるマスから除外できます。
    同じユニットに収まっていなくてもかまいません。

name-mandatory-inclusion = 必ず含む数字
summary-mandatory-inclusion = ユニットのある数字が一つのケージに入る。
rule-mandatory-inclusion =
    ユニット内のある数字の位置がすべて一つのケージにあれば、ケージはその数字を含みます。
    それを含まない組み合わせと、そこにしかない候補を除外できます。

name-blocked-combinations = ふさがれた組み合わせ
summary-blocked-combinations = 近くのマスやケージの数字を奪ってしまう組み合わせ。
rule-blocked-combinations =
    ケージ全体の影響範囲にあるマスの候補をすべて使う組み合わせや、そうしたケージのどの組み合わせともぶつかるものは使えません。
    合計5の二マスのケージは1+4か2+3なので、同じユニットのケージが1と2を両方含むことはありません。

name-innie-outie-difference = 残りとはみ出しの差
summary-innie-outie-difference = 内側にも外側にも余りがあれば、その差が分かる。
rule-innie-outie-difference =
    ケージがユニットのマスを残しつつ外にもはみ出すなら、45の法則で内側と外側の差が分かります。
    そこから互いの範囲を絞れます。

name-killer-pair = キラーペア
summary-killer-pair = 二つのケージやマスが、同じ二つの数字を一つずつ必要とする。
rule-killer-pair =
    ケージのどの組み合わせにも二つの数字の一方があり、同じユニットの別のケージやマスもその一方を必要とするなら、両方の数字を使い切ります。
    ユニットのほかのマスにはどちらも入りません。

name-house-overlap = 交わるユニット
summary-house-overlap = 交わる二つのユニットに45の法則を使う。
rule-house-overlap =
    交点のマスを二回数えると、行と列の合計は90です。
    そこからケージを引くと、重なるマスも残りに含まれます。
    線とブロック、二本の対角線でも同じです。

name-hidden-killer-pair = 隠れキラーペア
summary-hidden-killer-pair = ユニットの二つの数字を二つのケージで分け合う。
rule-hidden-killer-pair =
    ユニットの二つの数字が、あるケージと、両方は入らない別のケージやマスにしか入らないなら、最初のケージは少なくとも一方を含みます。
    どちらも含まない組み合わせは除外できます。

name-killer-triple = キラートリプル
summary-killer-triple = 三つのケージやマスが、同じ三つの数字を一つずつ必要とする。
rule-killer-triple =
    ユニットの三つのケージやマスがそれぞれ同じ三つの数字の一つを必要とするなら、三つとも使い切ります。
    ユニットのほかのマスにはどれも入りません。

name-quadruple = 四つ組
summary-quadruple = 丸の中の数字は周りの四マスに入る。
rule-quadruple =
    丸の中の数字は周りの四マスのどこかに入るので、その位置すべての影響範囲から除外できます。
    まだ入っていない数字と空きマスの数が同じなら、そのマスにほかの数字は入りません。

name-arrow-sum = 矢印の合計
summary-arrow-sum = 線が丸の範囲を、丸が線の範囲を決める。
rule-arrow-sum =
    矢印の線上の数字の合計は丸の数字です。
    線の最小の合計が丸の下限を、丸の最大値が線の各マスの上限を決めます。
    互いの影響範囲にあるマスは異なるので、三マスなら合計は6以上です。

name-little-killer-sum = リトルキラーの合計
summary-little-killer-sum = 数字が重複してもよい、合計付きの斜めの列。
rule-little-killer-sum =
    示された斜めの数字の合計が手がかりの数になります。
    互いの影響範囲になければ同じ数字も入ります。
    ほかのマスの最小と最大から各マスの範囲が決まり、短い斜めなら入れ方を書き出せます。

name-renban-run = 連番線
summary-renban-run = 線に入りうる連続した数字の組。
rule-renban-run =
    連番線には連続する数字が順不同で入ります。
    候補に合う組を書き出します。
    どの組にもない数字は除外でき、どの組にもある数字は必ず線上に入ります。
    五マスの連番線には必ず5があります。

name-between-line = ビトウィーン線
summary-between-line = 両端が線の範囲を決め、線が両端を引き離す。
rule-between-line =
    線上の数字は、両端の丸の数字の間の値です。
    そのため両端の最小と最大の候補は線に入らず、両端の間には線のすべての数字が収まらなければなりません。

name-equal-sums = 等しい合計
summary-equal-sums = 等和線の各部分が互いの範囲を決める。
rule-equal-sums =
    等和線は、通るどのブロックでも合計が同じです。
    各部分は、ほかのすべての部分が作れる合計にしかならないので、短い部分が長い部分を制限します。

name-sandwich-sum = サンドイッチの合計
summary-sandwich-sum = 1と9の位置と、その間に入る数字。
rule-sandwich-sum =
    手がかりは、その線で1と9にはさまれた数字の合計です。
    間のマスの数を求めると、1と9の位置を絞れます。
    間のマスはケージとして扱えます。

name-variant-chain = 変則ルールのチェーン
summary-variant-chain = 変則のユニット、駒の動き、丸をリンクに使うチェーン。
rule-variant-chain =
    交互チェーンの強リンクにはどのユニットも使え、弱リンクにはナイトの動き、対角線、ケージ、丸など、どのルールも使えます。
    両端の一方は成り立つので、両方とぶつかる候補は除外できます。

name-cage-chain = 組み合わせを通るチェーン
summary-cage-chain = ケージなどの合計をリンクに使うチェーン。
rule-cage-chain =
    両方を含む組み合わせがなければ、ケージの二つの候補は弱リンクで結ばれます。
    合計10の二マスのケージでは、一方が3なら他方は7以外になりません。
    チェーンには、残りのマスや矢印などの線を通るリンクも使えます。
    両端とぶつかる候補は除外できます。

## 系統

