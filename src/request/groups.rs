//! The options that several commands have. A request takes a group by flattening it.
//!
//! A group holds no other group, since serde could then not tell which options are unknown.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::values::{self, LanguageParser};
use super::{TechniqueName, WrongOption};
use crate::board::{Rule, Rules};
use crate::engine::Settings;
use crate::format::{Entry, InputFormat, ParseError};
use crate::record::{Fields, Options};
use crate::render::text::{Language, Notation, Wording};
use crate::technique::Profile;

/// How to read puzzles.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct Reading {
    /// How to read the input, where its content is ambiguous
    #[arg(long, value_name = "FORMAT", default_value = "auto", value_parser = InputFormat::parser())]
    pub input_format: InputFormat,

    /// Rules of the whole grid, to add to each puzzle of an input that cannot state them
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[serde(deserialize_with = "values::choices")]
    pub rules: Vec<GridRule>,
}

/// A rule that needs no cell to be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum GridRule {
    /// Both long diagonals hold each digit once
    #[value(aliases = ["diagonal", "x"])]
    Diagonals,
    /// So do four more 3×3 windows
    #[value(alias = "hyper")]
    Windoku,
    /// So do the cells at the same place in their boxes
    #[value(alias = "disjoint-groups")]
    Disjoint,
    /// Cells a knight's move apart differ
    #[value(alias = "antiknight")]
    AntiKnight,
    /// Cells that touch at a corner differ
    #[value(alias = "antiking")]
    AntiKing,
    /// Cells that share a side are not consecutive
    #[value(alias = "nonconsecutive")]
    NonConsecutive,
}

impl GridRule {
    fn rules(self) -> Vec<Rule> {
        match self {
            Self::Diagonals => vec![Rule::RisingDiagonal, Rule::FallingDiagonal],
            Self::Windoku => vec![Rule::Windoku],
            Self::Disjoint => vec![Rule::Disjoint],
            Self::AntiKnight => vec![Rule::AntiKnight],
            Self::AntiKing => vec![Rule::AntiKing],
            Self::NonConsecutive => vec![Rule::NonConsecutive],
        }
    }
}

impl Reading {
    /// The puzzle in a value of JSON: text in any format, 81 numbers, or nine rows.
    ///
    /// # Errors
    ///
    /// Unless it holds exactly one, readable or not.
    pub fn entry(&self, puzzle: &Value) -> Result<Entry, ParseError> {
        let mut entry = values::entry(puzzle, self.input_format)?;
        self.add_rules(std::slice::from_mut(&mut entry));
        Ok(entry)
    }

    /// Adds the [`rules`](Self::rules) to each entry. One that cannot have them becomes invalid.
    pub fn add_rules(&self, entries: &mut [Entry]) {
        if self.rules.is_empty() {
            return;
        }
        let and_ours = |rules: &Rules| rules.and(self.rules.iter().flat_map(|it| it.rules()));
        // Rules take time to compile, and most entries are plain.
        let plain = and_ours(Rules::classic());
        for entry in entries {
            let Ok(position) = &entry.position else { continue };
            let is_plain = position.is_classic() && position.rules().prose().is_none();
            let rules = if is_plain { plain.clone() } else { and_ours(position.rules()) };
            match rules.and_then(|rules| position.clone().under(rules)) {
                Ok(position) => entry.position = Ok(position),
                Err(why) => entry.refuse(why),
            }
        }
    }
}

/// Which techniques to use, and for how long.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct Reasoning {
    /// The techniques and their order
    #[arg(long, value_enum, default_value_t, help_heading = REASONING)]
    pub profile: Profile,

    /// Use these techniques alone: ids, subtypes or families, as `whydoku techniques` lists them
    ///
    /// To get to the end of a puzzle, name `singles` too.
    #[arg(long, value_name = "IDS", value_delimiter = ',', help_heading = REASONING)]
    #[serde(deserialize_with = "values::list")]
    pub only: Vec<TechniqueName>,

    /// Do not use these techniques or families
    #[arg(long, value_name = "IDS", value_delimiter = ',', help_heading = REASONING)]
    #[serde(deserialize_with = "values::list")]
    pub without: Vec<TechniqueName>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help_heading = REASONING)]
    #[serde(deserialize_with = "values::timeout")]
    pub timeout: Option<Duration>,
}

const REASONING: &str = "Reasoning";

impl Reasoning {
    /// The settings that these options ask for.
    ///
    /// # Errors
    ///
    /// If the profile has none of the techniques of `only`.
    pub fn settings(&self) -> Result<Settings, WrongOption> {
        let mut settings =
            Settings::new(self.profile).without(&TechniqueName::union(&self.without));
        if let Some(lack) = self.lack().filter(|_| self.lacking().count() == self.only.len()) {
            return Err(lack);
        }
        if !self.only.is_empty() {
            settings = settings.only(&TechniqueName::union(&self.only));
        }
        Ok(self.timeout.into_iter().fold(settings, Settings::timeout))
    }

    /// Makes the entry invalid if the profile has no meaning under its rules.
    pub fn admit(&self, entry: &mut Entry) {
        if self.profile == Profile::Se {
            refuse_variant(entry, "the se profile is Sudoku Explainer's, which knows only");
        }
    }

    /// The complaint about the names of `only` that the profile lacks, if there are any.
    pub fn lack(&self) -> Option<WrongOption> {
        let names: Vec<_> = self.lacking().map(TechniqueName::to_string).collect();
        let names = match names.split_last()? {
            (only, []) => only.clone(),
            (last, most) => format!("{} or {last}", most.join(", ")),
        };
        let other = if self.profile == Profile::Human { Profile::Se } else { Profile::Human };
        let (profile, other) = (self.profile.id(), other.id());
        let reason = format!("the {profile} profile has no {names}; --profile {other} has");
        Some(WrongOption::new("only", reason))
    }

    fn lacking(&self) -> impl Iterator<Item = &TechniqueName> {
        let is_used = |name: &TechniqueName| {
            name.set().lessons().any(|lesson| self.profile.uses(lesson.technique()))
        };
        self.only.iter().filter(move |name| !is_used(name))
    }
}

/// Makes the entry invalid if it is a variant. `limit` is the start of a sentence that says why.
pub fn refuse_variant(entry: &mut Entry, limit: &str) {
    if entry.position.as_ref().is_ok_and(|position| !position.is_classic()) {
        entry.refuse(format_args!("{limit} classic 9×9 sudoku, and this is a variant"));
    }
}

/// Whether to reason on a puzzle with several solutions.
#[derive(Clone, Copy, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct Drafts {
    /// Take a draft with several solutions as far as logic goes, with steps that hold in all
    #[arg(long, help_heading = REASONING)]
    pub unfinished: bool,
}

impl Drafts {
    /// `settings`, for drafts too if that is asked for.
    pub fn adapt(self, settings: Settings) -> Settings {
        if self.unfinished { settings.unfinished() } else { settings }
    }
}

/// The language, and the names of cells.
#[derive(Clone, Copy, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct Words {
    /// The language of explanations; ids, statuses and field names stay as they are
    #[arg(long, env = "WHYDOKU_LANG", hide_env_values = true, value_name = "CODE")]
    #[arg(default_value = "en", value_parser = LanguageParser, help_heading = "Text")]
    pub lang: Language,

    /// How to name cells in text; other formats always use rc
    #[arg(long, value_enum, default_value_t, help_heading = "Text")]
    pub notation: Notation,
}

impl Words {
    /// The wording of text and pictures.
    pub fn wording(self) -> Wording {
        Wording::from(self.lang).with_notation(self.notation)
    }

    /// The options of records in these words.
    pub fn options(self) -> Options {
        Options::default().with_wording(self.wording())
    }
}

/// What a record says of each step.
#[derive(Clone, Copy, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct StepFields {
    /// The fields of each step in JSON: +board,-proof changes the default, a plain list replaces it
    ///
    /// By default: technique, name, subtype, rating, placements, eliminations, text, cases, eureka,
    /// narrow, highlights and proof. There are also legend, board, spans, message, branches,
    /// drawing and place.
    #[arg(long, value_name = "FIELDS", allow_hyphen_values = true)]
    pub fields: Option<Fields>,
}

impl StepFields {
    /// The options of records with these fields, in these `words`.
    pub fn options(self, words: Words) -> Options {
        words.options().with_fields(self.fields.unwrap_or_default())
    }
}
