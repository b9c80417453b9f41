//! Sudoku Explainer's scale of difficulty, and the levels on it.

use std::fmt;
use std::str::FromStr;

/// A difficulty on Sudoku Explainer's scale, exact to a tenth.
///
/// ```
/// use whydoku::{Level, Rating};
///
/// let rating: Rating = "7.2".parse()?;
/// assert_eq!(rating, Rating::from_tenths(72));
/// assert_eq!(rating.level(), Level::Extreme);
/// # Ok::<(), whydoku::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// Above the rating of any step.
    pub(crate) const UNLIMITED: Self = Self(u16::MAX);

    /// The rating of this many tenths: 72 is 7.2.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// The rating in tenths.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The rating as the number that it displays as.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        let mut levels = Level::ALL.iter().copied();
        levels.rfind(|level| level.floor() <= self).unwrap_or(Level::Easy)
    }

    /// This rating and so many tenths.
    pub(crate) const fn plus(self, tenths: u16) -> Self {
        Self(self.0.saturating_add(tenths))
    }

    /// This rating with the charge for a chain of `nodes` nodes: a tenth for each of 4, 6, 8, 12,
    /// 16, 24, … that `nodes - 2` exceeds.
    #[inline]
    pub(crate) const fn plus_length(self, nodes: u32) -> Self {
        if nodes <= 6 {
            return self;
        }
        // The thresholds are the powers of two from 4, and the halfway points between them.
        let passed = nodes - 3;
        let octave = passed.ilog2();
        let past_halfway = passed >> (octave - 1) & 1;
        self.plus((2 * octave + past_halfway - 3) as u16)
    }
}

/// Text that is not a rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number with at most one decimal, such as 7.2")]
#[non_exhaustive]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let whole = whole.parse::<u8>().map_err(|_| ParseRatingError)?;
        let tenths = match *decimals.trim_end_matches('0').as_bytes() {
            [] => 0,
            [digit @ b'1'..=b'9'] => digit - b'0',
            _ => return Err(ParseRatingError),
        };
        Ok(Self(u16::from(whole) * 10 + u16::from(tenths)))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A band of ratings with an everyday name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Level {
    /// Below 2.5.
    Easy,
    /// From 2.5.
    Medium,
    /// From 3.2.
    Hard,
    /// From 5.0.
    Expert,
    /// From 7.0.
    Extreme,
    /// From 9.0.
    Monster,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme, Self::Monster];

    /// The lowest rating of the level.
    pub const fn floor(self) -> Rating {
        Rating(match self {
            Self::Easy => 0,
            Self::Medium => 25,
            Self::Hard => 32,
            Self::Expert => 50,
            Self::Extreme => 70,
            Self::Monster => 90,
        })
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
            Self::Monster => "monster",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_for_each_threshold_passed() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
        for nodes in 0..600 {
            let passed = thresholds.iter().filter(|&&threshold| nodes > threshold + 2).count();
            assert_eq!(usize::from(Rating(0).plus_length(nodes).0), passed, "{nodes} nodes");
        }
    }

    #[test]
    fn ratings_parse_to_the_tenth() {
        assert_eq!("10".parse(), Ok(Rating(100)));
        assert_eq!("7.20".parse(), Ok(Rating(72)));
        for bad in ["", "7.25", "-1", "7,2", "1e3"] {
            assert_eq!(bad.parse::<Rating>(), Err(ParseRatingError), "{bad}");
        }
    }

    #[test]
    fn a_level_starts_at_its_floor() {
        assert_eq!(Rating(24).level(), Level::Easy);
        assert_eq!(Rating(25).level(), Level::Medium);
        assert_eq!(Rating(119).level(), Level::Monster);
    }
}
