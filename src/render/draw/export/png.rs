//! Pictures as pixels.

use std::collections::BTreeSet;
use std::io::Write;

use png::{ColorType, Compression, Encoder, PixelDimensions, Unit};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;

use super::{ExportError, Fonts, MissingFont};
use crate::render::draw::Picture;
use crate::render::draw::geometry::MILLIMETRE;

/// Few viewers open more.
const MOST_PIXELS: u64 = 200_000_000;
/// A picture is drawn in bands of about this many pixels, so that its size hardly costs memory.
const BAND: u32 = 8_000_000;

impl Picture {
    /// A file of PNG. That of a page states its size on paper.
    ///
    /// # Errors
    ///
    /// If it would be too large, or if none of the `fonts` has some character of its text.
    pub fn png(&self, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
        let size = self.pixels();
        let [width, height] = [size.x, size.y].map(|side| side.round().max(1.0) as u32);
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(ExportError::TooLarge { width: width.into(), height: height.into() });
        }
        let mut missing = BTreeSet::new();
        let tree = fonts.set(&self.svg(), &mut missing)?;
        MissingFont::check(missing)?;

        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, width, height);
        encoder.set_color(ColorType::Rgb);
        encoder.set_compression(Compression::Fast);
        let per_metre = (1000.0 * MILLIMETRE * size.x / self.size.x).round() as u32;
        let density = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
        encoder.set_pixel_dims(self.is_page.then_some(density));
        encode(&tree, encoder, width, height).map_err(ExportError::failed)?;
        Ok(file)
    }
}

fn encode(
    tree: &Tree,
    encoder: Encoder<'_, impl Write>,
    width: u32,
    height: u32,
) -> Result<(), png::EncodingError> {
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    let size = tree.size();
    let scale = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
    let band = (BAND / width).max(1);
    for top in (0..height).step_by(band as usize) {
        let pixels = Pixmap::new(width, band.min(height - top));
        let mut pixels = pixels.ok_or(png::EncodingError::LimitsExceeded)?;
        // Rounding can leave a sliver that the paper does not cover.
        pixels.fill(Color::WHITE);
        resvg::render(tree, scale.post_translate(0.0, -(top as f32)), &mut pixels.as_mut());
        let mut colors = vec![[0; 3]; width as usize];
        for row in pixels.data().as_chunks::<4>().0.chunks(width as usize) {
            for (color, &[red, green, blue, _]) in colors.iter_mut().zip(row) {
                *color = [red, green, blue];
            }
            rows.write_all(colors.as_flattened())?;
        }
    }
    rows.finish()?;
    writer.finish()
}
