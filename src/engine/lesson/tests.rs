//! That the catalogue is found by its names, and teaches what the solver does.

use super::sketches::{SKETCHES, Sketch};
use super::*;
use crate::board::{Cell, Digit};
use crate::step::Branch;
use crate::text::{Mention, Wording};

#[test]
fn every_id_and_every_name_finds_its_entry_alone() {
    for lesson in Lesson::all() {
        assert_eq!(Lesson::named(lesson.id()), Ok(vec![lesson]));
        assert_eq!(Lesson::named(&Wording::default().name(lesson.id())), Ok(vec![lesson]));
    }
}

#[test]
fn a_name_may_be_in_any_language() {
    let ids = |name| Lesson::named(name).unwrap().into_iter().map(Lesson::id).collect::<Vec<_>>();
    assert_eq!(ids("posicion unica"), ["hidden-single"]);
    assert_eq!(ids("隠れ二国同盟"), ["hidden-pair"]);
    assert_eq!(ids("Intersecciones"), ["pointing", "claiming"]);
}

#[test]
fn every_alias_finds_what_its_id_does() {
    for (id, aliases) in ALIASES {
        let expected = Lesson::named(id).unwrap()[0].technique;
        for alias in *aliases {
            let found = Lesson::named(alias).unwrap();
            assert!(found.iter().any(|it| it.technique == expected), "{alias}");
        }
    }
}

#[test]
fn a_slip_of_the_pen_gets_a_suggestion() {
    let suggestions = |name| Lesson::named(name).unwrap_err().suggestions();
    assert_eq!(suggestions("skyscrapper"), ["skyscraper"]);
    assert_eq!(
        suggestions("quad"),
        ["naked-quad", "hidden-quad", "firework-quadruple", "quadruple"]
    );
    assert_eq!(suggestions("?"), [""; 0]);
}

#[test]
fn what_lessons_build_on_is_taught_once_and_a_whole_family_is_compared() {
    let outline = |names: &[&str]| {
        let lessons: Vec<_> = TechniqueSet::named(names).unwrap().lessons().collect();
        let word = |section| match section {
            Section::Family(family, members) => format!("{family}:{}", members.len()),
            Section::Lesson(lesson) => lesson.id().to_owned(),
        };
        Section::outline(&lessons).into_iter().map(word).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        outline(&["firework-alp", "x-wing", "firework-triple"]),
        "fireworks:0 firework-alp x-wing firework-triple"
    );
    assert_eq!(outline(&["intersections"]), "intersections:2 pointing claiming");
}

#[test]
fn every_lesson_has_a_summary_and_every_family_an_introduction() {
    for lesson in Lesson::all() {
        let (wording, id) = (Wording::default(), lesson.id());
        assert!(wording.summary(id).is_some(), "{id}");
        assert!(wording.introduction(lesson.technique.family).is_some(), "{id}");
    }
}

#[test]
fn every_sketch_holds_its_pattern_and_the_checker_accepts_what_it_strikes() {
    for (id, _) in SKETCHES {
        match Lesson::named(id).unwrap()[..] {
            [lesson] => assert!(lesson.schematic().is_some(), "{id}"),
            ref members => assert!(members[0].technique.family.schematic().is_some(), "{id}"),
        }
    }
    // The checker would ask a deadly pattern for a puzzle with one solution.
    for lesson in Lesson::all().filter(|lesson| !lesson.technique.needs_uniqueness()) {
        let Some(sketch) = Sketch::of(lesson.id()) else { continue };
        let position =
            Position::played(sketch.solved, sketch.solved, Some(*sketch.board().marks()));
        let checker = crate::testing::checker(&position);
        lesson.steps_in(&sketch).iter().for_each(|it| crate::testing::assert_proved(&checker, it));
    }
}

#[test]
fn a_schematic_strikes_from_every_cell_that_could_lose() {
    let schematic = Lesson::named("wxyz-wing-e").unwrap()[0].schematic().unwrap();
    let struck = schematic.cells.iter().filter(|it| it.eliminated == "z");
    let cells: Vec<_> = struck.map(|it| it.cell.to_string()).collect();
    assert_eq!(cells, ["r1c2", "r1c3", "r3c7", "r3c8", "r3c9"]);
}

#[test]
fn a_technique_s_example_is_no_special_case_unless_every_instance_is() {
    for lesson in Lesson::all().filter(|lesson| lesson.subtype.is_none()) {
        let (id, (_, step)) = (lesson.id(), lesson.worked_example().unwrap());
        let name = Wording::default().phrase(&step.name());
        let has_only_types = name.ends_with("Type 1") || ["bug", "simple-coloring"].contains(&id);
        let is_plain = step.subtype.is_none() && name.contains("Finned") == id.contains("finned");
        assert!(is_plain || has_only_types, "{id}: {name}");
    }
}

/// A piece of a sentence: a list of cells, a list of digits, or the words between such lists.
enum Piece {
    Cells(Vec<Cell>),
    Digits(Vec<Digit>),
    Words(String),
}

fn pieces(sentence: &crate::Message) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for span in Wording::default().spans(std::slice::from_ref(sentence)) {
        let is_joint = |words: &str| [", ", " and ", " or "].contains(&words);
        match (&mut pieces[..], span.mention) {
            ([.., Piece::Cells(cells), Piece::Words(it)], Some(Mention::Cell(cell)))
                if is_joint(it) =>
            {
                cells.push(cell);
                pieces.pop();
            }
            ([.., Piece::Digits(digits), Piece::Words(it)], Some(Mention::Digit(digit)))
                if is_joint(it) =>
            {
                digits.push(digit);
                pieces.pop();
            }
            (_, Some(Mention::Cell(cell))) => pieces.push(Piece::Cells(vec![cell])),
            (_, Some(Mention::Digit(digit))) => pieces.push(Piece::Digits(vec![digit])),
            (_, Some(Mention::Candidate(it))) => pieces.extend([
                Piece::Digits(vec![it.digit]),
                Piece::Words(" in ".into()),
                Piece::Cells(vec![it.cell]),
            ]),
            ([.., Piece::Words(words)], _) => *words += &span.text,
            _ => pieces.push(Piece::Words(span.text)),
        }
    }
    pieces
}

/// The cells and digits of each clause that a reader takes to put every digit in every cell.
fn claims(pieces: &[Piece]) -> Vec<(&[Cell], &[Digit])> {
    const IS: &[&str] = &[
        " is ",
        " are each ",
        " are both ",
        " were ",
        " would be ",
        " must be ",
        " can be ",
        " (",
    ];
    const FITS: &[&str] = &[" only in ", " is in ", " but "];
    let (mut claims, mut subject) = (Vec::new(), None);
    for window in pieces.windows(3) {
        match window {
            [Piece::Cells(cells), Piece::Words(verb), Piece::Digits(digits)]
                if IS.contains(&&**verb) =>
            {
                claims.push((&cells[..], &digits[..]));
            }
            [Piece::Digits(digits), Piece::Words(verb), Piece::Cells(cells)] => {
                let is_one_clause = !verb.contains(['.', ';', ',']) || verb.contains("nowhere");
                let fits = is_one_clause && FITS.iter().any(|it| verb.ends_with(it));
                subject = fits.then_some(digits);
                claims.extend((fits || verb == " in ").then_some((&cells[..], &digits[..])));
            }
            // The second line of a firework.
            [_, Piece::Words(verb), Piece::Cells(cells)] if verb.starts_with(", and nowhere") => {
                claims.extend(subject.map(|digits| (&cells[..], &digits[..])));
            }
            _ => {}
        }
    }
    claims
}

#[test]
fn each_digit_that_an_example_s_text_puts_in_a_cell_is_there_in_its_grid() {
    let (mut checked, mut missing) = (0, Vec::new());
    for lesson in Lesson::all() {
        let (position, step) = lesson.worked_example().unwrap();
        let board = position.board();
        let lines = Branch::lines(step.branches()).map(|(_, line)| line.message());
        for sentence in step.messages().iter().chain(lines) {
            for (cells, digits) in claims(&pieces(sentence)) {
                for (&cell, &digit) in cells.iter().flat_map(|c| digits.iter().map(move |d| (c, d)))
                {
                    checked += 1;
                    if !board.candidates(cell).contains(digit)
                        && board.digits()[cell] != Some(digit)
                    {
                        let text = Wording::default().sentence(sentence);
                        missing.push(format!("{}: {digit} in {cell}: {text}", lesson.id()));
                    }
                }
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert!(checked > 500, "only {checked} claims were understood");
}
