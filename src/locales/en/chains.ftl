### Chains and loops.

## Continuous Loop

name-continuous-loop = Continuous Loop
summary-continuous-loop = A chain that closes, so that every weak link eliminates.
rule-continuous-loop =
    Two candidates are strongly linked if they are all that a cell has, or all the places of a digit
    in a house; they are weakly linked if they cannot both hold. When strong and weak links
    alternate round a closed loop, every second candidate holds, one way round or the other. So each
    weak link has a true end, and whatever clashes with both of its ends goes.

## X-Cycle

name-x-cycle = X-Cycle
summary-x-cycle = A loop on one digit.
rule-x-cycle =
    A loop on one digit, through houses that have just two places for it. Every second place holds
    the digit, one way round or the other. So where the loop passes from one such house to the next,
    a cell that sees both places cannot have the digit.

## XY-Ring

name-xy-ring = XY-Ring
summary-xy-ring = A loop of cells with two candidates.
rule-xy-ring =
    A loop of cells with two candidates, each of which sees the next and shares a digit with it.
    Each shared digit is in one of its two cells, so a cell that sees both cannot have it.

## M-Ring

name-m-ring = M-Ring
summary-m-ring = A loop of one cell and two houses.
rule-m-ring =
    An M-Wing whose ends see each other, which closes a loop. Each of its three weak links then has
    a true end, and whatever clashes with both ends of one goes.

## W-Ring

name-w-ring = W-Ring
summary-w-ring = A loop of two equal cells, and one house or two.
rule-w-ring =
    A W-Wing whose two cells cannot both be z either, as they see each other or a second house links
    them by z. One is then x and the other z. Each weak link of the loop has a true end, and
    whatever clashes with both ends of one goes.

## X-Chain

name-x-chain = X-Chain
summary-x-chain = Every strong link is a house, on one digit.
rule-x-chain =
    Take houses in which one digit has just two places, and join them so that a place of each sees a
    place of the next. If the first place is not the digit, every second place after it is, up to
    the last. So one end of the chain is the digit, and a cell that sees both ends is not.

## XY-Chain

name-xy-chain = XY-Chain
summary-xy-chain = Every strong link is a cell.
rule-xy-chain =
    Take cells with two candidates, each of which sees the next and shares a digit with it, so that
    one digit is left over at both ends. If the first cell is not that digit, each cell forces the
    next until the last is. So a cell that sees both ends cannot have it.

## Alternating Inference Chain

name-aic = Alternating Inference Chain
summary-aic = Strong links of both kinds, on any digits.
rule-aic =
    Two candidates are strongly linked if they are all that a cell has, or all the places of a digit
    in a house; they are weakly linked if they cannot both hold. In a chain that alternates the two
    kinds and begins and ends with a strong link, one end holds. Whatever clashes with both ends
    goes, and if they are the same candidate it is placed.
note-aic =
    Chains of every kind may be of any length, but between two given ends only the shortest is
    shown.

## M-Wing

name-m-wing = M-Wing
summary-m-wing = Three strong links: cell, house, house.
rule-m-wing =
    A chain of three strong links: a cell with two candidates, then two houses with two places for a
    digit. Usually the cell is x or y. If it is y, the first house puts its y in some cell, which
    then is not x, and the second house puts its x elsewhere. One end holds, so whatever clashes
    with both goes.

## S-Wing

name-s-wing = S-Wing
summary-s-wing = Three strong links: house, cell, house.
rule-s-wing =
    A chain of three strong links, with a cell that is x or y in the middle. It sees one of the two
    places of x in a house, and one of the two places of y in another. Whichever it is, the other
    place of that digit holds, so whatever clashes with both of those goes.

## H-Wing

name-h-wing = H-Wing
summary-h-wing = Three strong links: cell, cell, house.
rule-h-wing =
    A chain of three strong links: two cells with two candidates each, then a house with two places
    for a digit. If the first cell is not its outer digit, it forces the second, which rules out one
    place in the house. So that digit or the other place holds, and whatever clashes with both goes.

## L-Wing

name-l-wing = L-Wing
summary-l-wing = Three strong links: house, house, house.
rule-l-wing =
    A chain of three strong links, each a house with two places for a digit, on two or three digits.
    The chain changes its digit in a cell that two of the links share. One end holds, so whatever
    clashes with both goes.

## Grouped Chain

name-grouped-aic = Grouped Chain
summary-grouped-aic = A link may end in a group of places.
rule-grouped-aic =
    An alternating chain or loop in which a node may be a group: a digit's two or three places where
    a box and a line cross. The group holds if any of them does, and clashes with the digit in every
    cell that sees them all.

## Grouped Skyscraper

name-grouped-skyscraper = Grouped Skyscraper
summary-grouped-skyscraper = A Skyscraper with a group for a roof.
rule-grouped-skyscraper =
    A Skyscraper in which a roof is a group: two or three places of the digit in one box of its
    line. One of the roofs holds the digit, so a cell that sees every place of both cannot have it.

## Grouped Two-String Kite

name-grouped-kite = Grouped Two-String Kite
summary-grouped-kite = A Two-String Kite with a group for an end.
rule-grouped-kite =
    A Two-String Kite in which an end of the row or the column is a group: two or three places of
    the digit in one box. One of the far ends holds the digit, so a cell that sees every place of
    both cannot have it.

## Grouped X-Chain

name-grouped-x-chain = Grouped X-Chain
summary-grouped-x-chain = Any other chain on one digit with a group.
rule-grouped-x-chain =
    An X-Chain in which a place may be a group: two or three places of the digit where a box and a
    line cross. One end holds the digit, so a cell that sees every place of both ends cannot have
    it.

## Chain with Almost Locked Sets

name-als-aic = Chain with Almost Locked Sets
summary-als-aic = A strong link may be an almost locked set.
rule-als-aic =
    An alternating chain or loop in which a strong link may be an almost locked set: cells of one
    house with one digit more than there are cells. If one digit is missing from them, each of the
    others is there. In a loop the set lacks one of its two linking digits, so its other digits are
    locked in it too.

## ALS-W-Wing

name-als-w-wing = ALS-W-Wing
summary-als-w-wing = A W-Wing with a set for a wing.
rule-als-w-wing =
    A W-Wing with an almost locked set for one wing, or for both. Each place of x in some house sees
    all the x's of one wing, so one wing goes without x and holds all its other digits. If both
    wings have a digit z, a cell that sees all their z's is not z.

## Steps: chains. There is a sentence for each strong link, and $first marks the opening one.
## $denial is a clause like "r1c2 is not 5", and $losses one like "r1c3 and r1c4 are not 1".

chain-grouped-name = Grouped { $name }
chain-cell = { $first ->
    [yes] If { $cell } is not { $lost }, it is { $digit }.
   *[no] Then { $cell } is not { $lost }, so it is { $digit }.
  }
# $place is a node-place.
chain-house = { $first ->
    [yes] If { $denial }, { $place }.
   *[no] Then { $denial }, so { $place }.
  }
chain-set = { $first ->
    [yes] If { $denial }, then { $cells } are left with { $left }, which puts the { $digit } in
        { OR($places) }.
   *[no] Then { $denial }, so { $cells } are left with { $left }, which puts the { $digit } in
        { OR($places) }.
  }
chain-whole-set = { $first ->
    [yes] If { $cells } are not { $lost }, they are left with { $left }, which puts the { $digit } in
        { OR($places) }.
   *[no] Then { $cells } are not { $lost }, so they are left with { $left }, which puts the
        { $digit } in { OR($places) }.
  }
chain-lettered-set = { $first ->
    [yes] If { $denial }, set { $letter } holds { $left }, with the { $digit } in { OR($places) }.
   *[no] Then { $denial }, so set { $letter } holds { $left }, with the { $digit } in
        { OR($places) }.
  }
# A long chain has its links as lines under this. $start is "r1c2 is not 5", and $end "r4c7 is 3".
chain-summary = If { $start }, { WORDS($count) } strong links in turn show that { $end }.
# $ends is a clause like "r1c1 or r5c9 is 1".
chain-ends = So { $ends }, and either way { $losses }.
chain-places = Denying { $digit } to { $cell } only puts it back, so { $cell } is { $digit }.
# $fact is a clause like "r1c1 or r1c2 is 5".
chain-returns = That contradicts the start, so { $fact }, and { $losses }.
# $denied is "r1c2 is not 5", and $granted "r1c2 is 5". One chain-gain or more follow.
chain-closes =
    Then { $denied }, which closes the loop. If instead { $granted }, the same links run the other
    way round, so each weak link has a true end.
# $certainty is a clause like "r1c1 or r1c5 is 2". It also follows wxyz-closed and als-two-links.
chain-gain = { $certainty }, so { $losses }.

## What a key calls the parts of these patterns

chains-key-supposed-false = supposed false
chains-key-then-true = then true
chains-key-then-false = then false
chains-key-one-holds = one of these holds
chains-key-one-is = one of these is { $digit }
chains-key-not-both = not both { $digit }
chains-key-almost-locked-set = almost locked set
chains-key-sets = { COUNT($letters) ->
    [one] set { $letters }
   *[other] sets { $letters }
  }
chains-key-pivot = pivot
chains-key-wing = wing
chains-key-rest-of-trio = rest of the three cells
chains-key-stem = stem
chains-key-petal = petal
chains-key-crossing = where the houses cross
chains-key-added-from = added from { $house }
chains-key-pair = pair
chains-key-digits-of = { $digits } of { $house }
chains-key-without = no { NOR($digits) } here
chains-key-one-digit = one digit
chains-key-other-digit = the other digit
chains-key-places = places of { $digits }
chains-key-cover = houses that { $digit } fills
chains-key-fin = fin
