use super::*;
use crate::board::{Candidate, Digit, HouseKind};

fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: &str| Cell::new(name.as_bytes()[0] - b'0', name.as_bytes()[1] - b'0');
    names.split(' ').map(|name| cell(name).unwrap()).collect()
}

#[test]
fn the_classic_tables_are_the_classic_geometry() {
    let tables = Rules::classic().tables();
    assert!(tables.has_classic_houses);
    assert!(Cell::all().all(|cell| tables.peers[cell] == cell.peers()));
}

#[test]
fn a_small_grid_has_wide_boxes_or_none() {
    let second = House::new(HouseKind::Box, 1);
    let box_of = |size| Rules::new(size, Vec::new()).unwrap().cells_of(second).collect::<Vec<_>>();
    assert_eq!(box_of(6), cells("14 15 16 24 25 26"));
    assert_eq!(box_of(4), cells("13 14 23 24"));
    assert_eq!(box_of(7), []);
}

#[test]
fn the_usual_boxes_as_regions_are_classic() {
    let boxes = HouseKind::Box.houses().iter().map(|house| house.cells().iter().collect());
    assert!(Rules::new(9, vec![Rule::Regions { regions: boxes.collect() }]).unwrap().is_classic());
}

#[test]
fn a_dot_lifts_the_negative_rule_from_its_own_edge() {
    let [a, b, c] = cells("11 12 21")[..] else { unreachable!() };
    let dot = Rule::BlackDot { cells: [a, b], ratio: 2 };
    let rules = Rules::new(9, vec![Rule::NonConsecutive, dot]).unwrap();
    let two = Candidate::new(a, Digit::new(2).unwrap());
    assert_eq!(rules.tables().fitting(two, b).to_string(), "14");
    assert_eq!(rules.tables().fitting(two, c).to_string(), "456789");
}

#[test]
fn nonsense_is_refused_with_its_place() {
    let refusal = |size, rule| Rules::new(size, vec![rule]).unwrap_err().to_string();
    assert_eq!(
        refusal(9, Rule::Cage { cells: cells("34 35"), sum: Some(18) }),
        "the cage at r3c4 has the sum 18, but its 2 cells make 3 to 17"
    );
    assert_eq!(
        refusal(4, Rule::Regions { regions: vec![cells("11 12 13")] }),
        "the region at r1c1 has 3 cells, and needs 4"
    );
    assert_eq!(
        refusal(6, Rule::Thermometer { cells: cells("16 17") }),
        "the thermometer at r1c6 has r1c7, which is outside the grid"
    );
    assert_eq!(refusal(6, Rule::Windoku), "the windoku rule needs a 9×9 grid");
    assert_eq!(
        refusal(16, Rule::AntiKing),
        "a 16×16 grid is not supported: the sizes are 4×4 to 9×9"
    );
}
