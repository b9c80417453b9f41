//! How long it takes to read a phone's photo and a phone's screenshot, decoding included.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use jpeg_encoder::{ColorType, Encoder};
use rand::{RngExt, SeedableRng};
use whydoku::draw::{self, Fonts};
use whydoku::text::Wording;
use whydoku::{Position, photo};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A PNG of about 1,200 pixels a side.
fn screenshot(puzzle: &Position) -> Vec<u8> {
    let picture = draw::position(puzzle, Wording::default()).with_cell_size(120);
    picture.png(&Fonts::embedded()).expect("the font has the digits")
}

/// A JPEG of 12 megapixels, with the screenshot askew on grainy paper.
fn photograph(screenshot: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(screenshot)).read_info().unwrap();
    let mut page = vec![0; reader.output_buffer_size().unwrap()];
    let size = reader.next_frame(&mut page).unwrap();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut pixels = Vec::new();
    for (y, x) in (0..3000).flat_map(|y| (0..4000).map(move |x| (y, x))) {
        let (column, row) = (x / 2 + y / 20 - 450, y / 2 - x / 20 - 50);
        let is_on_page = (0..size.width as i32).contains(&column) && row >= 0;
        let at = || row as usize * size.line_size + column as usize * size.color_type.samples();
        let paper = is_on_page.then(at).and_then(|at| page.get(at)).map_or(255, |&it| it);
        let grey = paper / 2 + random.random_range(30..46);
        pixels.extend([grey + 12, grey + 6, grey]);
    }
    let mut file = Vec::new();
    Encoder::new(&mut file, 88).encode(&pixels, 4000, 3000, ColorType::Rgb).unwrap();
    file
}

fn each_kind(criterion: &mut Criterion) {
    let puzzle: Position = PUZZLE.parse().expect("it is a puzzle");
    let screenshot = screenshot(&puzzle);
    let mut group = criterion.benchmark_group("picture");
    group.sample_size(10);
    for (name, file) in [("photo", photograph(&screenshot)), ("screenshot", screenshot)] {
        assert_eq!(photo::read(&file).map(|reading| reading.position).as_ref(), Ok(&puzzle));
        group.bench_function(name, |bencher| bencher.iter(|| photo::read(black_box(&file))));
    }
}

criterion_group!(benches, each_kind);
criterion_main!(benches);
