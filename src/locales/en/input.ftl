### Input that cannot be read as a puzzle.

## Where it is

input-line = line { $line }
input-file-and-line = { $input }:{ $line }
input-at = { $place }: { $problem }
input-unnamed = what was given

## A whole input

input-no-puzzle = { $input } holds no puzzle
input-no-record = { $input } holds no record
input-unreadable = cannot read { $input }: { $cause }
input-foreign = { $kind ->
    [zip] it is a zip archive or an office document; unpack it, or save it as CSV
    [office] it is an old office document; save it as .xlsx, CSV or text
    [workbook] it is a workbook or a zip archive; save it as CSV
    [compressed] it is compressed, and not by gzip; unpack it
    [pdf] it is a PDF document; copy the puzzle out of it, or take a screenshot
    [heic] it is a HEIC or AVIF picture, or a video; save it as JPEG, or take a screenshot of it
    [picture] it is a picture of a kind that is not read
    [parquet] it is a Parquet file; export it as CSV, as pandas does with to_csv
    [sqlite] it is an SQLite database; export its table with sqlite3 -csv -header
    [utf32] it is in UTF-32; save it as UTF-8
   *[binary] it is not text
  }

## The wrong number of something

input-length = { $count ->
    [1] 1 character
   *[other] { $count } characters
  }, where a puzzle has 81
input-lost-zeros = { $count } digits, where a puzzle has 81; a spreadsheet may have dropped its
    leading zeros
input-marks-length = { $count } characters, where a line of pencil marks has 729
input-cell-count = { $count } cells, where a puzzle has 81
input-row-count = a grid of { $count ->
    [1] 1 row
   *[other] { $count } rows
  }, where a puzzle has 9
input-row-length = row { $row } has { $cells } cells, where it needs 9
input-field-count = { $fields } fields, where the header has { $columns }
input-missing = no puzzle where there should be one
input-several = { $count } puzzles where there should be one

## A wrong cell

input-character = { $character } in { $cell } is neither a digit nor a blank
input-several-digits = { $cell } has several digits, in a grid that has no other pencil marks
input-rounded = a spreadsheet turned the puzzle into the number { $number }; import its column as text
input-deletion = { $word } is not a deleted candidate, which is a digit, a row and a column
input-wrong-solution = the puzzle has { $digit } in { $cell }, and the solution beside it does not;
    correct one of them, or leave the solution out
input-solution-clash = the solution beside the puzzle has the same digit in { $cells }; correct it,
    or leave it out

## What could be read in two ways

input-unknown-flag = { $key } may say which digits are the givens, and is not understood
input-zero-based = there are zeros as well as empty cells, and no 9; the digits may run from 0 to 8
input-margins = the grid has an empty column at its edge, so there is no telling where it starts;
    write 0 in its empty cells
input-only-answer = the page has a hidden answer, and not the puzzle; copy the grid that it shows

## What is not supported

input-size = a { $size }×{ $size } puzzle; the largest that is supported is 9×9
input-variant = a variant puzzle ({ $kind }) in a form that is not supported
input-rules = { $error }
input-refused = { $reason }
input-version = a record of version { $version }, which this release does not know
input-unsupported = { $what }, which is not supported
input-short-link = a short link, whose puzzle only its site has; export the puzzle or its long link
    there
input-entities = the document declares entities, which are not supported
input-limit = { $what } is over the limit of { $limit } { $unit }

## A damaged file

input-damaged = a damaged { $format }: { $flaw }
input-mixed-encodings = this line is in another encoding than the start of the file, or is not text
input-stray-moves = moves that follow no grid of Simple Sudoku
input-inherited = already unreadable when this record was written: { $cause }

## Writing

output-loses-rules = the format { $format } cannot hold this puzzle's rules; text, line, json and
    f-puzzles can
output-loses-marks = its pencil marks are part of the puzzle, and the format { $format } has no room
    for them; use hodoku or 729
