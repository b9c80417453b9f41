//! The shape of each role, link and effect. No two differ in colour alone.

use std::fmt;

use super::geometry::Point;
use super::route::Curve;
use crate::board::CandidateSet;
use crate::step::{Effect, LinkKind, Role};

/// The shapes of badges, as paths from the centre.
const DISC: &str = "m-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0";
const SQUARE: &str = "m-8-8h16v16h-16z";
const HEXAGON: &str = "m0-10 8.5 5v10l-8.5 5-8.5-5v-10z";
const DIAMOND: &str = "m0-11 10 11-10 11-10-11z";
/// These two are wide enough to go round another badge.
const RING: &str = "m-11.5 0a11.5 11.5 0 0 0 23 0a11.5 11.5 0 0 0-23 0";
const BURST: &str = "m0-13 3.4 4.7 5.8-.9-.9 5.8 4.7 3.4-4.7 3.4.9 5.8-5.8-.9-3.4 4.7-3.4-4.7-5.8.9.9-5.8-4.7-3.4 4.7-3.4-.9-5.8 5.8.9z";
/// The stroke falls to the right, since one that rose would merge with a 2, a 4 or a 7.
const STRUCK_DISC: &str = "m-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0m2.6-6.4 12.8 12.8";
const BARRED_SQUARE: &str = "m-10.5-10.5h21v21h-21zl21 21";

/// The kinds of link, in the order of the key.
pub(super) const LINK_KINDS: [LinkKind; 3] = [LinkKind::Strong, LinkKind::Weak, LinkKind::Implies];

/// How a role is drawn.
pub(super) struct RoleStyle {
    pub class: &'static str,
    pub badge: &'static str,
    /// How far inside a house its outline runs, so that the outlines of two roles do not merge.
    pub inset: f32,
}

impl RoleStyle {
    pub const fn of(role: Role) -> Self {
        let (class, badge, inset) = match role {
            Role::Primary => ("primary", DISC, 2.5),
            Role::Secondary => ("secondary", SQUARE, 4.5),
            Role::Tertiary => ("tertiary", HEXAGON, 3.5),
            Role::Exception => ("exception", DIAMOND, 3.5),
            Role::Assumed => ("assumed", RING, 3.5),
            Role::Conflict => ("conflict", BURST, 3.0),
        };
        Self { class, badge, inset }
    }
}

/// One shape on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// Its kind and its colour, as two classes of `picture.css`.
    pub class: String,
    /// The data of an SVG path.
    pub path: String,
    /// The candidates that it marks or joins, if any.
    pub on: CandidateSet,
}

/// Marks, each to be painted over those before it. It displays as elements of SVG.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlay(pub Vec<Mark>);

impl Overlay {
    /// Adds a shape that belongs to the candidates `on`.
    pub(super) fn add_on(&mut self, kind: &str, colour: &str, path: String, on: CandidateSet) {
        self.0.push(Mark { class: format!("{kind} {colour}"), path, on });
    }

    /// Adds shapes that belong to no candidate, as one mark.
    pub(super) fn add(
        &mut self,
        kind: &str,
        colour: &str,
        paths: impl IntoIterator<Item = String>,
    ) {
        let path: String = paths.into_iter().collect();
        if !path.is_empty() {
            self.add_on(kind, colour, path, CandidateSet::EMPTY);
        }
    }

    pub(super) fn add_badge(&mut self, badge: Badge, at: Point, on: CandidateSet) {
        self.add_on(badge.kind, badge.colour, format!("M{at}{}", badge.shape), on);
    }

    /// Adds links of one kind, each with the candidates at its ends.
    pub(super) fn add_arrows(&mut self, kind: LinkKind, curves: &[(Curve, CandidateSet)]) {
        let (line, head) = match kind {
            LinkKind::Strong => ("strong", "arrow"),
            LinkKind::Weak => ("weak", "arrow"),
            LinkKind::Implies => ("implies", "barbs"),
        };
        curves.iter().for_each(|(curve, on)| self.add_on(line, "link", curve.shaft(), *on));
        curves.iter().for_each(|(curve, on)| self.add_on(head, "link", curve.head(), *on));
    }

    /// The same picture with one mark for each run of one class, which keeps pages small.
    pub fn merged(&self) -> Self {
        let merge = |run: &[Mark]| Mark {
            class: run[0].class.clone(),
            path: run.iter().map(|mark| mark.path.as_str()).collect(),
            on: CandidateSet::EMPTY,
        };
        Self(self.0.chunk_by(|a, b| a.class == b.class).map(merge).collect())
    }
}

impl fmt::Display for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let element = |Mark { class, path, .. }| write!(f, r#"<path class="{class}" d="{path}"/>"#);
        self.merged().0.into_iter().try_for_each(element)
    }
}

/// What goes behind a pencil mark.
#[derive(Clone, Copy)]
pub(super) struct Badge {
    kind: &'static str,
    colour: &'static str,
    shape: &'static str,
}

impl Badge {
    /// For a candidate that a link passes through, and that has no role.
    pub const BYSTANDER: Self = Self { kind: "badge", colour: "bystander", shape: DISC };
    /// For a candidate that is supposed to be false.
    pub const DENIED: Self = Self { kind: "badge", colour: "denied", shape: BARRED_SQUARE };

    pub const fn of_role(role: Role) -> Self {
        let RoleStyle { class, badge, .. } = RoleStyle::of(role);
        Self { kind: "badge", colour: class, shape: badge }
    }

    pub const fn of_effect(effect: &Effect) -> Self {
        match effect {
            Effect::Place(_) => Self { kind: "badge", colour: "placement", shape: DISC },
            Effect::Eliminate(_) => Self { kind: "struck", colour: "removal", shape: STRUCK_DISC },
        }
    }
}

/// Slanting lines, `gap` apart, across the square at `corner`.
pub(super) fn hatching(corner: Point, side: f32, gap: f32) -> String {
    let offsets = (1_u8..).map(|line| f32::from(line) * gap).take_while(|&it| it < 2.0 * side);
    let line = |offset: f32| {
        let (near, far) = ((offset - side).max(0.0), offset.min(side));
        format!("M{} {}", corner + Point { x: near, y: far }, corner + Point { x: far, y: near })
    };
    offsets.map(line).collect()
}
