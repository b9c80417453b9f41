### The techniques that rest on the puzzle having one solution.

## Deadly patterns, which all uniqueness techniques share

# A step says why the pattern is deadly, then perhaps a caveat, then what follows.
deadly-rectangle =
    { $cells } form a rectangle within { $boxes }. If they held only { $digits }, swapping the two
    digits there would give a second solution.
deadly-loop =
    Each row, column and box has two or none of { $cells }. If those cells held only { $digits },
    swapping the two digits there would give a second solution.
# $first and $second are three cells each.
deadly-extended =
    If { $first } held { $digits }, and so did { $second }, the two sets could trade places without
    changing the digits of any house. That would give a second solution.
# $extras are candidates: "9 in r5c1".
deadly-grave =
    Without { $extras }, every empty cell would have two candidates, and every digit two places in
    each house that lacks it. Switching every cell to its other candidate would then turn any
    solution into a second one.
deadly-solved = { COUNT($cells) ->
    [one]
        { $cells } is filled already, but is no given, so it could swap too.
   *[other]
        { $cells } are filled already, but are not givens, so they could swap too.
  }
deadly-gone = { COUNT($candidates) ->
    [one]
        The candidate { $candidates } has gone, but no given ruled it out, so the swap could still
        use it.
   *[other]
        The candidates { $candidates } have gone, but no given ruled them out, so the swap could
        still use them.
  }
deadly-untradable = { COUNT($candidates) ->
    [one]
        The candidate { $candidates } counts as an extra, since the cell that it would trade with
        never had that digit.
   *[other]
        The candidates { $candidates } count as extras, since the cells that they would trade with
        never had those digits.
  }
# From here on, $roof are the cells that have extra candidates, and $extras are those digits.
deadly-lone-cell = Only { $roof } can avoid this deadly pattern, so it must be { OR($extras) }.
# $targets are cells.
deadly-same-digit =
    To avoid this deadly pattern, { OR($roof) } must be { $digit }. Each of them sees { $targets },
    which therefore cannot be { $digit }.
# $count is the number of $digits, and $targets are cells.
deadly-naked-set =
    To avoid this deadly pattern, one of { $roof } must take an extra candidate ({ OR($extras) }).
    Together with { $cells }, that cell makes { WORDS($count) } cells of { $house } that can hold
    only { $digits }. They use up those digits, and leave none for { NOR($targets) }.
# $losses is a clause such as "r1c6 is not 5 or 7". $cells are one fewer than $digits.
deadly-hidden-set = { COUNT($cells) ->
    [one] To avoid this deadly pattern, one of { $roof } must take an extra candidate
        ({ OR($extras) }), so only one of those two cells can take { OR($digits) }. The only other
        place for these digits in { $house } is { $cells }, which must take one of them. So
        { $losses }.
   *[other] To avoid this deadly pattern, one of { $roof } must take an extra candidate
        ({ OR($extras) }), so only one of those two cells can take { OR($digits) }. The only other
        places for these digits in { $house } are { $cells }, which must each take one of them. So
        { $losses }.
  }
# $roof are two cells, and $losses is a clause as above.
deadly-conjugate =
    Only { $roof } can avoid this deadly pattern. One of them is { $digit }, which fits nowhere else
    in { $house }, so the other must take an extra candidate. So { $losses }.
# $floor are the two corners without extras, and $other is the second digit of the pattern.
deadly-x-wing =
    In { $houses }, { $digit } fits only in the rectangle, so it takes two opposite corners. If
    those were { $roof }, then { $floor } would both be { $other }, and complete this deadly
    pattern.
# $cause is a candidate. $first, $second and $third are each one of the two clauses below.
deadly-forced =
    With { $cause }, this deadly pattern would be forced: { $first }, then { $second }, and then
    { $third }.
deadly-last-place = { $cell } would be the last place for { $digit } in { $house }
deadly-last-digit = { $cell } would have only { $digit } left
deadly-key = deadly pattern
deadly-key-extra = extra candidate
deadly-key-set = set of { $digits }
deadly-key-confined = house where { $digit } fits nowhere else
deadly-key-last-place = house with a last place

## Unique Rectangle

name-unique-rectangle = Unique Rectangle
summary-unique-rectangle = Four cells in two boxes, with two digits.
rule-unique-rectangle =
    Four cells in two rows, two columns and two boxes cannot hold just two digits, since swapping
    them would give a second solution. So a corner takes an extra candidate. If only one corner has
    extras, it loses the two digits (type 1). If the extras are all one digit, a cell that sees them
    all loses it (type 2, or 5 across a diagonal). If they are in one house, they act as one cell of
    a naked or hidden set (type 3). If one of the two digits must go in one of two corners with
    extras, both lose the other (type 4). If two opposite corners have the extras and a digit forms
    an X-Wing on the rectangle, both lose it (type 6). A corner may already have lost one of the two
    digits, as long as no given rules it out.

name-unique-rectangle-1 = Unique Rectangle Type 1
summary-unique-rectangle-1 = One cell has extras, and must take one.
rule-unique-rectangle-1 =
    Three corners of a unique rectangle have no candidates but its two digits. Either digit in the
    fourth corner would complete the deadly pattern, so that corner loses both.

name-unique-rectangle-2 = Unique Rectangle Type 2
summary-unique-rectangle-2 = The extras are all one digit.
rule-unique-rectangle-2 =
    Two corners on one side of a unique rectangle have the same single extra candidate, and the
    other two have none. One of the two must take it, so a cell that sees both loses that digit.

name-unique-rectangle-3 = Unique Rectangle Type 3
summary-unique-rectangle-3 = The extras act as one cell of a subset.
rule-unique-rectangle-3 =
    Two corners on one side of a unique rectangle have extra candidates, and one of them must take
    one. So the two act as a single cell with just those extras, which can complete a naked set in a
    house that they share. Likewise they offer only one place to the rectangle's digits, which can
    complete a hidden set.

name-unique-rectangle-4 = Unique Rectangle Type 4
summary-unique-rectangle-4 = A digit is confined to the two cells with extras.
rule-unique-rectangle-4 =
    Two corners on one side of a unique rectangle have extra candidates, and are the only places in
    a house for one of its two digits. One corner takes that digit and the other must take an extra,
    so both lose the rectangle's other digit.

name-unique-rectangle-5 = Unique Rectangle Type 5
summary-unique-rectangle-5 = One extra digit, in opposite corners or in three.
rule-unique-rectangle-5 =
    Two opposite corners of a unique rectangle, or three corners, have the same single extra
    candidate, and there is no other. One of them must take it, so a cell that sees them all loses
    that digit.

name-unique-rectangle-6 = Unique Rectangle Type 6
summary-unique-rectangle-6 = Extras in opposite corners, and an X-Wing on the rectangle.
rule-unique-rectangle-6 =
    Only two opposite corners of a unique rectangle have extra candidates, and one of its digits
    fits nowhere else in its two rows, or in its two columns. That digit takes two opposite corners.
    Taking those with the extras would complete the deadly pattern, so both lose it.

## Unique Loop

name-unique-loop = Unique Loop
summary-unique-loop = Six or more cells in a loop, with two digits.
rule-unique-loop =
    Take six or more cells that share two candidates, such that each row, column and box has two of
    the cells or none, and the two digits can alternate. If the cells held only those digits,
    swapping them would give a second solution. So one of the cells takes an extra candidate, with
    the consequences of unique rectangles of types 1 to 4.

name-unique-loop-1 = Unique Loop Type 1
summary-unique-loop-1 = One cell has extras, and must take one.
rule-unique-loop-1 =
    Only one cell of a unique loop has extra candidates. It must take one of them, so it loses the
    loop's two digits.

name-unique-loop-2 = Unique Loop Type 2
summary-unique-loop-2 = The extras are all one digit.
rule-unique-loop-2 =
    The extra candidates of a unique loop are all one digit. One of them must hold, so a cell that
    sees them all loses that digit.

name-unique-loop-3 = Unique Loop Type 3
summary-unique-loop-3 = The extras act as one cell of a subset.
rule-unique-loop-3 =
    The cells of a unique loop that have extra candidates share a house, and one of them must take
    an extra. So they act as a single cell, which can complete a naked or hidden set in that house.

name-unique-loop-4 = Unique Loop Type 4
summary-unique-loop-4 = A digit is confined to the two cells with extras.
rule-unique-loop-4 =
    Two cells of a unique loop have extra candidates, and are the only places in a house for one of
    its two digits. One cell takes that digit and the other must take an extra, so both lose the
    loop's other digit.

## Hidden Rectangle

name-hidden-rectangle = Hidden Rectangle
summary-hidden-rectangle =
    A rectangle with many extras, where a digit is confined to two of its sides.
rule-hidden-rectangle =
    Take four cells in two rows, two columns and two boxes that all have x and y. One corner has
    nothing else. Look at the corner opposite it: in its row and in its column, x fits only in the
    rectangle. If that corner were y, both corners next to it would have to be x, and the first
    corner y. The two digits could then be swapped for a second solution. So the opposite corner is
    not y.
note-hidden-rectangle =
    The name also covers the rarer ways in which one candidate of a corner would force the other
    three corners to complete the pattern.

## Avoidable Rectangle

name-avoidable-rectangle = Avoidable Rectangle
summary-avoidable-rectangle = A rectangle with corners that are solved, but not given.
rule-avoidable-rectangle =
    A unique rectangle stays deadly after some of its corners are solved, as long as none is a
    given: the finished grid could still swap the two digits. So the empty corners must not complete
    it. With three corners solved, the fourth loses the digit that would (type 1). With fewer, their
    extra candidates work as in types 2 and 3.

name-avoidable-rectangle-1 = Avoidable Rectangle Type 1
summary-avoidable-rectangle-1 = Three corners are solved.
rule-avoidable-rectangle-1 =
    Three corners of a rectangle in two boxes are solved, none as a given, and two opposite ones
    hold the same digit. The fourth cannot repeat the digit opposite it, or the two digits could be
    swapped.

name-avoidable-rectangle-2 = Avoidable Rectangle Type 2
summary-avoidable-rectangle-2 = The extras are all one digit.
rule-avoidable-rectangle-2 =
    The empty corners of an avoidable rectangle have the same single candidate besides the digits
    that would complete it. One of them must take it, so a cell that sees them all loses that digit.

name-avoidable-rectangle-3 = Avoidable Rectangle Type 3
summary-avoidable-rectangle-3 = The extras act as one cell of a subset.
rule-avoidable-rectangle-3 =
    Two empty corners of an avoidable rectangle share a house, and one of them must take a candidate
    that does not complete it. So they act as a single cell, which can complete a naked or hidden
    set in that house.

## Extended Rectangle

name-extended-rectangle = Extended Rectangle
summary-extended-rectangle = Two facing sets of three cells, with three digits.
rule-extended-rectangle =
    Take three cells of a line and the three that face them in a parallel line, such that each cell
    shares a box with the one that it faces, or each set lies in one box. If both sets held the same
    three digits, they could trade places and give a second solution. So one of the six cells takes
    an extra candidate, with the consequences of unique rectangles of types 1 to 4.
note-extended-rectangle = Three of the cells must have no candidates but the three digits.
extended-rectangle-type = Extended Rectangle Type { $number }

## Bivalue Universal Grave

name-bug = Bivalue Universal Grave
summary-bug = The whole grid, with two candidates in nearly every cell.
rule-bug =
    If every empty cell had two candidates, and every digit two places in each house that lacks it,
    then any solution would give a second, by switching each cell to its other candidate. So when
    only a few extra candidates keep the grid from that state, one of them holds. If they are in one
    cell, it takes one of them (type 1). If they are one digit, a cell that sees them all loses it
    (type 2). If they are in one house, they act as one cell of a naked set (type 3). If they are in
    two cells that alone can hold a digit in their house, each keeps only that digit and its extras
    (type 4).

name-bug-1 = BUG+1
summary-bug-1 = One cell has extras, and must take one.
rule-bug-1 =
    Every empty cell but one has two candidates, and without that cell's extra candidate the grid
    would be a bivalue universal grave. So the cell takes the extra: the digit that has three places
    in its row, column and box. If it has several extras, it keeps only those.

name-bug-2 = BUG Type 2
summary-bug-2 = The extras are all one digit.
rule-bug-2 =
    The extra candidates that keep the grid from a bivalue universal grave are all one digit. One of
    them must hold, so a cell that sees them all loses that digit.

name-bug-3 = BUG Type 3
summary-bug-3 = The extras act as one cell of a subset.
rule-bug-3 =
    The cells that keep the grid from a bivalue universal grave share a house, and one of them must
    take an extra candidate. So they act as a single cell with just those extras, which can complete
    a naked set in that house.

name-bug-4 = BUG Type 4
summary-bug-4 = A digit is confined to the two cells with extras.
rule-bug-4 =
    Two cells keep the grid from a bivalue universal grave, and are the only places for a digit in a
    house. One takes that digit and the other must take an extra candidate, so each keeps only that
    digit and its extras.
