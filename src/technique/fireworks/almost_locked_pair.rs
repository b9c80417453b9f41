//! Firework almost locked pairs: a pair whose corner has just its two digits.

use super::firework::{Firework, Fireworks};
use crate::technique::prelude::*;

pub(crate) static ALP: Technique = Technique {
    id: "firework-alp",
    family: Family::Fireworks,
    rating: Rating::from_tenths(60),
    example: ":0000:x:..+7.....19.+431...+7.5+1..7...+13+6....+78+72+81+3.6..4+9+5+786+2\
              +1+36+4+3+5+7+198+28+7+92+6+3+14+551+2.9.+73+6:416 518 918 934 956:::",
};

pub(crate) static DOUBLE_ALP: Technique = Technique {
    id: "firework-double-alp",
    family: Family::Fireworks,
    rating: Rating::from_tenths(64),
    example: ":0000:x:3..9+6..149...8.3....1.7+3...7....46.1.9.....45+4+18..6..3.6.3..+1\
              291......3+6.3.6..45.:217 237 544 545 484 985 995:::",
};

struct Single(Firework);

struct Double([Firework; 2]);

/// Whether the corner of `pair` has its digits and no others.
fn is_almost_locked(board: &Board, pair: Firework) -> bool {
    board.candidates(pair.corner()) == pair.digits
}

pub(crate) fn find_single(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for &pair in &search.derived::<Fireworks>().pairs {
        if is_almost_locked(board, pair) {
            sink.offer(&ALP, pair.stem_extras(board), &Single(pair))?;
        }
    }
    CONTINUE
}

pub(crate) fn find_double(search: &Search, sink: &mut Sink) -> Flow {
    let (board, fireworks) = (search.board, search.derived::<Fireworks>());
    for pairs @ [first, second] in fireworks.couples(|pair| is_almost_locked(board, pair)) {
        let corner = first.corner();
        if second.corner() == corner && second.digits == first.digits {
            let lines = corner.row().cells() ^ corner.column().cells();
            let mut eliminations =
                board.select(lines - first.leaves() - second.leaves(), first.digits);
            for pair in pairs {
                eliminations |= pair.stem_extras(board) | pair.far_candidates(board);
            }
            sink.offer(&DOUBLE_ALP, eliminations, &Double(pairs))?;
        }
    }
    CONTINUE
}

/// The firework and its corner.
fn highlights(board: &Board, pair: Firework) -> Highlights {
    let corner = board.select(pair.corner(), pair.digits);
    pair.highlight(board, Highlights::new())
        .group(Role::Tertiary, corner)
        .label(Role::Tertiary, message!("firework-key-corner"))
}

impl Pattern for Single {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self(pair @ Firework { stem, digits, .. }) = *self;
        let (corner, lost) = (pair.corner(), effect.eliminations().digits());
        Reason::of(
            [pair.described(), message!("firework-alp", corner, digits, stem, lost)],
            prove::by_cases(effect, pair.truths().chain([Truth::Cell(corner)])),
            highlights(board, pair),
        )
    }
}

impl Pattern for Double {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (&Self(pairs @ [first, second]), targets) = (self, effect.eliminations());
        if let Some(&pair) = pairs.iter().find(|pair| targets.cells() == pair.stem.into()) {
            return Single(pair).explain(board, effect);
        }
        let (corner, digits) = (first.corner(), first.digits);
        let mut sentences = vec![
            first.described(),
            second.described_briefly(),
            message!("firework-double-alp", corner, digits),
        ];
        let lines @ [row, column] = [corner.row(), corner.column()];
        if !targets.cells().is_subset([first.stem, second.stem].into()) {
            sentences.push(message!("firework-double-alp-leaves", row, column));
        }
        let in_stems = pairs.map(|pair| pair.stem_losses(board, targets));
        let in_lines = lines.map(|line| self.line_losses(board, line, targets));
        let far = pairs.map(|pair| pair.far_losses(board, targets));
        let truths = first.truths().chain(second.truths()).chain([Truth::Cell(corner)]);
        let highlights = second.highlight(board, highlights(board, first));
        Reason::of(sentences, prove::by_cases(effect, truths), highlights)
            .with_branches([in_stems, in_lines, far].into_iter().flatten().flatten())
    }
}

impl Double {
    /// Why one of the corner's lines loses those of `targets` that it has.
    fn line_losses(&self, board: &Board, line: House, targets: CandidateSet) -> Option<Branch> {
        let Self([first, second]) = *self;
        let (corner, digits) = (first.corner(), first.digits);
        let lost = targets & CandidateSet::of(line.cells(), digits);
        let (leaves, losses) =
            ((first.leaves() | second.leaves()) & line.cells(), Message::losses(lost));
        let text = message!("firework-double-alp-line", line, digits, corner, leaves, losses);
        let highlights = Highlights::new()
            .houses(Role::Tertiary, line)
            .group(Role::Secondary, board.select(leaves, digits))
            .group(Role::Tertiary, board.select(corner, digits))
            .label(Role::Secondary, message!("firework-key-leaves"))
            .label(Role::Tertiary, message!("firework-key-corner"));
        (!lost.is_empty()).then(|| Branch::new(text, highlights))
    }
}

#[cfg(test)]
mod tests {
    use super::super::firework::PAIR;
    use super::*;
    use crate::testing::{effects, sketch, steps, trimmed_steps, truths};

    const SECOND_PAIR: &str = "1r9:c5789 1c9:r5789 2r9:c5789 2c9:r5789";

    #[test]
    fn an_alp_clears_the_stem_alone() {
        let alp = sketch(&format!("{PAIR} r1c1:1234 r5c5:12"));
        assert_eq!(effects(&ALP, &alp), ["r1c1-3 r1c1-4"]);
        assert_eq!(truths(&steps(&ALP, &alp)[0]), ["1c1", "1r1", "2c1", "2r1", "r5c5"]);
        assert!(effects(&DOUBLE_ALP, &alp).is_empty());
    }

    #[test]
    fn a_double_alp_also_clears_the_corner_s_lines_and_the_far_cells() {
        let double = sketch(&format!("{PAIR} {SECOND_PAIR} r5c5:12"));
        let [step] = &steps(&DOUBLE_ALP, &double)[..] else { panic!("one step") };
        // Seven digits from each stem, and two from twelve cells of the lines and eight far cells.
        assert_eq!(step.eliminations().count(), 14 + 24 + 16);
        assert_eq!(truths(step), ["1c1", "1c9", "1r1", "1r9", "2c1", "2c9", "2r1", "2r9", "r5c5"]);
    }

    #[test]
    fn one_stem_s_loss_needs_only_its_own_firework() {
        let double = sketch(&format!("{PAIR} {SECOND_PAIR} r5c5:12"));
        for part in trimmed_steps(&DOUBLE_ALP, &double) {
            let is_in_a_stem = part.eliminations().all(|lost| lost.digit.get() > 2);
            let wanted = if is_in_a_stem { (5, 0) } else { (9, 1) };
            assert_eq!((truths(&part).len(), part.branches().len()), wanted);
        }
    }

    #[test]
    fn the_corner_must_have_exactly_the_pair() {
        for corner in ["r5c5:123", "r5c5:13"] {
            let near_miss = sketch(&format!("{PAIR} {SECOND_PAIR} {corner}"));
            assert!(effects(&ALP, &near_miss).is_empty());
            assert!(effects(&DOUBLE_ALP, &near_miss).is_empty());
        }
    }
}
