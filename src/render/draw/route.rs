//! Bends each link so that it keeps clear of digits, badges and the links before it.

use super::geometry::{BADGE, BOARD, HALF_CELL, MARK_PITCH, MarkRows, Point, cell_at, corner};
use crate::board::{Board, Candidate, CandidateSet};
use crate::step::Link;

/// The bends to try on either side: how far the middle of a link lies from the straight line.
const BENDS: [f32; 6] = [5.0, 9.0, 13.0, 18.0, 24.0, 30.0];
/// How far along the straight line a link turns, if it must leave that line at once.
const HOOK: f32 = 22.0;
/// The distance between the points at which a curve is checked.
const STRIDE: f32 = 4.0;
/// The least length of a link that shows its kind and its direction.
const SHORTEST: f32 = 15.0;
const HEAD_LENGTH: f32 = 7.0;

/// A cubic Bézier curve with an arrowhead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    start: Point,
    controls: [Point; 2],
    end: Point,
}

impl Curve {
    pub fn straight(start: Point, end: Point) -> Self {
        Self { start, controls: [(start + end) * 0.5; 2], end }
    }

    /// The curve whose control points lie `reach` along the straight line from its ends.
    fn bent(start: Point, end: Point, bend: f32, reach: f32) -> Self {
        let forward = start.direction(end);
        let (along, aside) = (forward * reach, forward.turned() * (bend / 0.75));
        Self { start, controls: [start + along + aside, end - along + aside], end }
    }

    /// The path of the line, which stops within the head.
    pub fn shaft(&self) -> String {
        let Self { start, controls: [first, second], end } = *self;
        format!("M{start}C{first} {second} {}", end + self.backwards() * (HEAD_LENGTH / 2.0))
    }

    /// The path of the head: from one barb by the tip to the other.
    pub fn head(&self) -> String {
        let back = self.backwards() * HEAD_LENGTH;
        let (base, barb) = (self.end + back, back.turned() * 0.5);
        format!("M{} {} {}", base + barb, self.end, base - barb)
    }

    fn backwards(&self) -> Point {
        self.end.direction(self.controls[1])
    }

    /// The curve less what lies under the badges at its ends.
    fn between_badges(self) -> Self {
        let start = self.start + self.start.direction(self.controls[0]) * BADGE;
        Self { start, end: self.end + self.backwards() * BADGE, ..self }
    }

    fn length(&self) -> f32 {
        let Self { start, controls: [first, second], end } = *self;
        let by_controls = start.distance(first) + first.distance(second) + second.distance(end);
        (start.distance(end) + by_controls) / 2.0
    }

    fn at(&self, t: f32) -> Point {
        let (Self { start, controls: [first, second], end }, s) = (*self, 1.0 - t);
        start * (s * s * s) + (first * s + second * t) * (3.0 * s * t) + end * (t * t * t)
    }

    fn points(self) -> impl Iterator<Item = Point> {
        let count = (self.length() / STRIDE) as u16 + 1;
        (0..count).map(move |index| self.at((f32::from(index) + 0.5) / f32::from(count)))
    }
}

/// Finds the way for the links of one step.
pub(super) struct Router<'a> {
    rows: MarkRows,
    board: &'a Board,
    badges: CandidateSet,
    /// Points along the links so far.
    taken: Vec<Point>,
}

impl<'a> Router<'a> {
    pub fn new(board: &'a Board, badges: CandidateSet) -> Self {
        Self { rows: MarkRows::under(board.tables()), board, badges, taken: Vec::new() }
    }

    /// The clearest curve between the nearest members of the link's ends, if it has two.
    pub fn route(&mut self, link: &Link) -> Option<Curve> {
        let pairs = link.from.iter().flat_map(|a| link.to.iter().map(move |b| (a, b)));
        let pairs =
            pairs.filter(|(a, b)| a != b).map(|(a, b)| (self.rows.spot(a), self.rows.spot(b)));
        let (start, end) = least(pairs, |(start, end)| start.distance(*end))?;
        let third = start.distance(end) / 3.0;
        let reaches = [third, third.min(HOOK)];
        let bends = BENDS.into_iter().flat_map(|bend| [bend, -bend]);
        let bent = bends.flat_map(|bend| reaches.map(|reach| Curve::bent(start, end, bend, reach)));
        let curves = [Curve::straight(start, end)].into_iter().chain(bent);
        let curve = least(curves.map(Curve::between_badges), |curve| self.cost(*curve))?;
        self.taken.extend(curve.points());
        Some(curve)
    }

    fn cost(&self, curve: Curve) -> f32 {
        let bend = curve.at(0.5).distance((curve.start + curve.end) * 0.5);
        let shortfall = (SHORTEST - curve.length()).max(0.0);
        // A head hides more than a line does.
        let head = self.clutter(curve.end + curve.backwards() * (0.7 * HEAD_LENGTH));
        let line: f32 = curve.points().map(|at| self.clutter(at)).sum();
        line + 4.0 * head + 0.15 * bend + 3.0 * shortfall
    }

    /// How much harm a line through `at` does.
    fn clutter(&self, at: Point) -> f32 {
        let cell = cell_at(at).filter(|&cell| self.board.tables().cells.contains(cell));
        let Some(cell) = cell else { return BOARD };
        let is_near = |place: Point, radius: f32| at.distance(place) < radius;
        let marks = self.board.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
        let over_mark = |mark| match self.badges.contains(mark) {
            true if is_near(self.rows.spot(mark), BADGE) => 4.0,
            false if is_near(self.rows.spot(mark), 7.0) => 1.0,
            _ => 0.0,
        };
        let is_over_digit =
            self.board.digits()[cell].is_some() && is_near(corner(cell) + HALF_CELL, MARK_PITCH);
        let is_over_link = self.taken.iter().any(|&place| is_near(place, STRIDE));
        // A link that runs along the edge of a box is lost in its thick line.
        let is_edge = |length: f32| (length + 6.0) % (BOARD / 3.0) < 12.0;
        marks.map(over_mark).sum::<f32>()
            + f32::from(is_edge(at.x) || is_edge(at.y))
            + 0.15 * f32::from(is_over_digit)
            + 1.2 * f32::from(is_over_link)
    }
}

/// The first of the items with the lowest cost.
fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    let costed = items.map(|item| (cost(&item), item));
    costed.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, item)| item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit, Grid};
    use crate::step::LinkKind;

    fn five_in_row_2(column: u8) -> Candidate {
        Candidate::new(Cell::new(2, column).unwrap(), Digit::new(5).unwrap())
    }

    #[test]
    fn a_link_goes_round_a_badge_in_its_way() {
        let [from, between, to] = [1, 3, 5].map(five_in_row_2);
        let link = Link { kind: LinkKind::Weak, from: from.into(), to: to.into() };
        let board = Board::new(&Grid::EMPTY);
        let curve = Router::new(&board, between.into()).route(&link).unwrap();
        assert!(curve.points().all(|at| at.distance(MarkRows::PLAIN.spot(between)) >= BADGE));
    }

    #[test]
    fn two_links_between_the_same_marks_stay_apart() {
        let [from, to] = [1, 4].map(|column| five_in_row_2(column).into());
        let board = Board::new(&Grid::EMPTY);
        let mut router = Router::new(&board, from | to);
        let [first, second] = [LinkKind::Strong, LinkKind::Weak]
            .map(|kind| router.route(&Link { kind, from, to }).unwrap());
        assert!(first.at(0.5).distance(second.at(0.5)) > STRIDE);
    }
}
