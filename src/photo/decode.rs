//! PNG, JPEG and WebP files as pixels.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::vision::Pixels;
use super::{PhotoError, check_size};

/// A decoded picture.
pub struct Decoded {
    bytes: Vec<u8>,
    width: usize,
    height: usize,
}

impl Decoded {
    /// Decodes a file, whose kind is told from its first bytes.
    pub fn of(file: &[u8]) -> Result<Self, PhotoError> {
        match file {
            [0x89, b'P', b'N', b'G', ..] => png(file),
            [0xFF, 0xD8, 0xFF, ..] => jpeg(file),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => webp(file),
            _ => Err(PhotoError::OtherFormat),
        }
    }

    pub fn pixels(&self) -> Pixels<'_> {
        let Self { ref bytes, width, height } = *self;
        Pixels { bytes, width, height, channels: bytes.len() / (width * height) }
    }
}

fn png(file: &[u8]) -> Result<Decoded, PhotoError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    bytes.truncate(frame.buffer_size());
    Ok(Decoded { bytes, width: frame.width as usize, height: frame.height as usize })
}

fn jpeg(file: &[u8]) -> Result<Decoded, PhotoError> {
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    Ok(Decoded { bytes: decoder.decode().map_err(damaged)?, width, height })
}

fn webp(file: &[u8]) -> Result<Decoded, PhotoError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut bytes).map_err(damaged)?;
    Ok(Decoded { bytes, width: width as usize, height: height as usize })
}

fn damaged(error: impl std::error::Error) -> PhotoError {
    PhotoError::Damaged(error.to_string().trim().to_owned())
}
