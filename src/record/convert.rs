//! The record of `convert`.

use serde::{Deserialize, Serialize};

use super::{Head, Record, Status};
use crate::format::Entry;

/// What a position has beyond the givens, which are the head's `puzzle`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ConvertBody {
    /// The whole position on one line, if it has digits or marks of the player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
}

/// The entry as it was read, neither solved nor checked. For other formats, see
/// [`OutputFormat`](crate::format::OutputFormat).
pub fn convert(entry: &Entry) -> Record<ConvertBody> {
    let Ok(position) = &entry.position else { return Head::of(entry, Status::Invalid).into() };
    let position = (!position.is_untouched()).then(|| position.to_string());
    Record::new(Head::of(entry, Status::Ok), ConvertBody { position })
}
