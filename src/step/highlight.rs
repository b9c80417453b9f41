//! What to point at when a step is drawn. Renderers choose the colours; techniques only the roles.
//!
//! Every technique calls the builders here, and none of them is hot. They are kept out of line, so
//! that each is compiled once rather than into every explanation.

use serde::{Deserialize, Serialize};

use super::Message;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, House, HouseSet};

/// The part that a cell, candidate or house plays in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The heart of the pattern: a subset, a pivot, a fish's base; in a chain, what is true.
    Primary,
    /// Its counterpart: wings, a fish's cover, the other colour; in a chain, what is false.
    Secondary,
    /// A third group, where two are not enough: another almost locked set, a witness.
    Tertiary,
    /// What would spoil the plain pattern: a fin, a guardian, an extra candidate.
    Exception,
    /// What an argument supposes, in order to see what would follow.
    Assumed,
    /// The cell or house where an assumption fails.
    Conflict,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[
        Self::Primary,
        Self::Secondary,
        Self::Tertiary,
        Self::Exception,
        Self::Assumed,
        Self::Conflict,
    ];

    /// The most particular first: what has several roles is shown in the first of them.
    pub(crate) const BY_PRECEDENCE: [Self; 6] = [
        Self::Conflict,
        Self::Assumed,
        Self::Exception,
        Self::Primary,
        Self::Secondary,
        Self::Tertiary,
    ];

    /// The role in which to show something, given which of the `parts` have it.
    pub(crate) fn foremost<Set>(parts: &[(Self, Set)], has: impl Fn(&Set) -> bool) -> Option<Self> {
        let is_played = |role: &Self| parts.iter().any(|(each, set)| each == role && has(set));
        Self::BY_PRECEDENCE.into_iter().find(is_played)
    }
}

/// How the two ends of a link constrain each other. An end holds if one of its candidates does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LinkKind {
    /// At least one end holds, in the position as it stands.
    Strong,
    /// At most one end holds, in the position as it stands.
    Weak,
    /// The argument goes from the one to the other, but only under an assumption.
    Implies,
}

/// A link between two candidates, or groups of candidates, in the direction of the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) kind: LinkKind,
    pub(crate) from: CandidateSet,
    pub(crate) to: CandidateSet,
}

impl Link {
    /// What the link says of its ends.
    pub fn kind(&self) -> LinkKind {
        self.kind
    }

    /// The end where it starts.
    pub fn from(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.from.iter()
    }

    /// The end that it leads to.
    pub fn to(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.to.iter()
    }
}

/// The parts of a pattern, by role. The effect is not among them, and every candidate that they
/// name is on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    pub(crate) houses: Vec<(Role, HouseSet)>,
    pub(crate) cells: Vec<(Role, CellSet)>,
    pub(crate) candidates: Vec<(Role, CandidateSet)>,
    pub(crate) links: Vec<Link>,
    pub(crate) labels: Vec<(Role, Message)>,
}

impl Highlights {
    /// The roles that something plays.
    pub fn roles(&self) -> impl Iterator<Item = Role> + '_ {
        Role::ALL.iter().copied().filter(|&role| {
            let has_cells = self.cells_in(role).next().is_some();
            has_cells || self.candidates_in(role).count() + self.houses_in(role).count() > 0
        })
    }

    /// The houses that play this role.
    pub fn houses_in(&self, role: Role) -> impl Iterator<Item = House> + use<> {
        playing(role, &self.houses).collect::<HouseSet>().iter()
    }

    /// The cells that play this role.
    pub fn cells_in(&self, role: Role) -> impl Iterator<Item = Cell> + use<> {
        playing(role, &self.cells).collect::<CellSet>().iter()
    }

    /// The candidates that play this role.
    pub fn candidates_in(&self, role: Role) -> impl Iterator<Item = Candidate> + use<> {
        playing(role, &self.candidates).fold(CandidateSet::EMPTY, |all, set| all | set).iter()
    }

    /// The links, in the order of the argument.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// What a key calls this role, in the words of the step's text: `set A`, `fin`.
    pub fn label_of(&self, role: Role) -> Message {
        let own = self.labels.iter().find(|(each, _)| *each == role);
        own.map_or_else(|| general_label(role), |(_, label)| label.clone())
    }

    pub(crate) fn new() -> Self {
        Self::default()
    }

    #[inline(never)]
    pub(crate) fn houses(mut self, role: Role, houses: impl Into<HouseSet>) -> Self {
        self.houses.push((role, houses.into()));
        self
    }

    #[inline(never)]
    pub(crate) fn cells(mut self, role: Role, cells: impl Into<CellSet>) -> Self {
        self.cells.push((role, cells.into()));
        self
    }

    #[inline(never)]
    pub(crate) fn candidates(mut self, role: Role, candidates: impl Into<CandidateSet>) -> Self {
        self.candidates.push((role, candidates.into()));
        self
    }

    /// Marks both the candidates and their cells.
    pub(crate) fn group(self, role: Role, candidates: impl Into<CandidateSet>) -> Self {
        let candidates = candidates.into();
        self.cells(role, candidates.cells()).candidates(role, candidates)
    }

    #[inline(never)]
    pub(crate) fn link(
        mut self,
        kind: LinkKind,
        from: impl Into<CandidateSet>,
        to: impl Into<CandidateSet>,
    ) -> Self {
        self.links.push(Link { kind, from: from.into(), to: to.into() });
        self
    }

    /// Says what the key calls `role`.
    #[inline(never)]
    pub(crate) fn label(mut self, role: Role, label: Message) -> Self {
        self.labels.push((role, label));
        self
    }
}

fn playing<Set: Copy>(role: Role, parts: &[(Role, Set)]) -> impl Iterator<Item = Set> {
    parts.iter().filter(move |(each, _)| *each == role).map(|&(_, set)| set)
}

fn general_label(role: Role) -> Message {
    match role {
        Role::Primary => super::message!("role-primary"),
        Role::Secondary => super::message!("role-secondary"),
        Role::Tertiary => super::message!("role-tertiary"),
        Role::Exception => super::message!("role-exception"),
        Role::Assumed => super::message!("role-assumed"),
        Role::Conflict => super::message!("role-conflict"),
    }
}
