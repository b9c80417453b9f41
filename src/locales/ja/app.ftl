## The app and the pages

web-comma = { list-commas }
web-topic = { $name }：{ $text }
web-close = 閉じる
web-more = その他
web-puzzles = 問題
web-delete = 「{ $name }」を削除
web-progress = { $number }%記入済み
web-copied = コピーしました。
web-copy-by-hand = このテキストをコピーしてください
web-needs-script = プレイするにはJavaScriptが必要です。

## The board, for screen readers, which say a cell as "r1c2, marks 3 5, tint 2"

web-board = ナンプレの盤面
web-cell-empty = 空き
web-cell-given = 初期数字
web-cell-doubtful = 要確認
web-cell-marks = メモ{ $digits }
web-tint = 色{ $number }
web-row = 行{ $number }：{ $digits }

## A step, and the key to its marks

web-reason = 理由
web-step-of = 全{ $count }手中{ $number }手目
web-rating = 難易度{ $rating }
web-lines = 1行ずつたどる（{ $count }）
web-line-of = 全{ $count }行中{ $number }行目
web-previous-line = 前の行
web-next-line = 次の行
web-key = 凡例
web-key-placed = { mark-placed }
web-key-rules-out = { hidden-single-key-blockers }
web-key-rating =
    難易度はその手の見つけにくさを表し、最も難しい手の値が問題の難易度になります。2.5未満は初級、
    2.5から中級、3.2から上級、5.0から難問、7.0から超難問、9.0からモンスター級です。
web-key-names = ブロックとマス
web-key-cells = ブロックの番号は図のとおりです。{ $cell }は上から2行目、左から3列目のマスです。

## A walkthrough

web-walkthroughs = ナンプレの解き方
web-previous = 前へ
web-next = 次へ
web-steps = 手順
web-hardest = 最難関
web-skip-singles = シングル省略
web-end = 終わり
web-step-title = { $number }手目：{ $name } · { $text }
web-level = { $level }（{ $rating }）
web-ending-solved = すべてのマスが埋まり、問題が解けました。
web-ending-unsolved = 使える解法か時間が尽きたため、手順はここで終わります。
web-ending-excerpt = ここまでの手を進めた後の局面です。
web-walkthrough-keys =
    キー操作：←と→で1手ずつ移動し、Shiftを押しながらだとシングルを飛ばします。
    ↑と↓で長い説明をたどります。Hで最も難しい手へ移動します。

## Playing

web-digits = 数字
web-erase = 消す
web-modes = キーパッドの入力モード
web-mode-digit = 数字
web-mode-pencil = メモ
web-mode-strike = 除外
web-mode-paint = 色塗り
web-candidates = 候補
web-rules = ルール
web-cage = 合計{ $number }のケージ：{ $text }
web-cage-unfit = この数字を含んで合計{ $number }になる組み合わせはありません。
web-pencil-notes = 自分のメモを表示します。「メモ」で書いたり消したりできます。
web-pencil-strikes = すべての候補を表示します。「除外」で候補を消したり戻したりできます。
web-undo = 戻す
web-redo = やり直す
web-check = チェック
web-set-checkpoint = チェックポイントを設定
web-restore-checkpoint = チェックポイントに戻る
web-checkpoint = チェックポイント{ $number }
web-checkpoint-set = チェックポイントを設定しました。
web-checkpoint-restored = チェックポイントに戻りました。
web-notes-complete = 候補はすべてメモ済み
web-notes-taken = これからは、メモにない候補を除外済みとして扱います。
web-copy-position = 局面をコピー
web-colors = 数字を色で表示
web-restart = 最初から
web-restarted = 最初に戻りました。「戻す」で元のゲームに戻れます。
web-solution = 解答
web-solution-asks = 解答をすべて記入しますか？
web-keep-playing = 続ける
web-show-solution = 表示する
web-solution-shown = これが解答です。「戻す」で取り消せます。
web-given-away = 解答を表示済み
web-solved = 完成です！
web-no-mistakes = ここまで間違いはありません。
web-repeated = 重複しています：{ $cells }。
web-clashing = ルール違反：{ $cells }。
web-wrong = 間違っています：{ $cells }。
web-overstruck = { $cells }の候補を除外しすぎています。
web-overstruck-unseen = 「候補」をオンにすると確認できます。
web-ruled-out = { $cell }に{ $digit }が入らないことは、すでに分かっています。
web-restored = { $cell }で除外していた{ $digit }を戻しました。
web-not-kept = このブラウザでは、再読み込みするとゲームが失われます。
web-unreadable = 保存されたゲームを読み込めませんでした。最初の入力で新しいゲームが始まります。
web-play-keys =
    キー操作：矢印で移動、1〜9で記入、Shiftと数字でメモ、Deleteで消去します。Pはメモ、Tは色塗り、
    Fは候補、Uは戻す、Yはやり直す、Cはチェック、Hはヒント、Aはその適用、
    Sはチェックポイントの設定、Rはそこへ戻る操作です。

## Hints, and asking why

web-hint = ヒント
web-hint-look-for = { $name }を探してみましょう。
web-hint-easier = その前に使う解法：{ $text }。
web-hint-first = まず{ $name }（黄）。{ $text }
web-hint-then = 次に{ $name }（青）。{ $text }
web-hint-look-at = { $text }に注目しましょう。
web-hint-look-marked = 盤面の印が付いた場所に注目しましょう。
web-hint-look-marked-for = 盤面の印が付いた場所で、{ $digits }に注目しましょう。
web-hint-waits = 自分で進めてみましょう。「ヒント」を押すと読み直せます。
web-hint-waits-to-strike = 自分で除外するには「候補」をオンにします。「ヒント」で読み直せます。
web-show-where = 場所を見る
web-show-step = 手を見る
web-apply = 適用
web-applied = 適用しました：{ $text }。
web-why = なぜ？
web-why-title = { $cell }について質問
web-why-cell = ここには何が入りますか？
web-why-candidate = { $digit }は入りますか？
web-why-mends = { $cells }の手は間違っているため、ここでは除いています。「適用」で取り消します。
web-name-hidden-single = { name-hidden-single }
web-name-naked-single = { name-naked-single }
web-hidden-single = { $name }で{ $digit }が入るのは{ $cell }だけです。
web-naked-single = { $cell }には{ $digit }しか入りません。ほかの候補はすべて除外されています。
web-house-r = 行{ $number }
web-house-c = 列{ $number }
web-house-b = ブロック{ $number }
web-partly-settled = このパターンの一部はすでに確定していますが、残りはそのまま成り立ちます。
web-no-step = このページには、これより先の手がありません。

## The colours that stand for digits

web-color-red = 赤
web-color-blue = 青
web-color-green = 緑
web-color-yellow = 黄
web-color-aqua = 水色
web-color-lime = 黄緑
web-color-pink = ピンク
web-color-orange = オレンジ
web-color-magenta = マゼンタ
web-color-rose = ローズ
web-color-indigo = 藍色
web-color-sand = 砂色
web-color-sky = 空色
web-color-wine = ワイン色
web-color-teal = 青緑
web-color-olive = オリーブ
web-color-purple = 紫
web-color-brown = 茶色
web-color-gray = 灰色
web-color-black = 黒
web-color-white = 白

## The app

app-language-name = 日本語
app-language = 言語
app-tagline = 理由がわかるナンプレ
app-untitled = ナンプレ
app-back = 戻る
app-cancel = キャンセル
app-working = 考え中…
app-working-long = 1分以上かかることがあります…
app-slow = 時間がかかります
app-failed = うまくいきませんでした：{ $text }
app-no-engine = ソルバーを読み込めませんでした。接続を確認してください。
app-try-again = 再試行
app-new-puzzle = 新しい問題
app-level-easy = 初級
app-level-medium = 中級
app-level-hard = 上級
app-level-expert = 難問
app-level-extreme = 超難問
app-level-monster = モンスター級
app-level-any = 難易度おまかせ
app-level-at-least = { $level }以上
app-by-time = 時間で選ぶ
app-variant = 特殊ルール
app-variant-slow = 大きな盤面の特殊ルールは、作成に1分ほどかかることがあります。
app-size = サイズ
app-rule-killer = キラー
app-rule-jigsaw = ジグソー
app-rule-kropki = クロプキ
app-rule-greater-than = 不等号
app-rule-odd-even = 奇数・偶数
app-rule-thermo = サーモ
app-rule-arrow = アロー
app-rule-diagonals = 対角線
app-rule-windoku = ウィンドク
app-rule-disjoint = ディスジョイント
app-rule-anti-knight = アンチナイト
app-rule-anti-king = アンチキング
app-rule-non-consecutive = 不連続
app-by-technique = 解法で選ぶ
app-minutes = 約{ $number }分
app-your-games = 保存したゲーム
app-classic = 通常
app-all-games = すべてのゲーム（{ $count }）
app-delete-game = ゲームを削除
app-game-gone = そのゲームはもう保存されていません。
app-open-again = もう一度開く
app-backup = ゲームの保管
app-backup-help = ゲームはこのブラウザにだけ保存され、Safariでは1週間使わないと消去されます。ファイルに書き出せば、保管したり別の端末へ移したりできます。
app-export = 書き出す
app-import = 読み込む
app-imported = { $count }件中{ $number }件のゲームを読み込みました。
app-import-unreadable = このゲームのファイルは壊れているか、新しいバージョンのものです。
app-licences = ライセンス
app-own-puzzle = 手持ちの問題
app-type-in = 入力する
app-paste = 貼り付け
app-paste-help = 問題（形式は自由）か、ほかのナンプレサイトのリンクを貼り付けてください。
app-open = 開く
app-open-file = ファイルを開く
app-take-photo = 写真を撮る
app-choose-picture = 画像を選ぶ
app-picture = 画像の中の盤面
app-picture-unreadable = このブラウザではその画像を開けません。
app-compare = この問題ですか？
app-check-picture = 画像と見比べてください。マスを選ぶと修正できます。
app-check-doubts = 印の付いたマスは読み取りが不確かです。画像と見比べてください。
app-confirm = これで始める
app-puzzle-count = { $count }問
app-no-puzzle = 問題が見つかりませんでした。
app-unreadable = 読み込めませんでした：{ $text }
app-tools = 入力するもの
app-tool-digits = 数字
app-tool-cages = ケージ
app-tool-regions = 領域
app-enter-digits = マスを選んで数字を入力します。行に沿って進め、空きマスには「{ app-blank }」を使います。
app-enter-cages = ケージをなぞって合計を入力します。現在{ $number }／{ $count }。
app-enter-regions = 領域をひとつずつなぞります。領域の中から始めると広げられ、「{ web-erase }」で削除できます。
app-size-clears = サイズを変えると盤面は空になります。
app-done = 完了
app-blank = 空き
app-clear = すべて消す
app-play = プレイ
app-too-few = 解が1つに決まるには、数字が17個以上必要です。
app-several-solutions =
    解が複数あり、そのうち2つは印が付いたマスで異なります。入力漏れはありませんか？
app-no-sum = 解が複数あり、印が付いたマスには合計がありません。ケージか合計が抜けていませんか？
app-typo = 解がありません。数字を1つずつ元の問題と見比べてください。
app-typo-in = 解がありません。{ $cells }に入力ミスがないか確かめてください。
app-link-damaged = リンクの数字とメモが壊れているため、問題だけを開きました。
app-link-differs = 自分のゲームを表示しています。リンクは別の局面です。
app-link-open = 開く
app-link-opened = リンクの局面です。自分の局面はチェックポイントに残しました。
app-is = { $cell }は{ $digit }です。
app-is-not = { $cell }は{ $digit }ではありません。
app-grade = 難易度
app-grade-short = { $level }（{ $rating }）
app-grade-and-time = { $level }（{ $rating }）、約{ $number }分
app-techniques-used = 必要な解法
app-walkthrough = ここからの解き方
app-walkthrough-title = 解き方
app-short-path = 短縮版
app-share = 共有
app-share-link = この局面へのリンク
app-share-line = 問題を1行で
app-share-forum = 掲示板用の盤面
app-share-sudokuwiki = SudokuWikiのリンク
app-share-sudoku-coach = sudoku.coachのリンク
app-share-f-puzzles = f-puzzlesのリンク
app-learn = 学ぶ
app-learn-help = 解法ごとに、ルールと例題、練習用の局面があります。
app-techniques = 解法
app-easiest-first = 易しい順
app-search = 解法を検索
app-nothing-found = その名前の解法はありません。
app-example = 例
app-special-cases = 特殊な形
app-needs-uniqueness = { lesson-needs-uniqueness }
app-practise = 練習する
app-exercise = 練習問題
app-another = もう1問
app-goal = { $name }を見つけて、その手を進めましょう。
