### Pictures and books.

## Pictures

picture-untitled = Sudoku
# $title: such as "XY-Wing (4.2)".
picture-step = Step { $number }: { $title }
picture-lines-left-out = { $count ->
    [one] The walkthrough has 1 more line of this argument.
   *[other] The walkthrough has { $count } more lines of this argument.
  }
# What the three kinds of arrow mean, in a key that has little room.
key-strong = at least one is true
key-weak = at most one is true
key-implies = leads to
key-denied = supposed false
key-linked = on the way
key-group = taken together

# For screen readers: "Row 1: 5 3 blank blank 7 blank blank blank blank."
picture-row = { $row }: { $digits }.
picture-blank = blank
# $reason: whole sentences. $effect: such as "r1c2 = 5". $board: nine of picture-row.
picture-step-description = { $reason } So { $effect }. { $board }

captcha-title = Colour captcha
captcha-description = Type the digit of each colour in the frame, in reading order.

## Books

# $label: the user's own name for puzzle number $index.
book-labelled = { $index }. { $label }
# Such as "medium, about 9 minutes".
book-level-and-time = { $level }, { $time }
book-no-single-solution = no single solution
book-answers = Answers
# $title: the book's title.
book-answers-to = Answers: { $title }
# $placements: a list of such as "r1c2 = 5".
book-singles = { $count ->
    [one] Step { $first } is a single: { COMMAS($placements) }.
   *[other] Steps { $first } to { $last } are singles: { COMMAS($placements) }.
  }
book-unsolved = The steps end here, short of the solution.
book-contents = Contents
book-how-to-play = How to play
book-example = An example
book-task = Write a digit in each empty cell, so that the rules below hold. There is just one way to do
    it, and you never need to guess. { $has_boxes ->
    [yes] A row runs across, a column runs down, and a box is a block with a thick outline.
   *[no] A row runs across, and a column runs down.
  }
book-example-solved = Its solution
book-range = { $count ->
    [one] Puzzle { $first }
   *[other] Puzzles { $first } to { $last }
  }
book-up-to-minutes = Up to { $most } minutes
book-minutes = { $least } to { $most } minutes
book-over-minutes = Over { $least } minutes
# $kind: such as "Killer Sudoku".
book-kind-and-level = { $kind }, { $level }
