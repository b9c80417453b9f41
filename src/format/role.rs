//! What a key, a column or an attribute holds, going by its name.

use arrayvec::ArrayString;

use super::error::Problem;
use super::tree::TEXT_KEY;
use super::word::SHORTEST_FRAGMENT;

/// What a key or a column holds. Of two names for one thing, the lower rank is the surer sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Puzzle {
        rank: usize,
    },
    Id {
        rank: usize,
    },
    Label {
        rank: usize,
    },
    Solution,
    /// What a pupil or a program played.
    Moves,
    /// An extra rule of this name, as `true` or with its cells.
    Rule(&'static str),
    /// The name of a variant, or else a word for none: `classic`.
    Variant,
    /// Some kind or other, which may be a variant: `killer`, but also `daily`.
    Kind,
}

#[rustfmt::skip]
const PUZZLES: &[&str] = &[
    "position", "puzzle", "quiz", "quizzes", "question", "problem", "mission", "unsolved", "given",
    "clue", "initial", "start", "sudoku", "task", "original", "grid", "board", "game", "input",
    "row", "cell", "data",
];
const IDS: &[&str] = &["id", "puzzleid", "sudokuid", "uuid", "number", "no", "nr", "unnamed0"];
const MOVES: &[&str] = &["move", "claim"];
const LABELS: &[&str] = &["label", "name", "title", "comment", "description", "note"];
/// The first three count as part of a name too, as in `solved_grid`.
const SOLUTIONS: &[&str] = &["solution", "solved", "answer", "output", "target"];
const VARIANT_KEYS: &[&str] = &["variant", "variation", "sudokuvariant", "sudokutype"];
#[rustfmt::skip]
const KIND_KEYS: &[&str] = &[
    "kind", "type", "gametype", "puzzletype", "mode", "gamemode", "category", "style", "rule",
    "ruleset",
];
/// Keys that have a rule under them, besides the names of variants.
#[rustfmt::skip]
const RULE_KEYS: &[&str] = &[
    "cage", "killercage", "thermometer", "region", "extraregion", "constraint", "customconstraint",
    "inequalities", "dot", "evencell", "oddcell", "parity", "xv", "quadruple", "littlekiller",
    "disjointgroup",
];
#[rustfmt::skip]
const VARIANTS: &[&str] = &[
    "killer", "jigsaw", "irregular", "squiggly", "diagonal", "sudokux", "xsudoku", "hyper",
    "windoku", "thermo", "arrow", "antiknight", "antiking", "sandwich", "samurai", "kropki",
    "greaterthan", "nonconsecutive", "consecutive", "latinsquare", "kenken", "kakuro", "evenodd",
    "oddeven", "disjoint", "renban", "whisper", "palindrome", "futoshiki", "skyscraper", "asterisk",
];
/// What a key for the variant has in it, if there is none.
#[rustfmt::skip]
const NO_VARIANT: &[&str] = &[
    "classic", "standard", "normal", "regular", "plain", "vanilla", "default", "basic", "original",
    "traditional", "none", "null", "false", "easy", "medium", "hard", "expert",
];

/// The keys of one cell: for its digit, its row and its column.
pub(super) const VALUE_KEYS: &[&str] =
    &["value", "val", "digit", "number", "num", "v", "cell", "clue", TEXT_KEY];
pub(super) const ROW_KEYS: &[&str] = &["row", "r", "y", "i"];
pub(super) const COLUMN_KEYS: &[&str] = &["col", "column", "c", "x", "j"];

/// The start of a name, in small letters and without punctuation.
pub(super) fn simplified(name: &str) -> ArrayString<128> {
    let letters = name.chars().filter(|character| character.is_alphanumeric());
    let mut simple = ArrayString::new();
    // No name that has a role is as long, and a letter takes up to four bytes.
    letters
        .flat_map(char::to_lowercase)
        .take(simple.capacity() / 4)
        .for_each(|letter| simple.push(letter));
    simple
}

impl Role {
    /// The role of this name, whatever its case, punctuation or number.
    pub(super) fn of(name: &str) -> Option<Self> {
        let name = &*simplified(name);
        let singular = name.strip_suffix('s').unwrap_or(name);
        let is_it = |&word: &&str| name == word || singular == word;
        let rank = |words: &[&str]| words.iter().position(is_it);
        let flag = ["is", "has", "use"].iter().find_map(|verb| singular.strip_prefix(verb));
        let rule = || RULE_KEYS.iter().chain(VARIANTS).find(|&it| is_it(it) || flag == Some(it));
        let is_solution = || SOLUTIONS[..3].iter().any(|word| name.contains(word));
        None.or_else(|| rank(PUZZLES).map(|rank| Self::Puzzle { rank }))
            .or_else(|| rank(IDS).map(|rank| Self::Id { rank }))
            .or_else(|| rank(LABELS).map(|rank| Self::Label { rank }))
            .or_else(|| rank(MOVES).map(|_| Self::Moves))
            .or_else(|| rule().copied().map(Self::Rule))
            .or_else(|| rank(VARIANT_KEYS).map(|_| Self::Variant))
            .or_else(|| rank(KIND_KEYS).map(|_| Self::Kind))
            .or_else(|| name.contains("unsolved").then_some(Self::Puzzle { rank: PUZZLES.len() }))
            .or_else(|| (rank(SOLUTIONS).is_some() || is_solution()).then_some(Self::Solution))
    }

    /// The variant that this text declares, under a key of this role.
    pub(super) fn variant_in(self, text: &str) -> Option<Problem> {
        // In ipuz the kind is an address, which ends in the name.
        let name = || simplified(text.rsplit('/').next().unwrap_or(text));
        let has_any = |words: &[&str]| words.iter().any(|word| name().contains(word));
        match self {
            Self::Rule(kind) => {
                let is_cells = text.len() >= SHORTEST_FRAGMENT
                    && text.contains(|it: char| it.is_ascii_digit());
                (is_cells || ["true", "yes"].contains(&&*name())).then(|| Problem::variant(kind))
            }
            Self::Variant | Self::Kind if has_any(VARIANTS) || &*name() == "x" => {
                Some(Problem::variant(text))
            }
            Self::Variant => {
                let is_word = name().contains(|it: char| it.is_alphabetic() && it != 'x');
                (is_word && !has_any(NO_VARIANT) && !["sudoku", "no"].contains(&&*name()))
                    .then(|| Problem::variant(text))
            }
            _ => None,
        }
    }

    pub(super) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle { .. })
    }

    pub(super) fn is_id(self) -> bool {
        matches!(self, Self::Id { .. })
    }

    pub(super) fn is_label(self) -> bool {
        matches!(self, Self::Label { .. })
    }
}
