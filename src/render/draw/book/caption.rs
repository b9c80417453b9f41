//! What a publisher wants beside each puzzle's number.

use std::str::FromStr;

use super::Puzzle;
use crate::render::Wording;
use crate::step::Message;

/// What a caption can say of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Label,
    Kind,
    Level,
    Rating,
    Minutes,
    Time,
}

const FIELDS: [(&str, Field); 6] = [
    ("label", Field::Label),
    ("kind", Field::Kind),
    ("level", Field::Level),
    ("rating", Field::Rating),
    ("minutes", Field::Minutes),
    ("time", Field::Time),
];

/// The words above each puzzle of a book.
///
/// It parses from a text with fields in braces, such as `{level}, {minutes} min`, or from a list of
/// fields, such as `label,level,minutes`. They are `label`, `kind`, `level`, `rating`, `minutes`, and `time`,
/// which is `about 9 minutes`, as `minutes` is in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    List(Vec<Field>),
    /// Each field with the text before it, and then the rest.
    Text(Vec<(String, Field)>, String),
}

/// Braces that hold no field of a caption.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not one of {fields}", fields = FIELDS.map(|it| format!("{{{}}}", it.0)).join(", "))]
pub struct ParseCaptionError(String);

impl FromStr for Caption {
    type Err = ParseCaptionError;

    fn from_str(text: &str) -> Result<Self, ParseCaptionError> {
        let field = |name: &str| FIELDS.iter().find(|it| it.0 == name.trim()).map(|it| it.1);
        if let Some(fields) = text.split(',').map(field).collect() {
            return Ok(Self(Form::List(fields)));
        }
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some((before, opened)) = rest.split_once('{') {
            let unknown = || {
                ParseCaptionError(format!("{{{}", opened.split_inclusive('}').next().unwrap_or("")))
            };
            let (name, after) = opened.split_once('}').ok_or_else(unknown)?;
            parts.push((before.to_owned(), field(name).ok_or_else(unknown)?));
            rest = after;
        }
        Ok(Self(Form::Text(parts, rest.to_owned())))
    }
}

impl Caption {
    /// The caption of `puzzle`. One without a single solution says so instead.
    pub(super) fn of(&self, puzzle: &Puzzle, wording: Wording) -> String {
        let Some(grade) = puzzle.grade() else { return puzzle.difficulty(wording) };
        let phrase = |message: Message| wording.phrase(&message);
        let value = |field| match field {
            Field::Label => puzzle.label().map(String::from),
            Field::Level => puzzle.level().map(phrase),
            Field::Rating => Some(grade.rating().to_string()),
            Field::Minutes => puzzle.minutes().map(|minutes| minutes.to_string()),
            Field::Kind => Some(wording.kind(puzzle.position().rules())),
            Field::Time => grade.whole_effort().map(|effort| phrase(effort.message())),
        };
        match &self.0 {
            Form::List(fields) => {
                let in_words =
                    |&it: &Field| value(if it == Field::Minutes { Field::Time } else { it });
                fields.iter().filter_map(in_words).collect::<Vec<_>>().join(" · ")
            }
            Form::Text(parts, rest) => {
                let filled =
                    |(text, field): &(String, _)| text.clone() + &value(*field).unwrap_or_default();
                // A field that is absent at either end takes its separator with it.
                let text = parts.iter().map(filled).collect::<String>() + rest;
                text.trim_matches([' ', ',', ':', ';', '·', '|', '-', '–', '—']).to_owned()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Solver;
    use crate::technique::Profile;

    #[test]
    fn fields_are_filled_in_and_an_absent_one_leaves_no_gap() {
        let position =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let [named, unnamed] = [Some("Monday"), None].map(|label| {
            let mut puzzle = Puzzle::new(1, label, position.parse().unwrap());
            puzzle.solve(&mut Solver::new(Profile::Human)).unwrap();
            puzzle
        });
        let of =
            |text: &str, puzzle| text.parse::<Caption>().unwrap().of(puzzle, Wording::default());
        let minutes = named.grade().unwrap().effort().unwrap().minutes().round();
        assert_eq!(of("{label}: {level} {rating}", &named), "Monday: easy 1.2");
        assert_eq!(of("{label}: {minutes} min", &unnamed), format!("{minutes} min"));
        assert_eq!(of("label, level,minutes", &unnamed), format!("easy · about {minutes} minutes"));
        assert_eq!(of("", &named), "");
    }

    #[test]
    fn an_unknown_field_is_named() {
        for (text, wrong) in [("{level} {date} x", "{date}"), ("a {level", "{level")] {
            assert_eq!(text.parse::<Caption>(), Err(ParseCaptionError(wrong.into())));
        }
    }
}
