### Remote pairs and wings.

## Chute Remote Pair

name-chute-remote-pair = Chute Remote Pair
summary-chute-remote-pair = Two cells of one band or stack, joined by three cells that lack a digit.
rule-chute-remote-pair =
    Two cells of one band or stack (three boxes in a line) both have just x and y, and do not see
    each other. Look at the three cells where the third line crosses the third box. If x is neither
    placed nor possible there, that box has its x in the line of one of the two cells, which must
    then be y. So a cell that sees both cannot be y. If y is absent there too, the two cells differ,
    and the rest of each one's line loses x and y outside the third box.

## Remote Pair

name-remote-pair = Remote Pair
summary-remote-pair =
    A chain of four, six or more cells with the same two candidates, each seeing the next.
rule-remote-pair =
    In a chain of cells with the same two candidates, each seeing the next, the two digits
    alternate. With an even number of cells, four or more, the ends differ. So a cell that sees both
    ends can be neither digit.

## XY-Wing

name-xy-wing = XY-Wing
summary-xy-wing = Three cells: a pivot without z, and two wings with it.
rule-xy-wing =
    A pivot with the candidates x and y sees two wings, one with x and z, the other with y and z.
    Whichever digit the pivot takes, one wing is left with z. So a cell that sees both wings cannot
    be z.

## XYZ-Wing

name-xyz-wing = XYZ-Wing
summary-xyz-wing =
    Three cells: a pivot with x, y and z, and two wings. Only cells that see all three lose z.
rule-xyz-wing =
    A pivot with the candidates x, y and z sees two wings, one with x and z, the other with y and z.
    Either the pivot is z, or it leaves one wing with z. So a cell that sees all three cannot be z.

## W-Wing

name-w-wing = W-Wing
summary-w-wing = Two equal cells, bridged by the places of x in a house.
rule-w-wing =
    Two cells that do not see each other both have just x and z, and every place for x in some house
    sees one of them. They cannot both be x, or that house would have none. So one of them is z, and
    a cell that sees both cannot be z.

## WXYZ-Wing Type A

name-wxyz-wing-a = WXYZ-Wing Type A
summary-wxyz-wing-a = Three cells of a line. Two, the pivots, are in the wing's box and have no z.
rule-wxyz-wing-a =
    Three cells of a line have four digits between them. A wing with just two of those, x and z,
    shares a box with two of the cells, the pivots. Only the pivots have x, and only the third cell
    has z. If the wing is x, the pivots take the other two digits and the third cell is z. So a cell
    that sees the wing and the third cell cannot be z.

## WXYZ-Wing Type B

name-wxyz-wing-b = WXYZ-Wing Type B
summary-wxyz-wing-b =
    Three cells of a line. One is in the wing's box, and the other two share a box.
rule-wxyz-wing-b =
    Three cells of a line have four digits between them: a pivot in one box, and two cells together
    in another. A wing in the pivot's box has just two of the digits, x and z, and the two far cells
    have no x. If the wing is x, the line's three cells are left with three digits, z among them. So
    a cell that sees every z of the four cells cannot be z.

## WXYZ-Wing Type C

name-wxyz-wing-c = WXYZ-Wing Type C
summary-wxyz-wing-c =
    Three cells of a line. One is in the wing's box, and the other two have a box each.
rule-wxyz-wing-c =
    Three cells of a line, one in each box, have four digits between them. A wing in the box of one,
    the pivot, has just two of the digits, x and z, and the other two cells have no x. If the wing
    is x, the line's three cells are left with three digits, z among them. So a cell that sees every
    z of the four cells cannot be z.

## WXYZ-Wing Type D

name-wxyz-wing-d = WXYZ-Wing Type D
summary-wxyz-wing-d = Three cells of a line. The wing sees one of them along a crossing line.
rule-wxyz-wing-d =
    Three cells of a line have four digits between them. A wing with just two of those, x and z,
    sees one of them, the pivot, along the crossing line from another box. Neither of the other two
    has x; one shares the pivot's box and has z, and the other lies outside it and has no z. If the
    wing is x, z is in the pivot or the cell beside it. So a cell that sees every z of the four
    cells cannot be z.

## WXYZ-Wing Type E

name-wxyz-wing-e = WXYZ-Wing Type E
summary-wxyz-wing-e = Three cells of a box. The wing sees one of them from outside the box.
rule-wxyz-wing-e =
    Three cells of a box, not all in a line, have four digits between them. A wing outside the box
    has just two of those, x and z, and looks along a row at one of the cells, the pivot. The other
    two have no x, and their z lies in one other row. If the wing is x, the pivot is not, so the
    three cells are left with three digits, z among them. So a cell that sees every z of the four
    cells cannot be z. The same holds with columns for rows.

## WXYZ-Wing Type F

name-wxyz-wing-f = WXYZ-Wing Type F
summary-wxyz-wing-f =
    Two pivots, a wing in their line, and a cell of their box with the other two digits. Any of the
    four digits can be struck.
rule-wxyz-wing-f =
    Two pivots lie where a box and a line cross. One more cell of the line has just x and z, one
    more of the box just w and y, and the pivots have no other digits. No digit can appear twice
    among the four cells, so each appears once. So the rest of the line loses x and z, the rest of
    the box w and y, and any other cell a digit if it sees all its places among the four.

## WXYZ-Wing

name-wxyz-wing = WXYZ-Wing
summary-wxyz-wing = Three cells of a house and a wing, in any layout but the types A to F.
rule-wxyz-wing =
    Three cells of a house have four digits between them. A wing with just two of those, x and z,
    sees each of the cells that has x. If the wing is x, the three cells are left with three digits,
    z among them. So a cell that sees every z of the four cells cannot be z. If the wing also sees
    each of them that has z, all four digits appear once, and the same holds for each. This is the
    name for every layout but the types A to F.

## Steps: remote pairs

# $path is the cells in order, from $start to $end. $lost is one of the $digits, or both.
remote-pair =
    { $path } are each { OR($digits) }, and each sees the next, so the two digits alternate. Over
    { WORDS(COUNT($path)) } cells the ends differ: { $start } and { $end } hold { $digits } between
    them. { COUNT($targets) ->
    [one] { $targets } sees both ends, so it cannot be { NOR($lost) }.
   *[other] { $targets } see both ends, so they cannot be { NOR($lost) }.
  }
chute-pair = { $first } and { $second } are each { OR($digits) }.
# $witness is three cells of the box $block, and $lines are the lines of the pair.
chute-single =
    None of { $witness } is or can be { $digit }, so the { $digit } of { $block } is in
    { OR($lines) }, where it takes the { $digit } from one cell of the pair.
chute-double =
    None of { $witness } is or can be { NOR($digits) }, so { $block } has both digits in
    { OR($lines) }, and the cells of the pair must differ. Whichever digit each takes, its line has
    the other in { $block }. That leaves no { NOR($lost) } for { OR($targets) }.

## Steps: wings. Most end with a node-verdict.

xy-wing =
    The pivot { $pivot } is { OR($options) }. If it is { $x }, the wing { $first } is { $digit }; if
    { $y }, the wing { $second } is { $digit }.
# $bridge is a house, and $near_first and $near_second are the places of the digit $link in it.
w-wing =
    The wings { $first } and { $second } are each { OR($digits) }. The { $link } of { $bridge } is in
    { OR($near_first) }, seen by { $first }, or in { OR($near_second) }, seen by { $second }, and so
    takes the { $link } from one wing.
wxyz-trio = In { $house }, the three cells { $trio } have only { $digits } between them.
# In each type, $meeting is the house of the wing and the $pivots, and $rest is the others of the
# three cells. $boxes are their boxes, and $holders are those of them that can be $z.
wxyz-a =
    The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivots { $pivots },
    neither of which can be { $z }.
wxyz-b =
    The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivot { $pivots };
    { $rest } lie together in { $boxes }.
wxyz-c =
    The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivot { $pivots };
    { $rest } lie apart, in { $boxes }.
wxyz-d =
    The wing { $wing } is { OR($options) }, and sees the pivot { $pivots } along { $meeting }. Of
    the other two cells only { $holders }, in the pivot's box, can be { $z }.
wxyz-e =
    The wing { $wing } is { OR($options) }, and looks into the box along { $meeting }, at the pivot
    { $pivots }. Off that line, only { $holders } of the three can be { $z }.
wxyz-f =
    The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivots { $pivots }. The
    third cell, { $rest }, is { OR($others) }.
wxyz-general = { COUNT($pivots) ->
    [one] The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivot { $pivots }.
   *[other] The wing { $wing } is { OR($options) }, and shares { $meeting } with the pivots
        { $pivots }.
  }
wxyz-open =
    If the wing is not { $z }, it is { $x } and takes the { $x } from { $losers }. The three cells
    are then left with just { $left } and must use all three, with the { $z } in { OR($holders) }.
wxyz-closed =
    Among the four cells, { $options } lie only in { $meeting }, and { $others } only in { $house }.
    So no digit can repeat, and all four are used.
