### The lessons of variants.

## Regions

name-crossover = Crossover
summary-crossover = A candidate that clashes with every place of a digit in a house.
rule-crossover =
    A house must have a digit in one of its places. A candidate that clashes with every one of them
    is false, whichever rules make it clash: a diagonal, a jigsaw region, a cage, a knight’s move or
    a dot. Pointing is the case where one other house holds all the places.
name-hidden-window = Hidden Window
summary-hidden-window = The cells that the windows leave of three lines are a house too.
rule-hidden-window =
    Three rows of a windoku hold each digit three times, and the two windows in them hold it twice.
    So the nine cells that are left hold each digit once, just as a house does. The same goes for
    columns.
name-law-of-leftovers = Law of Leftovers
summary-law-of-leftovers = Lines and regions that nearly cover each other leave the same digits over.
rule-law-of-leftovers =
    Compare some rows or columns with as many regions that cover nearly the same cells. Both hold
    each digit equally often. So the cells that are only in the lines hold the same digits as the
    cells that are only in the regions. A digit that one side cannot take leaves the other, and one
    that is placed on one side must be on the other too.
name-generalized-subset = Generalized Naked Subset
summary-generalized-subset = A naked subset whose cells need not share a house.
rule-generalized-subset =
    If two, three or four cells all see each other, by any rules, and have only as many digits
    between them, they use up those digits. A cell that sees them all can have none of the digits.

## One cell, and two

name-odd-even = Odd or Even
summary-odd-even = A cell that its own mark limits.
rule-odd-even =
    A cell with a circle is odd, and one with a square is even. The digits of the other kind go, as
    do any others that the puzzle rules out for the cell.
name-white-dot = White Dot
summary-white-dot = The digits across a white dot are consecutive.
rule-white-dot =
    The two digits across a white dot differ by 1, or by the number in the dot. A digit goes if the
    other cell has no candidate at that distance from it.
name-black-dot = Black Dot
summary-black-dot = One digit across a black dot is twice the other.
rule-black-dot =
    One of the two digits across a black dot is twice the other, so they are 1 and 2, 2 and 4, 3 and
    6, or 4 and 8. Neither is ever 5, 7 or 9, and a digit goes if the other cell has neither its half
    nor its double. A number in the dot gives another ratio.
name-xv-pair = X or V
summary-xv-pair = The digits across an X make 10, and across a V, 5.
rule-xv-pair =
    The two digits across an X add up to 10, and those across a V to 5. A digit goes if the other
    cell lacks the one that completes the sum.
name-negative-constraint = Negative Constraint
summary-negative-constraint = Where all marks are given, the lack of one is a clue too.
rule-negative-constraint =
    If every dot, or every X and V, is given, two neighbours with no mark between them are not in
    that relation. A digit goes if it would be in it with every candidate of a neighbour. Under the
    non-consecutive rule, a cell that is 4 or 5 takes both from its neighbours, and one that is 4 or
    6 takes the 5.
name-greater-than = Greater Than
summary-greater-than = The lowest and highest candidates pass across a sign.
rule-greater-than =
    The greater of two cells is above the lowest candidate of the lesser, and the lesser is below the
    highest candidate of the greater. A maximum is greater than each cell beside it, and a minimum
    less.
name-thermometer = Thermometer Range
summary-thermometer = Least values rise from the bulb, and greatest values fall from the tip.
rule-thermometer =
    The digits rise from the bulb by at least 1 a cell. So a cell that is at least 3 makes the next
    at least 4, and the one after at least 5. From the tip, greatest values pass down in the same way.
name-whisper = Whisper
summary-whisper = Neighbours on a whisper are far apart.
rule-whisper =
    Neighbours on a German whisper differ by 5 or more. So 5 is never on it, low and high digits
    alternate, a 4 needs a 9 beside it, and a 6 needs a 1.
name-equal-cells = Equal Cells
summary-equal-cells = Cells that must be equal share their candidates.
rule-equal-cells =
    A cell of a palindrome equals the one as far from the other end, and a cell of a clone equals its
    copy. What one of the two cannot be, the other cannot be either.
name-dot-chain = Dot Chain
summary-dot-chain = A few cells joined by dots or a line, taken as a whole.
rule-dot-chain =
    List the ways to fill a few cells that dots, signs or a line join, remembering which of them see
    each other. A candidate that is in none of the ways goes. A digit that is in all of them is locked
    in those cells, and leaves the cells that see its places.

## Killer

name-cage-last-cell = Last Cell of a Cage
summary-cage-last-cell = The one open cell takes what is left of the sum.
rule-cage-last-cell =
    When all the cells of a cage but one are filled, the last is the cage’s sum less the others.
name-cage-combinations = Cage Combinations
summary-cage-combinations = The sets of digits that make a cage’s sum.
rule-cage-combinations =
    List the sets of different digits that make the cage’s sum. A digit that is in none of them goes.
    Begin with the very low and very high sums, which have just one set: 3 and 4 or 16 and 17 in two
    cells, 6 and 7 or 23 and 24 in three.
name-innie = Innie
summary-innie = Whole cages cover a house but for one cell.
rule-innie =
    A house holds 1 to 9, so it adds up to 45: the rule of 45. If whole cages cover it but for one
    cell, that cell is 45 less their sums. Two houses make 90, three make 135, and so on. In a 6×6
    grid a house makes 21.
name-outie = Outie
summary-outie = The cages that cover a house stick out by one cell.
rule-outie =
    If the cages that cover a house stick out of it by one cell, that cell is their sums less the
    house’s 45. The same holds for several houses together.
name-hard-combinations = Hard Combinations
summary-hard-combinations = The combinations, laid out over the candidates.
rule-hard-combinations =
    A combination is of use only if its digits can be shared out among the cage’s cells. A candidate
    goes if no combination can be laid out with it. In a cage of two cells, that is a digit whose
    partner the other cell lacks.
name-cage-min-max = Cage Min/Max
summary-cage-min-max = The other cells, at their smallest and largest, bound a cell.
rule-cage-min-max =
    Give the other cells of a cage the smallest different digits that they can have: what is left of
    the sum is the most that this cell can be. Their largest digits give its least.
name-cage-hidden-single = Cage Hidden Single
summary-cage-hidden-single = A digit that a cage needs has one place in it.
rule-cage-hidden-single =
    If every combination of a cage has some digit, the cage must hold it. If only one of its cells can,
    the digit goes there.
name-cage-overlap = Cage/Unit Overlap
summary-cage-overlap = A digit that a cage needs lies in one house.
rule-cage-overlap =
    If a cage must hold some digit, and its places in the cage all lie in one house, the rest of that
    house cannot have it.
name-cage-splitting = Cage Splitting
summary-cage-splitting = The rule of 45 gives the sum of a part of a cage.
rule-cage-splitting =
    If the innies or outies of some houses all lie in one cage, that part of the cage has a sum of its
    own, and so has the rest. Each part is a smaller cage, with fewer combinations.
name-innies-and-outies = Innies and Outies
summary-innies-and-outies = Several cells that are left over have a known sum.
rule-innies-and-outies =
    Where cages cover some houses but for a few cells, or stick out by a few, the rule of 45 gives the
    sum of those cells. Treat them as a cage, but remember that two of them may hold the same digit
    unless they see each other.
name-common-peer-elimination = Common Peer Elimination
summary-common-peer-elimination = A cell that sees every place of a digit that a cage needs.
rule-common-peer-elimination =
    If a cage must hold a digit in one of some cells, any cell that sees them all cannot have it, even
    if no one house holds them.
name-mandatory-inclusion = Mandatory Inclusion
summary-mandatory-inclusion = A house’s digit must lie in one cage.
rule-mandatory-inclusion =
    If all the places of a digit in a house lie in one cage, the cage holds that digit. Its
    combinations without the digit go, and with them any candidate that only those had.
name-blocked-combinations = Blocked Combinations
summary-blocked-combinations = A combination that would leave a neighbour nothing.
rule-blocked-combinations =
    A cage cannot have a combination that takes every candidate of a cell which sees the whole cage,
    nor one that clashes with every combination of such a cage. Beside a cage of 5 in two cells, which
    is 1+4 or 2+3, no cage of the same house holds both 1 and 2.
name-innie-outie-difference = Innie-Outie Difference
summary-innie-outie-difference = With cells left over on both sides, their difference is known.
rule-innie-outie-difference =
    If some cages leave cells of the houses uncovered and also stick out, the rule of 45 says by how
    much the innies exceed the outies. Each side then bounds the other.
name-killer-pair = Killer Pair
summary-killer-pair = Two cages or cells of a house each need one of the same two digits.
rule-killer-pair =
    If every combination of a cage has one of two digits, and another cage or a cell of the same house
    needs one of them too, the two use up both. The rest of the house can have neither.
name-house-overlap = Overlapping Houses
summary-house-overlap = The rule of 45 on two houses that cross.
rule-house-overlap =
    A row and a column make 90 together, if the cell where they cross is counted twice. Take away the
    cages in them as for innies and outies, and the shared cells are among those left over. The same
    holds for a line and a box, or two diagonals.
name-hidden-killer-pair = Hidden Killer Pair
summary-hidden-killer-pair = Two digits of a house must be shared between two cages.
rule-hidden-killer-pair =
    If two digits of a house fit only in a cage and in one other cage or cell, which cannot take both,
    the first cage holds at least one of them. Its combinations with neither go.
name-killer-triple = Killer Triple
summary-killer-triple = Three cages or cells of a house each need one of the same three digits.
rule-killer-triple =
    If three cages or cells of a house each need one of the same three digits, they use up all three.
    The rest of the house can have none of them.

## Lines and clues outside the grid

name-quadruple = Quadruple
summary-quadruple = The digits in a circle lie in the four cells around it.
rule-quadruple =
    Each digit in the circle is in one of its four cells, so it leaves any cell that sees all its
    places there. If the digits that are still missing are as many as the open cells, those cells can
    hold nothing else.
name-arrow-sum = Arrow Sum
summary-arrow-sum = The shaft bounds the bulb, and the bulb the shaft.
rule-arrow-sum =
    The digits on an arrow’s shaft add up to its bulb. The least that the shaft can make bounds the
    bulb, and the most that the bulb can be bounds each cell of the shaft. Cells that see each other
    differ, so three of them make at least 6.
name-little-killer-sum = Little Killer Sum
summary-little-killer-sum = A diagonal with a sum, on which digits may repeat.
rule-little-killer-sum =
    The digits along the marked diagonal add up to its clue. They may repeat, unless they see each
    other. The other cells at their smallest and largest bound each cell, and a short diagonal has few
    enough fillings to list.
name-renban-run = Renban Run
summary-renban-run = The runs of consecutive digits that fit a line.
rule-renban-run =
    A renban holds consecutive digits in any order. List the runs that fit its candidates. A digit
    that is in none goes, and one that is in all is locked on the line: a renban of five cells always
    has a 5.
name-between-line = Between Line
summary-between-line = The ends bound the line, and the line pushes the ends apart.
rule-between-line =
    The digits on the line lie strictly between those in its two circles. So the line never has the
    lowest or the highest candidate of the ends, and the ends must leave room for all its digits.
name-equal-sums = Equal Sums
summary-equal-sums = Each piece of a region-sum line bounds the others.
rule-equal-sums =
    A region-sum line makes the same sum in each box that it passes through. A piece can only make a
    sum that every other piece can, so a short piece limits a long one.
name-sandwich-sum = Sandwich Sum
summary-sandwich-sum = Where the 1 and the 9 can stand, and what lies between.
rule-sandwich-sum =
    The clue is the sum of the digits between the 1 and the 9 of its line. Work out how many cells it
    can take, and so where the 1 and the 9 can stand. The cells between them are then a cage.

## Chains

name-variant-chain = Variant Chain
summary-variant-chain = A chain whose links come from a variant’s houses, moves and dots.
rule-variant-chain =
    An alternating chain may use any house of the puzzle for a strong link, and any rule for a weak
    one: a knight’s move, a diagonal, a cage, a dot. One of its two ends holds, so a candidate that
    clashes with both is false.
name-cage-chain = Chain through Combinations
summary-cage-chain = A chain with a link through a cage or another sum.
rule-cage-chain =
    Two candidates of a cage are weakly linked if no combination has both: in a cage of 10 in two
    cells, a 3 in one rules out all but the 7 in the other. A chain may use such links, also through
    innies and outies, arrows and other lines. A candidate that clashes with both its ends is false.

## The families

