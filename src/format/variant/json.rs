//! Values of JSON as editors write them, where a number may be a string and a list may be missing.

use serde_json::Value;

use crate::board::Digit;

/// The items of a list. Anything else has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a string. Anything else has none.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// Whether it is missing, null or an empty string.
pub(super) fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// Whether it is true, or a list or an object with something in it.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(truth) => *truth,
        Value::String(text) => text.eq_ignore_ascii_case("true"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Null | Value::Number(_) => false,
    }
}

pub(super) fn number(value: &Value) -> Option<u8> {
    value.as_u64().map_or_else(|| text(value).parse().ok(), |number| number.try_into().ok())
}

pub(super) fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?)
}
