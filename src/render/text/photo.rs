//! What was read from a photo or a screenshot, for the player to check.

use std::fmt;

use super::Wording;
use crate::photo::PhotoError;

impl fmt::Display for PhotoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl std::error::Error for PhotoError {}
