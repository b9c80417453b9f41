## A puzzle's status

puzzle-title = 問題{ $index }
puzzle-title-named = 問題{ $index }（{ COMMAS($names) }）
topic-and-text = { $topic }：{ $text }
status = { $status ->
    [solved] 解けました
    [multiple] 複数解
    [no-solution] 解なし
    [invalid] 入力エラー
    [stuck] 手詰まり
    [timeout] 時間切れ
   *[ok] 正常
  }
time-ran-out = 制限時間に達しました
no-technique = 使える解法がどれも当てはまりません
no-solution = 解なし：どのように埋めても矛盾が生じます
no-solution-clash = 解なし：{ $cells }がどちらも{ $digit }です
no-solution-no-candidate = 解なし：空きマス{ $cell }に入る数字がありません
no-solution-broken-rule = 解なし：{ $rule }を{ $cells }で満たせません
no-solution-no-place = 解なし：{ $house }に{ $digit }の入る場所がありません
several-solutions = { $more ->
    [0] 複数解：2つの解が{ COMMAS($cells) }で異なります
   *[other] 複数解：2つの解が{ COMMAS($cells) }と、ほか{ $more }マスで異なります
  }
solution-count = { $exact ->
    [yes] 解の数：{ $count }
   *[no] 解の数：{ $count }以上
  }
cell-with-choice = { $cell }（{ OR($digits) }）

## Grades

level = { $level ->
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] 難問
    [extreme] 超難問
   *[monster] モンスター級
  }
about-minutes = 約{ $minutes }分
grade = { $rating } { $level }（{ $hardest }）
grade-of-no-step = { $rating } { $level }
grade-with-time = { $grade }、{ $time }
grade-at-least = 少なくとも{ $grade }
grade-of-position = { $played ->
    [yes] この途中図の残りは{ $grade }
   *[no] この候補の状態からは{ $grade }
  }
grade-and-steps = { $grade }、{ $count }手

## Steps and paths as text

step-title = { $name }（{ $rating }）
steps-on-offer = 使える手は{ $count }通り
steps-left-out = ほかの{ $count }手は表示していません（--only や --without で絞り込めます）
run-of-singles = シングル{ $count }手
lines-left-out = （場合分け{ $count }行を省略。--full で表示できます）
singles-left-out = --singles を付けると、各シングルの理由も表示します。
path-solved = { $count }手で解けました。
path-stuck = { $count }手進めたところで手詰まりです。{ no-technique }。
path-timeout = { $count }手進めたところで、{ time-ran-out }。
path-rating = 難易度：{ $grade }。
narrow-places = { $starred ->
    [yes] 使えるシングルが1つしかない難所（*）：{ $steps }手目。
   *[no] 使えるシングルが1つしかない難所：{ $steps }手目。
  }
mark-placed = 確定
mark-eliminated = 除外

## The plot that opens a short explanation

plot-singles = この問題はシングルだけで解けます。
plot-basics = この問題はシングルと基本の解法だけで解けます。
plot-opening = { $digits ->
    [0] 数字を1つも埋めないうちに、最初の高度な手を使います。
   *[other] 最初の高度な手までに、シングルと基本の解法で{ $digits }個の数字が埋まります。
  }{ $count ->
    [1] 高度な手はこの1手だけです。
   *[other] 高度な手は全部で{ $count }手あります。
  }
plot-key = 鍵になるのは{ COMMAS($steps) }です。
plot-step = { $number }手目（{ $name }）
plot-finish = { $number }手目の後は、残りの{ $digits }個の数字がシングルで埋まります。
