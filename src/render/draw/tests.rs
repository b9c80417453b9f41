//! What holds for the pictures of every technique.

use std::collections::BTreeSet;

use roxmltree::Document;

use super::geometry::MarkRows;
use super::shape::RoleStyle;
use super::*;
use crate::board::{Candidate, Grid, Position, Rules};
use crate::render::text::{Language, Wording};
use crate::step::{Branch, Highlights, LinkKind, Role, Step, message};
use crate::{engine, technique, testing};

fn draw(position: &Position, step: &Step) -> Picture {
    super::step(1, step, position, Options::default())
}

/// The path data of the elements with this class, on the board and in the key.
fn shapes(svg: &str, class: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.attribute("class") == Some(class));
    nodes.filter_map(|node| node.attribute("d")).collect()
}

fn has_badge(svg: &str, class: &str, candidate: Candidate) -> bool {
    has_badge_in(MarkRows::PLAIN, svg, class, candidate)
}

fn has_badge_in(rows: MarkRows, svg: &str, class: &str, candidate: Candidate) -> bool {
    shapes(svg, class).contains(&format!("M{}m", rows.spot(candidate)))
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(str::to_owned)).collect()
}

/// The first step of a puzzle.
fn some_step() -> Step {
    let mut solver = engine::Solver::new(technique::Profile::Human);
    solver.walk(&testing::puzzle(1)).unwrap().next().unwrap()
}

fn drawn_with(highlights: Highlights) -> String {
    let mut step = some_step();
    step.reason.highlights = highlights;
    draw(&Grid::EMPTY.into(), &step).svg()
}

#[test]
fn no_two_roles_have_the_same_badge() {
    let candidate = Candidate::from_index(0);
    let badge = |&role: &Role| {
        let svg = drawn_with(Highlights::new().candidates(role, candidate));
        shapes(&svg, &format!("badge {}", RoleStyle::of(role).class))
    };
    let badges: BTreeSet<_> = Role::ALL.iter().map(badge).filter(|it| !it.is_empty()).collect();
    assert_eq!(badges.len(), Role::ALL.len());
}

#[test]
fn what_is_supposed_shows_beside_the_effect_and_a_conflict_is_hatched() {
    let affected = some_step().facts().next().unwrap().candidate;
    let supposed = Highlights::new().candidates(Role::Assumed, affected);
    let svg = drawn_with(supposed.houses(Role::Conflict, affected.cell.row()));
    assert!(has_badge(&svg, "badge assumed", affected));
    assert!(has_badge(&svg, "badge placement", affected));
    assert!(
        !shapes(&svg, "hatch conflict").is_empty() && !shapes(&svg, "house conflict").is_empty()
    );
}

#[test]
fn the_key_names_what_is_drawn_in_the_step_s_own_words() {
    let [from, to] = [0, 100].map(Candidate::from_index);
    let highlights =
        Highlights::new().candidates(Role::Exception, from).cells(Role::Conflict, to.cell);
    let highlights = highlights.label(Role::Exception, message!("the-cell", cell = from.cell));
    let texts = texts(&drawn_with(highlights.link(LinkKind::Implies, from, to)));
    let key = [&from.cell.to_string(), "contradiction", "placed", "leads to"];
    assert!(texts.windows(key.len()).any(|it| it == key), "{texts:?}");
    assert!(!texts.contains(&"pattern".into()));
}

#[test]
fn a_picture_has_the_first_branches_and_paper_has_them_all() {
    let mut step = some_step();
    let line = |index| Branch::new(message!("puzzle-title", index), Highlights::new());
    step.reason.branches = (1..=150_usize).map(line).collect();
    let count = |svg: &str| texts(svg).iter().filter(|it| it.starts_with("Puzzle ")).count();
    let svg = draw(&Grid::EMPTY.into(), &step).svg();
    assert_eq!(count(&svg), 40);
    assert!(svg.contains("110 more lines"));

    step.technique = technique::techniques().last().unwrap();
    let (path, layout) =
        (TitledPath::new("", Grid::EMPTY.into(), vec![step]), BookLayout::default());
    let pages = walkthrough_pages([path], &layout, Options::default());
    let counts: Vec<_> = pages.map(|page| count(&page.svg())).collect();
    assert!(counts.len() > 2 && counts.iter().sum::<usize>() == 150, "{counts:?}");
}

#[test]
fn each_of_several_steps_is_drawn_where_the_one_before_ends() {
    let (mut solver, puzzle) = (engine::Solver::new(technique::Profile::Human), testing::puzzle(1));
    let path = solver.explain(&puzzle).unwrap().steps;
    let filled = |count: usize| {
        let picture = steps(&path[..count], &puzzle, Options::default());
        let boards = picture.drawing.digits.iter().map(|it| {
            it.symbols.iter().filter(|it| !matches!(it.0, board::Symbol::Mark(_))).count()
        });
        boards.map(|digits| digits - puzzle.digits().entries().count()).collect::<Vec<_>>()
    };
    assert_eq!((filled(0), filled(3)), (vec![0], vec![0, 1, 2]));
}

#[test]
fn a_candidate_with_two_roles_wears_the_more_particular() {
    let [body, fin] = [0, 100].map(Candidate::from_index);
    let highlights = Highlights::new().group(Role::Exception, fin);
    let svg = drawn_with(highlights.group(Role::Primary, body).group(Role::Primary, fin));
    assert!(has_badge(&svg, "badge primary", body));
    assert!(has_badge(&svg, "badge exception", fin));
    assert!(!has_badge(&svg, "badge primary", fin));
}

#[test]
fn links_are_drawn_by_kind_until_there_are_too_many() {
    let chain = |length: usize| {
        drawn_with((0..length).fold(Highlights::new(), |chain, index| {
            let kind = if index % 2 == 0 { LinkKind::Strong } else { LinkKind::Weak };
            chain.link(kind, Candidate::from_index(9 * index), Candidate::from_index(9 * index + 9))
        }))
    };
    // The key has one more of each.
    let curves =
        |svg: &str| ["strong link", "weak link"].map(|it| shapes(svg, it).matches('C').count());
    assert_eq!(curves(&chain(5)), [3 + 1, 2 + 1]);
    assert_eq!(curves(&chain(70)), [0, 0]);
}

#[test]
fn the_example_of_every_technique_shows_its_effect_and_a_pattern() {
    for technique in technique::techniques() {
        let position = testing::position(technique.example);
        for step in testing::steps(technique, &position).iter().take(3) {
            let picture = draw(&position, step);
            let (svg, rows) = (picture.svg(), MarkRows::under(position.rules().tables()));
            assert!(step.placements().all(|placed| has_badge_in(
                rows,
                &svg,
                "badge placement",
                placed
            )));
            assert!(step.eliminations().all(|gone| has_badge_in(
                rows,
                &svg,
                "struck removal",
                gone
            )));
            assert_ne!(step.reason.highlights, Highlights::new(), "{}", technique.id);
        }
    }
}

#[test]
fn every_clue_is_drawn_and_every_rule_is_stated_in_each_language() {
    let plain = underlay(&Rules::new(9, Vec::new()).unwrap()).svg;
    for rule in (0..40).flat_map(|seed| testing::variants::random_rules(9, seed).0.list().to_vec())
    {
        let rules = Rules::new(9, vec![rule.clone()]).unwrap();
        assert!(rule.cells().is_empty() || underlay(&rules).svg != plain, "{rule:?}");
        for wording in Language::all().map(Wording::from) {
            // The last choice of a message is what an unknown rule would get.
            let statements = wording.rules(&rules).concat();
            let is_last =
                ["dashed", "discontinua", "破線"].iter().any(|it| statements.contains(it));
            assert_eq!(is_last, rule.id() == "region-sum-line", "{statements}");
        }
    }
}

#[test]
fn a_highlighted_region_is_outlined_by_its_own_shape() {
    let jigsaw: Position = "variant 4x4; regions AAAB/ACCB/DDCB/DDCB".parse().unwrap();
    let mut step = some_step();
    step.reason.highlights =
        Highlights::new().houses(Role::Primary, jigsaw.rules().boxes().next().unwrap());
    let outline = shapes(&draw(&jigsaw, &step).svg(), "house primary");
    assert!(outline.starts_with("M2.5 2.5H177.5V57.5H57.5V117.5H2.5z"), "{outline}");
}

#[test]
fn pencil_marks_keep_clear_of_a_sum() {
    let killer: Position = "variant 9x9; cage 17 r1c1 r1c2".parse().unwrap();
    let top_of_marks = underlay(killer.rules()).mark_rows[0] - 14.5 * 0.72 / 2.0;
    assert!(board::SumSize::Small.extent(17).y < top_of_marks);
}
