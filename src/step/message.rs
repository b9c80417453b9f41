//! A sentence as data: which one, and about what. Only `render` puts it into words.
//!
//! Every technique calls the builders here, and none of them is hot. They are kept out of line, so
//! that each is compiled once rather than into every explanation.

use super::{Effect, Fact, Rating, Subtype, Technique, Truth};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
};

/// A sentence, or a clause of one, in no language yet.
///
/// [`Wording`](crate::text::Wording) turns it into text. An app with wording of its own can look
/// the id up in a copy of `src/locales/en`. Ids and their arguments may change with a release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

impl Message {
    /// What [`message!`] calls.
    pub(crate) fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    /// The name of the message in the Fluent files.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What it speaks of, by name.
    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }
}

/// The [`Message`] with this id: `message!("cell-is", cell, digit = last)`.
///
/// The id is always a literal, so that a test can hold the source and the Fluent files together.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::step::Message::new($id, vec![$((
            stringify!($name),
            $crate::step::Arg::from($crate::step::message!(@value $name $($value)?)),
        )),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// What a message speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arg {
    /// A cell.
    Cell(Cell),
    /// A digit.
    Digit(Digit),
    /// A digit in a cell.
    Candidate(Candidate),
    /// A row, column or box.
    House(House),
    /// A count, or the number of a step.
    Number(usize),
    /// The letter of a set or a colour.
    Letter(char),
    /// Which variant of the message is meant, such as `row` or `yes`. It is never shown.
    Choice(&'static str),
    /// A technique or subtype, by its id.
    Name(&'static str),
    /// Text that is the same in every language, such as a rating or a user's label.
    Text(String),
    /// A clause.
    Message(Message),
    /// Several of these. The message decides how they are joined.
    List(Vec<Arg>),
}

impl Arg {
    /// The items, in their order.
    #[inline(never)]
    pub(crate) fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// Implements `From` for each type, with the expression that follows it.
macro_rules! arguments {
    ($($value:ident: $from:ty => $argument:expr,)*) => {$(
        impl From<$from> for Arg {
            #[inline(never)]
            fn from($value: $from) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    cell: Cell => Self::Cell(cell),
    digit: Digit => Self::Digit(digit),
    candidate: Candidate => Self::Candidate(candidate),
    house: House => Self::House(house),
    cells: CellSet => Self::list(cells),
    digits: DigitSet => Self::list(digits),
    candidates: CandidateSet => Self::list(candidates.iter()),
    houses: HouseSet => Self::list(houses),
    number: usize => Self::Number(number),
    letter: char => Self::Letter(letter),
    is_so: bool => Self::Choice(if is_so { "yes" } else { "no" }),
    kind: HouseKind => Self::Choice(kind.id()),
    technique: &Technique => Self::Name(technique.id),
    subtype: &Subtype => Self::Name(subtype.id),
    rating: Rating => Self::Text(rating.to_string()),
    message: Message => Self::Message(message),
    fact: Fact => Self::Message(fact.into()),
    truth: Truth => Self::Message(truth.into()),
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

impl<T: Into<Arg>, const N: usize> From<[T; N]> for Arg {
    fn from(items: [T; N]) -> Self {
        Self::list(items)
    }
}

/// The clause `r4c7 is 5` or `r4c7 is not 5`.
impl From<Fact> for Message {
    #[inline(never)]
    fn from(Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> Self {
        if holds { message!("cell-is", cell, digit) } else { message!("cell-is-not", cell, digit) }
    }
}

/// The phrase `r4c7` or `5 in row 4`.
impl From<Truth> for Message {
    #[inline(never)]
    fn from(truth: Truth) -> Self {
        match truth {
            Truth::Cell(cell) => message!("the-cell", cell),
            Truth::House(house, digit) => message!("digit-in-house", digit, house),
        }
    }
}

impl Message {
    /// The clause that states a step's effect.
    pub(crate) fn outcome(effect: &Effect) -> Self {
        effect
            .placement()
            .map_or_else(|| Self::losses(effect.eliminations()), |it| Fact::on(it).into())
    }

    /// The clause `r1c2 and r1c3 are not 5 or 6`, or `r1c2 is not 5, and r1c3 is not 6`.
    pub(crate) fn losses(targets: CandidateSet) -> Self {
        let clause = |digit: Digit| {
            let cells = targets[digit];
            let digits: DigitSet = Digit::all().filter(|&other| targets[other] == cells).collect();
            (digits.first() == Some(digit)).then(|| message!("cells-are-not", cells, digits))
        };
        let clauses = Arg::list(targets.digits().iter().filter_map(clause));
        message!("losses", clauses)
    }
}
