### Fish, and the other patterns of one digit.

## X-Wing

name-x-wing = X-Wing
summary-x-wing = Two lines, whose places lie in two crossing lines.
rule-x-wing =
    When a digit's places in two rows lie in the same two columns, those rows supply the digit to
    both columns. The rest of the two columns cannot have it. The same holds with rows and columns
    exchanged.

## Swordfish

name-swordfish = Swordfish
summary-swordfish = Three lines, whose places lie in three crossing lines.
rule-swordfish =
    When a digit's places in three rows lie in just three columns, those rows supply the digit to
    all three columns. The rest of the three columns cannot have it. The same holds with rows and
    columns exchanged.

## Finned X-Wing

name-finned-x-wing = Finned X-Wing
summary-finned-x-wing = Two lines, with further places in one box.
rule-finned-x-wing =
    Two rows would make an X-Wing on two columns, but for one or two more places in one box: the
    fins. Either a fin holds the digit or the X-Wing stands. So a cell of the two columns, outside
    the rows, that sees every fin cannot have it. The same holds with rows and columns exchanged.

## Jellyfish

name-jellyfish = Jellyfish
summary-jellyfish = Four lines, whose places lie in four crossing lines.
rule-jellyfish =
    When a digit's places in four rows lie in just four columns, those rows supply the digit to all
    four columns. The rest of the four columns cannot have it. The same holds with rows and columns
    exchanged.

## Finned Swordfish

name-finned-swordfish = Finned Swordfish
summary-finned-swordfish = Three lines, with further places in one box.
rule-finned-swordfish =
    Three rows would make a Swordfish on three columns, but for a few more places in one box: the
    fins. Either a fin holds the digit or the Swordfish stands. So a cell of the three columns,
    outside the rows, that sees every fin cannot have it. The same holds with rows and columns
    exchanged.

## Finned Jellyfish

name-finned-jellyfish = Finned Jellyfish
summary-finned-jellyfish = Four lines, with further places in one box.
rule-finned-jellyfish =
    Four rows would make a Jellyfish on four columns, but for a few more places in one box: the
    fins. Either a fin holds the digit or the Jellyfish stands. So a cell of the four columns,
    outside the rows, that sees every fin cannot have it. The same holds with rows and columns
    exchanged.

## Sashimi X-Wing

name-sashimi-x-wing = Sashimi X-Wing
summary-sashimi-x-wing = Two lines, one of which has just one place besides the fins.
rule-sashimi-x-wing =
    A Finned X-Wing in which one of the two lines has at most one place besides the fins, so that
    without them the fish would fall apart. The argument is the same: either a fin holds the digit,
    or the two lines supply it to the two that cross them.

## Sashimi Swordfish

name-sashimi-swordfish = Sashimi Swordfish
summary-sashimi-swordfish = Three lines, one of which has just one place besides the fins.
rule-sashimi-swordfish =
    A Finned Swordfish in which one of the three lines has at most one place besides the fins, so
    that without them the fish would fall apart. The argument is the same: either a fin holds the
    digit, or the three lines supply it to the three that cross them.

## Sashimi Jellyfish

name-sashimi-jellyfish = Sashimi Jellyfish
summary-sashimi-jellyfish = Four lines, one of which has just one place besides the fins.
rule-sashimi-jellyfish =
    A Finned Jellyfish in which one of the four lines has at most one place besides the fins, so
    that without them the fish would fall apart. The argument is the same: either a fin holds the
    digit, or the four lines supply it to the four that cross them.

## Franken Fish

name-franken-fish = Franken Fish
summary-franken-fish = Rows and boxes against columns and boxes, or the other way round.
rule-franken-fish =
    A fish with boxes among its houses: a digit's places in two to four rows and boxes all lie in as
    many columns and boxes, or the other way round. The first houses supply the digit to all of the
    second, whose other cells cannot have it; nor can a cell in two of the second. A place outside
    the second houses, or in two of the first, is a fin, and only cells that see every fin lose the
    digit.
note-franken-fish = A fish that is a smaller one with houses added is not listed.

## Mutant Fish

name-mutant-fish = Mutant Fish
summary-mutant-fish = Any other mix of rows, columns and boxes.
rule-mutant-fish =
    A fish on any mix of rows, columns and boxes that is not a Franken Fish: a digit's places in two
    to four houses all lie in as many others. The first houses supply the digit to all of the
    second, whose other cells cannot have it; nor can a cell in two of the second. A place outside
    the second houses, or in two of the first, is a fin, and only cells that see every fin lose the
    digit.
note-mutant-fish = A fish that is a smaller one with houses added is not listed.

## Skyscraper

name-skyscraper = Skyscraper
summary-skyscraper = Two parallel lines, joined by a line that crosses them.
rule-skyscraper =
    A digit has just two places in each of two parallel lines, and one place of each lies in the
    same crossing line. Those two cannot both hold it, so one of the other two, the roofs, does. A
    cell that sees both roofs cannot have the digit.

## Two-String Kite

name-two-string-kite = Two-String Kite
summary-two-string-kite = A row and a column, joined by a box.
rule-two-string-kite =
    A digit has just two places in a row and two others in a column, and one place of each lies in
    the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both
    far ends cannot have the digit.

## Turbot Fish

name-turbot-fish = Turbot Fish
summary-turbot-fish = Two houses joined in any other way; usually one of them is a box.
rule-turbot-fish =
    A digit has just two places in each of two houses, and one place of the first sees one of the
    second. Those two cannot both hold it, so one of the other two does, and a cell that sees both
    of those cannot have the digit. This is the name for every layout but the Skyscraper and the
    Two-String Kite.

## Empty Rectangle

name-empty-rectangle = Empty Rectangle
summary-empty-rectangle = A line, and a box whose places form a cross.
rule-empty-rectangle =
    A digit's places in a box, three or more, all lie on one row and one column. Outside the box, a
    column has just two places for it, one of them on that row. If that one holds the digit, the box
    has it on its column; if not, the other place holds it. So the cell of the box's column that
    sees the other place cannot have the digit. The same holds with rows and columns exchanged.

## Pattern Overlay

name-pattern-overlay = Pattern Overlay
summary-pattern-overlay = Every layout of the digit over the whole grid.
rule-pattern-overlay =
    List every way to place one digit so that each row, column and box has it once. The solution is
    one of those layouts, so a cell that none of them uses cannot have the digit. A cell that all of
    them use is closed to the other digits, which may rule out layouts of those in turn.

## Steps: fish. Each starts with the places of the digit in the $base houses.

# $name is X-Wing, Swordfish or Jellyfish.
fish-name = { $finned ->
    [yes] { $kind ->
        [franken] Finned Franken { $name }
       *[mutant] Finned Mutant { $name }
      }
   *[no] { $kind ->
        [franken] Franken { $name }
       *[mutant] Mutant { $name }
      }
  }
# $first and $second are the two diagonals, of two cells each.
fish-x-wing =
    So the { $digit }s take opposite corners: { $first }, or { $second }. Either pair fills
    { $cover }.
fish-fills =
    Those places all lie in { $cover }, so the { WORDS($count) } { $digit }s fill these
    { WORDS($count) } houses.
fish-finned = { COUNT($fins) ->
    [one] But for the fin { $fins }, those places lie in { $cover }. So either the fin is
        { $digit }, or the { $digit }s of { $base } fill these houses.
   *[other] But for the fins { $fins }, those places lie in { $cover }. So either a fin is
        { $digit }, or the { $digit }s of { $base } fill these houses.
  }
fish-shared-fin = { $fin } counts as a fin because it would serve { $houses } at once.
fish-cannibal =
    { $cell } cannot be one of those { $digit }s, as it would fill { $houses } at once and leave
    too few houses for the rest.
# $homes are the filled houses that the $targets lie in.
fish-verdict = { COUNT($fins) ->
    [0] That leaves no { $digit } for { OR($targets) }.
   *[other] { COUNT($targets) ->
        [one] { $targets } lies in { OR($homes) } and sees { fish-every-fin }, so either way it
            cannot be { $digit }.
       *[other] { $targets } lie in { OR($homes) } and see { fish-every-fin }, so either way they
            cannot be { $digit }.
      }
  }
fish-every-fin = { COUNT($fins) ->
    [one] the fin
   *[other] every fin
  }

## Steps: patterns of one digit

# It follows the two places of the digit in each of two houses. $shared is a house.
turbot-joint = { $joints } share { $shared }, and cannot both be { $digit }.
# $cross is a row and a column, of which $onward is one. $line is a third.
empty-rectangle =
    The { $digit } of { $block } is in { OR($cross) }; the { $digit } of { $line } is in { $near }
    or { $far }. If { $near } is { $digit }, { $block } has its { $digit } in { $onward }; if not,
    { $far } is { $digit }. { $target } lies in { $onward } and sees { $far }, so either way it
    cannot be { $digit }.
# $others are other digits that take part. The cases follow, one a line.
overlay = { COUNT($others) ->
    [0] No complete layout of the { $digit }s uses { OR($targets) }: every attempt runs out of places.
   *[other] No complete layout of the { $digit }s that leaves room for { $others } uses
        { OR($targets) }: every attempt runs out of places.
  }
# $assumed is "r7c6 is 5". The clauses are each a node-place, but the last may be overlay-no-place.
overlay-case = If { $assumed }, { $clauses }.
overlay-no-place = { $house } has no place left for { $digit }
