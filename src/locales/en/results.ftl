### What is said of a whole puzzle: its status, its grade and its path.

## A puzzle's status

puzzle-title = Puzzle { $index }
# $names: the id and the label that the user's file gives it.
puzzle-title-named = Puzzle { $index } ({ COMMAS($names) })
# Such as "Puzzle 3: solved".
topic-and-text = { $topic }: { $text }
status = { $status ->
    [solved] solved
    [multiple] more than one solution
    [no-solution] no solution
    [invalid] invalid
    [stuck] stuck
    [timeout] timeout
   *[ok] ok
  }
time-ran-out = the time ran out
no-technique = none of the allowed techniques applies
no-solution = no solution: every way to fill the grid ends in a contradiction
no-solution-clash = no solution: { $cells } are both { $digit }
no-solution-no-candidate = no solution: { $cell } is empty and no digit fits there
no-solution-broken-rule = no solution: { $rule } cannot be met in { $cells }
no-solution-no-place = no solution: { $house } has no place for { $digit }
# $cells: a list of cell-with-choice.
several-solutions = more than one solution: two of them differ in { COMMAS($cells) }{ $more ->
    [0] {""}
    [one] {" "}and 1 more cell
   *[other] {" "}and { $more } more cells
  }
solution-count = { $exact ->
    [yes] Solutions: { $count }
   *[no] Solutions: { $count } or more
  }
cell-with-choice = { $cell } ({ OR($digits) })

## Grades

level = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
    [expert] expert
    [extreme] extreme
   *[monster] monster
  }
about-minutes = { $minutes ->
    [one] about 1 minute
   *[other] about { $minutes } minutes
  }
grade = { $rating } { $level } ({ $hardest })
grade-of-no-step = { $rating } { $level }
# $time: about-minutes.
grade-with-time = { $grade }, { $time }
grade-at-least = at least { $grade }
grade-of-position = { $played ->
    [yes] for what is left of this game, { $grade }
   *[no] from these pencil marks, { $grade }
  }
grade-and-steps = { $count ->
    [one] { $grade }, 1 step
   *[other] { $grade }, { $count } steps
  }

## Steps and paths as text

step-title = { $name } ({ $rating })
steps-on-offer = { $count ->
    [one] 1 step on offer
   *[other] { $count } steps on offer
  }
steps-left-out = { $count ->
    [one] 1 more step is
   *[other] { $count } more steps are
  } not listed; --only and --without narrow the list
run-of-singles = { $count } singles
lines-left-out = ({ $count } lines of cases: --full shows them)
singles-left-out = --singles gives the reason for each single.
path-solved = { $count ->
    [one] Solved in 1 step.
   *[other] Solved in { $count } steps.
  }
path-stuck = { $count ->
    [one] After 1 step, stuck: { no-technique }.
   *[other] After { $count } steps, stuck: { no-technique }.
  }
path-timeout = { $count ->
    [one] After 1 step, timeout: { time-ran-out }.
   *[other] After { $count } steps, timeout: { time-ran-out }.
  }
path-rating = Rating: { $grade }.
# $starred: whether the text above marks them with a star.
narrow-places = Narrow places{ $starred ->
    [yes] {" "}(*)
   *[no] {""}
  }, with one single on offer: { COUNT($steps) ->
    [one] step
   *[other] steps
  } { $steps }.
mark-placed = placed
mark-eliminated = eliminated

## The plot that opens a short explanation
##
## The basics are locked candidates, pairs, triples and the X-Wing. Other steps are "advanced".

plot-singles = Singles alone solve this puzzle.
plot-basics = Singles and basics solve this puzzle.
# $digits and $count are numbers.
plot-opening = { $digits ->
    [0] The path places no digit before its first advanced step.
    [one] Singles and basics place one digit before the first advanced step.
   *[other] Singles and basics place { $digits } digits before the first advanced step.
  } { $count ->
    [one] It is the only one.
   *[other] There are { WORDS($count) } such steps in all.
  }
# Each of $steps is a plot-step.
plot-key = { COUNT($steps) ->
    [one] The key is { $steps }.
   *[other] The keys are { $steps }.
  }
# $name is that of a technique.
plot-step = step { $number } ({ $name })
plot-finish = { $digits ->
    [one] After step { $number }, a single places the last digit.
   *[other] After step { $number }, singles place the last { $digits } digits.
  }
