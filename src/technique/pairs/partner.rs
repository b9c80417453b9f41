//! A digit that goes with no candidate of its partner: across a dot or a sign, or along a line.
//!
//! A thermometer is only ever taken as a [whole](super::whole).
//!
//! If r5c5 is 3 or 4, the cell across a black dot from it is 2, 6 or 8, and loses its other digits.

use crate::board::Rule;
use crate::board::rules::Pair;
use crate::technique::clues::catalogue::techniques;
use crate::technique::prelude::*;

techniques! {
    WHITE_DOT, "white-dot", Pairs, 16,
        "variant 6x6; givens ....6./..1.../....1./.....4/....../.....1; white-dot r2c4 r3c4, \
         r6c4 r6c5, r2c1 r3c1, r1c2 r2c2, r4c2 r4c3, r2c5 r3c5, r5c3 r5c4; placed ...1../....../\
         ....../....../....../......";
    BLACK_DOT, "black-dot", Pairs, 16,
        "variant 6x6; givens ....../....../.3..../.....4/....../4.....; black-dot r3c3 r2c3, \
         r6c1 r5c1, r1c6 r2c6, r4c2 r4c3, r2c4 r3c4, r1c3 r1c4, r6c4 r6c3; placed ....../....../\
         ..4.../....../....../......";
    XV, "xv-pair", Pairs, 16,
        "variant 9x9; givens 6.....1../.5..3...7/7....18../.4.....5./........8/3......../\
         .......84/........./....85...; v r7c4 r6c4; x r2c4 r3c4, r8c4 r8c3, r1c3 r1c4, r4c5 \
         r4c4, r7c8 r6c8, r3c6 r2c6";
    UNMARKED, "negative-constraint", Pairs, 16,
        "variant 6x6; givens ....1./.3..../....../....../....../..3...; non-consecutive";
    GREATER_THAN, "greater-than", Pairs, 16,
        "variant 6x6; givens ...3.2/....../....../.2..../1..6../.6.4..; greater-than r4c6 r4c5, \
         r2c1 r1c1, r3c6 r3c5, r4c3 r4c4, r5c2 r5c1, r2c2 r1c2, r5c5 r6c5; placed ....../....../\
         ...2../....../....../......";
    THERMOMETER, "thermometer", Pairs, 16,
        "variant 6x6; givens ...5../..52../....../...651/.3..../......; thermometer r6c5 r5c5 \
         r5c6, r3c1 r4c1 r5c1, r1c2 r2c2 r2c3; marks 12346 12 12346 . 1346 346/1346 4 . . 1346 \
         346/123456 12456 12346 34 234 234/234 24 234 . . ./456 . 1246 14 1246 2456/12456 12456 \
         1246 134 12346 23456";
    WHISPER, "whisper", Pairs, 16,
        "variant 9x9; givens 5.2...3.4/...3...1./..4.6...8/4......../2..9.5.../.89....../\
         1....4..3/....3.2../.........; whisper r9c8 r9c9 r8c9, r9c1 r9c2 r9c3, r3c7 r3c6 r3c5; \
         placed ........./....4..../...5...../........./........./...4...../........./........./\
         .........";
    EQUAL_CELLS, "equal-cells", Pairs, 16,
        "variant 6x6; givens ....5./.3...1/....../....6./..4.../3.6...; palindrome r1c1 r2c2 \
         r2c3 r1c4 r2c5, r5c5 r6c4 r5c3 r5c2 r6c2, r6c5 r5c6 r4c5 r3c5 r4c6";
}

pub(crate) static TECHNIQUES: [&Technique; 8] =
    [&WHITE_DOT, &BLACK_DOT, &XV, &UNMARKED, &GREATER_THAN, &THERMOMETER, &WHISPER, &EQUAL_CELLS];

/// The ratings above are for a step from a filled cell. One from an open cell adds this, in tenths;
/// or more, if no dot or sign draws the eye to the pair.
const OPEN_CELL: u16 = 4;
const OPEN_AND_UNMARKED: u16 = 10;

/// If more digits than this are left to a partner, the step lists those that it loses instead.
const MOST_LISTED: usize = 4;

/// A cell, and the rule by which it limits its partners.
struct Partners {
    cell: Cell,
    rule: usize,
}

pub(super) fn technique_of(rule: &Rule) -> &'static Technique {
    match rule {
        Rule::WhiteDot { .. } => &WHITE_DOT,
        Rule::BlackDot { .. } => &BLACK_DOT,
        Rule::Xv { .. } => &XV,
        Rule::GreaterThan { .. } | Rule::Minimum { .. } | Rule::Maximum { .. } => &GREATER_THAN,
        Rule::Thermometer { .. } => &THERMOMETER,
        Rule::Whisper { .. } => &WHISPER,
        Rule::Palindrome { .. } | Rule::Clone { .. } => &EQUAL_CELLS,
        _ => &UNMARKED,
    }
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, tables) = (search.board, search.board.tables());
    for cell in search.changed().cells() {
        let options = board.options(cell);
        for pairs in tables.pairs[cell].chunk_by(|a, b| a.rule == b.rule) {
            let mut targets = CandidateSet::EMPTY;
            for pair in pairs {
                let unfit = board.candidates(pair.other) - pair.fitting(options);
                unfit.iter().for_each(|digit| targets[digit].insert(pair.other));
            }
            let (rule, technique) = (pairs[0].rule, technique_of(&tables.rules[pairs[0].rule]));
            if technique == &THERMOMETER {
                continue;
            }
            let surcharge = match options.is_single() {
                true => 0,
                false if technique == &UNMARKED => OPEN_AND_UNMARKED,
                false => OPEN_CELL,
            };
            let rating = technique.rating.plus(surcharge);
            let is_taken = sink.bid(technique, rating, targets, &Partners { cell, rule });
            // No later step of this search could be cheaper.
            if is_taken && surcharge == 0 && !sink.wants_all() {
                return Flow::Break(());
            }
        }
    }
    CONTINUE
}

impl Partners {
    /// What the cell's `options` leave to the other cell of `pair`, which loses `lost`.
    fn clause(&self, rule: &Rule, pair: &Pair, options: DigitSet, lost: DigitSet) -> Message {
        let (other, fitting) = (pair.other, pair.fitting(options));
        let value = match *rule {
            Rule::WhiteDot { difference, .. } | Rule::Whisper { difference, .. } => difference,
            Rule::BlackDot { ratio, .. } => ratio,
            Rule::Xv { sum, .. } => sum,
            _ => 0,
        };
        let tie = message!("pair-tie", kind = Arg::Choice(rule.id()), value = usize::from(value));
        let kind = Arg::Choice(rule.id());
        match is_rising(rule, pair) {
            Some(true) => message!("pair-at-least", other, kind, bound = fitting.lowest() as usize),
            Some(false) => {
                message!("pair-at-most", other, kind, bound = fitting.highest() as usize)
            }
            None if (1..=MOST_LISTED).contains(&fitting.len()) => {
                message!("pair-is", other, tie, fitting)
            }
            None => message!("pair-is-not", other, tie, lost),
        }
    }
}

/// Whether the other cell is the greater, if the rule is one of order.
fn is_rising(rule: &Rule, pair: &Pair) -> Option<bool> {
    let goes_with_one = !pair.fits[Digit::from_index(0)].is_empty();
    (technique_of(rule) == &GREATER_THAN).then_some(goes_with_one)
}

impl Pattern for Partners {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (tables, cell, targets) = (board.tables(), self.cell, effect.eliminations());
        let (rule, options) = (&tables.rules[self.rule], board.options(cell));
        let is_used = |pair: &&Pair| pair.rule == self.rule && targets.cells().contains(pair.other);
        let pairs: Vec<_> = tables.pairs[cell].iter().filter(is_used).collect();
        let sentences = if technique_of(rule) == &UNMARKED {
            let (kind, losses) = (Arg::Choice(rule.id()), Message::losses(targets));
            vec![message!("pair-unmarked", cell, options, kind, losses)]
        } else {
            let sentence = |pairs: &[&Pair]| {
                let premise = match is_rising(rule, pairs[0]) {
                    _ if options.is_single() => message!("pair-options", cell, options),
                    Some(true) => {
                        message!("cell-at-least", cell, bound = options.lowest() as usize)
                    }
                    Some(false) => {
                        message!("cell-at-most", cell, bound = options.highest() as usize)
                    }
                    None if options == tables.digits => message!("pair-any-option", cell),
                    None => message!("pair-options", cell, options),
                };
                let clause =
                    |it: &&Pair| self.clause(rule, it, options, targets.digits_in(it.other));
                message!("pair-leaves", premise, clauses = Arg::list(pairs.iter().map(clause)))
            };
            pairs.chunk_by(|a, b| is_rising(rule, a) == is_rising(rule, b)).map(sentence).collect()
        };
        Reason::of(
            sentences,
            prove::by_propagation(effect, [Truth::Cell(cell)]),
            Highlights::new()
                .cells(Role::Primary, cell)
                .candidates(Role::Primary, board.select(cell, options))
                .label(Role::Primary, message!("pair-key")),
        )
    }
}
