### What a setter is told of a puzzle in the making.

all-candidates-true = there are several solutions, and each candidate that is left is in one of them
no-common-digit = there are several solutions, and no further digit is common to them all
path-unfinished = { $count ->
    [one] After 1 step, { all-candidates-true }.
   *[other] After { $count } steps, { all-candidates-true }.
  }
true-candidates = The digits that each cell has in some solution:
# $candidates: a list of clue-given.
undecided-candidates = Among them, these are not yet decided: { COMMAS($candidates) }.
clue-given = { $cell }={ $digit }
# $id: a rule's name in files, such as anti-knight.
the-rule-called = the rule “{ $id }”
clues-needed = Needed: { COMMAS($clues) }.
clues-spare = { $count ->
    [0] No clue can be spared.
    [one] 1 clue can be spared. Without it:
   *[other] Any one of { $count } clues can be spared. Without it:
  }
clues-finishing = { $count ->
    [0] There are several solutions, and no single clue leaves just one.
    [one] There are several solutions. This clue leaves just one:
   *[other] There are several solutions. Each of these { $count } clues leaves just one:
  }
