//! What the rest of the grid says about a cell. The network sees one cell at a time, so it cannot
//! know how tall or how dark the other digits are.

use super::CellScan;
use super::network::Odds;
use super::patch::{Patch, median};

/// Some apps' digits are no taller than others' pencil marks, which are at most this share of a cell.
const TALLEST_MARK: f32 = 0.33;
/// A figure with less than this share of a usual digit's height is a pencil mark.
const MARK_HEIGHT: f32 = 0.62;
/// One with more than this share is a digit.
const DIGIT_HEIGHT: f32 = 0.8;

/// Ink with less than this share of a usual digit's contrast is more and more likely to be rubbed
/// out, or on the back of the page.
const FAINT: f32 = 0.25;
/// The odds of that for no contrast at all.
const FOR_BLANK: f32 = 14.0;

/// Three cells in five of a printed puzzle are empty, but under a third of those that the network
/// learnt from.
const FOR_EMPTY_PAPER: f32 = 1.3;
/// A digit reaches further down its cell than this. Notes are written above it.
const NOTES_END: f32 = 0.6;
const FOR_NOTES: f32 = 4.0;

/// Light and grain shift the hue of one print by up to this much, in hundredths of the paper's light.
const SAME_HUE: f32 = 8.0;
/// The odds of a pen for each hundredth beyond that, and at most.
const FOR_PEN: f32 = 0.7;
const MOST_FOR_PEN: f32 = 8.0;
/// The hue of the print is that of the digits which look most printed. A puzzle has at least so many.
const SURELY_PRINTED: usize = 17;

/// Weighs in, for each digit on paper, whether its ink has another hue than the print.
pub fn weigh_inks(cells: &mut [CellScan]) {
    let hue = |cell: &CellScan| {
        let [red, green, blue] =
            [0, 1, 2].map(|it| 100.0 * cell.style.ink[it] / cell.style.paper[it].max(1.0));
        [red - green, blue - green]
    };
    let mut digits: Vec<_> = cells.iter_mut().filter(|cell| cell.odds.digit() > 0).collect();
    digits.sort_by(|a, b| a.odds.handwritten.total_cmp(&b.odds.handwritten));
    let Some(print) = digits.get(..SURELY_PRINTED) else { return };
    let [red, blue] = [0, 1].map(|it| median(print.iter().map(|cell| hue(cell)[it]).collect()));
    for cell in digits {
        let [own_red, own_blue] = hue(cell);
        let shift = (own_red - red).abs() + (own_blue - blue).abs();
        cell.odds.handwritten += (FOR_PEN * (shift - SAME_HUE)).clamp(0.0, MOST_FOR_PEN);
    }
}

/// Whether a cell on a screen has a digit, though one as small as a mark.
pub fn is_small_digit(patch: &Patch, usual_height: f32) -> bool {
    let heights = DIGIT_HEIGHT * usual_height..TALLEST_MARK;
    patch.lone_figure().is_some_and(|height| heights.contains(&height))
}

/// Whether what is in the middle of a cell on a screen can only be a mark.
pub fn is_too_small_for_digit(patch: &Patch, usual_height: f32) -> bool {
    let tallest = TALLEST_MARK.min(MARK_HEIGHT * usual_height);
    patch.middle_ink().is_some_and(|rows| rows.end - rows.start < tallest)
}

/// Weighs in how much fainter than the digits a cell's ink is.
pub fn weigh_faintness(odds: &mut Odds, patch: &Patch, usual_contrast: f32) {
    odds.favour_empty(FOR_BLANK * (1.0 - patch.contrast / (FAINT * usual_contrast)).max(0.0));
}

/// Weighs in what is usual on paper, unless the picture's edge may hide part of a digit, or nearly
/// all of the grid is filled in.
pub fn weigh_paper(odds: &mut Odds, patch: &Patch, is_filled_in: bool) {
    if patch.missing == 0.0 && !is_filled_in {
        let is_high = patch.ink_rows().is_some_and(|rows| rows.end < NOTES_END);
        odds.favour_empty(FOR_EMPTY_PAPER + if is_high { FOR_NOTES } else { 0.0 });
    }
}
