//! One house of a colour sudoku, for a person to type back as digits.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::board::{COLOR_KEY, DigitStyle, swatch};
use super::drawing::Drawing;
use super::geometry::{CELL, HALF_CELL, Point, point};
use super::{Options, Picture};
use crate::board::{Digit, HouseKind};
use crate::step::message;

const MARGIN: f32 = 12.0;
const KEY_SCALE: f32 = 0.75;

/// Nine colours above their key. It stops only naive spam: a program can compare the colours.
///
/// ```
/// use whydoku::HouseKind;
/// use whydoku::draw::{Captcha, Options};
///
/// let captcha = Captcha::new(HouseKind::Box, 7, Options::default());
/// assert_eq!(captcha.answer.len(), 9);
/// assert!(!captcha.picture.svg().contains(&captcha.answer));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Captcha {
    /// The cells are plain shapes: no symbol, name or description gives their digits away.
    pub picture: Picture,
    /// The nine digits, in reading order.
    pub answer: String,
}

impl Captcha {
    /// A house of this shape, whose digits the `seed` decides.
    pub fn new<'a>(shape: HouseKind, seed: u64, options: impl Into<Options<'a>>) -> Self {
        let Options { wording, palette, .. } = options.into();
        let palette = palette.unwrap_or_default();
        let mut digits: Vec<_> = Digit::all().collect();
        digits.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));

        let columns = match shape {
            HouseKind::Row => 9,
            HouseKind::Column => 1,
            _ => 3,
        };
        let extent = (Point::in_table(8, columns) + point(1.0, 1.0)) * CELL;
        let key = COLOR_KEY * KEY_SCALE;
        let width = extent.x.max(key.x) + 2.0 * MARGIN;
        let centred = |size: Point, y| point((width - size.x) / 2.0, y);

        let mut drawing = Drawing::default();
        let (origin, Point { x, y }) = (centred(extent, MARGIN), extent);
        write!(drawing, r#"<path class="thick" d="M{origin}h{x}v{y}h-{x}z"/>"#);
        for (index, &digit) in digits.iter().enumerate() {
            let centre = origin + Point::in_table(index, columns) * CELL + HALF_CELL;
            write!(drawing, "{}", swatch(&palette, digit, centre, 48.0, 5.0));
        }
        let key_top = extent.y + 2.5 * MARGIN;
        let colors = DigitStyle::Colors(palette).key().unwrap_or_default();
        drawing.place(colors, centred(key, key_top), KEY_SCALE);

        let size = point(width, key_top + key.y + MARGIN);
        let picture = Picture {
            title: wording.phrase(&message!("captcha-title")),
            description: wording.phrase(&message!("captcha-description")),
            ..Picture::new(drawing, size, wording.into())
        };
        Self { picture, answer: digits.iter().map(Digit::to_string).collect() }
    }
}
