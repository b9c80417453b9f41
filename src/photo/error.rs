//! Why a picture gave no puzzle.

use super::MAX_PIXELS;
use crate::step::{Arg, Message, message};

/// Why a picture gave no puzzle. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PhotoError {
    /// The file is no PNG, JPEG or WebP.
    OtherFormat,
    /// It could not be decoded, for the reason given.
    Damaged(String),
    /// It has more than [`MAX_PIXELS`].
    TooLarge {
        /// The pixels across.
        width: usize,
        /// The pixels down.
        height: usize,
    },
    /// No grid was found.
    NoGrid,
    /// The grid is empty, or its digits are illegible.
    NoDigits,
    /// The grid has this many cells a side.
    OtherSize(usize),
    /// The grid has cages.
    Killer,
}

impl PhotoError {
    /// What is wrong, for [`Wording`](crate::text::Wording) to put in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::OtherFormat => message!("photo-other-format"),
            Self::Damaged(ref flaw) => message!("photo-damaged", flaw = Arg::Text(flaw.clone())),
            Self::TooLarge { width, height } => {
                message!("photo-too-large", width, height, millions = MAX_PIXELS / 1_000_000)
            }
            Self::NoGrid => message!("photo-no-grid"),
            Self::NoDigits => message!("photo-no-digits"),
            Self::OtherSize(size) => message!("photo-other-size", size),
            Self::Killer => message!("photo-killer"),
        }
    }
}
