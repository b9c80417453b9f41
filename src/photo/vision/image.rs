//! A picture at several scales, so that a cell of any size can be sampled without aliasing.

use super::point::Point;

/// A larger picture is shrunk to this many pixels at once. That leaves a grid which fills a fifth
/// of its width with more detail than the network takes.
const MOST_PIXELS: usize = 4_200_000;

/// The grey behind transparent pixels, on which both black and white ink show.
const BACKDROP: u32 = 216;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// Rows of pixels as a decoder leaves them.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
    pub height: usize,
    /// 1 for grey and 3 for red, green and blue; one more with alpha.
    pub channels: usize,
}

impl Pixels<'_> {
    /// The mean of each square of `scale` pixels a side.
    fn shrunk(self, scale: usize) -> Image {
        let (width, height) = (self.width / scale, self.height / scale);
        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![[0; 3]; width];
        let rows = self.bytes.chunks_exact(self.width * self.channels);
        for (y, row) in rows.enumerate() {
            for (sum, block) in sums.iter_mut().zip(row.chunks_exact(scale * self.channels)) {
                for pixel in block.chunks_exact(self.channels) {
                    let [red, green, blue] = opaque(pixel);
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                }
            }
            if (y + 1) % scale == 0 {
                let area = (scale * scale) as u32;
                pixels.extend(sums.iter().map(|&[red, green, blue]| {
                    let grey = (3 * red + 4 * green + blue) / 8;
                    [red / area, green / area, blue / area, grey / area].map(|it| it as u8)
                }));
                sums.fill([0; 3]);
            }
        }
        Image::new(pixels, width, height, scale as f32)
    }
}

#[inline]
fn opaque(pixel: &[u8]) -> [u32; 3] {
    let over = |value: u8, alpha: u8| {
        (u32::from(value) * u32::from(alpha) + BACKDROP * u32::from(255 - alpha)) / 255
    };
    match *pixel {
        [red, green, blue] | [red, green, blue, 255] => [red.into(), green.into(), blue.into()],
        [red, green, blue, alpha] => [over(red, alpha), over(green, alpha), over(blue, alpha)],
        [grey, alpha] => [over(grey, alpha); 3],
        _ => [pixel[0].into(); 3],
    }
}

/// The picture at one scale. It is asked about points of the original.
pub struct Image {
    /// Red, green, blue and grey.
    pixels: Vec<[u8; 4]>,
    pub width: usize,
    pub height: usize,
    /// How many pixels of the original one of these is across.
    pub scale: f32,
    /// 256 over that, to spare a division for each sample.
    per_pixel: f32,
}

impl Image {
    fn new(pixels: Vec<[u8; 4]>, width: usize, height: usize, scale: f32) -> Self {
        Self { pixels, width, height, scale, per_pixel: 256.0 / scale }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            pixels.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(a, b)| {
                let mean = |c: usize| {
                    let sum = a[0][c] as u16 + a[1][c] as u16 + b[0][c] as u16 + b[1][c] as u16;
                    ((sum + 2) / 4) as u8
                };
                [mean(0), mean(1), mean(2), mean(3)]
            }));
        }
        Self::new(pixels, width, height, 2.0 * self.scale)
    }

    /// The brightness of every pixel, row by row.
    pub fn greys(&self) -> Vec<u8> {
        self.pixels.iter().map(|pixel| pixel[3]).collect()
    }

    /// The brightness at a point, unless that is outside the picture.
    #[inline]
    pub fn grey(&self, point: Point) -> Option<f32> {
        Some(self.around(point)?(3))
    }

    /// The colour at a point, unless that is outside the picture.
    #[inline]
    pub fn colour(&self, point: Point) -> Option<Colour> {
        let channel = self.around(point)?;
        Some([channel(0), channel(1), channel(2)])
    }

    /// Interpolates a channel between the four pixels around a point.
    #[inline]
    fn around(&self, point: Point) -> Option<impl Fn(usize) -> f32> {
        // In 256ths of a pixel, from the middle of the first. What is before that wraps around.
        let fixed = |at: f32| ((at * self.per_pixel) as i32).wrapping_sub(128) as u32;
        let (x, y) = (fixed(point.x), fixed(point.y));
        let (column, row) = ((x >> 8) as usize, (y >> 8) as usize);
        if column + 1 >= self.width || row + 1 >= self.height {
            return None;
        }
        let (upper, across, down) = (row * self.width + column, x & 255, y & 255);
        let block = &self.pixels[upper..upper + self.width + 2];
        let [a, b, c, d] = [block[0], block[1], block[self.width], block[self.width + 1]];
        Some(move |channel: usize| {
            let top = a[channel] as u32 * (256 - across) + b[channel] as u32 * across;
            let bottom = c[channel] as u32 * (256 - across) + d[channel] as u32 * across;
            (top * (256 - down) + bottom * down) as i32 as f32 / 65536.0
        })
    }
}

/// The picture, then at half the size, and so on.
pub struct Pyramid(Vec<Image>);

impl Pyramid {
    /// The picture must have at least one pixel.
    pub fn new(pixels: Pixels) -> Self {
        let scale = ((pixels.width * pixels.height - 1) / MOST_PIXELS).isqrt() + 1;
        let halve = |image: &Image| (image.width.min(image.height) >= 128).then(|| image.halved());
        Self(std::iter::successors(Some(pixels.shrunk(scale)), halve).collect())
    }

    /// The largest image that is small enough, or else the smallest.
    pub fn first(&self, is_small_enough: impl Fn(&Image) -> bool) -> &Image {
        self.0.iter().find(|image| is_small_enough(image)).unwrap_or(&self.0[self.0.len() - 1])
    }

    /// The largest image in which a `length` in the original is at most so many `pixels`.
    pub fn showing(&self, length: f32, pixels: f32) -> &Image {
        self.first(|image| length <= pixels * image.scale)
    }
}
