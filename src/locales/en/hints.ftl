### Hints, and the answers of `why`.

# The ids that end in -heading follow "Puzzle 1: ", and have no full stop.
review-mistakes-heading = { $count ->
    [one] { $count } mistake to put right first
   *[other] { $count } mistakes to put right first
  }
review-notes-heading = these marks look like notes
review-notes =
    If you mark only some candidates, say that your marks are notes (--marks notes), and a missing
    one will not count as struck out. If they are meant to be complete, this is wrong with them:
review-wrong-digit = The { $digit } in { $cell } is wrong.
review-struck = { $digit } is struck from { $cell }, but belongs there.
# The same mistake, told without giving the digit away.
review-missing = The digit that belongs in { $cell } is missing from its marks.
# $holder is the cell where that digit is placed.
review-stale = { $cell } still has { $eight ->
    [yes] an { $digit }
   *[no] a { $digit }
  }, which { $holder } rules out.
hint-if-written =
    If you have already written { $digit } in { $cell }, that mark is stale in { $cells }: rub it
    out, and ask again.
review-more-stale = { $count ->
    [one] One more mark is ruled out in the same way.
   *[other] { $count } more marks are ruled out in the same way.
  }

help-outside-grid = rows, columns and digits run from 1 to { $size } in this puzzle
help-other-puzzle = { $cell } is { $found } here, but --givens has { $digit } there
# Clauses that follow the reason why a position has no solution.
help-maybe-notes = if the marks are only notes, say --marks notes
help-clauses = { CLAUSES($clauses) }

hint-steps-heading = { $count ->
    [one] { $count } step to the next digit
   *[other] { $count } steps to the next digit
  }
hint-full-heading = the grid is full, and right
# $name is a technique's name, such as "XY-Wing".
hint-key = Look for: { $name }.
# $names are the techniques of the easier steps, each once.
hint-easier-first = { $count ->
    [one] One easier step comes first: { $names }.
   *[other] { WORDS($count) } easier steps come first: { $names }.
  }
# $place is one of the hint-place phrases.
hint-where = Look at { $place }.
hint-where-first = For the first step, look at { $place }.
# $rule is the technique's rule, in whole sentences.
hint-new-technique =
    What you know is not enough here. The next technique to learn is { $name }. { $rule }
hint-further-technique = This digit also needs { $name }. { $rule }

# $digits is a list of hint-all-of-digit phrases: "the 3s and 7s in box 2".
hint-all-of-digit = { $digit }s
hint-place-house = { $house }
hint-place-from-house = { $house }, where the pattern starts
hint-place-digits = the { $digits } in { $house }
hint-place-digits-from-house = the { $digits }, starting in { $house }
hint-place-from-cell = { $cell }, where the chain starts
hint-place-from-candidate = the { $digit } in { $cell }, where the chain starts

# $fact is a clause such as "r3c4 is 7" or "r3c4 is not 7".
why-heading = { $holds ->
    [yes] yes, { $fact }
    [no] no, { $fact }
   *[asked] { $fact }
  }
# $answer is a why-heading.
why-steps-heading = { $count ->
    [one] { $answer } ({ $count } step, rated { $rating })
   *[other] { $answer } ({ $count } steps, rated { $rating })
  }
why-given = The { $digit } in { $cell } is a given.
why-placed = You have placed { $digit } in { $cell }, and rightly.
why-seen = { $cell } sees the { $digit } in { $holder }.
# $other: a digit in another cell, such as "4 in r1c3".
why-beside = The rules do not allow { $digit } in { $cell } together with the { $other }.
why-forbidden = The rules do not allow { $digit } in { $cell }.
why-struck = You have struck { $digit } from { $cell }, and rightly.
# $fact is what was asked about, and $placed a clause such as "r9c1 is 7".
why-so = So { $fact }.
why-so-after = { $placed }, so { $fact }.

## A puzzle that may be mistyped. The cells come likeliest first.

help-suspects = check { $cells }
diagnosis-compare = This is the puzzle as it was read. Please compare it with its source.
# $several: whether it has several solutions, rather than none.
diagnosis-slip = { $several ->
    [yes] A clue may be missing, wrong or misplaced.
   *[no] A clue may be wrong or misplaced.
  }
diagnosis-suspects = { COUNT($cells) ->
    [one] The likeliest cell is { $cells }.
   *[other] The likeliest cells, in order, are { $cells }.
  }
diagnosis-rule = { $several ->
    [yes] A rule may also be missing.
   *[no] A rule may also be wrong or misplaced.
  }
diagnosis-own-mistake = The clues have one solution. Check what you have written in { $cells }.
diagnosis-tall-boxes =
    It has one solution if its boxes are { $rows } rows by 2 columns. To say so, put the lines
    `variant { $size }x{ $size }` and `boxes { $rows }x2` before it, and `givens` before its rows.
unknown-argument = '{ $word }' is neither a file nor a puzzle
not-a-claim = { $found } is not a claim: { $flaw ->
    [cell] it does not start with a cell
    [range] rows and columns run from 1 to 9
    [digit] it must end in one digit from 1 to 9
   *[sign] = or - must follow the cell
  }; write r3c4=7, r3c4-7, or r3c4 to ask for its digit

## Exercises

practice-heading = one step to find
practice-right-heading = right
practice-so-far-heading = right so far
practice-wrong-heading = not right
practice-right = You have found it: { $name }.
practice-so-far = { $left ->
    [one] That is right, and there is one more move to make.
   *[other] That is right, and there are { $left } more moves to make.
  }
practice-unfounded = It is true that { $fact }, but this technique does not show it.

## Forums

# $parts: a list of forum-basic and forum-singles, which lie between two advanced steps.
forum-between = Then { COMMAS($parts) }.
forum-basic = { $name } ({ $effect })
forum-singles = { $count ->
    [one] 1 single
   *[other] { $count } singles
  }

## A short explanation

net-in-place-of-several =
    This is one long net in place of several shorter ones, and is given the puzzle's rating.

## Moves that are checked in order

moves-true-heading = { $count ->
    [one] the move is true, and rates { $rating }
   *[other] all { $count } moves are true, and the hardest rates { $rating }
  }
moves-false-heading = move { $number } is the first false one
moves-missing = no moves follow the puzzle
# $name and $rating are those of its hardest step.
move-true = { $count ->
    [one] yes, by 1 step: { $name } ({ $rating })
   *[other] yes, by { $count } steps, up to { $name } ({ $rating })
  }
move-evident = yes, as the grid already shows

## Sheets of exercises

book-exercises = Exercises
exercise-answer = Exercise { $number }: { $title }
exercise-task = Exercise { $number }. Look for: { $name }.

## Lists of steps

steps-after-basics = After singles and basics:
steps-repeating = { $count ->
    [one] 1 more step gives nothing new; --full lists it.
   *[other] { $count } more steps give nothing new; --full lists them.
  }
