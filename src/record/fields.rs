//! Which fields a step has.

use std::str::FromStr;

/// Declares the fields in the order of their bits, each with its name.
macro_rules! fields {
    ($($field:ident $name:literal),*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Field {
            $($field),*
        }

        const NAMES: &[&str] = &[$($name),*];
    };
}

// Those before `Legend` are there by default.
fields! {
    Technique "technique", Name "name", Subtype "subtype", Rating "rating",
    Placements "placements", Eliminations "eliminations", Text "text", Cases "cases",
    Eureka "eureka", Narrow "narrow", Highlights "highlights", Proof "proof",
    Legend "legend", Board "board", Spans "spans", Message "message", Branches "branches",
    Drawing "drawing", Place "place"
}

/// The fields of a [`StepRecord`](super::StepRecord) to fill. The others are not worked out.
///
/// It parses from names with commas. `+board,-proof` changes the default, and a plain list such as
/// `technique,eliminations` gives those alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fields(u32);

impl Default for Fields {
    fn default() -> Self {
        Self((1 << Field::Legend as u32) - 1)
    }
}

impl Fields {
    /// Every field.
    pub const ALL: Self = Self((1 << NAMES.len()) - 1);

    pub(super) fn has(self, field: Field) -> bool {
        self.0 >> field as u32 & 1 != 0
    }
}

/// A name that is no field of a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a field of a step; those are {names}", names = NAMES.join(", "))]
pub struct UnknownField(String);

impl FromStr for Fields {
    type Err = UnknownField;

    fn from_str(list: &str) -> Result<Self, UnknownField> {
        let words = || list.split(',').map(str::trim);
        let is_change = words().all(|word| word.starts_with(['+', '-']));
        let start = if is_change { Self::default() } else { Self(0) };
        words().try_fold(start, |Self(bits), word| {
            let name = word.strip_prefix(['+', '-']).unwrap_or(word);
            let place = NAMES.iter().position(|&known| known == name);
            let bit = 1 << place.ok_or_else(|| UnknownField(name.to_owned()))?;
            Ok(Self(if word.starts_with('-') { bits & !bit } else { bits | bit }))
        })
    }
}
