### This folder has every sentence that whydoku shows to a player, in English, a file a topic. This
### file has the words that the others build on.
###
### A line break within a message is a space. A message that is used as a clause starts in lower
### case, and gets its capital wherever it starts a sentence.
###
### Arguments are worded by their type: a cell is r4c7 or D7, a house "row 4", a candidate
### "5 in r4c7". A list is joined with "and", or by one of these functions:
###
###   OR($list)         a, b or c
###   NOR($list)        a, b or c, after a "not"
###   SERIES($list)     a, b, and c, for clauses that have lists of their own
###   COMMAS($list)     a, b, c
###   CLAUSES($list)    a; b; c
###   SENTENCES($list)  whole sentences, one after another
###
### COUNT($list) is a list's length, for choosing a plural, and WORDS($number) spells a number out.

## Building blocks

space = {" "}
# $last: whether the last item follows. $next: the digit or row letter that it starts with, if any.
list-and = { $last ->
    [yes] {" and "}
   *[no] {", "}
  }
list-or = { $last ->
    [yes] {" or "}
   *[no] {", "}
  }
list-nor = { list-or }
list-series = { $last ->
    [yes] {", and "}
   *[no] {", "}
  }
list-commas = {", "}
list-clauses = {"; "}
list-sentences = { space }
number-in-words = { $number ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $number }
  }
house = { $kind ->
    [row] row { $name }
    [column] column { $name }
    [region] region { $name }
    [diagonal] { $ordinal ->
        [0] the falling diagonal
       *[1] the rising diagonal
      }
    [window] window { $name }
    [disjoint] disjoint group { $name }
    [extra] extra region { $name }
   *[box] box { $name }
  }
candidate = { $digit } in { $cell }
the-cell = { $cell }
digit-in-house = { $digit } in { $house }
named = { $name }
all-of = { $clauses }
# $clauses: cells-are-not, whose own lists make a plain "and" hard to follow.
losses = { SERIES($clauses) }
cell-is = { $cell } is { $digit }
cell-is-not = { $cell } is not { $digit }
cells-are-not = { COUNT($cells) ->
    [one] { $cells } is not { NOR($digits) }
   *[other] { $cells } are not { NOR($digits) }
  }

## What a key calls the roles, where a step has no words of its own for them

role-primary = pattern
role-secondary = counterpart
role-tertiary = third group
role-exception = exception
role-assumed = supposed
role-conflict = contradiction

## Clauses about nodes. A node is a digit in one cell, or somewhere in a few.

node-holds = { OR($cells) } is { $digit }
node-cell-is-either = { $cell } is { OR($digits) }
# Both clauses are like "r1c2 is 5". $grouped: one of them has an "or" of its own.
node-either = { $grouped ->
    [yes] { $first }, or { $second }
   *[no] { $first } or { $second }
  }
node-place = the { $digit } of { $house } is in { OR($cells) }
# Each clause is a node-place.
node-places = { CLAUSES($clauses) }.
# One of the $holders has the digit, and the $targets see them all.
node-verdict = So { OR($holders) } is { $digit }. { COUNT($targets) ->
    [one] { $targets } sees { node-holders }, so it cannot be { $digit }.
   *[other] { $targets } see { node-holders }, so they cannot be { $digit }.
  }
node-holders = { COUNT($holders) ->
    [1] that cell
    [2] both
   *[other] all { WORDS(COUNT($holders)) }
  }
