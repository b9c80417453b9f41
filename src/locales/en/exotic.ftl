### Aligned exclusion, and the exotic patterns of the hardest puzzles.

## Aligned Pair Exclusion

name-aligned-pair-exclusion = Aligned Pair Exclusion
summary-aligned-pair-exclusion = Every way to fill two cells, against the cells that both see.
rule-aligned-pair-exclusion =
    Take two cells that both see two or more cells with two candidates. List the ways to fill the
    pair, and strike those that repeat a digit in a house or would leave one of those cells empty. A
    candidate that is in none of the remaining ways is false.
note-aligned-pair-exclusion = Cells that all lie in one house are left to the subsets.

## Aligned Triple Exclusion

name-aligned-triple-exclusion = Aligned Triple Exclusion
summary-aligned-triple-exclusion =
    Every way to fill three cells, against the cells that all three see.
rule-aligned-triple-exclusion =
    Take three cells that all see two or more cells with at most three candidates. List the ways to
    fill the three, and strike those that repeat a digit in a house or would leave one of those
    cells empty. A candidate that is in none of the remaining ways is false.
note-aligned-triple-exclusion =
    One of the three cells must have at most three candidates itself, and see one of the other two.
    Cells that all lie in one house are left to the subsets.

# Aligned pairs and triples. $excluders is a list of the phrase below, and $used are the same cells.
# $targets are candidates.
aligned = { COUNT($cells) ->
    [2]
        { $cells } both see { $excluders }. With { OR($targets) }, every way to fill the pair either
        repeats a digit in a house or takes all the candidates of { OR($used) }.
   *[other]
        { $cells } all see { $excluders }. With { OR($targets) }, every way to fill the three either
        repeats a digit in a house or takes all the candidates of { OR($used) }.
  }
aligned-excluder = { $cell } ({ OR($digits) })
aligned-repeats = With { OR($targets) }, every way to fill { $cells } repeats a digit in a house.
# $fact is a clause such as "r1c1 is 1", and $options is a list of the clause below.
aligned-suppose = Suppose { $fact }. Then { $options }:
aligned-options = { $cell } is { OR($digits) }
aligned-suppose-repeats = Suppose { $fact }. Then { $others } cannot be filled without a repeat.
# $choices is a list of clauses such as "r1c2 is 2".
aligned-case = If { $choices }, { $emptied } has no digit left.
aligned-key = cells filled together
aligned-key-excluders = cell that they all see
aligned-key-emptied = no digit left

## Tridagon

name-tridagon = Tridagon
summary-tridagon = Twelve cells on four diagonals, which three digits cannot fill.
rule-tridagon =
    In each of four boxes that form a rectangle, take three cells on a diagonal, which may wrap
    round the box. If three of the diagonals slope one way and one the other, the twelve cells
    cannot be filled with just three digits. So one of their other candidates, the guardians, holds.
    A lone guardian is placed. With several, whatever follows from each of them is true.
note-tridagon =
    The search allows eight guardians in six cells, and needs one cell with exactly the three
    digits. It follows a guardian along up to five strong links.

# $diagonals are four lists of three cells. $block is a box.
tridagon =
    These four diagonals cannot be filled with just { $digits }: { CLAUSES($diagonals) }. Read from
    top to bottom, two diagonals side by side must cycle through the digits in the same direction,
    or a row would have a digit twice. So must two in one stack, read from left to right. The two
    readings agree in a diagonal that slopes down, and are opposite in one that slopes up. Only the
    one in { $block } slopes { $is_falling ->
        [yes] down
       *[no] up
    }, so after a round of the four boxes a direction would be its own opposite.
tridagon-lone-guardian = So the twelve cells need their only other candidate, the guardian { $guardian }.
# $losses: "r6c1 is not 9"
tridagon-guardians =
    So the twelve cells need one of their other candidates, the guardians: { OR($guardians) }. With
    any of those, { $losses }.
# $assumed: "r1c1 is 8". $hops are the next two clauses. $conclusion: "r6c9 is not 9"
tridagon-chain = If { $assumed }, then { CLAUSES($hops) }. So { $conclusion }.
tridagon-other-digit = { $cell } is not { $lost } but { $digit }
tridagon-other-place = the { $digit } of { $house } is not in { $lost } but in { $cell }
tridagon-key-diagonal = diagonal
tridagon-key-guardian = guardian

## SK Loop

name-sk-loop = SK Loop
summary-sk-loop = Sixteen cells in a loop round four solved ones.
rule-sk-loop =
    Four solved cells, the pivots, form a rectangle across four boxes. In each box, two more cells
    share the pivot's row and two its column. These eight pairs form a loop, in which neighbours
    share a line or a box. If each of those eight houses can be given some digits, so that every
    candidate is accounted for and there are as many digits as empty cells, then the loop needs them
    all, and the rest of each house loses its digits. Usually each house has two, but it may have
    one or three, and up to four of the sixteen cells may be solved.

sk-loop =
    A loop of { $count } empty cells runs round the pivots { $pivots }: the cells that share both a
    box and a line with a pivot.
sk-loop-key-pivot = pivot

## Multi-Sector Locked Set

name-msls = Multi-Sector Locked Set
summary-msls = The cells where some rows cross some columns, as one large subset.
rule-msls =
    Take the empty cells where some rows cross some columns. Count each digit's candidates there by
    the fewest rows, columns and boxes that hold them, since each of those can supply the digit
    once. If the counts add up to just the number of cells, the cells need them all, like one large
    naked set, and the rest of each house loses its digits.
note-msls =
    The search takes three to six lines each way, with twelve or more empty cells and at most four
    solved ones, where counting each digit by the rows or by the columns that lack it comes within
    two of the number of cells.

msls = Take the { $count } empty cells where { $rows } cross { $columns }.

## The count that ends an SK loop or a multi-sector locked set

# Each of $supplies is a locked-set-supply.
locked-set-count =
    Their candidates are all among these: { CLAUSES($supplies) }. A house can supply a digit only
    once, so that makes { $count } digits for { $count } cells. All are needed there, and none is
    left for the rest of its house.
locked-set-supply = { $digits } in { $house }
locked-set-recount = The { $digit }s can as well be counted in { $houses }.
# $candidates: "5 in r4c7"
locked-set-overlap = { COUNT($candidates) ->
    [one] The { $candidates } would use up two houses at once, and leave one digit too few.
   *[other] Each of { $candidates } would use up two houses at once, and leave one digit too few.
  }
locked-set-key = { $kind ->
    [row] counted by row
    [column] counted by column
   *[box] counted by box
  }

## Junior Exocet

name-junior-exocet = Junior Exocet
summary-junior-exocet = Two cells whose digits must recur in two distant ones.
rule-junior-exocet =
    Two cells that share a box and a line, the base, have up to five candidates between them. Three
    lines cross their band: one through the third cell beside them, and one in each other box, where
    just one cell out of the base's sight, a target, can hold a base digit. If outside the band two
    houses hold all the places of each base digit in those cross-lines, then the targets hold the
    same two digits as the base. So they lose all others, and the base loses a digit that no target
    has. A target's digit also recurs in one of two mirror cells in the other target's box, and
    twice in the cross-lines outside the band. A target may be two cells, one of which another digit
    must take.

name-double-exocet = Double Exocet
summary-double-exocet = Two exocets in one band.
rule-double-exocet =
    Two junior exocets lie in one band, their bases have four digits between them, and no digit can
    be in both bases. Then each of the four is in one base, in one of its targets, and twice in its
    cross-lines outside the band, and it leaves the cells that this rules out either way.

# A band is three boxes side by side, and a stack three above each other. $kind is that of the
# base's line: a row lies in a band, a column in a stack.
exocet-base = { COUNT($digits) ->
    [2] The base, { $base }, holds { $digits }.
   *[other] The base, { $base }, holds two of { $digits }.
  }
# Each of $covers is one of the next two phrases.
exocet-lines =
    The cross-lines, { $lines }, need each of those digits three times. Outside the base's { $kind ->
        [row] band
       *[column] stack
    } they have room for at most two, as each digit is confined there: { CLAUSES($covers) }.
exocet-cover = { $digit } to { $houses }
exocet-no-cover = { $digit } to no cell at all
exocet-targets =
    Within the { $kind ->
        [row] band
       *[column] stack
    }, their only places for it that do not see the base are the targets, { $targets }.
exocet-locked-digit = One of { $cells } is the { $digit } of { $house }.
exocet-repeats = So the targets repeat the base's two digits.
# $losses: "r4c2 is not 2 or 4"
exocet-no-room = That leaves no room for other digits: { $losses }.
exocet-not-in-targets = No target can be { NOR($digits) }, so the base cannot either.
# $lines are two rows or two columns, and $block is a box.
exocet-mirror =
    A base digit in { $cell } is used up in { $lines }, and the target in { $cross_line } has the
    other base digit. So { $block } must have the digit of { $cell } in a mirror cell, { OR($mirror) }.
exocet-no-mirror = Neither can be { NOR($digits) }, so { $cell } cannot.
exocet-one-mirror = Only { $mirror } can match { $cell }, so it too is { OR($digits) }.
# $losses: "r1c4 is not 1"
exocet-full-mirror = The other mirror cell is the { $digit } of { $house }, so { $losses }.
exocet-crowded =
    With { $digit } in { OR($cells) }, both { $lines } would need their { $digit } outside the { $kind ->
        [row] band
       *[column] stack
    }, where it fits only in { $house }.
exocet-crowded-out =
    With { $digit } in { OR($cells) }, both { $lines } would need their { $digit } outside the { $kind ->
        [row] band
       *[column] stack
    }, where it has no place.
exocet-only-digit = One of the two is { $digit }, since no other base digit fits in { NOR($cells) }.
exocet-no-third = One of the two is { $digit }, since the base has no third candidate.
exocet-in-sight = { COUNT($cells) ->
    [one] { $cells } sees every { $digit } of the base, or every { $digit } of the targets.
   *[other] { $cells } each see every { $digit } of the base, or every { $digit } of the targets.
  }
exocet-covers-used =
    Just one target is { $digit }, so the cross-lines have two more outside the { $kind ->
        [row] band
       *[column] stack
    }. Those use up any two houses that confine the { $digit }s there, which leaves no { $digit } for
    { NOR($cells) }.
exocet-second =
    A second exocet has the base { $base }, the targets { $targets }, and the cross-lines { $lines },
    which confine its digits likewise: { CLAUSES($covers) }.
exocet-bases-in-line = Both bases are in { $line }, so between them they use all of { $digits }.
exocet-bases-clash =
    A digit in both bases would clash in their targets, so between them they use all of { $digits }.
exocet-double =
    Each of the four is then in a base, in one of its targets, and twice in its cross-lines outside
    the { $kind ->
        [row] band
       *[column] stack
    }: once in each of any two houses that confine it.
exocet-double-clears =
    That bars the digit from the rest of those houses, and from cells that see all its places in that
    base or those targets: { $losses }.
exocet-key-base = base
exocet-key-target = target
exocet-key-line = cross-line
exocet-key-mirror = mirror cell

## Incompatible Pair

name-incompatible-pair = Incompatible Pair
summary-incompatible-pair = Two digits that cannot be in the base of an exocet together.
rule-incompatible-pair =
    The targets of a junior exocet repeat the two digits of its base. Put one of those digits in a
    target, and hidden singles settle most of its other places. Two digits are incompatible if they
    then need the same cell, or both fall in two cells that make a rectangle with the base, where
    swapping them would give a second solution. A candidate of the base or the targets goes if
    every pair that it could be in is incompatible.

# $digits is one digit. Each of $pairs is the next phrase. $losses: "r4c2 and r6c8 are not 1"
exocet-pairs = { COUNT($pairs) ->
    [one]
        With { $digits } in { OR($cells) }, the targets { $targets } would be { $pairs }, in that
        order. That fails, so { $losses }.
   *[other]
        With { $digits } in { OR($cells) }, the targets { $targets } would be { OR($pairs) }, in that
        order. Each of those pairs fails, so { $losses }.
  }
exocet-pair = { $first }/{ $second }
exocet-pair-deadly =
    A rectangle of just those two would be deadly, as swapping them would give a second solution.
# $assumed is one or two clauses: "r4c2 is 1".
exocet-pair-case = If { $assumed }, then { $conflict }:
exocet-pair-rectangle = { $digits } fill { $cells }, and make a deadly rectangle with the base
# $start is a candidate. $clauses: "r1c8 is the only 1 left in column 8", and so on.
exocet-pair-spread =
    With { $start } and in the base, and not in the other target: { CLAUSES($clauses) }.
exocet-pair-as-before = With { $start }, as above, { $outcome }.
exocet-key-facing = rectangle with the base
exocet-key-left = places left
