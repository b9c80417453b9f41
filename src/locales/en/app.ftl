### The app and the pages.

## The app and the pages

# Scripts fill in the arguments of the web- and app- messages, so these cannot choose a plural or
# call a function. $cells and $digits are lists that are already joined. A $digit may be the name
# of a colour. Buttons are narrow: keep a label about as short as the English.

# What stands between the items of a list.
web-comma = { list-commas }
# Such as "Puzzle 3: hard (4.2)".
web-topic = { $name }: { $text }
web-close = Close
web-more = More
web-puzzles = Puzzles
web-delete = Delete “{ $name }”
web-progress = { $number }% filled
web-copied = Copied.
web-copy-by-hand = Copy this text
web-needs-script = Playing needs JavaScript.

## The board, for screen readers, which say a cell as "r1c2, marks 3 5, tint 2"

web-board = Sudoku board
web-cell-empty = empty
web-cell-given = given
web-cell-doubtful = to be checked
web-cell-marks = marks { $digits }
# A colour with which the player has painted a cell.
web-tint = tint { $number }
# $digits: "5, 3, empty, empty, 7".
web-row = Row { $number }: { $digits }

## A step, and the key to its marks

web-reason = Reason
web-step-of = Step { $number } of { $count }
web-rating = Rating { $rating }
# A long argument is drawn on the board one line at a time.
web-lines = Follow it line by line ({ $count })
web-line-of = Line { $number } of { $count }
web-previous-line = Previous line
web-next-line = Next line
# The legend of the board, not a key of the keyboard.
web-key = Key
web-key-placed = { mark-placed }
# The cells whose digit keeps that digit out of other cells.
web-key-rules-out = { hidden-single-key-blockers }
web-key-rating =
    A rating says how hard a step is to find, and a puzzle has that of its hardest step. Below 2.5
    is easy. Medium starts at 2.5, hard at 3.2, expert at 5.0, extreme at 7.0 and monster at 9.0.
web-key-names = Boxes and cells
web-key-cells = Boxes are numbered as shown. { $cell } is the cell in the second row and the third column.

## A walkthrough

web-walkthroughs = Sudoku walkthroughs
web-previous = Previous
web-next = Next
web-steps = Steps
# Goes to the hardest step.
web-hardest = Hardest
web-skip-singles = Skip singles
web-end = The end
# The title of a bookmark. $name: the step's technique. $text: the puzzle's title.
web-step-title = Step { $number }: { $name } · { $text }
web-level = { $level } ({ $rating })
web-ending-solved = Every cell is filled: the puzzle is solved.
web-ending-unsolved = The steps end here: the allowed techniques or the time ran out.
# After the steps of a hint.
web-ending-excerpt = This is the position after those steps.
# The letters of keys are the same in every language.
web-walkthrough-keys =
    Keys: ← and → move by a step, and with Shift skip the singles. ↑ and ↓ follow a long argument.
    H goes to the hardest step.

## Playing

web-digits = Digits
web-erase = Erase
# The three things that the keypad can write: a digit, a pencil mark, or a tint for the cell.
web-modes = What the keypad writes
web-mode-digit = Digit
web-mode-pencil = Pencil
# The pencil, while all candidates show.
web-mode-strike = Strike
web-mode-paint = Paint
# Shows every candidate of every cell.
web-candidates = Candidates
web-rules = Rules
# $text: its combinations, such as "1+9, 2+8".
web-cage = Cage of { $number }: { $text }
web-cage-unfit = No combination that makes { $number } has these digits.
web-pencil-notes = Your notes show. Pencil makes one, or removes it.
web-pencil-strikes = All candidates show. Strike takes one out, or puts it back.
web-undo = Undo
web-redo = Redo
web-check = Check
web-set-checkpoint = Set checkpoint
web-restore-checkpoint = Restore checkpoint
web-checkpoint = Checkpoint { $number }
web-checkpoint-set = Checkpoint set.
web-checkpoint-restored = Back at the checkpoint.
web-notes-complete = My notes are complete
web-notes-taken = What your notes leave out of a cell now counts as ruled out.
web-copy-position = Copy position
web-colors = Colours for digits
web-restart = Restart
web-restarted = Back at the start. Undo returns to your game.
web-solution = Solution
web-solution-asks = Fill in the whole solution?
web-keep-playing = Keep playing
web-show-solution = Show it
web-solution-shown = This is the solution. Undo takes it back.
web-given-away = Solution shown
web-solved = Solved!
web-no-mistakes = No mistakes so far.
web-repeated = Repeated: { $cells }.
web-clashing = Against the rules: { $cells }.
web-wrong = Wrong: { $cells }.
web-overstruck = Too much is struck out in { $cells }.
web-overstruck-unseen = Turn on Candidates to see it.
web-ruled-out = { $digit } is already ruled out of { $cell }.
web-restored = { $digit } was struck out in { $cell }, and is back.
web-not-kept = This browser will not keep the game over a reload.
web-unreadable = The saved game could not be read. Your first move starts a new one.
web-play-keys =
    Keys: arrows move, 1 to 9 write, Shift with a digit pencils, and Delete erases. P pencil, T paint,
    F candidates, U undo, Y redo, C check, H hint, A apply it, S set and R restore a checkpoint.

## Hints, and asking why

web-hint = Hint
# $name: a technique.
web-hint-look-for = Look for: { $name }.
# $text: the names of techniques.
web-hint-easier = Before it: { $text }.
# $name: a technique. $text: one of the next three sentences. The colour marks its place on the board.
web-hint-first = First, { $name } (amber). { $text }
web-hint-then = Then { $name } (blue). { $text }
# $text: one of the hint-place phrases, such as "the 3s and 7s in box 2".
web-hint-look-at = Look at { $text }.
web-hint-look-marked = Look where the board is marked.
web-hint-look-marked-for = Look at { $digits }, where the board is marked.
web-hint-waits = Make the move yourself, or tap Hint to read it again.
web-hint-waits-to-strike = To strike by hand, turn on Candidates. Tap Hint to read it again.
web-show-where = Show where
web-show-step = Show the step
web-apply = Apply
# $text: such as "r1c2 = 5".
web-applied = Applied: { $text }.
web-why = Why?
web-why-title = Ask about { $cell }
web-why-cell = What goes here?
web-why-candidate = Can it be { $digit }?
# $cells: one or several.
web-why-mends = Your move in { $cells } is wrong, and is left out here. Apply takes it back.
# A page has no engine, so it words its own singles. $name is one of the three houses below.
web-name-hidden-single = { name-hidden-single }
web-name-naked-single = { name-naked-single }
web-hidden-single = In { $name }, only { $cell } can be { $digit }.
web-naked-single = { $cell } can only be { $digit }: all else is ruled out there.
web-house-r = row { $number }
web-house-c = column { $number }
web-house-b = box { $number }
web-partly-settled = You have already settled part of this pattern, and the rest still holds.
web-no-step = This page has no further step.

## The colours that stand for digits

web-color-red = red
web-color-blue = blue
web-color-green = green
web-color-yellow = yellow
web-color-aqua = aqua
web-color-lime = lime
web-color-pink = pink
web-color-orange = orange
web-color-magenta = magenta
web-color-rose = rose
web-color-indigo = indigo
web-color-sand = sand
web-color-sky = sky
web-color-wine = wine
web-color-teal = teal
web-color-olive = olive
web-color-purple = purple
web-color-brown = brown
web-color-gray = grey
web-color-black = black
web-color-white = white

## The app

# This language's name for itself.
app-language-name = English
app-language = Language
app-tagline = Sudoku that says why
app-untitled = Sudoku
app-back = Back
app-cancel = Cancel
app-working = Thinking…
app-working-long = This can take a minute or more…
# Beneath the name of a button.
app-slow = may be slow
app-failed = That did not work: { $text }
app-no-engine = The solver could not be loaded. Are you online?
app-try-again = Try again

app-new-puzzle = New puzzle
app-level-easy = Easy
app-level-medium = Medium
app-level-hard = Hard
app-level-expert = Expert
app-level-extreme = Extreme
app-level-monster = Monster
app-level-any = Any level
app-level-at-least = { $level } or harder
app-by-time = By time
app-variant = Variants
app-variant-slow = A large grid with rules can take a minute to make.
app-size = Size
app-rule-killer = Killer
app-rule-jigsaw = Jigsaw
app-rule-kropki = Kropki
app-rule-greater-than = Greater than
app-rule-odd-even = Odd and even
app-rule-thermo = Thermometers
app-rule-arrow = Arrows
app-rule-diagonals = Diagonals
app-rule-windoku = Windoku
app-rule-disjoint = Disjoint groups
app-rule-anti-knight = Anti-knight
app-rule-anti-king = Anti-king
app-rule-non-consecutive = Non-consecutive
app-by-technique = By technique
# $number is 5 or more.
app-minutes = About { $number } minutes
app-your-games = Your games
# The kind of a puzzle with no other rules.
app-classic = Classic
app-all-games = All games ({ $count })
app-delete-game = Delete the game
app-game-gone = That game is no longer among your games.
app-open-again = Open it again
app-backup = Keep your games
app-backup-help = They live in this browser alone, and Safari clears them after a week away. A file keeps them, or takes them to another device.
app-export = Export games
app-import = Import games
app-imported = Games imported: { $number } of { $count }.
app-import-unreadable = That file of games is damaged, or from a newer version.
app-licences = Licences

app-own-puzzle = Your own puzzle
app-type-in = Type it in
app-paste = Paste
app-paste-help = Paste a puzzle in any format, or a link from another sudoku site.
app-open = Open
app-open-file = Open a file
app-take-photo = Take a photo
app-choose-picture = Choose a picture
app-picture = The grid in your picture
app-picture-unreadable = This browser cannot open that picture.
app-compare = Is this your puzzle?
app-check-picture = Compare with your picture. Tap a cell to change it.
app-check-doubts = The marked cells were hard to read. Compare them with your picture.
app-confirm = Yes, play
# $count is 2 or more.
app-puzzle-count = { $count } puzzles
app-no-puzzle = No puzzle was found there.
app-unreadable = That could not be read: { $text }
app-tools = What is entered
app-tool-digits = Digits
app-tool-cages = Cages
app-tool-regions = Regions
app-enter-digits = Tap a cell and give its digit, or go along the rows and use Blank for an empty cell.
# $number: the total of the sums. $count: that of the whole grid.
app-enter-cages = Drag over a cage, then type its sum. So far: { $number } of { $count }.
app-enter-regions = Drag over each region. Start inside one to add to it; Erase removes it.
app-size-clears = Another size starts an empty grid.
app-done = Done
app-blank = Blank
app-clear = Clear all
app-play = Play
app-too-few = A puzzle needs at least 17 digits to have one solution.
app-several-solutions = There is more than one solution, and two differ in the marked cells. Is a clue missing?
app-no-sum = There is more than one solution, and the marked cells have no sum. Is a cage or a sum missing?
app-typo = There is no solution. Compare each digit with your source.
app-typo-in = There is no solution. Look for a typo in { $cells }.

app-link-damaged = The link’s digits and marks are damaged, so only its puzzle was opened.
app-link-differs = This is your own game. The link has another position.
app-link-open = Open it
app-link-opened = This is the link’s position. Your own is kept as a checkpoint.
app-is = { $cell } is { $digit }.
app-is-not = { $cell } is not { $digit }.
app-grade = Grade
app-grade-short = { $level } ({ $rating })
app-grade-and-time = { $level } ({ $rating }), about { $number } min
app-techniques-used = Techniques that it takes
app-walkthrough = Walkthrough from here
app-walkthrough-title = Walkthrough
# Switches to the path that is shortest to read.
app-short-path = Short
app-share = Share
app-share-link = Link to this position
app-share-line = The puzzle in one line
app-share-forum = Grid for a forum
app-share-sudokuwiki = SudokuWiki link
app-share-sudoku-coach = sudoku.coach link
app-share-f-puzzles = f-puzzles link

app-learn = Learn
app-learn-help = Each technique has its rule, an example, and positions to practise on.
app-techniques = Techniques
app-easiest-first = Easiest first
app-search = Search the techniques
app-nothing-found = No technique has that name.
app-example = Example
app-special-cases = Special cases
app-needs-uniqueness = { lesson-needs-uniqueness }
app-practise = Practise
app-exercise = Exercise
app-another = Another
# $name: a technique.
app-goal = Find this and make its move: { $name }.
