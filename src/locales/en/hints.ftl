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

help-other-puzzle = { $cell } is { $found } here, but --givens has { $digit } there
# Clauses that follow the reason why a position has no solution.
help-suspects = the mistake is likeliest in { OR($cells) }
help-name-givens = --givens PUZZLE would tell for certain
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
why-struck = You have struck { $digit } from { $cell }, and rightly.
