//! The board's own types as JSON: each is the short string that `docs/json.md` gives.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SizedGrid;
use crate::board::{Candidate, Cell, Digit, Grid, House, HouseSet, Position};
use crate::format::OutputFormat;
use crate::step::{Fact, Level, Rating};
use crate::technique::Profile;

/// Stores a type as a string, given what one looks like and the two conversions.
macro_rules! stored_as_string {
    ($name:ident, $pattern:literal, $example:literal, $write:expr, $read:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> _ = $write;
                let text = write(self);
                to.serialize_str(str::from_utf8(text.as_ref()).map_err(serde::ser::Error::custom)?)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let (text, read): (Cow<str>, fn(&str) -> _) = (Cow::deserialize(from)?, $read);
                let found = serde::de::Unexpected::Str(&text);
                Option::ok_or_else(read(&text), || Error::invalid_value(found, &$example))
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", "pattern": $pattern, "description": $example})
            }
        }
    };
}

stored_as_string!(Cell, "^r[1-9]c[1-9]$", "a cell such as r4c7", |it| cell_name(*it), |text| {
    cell_named(text.as_bytes())
});
stored_as_string!(
    Candidate,
    "^r[1-9]c[1-9]=[1-9]$",
    "a candidate such as r4c7=5",
    |it| fact_name(Fact::on(*it)),
    |text| fact_named(text).filter(|fact| fact.holds).map(|fact| fact.candidate)
);
stored_as_string!(
    Fact,
    "^r[1-9]c[1-9][=-][1-9]$",
    "a fact such as r4c7=5 or r4c7-5",
    |it| fact_name(*it),
    fact_named
);
stored_as_string!(House, "^[rcbjdwpx][1-9]$", "a house such as r4, c7 or b6", house_name, |text| {
    HouseSet::ALL.iter().find(|house| house_name(house) == text.as_bytes())
});
stored_as_string!(Grid, "^[.1-9]{81}$", "81 digits and dots", |it| it.to_ascii(), |text| {
    text.parse().ok()
});
stored_as_string!(
    SizedGrid,
    "^[.1-9]{16,81}$",
    "a digit or a dot for each cell: 81, or size² if the record has a size",
    SizedGrid::characters,
    |text| text.parse().ok()
);
stored_as_string!(Position, ".", "a position in any format", ToString::to_string, |text| {
    text.parse().ok()
});
stored_as_string!(Level, "^[a-z]+$", "a level such as easy or hard", |it| it.name(), |text| {
    Level::ALL.iter().copied().find(|level| level.name() == text)
});
stored_as_string!(Profile, "^[a-z]+$", "a profile: human or se", |it| it.id(), |text| {
    Profile::ALL.iter().copied().find(|profile| profile.id() == text)
});

fn cell_name(cell: Cell) -> [u8; 4] {
    [b'r', b'0' + cell.row_number(), b'c', b'0' + cell.column_number()]
}

fn cell_named(name: &[u8]) -> Option<Cell> {
    let [b'r', row, b'c', column] = *name else { return None };
    Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
}

fn fact_name(Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> [u8; 6] {
    let [r, row, c, column] = cell_name(cell);
    [r, row, c, column, if holds { b'=' } else { b'-' }, digit.to_ascii()]
}

fn fact_named(name: &str) -> Option<Fact> {
    let [cell @ .., sign @ (b'=' | b'-'), digit] = name.as_bytes() else { return None };
    let candidate = Candidate::new(cell_named(cell)?, Digit::from_ascii(*digit)?);
    Some(Fact { candidate, holds: *sign == b'=' })
}

fn house_name(house: &House) -> [u8; 2] {
    [house.kind().letter(), b'0' + house.number()]
}

/// 81 characters if there are only givens, and otherwise a HoDoKu library line. A variant is one
/// line of whydoku's text form.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if self.is_untouched() { OutputFormat::Line } else { OutputFormat::Hodoku };
        f.write_str(&format.write(self))
    }
}

/// Stores a type as a number, given what one looks like and the two conversions.
macro_rules! stored_as_number {
    ($name:ident, $number:ty, $example:literal, $write:expr, $read:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(to)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let (number, read): (_, fn($number) -> _) = (<$number>::deserialize(from)?, $read);
                let wrong = || Error::custom(format_args!("{number} is not {}", $example));
                Option::ok_or_else(read(number), wrong)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let mut schema = <$number>::json_schema(generator);
                schema.insert("description".into(), $example.into());
                schema
            }
        }
    };
}

stored_as_number!(Digit, u8, "a digit from 1 to 9", Digit::get, Digit::new);
stored_as_number!(Rating, f64, "a rating such as 7.2", Rating::to_f64, |number| {
    Rating::from_str(&number.to_string()).ok()
});
