### The catalogue of techniques, and what a lesson says around its rule.
###
### In the file of its topic, a technique has a name-ID, a summary-ID that sets it apart within its
### family, a rule-ID and perhaps a note-ID on the limits of the search. A rule uses the letters of
### its schematic.

## The catalogue

lesson-technique = { $id }, family { $family }, rated from { $rating }, in the { COUNT($profiles) ->
    [one] profile
   *[other] profiles
  } { $profiles }.
lesson-subtype = { $id }, a subtype of { $technique }.
lesson-needs-uniqueness = It needs a puzzle with one solution.
lesson-example = Example
lesson-try-it = Try it: { $command }
# $effect: such as "r1c2 = 5".
lesson-in-words = Example: { SENTENCES($reason) } So { $effect }.
catalog-ending = `whydoku techniques ID` gives the rule and a worked example.
lesson-special-cases = Special cases
lesson-compare = { $command } compares it with the rest of its family.
schematic-key-others = any other candidates
schematic-key-absent = no { NOR($letters) } here
schematic-key-absent-named = not a candidate here
schematic-key-solved = solved already

## The families

family-singles = Singles
introduction-singles =
    A house is a row, a column or a box, and holds each digit once. Two cells see each other if they
    share a house. A cell's candidates are the digits that it may still take. A single places a
    digit because nothing else is left: no other digit for the cell, or no other cell for the digit.
    Every other technique strikes candidates until a single appears.

family-intersections = Intersections
introduction-intersections =
    A box and a line share three cells. If one of the two has a digit only in those cells, the other
    has it there too, and nowhere else. Take one digit at a time, and look for a box or a line where
    it has two or three places side by side.

family-subsets = Subsets
introduction-subsets =
    In one house, some cells and as many digits belong to each other. A naked subset is found from
    its cells, which have no other digits; a hidden one from its digits, which have no other cells.
    The rest of the house is always a subset of the other kind, so look for whichever is smaller.

family-fish = Fish
introduction-fish =
    Mark the places of one digit. If those of some rows all lie in as many columns, the rows use up
    the digit of those columns. Fish differ in size, and in whether a few places, the fins, stick
    out. Start from the lines with the fewest places.

family-remote-pairs = Remote pairs
introduction-remote-pairs =
    Two cells have the same two candidates but do not see each other, so they are no naked pair. If
    something else keeps them from holding the same digit, they work like one for the cells that see
    both. Look for a pair of candidates that keeps turning up.

family-single-digit = Single-digit patterns
introduction-single-digit =
    A house with just two places for a digit is a strong link: if one place is not the digit, the
    other is. When an end of one strong link sees an end of another, one of the two far ends holds
    the digit, and a cell that sees both does not. The names tell how the two links lie.

family-wings = Wings
introduction-wings =
    A wing is a cell with just two candidates, x and z. Either it is z, or it is x and forces z into
    some other cell of the pattern. So a cell that sees every z of the pattern cannot be z. The
    patterns differ in what carries the force. Start from the cells with two candidates, and ask
    what would follow from each. In a WXYZ-Wing, a cell other than the wing may lack some of the
    letters shown. The pivot may also have z, and then only cells that see it too lose z.

family-uniqueness = Uniqueness
introduction-uniqueness =
    A proper puzzle has one solution. So it cannot end in a deadly pattern: cells whose digits could
    be swapped without changing any house. Where one threatens, some candidate outside it, an extra,
    must hold. The techniques differ in the pattern's shape, and their types in what follows from
    the extras.

family-coloring = Colouring
introduction-coloring =
    Where just one of two candidates is true, give them opposite colours, and carry on from each.
    One colour is then all true and the other all false. Whatever clashes with both colours goes,
    and a colour that clashes with itself is the false one.

family-fireworks = Fireworks
introduction-fireworks =
    Take a cell, the stem, and look along its row and its column outside its box. A digit x that
    fits nowhere there but in one cell of each, the two leaves, is a firework. It must be in a leaf
    or in the stem: if neither leaf is x, both lines need it inside the box, which has it only once,
    so it lies where they cross. The box's other cells may have x as a candidate, and the stem or a
    leaf need not. One firework strikes nothing: the patterns need two or more on the same three
    cells. Most also use the corner, the fourth cell of the rectangle.

family-als = Almost locked sets
introduction-als =
    An almost locked set is some cells of one house with one digit more than there are cells; a cell
    with two candidates is the smallest. Take any one digit away, and the set must hold all the
    others. Two sets are linked by a digit if all its places in them see each other, so that only
    one of the sets can have it.

family-chains = Chains
introduction-chains =
    A strong link says that if one candidate is false, the other is true: they are all that a cell
    has, or all the places of a digit in a house. A weak link says that if one is true, the other is
    false. Along strong and weak links in turn, a false start makes a true end, so one of the two
    ends holds. The names tell which strong links a chain uses.

family-exotic = Exotic patterns
introduction-exotic =
    These large patterns are rare in ordinary puzzles. They open some of the hardest ones known,
    often at the very first step, where no chain gets anywhere.

family-forcing = Forcing chains and nets
introduction-forcing =
    When no pattern is left, suppose something and follow what it forces. A supposition that
    contradicts itself is wrong, and what follows from every case is true. The techniques differ in
    how much reasoning they allow along the way.

family-direct = Direct patterns
introduction-direct =
    A simple pattern that leaves a hidden single at once can be seen without pencil marks. Sudoku
    Explainer counts the two together as one easier step.

family-regions = Regions and moves
introduction-regions =
    Jigsaw regions, diagonals, windows and chess moves change which cells see each other. Most
    classic patterns work as before, with more cells in sight. These techniques use what the new
    shapes add: a cell may see all the places of a digit without sharing one house with them, and
    two ways to cover the same cells must hold the same digits.

family-pairs = Dots, signs and neighbours
introduction-pairs =
    These rules tie one cell to another, so each asks the same question: has this candidate a
    partner left in the other cell? If not, it goes. Start where one of the two cells has few
    candidates, and carry on along the marks.

family-killer = Killer
introduction-killer =
    A cage's digits all differ and add up to its sum, so only a few sets of digits can fill it. A
    house adds up to 45, so the cages that nearly cover it give the sum of the cells that are left
    over. Every technique here uses one of those two ideas, or both. Start from the very low and
    very high sums.

family-lines = Lines and sums
introduction-lines =
    Arrows, sandwiches and the like each bind several cells at once. Work out the least and the most
    that those cells can make, or list the few ways to fill them. A candidate that fits none of the
    ways goes.
