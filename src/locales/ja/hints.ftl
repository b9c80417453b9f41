review-mistakes-heading = 先に直すべき間違いが{ $count }個あります
review-notes-heading = この候補は部分的なメモのようです
review-notes =
    候補の一部だけを書き込んでいるなら、メモであることを指定してください（--marks notes）。
    書かれていない候補を除外済みとは見なさなくなります。候補をすべて書いたつもりなら、
    次の点が間違っています：
review-wrong-digit = { $cell }の{ $digit }は間違いです。
review-struck = { $cell }から{ $digit }が除外されていますが、正しくはこの数字が入ります。
review-missing = { $cell }に入るはずの数字が、候補から抜けています。
review-stale =
    { $cell }に候補{ $digit }が残っていますが、{ $holder }に同じ数字があるので除外できます。
hint-if-written =
    { $cell }にもう{ $digit }を書き込んでいる場合は、{ $cells }に残っているその候補を消してから、
    もう一度ヒントを求めてください。
review-more-stale = 同じように除外できる候補が、ほかに{ $count }個あります。
help-outside-grid = この問題の行、列、数字は1から{ $size }までです
help-other-puzzle = この盤面の{ $cell }は{ $found }ですが、--givens では{ $digit }です
help-maybe-notes = 候補が部分的なメモなら、--marks notes を指定してください
help-clauses = { CLAUSES($clauses) }
hint-steps-heading = 次の数字まであと{ $count }手
hint-full-heading = 盤面はすべて正しく埋まっています
hint-key = { $name }を探してみましょう。
hint-easier-first = その前に、より易しい手が{ $count }手あります（{ $names }）。
hint-where = { $place }に注目しましょう。
hint-where-first = 最初の手では、{ $place }に注目しましょう。
hint-new-technique =
    ここは、知っている解法だけでは進めません。次に覚える解法は{ $name }です。{ $rule }
hint-further-technique = この数字を決めるには、{ $name }も必要です。{ $rule }
hint-all-of-digit = { $digit }
hint-place-house = { $house }
hint-place-from-house = パターンの起点になる{ $house }
hint-place-digits = { $house }の{ $digits }
hint-place-digits-from-house = { $house }を起点に、数字{ $digits }
hint-place-from-cell = チェーンの起点になる{ $cell }
hint-place-from-candidate = チェーンの起点になる{ $cell }の{ $digit }
why-heading = { $holds ->
    [yes] はい、{ $fact }ことがわかります
    [no] いいえ、{ $fact }ことがわかります
   *[asked] { $fact }ことがわかります
  }
why-steps-heading = { $answer }（{ $count }手、難易度{ $rating }）
why-given = { $cell }の{ $digit }は初期数字です。
why-placed = { $cell }にはすでに{ $digit }を入れてあり、それで正解です。
why-seen = { $cell }は、{ $holder }の{ $digit }の影響範囲にあります。
why-beside = { $other }があるため、ルールにより{ $cell }に{ $digit }は入りません。
why-forbidden = ルールにより、{ $cell }に{ $digit }は入りません。
why-struck = { $cell }の{ $digit }はすでに除外してあり、それで正解です。
why-so = したがって、{ $fact }ことがわかります。
why-so-after = { $placed }ため、{ $fact }ことがわかります。

## A puzzle that may be mistyped

help-suspects = { $cells }を確かめてください
diagnosis-compare = 問題をこのように読み取りました。元の問題と見比べてください。
diagnosis-slip = { $several ->
    [yes] 初期数字の抜け、写し間違い、位置のずれがあるかもしれません。
   *[no] 初期数字の写し間違いや、位置のずれがあるかもしれません。
  }
diagnosis-suspects = { COUNT($cells) ->
    [1] 最も疑わしいマスは{ $cells }です。
   *[other] 疑わしいマスは、可能性の高い順に{ $cells }です。
  }
diagnosis-rule = { $several ->
    [yes] ルールが抜けている可能性もあります。
   *[no] ルールの内容や位置が間違っている可能性もあります。
  }
diagnosis-own-mistake = 初期数字だけなら解は1つです。{ $cells }に書いた内容を確かめてください。
diagnosis-tall-boxes = ブロックが縦{ $rows }マス、横2マスなら、解は1つです。先頭に `variant { $size }x{ $size }`、`boxes { $rows }x2`、`givens` の行を加えてください。
unknown-argument = 「{ $word }」はファイルでも問題でもありません
not-a-claim = { $found }を読み取れません。{ $flaw ->
    [cell] マスで始まっていません
    [range] 行と列は1から9までです
    [digit] 最後は1から9の数字1つです
   *[sign] マスの後には = か - が必要です
  }。r3c4=7、r3c4-7、数字を尋ねるなら r3c4 のように書いてください

## Exercises

practice-heading = 次の1手を見つけましょう
practice-right-heading = 正解
practice-so-far-heading = ここまでは正解
practice-wrong-heading = 不正解
practice-right = { $name }を見つけました。
practice-so-far = ここまでは合っています。残りはあと{ $left }か所です。
practice-unfounded = { $fact }ことは正しいのですが、この解法からは導けません。

## Forums

forum-between = 続いて、{ COMMAS($parts) }。
forum-basic = { $name }（{ $effect }）
forum-singles = シングル{ $count }手

## A short explanation

net-in-place-of-several =
    これは、いくつかの短いチェーンの代わりとなる1つの長いチェーンで、難易度には問題全体のものを示します。

## Moves that are checked in order

moves-true-heading = { $count }手すべて正しく、最も高い難易度は{ $rating }です
moves-false-heading = 最初の誤りは{ $number }手目です
moves-missing = 問題の後に手順がありません
move-true = 正しい手です。根拠は{ $count }手で、最も難しいのは{ $name }（{ $rating }）です
move-evident = 正しい手です。盤面からそのままわかります

## Sheets of exercises

book-exercises = 練習問題
exercise-answer = 練習{ $number }：{ $title }
exercise-task = 練習{ $number }：{ $name }を探してみましょう。

## Lists of steps

steps-after-basics = シングルと基本の解法を使い切った後の盤面：
steps-repeating = ほかに{ $count }手ありますが、新しい結果はありません。--full ですべて表示します。
