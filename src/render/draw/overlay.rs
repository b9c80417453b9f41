//! What a step adds to the picture of its board: the pattern, the links and the effect.
//!
//! This is the only place where they are laid out. Pictures write the marks as SVG, and records
//! hand them to the pages and the app, which paint them as they are.

use std::borrow::Cow;
use std::ops::{BitOr, Sub};

use super::geometry::{CELL, MarkRows, corner};
use super::outline::outline;
use super::route::Router;
use super::shape::{Badge, LINK_KINDS, Overlay, RoleStyle, hatching};
use crate::board::{Board, CandidateSet, CellSet, HouseSet};
use crate::sort::CompactSort;
use crate::step::{Arg, Branch, Effect, Highlights, Link, Message, Role, Step};

/// More links than this hide the board and show nothing, so such a net has its badges alone.
const MOST_LINKS: usize = 40;
/// Where an argument can be followed line by line, it shows no more badges than this at once.
const MOST_AT_ONCE: usize = 20;

/// What is to be drawn: a step, or one line of its argument.
pub(crate) struct Focus<'a> {
    pub(super) highlights: Cow<'a, Highlights>,
    pub(super) effect: Option<&'a Effect>,
    pub(super) supposed: Supposed,
}

/// What a line of an argument supposes, together with the lines that it stands under.
#[derive(Clone, Copy, Default)]
pub(crate) struct Supposed {
    all: CandidateSet,
    /// Those that are supposed to be false.
    pub(super) denied: CandidateSet,
}

impl<'a> Focus<'a> {
    /// All of a step.
    pub fn whole(step: &'a Step) -> Self {
        let highlights = Cow::Borrowed(step.highlights());
        Self { highlights, effect: Some(&step.effect), supposed: Supposed::default() }
    }

    /// A step whose lines can be drawn too. Of a large net that is only what it supposes, where
    /// that fails, and what follows.
    pub fn overview(step: &'a Step) -> Self {
        let whole = Self::whole(step);
        if step.branches().is_empty() || (whole.marked() | whole.linked()).len() <= MOST_AT_ONCE {
            return whole;
        }
        let ends = only(step.highlights(), &[Role::Assumed, Role::Conflict]);
        Self { highlights: Cow::Owned(ends), ..whole }
    }

    /// A line under others that suppose `above`. One that opens a case shows its supposition alone,
    /// since the rest has lines of its own.
    pub fn line(line: &Branch, above: Supposed) -> Self {
        let own =
            line.highlights().candidates_in(Role::Assumed).collect::<CandidateSet>() - above.all;
        let denied = if denies(line.message()) { above.denied | own } else { above.denied };
        let supposed = Supposed { all: above.all | own, denied };
        let highlights = match own.is_empty() || line.branches().is_empty() {
            true => line.highlights().clone(),
            false => only(line.highlights(), &[Role::Assumed]),
        };
        let highlights = Cow::Owned(highlights.candidates(Role::Assumed, supposed.all));
        Self { highlights, effect: None, supposed }
    }

    /// What the lines under this one take for granted.
    pub fn supposed(&self) -> Supposed {
        self.supposed
    }

    /// The marks that show it on `board`, to go beneath the digits.
    pub fn overlay(&self, board: &Board) -> Overlay {
        let mut out = Overlay::default();
        let rows = MarkRows::under(board.tables());
        self.draw_regions(&mut out, board);
        let (marked, linked) = (self.marked(), self.linked());
        draw_links(&mut out, &self.links(), rows, Router::new(board, marked | linked));

        let mut badges = |badge, candidates: CandidateSet| {
            for candidate in (candidates & *board.live()).iter() {
                out.add_badge(badge, rows.spot(candidate), candidate.into());
            }
        };
        self.badged().for_each(|(role, candidates)| badges(Badge::of_role(role), candidates));
        badges(Badge::DENIED, self.supposed.denied);
        badges(Badge::BYSTANDER, linked - marked);
        for (effect, candidate) in
            self.effect.iter().flat_map(|it| it.facts().map(move |fact| (it, fact.candidate)))
        {
            out.add_badge(Badge::of_effect(effect), rows.spot(candidate), candidate.into());
        }
        out
    }

    /// The candidates that get the badge of each role.
    ///
    /// The effect takes the place of a badge, but for those that go round it: what is supposed is
    /// most often what is then removed.
    pub(super) fn badged(&self) -> impl Iterator<Item = (Role, CandidateSet)> {
        let (affected, denied) = (self.affected(), self.supposed.denied);
        by_role(&self.highlights.candidates).map(move |(role, candidates)| match role {
            Role::Assumed | Role::Conflict => (role, candidates - denied),
            _ => (role, candidates - affected),
        })
    }

    /// The links, each once, unless there are too many to draw.
    pub(super) fn links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for link in self.highlights.links() {
            if !links.contains(link) {
                links.push(*link);
            }
            if links.len() > MOST_LINKS {
                return Vec::new();
            }
        }
        links
    }

    fn affected(&self) -> CandidateSet {
        self.effect.into_iter().flat_map(Effect::facts).map(|fact| fact.candidate).collect()
    }

    /// The candidates that have a role, or that the effect changes.
    pub(super) fn marked(&self) -> CandidateSet {
        self.highlights.candidates.iter().fold(self.affected(), |all, &(_, set)| all | set)
    }

    pub(super) fn linked(&self) -> CandidateSet {
        self.links().iter().fold(CandidateSet::EMPTY, |all, link| all | link.from | link.to)
    }

    /// Draws the cells and houses. A cell takes one colour only, since blue on amber is mud.
    fn draw_regions(&self, out: &mut Overlay, board: &Board) {
        let areas = |houses: HouseSet| houses.iter().map(|house| board.tables().houses[house]);
        let Highlights { houses, cells, .. } = &*self.highlights;
        let target: CellSet =
            self.effect.and_then(Effect::placement).map(|it| it.cell).into_iter().collect();
        let tinted = target | cells.iter().map(|&(_, cells)| cells).collect();
        let washed: Vec<_> = houses
            .iter()
            .map(|&(role, set)| (role, areas(set).collect::<CellSet>() - tinted))
            .collect();
        for (kind, parts) in [("wash", &washed), ("tint", cells)] {
            for (role, cells) in by_role(parts) {
                let class = RoleStyle::of(role).class;
                out.add(kind, class, squares(cells - target, 0.0));
                if role == Role::Conflict {
                    out.add(
                        "hatch",
                        class,
                        cells.iter().map(|it| hatching(corner(it), CELL, 10.0)),
                    );
                }
            }
        }
        for (role, cells) in by_role(cells) {
            if matches!(role, Role::Assumed | Role::Conflict) {
                let RoleStyle { class, inset, .. } = RoleStyle::of(role);
                out.add("house", class, squares(cells, inset));
            }
        }
        for (role, houses) in by_role(houses) {
            let RoleStyle { class, inset, .. } = RoleStyle::of(role);
            out.add("house", class, areas(houses).map(|cells| outline(cells, inset)));
        }
        out.add("target", "placement", squares(target, 3.0));
    }
}

/// The cells, candidates and houses that play one of these roles, without any link.
fn only(highlights: &Highlights, roles: &[Role]) -> Highlights {
    let mut kept = Highlights { links: Vec::new(), ..highlights.clone() };
    kept.cells.retain(|(role, _)| roles.contains(role));
    kept.candidates.retain(|(role, _)| roles.contains(role));
    kept.houses.retain(|(role, _)| roles.contains(role));
    kept
}

/// Whether a line says "suppose that r1c2 is not 5". Its highlights tell only which candidate.
fn denies(line: &Message) -> bool {
    line.args().iter().any(|argument| match argument {
        ("assumed", Arg::Message(clause)) => clause.id() == "cell-is-not",
        (_, Arg::Message(clause)) => denies(clause),
        _ => false,
    })
}

/// The members of each role. One that has several roles keeps the most particular.
pub(super) fn by_role<Set>(parts: &[(Role, Set)]) -> impl Iterator<Item = (Role, Set)>
where
    Set: Copy + Default + BitOr<Output = Set> + Sub<Output = Set>,
{
    let mut taken = Set::default();
    Role::BY_PRECEDENCE.into_iter().map(move |role| {
        let sets = parts.iter().filter(|(each, _)| *each == role);
        let members = sets.fold(Set::default(), |all, &(_, set)| all | set) - taken;
        taken = taken | members;
        (role, members)
    })
}

fn draw_links(out: &mut Overlay, links: &[Link], rows: MarkRows, mut router: Router<'_>) {
    let mut groups: Vec<_> = links.iter().flat_map(|link| [link.from, link.to]).collect();
    groups.retain(|group| group.len() > 1);
    groups.compact_sort_by(Ord::cmp);
    groups.dedup();
    for group in groups {
        let spots: Vec<_> = group.iter().map(|member| rows.spot(member).to_string()).collect();
        out.add_on("group", "link", format!("M{}", spots.join(" ")), group);
    }
    for kind in LINK_KINDS {
        let links = links.iter().filter(|link| link.kind == kind);
        let curves = links.filter_map(|link| Some((router.route(link)?, link.from | link.to)));
        out.add_arrows(kind, &curves.collect::<Vec<_>>());
    }
}

fn squares(cells: CellSet, inset: f32) -> impl Iterator<Item = String> {
    cells.iter().map(move |cell| outline(cell.into(), inset))
}
