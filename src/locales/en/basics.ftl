### Singles, intersections and subsets, and their direct forms.

## Full House

name-full-house = Full House
summary-full-house = One empty cell is left in a house.
rule-full-house =
    A row, column or box holds each digit once. When eight of its cells are filled, the ninth takes
    the digit that is missing.
full-house = { $cell } is the last empty cell of { $house }, which still lacks { $digit }.
full-house-key = last empty cell

## Hidden Single

name-hidden-single = Hidden Single
summary-hidden-single = A digit has one place left in a house.
rule-hidden-single =
    Every row, column and box must hold each digit somewhere. When a digit fits in only one cell of
    a house, it goes there, whatever else that cell could be.
note-hidden-single = It is easier to see in a box (1.2) than in a line (1.5).
# $blockers are cells that hold the digit. $struck are cells that lost it in an earlier step.
hidden-single =
    In { $house }, { $digit } fits only in { $cell }: each other empty cell sees the { $digit } in
    { OR($blockers) }.
hidden-single-rival =
    In { $house }, { $digit } fits only in { $cell }: { $rival } sees the { $digit } in
    { OR($blockers) }.
hidden-single-struck =
    In { $house }, { $digit } fits only in { $cell }: { $digit } is already struck from { $struck }.
# $rivals are the house's other empty cells, apart from $struck.
hidden-single-mixed = { COUNT($rivals) ->
    [one]
        In { $house }, { $digit } fits only in { $cell }: { $digit } is already struck from
        { $struck }, and { $rivals } sees the { $digit } in { OR($blockers) }.
   *[other]
        In { $house }, { $digit } fits only in { $cell }: { $digit } is already struck from
        { $struck }, and each other empty cell sees the { $digit } in { OR($blockers) }.
  }
hidden-single-key = only place
hidden-single-key-blockers = same digit, already placed

## Naked Single

name-naked-single = Naked Single
summary-naked-single = A cell has one candidate left.
rule-naked-single =
    Every cell must hold some digit. When eight digits are ruled out for a cell, it takes the ninth.
# $seen are the digits placed in the cell's houses, and $struck those that earlier steps removed.
naked-single = { $cell } can only be { $digit }: it sees { $seen }.
naked-single-mixed =
    { $cell } can only be { $digit }: it sees { $seen }, and has already lost { $struck }.
naked-single-struck = { $cell } can only be { $digit }: it has already lost every other candidate.
naked-single-key = cell with one candidate
naked-single-key-houses = cells that it sees

## Pointing

name-pointing = Pointing
summary-pointing = A box confines a digit to one line, and clears the rest of the line.
rule-pointing =
    When a digit's places in a box all lie in one row or column, the box supplies that line's copy
    of the digit. The rest of the line cannot have it.

## Claiming

name-claiming = Claiming
summary-claiming = A line confines a digit to one box, and clears the rest of the box.
rule-claiming =
    When a digit's places in a row or column all lie in one box, the line supplies that box's copy
    of the digit. The rest of the box cannot have it.
# Pointing and claiming. One of $base and $cover is a box, and the other a row or column.
locked-candidates = { COUNT($places) ->
    [2]
        In { $base }, { $digit } fits only in { $places }, both in { $cover }. One of them is
        { $digit }, so no other cell of { $cover } is.
   *[other]
        In { $base }, { $digit } fits only in { $places }, all in { $cover }. One of them is
        { $digit }, so no other cell of { $cover } is.
  }
locked-candidates-key-cover = rest of { $cover }

## Naked Pair

name-naked-pair = Naked Pair
summary-naked-pair = Two cells with only two digits, which clear the rest of the house.
rule-naked-pair =
    When two cells of a house have the same two candidates and no others, they take one each. No
    other cell of the house can have either digit.
# Naked pairs, triples and quads. $count is the number of cells, and of digits.
naked-subset = { $count ->
    [2]
        { $cells } can hold only { $digits }, so they use up both digits. Neither is left for the
        rest of { $house }.
   *[other]
        { $cells } can hold only { $digits }, so they use up all { WORDS($count) } digits. None is
        left for the rest of { $house }.
  }
naked-subset-key = cells with only { $digits }

name-locked-pair = Locked Pair
summary-locked-pair = A naked pair in a box and a line at once, which clears both.
rule-locked-pair =
    A naked pair whose cells share both a box and a row or column. The two digits can be struck from
    the rest of both houses.
note-locked-pair = The two houses are cleared in a step each.

## Hidden Pair

name-hidden-pair = Hidden Pair
summary-hidden-pair = Two digits with only two places, which clear those cells.
rule-hidden-pair =
    When two digits fit in only the same two cells of a house, they fill those cells. The cells lose
    their other candidates.
# Hidden pairs, triples and quads. $count is the number of digits, and $lost the digits removed.
hidden-subset =
    The only places for { $digits } in { $house } are { $cells }. So the { WORDS($count) } digits
    fill those cells, and leave no room there for { NOR($lost) }.
hidden-subset-key = places for { $digits }

## Naked Triple

name-naked-triple = Naked Triple
summary-naked-triple = Three cells with only three digits, which clear the rest of the house.
rule-naked-triple =
    When three cells of a house have only three digits between them, they use up all three. No other
    cell of the house can have any of them. A cell need not have all three.

name-locked-triple = Locked Triple
summary-locked-triple = A naked triple in a box and a line at once, which clears both.
rule-locked-triple =
    A naked triple in the three cells where a box crosses a row or column. The three digits can be
    struck from the rest of both houses.
note-locked-triple = The two houses are cleared in a step each.

## Hidden Triple

name-hidden-triple = Hidden Triple
summary-hidden-triple = Three digits with only three places, which clear those cells.
rule-hidden-triple =
    When three digits fit in only three cells of a house between them, they fill those cells. The
    cells lose their other candidates. A digit need not fit in all three.

## Naked Quad

name-naked-quad = Naked Quad
summary-naked-quad = Four cells with only four digits, which clear the rest of the house.
rule-naked-quad =
    When four cells of a house have only four digits between them, they use up all four. No other
    cell of the house can have any of them. A cell need not have all four.

## Hidden Quad

name-hidden-quad = Hidden Quad
summary-hidden-quad = Four digits with only four places, which clear those cells.
rule-hidden-quad =
    When four digits fit in only four cells of a house between them, they fill those cells. The
    cells lose their other candidates. A digit need not fit in all four.

## Direct Pointing

name-direct-pointing = Direct Pointing
summary-direct-pointing = Pointing that leaves a hidden single.
rule-direct-pointing =
    A digit's places in a box all lie in one line, which keeps it out of that line in the next box,
    where one place then remains.
note-direct-pointing = It takes no pencil marks to see, so it rates below pointing.

## Direct Claiming

name-direct-claiming = Direct Claiming
summary-direct-claiming = Claiming that leaves a hidden single.
rule-direct-claiming =
    A digit's places in a line all lie in one box, which keeps it out of that box in a parallel
    line, where one place then remains.
note-direct-claiming = It takes no pencil marks to see, so it rates below claiming.
# Direct pointing and claiming. $cover crosses both $base and $house.
direct-locked =
    In { $base }, { $digit } fits only in { $places }, so one of them is the { $digit } of
    { $cover }. Then { $house } has its { $digit } outside { $cover }, where only { $cell } is left.

## Direct Hidden Pair

name-direct-hidden-pair = Direct Hidden Pair
summary-direct-hidden-pair = A hidden pair that leaves a hidden single.
rule-direct-hidden-pair =
    Two digits fill two cells of a house, which leaves another digit one place there.
note-direct-hidden-pair = It takes no pencil marks to see, so it rates below the hidden pair.
# Direct hidden pairs and triples. $count is the number of $digits.
direct-subset =
    The only places for { $digits } in { $house } are { $cells }. So the { WORDS($count) } digits
    fill those cells, which leaves only { $cell } for { $digit }.

## Direct Hidden Triple

name-direct-hidden-triple = Direct Hidden Triple
summary-direct-hidden-triple = A hidden triple that leaves a hidden single.
rule-direct-hidden-triple =
    Three digits fill three cells of a house, which leaves another digit one place there.
note-direct-hidden-triple = It takes no pencil marks to see, so it rates below the hidden triple.
