### Input that cannot be read as a puzzle.

## Where it is

input-line = { $line }行目
input-file-and-line = { $input }:{ $line }
input-at = { $place }：{ $problem }
input-unnamed = 入力された内容

## A whole input

input-no-puzzle = { $input }に問題が見つかりません
input-no-record = { $input }に記録が見つかりません
input-unreadable = { $input }を読み込めません：{ $cause }
input-foreign = { $kind ->
    [zip] ZIPファイルかオフィス文書です。展開するか、CSVで保存してください
    [office] 古い形式のオフィス文書です。.xlsx、CSV、テキストのいずれかで保存してください
    [workbook] 表計算のファイルかZIPファイルです。CSVで保存してください
    [compressed] gzip以外の形式で圧縮されています。展開してください
    [pdf] PDF文書です。問題をコピーするか、画面を撮影してください
    [heic] HEICかAVIFの画像、または動画です。JPEGで保存するか、画面を撮影してください
    [picture] 読み取れない種類の画像です
    [parquet] Parquetファイルです。pandasのto_csvなどでCSVに書き出してください
    [sqlite] SQLiteのデータベースです。sqlite3 -csv -header で表を書き出してください
    [utf32] 文字コードがUTF-32です。UTF-8で保存してください
   *[binary] テキストではありません
  }

## The wrong number of something

input-length = 問題は81文字のはずですが、{ $count }文字あります
input-lost-zeros = 問題は81桁のはずですが、{ $count }桁です。表計算ソフトが先頭の0を消したのかもしれません
input-marks-length = 候補を並べた行は729文字のはずですが、{ $count }文字あります
input-cell-count = 問題は81マスのはずですが、{ $count }マスあります
input-row-count = 盤面は9行のはずですが、{ $count }行あります
input-row-length = 盤面の{ $row }行目は9マスのはずですが、{ $cells }マスあります
input-field-count = 見出しは{ $columns }項目ですが、この行は{ $fields }項目です
input-missing = 問題が見つかりません
input-several = 問題は1つのはずですが、{ $count }個あります

## A wrong cell

input-character = { $cell }の{ $character }は、数字でも空きマスでもありません
input-several-digits = ほかに候補の書き込みがないのに、{ $cell }に数字が複数あります
input-rounded = 表計算ソフトが問題を数値{ $number }に変えてしまいました。その列を文字列として読み込んでください
input-deletion = { $word }は、除外した候補（数字、行、列の3桁）ではありません
input-wrong-solution = 問題の{ $cell }は{ $digit }ですが、添えられた答えと合いません。どちらかを直すか、答えを外してください
input-solution-clash = 添えられた答えの{ $cells }に同じ数字があります。答えを直すか、外してください

## What could be read in two ways

input-unknown-flag = { $key }は最初からある数字を示しているようですが、読み方がわかりません
input-zero-based = 空きマスのほかに0があり、9がありません。数字が0から8で書かれているのかもしれません
input-margins = 盤面の端の列が空なので、どこから始まるのかわかりません。空きマスに0を書いてください
input-only-answer = このページには隠された答えだけがあり、問題がありません。表示された盤面をコピーしてください

## What is not supported

input-size = { $size }×{ $size }の問題です。対応しているのは9×9までです
input-variant = 対応していない書き方の変則ナンプレ（{ $kind }）です
input-rules = ルールを読み取れません（{ $error }）
input-refused = { $reason }
input-version = バージョン{ $version }の記録には、まだ対応していません
input-unsupported = この形式には対応していません（{ $what }）
input-short-link = 短縮リンクなので、問題はそのサイトにしかありません。サイトで問題か長いリンクを書き出してください
input-entities = 実体宣言のある文書には対応していません
input-limit = 上限の{ $limit } { $unit }を超えています（{ $what }）

## A damaged file

input-damaged = データが途中で切れているか、壊れています（{ $format }：{ $flaw }）
input-mixed-encodings = この行はテキストではないか、ファイルの先頭と文字コードが違います
input-stray-moves = Simple Sudokuの手順だけがあり、その盤面がありません
input-inherited = この記録が書かれた時点で、すでに読めませんでした：{ $cause }

## Writing

output-loses-rules = 形式{ $format }にはこの問題のルールを書けません。text、line、json、f-puzzlesのいずれかを使ってください
output-loses-marks = 候補も問題の一部ですが、形式{ $format }には書けません。hodokuか729を使ってください
