### Fireworks.

## Fireworks

# The six rules start with this.
firework-definition =
    Take a cell, the stem, and look along its row and its column outside its box. A digit with at
    most one place in each, the two leaves, is a firework. It must be in a leaf or in the stem: if
    both leaves lack it, both lines need it inside the box, which has it only once.
# Every firework step starts with this. $row and $column cross at $stem, in the box $block.
firework =
    { $digits } are fireworks: outside { $block }, they fit in { $row } only at { $row_leaf }, and
    in { $column } only at { $column_leaf }. If one of them is in neither of these two leaves, both
    lines need it inside { $block }, so it goes where they cross, in the stem { $stem }.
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
firework-key = fireworks { $digits }, with the stem { $stem }
firework-key-stem = stem
firework-key-leaves = leaves
firework-key-corner = corner
firework-key-wings = wings
firework-key-link = only places for { $digit } in a line
firework-key-crowded = stem, which cannot hold both { $digits }

## Firework Triple

name-firework-triple = Firework Triple
rule-firework-triple =
    { firework-definition }
    Three fireworks with the same stem and leaves fill those three cells, which leaves no room there
    for any other digit. None of the three is in both leaves, so the box has each in one of the two
    lines, and its other four cells lose them.
firework-triple =
    So { $digits } must all go in { $cells }, and they fill those three cells, one each.
firework-triple-full = That leaves no room for another digit, so { $losses }.

## Firework L-Wing

name-firework-l-wing = Firework L-Wing
rule-firework-l-wing =
    { firework-definition }
    When two fireworks share a stem and leaves, one of them needs a leaf. Now let a third digit have
    just two places in a line: one leaf, and the corner opposite the stem. If the other leaf took
    that digit, the corner could not, so both leaves would hold it. So the other leaf loses the
    third digit.
# $leaf and $target are the two leaves, and $digits are the two fireworks.
firework-l-wing =
    In { $line }, { $digit } fits only in { $corner } and the leaf { $leaf }. If { $target } were
    { $digit }, { $corner } could not be, so { $leaf } would be { $digit } too, and no leaf would be
    left for { NOR($digits) }.

## Firework ALP

name-firework-alp = Firework ALP
rule-firework-alp =
    { firework-definition }
    Let two fireworks share a stem and leaves, and the corner opposite the stem have just those two
    digits: an almost locked pair. The corner sees both leaves, so whichever digit it takes is in
    the stem too. The stem loses its other candidates.
firework-alp =
    The corner { $corner } is { OR($digits) }, and sees both leaves. Whichever digit it takes is
    then in neither leaf, and so in the stem. So { $stem } is { OR($digits) } too, and not
    { NOR($lost) }.

## Firework W-Wing

name-firework-w-wing = Firework W-Wing
rule-firework-w-wing =
    { firework-definition }
    When two fireworks share a stem and leaves, one of them needs a leaf. Now let each line from a
    leaf to the corner opposite the stem have a wing: another cell with just those two digits. If
    the corner took one digit, both wings would take the other, and the leaves could have neither.
    So the corner loses both digits.
# $digit and $other are the two $digits.
firework-w-wing =
    The wings { $wings } are each { OR($digits) }. If the corner { $corner } were { $digit }, both
    wings would be { $other }. Each leaf sees the corner and a wing, so no leaf would be left for
    { NOR($digits) }.
firework-w-wing-again = The same would happen if { $corner } were { $digit }.

## Firework Quadruple

name-firework-quadruple = Firework Quadruple
rule-firework-quadruple =
    { firework-definition }
    Let two fireworks have their stem at one corner of a rectangle, and two others at the opposite
    corner, with the same two leaves. Each pair needs a leaf, so each has one leaf and its own stem.
    The stems keep only their own pair, the leaves only the four digits, and each stem's box loses
    its pair outside the stem's lines.
firework-quadruple =
    A stem holds only one digit, so each pair needs one of { $leaves }. That uses up both leaves, so
    each pair has its other digit in its stem.
firework-quadruple-leaves = The leaves hold two of { $digits }, so { $losses }.

## Firework Double ALP

name-firework-double-alp = Firework Double ALP
rule-firework-double-alp =
    { firework-definition }
    Let the same two digits be fireworks at two stems with one opposite corner, which has just those
    two. Both stems hold the corner's digit, and the other digit takes one leaf of each: one in the
    corner's row, one in its column. The stems lose their other candidates. The two digits leave the
    rest of the corner's lines, and each stem's box outside the stem's lines.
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
