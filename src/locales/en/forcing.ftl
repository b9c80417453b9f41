### Forcing chains and nets.

## Nishio

name-nishio = Nishio
summary-nishio = One supposition, followed on its own digit.
rule-nishio =
    Suppose that one candidate is true, or false, and follow its digit alone: each copy placed rules
    out its peers, and a house with one place left takes the next. If that contradicts itself, the
    supposition was wrong.
note-nishio =
    A list of steps has, for each candidate that can be removed, the simplest chain that removes it.

## Cell Forcing Chain

name-cell-forcing-chain = Cell Forcing Chain
summary-cell-forcing-chain = A plain chain from each candidate of a cell.
rule-cell-forcing-chain =
    A cell must take one of its candidates. Follow a plain chain from each: whatever they all lead
    to is true, whichever the cell takes.
note-cell-forcing-chain = { note-nishio }

## Region Forcing Chain

name-region-forcing-chain = Region Forcing Chain
summary-region-forcing-chain = A plain chain from each place of a digit in a house.
rule-region-forcing-chain =
    A house must have a digit in one of its places. Follow a plain chain from each: whatever they
    all lead to is true, wherever the digit goes.
note-region-forcing-chain = { note-nishio }

## Dynamic Forcing Chain

name-dynamic-forcing-chain = Dynamic Forcing Chain
summary-dynamic-forcing-chain = A supposition, followed through every single.
rule-dynamic-forcing-chain =
    Suppose that a candidate is true, or false, and place every single that follows; unlike in a
    plain chain, several earlier consequences may together make one. A supposition that contradicts
    itself is wrong, and what follows from every case of a cell, of a digit in a house, or of one
    candidate is true.
note-dynamic-forcing-chain = { note-nishio }

## Dynamic Forcing Chain Plus

name-dynamic-forcing-chain-plus = Dynamic Forcing Chain Plus
summary-dynamic-forcing-chain-plus = A supposition, followed through singles and simple patterns.
rule-dynamic-forcing-chain-plus =
    A dynamic forcing chain that, when no single is left, may go on by pointing, claiming, a naked
    or hidden pair, or an X-Wing that its supposition has brought about.
note-dynamic-forcing-chain-plus = { note-nishio }

## Nested Forcing Chain

name-nested-forcing-chain = Nested Forcing Chain
summary-nested-forcing-chain = Suppositions within a supposition.
rule-nested-forcing-chain =
    A dynamic forcing chain that may go on by inner chains that its supposition has brought about.
    An inner chain may have inner chains of its own, as deep as the position needs.
note-nested-forcing-chain =
    Inner chains may be plain (rated from 9.5), cell and region forcing chains (10.0), dynamic
    (10.5) or nested. A deeper kind is tried only when no other step exists. { note-nishio }

## Nets: the summary
##
## $assumed, $conclusion and $end are clauses such as "r4c7 is 5" or "r4c7 is not 5".

# $conflict is one of the conflicts below: "row 7 has no place left for 2".
net-refuted = If { $assumed }, then in the end { $conflict }. So { $conclusion }.
net-cases-agree = In each case { $conclusion }.
# Each of $ends is a net-one-of-cells.
net-cases-end-in = Following each case shows that { OR($ends) }. So { $conclusion }.
net-one-of-cells = { OR($cells) } is { $digit }

## Nets: the lines that open a case. After a colon, the case's own lines follow, indented.

net-suppose = Suppose { $assumed }:
net-case = If { $assumed }, then { $conclusion }:
net-case-ends-in = If { $assumed }, then { $end }, so { $conclusion }:
net-case-at-once = If { $assumed }, then { $conclusion }.
net-case-is-conclusion = If { $assumed }, that is the conclusion already.

## Nets: the lines of a case

# $clause is one of the clauses below: "r8c5 is the only 3 left in box 8". $causes are what has struck out
# the other candidates: "r8c6=9 and [1]".
net-given = { $clause }, given { $causes }.
net-stated = { $clause }.
net-cause-is = { $cell }={ $digit }
net-cause-is-not = { $cell }≠{ $digit }
net-cause-step = {"["}{ $number }]
# $earlier is the assumption of an earlier case, "r3c8 is 3". $facts are clauses like it.
net-as-before = As in the case where { $earlier }, it follows in turn that { $facts }.

net-last-digit = { $cell } can only be { $digit }
net-last-place = { $cell } is the only { $digit } left in { $house }
net-digits-left = { $cell } is { OR($digits) }
net-places-left = the { $digit } of { $house } is in { OR($cells) }
net-is-or-is-not = either { $cell } is { $digit } or it is not

## Nets: conflicts, which are clauses

net-no-digit = { $cell } has no digit left
net-no-place = { $house } has no place left for { $digit }
net-two-digits = { $cell } is both { $digits }
net-digit-twice = { $cells }, which see each other, are both { $digit }
net-is-and-is-not = { $cell } must be { $digit } and cannot be

## Nets: steps within a case, which later lines cite by number
##
## $outcome is a clause such as "r7c9 and r9c9 are not 6".

# $statement is a net-pattern, net-inner-refuted, net-inner-cases or net-loop.
net-inner = {"["}{ $number }] { $statement }
# $premises: "r1c1≠5 and r2c2≠3"
net-lemma = Lemma [{ $number }] holds wherever { $premises }. { $statement }
net-lemma-applies = Lemma [{ $number }] applies, given { $causes }, so { $outcome }.
# $pattern is one of the next four clauses.
net-pattern = Given { $causes }, { $pattern }, so { $outcome }.
net-locked = the { $digit } of { $house } is in { $other }
net-naked-pair = { $cells } are a naked pair of { $digits }
net-hidden-pair = { $digits } are a hidden pair of { $house } in { $cells }
net-x-wing = the { $digit }s of { $houses } are an X-Wing in { $cells }
net-inner-refuted = { $conclusion }, because if { $assumed }, then { $conflict }:
# $alternatives is a whole sentence: "r6c5 is 3, 6 or 7, given r1c5=2."
net-inner-cases = { $conclusion }, in each of these cases. { $alternatives }
net-loop =
    These choices form a loop, in which every second candidate holds, one way round or the other.
    Either way { $outcome }:
# $choices is a whole sentence, as above. $second and $next are like "r4c7=5".
net-loop-link = { $choices } { $second } would rule out { $next }.

net-key-forced = forced
net-key-ruled-out = ruled out
net-key-pattern = inner step
