### The steps of variants: regions, dots and lines, cages and sums.

## What the rules are called

the-house = { $house }
the-cage = the { $sum } cage at { $cell }
the-mark-between = the { $kind ->
    [white-dot] white dot
    [black-dot] black dot
    [x] X
    [v] V
   *[greater-than] sign
  } between { $cells }
the-rule-at = { $kind ->
    [cage] the cage at { $cell }
    [extra-region] the extra region at { $cell }
    [minimum] the minimum at { $cell }
    [maximum] the maximum at { $cell }
    [thermometer] the thermometer from { $cell }
    [whisper] the whisper from { $cell }
    [palindrome] the palindrome from { $cell }
    [clone] the clone of { $cell }
    [arrow] the arrow from { $cell }
    [little-killer] the little killer from { $cell }
    [sandwich] the sandwich from { $cell }
    [quadruple] the quadruple at { $cell }
    [renban] the renban from { $cell }
    [between-line] the between line from { $cell }
    [region-sum-line] the region-sum line from { $cell }
   *[other] the mark in { $cell }
  }
the-rule = { $kind ->
    [anti-knight] a knight’s move
    [anti-king] a king’s move
    [non-consecutive] the non-consecutive rule
    [all-black-dots] the absence of a black dot
    [all-xv] the absence of an X or V
   *[other] a disjoint group
  }
the-derived-sum = the sum { $equation } from { $houses }
the-joined-cells = the link between { $cells }
# Each of $rules is one of the names above.
rules-reach = This also uses { $rules }.
rules-link = Through { $rule }, { SERIES($clashes) }.
rules-clash = { $first } rules out { $second }
# $outcome is a clause like "r1c2 is 5" or "r1c2 and r1c3 are not 5".
so = So { $outcome }.
cell-at-least = { $cell } is at least { $bound }
cell-at-most = { $cell } is at most { $bound }
cell-with-options = { $cell } ({ $options })

## Regions

crossover = In { $house }, { $digit } fits only in { $places }. Wherever it is, { $losses }.
generalized-subset =
    { $cells } see each other and can hold only { $digits }, so they use up those digits.
    { $targets } { COUNT($targets) ->
        [one] sees
       *[other] see
    } them all.
law-of-leftovers =
    Compare { $first } with { $second }. Only the former have { $first_left }, and only the latter
    { $second_left }. So those two sets of cells hold the same digits.
hidden-window =
    { $first } hold each digit once more than { $second }. So the rest of them, { $cells }, hold
    each digit once.
leftovers-need = That puts the { $digits } in { OR($places) }.
leftovers-have = They have { $digits } already.
leftovers-spare =
    { $cells } have no room for another { NOR($digits) } to match one in { OR($places) }.
leftovers-key = left over of { $houses }

## One cell, and two

odd-even = { $kind ->
    [odd] { $cell } is marked as odd, so it is not { NOR($lost) }.
   *[even] { $cell } is marked as even, so it is not { NOR($lost) }.
  }
cell-is-one-of = The puzzle allows only { $digits } in { $cell }, so it is not { NOR($lost) }.
odd-even-key = marked cell
# $premise is about the first cell, and each of $clauses about a partner of it.
pair-leaves = { $premise }, so { SERIES($clauses) }.
pair-options = { $cell } is { OR($options) }
pair-any-option = whichever digit { $cell } is, its partner must fit it
pair-is = { $other }, { $tie }, is { OR($fitting) }
pair-is-not = { $other }, { $tie }, is not { NOR($lost) }
pair-at-least = { $other }, greater by { $kind ->
    [minimum] the minimum
    [maximum] the maximum
   *[greater-than] the sign
  }, is at least { $bound }
pair-at-most = { $other }, smaller by { $kind ->
    [minimum] the minimum
    [maximum] the maximum
   *[greater-than] the sign
  }, is at most { $bound }
# How the partner stands to the first cell.
pair-tie = { $kind ->
    [white-dot] { $value } away across the white dot
    [black-dot] in the ratio 1:{ $value } across the black dot
    [xv] which makes { $value } with it
    [whisper] { $value } or more away along the whisper
    [palindrome] its mirror on the palindrome
   *[clone] its clone
  }
pair-unmarked = { $cell } is { OR($options) }, and { $kind ->
    [non-consecutive] no neighbour without a dot is consecutive with it
    [all-black-dots] no neighbour without a dot is in a black dot’s ratio to it
   *[all-xv] no neighbour without an X or V makes 5 or 10 with it
  }. So { $losses }.
pair-never = Under { $name }, no digit goes with { OR($digits) }. So { $losses }.
thermometer-rises = Along their thermometer, the digits of { COMMAS($cells) } rise.
thermometer-bounds = From their candidates, they are { $is_most ->
    [yes] at most
   *[no] at least
  } { COMMAS($digits) }.
pair-key = cell that limits its partner

## What a clue says

sum-plus = { $first } + { $second }
sum-times = { $weight }×{ $cell }
sum-equals = { $left } = { $right }
sum-says = { $name } says that { $equation }.
sum-leaves = With { $placed } placed, { $name } leaves { $equation }.
sum-with-placed = With the digits that are placed, { $equation }.
sum-of-houses = { $overlaps ->
    [yes] { $houses } make { $total }, if the cells that they share count twice.
   *[no] { COUNT($houses) ->
        [one] { $houses } makes { $total }.
       *[other] { $houses } make { $total }.
      }
  }
# $terms: "11+12+15".
sum-of-cages = { $count ->
    [1] The one sum that is given there is { $terms }.
   *[other] The sums that are given there make { $terms } = { $total }.
  }
sum-of-arrows = For the shaft of { $arrows }, count its bulb, which is the same.
sum-left-over = That leaves { $equation }.
sum-key-innies = innies
sum-key-outies = outies
run-says = { $name } holds { WORDS($count) } consecutive digits.
quadruple-says = By their quadruple, { $cells } hold { $digits }.
sandwich-says = In { $line }, the digits between the 1 and the { $top } make { $sum }.
between-says = On their between line, { $inner } must lie between { $ends }.
joined-says = { $cells } are joined by { $rules }.

## What follows from a clue

# Each of $sets is like "1+2+4" or "{345}", and each of $ways like "(3,1,4)".
clue-combinations = { COUNT($absent) ->
    [0] That is { OR($sets) }.
   *[other] With no { NOR($absent) } left there, that is { OR($sets) }.
  }
clue-only = So { $cells } can only be { OR($digits) }.
clue-fitting = From the candidates, that is { OR($sets) }.
clue-ways = { $cells } can only be { OR($ways) }
clue-only-ways = From their candidates, { $ways }.
cage-partner = But { $lacking }.
clue-trial = If { $cells } is { OR($digits) }, { $others } cannot do the rest.
cage-trial = With { $digit } in { $cell }, the others need { OR($rests) }.
cage-trial-fails = No such set fits { $others }.
sum-range = { SERIES($parts) }, so { $limit }.
sum-part = { COUNT($cells) ->
    [one] { $cells } is
   *[other] { $cells }, which differ, make
  } { $is_most ->
    [yes] at most
   *[no] at least
  } { $bound }
quadruple-full = With { $missing } still to come, there is no room for another digit.
between-range = That allows only digits from { $least } to { $most }.
sandwich-lengths = { $touch ->
    [yes] So they stand side by side.
   *[no] So the number of cells between them is { OR($lengths) }.
  }
sandwich-ways = From the candidates, the 1 and the { $top } can only stand { CLAUSES($ways) }.
sandwich-crusts = in { $first } and { $second }
sandwich-filled = in { $first } and { $second } around { OR($sets) }
clue-fails-without = { $cells } cannot do that without { $digit } in { OR($places) }.
clue-needs = { COUNT($digits) ->
    [one] So { OR($places) } is { $digits }.
   *[other] So those cells hold { $digits }.
  }
clue-needs-seen = { COUNT($targets) ->
    [one] { $targets } sees { $places }, so it is not { NOR($digits) }.
   *[other] { $targets } see { $places }, so they are not { NOR($digits) }.
  }
cage-with-sets = { $name } ({ OR($sets) })
cage-includes = { $house } has its { $digit } among these cells, which rules out { $dropped }.
cage-blocked-by-cell = { $cell } sees them all and is { OR($digits) }, which rules out { $dropped }.
cage-blocked-by-cage = They all see { $other }, which clashes with { $dropped }.
cage-shares =
    Elsewhere in { $house }, { $digits } fit only in { $other }, which cannot take both. That rules
    out { $dropped }.
cage-left = That leaves { OR($sets) }.
cage-key-objection = what rules combinations out
killer-subset = In { $house }, { $members } each take one of { $digits }, and so use them up.
killer-subset-key = each takes one of { $digits }

## In a net

net-cause-rule = { $cell }={ $digit } (by { $rule })
net-clue-given = { COUNT($causes) ->
    [0] { $clause }.
   *[other] Given { $causes }, { $clause }.
  }
net-clue = { $name } means that { $outcome }
net-clue-ways = { $name } means that { $ways }, so { $outcome }
net-clue-fails = { $name } cannot be met
net-derives = First, { $name }:
