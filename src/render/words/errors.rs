//! The errors of reading in plain English, for callers who want no [`Wording`].

use std::error::Error;
use std::fmt::{self, Display};

use super::Wording;
use crate::engine::ParseClaimError;
use crate::format::{ParseError, Place, ReadError};

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl Display for ParseClaimError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl Error for ParseClaimError {}

impl Error for ParseError {}

impl Error for ReadError {}
