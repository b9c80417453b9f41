//! Whole pictures, which are whydoku's own drawings as a camera or another app might show them.

use std::sync::LazyLock;

use super::puzzle;
use crate::board::{Candidate, Cell, Digit, Position};
use crate::photo::decode::Decoded;
use crate::photo::{PhotoError, Reading, read, read_rgba};
use crate::render::draw::{self, Fonts};
use crate::render::text::Wording;

fn drawn(position: &Position) -> Vec<u8> {
    draw::position(position, Wording::default()).png(&Fonts::embedded()).unwrap()
}

/// The puzzle's drawing, and the corners of its grid.
static PAGE: LazyLock<(Decoded, [[f32; 2]; 4])> = LazyLock::new(|| {
    let file = drawn(&puzzle().into());
    (Decoded::of(&file).unwrap(), read(&file).unwrap().corners)
});

/// The brightness of the page, from 0 to 1, at so many cells from the grid's top left corner.
fn page(x: f32, y: f32) -> f32 {
    let (pixels, [[left, top], _, [right, bottom], _]) = (PAGE.0.pixels(), PAGE.1);
    if !(-0.1..9.1).contains(&x) || !(-0.1..9.1).contains(&y) {
        return 1.0;
    }
    let (x, y) = (left + (right - left) * x / 9.0, top + (bottom - top) * y / 9.0);
    let at = (y as usize * pixels.width + x as usize) * pixels.channels;
    pixels.bytes.get(at).map_or(1.0, |&red| f32::from(red) / 255.0)
}

const SIDE: usize = 360;

/// A square picture, from its brightness at each place from 0 to 1 across and down.
fn greys(brightness: impl Fn(f32, f32) -> f32) -> Vec<u8> {
    let pixel = |at: usize| {
        let (x, y) = ((at % SIDE) as f32, (at / SIDE) as f32);
        let samples = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        let sample = |(dx, dy)| brightness((x + dx) / SIDE as f32, (y + dy) / SIDE as f32);
        (samples.map(sample).iter().sum::<f32>() * 255.0 / 4.0) as u8
    };
    (0..SIDE * SIDE).map(pixel).collect()
}

fn read_drawing(brightness: impl Fn(f32, f32) -> f32) -> Result<Reading, PhotoError> {
    let rgba: Vec<_> = greys(brightness).into_iter().flat_map(|it| [it, it, it, 255]).collect();
    read_rgba(&rgba, SIDE, SIDE)
}

fn jpeg(greys: &[u8], side: usize) -> Vec<u8> {
    let (mut file, side) = (Vec::new(), side as u16);
    let encoder = jpeg_encoder::Encoder::new(&mut file, 80);
    encoder.encode(greys, side, side, jpeg_encoder::ColorType::Luma).unwrap();
    file
}

#[test]
fn a_screenshot_gives_the_givens_the_players_digits_and_her_marks() {
    let at = |row, column, digit| {
        Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
    };
    let mut position = Position::from(puzzle());
    position.place(at(1, 3, 4));
    position.place(at(9, 1, 1)); // a mistake
    position.strike(at(1, 9, 8));
    let reading = read(&drawn(&position)).unwrap();
    // The lone mark 5 in the middle of r5c5 looks much like a small digit.
    assert_eq!((reading.position, reading.doubtful), (position, vec![at(5, 5, 5).cell]));
}

#[test]
fn a_photo_is_read_on_its_side_askew_bent_and_in_poor_light() {
    let photo = greys(|x, y| {
        let (x, y) = (x - 0.5, y - 0.5);
        let distance = 12.5 / (1.0 + 0.25 * y);
        let (across, down) = (0.97 * y + 0.2 * x, 0.2 * y - 0.97 * x + 0.12 * y * y);
        (0.2 + 0.8 * page(4.5 + across * distance, 4.5 + down * distance)) * (0.55 + 0.5 * x)
    });
    let reading = read(&jpeg(&photo, SIDE)).unwrap();
    assert_eq!(reading.position, puzzle().into());
    let [x, y] = reading.corners[0].map(|it| it / SIDE as f32);
    assert!(x > 0.5 && y < 0.5, "r1c1 is at the top right, not at {x}, {y}");
}

#[test]
fn a_dark_theme_is_read_without_its_border() {
    let (dark, mut file) = (greys(|x, y| 1.0 - page(0.1 + 8.8 * x, 0.1 + 8.8 * y)), Vec::new());
    let encoder = image_webp::WebPEncoder::new(&mut file);
    encoder.encode(&dark, SIDE as u32, SIDE as u32, image_webp::ColorType::L8).unwrap();
    assert_eq!(read(&file).unwrap().position, puzzle().into());
}

#[test]
fn what_is_no_classic_puzzle_is_refused_for_what_it_is() {
    let six = |at: f32| 6.0 * (at * 1.2 - 0.1);
    let corner = |x, y| if six(x).max(six(y)) < 6.05 { page(six(x), six(y)) } else { 1.0 };
    assert_eq!(read_drawing(corner), Err(PhotoError::OtherSize(6)));

    let killer = |x: f32, y: f32| {
        let (x, y) = (9.2 * x - 0.1, 9.2 * y - 0.1);
        let is_dash = |across: f32, along: f32| {
            let inset = 0.5 - (across.fract() - 0.5).abs();
            (0.09..0.12).contains(&inset) && (along * 7.0).fract() < 0.5
        };
        if is_dash(x, y) || is_dash(y, x) { 0.0 } else { page(x, y) }
    };
    assert_eq!(read_drawing(killer), Err(PhotoError::Killer));
    assert_eq!(read_drawing(|x, y| x * y), Err(PhotoError::NoGrid));
}

#[test]
fn pixels_of_any_shape_are_a_message() {
    for (width, height) in [(0, 0), (1, 1), (1, 900), (900, 1), (3, 200)] {
        let stripes: Vec<_> = (0..4 * width * height).map(|at| (at * 37 % 256) as u8).collect();
        assert_eq!(read_rgba(&stripes, width, height), Err(PhotoError::NoGrid));
    }
    assert!(matches!(read_rgba(&[0; 12], 2, 2), Err(PhotoError::Damaged(_))));
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = jpeg(&[0; 64], 8);
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    assert_eq!(read(&file), Err(PhotoError::TooLarge { width: 30_000, height: 30_000 }));
}

#[test]
fn a_damaged_file_is_a_message() {
    let files = [&b"\x89PNG\r\n\x1a\n\0\0"[..], b"\xFF\xD8\xFF\xE0\0", b"RIFF\x20\0\0\0WEBPVP8 \0"];
    for file in files {
        assert!(matches!(read(file), Err(PhotoError::Damaged(_))), "{file:?}");
    }
    assert_eq!(read(b"GIF89a"), Err(PhotoError::OtherFormat));
}
