### Almost locked sets.

## Sue de Coq

name-sue-de-coq = Sue de Coq
summary-sue-de-coq = Cells where a box and a line cross, completed by a set in each.
rule-sue-de-coq =
    Take two or three cells where a box and a line cross, with at least two digits more than cells.
    Add cells of the line and cells of the box, which must not share any of those digits, until
    there are as many cells as digits; a further digit that both additions bring counts twice. No
    digit can be used more often than it is counted, so all are used. The rest of the line loses the
    digits that must fall in the line, and the rest of the box those that must fall in the box.

## ALS-XZ

name-als-xz = ALS-XZ
summary-als-xz = Two sets, linked by one digit.
rule-als-xz =
    An almost locked set is some cells of one house with one digit more than there are cells. Take
    two such sets in which all the places of a digit x see each other. One set must do without x,
    and so holds all its other digits. If both sets have a digit z, a cell that sees all their z's
    is not z. If two digits link the sets in this way, each set gets one of them, and every other
    digit is locked in its set.

## Doubly Linked ALS-XZ

name-doubly-linked-als-xz = Doubly Linked ALS-XZ
summary-doubly-linked-als-xz = Two sets, linked by two digits.
rule-doubly-linked-als-xz =
    Two almost locked sets are linked by two digits, each of which only one set can have. Neither
    set can spare both, so each set has one of the two, and all its other digits. A cell that sees
    every place of a linking digit in both sets, or of another digit in its own set, cannot have
    that digit.

## WXYZ-Wing of two sets

name-wxyz-wing-als = Two-Set WXYZ-Wing
summary-wxyz-wing-als = Two sets with four cells and four digits between them.
rule-wxyz-wing-als =
    Two linked sets that have four cells and four digits between them. Only one digit, z, can appear
    twice among the cells, so the others cannot fill them all and one of the cells is z. A cell that
    sees every z of the sets is not z. Unlike the WXYZ-Wing proper, it needs no cell that sees the
    other three.

## VWXYZ-Wing

name-vwxyz-wing = VWXYZ-Wing
summary-vwxyz-wing = Two sets with five cells and five digits between them.
rule-vwxyz-wing =
    Two linked sets that have five cells and five digits between them. Only one digit, z, can appear
    twice among the cells, so the others cannot fill them all and one of the cells is z. A cell that
    sees every z of the sets is not z.

## UVWXYZ-Wing

name-uvwxyz-wing = UVWXYZ-Wing
summary-uvwxyz-wing = Two sets with six cells and six digits between them.
rule-uvwxyz-wing =
    Two linked sets that have six cells and six digits between them. Only one digit, z, can appear
    twice among the cells, so the others cannot fill them all and one of the cells is z. A cell that
    sees every z of the sets is not z.

## ALS-XY-Wing

name-als-xy-wing = ALS-XY-Wing
summary-als-xy-wing = Three sets in a row.
rule-als-xy-wing =
    Take three almost locked sets. All places of a digit x in the first and the middle one see each
    other, as do all places of another digit y in the middle one and the last. The middle set has x
    or y, so an outer set loses that digit and holds all its others. If both outer sets have a digit
    z, a cell that sees all their z's is not z.

## ALS Chain

name-als-chain = ALS Chain
summary-als-chain = Four or more sets in a row.
rule-als-chain =
    Take four or more almost locked sets in a row, each linked to the next by a digit whose places
    in the two all see each other, and never by the same digit twice running. If the first set lacks
    a digit z, each set takes a digit from the next, until the last must hold z. So a cell that sees
    all the z's of both is not z.

## Death Blossom

name-death-blossom = Death Blossom
summary-death-blossom = A cell, with a set for each of its candidates.
rule-death-blossom =
    Take a cell, the stem, and for each of its digits an almost locked set, a petal, in which the
    stem sees every place of that digit. Whatever the stem is, one petal loses a digit and holds all
    its others. If every petal has a digit z, a cell that sees all their z's is not z. The stem may
    have z too, without a petal, if the cell also sees the stem.
note-death-blossom = Each elimination is shown with its smallest petals.

## Steps: almost locked sets

als-set = { COUNT($cells) ->
    [one] Set { $letter }: { $cells } is { OR($digits) }.
   *[other] Set { $letter }: { $cells } hold { WORDS(COUNT($cells)) } of { $digits }.
  }
als-clash = the { $digit } of set A ({ OR($first) }) sees that of set B ({ OR($second) })
# $clash is an als-clash.
als-one-link = As { $clash }, one set goes without { $digit } and holds all its other digits.
als-two-links =
    { CLAUSES($clashes) }. Neither set can spare both { $digits }, so each has just one of the two,
    and all its other digits.
sue-de-coq = Where { $line } crosses { $block }, { $cells } have only { $digits }.
sue-de-coq-addition = From { $house } add { $cells }, with only { $digits }.
sue-de-coq-count = { COUNT($twice) ->
    [0] Among these { WORDS($count) } cells each digit keeps to one house and cannot repeat, so all
        of { $once } are used.
   *[other] Among these { WORDS($count) } cells only { $twice } can repeat, once in each house. So
        the cells use { $once } once, and { $twice } twice.
  }
# $losses is a clause like "r1c3 and r1c4 are not 1 or 2".
sue-de-coq-gain = That accounts for the { $digits } of { $house }, so { $losses }.
death-blossom = { $has_digit ->
    [yes] The stem { $stem } is { OR($options) }. Unless it is { $digit } itself, it forces
        { $digit } into one of its petals.
   *[no] The stem { $stem } is { OR($options) }, and each of those forces { $digit } into one of
        its petals.
  }
death-blossom-case = { COUNT($cells) ->
    [one] If { $stem } is { $choice }, the petal { $cells } is { $digit }.
   *[other] If { $stem } is { $choice }, the petal of { $cells } is left with { $left }, which puts
        the { $digit } in { OR($places) }.
  }
