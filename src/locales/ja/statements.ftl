statement-grid = { $areas ->
    [box] どの行、列、ブロックにも、1から{ $size }が1つずつ入ります。
    [region] どの行、列、太線で囲まれた領域にも、1から{ $size }が1つずつ入ります。
   *[none] どの行、列にも、1から{ $size }が1つずつ入ります。
  }
statement = { $rule ->
    [diagonals] 2本の対角線にも、同じ数字は入りません。
    [rising-diagonal] 右上がりの対角線にも、同じ数字は入りません。
    [falling-diagonal] 右下がりの対角線にも、同じ数字は入りません。
    [windoku] 四隅から1マス内側にある4つの3×3のウィンドウにも、同じ数字は入りません。
    [disjoint] ブロック内の位置が同じマスどうしに、同じ数字は入りません。
    [anti-knight] チェスのナイトの動きで届くマスどうしに、同じ数字は入りません。
    [anti-king] 斜めも含めて接するマスどうしに、同じ数字は入りません。
    [extra-region] 網かけの追加領域にも、同じ数字は入りません。
    [cage] ケージの中に同じ数字は入らず、隅の数がその合計です。
    [bare-cage] 数のないケージは、同じ数字が入らないことだけが条件です。
    [odd] 灰色の円には奇数が入ります。
    [even] 灰色の四角には偶数が入ります。
    [one-of] 下に小さな数字があるマスには、そのどれかが入ります。
    [minimum] 内向きの印がある最小マスは、上下左右の最小マスでないマスより小さくなります。
    [maximum] 外向きの印がある最大マスは、上下左右の最大マスでないマスより大きくなります。
    [greater-than] マスの間の不等号は、とがった側が小さい数字です。
    [white-dot] 白丸をはさむ数字は連続します。
    [numbered-white-dot] 数のある白丸をはさむ数字は、差がその数になります。
    [black-dot] 黒丸をはさむ数字は、一方が他方の2倍です。
    [numbered-black-dot] 数のある黒丸をはさむ数字は、一方にその数をかけると他方になります。
    [xv] Xをはさむ数字の和は10、Vをはさむ数字の和は5です。
    [non-consecutive] 上下左右に隣り合うマスの数字は連続しません。
    [all-white-dots] 間に丸のない隣り合うマスの数字は連続しません。
    [all-black-dots] 丸のない隣どうしのマスは、黒丸の比になりません。
    [all-xv] 間にXもVもない隣り合うマスの和は、10にも5にもなりません。
    [thermometer] 温度計の数字は、球の側から順に大きくなります。
    [whisper] 緑のささやき線で隣り合う数字は、差が{ $number }以上です。
    [palindrome] 灰色の回文線の数字は、どちらの端から読んでも同じです。
    [clone] 同じ文字のある網かけの形（クローン）には、同じ位置に同じ数字が入ります。
    [arrow] 矢印上の数字の和が、根元の円の数字になります。同じ数字を使ってもかまいません。
    [long-arrow] 長円から出る矢印上の数字の和は、長円の数字を並べて読んだ数になります。
    [little-killer] 小さな矢印のある数は、その斜めの列の合計です。同じ数字が入ってもかまいません。
    [sandwich] 行や列の外の数は、1と{ $number }にはさまれた数字の合計です。
    [quadruple] 角の円の中の数字は、その周りの4マスに入ります。
    [renban] 紫の太い連番線には、連続する数字が順不同で入ります。
    [between-line] 2つの円を結ぶ線上の数字は、両端の数字の間の値です。
   *[region-sum-line] 青い破線をブロックの境で区切ると、どの部分も合計が同じです。
  }
statement-left-out = 描かれているだけの線や図形{ $count }個は使っていません。

solved-from-givens = { $cells }の書き込みが誤っているため、初めの数字だけから解きました
doubt = ルールが足りないか、読み違えている可能性があります
doubt-drawings = 描かれているだけの線や図形{ $count }個は使っていません（加えるには、`whydoku convert --to text`で書き出し、`thermometer r1c1 r1c2`のような行を足してください）
doubt-prose = 作者の説明：「{ $text }」

clue-list = { $rule ->
    [regions] 領域
    [extra-region] 追加領域
    [cage] ケージ
    [odd] 奇数
    [even] 偶数
    [one-of] 小さな数字
    [minimum] 最小マス
    [maximum] 最大マス
    [greater-than] 不等号（大きいマスが先）
    [white-dot] 白丸
    [black-dot] 黒丸
    [xv] XとV
    [thermometer] 温度計（球の側から）
    [whisper] ささやき線
    [palindrome] 回文線
    [clone] クローン
    [arrow] 矢印
    [little-killer] 斜めの合計
    [sandwich] サンドイッチ
    [quadruple] 角の円
    [renban] 連番線
    [between-line] 円を結ぶ線
   *[region-sum-line] 青い破線
  }：{ CLAUSES($clues) }。
clue-cells = { COMMAS($cells) }
clue-valued = { $value }（{ COMMAS($cells) }）
clue-sides = { COMMAS($left) } = { COMMAS($right) }
frame-key-cages = ケージの壁は | と -、ブロックの境と重なる所は # と = です。: と . は、ケージの中を通るブロックの境です。
frame-key-dots = 白丸は o、黒丸は @ で表します。
frame-key-regions = 領域の番号は左上から読む順で、先頭のマスは{ COMMAS($corners) }です。

kind-name = { COUNT($families) ->
    [0] ナンプレ
   *[other] { COMMAS($families) }ナンプレ
  }
kind-sized = { $size }×{ $size }の{ $name }
kind-family = { $family ->
    [regions] ジグソー
    [latin] ラテン
    [diagonal] 対角線
    [windoku] ウィンドウ
    [disjoint] 同位置
    [anti-knight] アンチナイト
    [anti-king] アンチキング
    [extra-region] 追加領域
    [cage] キラー
    [odd-even] 奇数偶数
    [one-of] 候補
    [fortress] 最大最小
    [greater-than] 不等号
    [kropki] クロプキ
    [xv] XV
    [non-consecutive] 非連続
    [thermometer] 温度計
    [whisper] ささやき
    [palindrome] 回文
    [clone] クローン
    [arrow] アロー
    [little-killer] リトルキラー
    [sandwich] サンドイッチ
    [quadruple] クアドラプル
    [renban] 連番
    [between-line] ビトウィーン
   *[region-sum-line] 等和線
  }
