## Pictures

picture-untitled = ナンプレ
picture-step = { $number }手目：{ $title }
picture-lines-left-out = この説明の続き（あと{ $count }行）は、解き方の解説にあります。
key-strong = 少なくとも一方が入る
key-weak = 両方は入らない
key-implies = 推論の向き
key-denied = 入らないと仮定
key-linked = 途中の候補
key-group = グループ
picture-row = { $row }：{ $digits }。
picture-blank = 空き
picture-step-description = { $reason }よって{ $effect }です。{ $board }
captcha-title = 色のキャプチャ
captcha-description = 枠の中の各色に当たる数字を、左上から横へ順に入力してください。

## Books

book-labelled = { $index }. { $label }
book-level-and-time = { $level }、{ $time }
book-no-single-solution = 解が1つに定まりません
book-answers = 解答
book-answers-to = 解答：{ $title }
book-singles = { $count ->
    [1] { $first }手目はシングルです：{ COMMAS($placements) }。
   *[other] { $first }〜{ $last }手目はシングルです：{ COMMAS($placements) }。
  }
book-unsolved = 解には届かず、手順はここで終わります。
book-contents = 目次
book-how-to-play = 遊び方
book-example = 例題
book-task = 次のルールに合うように、空いているマスに数字を1つずつ入れましょう。答えは1通りで、勘に頼らずに解けます。{ $has_boxes ->
    [yes] 行は横の並び、列は縦の並び、ブロックは太線で囲まれたまとまりです。
   *[no] 行は横の並び、列は縦の並びです。
  }
book-example-solved = 例題の解答
book-range = { $count ->
    [1] 問題{ $first }
   *[other] 問題{ $first }〜{ $last }
  }
book-up-to-minutes = { $most }分まで
book-minutes = { $least }〜{ $most }分
book-over-minutes = { $least }分超
book-kind-and-level = { $kind }、{ $level }
