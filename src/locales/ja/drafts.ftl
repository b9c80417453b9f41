all-candidates-true = 解は複数あり、残った候補はどれもいずれかの解に現れます
no-common-digit = 解は複数あり、すべての解に共通する数字はもうありません
path-unfinished = { $count }手進めました。{ all-candidates-true }。
true-candidates = 各マスがいずれかの解で取る数字：
undecided-candidates = このうち{ COMMAS($candidates) }は未確定です。
clue-given = { $cell }={ $digit }
the-rule-called = ルール「{ $id }」
clues-needed = 必要な手がかり：{ COMMAS($clues) }。
clues-spare = { $count ->
    [0] 省ける手がかりはありません。
   *[other] 次の{ $count }個の手がかりは、どれか1つを省けます。省いたときの難易度：
  }
clues-finishing = { $count ->
    [0] 解は複数あり、手がかりを1つ足すだけでは1つに決まりません。
   *[other] 解は複数あります。次の{ $count }個の手がかりは、どれを足しても解が1つに決まります：
  }
