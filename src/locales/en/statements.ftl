### The rules of a puzzle, as a setter states them, and the names of kinds of puzzle.

statement-grid = { $areas ->
    [box] Each row, column and box holds 1 to { $size } once.
    [region] Each row, column and outlined region holds 1 to { $size } once.
   *[none] Each row and column holds 1 to { $size } once.
  }
statement = { $rule ->
    [diagonals] No digit repeats on either long diagonal.
    [rising-diagonal] No digit repeats on the diagonal from the bottom left to the top right.
    [falling-diagonal] No digit repeats on the diagonal from the top left to the bottom right.
    [windoku] No digit repeats in any of the four 3×3 windows, which stand one cell in from the corners.
    [disjoint] Cells that have the same place in their boxes differ.
    [anti-knight] Cells a knight's move apart differ.
    [anti-king] Cells that touch, even at a corner, differ.
    [extra-region] No digit repeats in a shaded extra region.
    [cage] The digits in a cage differ, and add up to the number in its corner.
    [bare-cage] The digits in a cage with no number only need to differ.
    [odd] A grey circle holds an odd digit.
    [even] A grey square holds an even digit.
    [one-of] A cell with small digits at its foot holds one of them.
    [minimum] A minimum, whose signs point inwards, is less than each cell beside it that is not one too.
    [maximum] A maximum, whose signs point outwards, is greater than each cell beside it that is not one too.
    [greater-than] A sign between two cells points at the smaller digit.
    [white-dot] Digits across a white dot are consecutive.
    [numbered-white-dot] Digits across a white dot with a number differ by that number.
    [black-dot] Across a black dot, one digit is twice the other.
    [numbered-black-dot] Across a black dot with a number, one digit is that many times the other.
    [xv] Digits across an X add up to 10, and across a V to 5.
    [non-consecutive] Cells side by side never hold consecutive digits.
    [all-white-dots] Cells side by side with no dot between them are not consecutive.
    [all-black-dots] Cells side by side with no dot between them are not in the ratio of a black dot.
    [all-xv] Cells side by side with no X or V between them add up to neither 10 nor 5.
    [thermometer] Digits rise along a thermometer, from its bulb.
    [whisper] Neighbours along a whisper, a green line, differ by { $number } or more.
    [palindrome] A palindrome, a grey line, reads the same from either end.
    [clone] Clones, the shaded shapes with one letter, hold the same digits in the same places.
    [arrow] The digits along an arrow add up to the digit in its circle, and may repeat.
    [long-arrow] The digits along an arrow from an oval add up to the number that is read in the oval.
    [little-killer] A number with a small arrow is the sum of that diagonal, on which digits may repeat.
    [sandwich] A number beside a row or column is the sum of the digits between its 1 and its { $number }.
    [quadruple] The digits in a circle on a corner are among those of the four cells around it.
    [renban] A renban, a broad purple line, holds a run of consecutive digits in any order.
    [between-line] The digits on a line between two circles lie strictly between those in the circles.
   *[region-sum-line] Borders of boxes cut a dashed blue line into pieces that all have the same sum.
  }
statement-left-out = { $count ->
    [one] 1 line or shape that is only drawn was left out.
   *[other] { $count } lines and shapes that are only drawn were left out.
  }

## Clauses after a status

solved-from-givens = that is from the givens, since the player's digits or marks are wrong in { $cells }
doubt = a rule may be missing or misread
doubt-drawings = what is only drawn was left out ({ $count } in all): to add it, write the puzzle with
    `whydoku convert --to text`, and add a line such as `thermometer r1c1 r1c2` for each clue
doubt-prose = its setter wrote: "{ $text }"

## Clues, where they cannot be seen

clue-list = { $rule ->
    [regions] Regions
    [extra-region] Extra regions
    [cage] Cages
    [odd] Odd
    [even] Even
    [one-of] Small digits
    [minimum] Minimums
    [maximum] Maximums
    [greater-than] Signs, the greater cell first
    [white-dot] White dots
    [black-dot] Black dots
    [xv] X and V
    [thermometer] Thermometers, from the bulb
    [whisper] Whispers
    [palindrome] Palindromes
    [clone] Clones
    [arrow] Arrows
    [little-killer] Diagonal sums
    [sandwich] Sandwiches
    [quadruple] Circles on corners
    [renban] Renbans
    [between-line] Lines between circles
   *[region-sum-line] Dashed blue lines
  }: { CLAUSES($clues) }.
clue-cells = { COMMAS($cells) }
clue-valued = { $value } at { COMMAS($cells) }
# An arrow's circle and its shaft, or two clones.
clue-sides = { COMMAS($left) } = { COMMAS($right) }
frame-key-cages = Cages have walls of | and -, or # and = along a box; : and . are where a box ends
    inside a cage.
frame-key-dots = A white dot is o, and a black dot is @.
frame-key-regions = The regions are numbered as one reads, and start at { COMMAS($corners) }.

## Kinds

# $families: some of kind-family.
kind-name = { COUNT($families) ->
    [0] Sudoku
   *[other] { COMMAS($families) } Sudoku
  }
kind-sized = { $name } { $size }×{ $size }
kind-family = { $family ->
    [regions] Jigsaw
    [latin] Latin
    [diagonal] Diagonal
    [windoku] Window
    [disjoint] Disjoint
    [anti-knight] Anti-Knight
    [anti-king] Anti-King
    [extra-region] Extra-Region
    [cage] Killer
    [odd-even] Odd-Even
    [one-of] Pencil-Mark
    [fortress] Fortress
    [greater-than] Greater-Than
    [kropki] Kropki
    [xv] XV
    [non-consecutive] Non-Consecutive
    [thermometer] Thermo
    [whisper] Whisper
    [palindrome] Palindrome
    [clone] Clone
    [arrow] Arrow
    [little-killer] Little Killer
    [sandwich] Sandwich
    [quadruple] Quadruple
    [renban] Renban
    [between-line] Between-Line
   *[region-sum-line] Region-Sum
  }
