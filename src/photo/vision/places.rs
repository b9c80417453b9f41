//! The places in a picture where a sudoku may be.

use super::image::Pyramid;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::seeds::seeds;

/// How many crossings are sought in one picture. A page of graph paper could go on for long.
const MOST_SEARCHES: u32 = 12_000;

/// A grid is grown from this many seeds, since a poor one may lead astray.
const ATTEMPTS: usize = 2;

/// A window is looked at if this share of its inner lines is seen.
const LEAST_SEEN: f32 = 0.45;
/// A row of buttons or a second puzzle may carry a grid's lines on. So a window that is seen this
/// much less than the best of its lattice may still be the puzzle.
const NEARLY_AS_SEEN: f32 = 0.07;
/// How many such windows are looked at.
const WINDOWS: usize = 4;

/// Below this [`Mesh::clarity`], a mesh is no grid.
const LEAST_CLARITY: f32 = 0.15;

/// A place with less than this share of the best one's promise is not what the picture is of. It
/// may be yesterday's solution, printed small.
const RIVAL: f32 = 0.6;

/// Where a sudoku may be.
pub struct Place {
    pub(super) mesh: Mesh,
    clarity: f32,
    /// Whether the lines end about where it does. If not, only digits can show that it is a puzzle.
    pub is_whole: bool,
}

impl Place {
    /// How many cells it has a side.
    pub fn size(&self) -> usize {
        self.mesh.size
    }

    /// Of two grids that are about as clear, the larger is the one that was meant.
    fn promise(&self) -> f32 {
        self.clarity * self.clarity * self.mesh.width()
    }
}

/// The places, the likeliest first.
pub fn places(pyramid: &Pyramid) -> Vec<Place> {
    let (mut lattices, mut places) = (Vec::<Lattice>::new(), Vec::<Place>::new());
    let (mut searches, mut best) = (MOST_SEARCHES, 0.0_f32);
    for seed in seeds(pyramid) {
        if 9.0 * seed.pitch() < RIVAL * best {
            break;
        }
        if lattices.iter().filter(|lattice| lattice.has(&seed)).count() >= ATTEMPTS {
            continue;
        }
        let Some(lattice) = Lattice::grow(&seed, pyramid, &mut searches) else { continue };
        for place in places_in(&lattice, pyramid) {
            best = best.max(if place.is_whole { place.promise() } else { 0.0 });
            match places.iter_mut().find(|known| known.mesh.coincides(&place.mesh)) {
                Some(known) if known.clarity < place.clarity => *known = place,
                Some(_) => {}
                None => places.push(place),
            }
        }
        lattices.push(lattice);
    }
    places.retain(|place| place.promise() >= RIVAL * best);
    places.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    places
}

/// A lattice's likely 9×9 windows, and the whole of it if it is a square of another size.
fn places_in(lattice: &Lattice, pyramid: &Pyramid) -> Vec<Place> {
    let mut places = Vec::new();
    let mut add = |size: usize, count: usize, is_whole: bool| {
        let windows = lattice.windows(size as i32);
        let least = LEAST_SEEN.max(windows[0].seen - NEARLY_AS_SEEN);
        for window in windows.into_iter().take(count).filter(|window| window.seen >= least) {
            let mesh = lattice.mesh(window);
            places.push(Place { clarity: mesh.clarity(pyramid), mesh, is_whole });
        }
    };
    let [across, down] = lattice.size();
    let size = across.min(down);
    if size >= 6 {
        let windows = if [across, down] == [9, 9] { 1 } else { WINDOWS };
        add(9, windows, (8..=11).contains(&size));
    }
    if across == down && size >= 3 && size != 9 {
        add(size, 1, true);
    }
    places.retain(|place| place.clarity >= LEAST_CLARITY);
    // Some grids show only the lines between their boxes, and have no border.
    for place in places.iter_mut().filter(|place| place.size() == 3) {
        *place =
            Place { mesh: place.mesh.divided(), clarity: place.clarity / 2.0, is_whole: false };
    }
    places
}
