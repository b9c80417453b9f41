//! The small convolutional network that reads a cell. `training/train.py` makes its weights.
//!
//! It works in whole numbers, so every machine gets the same answer. The file of weights is its
//! layers in order, little-endian. A layer has four `u16`: the number of its neurons, of the inputs
//! of each, and the side and stride of its kernel, which are 0 in a dense layer. Each neuron then
//! has an `i32` scale in units of 2⁻²⁴, an `i32` bias and an `i8` weight for each input.

use std::sync::LazyLock;

use super::patch::SIDE;

/// What 1.0 is in the values that pass between layers.
const ONE: f32 = 256.0;

/// Values are held to this, so that no sum overflows.
const LARGEST: i32 = 16_383;

/// A reading that is this far ahead of every other is clear.
pub const CLEAR: f32 = 3.0;

/// Odds that leave no doubt.
const CERTAIN: f32 = 12.0;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("../weights.bin")[..];
    std::iter::from_fn(|| Layer::read(&mut bytes)).collect()
});

/// What the network makes of a cell. The numbers are natural logarithms of odds, so at 0 it cannot
/// tell, and at 3 it would bet 20 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// Against no big digit, then against each from 1 to 9. The likeliest has 0.
    pub against: [f32; 10],
    /// For each pencil mark from 1 to 9.
    pub marks: [f32; 9],
    pub handwritten: f32,
    /// That it has the dashed outline of a killer's cage.
    pub caged: f32,
    /// That its digit is on its side or upside down.
    pub turned: f32,
}

impl Odds {
    /// Reads a patch.
    pub fn of(input: Vec<i16>) -> Self {
        let [convolutions @ .., hidden, output] = &LAYERS[..] else {
            unreachable!("the weights are built in")
        };
        let mut map = FeatureMap { values: input, side: SIDE, depth: 1 };
        for layer in convolutions {
            map = layer.convolve(&map);
        }
        let hidden: Vec<_> = hidden.apply(&map.pooled()).map(rectified).collect();
        let outputs: Vec<_> = output.apply(&hidden).map(|value| value as f32 / ONE).collect();
        let best = outputs[..10].iter().copied().fold(f32::MIN, f32::max);
        Self {
            against: std::array::from_fn(|digit| best - outputs[digit]),
            marks: std::array::from_fn(|mark| outputs[10 + mark]),
            handwritten: outputs[19],
            caged: outputs[20],
            turned: outputs[21],
        }
    }

    /// Weighs in other evidence, with these odds, that the cell has no big digit.
    pub(super) fn favour_empty(&mut self, odds: f32) {
        self.against[0] -= odds;
        let best = self.against[0].min(0.0);
        self.against = self.against.map(|against| against - best);
    }

    /// Takes it as known that what may look like a big digit is a pencil mark.
    pub(super) fn take_for_mark(&mut self) {
        if let Some(mark) = self.digit().checked_sub(1) {
            self.marks[mark] = CERTAIN;
        }
        self.against = [CERTAIN; 10];
        self.against[0] = 0.0;
    }

    /// The likeliest big digit, or 0 for none.
    pub fn digit(&self) -> usize {
        self.against.iter().position(|&odds| odds == 0.0).unwrap_or(0)
    }

    /// The odds of that against the next likeliest.
    pub fn margin(&self) -> f32 {
        let digit = self.digit();
        (0..10).filter(|&it| it != digit).map(|it| self.against[it]).fold(f32::MAX, f32::min)
    }
}

/// A square of places, row by row, with `depth` features at each.
struct FeatureMap {
    values: Vec<i16>,
    side: usize,
    depth: usize,
}

impl FeatureMap {
    /// The strongest of each feature in each ninth of the square, and then in the whole.
    fn pooled(&self) -> Vec<i16> {
        let mut pooled = vec![0; 10 * self.depth];
        for (place, features) in self.values.chunks_exact(self.depth).enumerate() {
            let ninth = place / self.side * 3 / self.side * 3 + place % self.side * 3 / self.side;
            for part in [ninth, 9] {
                for (strongest, &value) in pooled[part * self.depth..].iter_mut().zip(features) {
                    *strongest = value.max(*strongest);
                }
            }
        }
        pooled
    }

    /// The values with a border of zeros, one place wide.
    fn padded(&self) -> Vec<i16> {
        let (row, padded_row) = (self.side * self.depth, (self.side + 2) * self.depth);
        let mut padded = vec![0; padded_row * (self.side + 2)];
        for (y, values) in self.values.chunks_exact(row).enumerate() {
            padded[(y + 1) * padded_row + self.depth..][..row].copy_from_slice(values);
        }
        padded
    }
}

struct Layer {
    neurons: Vec<Neuron>,
    kernel: usize,
    stride: usize,
}

struct Neuron {
    scale: i32,
    bias: i32,
    weights: Vec<i16>,
}

impl Layer {
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut number = || Some(usize::from(u16::from_le_bytes(take(bytes)?)));
        let (neurons, inputs, kernel, stride) = (number()?, number()?, number()?, number()?);
        let neuron = |_| {
            let (scale, bias) =
                (i32::from_le_bytes(take(bytes)?), i32::from_le_bytes(take(bytes)?));
            let weights = bytes.split_off(..inputs)?.iter().map(|&it| (it as i8).into()).collect();
            Some(Neuron { scale, bias, weights })
        };
        Some(Self { neurons: (0..neurons).map(neuron).collect::<Option<_>>()?, kernel, stride })
    }

    fn apply(&self, inputs: &[i16]) -> impl Iterator<Item = i32> {
        self.neurons.iter().map(|Neuron { scale, bias, weights }| {
            let scaled = i64::from(dot(weights, inputs)) * i64::from(*scale);
            ((scaled + (1 << 23)) >> 24) as i32 + bias
        })
    }

    fn convolve(&self, map: &FeatureMap) -> FeatureMap {
        let padded = map.padded();
        let side = (map.side + 2 - self.kernel) / self.stride + 1;
        let mut values = Vec::with_capacity(side * side * self.neurons.len());
        let mut inputs = Vec::new();
        for place in 0..side * side {
            let (top, left) = (place / side * self.stride, place % side * self.stride);
            inputs.clear();
            for y in top..top + self.kernel {
                let start = (y * (map.side + 2) + left) * map.depth;
                inputs.extend_from_slice(&padded[start..start + self.kernel * map.depth]);
            }
            values.extend(self.apply(&inputs).map(rectified));
        }
        FeatureMap { values, side, depth: self.neurons.len() }
    }
}

/// Nearly all of the time is spent here.
#[inline]
fn dot(weights: &[i16], inputs: &[i16]) -> i32 {
    let products = weights.iter().zip(inputs).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}

fn rectified(value: i32) -> i16 {
    value.clamp(0, LARGEST) as i16
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
