### Colouring.

## Ways through a colouring, which all three techniques share

# $start is a coloring-member, and $links is a list of the two phrases after that. For example:
# "From 1 in r1c1 (A), go by row 1 to r1c5 (B) and to its 2 (A)."
coloring-way = From { $start }, go { $links }.
# $member is a cell or a candidate, and $color is the letter of its colour.
coloring-member = { $member } ({ $color })
# To the other place of the same digit in the house.
coloring-by-house = by { $house } to { $cell } ({ $color })
# To the other candidate of the same cell.
coloring-by-cell = to its { $digit } ({ $color })
coloring-line = { SENTENCES($sentences) }
# $ends are two of coloring-member.
coloring-both-see = { $ends } both see { $cells }.
coloring-key = colour { $color }
coloring-key-conflict = where colour B fails

## Simple Coloring

name-simple-coloring = Simple Coloring
summary-simple-coloring = One digit, in one cluster of two colours.
rule-simple-coloring =
    Where a digit has two places in a house, give them opposite colours, and carry on from each
    through its other such houses. One colour is the digit everywhere and the other nowhere. A cell
    that sees both colours is not the digit, and a colour that occurs twice in a house is the false
    one.
coloring =
    Where { $digit } has just two places in a house, one of them is { $digit } and the other is not.
    Give such places colour A and colour B in turn: one colour is { $digit } throughout, and the
    other nowhere.
coloring-trap = { COUNT($cells) ->
    [one]
        { $cells } sees both colours, so it is not { $digit }.
   *[other]
        { $cells } each see both colours, so they are not { $digit }.
  }
coloring-twice =
    Colour B would put { $digit } twice in { $house }, in { $cells }, so all of colour B is false.

name-color-trap = Color Trap
summary-color-trap = A cell sees both colours.
rule-color-trap =
    In a simple colouring, one of the two colours holds the digit. An uncoloured cell that sees both
    colours therefore loses it.

name-color-wrap = Color Wrap
summary-color-wrap = A colour occurs twice in a house.
rule-color-wrap =
    In a simple colouring, a colour that occurs twice in one house cannot be the true one. Every
    cell of that colour loses the digit.

## Multi-Coloring

name-multi-coloring = Multi-Coloring
summary-multi-coloring = One digit, in two clusters that touch.
rule-multi-coloring =
    Colour two separate clusters of one digit, each with two colours of its own. If a colour of one
    sees a colour of the other, they are not both true, so one of their opposites is: a cell that
    sees both opposites is not the digit. A colour that sees both colours of the other cluster is
    false.
multi-coloring =
    Where { $digit } has just two places in a house, give them opposite colours: colour A and colour
    B in one cluster, colour C and colour D in another. In each cluster, one colour is { $digit }
    throughout, and the other nowhere.
# $a and $c are cells of those colours.
multi-coloring-trap = { COUNT($cells) ->
    [one]
        { $a } (A) sees { $c } (C), so those colours are not both true, and colour B or colour D is.
        { $cells } sees both of these, so it is not { $digit }.
   *[other]
        { $a } (A) sees { $c } (C), so those colours are not both true, and colour B or colour D is.
        { $cells } each see both of these, so they are not { $digit }.
  }
# $sees_c and $sees_d may be the same cell.
multi-coloring-wrap =
    { $sees_c } (B) sees { $c } (C), and { $sees_d } (B) sees { $d } (D). Colour B would rule out
    both colours of the other cluster, so all of colour B is false.

## 3D Medusa

name-medusa = 3D Medusa
summary-medusa = One cluster that changes its digit in cells with two candidates.
rule-medusa =
    Give opposite colours to the two places of a digit in a house and to the two candidates of a
    cell, and carry on as far as such pairs reach. One colour is all true and the other all false. A
    colour is the false one if it has two digits in a cell, has a digit twice in a house, or would
    leave a cell without a candidate. An uncoloured candidate goes if it clashes with both colours:
    in its own cell, along its houses, or one of each.
medusa =
    Of a cell's only two candidates, or a digit's only two places in a house, just one is true. Give
    such pairs colour A and colour B in turn: one colour is all true, and the other all false.
# $targets are candidates.
medusa-trap = { COUNT($targets) ->
    [one]
        { $targets } clashes with both colours, so it is false.
   *[other]
        { $targets } clash with both colours, so they are false.
  }
# $ends are two of coloring-member.
medusa-both-clash = { $ends } both clash with { $targets }.
medusa-two-digits = Colour B would put both { $digits } in { $cell }, so all of colour B is false.
# $culprits are candidates of colour B.
medusa-empties =
    With { $culprits }, colour B would leave { $cell } no candidate, so all of colour B is false.
