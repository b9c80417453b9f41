//! The kinds of rule that new puzzles can have.

use crate::board::Rule;

/// A kind of rule that a new puzzle is to have. Any may be combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum RuleKind {
    /// No digit repeats on either long diagonal.
    Diagonals,
    /// No digit repeats in four more 3×3 windows.
    Windoku,
    /// No digit repeats among the cells that have the same place in their boxes.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch, even at a corner, differ.
    AntiKing,
    /// Cells side by side are not consecutive.
    NonConsecutive,
    /// Compact regions take the place of the boxes.
    Jigsaw,
    /// Cages with sums cover the grid, and there are no givens.
    Killer,
    /// Every white and black dot is shown.
    Kropki,
    /// A sign stands between each two cells side by side in a box.
    GreaterThan,
    /// Some cells are marked as odd or even.
    OddEven,
    /// Digits rise along thermometers.
    Thermo,
    /// The digits along each arrow add up to its bulb.
    Arrow,
}

impl RuleKind {
    /// Its rules, if they are the same in every puzzle.
    pub(in crate::generate) fn fixed_rules(self) -> &'static [Rule] {
        match self {
            Self::Diagonals => &[Rule::RisingDiagonal, Rule::FallingDiagonal],
            Self::Windoku => &[Rule::Windoku],
            Self::Disjoint => &[Rule::Disjoint],
            Self::AntiKnight => &[Rule::AntiKnight],
            Self::AntiKing => &[Rule::AntiKing],
            Self::NonConsecutive => &[Rule::NonConsecutive],
            _ => &[],
        }
    }

    /// The kind whose puzzles have such a rule, if any have.
    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        Some(match rule {
            Rule::RisingDiagonal | Rule::FallingDiagonal => Self::Diagonals,
            Rule::Windoku => Self::Windoku,
            Rule::Disjoint => Self::Disjoint,
            Rule::AntiKnight => Self::AntiKnight,
            Rule::AntiKing => Self::AntiKing,
            Rule::NonConsecutive => Self::NonConsecutive,
            Rule::Regions { .. } => Self::Jigsaw,
            Rule::Cage { .. } => Self::Killer,
            Rule::WhiteDot { .. } | Rule::BlackDot { .. } => Self::Kropki,
            Rule::GreaterThan { .. } => Self::GreaterThan,
            Rule::Odd { .. } | Rule::Even { .. } => Self::OddEven,
            Rule::Thermometer { .. } => Self::Thermo,
            Rule::Arrow { .. } => Self::Arrow,
            _ => return None,
        })
    }
}
