//! The record of `techniques`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::Field;
use super::{Options, StepRecord};
use crate::board::{Cell, House};
use crate::engine::{Lesson, Schematic, SchematicCell, Sign};
use crate::step::{LinkKind, Rating, Role};
use crate::technique::Profile;

/// An entry of the catalogue: a technique, or a subtype of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LessonRecord {
    /// The stable name that options and JSON use.
    pub id: Cow<'static, str>,
    /// The name for readers.
    pub name: String,
    /// For a subtype, the id of the technique that it refines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtype_of: Option<Cow<'static, str>>,
    /// The id of its family.
    pub family: Cow<'static, str>,
    /// The lowest rating of its technique's steps.
    pub rating: Rating,
    /// The profiles that have its technique.
    pub profiles: Vec<Profile>,
    /// Whether it holds only in a puzzle with one solution.
    pub needs_uniqueness: bool,
    /// What to look for, what follows and why.
    pub rule: String,
    /// One line that sets it apart within its family.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    /// The limits of its search, and other things that a learner can do without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The ids of the entries that are special cases of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub special_cases: Vec<Cow<'static, str>>,
    /// The pattern in letters, if it has a fixed shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schematic: Option<SchematicRecord>,
    /// A position in which it applies.
    pub example: Cow<'static, str>,
    /// Its step there, where the entry was asked for by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepRecord>,
    /// What its family has in common, where the entry was asked for by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub introduction: Option<IntroductionRecord>,
}

/// What the techniques of a family have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct IntroductionRecord {
    /// The family's name for readers.
    pub name: String,
    /// The idea that they share, and how they differ.
    pub text: String,
    /// Whether their rules take it as read, so that it belongs before them.
    pub essential: bool,
    /// What they all build on, in letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schematic: Option<SchematicRecord>,
}

/// A pattern on an otherwise open grid, with letters for its digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SchematicRecord {
    /// How many rows of nine cells it takes, from the top: 3, 6 or 9.
    pub rows: usize,
    /// The cells that show something. The others may hold anything.
    pub cells: Vec<SchematicCellRecord>,
    /// The houses, by role.
    pub houses: BTreeMap<Role, Vec<House>>,
    /// The links between cells.
    pub links: Vec<SchematicLinkRecord>,
    /// What its colours and signs mean.
    pub key: Vec<SchematicKeyRecord>,
    /// The grid as elements of SVG, at 60 to a cell, with the classes of the pictures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svg: Option<String>,
}

/// What a cell of a schematic shows. `…` stands for any other candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SchematicCellRecord {
    /// Which cell it is.
    pub cell: Cell,
    /// The part that it plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// The candidates that stay, `xy…`; a solved digit, `[x]`; or the digit placed, `=x`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The candidates that go.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub eliminated: String,
    /// `/` where it must lack what the key says, or `/x` where it must lack x.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub absent: String,
}

/// A link between the letters of two cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SchematicLinkRecord {
    /// What it says of its ends.
    pub kind: LinkKind,
    /// Where it starts.
    pub from: Cell,
    /// Where it leads.
    pub to: Cell,
}

/// What one role, kind of link or sign of a schematic means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SchematicKeyRecord {
    /// The role, if it explains one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// The kind of link, if it explains one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<LinkKind>,
    /// The sign, if it explains one. `−` stands before what is eliminated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign: Option<Cow<'static, str>>,
    /// What it means.
    pub label: String,
}

impl LessonRecord {
    /// The entry without its step.
    pub fn new(lesson: Lesson, options: Options) -> Self {
        let (id, technique) = (lesson.id(), lesson.technique());
        Self {
            id: id.into(),
            name: options.wording.name(id),
            subtype_of: lesson.subtype().map(|_| technique.id.into()),
            family: technique.family.id().into(),
            rating: technique.rating,
            profiles: lesson.profiles().collect(),
            needs_uniqueness: technique.needs_uniqueness(),
            rule: options.wording.rule(id),
            summary: options.wording.summary(id),
            note: options.wording.note(id),
            special_cases: lesson.special_cases().iter().map(|it| it.id().into()).collect(),
            schematic: lesson.schematic().map(|it| SchematicRecord::new(it, options)),
            example: lesson.example().into(),
            step: None,
            introduction: None,
        }
    }

    /// The entry with the step of its example, and the introduction of its family.
    pub fn worked(lesson: Lesson, options: Options) -> Self {
        let worked = lesson.worked_example();
        let step = worked.map(|(position, step)| StepRecord::new(&step, &position, options));
        let family = lesson.technique().family;
        let introduction = options.wording.introduction(family).map(|text| IntroductionRecord {
            name: options.wording.family(family),
            text,
            essential: family.needs_introduction(),
            schematic: family.schematic().map(|it| SchematicRecord::new(it, options)),
        });
        Self { step, introduction, ..Self::new(lesson, options) }
    }
}

impl SchematicRecord {
    fn new(schematic: Schematic, options: Options) -> Self {
        let svg = options.fields.has(Field::Drawing).then(|| schematic.svg());
        let mut houses = BTreeMap::<_, Vec<_>>::new();
        for (role, house) in schematic.houses {
            houses.entry(role).or_default().push(house);
        }
        let cell = |SchematicCell { cell, role, text, eliminated, absent }| SchematicCellRecord {
            cell,
            role,
            text,
            eliminated,
            absent,
        };
        let link = |(kind, [from, to]): (_, [_; 2])| SchematicLinkRecord { kind, from, to };
        let entry = |(sign, label)| {
            let (role, link, sign) = match sign {
                Sign::Role(role) => (Some(role), None, None),
                Sign::Link(kind) => (None, Some(kind), None),
                Sign::Eliminated => (None, None, Some("−".into())),
                Sign::Text(text) => (None, None, Some(text.into())),
            };
            SchematicKeyRecord { role, link, sign, label: options.wording.phrase(&label) }
        };
        Self {
            rows: schematic.rows,
            cells: schematic.cells.into_iter().map(cell).collect(),
            houses,
            links: schematic.links.into_iter().map(link).collect(),
            key: schematic.key.into_iter().map(entry).collect(),
            svg,
        }
    }
}
