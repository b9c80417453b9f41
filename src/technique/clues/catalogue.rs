//! The techniques of cages, sums and lines, and which of them a clue goes by.

use crate::analysis::clue::{Clue, ClueSource};
use crate::board::Rule;
use crate::board::rules::{Condition, Relation};
use crate::technique::prelude::*;

/// Declares techniques, each by its name, id, family, rating in tenths and example.
macro_rules! techniques {
    ($($name:ident, $id:literal, $family:ident, $tenths:literal, $example:literal;)*) => {$(
        pub(crate) static $name: Technique = Technique {
            id: $id,
            family: Family::$family,
            rating: Rating::from_tenths($tenths),
            example: $example,
        };
    )*};
}
pub(crate) use techniques;

techniques! {
    LAST_CELL, "cage-last-cell", Killer, 16,
        "variant 9x9; cages AABBCCCDD/ABBEECCFF/GGHHHHIJJ/KKHLMMIJN/KLLLOOPQN/RSSTOOPQN/\
         RSSTUUUQV/RWWXYZZaV/RbbXYZaaa; sums 15 19 26 10 10 10 10 25 12 16 11 25 10 13 20 8 20 \
         25 20 5 9 11 10 16 14 13 14 8; placed ........./........./........./........./........./\
         ...1...../........./........./......4..";
    COMBINATIONS, "cage-combinations", Killer, 17,
        "variant 9x9; cages ABBCDDEFF/ABBCCCEGG/HIIJJKKLL/HMNJJKKOO/MMNPJQRRO/MMSPQQRTO/\
         USSSQVVTW/UUXXYYWWW/ZZXaabbcc; sums 3 22 19 17 5 8 16 16 11 20 21 11 17 17 17 9 16 13 \
         23 14 18 14 16 6 12 14 9 14 7";
    INNIE, "innie", Killer, 19,
        "variant 9x9; cages AAABBCDEE/FFGGCCDHI/JKLMMNOHI/JKLMMNOII/JPPMQQRRI/STTUUVWWX/\
         SSYYZVaaX/bbccZdaae/bffZZdgge; sums 23 4 12 5 12 10 13 8 25 13 5 8 28 15 10 10 12 12 18 \
         7 10 6 11 11 15 16 25 11 15 11 8 8 8";
    OUTIE, "outie", Killer, 20,
        "variant 9x9; cages ABCDEEFGH/ABCDIIFGH/JBCKKKFFH/JBLMMNNNH/JJLMMOPQQ/RLLSSOPTU/\
         RVVVWOOTU/XYYWWZaab/XXccZZabb; sums 14 24 8 7 17 14 14 18 11 23 10 16 15 18 27 12 12 8 \
         17 3 9 16 9 10 14 12 13 17 17";
    HARD_COMBINATIONS, "hard-combinations", Killer, 21,
        "variant 9x9; cages AABBCCCDD/ABBEECCFF/GGHHHHIJJ/KKHLMMIJN/KLLLOOPQN/RSSTOOPQN/\
         RSSTUUUQV/RWWXYZZaV/RbbXYZaaa; sums 15 19 26 10 10 10 10 25 12 16 11 25 10 13 20 8 20 \
         25 20 5 9 11 10 16 14 13 14 8; placed ........./........./........./........./........./\
         ........./........./........./......4..; marks 123456789 123456789 123456789 1234568 \
         1234579 123456789 123456789 12346789 12346789/123456789 123456789 123456789 1368 2479 \
         123456789 123456789 12346789 12346789/12346789 12346789 123456789 1234568 1234579 \
         123456789 34579 123456789 123456789/12345678 12345678 123456789 1234568 123479 136789 \
         34579 123456789 123456789/12345678 23456789 23456789 1234568 1234579 123456789 123567 \
         3456789 123456789/123456789 123456789 123456789 1234 1234579 123456789 123567 3456789 \
         123456789/123456789 123456789 123456789 4 12345 12345 3456 456789 2345689/123456789 \
         12346789 12346789 79 68 12345 46789 123467 2345689/123456789 123567 123567 79 68 12345 \
         . 123467 123467";
    MIN_MAX, "cage-min-max", Killer, 22,
        "variant 9x9; cages ABCDEEFGH/ABCDIIFGH/JBCKKKFFH/JBLMMNNNH/JJLMMOPQQ/RLLSSOPTU/\
         RVVVWOOTU/XYYWWZaab/XXccZZabb; sums 14 24 8 7 17 14 14 18 11 23 10 16 15 18 27 12 12 8 \
         17 3 9 16 9 10 14 12 13 17 17; placed 6...98.../8......../........./........1/........./\
         5......../3...29.../........./.........";
    CAGE_HIDDEN_SINGLE, "cage-hidden-single", Killer, 24,
        "variant 9x9; cages ABBCCDEEF/AABCDDGGF/HHICCJKLL/MHIIJJKKN/MMOOPQQRN/MSSSPPTRN/\
         UUVSWTTRR/XUVWWYTZZ/XaabbYTcc; sums 13 19 27 10 7 12 17 12 19 24 6 6 22 17 4 7 12 25 20 \
         25 11 10 15 15 7 12 9 15 7; placed ....3.61./......98./...968342/....7912./..134579./\
         ......45./...296574/6..154839/9..783261";
    CAGE_OVERLAP, "cage-overlap", Killer, 26,
        "variant 9x9; cages AAABCCCDE/FFBBBGGDD/HHIIJKKKD/HLIIJJMND/OLPIQQMNN/ORPSSTTUU/\
         ORPVWXXYZ/abVVWWXYZ/abccdddee; sums 16 23 7 26 6 10 10 12 22 15 15 11 12 10 11 16 14 15 \
         8 8 14 11 18 15 14 11 12 11 14 13 5; placed ..8.....6/........./.......4./........./\
         ........./........./........./........./.........";
    CAGE_SPLITTING, "cage-splitting", Killer, 27,
        "variant 9x9; cages ABBBCCDDE/AFBGGHHDE/AFFGGIJKL/MMNNIIJKL/OMPPQQQRL/OOSTTUURV/\
         OSSTWWVVV/XYSSZZabb/XYYYZZabb; sums 19 25 11 11 9 8 16 13 12 11 10 17 15 8 16 14 13 11 \
         29 10 15 25 13 9 24 18 3 20; placed ...7...../........./........./........./........./\
         ........3/........./........./.........";
    INNIES_OUTIES, "innies-and-outies", Killer, 28,
        "variant 9x9; cages AAABCCCDE/FFBBBGGDD/HHIIJKKKD/HLIIJJMND/OLPIQQMNN/ORPSSTTUU/\
         ORPVWXXYZ/abVVWWXYZ/abccdddee; sums 16 23 7 26 6 10 10 12 22 15 15 11 12 10 11 16 14 15 \
         8 8 14 11 18 15 14 11 12 11 14 13 5; placed ..8.....6/........./.......4./........./\
         ........./........./........./........./.........";
    COMMON_PEER, "common-peer-elimination", Killer, 32,
        "variant 9x9; cages AABBBCDEE/FFGBCCDEH/IFGGCJDHH/IIKKJJLMM/INNKJOLMM/NNPKQORRR/\
         SSPTQOUVV/WSXTTYUVZ/WXXaaYZZZ; sums 9 22 23 11 17 18 8 17 23 17 19 13 19 19 18 14 13 13 \
         13 11 10 11 7 19 9 24 8; placed ........./........./........./........./........./\
         ..8....../..6....../........./.........";
    MANDATORY_INCLUSION, "mandatory-inclusion", Killer, 32,
        "variant 9x9; cages AAAAABBBC/DEFFGHBIC/DEJGGHIIK/LLJGGMNNK/OOPPPMMKK/QRRRSSMTK/\
         QRUVVSWTT/XUUYZaWWW/XbbYZaaaW; sums 23 21 13 12 5 14 30 4 11 10 24 8 22 10 10 18 5 25 \
         12 19 12 12 21 13 7 9 24 11; placed ........./........./........./........./........./\
         ....1..../........./........./.........; marks 123456789 123456789 123456789 2456789 \
         12456789 2456789 123456789 123456789 45689/345789 1234 5689 5689 12456789 13 345789 \
         12345678 45789/345789 1234 12346789 2456789 12456789 13 12345678 12345678 123456789/\
         123567 123567 12346789 123456789 123456789 12456789 12346789 12346789 123456789/\
         12346789 12346789 123456789 123456789 123456789 12456789 123456789 123456789 123456789/\
         1234 123456789 123456789 123456789 . 1245679 123456789 23456789 123456789/123 12345678 \
         123456789 345789 345789 1245679 123456789 23456789 23456789/456789 123456789 123456789 \
         123456 1234567 2456789 123456789 123456789 123456789/456789 23456789 23456789 123456 \
         1234567 2456789 123456789 123456789 123456789";
    BLOCKED, "blocked-combinations", Killer, 36,
        "variant 9x9; cages ABBCCDEEE/AFGGCDHHE/AFIIJKHLL/MMIIJKNOO/PPQQJKNRR/STUUVWWXY/\
         STUVVVXXY/ZaabbcccY/ZdddbeeeY; sums 18 9 12 11 26 15 6 10 18 19 12 9 11 14 8 7 17 3 8 8 \
         23 18 9 14 20 14 6 11 19 13 17; placed ........./........./........./......8../\
         ..89..6../..68...../..9..8.../........./.........";
    DIFFERENCE, "innie-outie-difference", Killer, 38,
        "variant 9x9; cages AABBBCDEE/FFGBCCDEH/IFGGCJDHH/IIKKJJLMM/INNKJOLMM/NNPKQORRR/\
         SSPTQOUVV/WSXTTYUVZ/WXXaaYZZZ; sums 9 22 23 11 17 18 8 17 23 17 19 13 19 19 18 14 13 13 \
         13 11 10 11 7 19 9 24 8; placed ........./........./........./........./........./\
         ..8....../..6....../........./.........; marks 2345678 1234567 345678 123456789 1234567 \
         123456789 12345678 123456789 123456789/23456789 12345679 12345 123456789 123456789 \
         123456789 12345678 123456789 123456789/6789 2345679 12345 12345 123456789 1234 12345678 \
         123456789 123456789/123456789 123456789 123468 123456789 123456789 123456789 456789 \
         123456789 123456789/123456789 123456789 2456789 123456789 123456789 123456789 456789 \
         123456789 123456789/123456789 123456789 . 123456789 458 123456789 23456789 123456789 \
         123456789/134567 134567 . 1234567 689 689 123467 1234567 1234567/23456 156789 246789 \
         1234567 1234567 234567 36789 12345678 123456789/23456 368 246789 123567 123567 234567 \
         2456789 123456789 123456789";
    KILLER_PAIR, "killer-pair", Killer, 42,
        "variant 9x9; cages AABBCDDEF/GGHBCCDEF/IGHHJKKKL/IMNJJJOPL/MMNNOOOPQ/RSNTTTTUQ/\
         RSVVTWWUU/RSVVXXWYY/ZZaaabbbb; sums 14 15 20 10 13 5 9 17 5 20 15 13 19 18 21 11 5 18 \
         14 27 15 23 15 6 12 11 12 22; marks 5689 5689 123456789 123456789 3456789 123456 \
         1234567 456789 1234/123456 123456 23456789 123456789 3456789 3456789 1234567 456789 \
         1234/1234 123456 123456789 123456789 456789 123456 123456789 123456789 56789/1234 \
         23456789 12345689 123456789 123456789 123456789 123456789 23456789 45678/23456789 \
         23456789 12345689 123456789 123456789 123456789 123456789 23456789 1234/123456789 \
         123456789 1234 123456789 123456789 123456789 123456789 23456789 1234/123456789 \
         123456789 12345689 123456789 123456789 123456789 123456789 12345678 56789/123456789 \
         123456789 12345689 123456789 1245 1245 123456789 3457 5789/23456789 23456789 12345689 \
         123456789 123456789 123456789 123456789 123456789 56789";
    HOUSE_OVERLAP, "house-overlap", Killer, 44,
        "variant 9x9; cages AAABBCDEE/FFGGCCDHI/JKLMMNOHI/JKLMMNOII/JPPMQQRRI/STTUUVWWX/\
         SSYYZVaaX/bbccZdaae/bffZZdgge; sums 23 4 12 5 12 10 13 8 25 13 5 8 28 15 10 10 12 12 18 \
         7 10 6 11 11 15 16 25 11 15 11 8 8 8; placed ........./........./........./........./\
         ........./........7/........4/........./.........; marks 689 689 689 13 13 123456789 \
         1234 3479 345789/12346789 12346789 456789 456789 123456789 123456789 1234 123567 \
         123456789/123456789 1234 123567 123456789 123456789 6789 1246789 123567 123456789/\
         123456789 1234 123567 123456789 123456789 6789 12346789 123456789 123456789/123456789 \
         12346789 12346789 123456789 345789 345789 34789 34789 123456789/123456789 123456 123456 \
         1246789 1246789 145 2356789 2356789 ./123456789 123456789 6789 6789 123456789 1245 \
         123456789 123456789 ./12345678 12345678 6789 6789 123456789 23456789 123456789 \
         123456789 23567/12345678 123567 123567 123456789 123456789 23456789 123567 123567 23567";
    HIDDEN_KILLER_PAIR, "hidden-killer-pair", Killer, 46,
        "variant 9x9; cages AABBCDDEE/FGGHCIJJJ/FKHHHILJM/KKNNNNLJM/OPPQRSTTU/OVQQRSWXU/\
         OVVRRYWXZ/aabcRYdeZ/ffbccYdeZ; sums 7 11 6 9 16 14 8 23 4 18 17 12 11 24 13 14 9 28 13 \
         12 13 12 11 10 14 7 6 12 12 10 14 15; placed ....281../...94..../.9.....4./.....6.1./\
         ........./........./........./........./.........; marks 1234 1234 2568 24568 . . . 79 \
         79/689 1267 1267 . . 13 1234568 1234568 1234568/689 . 125689 123456789 123456789 13 \
         34589 . 234689/13569 13569 12346789 123456789 123456789 . 479 . 35689/123456789 5689 \
         689 123456 123456789 4689 34579 345789 456789/13456789 13456789 1346 13456 123456789 \
         4689 23456789 123478 456789/123456789 123456789 12346789 13456789 123456789 123456789 \
         23456789 123478 124/1245 1245 3489 13456789 123456789 123456789 1234678 5689 124/789 \
         6789 3489 13456789 12345678 123456789 1234678 5689 124";
    KILLER_TRIPLE, "killer-triple", Killer, 50,
        "variant 9x9; cages AABBCDEEE/AFBCCDDGH/IFJKKLGGH/IJJKKLLGH/IIJMNOOPQ/RRJMNSTPQ/\
         RRUVVSTTW/XRUYZZaWW/XbbYYZaaa; sums 21 11 21 17 10 7 22 16 17 28 18 15 9 5 6 11 14 29 \
         10 16 10 5 9 8 19 20 23 8; placed ...4...../........./........./........./........./\
         .....93../.....1.../....9..../.........";
    QUADRUPLE, "quadruple", Lines, 16,
        "variant 6x6; givens ..5.1./...2../....../....../1..52./......; quadruple 1246 r5c5 r5c6 \
         r6c5 r6c6, 2356 r2c4 r2c5 r3c4 r3c5, 1246 r1c1 r1c2 r2c1 r2c2";
    ARROW, "arrow-sum", Lines, 17,
        "variant 6x6; givens 3....1/..6.../..4..5/....2./....../......; arrow r2c3 = r2c4 r1c4, \
         r6c1 = r6c2 r6c3, r4c4 = r3c4 r3c3 r4c3; placed ....6./....53/....../....../....../\
         ......";
    LITTLE_KILLER, "little-killer-sum", Lines, 17,
        "variant 6x6; givens ....../.....6/....../.4..../.6.1.2/....3.; little-killer 4 r1c2 \
         r2c1, 9 r1c3 r2c2 r3c1, 16 r1c4 r2c3 r3c2 r4c1; placed ....../....../....../....../\
         ....../...6..";
    RENBAN, "renban-run", Lines, 18,
        "variant 6x6; givens .4..../.....1/....1./....../46..5./.2....; renban r2c6 r1c6 r1c5, \
         r2c4 r3c4 r3c3, r6c4 r6c5 r5c5; placed ....../....../....../.1..../....../......";
    BETWEEN_LINE, "between-line", Lines, 18,
        "variant 6x6; givens ...4../.2..../....../....5./....../5....6; between-line r3c3 r4c3 \
         r5c3 r5c2, r3c4 r3c5 r2c5 r1c5, r1c2 r2c2 r2c3";
    EQUAL_SUMS, "equal-sums", Lines, 20,
        "variant 6x6; givens 63..../5....6/....../2....5/...1../......; region-sum-line r2c2 \
         r2c3 r1c3 r1c4 r2c4, r3c2 r4c2 r4c3 r4c4 r3c4, r6c2 r6c3 r6c4 r5c4 r5c5";
    SANDWICH, "sandwich-sum", Lines, 20,
        "variant 9x9; givens ..3.9.4../.74.82.../........./....61..7/.....46.9/..5.7..8./\
         ........./..24...../.47......; sandwich 8 r8, 18 r1, 8 r7; placed ........./........./\
         ....4..../........./7......../........./........./....1.9../.........";
    DOT_CHAIN, "dot-chain", Pairs, 24,
        "variant 6x6; givens ....../....../....../..2..1/4...../..3.4.; white-dot r1c1 r2c1, \
         r2c3 r3c3, r1c5 r1c6, r1c5 r2c5, r3c5 r4c5, r4c3 r4c4, r5c2 r6c2; placed ....../....../\
         ....../.4.3../....../......; marks 12356 123456 146 123456 23 34/12356 123456 456 \
         123456 12 23456/13 134 456 234 56 234/356 . . . 356 ./. 1256 16 12356 123 2356/1256 \
         1256 . 1256 . 256";
}

/// The techniques that each search reports.
pub(crate) static OF_STATED_CLUES: [&Technique; 11] = [
    &LAST_CELL,
    &COMBINATIONS,
    &HARD_COMBINATIONS,
    &MIN_MAX,
    &QUADRUPLE,
    &ARROW,
    &LITTLE_KILLER,
    &RENBAN,
    &BETWEEN_LINE,
    &EQUAL_SUMS,
    &SANDWICH,
];
pub(crate) static OF_LEFTOVERS: [&Technique; 4] =
    [&CAGE_SPLITTING, &INNIES_OUTIES, &DIFFERENCE, &HOUSE_OVERLAP];
pub(crate) static OF_NEEDS: [&Technique; 3] = [&CAGE_HIDDEN_SINGLE, &CAGE_OVERLAP, &COMMON_PEER];
pub(crate) static OF_NEEDS_IN_STATED_CLUES: [&Technique; 10] = [
    &CAGE_HIDDEN_SINGLE,
    &CAGE_OVERLAP,
    &COMMON_PEER,
    &QUADRUPLE,
    &ARROW,
    &LITTLE_KILLER,
    &RENBAN,
    &BETWEEN_LINE,
    &EQUAL_SUMS,
    &SANDWICH,
];
pub(crate) static OF_OBJECTIONS: [&Technique; 3] =
    [&MANDATORY_INCLUSION, &BLOCKED, &HIDDEN_KILLER_PAIR];

/// What each house of a derived sum beyond the first adds, and each open cell beyond two, in tenths.
const PER_HOUSE: u16 = 2;
const PER_CELL: u16 = 2;

/// The technique that a clue goes by, and the rating from which its steps start.
///
/// For a cage that is its easiest technique, and each way of reasoning has a name of its own.
pub(super) fn technique_and_rating(clue: &Clue, board: &Board) -> (&'static Technique, Rating) {
    let (tables, open) = (board.tables(), clue.cells & board.empty_cells());
    let technique = match &clue.source {
        ClueSource::Joined => &DOT_CHAIN,
        ClueSource::Rule(rule) => match tables.rules[*rule] {
            Rule::Arrow { .. } => &ARROW,
            Rule::LittleKiller { .. } => &LITTLE_KILLER,
            Rule::RegionSumLine { .. } => &EQUAL_SUMS,
            Rule::Renban { .. } => &RENBAN,
            Rule::Quadruple { .. } => &QUADRUPLE,
            Rule::Sandwich { .. } => &SANDWICH,
            Rule::BetweenLine { .. } => &BETWEEN_LINE,
            _ => &LAST_CELL,
        },
        ClueSource::Derived(derivation) => {
            let (houses, inside) = (derivation.houses(), derivation.cells());
            let is_cage = |it: &&Relation| matches!(it.condition, Condition::Sum(_));
            let technique = if inside.len() < houses.len() * usize::from(tables.size) {
                &HOUSE_OVERLAP
            } else if open.is_single() {
                if open.is_subset(inside) { &INNIE } else { &OUTIE }
            } else if open.intersects(inside) && !open.is_subset(inside) {
                &DIFFERENCE
            } else if tables.relations.iter().filter(is_cage).any(|it| open.is_subset(it.cells)) {
                &CAGE_SPLITTING
            } else {
                &INNIES_OUTIES
            };
            let size = PER_HOUSE * (houses.len() as u16 - 1)
                + PER_CELL * open.len().saturating_sub(2) as u16;
            return (technique, technique.rating.plus(size));
        }
    };
    (technique, technique.rating)
}

/// The rating of a step: the `base` rating of its clue, plus how much harder `technique` is than a
/// cage's easiest, plus a tenth for each item of `reading`, such as a listed combination.
pub(super) fn rating(technique: &Technique, base: Rating, reading: usize) -> Rating {
    /// However long a list, its step is easier than a net.
    const MOST_READING: usize = 20;
    base.plus(
        technique.rating.tenths() - LAST_CELL.rating.tenths() + reading.min(MOST_READING) as u16,
    )
}
