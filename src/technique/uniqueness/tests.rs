//! Hits and near misses on sketches, then proofs in real puzzles, which alone have one solution.

use super::bug::BUG;
use super::extended::EXTENDED_RECTANGLE;
use super::loops::UNIQUE_LOOP;
use super::rectangle::{AVOIDABLE_RECTANGLE, HIDDEN_RECTANGLE, UNIQUE_RECTANGLE};
use crate::analysis::Workspace;
use crate::board::Position;
use crate::technique::prelude::*;
use crate::technique::{Finding, Goal};
use crate::testing::{self, position, sketch, steps, truths, written};
use crate::text::Wording;

/// What `profile` finds of `technique`, taking it on trust that there is one solution.
fn findings(profile: Profile, technique: &'static Technique, position: &Position) -> Vec<String> {
    let (board, start, workspace) =
        (position.board(), Board::new(position.givens()), Workspace::default());
    let search = Search { start: start.live(), ..testing::search(&board, &workspace) };
    let mut effects = std::collections::BTreeSet::new();
    let mut keep =
        |finding: &Finding, _: &dyn Pattern| _ = effects.insert(written(&finding.effect));
    for rung in profile
        .rungs(crate::technique::Layout::Classic)
        .into_iter()
        .filter(|rung| rung.techniques.contains(&technique))
    {
        let _ = (rung.find)(
            &search,
            &mut Sink::new(Goal::All, &[technique], Rating::UNLIMITED, &mut keep),
        );
    }
    effects.into_iter().collect()
}

fn found(technique: &'static Technique, words: &str) -> Vec<String> {
    findings(Profile::Human, technique, &sketch(words))
}

const FLOOR: &str = "r1c1:12 r1c2:12";

fn above_floor(technique: &'static Technique, words: &str) -> Vec<String> {
    found(technique, &format!("{FLOOR} {words}"))
}

#[test]
fn type_1_needs_two_boxes() {
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, "r4c1:12"), ["r4c2-1 r4c2-2"]);
    assert!(found(&UNIQUE_RECTANGLE, "r1c1:12 r1c4:12 r4c1:12").is_empty());
    assert!(above_floor(&UNIQUE_RECTANGLE, "r2c1:12").is_empty());
}

#[test]
fn a_lost_candidate_counts_unless_a_given_took_it() {
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, "r4c1:12 r4c2:135"), ["r4c2-1"]);
    assert!(above_floor(&UNIQUE_RECTANGLE, "r4c1:12 r4c2:135 r9c2=2").is_empty());
}

#[test]
fn types_2_and_5_need_one_extra_digit() {
    let roof = "3r4:c129 3b4:p12 r4c1:123";
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, &format!("{roof} r4c2:123")), ["r4c9-3"]);
    assert!(above_floor(&UNIQUE_RECTANGLE, &format!("{roof} r4c2:1234")).is_empty());
    let across = "r1c1:12 r4c2:12 r1c2:123 r4c1:123";
    assert_eq!(found(&UNIQUE_RECTANGLE, across), ["r2c1-3 r3c1-3 r5c2-3 r6c2-3"]);
}

#[test]
fn type_3_needs_a_full_set() {
    let roof = "r4c1:123 r4c2:124 3r4:c1589 4r4:c25";
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, &format!("{roof} r4c5:34")), ["r4c8-3 r4c9-3"]);
    assert!(above_floor(&UNIQUE_RECTANGLE, &format!("{roof} r4c5:345")).is_empty());
    let hidden = "r4c9:129 1r4:c129";
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, &format!("{hidden} 2r4:c129")), ["r4c9-9"]);
    assert!(above_floor(&UNIQUE_RECTANGLE, &format!("{hidden} 2r4:c1289")).is_empty());
}

#[test]
fn type_4_needs_a_digit_confined_to_the_roof() {
    assert_eq!(above_floor(&UNIQUE_RECTANGLE, "1r4:c12"), ["r4c1-2 r4c2-2"]);
    assert!(above_floor(&UNIQUE_RECTANGLE, "1r4:c123").is_empty());
    assert!(above_floor(&HIDDEN_RECTANGLE, "1r4:c12").is_empty());
}

#[test]
fn type_6_needs_an_x_wing() {
    let diagonal = "r1c1:12 r4c2:12 1r1:c12";
    assert_eq!(found(&UNIQUE_RECTANGLE, &format!("{diagonal} 1r4:c12")), ["r1c2-1 r4c1-1"]);
    assert!(found(&UNIQUE_RECTANGLE, &format!("{diagonal} 1r4:c129")).is_empty());
}

#[test]
fn a_hidden_rectangle_needs_every_corner_forced() {
    assert_eq!(found(&HIDDEN_RECTANGLE, "r1c1:12 1r4:c12 1c2:r14"), ["r4c2-2"]);
    assert!(found(&HIDDEN_RECTANGLE, "r1c1:12 1r4:c12 1c2:r149").is_empty());
    assert_eq!(above_floor(&HIDDEN_RECTANGLE, "1c1:r14"), ["r4c2-2"]);
}

#[test]
fn an_avoidable_rectangle_has_no_given() {
    let played = |givens: &str| {
        let digits = sketch("r1c1=1 r1c2=2 r4c1=2");
        let position = Position::played(*sketch(givens).givens(), *digits.digits(), None);
        findings(Profile::Human, &AVOIDABLE_RECTANGLE, &position)
    };
    assert_eq!(played(""), ["r4c2-1"]);
    assert!(played("r1c1=1").is_empty());
}

#[test]
fn a_loop_has_two_cells_in_each_of_its_houses() {
    assert_eq!(above_floor(&UNIQUE_LOOP, "r4c2:12 r4c3:12 r7c3:12"), ["r7c1-1 r7c1-2"]);
    assert!(above_floor(&UNIQUE_LOOP, "r4c2:12 r4c4:12 r7c4:12").is_empty());
}

#[test]
fn an_extended_rectangle_keeps_each_box_s_digits() {
    let three_boxes = "r1c1:12 r2c1:123 r1c4:23 r2c4:123 r1c7:13";
    assert_eq!(found(&EXTENDED_RECTANGLE, three_boxes), ["r2c7-1 r2c7-2 r2c7-3"]);
    assert!(found(&EXTENDED_RECTANGLE, &three_boxes.replace("r2", "r4")).is_empty());
    let two_boxes = "r1c1:12 r1c2:23 r1c3:13 r4c1:123 r4c2:123";
    assert_eq!(found(&EXTENDED_RECTANGLE, two_boxes), ["r4c3-1 r4c3-2 r4c3-3"]);
}

#[test]
fn sudoku_explainer_is_put_off_by_a_bystander_s_extras() {
    let seen_by_explainer = |words: &str| findings(Profile::Se, &UNIQUE_RECTANGLE, &sketch(words));
    let crowded = "r1c1:12 r1c2:123 r4c1:123 r4c2:123";
    let alone = format!("{crowded} 1b1:p12 1b4:p12 1r1:c12 1r4:c12 1c1:r14 1c2:r14");
    assert_eq!(seen_by_explainer(&alone), ["r5c2-3 r6c2-3"]);
    assert_eq!(found(&UNIQUE_RECTANGLE, crowded), ["r5c2-3 r6c2-3"]);
    assert!(seen_by_explainer(crowded).is_empty());
}

#[test]
fn bivalue_cells_alone_make_no_grave() {
    let grave = CASES.iter().find(|case| case.technique == &BUG).unwrap();
    assert_eq!(findings(Profile::Human, &BUG, &position(grave.position)), [grave.effect]);
    let mut board = position(grave.position).board();
    // Giving a cell another pair leaves some digit with one place in a house, and one with three.
    let cell = board.bivalue_cells().first().unwrap();
    let [lost, gained] =
        [board.candidates(cell), !board.candidates(cell)].map(|d| d.first().unwrap());
    board.eliminate(Candidate::new(cell, lost));
    board.restore(Candidate::new(cell, gained));
    super::bug::each_grave(&board, |deadly| panic!("{deadly:?} is no grave"));
}

/// A step in a random puzzle, and the truths that its proof cites besides the deadly pattern.
struct Case {
    technique: &'static Technique,
    position: &'static str,
    effect: &'static str,
    name: &'static str,
    truths: &'static [&'static str],
}

#[test]
fn each_type_is_proved_from_its_own_parts() {
    for case in CASES {
        let steps = steps(case.technique, &position(case.position));
        let step = steps.iter().find(|step| written(&step.effect) == case.effect).unwrap();
        assert_eq!(Wording::default().phrase(&step.name()), case.name);
        assert_eq!(truths(step), case.truths, "{}", step.text());
    }
}

#[test]
fn hidden_and_avoidable_rectangles_cite_no_more_than_their_corners_need() {
    for (technique, most) in [(&HIDDEN_RECTANGLE, 3), (&AVOIDABLE_RECTANGLE, 0)] {
        let steps = steps(technique, &position(technique.example));
        assert!(!steps.is_empty() && steps.iter().all(|step| truths(step).len() <= most));
    }
}

#[test]
fn each_type_s_example_has_a_step_of_that_type() {
    for &subtype in super::SUBTYPES {
        let steps = steps(subtype.technique(), &position(subtype.example));
        assert!(steps.iter().any(|step| step.subtype() == Some(subtype)), "{}", subtype.id);
    }
}

/// The effects of types 1 and 2 (or 5), by trying every four cells and two digits.
fn plain_rectangles(board: &Board) -> Vec<CandidateSet> {
    let mut found = Vec::new();
    for first in board.bivalue_cells() {
        let digits = board.candidates(first);
        for opposite in Cell::all().filter(|cell| !cell.sees(first) && *cell != first) {
            let corner = |row: Cell, column: Cell| Cell::at(row.row(), column.column());
            let cells =
                CellSet::from([first, opposite, corner(first, opposite), corner(opposite, first)]);
            let is_deadly = (cells.houses() & HouseKind::Box.houses()).is_pair()
                && cells.iter().all(|cell| digits.is_subset(board.candidates(cell)));
            let extras = board.select(cells, !digits);
            if is_deadly && extras.cells().is_single() {
                found.push(board.select(extras.cells(), digits));
            } else if is_deadly && extras.digits().is_single() {
                found.push(board.select(extras.cells().seen_by_all(), extras.digits()));
            }
        }
    }
    found.retain(|targets| !targets.is_empty());
    found
}

#[test]
fn no_rectangle_of_type_1_or_2_is_missed() {
    let mut met = 0;
    for position in (0..40).flat_map(|seed| testing::hard_positions(&testing::puzzle(seed))) {
        let found = findings(Profile::Human, &UNIQUE_RECTANGLE, &position);
        for targets in plain_rectangles(&position.board()) {
            assert!(found.contains(&written(&targets.into())), "{targets:?}");
            met += 1;
        }
    }
    assert!(met >= 5, "{met}");
}

static CASES: &[Case] = &[
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:74...+1.+6+8+1+86..3+4.+5+59.+6+84.71+4+78+3+26+15+9+3+2591+7+8+46+6+1\
                   +98+4+573+2+86...+9..+3+95+71+3+2+6842+3..+6+8..+7:217:::",
        effect: "r1c7-3",
        name: "Unique Rectangle Type 1",
        truths: &[],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:....487.....7624.............1........7.5.34.5+9.8..62.94.1......36...\
                   .9.1...89...::::",
        effect: "r7c8-8 r7c9-8",
        name: "Unique Rectangle Type 2",
        truths: &[],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:..+8+41.+9+53+459+3+6+8+2..3..+5+9.48+6..28+53.+6.83..+2+65..5...49+8+\
                   3+2.8.6...2.2..9.46.....2..3..::::",
        effect: "r4c2-1 r4c2-7 r9c2-1 r9c2-6 r9c2-7",
        name: "Unique Rectangle Type 3",
        truths: &["r6c2", "r8c2"],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:+82+7...+6.+44.9.8.3....64....+8..25.9.8.....7..6.9.1...43...+385..4.7\
                   981....+3......+8.6::::",
        effect: "r9c8-2 r9c8-5 r9c8-9",
        name: "Unique Rectangle Type 3",
        truths: &["1b9", "7b9"],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:......+7..1.7..9....247....8....2.9...9...716....+9.3+84..354..6..68..\
                   75.....+1.9.2..::::",
        effect: "r1c9-5 r2c9-5",
        name: "Unique Rectangle Type 4",
        truths: &["6b3"],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:9+6....+32......3....+3...5971.1....+7+3657......+9.+931.7...+35.8+294\
                   .+7.....6.+93.4+9..+1.52:413 813 221 421 821 223 423 823 624 625 827 831 434 4\
                   35 244 444 445 845 254 857 565 867 281 881 784 785 791:::",
        effect: "r5c3-8",
        name: "Unique Rectangle Type 5",
        truths: &[],
    },
    Case {
        technique: &UNIQUE_RECTANGLE,
        position: ":0000:x:....67..2..4..+1.+65+61.5...3...8.7.3....6.........1.2.9.8.7.1..+5+3.+\
                   6.95+82+74...+7.3.8.::::",
        effect: "r4c6-6 r7c4-6",
        name: "Unique Rectangle Type 6",
        truths: &["6b5", "6b8"],
    },
    Case {
        technique: &UNIQUE_LOOP,
        position: ":0000:x:+4.+8+9...7.+7+52..+86.9.+9+357..48+2+71+6+538+9+4+846..9.5.+9+3+5..7.\
                   6.58+73+9.+4.+6..+4..+59..32+9.64.8.::::",
        effect: "r1c6-1 r3c6-1",
        name: "Unique Loop Type 4",
        truths: &["6b2"],
    },
    Case {
        technique: &EXTENDED_RECTANGLE,
        position: ":0000:x:+2+91+65..7.48.3.....+63.1.....+8+6...59..+9..+8..6.5.+5..96.8.3+26+5.\
                   .+8+19..+89+6+32+545+4+92..7..:743 753 763:::",
        effect: "r5c6-1 r5c6-4 r5c6-7",
        name: "Extended Rectangle Type 3",
        truths: &["r4c4", "r6c4"],
    },
    Case {
        technique: &BUG,
        position: ":0000:x:..78.+4.+91.2.+3.+1.+8.+1+8+45.9+36.4+6+3+2+8517+9...+1.6+8+3..187.+3+\
                   6.+5..+1+9+5+8..6+89+6+41275+354+26+3+7+918::::",
        effect: "r5c1=9",
        name: "BUG+1",
        truths: &[],
    },
    Case {
        technique: &BUG,
        position: ":0000:x:+1+458.+96+3.6+8+3.+149.+5+7295+6+3+8+41..+4..6.+1.516+3+8.4.+9..2.4..\
                   +6.4+37.9+8.56.+6.+4....3.+5.+63.7.+4:941 244 247 961 881 285 186 286 288 891 \
                   298:::",
        effect: "r4c4-7",
        name: "BUG Type 2",
        truths: &[],
    },
    Case {
        technique: &BUG,
        position: ":0000:x:+4+2.+6+9+87+1.7+9.13+28.41..7+5+4+92.+8..+4+2+51+39+5+14+3+79+68223+9\
                   8..+5+4+7+9..2.+3+47.6+4+2+5+87+39+1+3..94.+2.8::::",
        effect: "r1c3-5 r4c3-6",
        name: "BUG Type 3",
        truths: &["r2c3"],
    },
    Case {
        technique: &BUG,
        position: ":0000:x:9+3+6+18+247+548+7+69+52+3+1+1+25+3+7+4+6..+51.2+6+8+7.+3+3.+2+5+1+786\
                   .+6+7+84+39+15+2.+5...+631+7+7.3..1+5.+6.6+17+5+39..::::",
        effect: "r8c8-8 r9c8-4",
        name: "BUG Type 4",
        truths: &["2b9"],
    },
];
