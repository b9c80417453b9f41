## Why a photo or a screenshot gave no puzzle. Each may follow the name of its file.

photo-file = { $input }
photo-other-format = this is not a PNG, JPEG or WebP picture
photo-damaged = the picture is damaged: { $flaw }
photo-too-large = the picture has { $width }×{ $height } pixels, and the limit is { $millions }
    million; crop or shrink it
photo-no-grid = no sudoku grid was found in the picture; show the whole grid, sharp and evenly lit
photo-no-digits =
    the picture shows a grid, but too few digits could be read in it; if it is a variant, type it in
photo-other-size = the picture shows a grid of { $size }×{ $size } cells, and only 9×9 is read from
    pictures
photo-killer = the picture shows a killer sudoku, and cages are not read from pictures; type it in

## What was read

photo-read = This was read from the picture.
photo-all-givens = Every digit is taken as a given.
photo-played = Your own digits have a + before them.
photo-candidates = Every empty cell has pencil marks, so they are taken as your candidates.
photo-notes = Only some cells have pencil marks, so they are taken as notes and left out.
photo-doubtful = Please compare { $cells } with the picture.
photo-many-doubtful = Please compare the cells that have a ? with the picture.
photo-perhaps-variant =
    If the puzzle has regions, lines or other rules, those are not read from a picture: type it in
    with them.
photo-settled = { COUNT($cells) ->
    [one] { $cells } was unclear, and the rules settled it.
   *[other] { $cells } were unclear, and the rules settled them.
  }
photo-correct = If anything is wrong, correct this line and give it in place of the picture:
