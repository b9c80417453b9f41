### Fireworks.

## Fireworks

# Every firework step starts with this. $row and $column cross at $stem, in the box $block.
firework =
    { $digits } are fireworks: outside { $block }, they fit nowhere in { $row } but { $row_leaf },
    and nowhere in { $column } but { $column_leaf }. If one of them is in neither of these two
    leaves, both lines need it inside { $block }, so it goes where they cross, in the stem
    { $stem }.
firework-another =
    Likewise { $digits } are fireworks in { $row } and { $column }, with the stem { $stem } and the
    leaves { $leaves }.
# $digits are two.
firework-needs-leaf = The stem cannot hold both { $digits }, so one of them needs a leaf.
firework-stem = The stem { $stem } is { OR($digits) }, so it is not { NOR($lost) }.
# Here and below, $losses is a clause such as "r2c2 is not 1 or 2".
firework-far = { COUNT($digits) ->
    [one]
        Since { $digits } takes at most one of the leaves { $leaves }, { $row } or { $column } needs
        it inside { $block }. None is left for the box's cells outside those lines, so { $losses }.
   *[other]
        Since { $digits } each take at most one of the leaves { $leaves }, { $row } or { $column }
        needs each of them inside { $block }. None is left for the box's cells outside those lines,
        so { $losses }.
  }
firework-key-stem = stem
firework-key-leaves = leaf
firework-key-corner = corner
firework-key-wings = wing
firework-key-link = corner, and the other place for { $digit } in its line

## Firework Triple

name-firework-triple = Firework Triple
summary-firework-triple = Three fireworks fill the stem and both leaves.
rule-firework-triple =
    Three digits, x, y and z, are fireworks with the same stem and leaves. Each must be in one of
    those three cells, so they fill them, and leave no room there for any other digit. None of the
    three is in both leaves, so the box has each in the stem's row or column, and its other four
    cells lose them.
firework-triple =
    So { $digits } must all go in { $cells }, and they fill those three cells, one each.
firework-triple-full = That leaves no room for another digit, so { $losses }.

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
summary-firework-l-wing =
    Two fireworks, and a third digit in the corner or a leaf. The other leaf loses it.
rule-firework-l-wing =
    Two digits, x and y, are fireworks with the same stem and leaves. The stem cannot hold both, so
    one of them needs a leaf. A third digit, z, has just two places in a line: one leaf, and the
    corner opposite the stem. If the other leaf were z, the corner could not be, so both leaves
    would be z, and none would be left for x or y. So the other leaf is not z.
# $leaf and $target are the two leaves, and $digits are the two fireworks.
firework-l-wing =
    In { $line }, { $digit } fits only in { $corner } and the leaf { $leaf }. If { $target } were
    { $digit }, { $corner } could not be, so { $leaf } would be { $digit } too, and no leaf would be
    left for { NOR($digits) }.

## Firework ALP

name-firework-alp = Firework ALP
summary-firework-alp = Two fireworks, and a corner with just those two. The stem keeps only them.
rule-firework-alp =
    Two digits, x and y, are fireworks with the same stem and leaves, and the corner opposite the
    stem has just x and y: an almost locked pair, or ALP. The corner sees both leaves, so whichever
    digit it takes is in neither of them, and must be in the stem. So the stem is x or y, and loses
    its other candidates.
firework-alp =
    The corner { $corner } is { OR($digits) }, and sees both leaves. Whichever digit it takes is
    then in neither leaf, and so in the stem. So { $stem } is { OR($digits) } too, and not
    { NOR($lost) }.

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
summary-firework-w-wing = Two fireworks, and two wings with just those two. The corner loses both.
rule-firework-w-wing =
    Two digits, x and y, are fireworks with the same stem and leaves. The stem cannot hold both, so
    one of them needs a leaf. Each line from a leaf to the corner opposite the stem has a wing:
    another cell with just x and y. If the corner took one digit, both wings would take the other,
    and the leaves could have neither. So the corner is neither x nor y.
# $digit and $other are the two $digits.
firework-w-wing =
    The wings { $wings } are each { OR($digits) }. If the corner { $corner } were { $digit }, both
    wings would be { $other }. Each leaf sees the corner and a wing, so no leaf would be left for
    { NOR($digits) }.
firework-w-wing-again = The same would happen if { $corner } were { $digit }.

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
summary-firework-quadruple = Two pairs of fireworks, with opposite stems and the same leaves.
rule-firework-quadruple =
    Two fireworks, x and y, have their stem at one corner of a rectangle, and two others, w and z,
    at the opposite corner, with the same two leaves. A stem holds one digit, so each pair needs a
    leaf, and then has just that leaf and its own stem. The stems keep only their own pair, the
    leaves only the four digits, and each stem's box loses its pair outside the stem's lines.
firework-quadruple =
    A stem holds only one digit, so each pair needs one of { $leaves }. That uses up both leaves, so
    each pair has its other digit in its stem.
firework-quadruple-leaves = The leaves hold two of { $digits }, so { $losses }.

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
summary-firework-double-alp = Two ALPs on the same digits and the same corner.
rule-firework-double-alp =
    Two digits, x and y, are fireworks at two stems with the same opposite corner, which has just x
    and y. Both stems hold the corner's digit, and the other digit takes one leaf of each: one in
    the corner's row, one in its column. The stems lose their other candidates. The rest of the
    corner's lines loses x and y, and so does each stem's box outside the stem's lines.
firework-double-alp =
    The corner { $corner } is { OR($digits) }, and sees all four leaves, so both stems hold the same
    digit as the corner.
firework-double-alp-leaves =
    The other digit then needs a leaf of each stem. All four leaves lie in { $row } and { $column },
    so it takes just two: one in each of those lines.
# $leaves are the two that lie in $line.
firework-double-alp-line =
    { $line } has one of { $digits } in { $corner }, and the other in { OR($leaves) }, so
    { $losses }.
