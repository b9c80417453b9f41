//! The requests of a player who is stuck: `hint` and `why`.

use serde::Deserialize;

use super::{Reading, Reasoning, Request, StepFields, TechniqueName, Words, WrongOption, values};
use crate::board::Position;
use crate::engine::{Claim, Marking, ParseClaimError, Player, Settings, Solver};
use crate::format::Entry;
use crate::record::{self, HintBody, Record, WhyBody};
use crate::render::text::Reveal;

/// What a position does not say about its player.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayerOptions {
    /// The original puzzle, or a file of it, where the position does not say which digits are yours
    #[arg(long, value_name = "PUZZLE", value_hint = clap::ValueHint::FilePath)]
    #[serde(deserialize_with = "values::position")]
    pub givens: Option<Position>,

    /// What your pencil marks mean
    #[arg(long, value_enum, value_name = "KIND", default_value_t)]
    pub marks: Marking,
}

impl PlayerOptions {
    /// The player whom these options describe.
    pub fn player(&self) -> Player {
        let givens = self.givens.iter().map(|puzzle| *puzzle.givens());
        givens.fold(Player::new().marking(self.marks), Player::givens)
    }
}

/// The options of `hint`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hint {
    /// The techniques or families that you know, beside singles: others are used only if need be
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    #[serde(deserialize_with = "values::some_list")]
    pub known: Option<Vec<TechniqueName>>,

    /// How much to give away
    #[arg(long, value_enum, value_name = "STAGE", default_value_t)]
    pub reveal: Reveal,

    /// Who is asking.
    #[command(flatten)]
    #[serde(flatten)]
    pub player: PlayerOptions,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// Which techniques to use.
    #[command(flatten)]
    #[serde(flatten)]
    pub reasoning: Reasoning,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,

    /// What the record says of each step.
    #[command(flatten)]
    #[serde(flatten)]
    pub steps: StepFields,
}

impl Hint {
    /// The player, with the techniques that she knows.
    pub fn player(&self) -> Player {
        let known = self.known.as_deref().map(TechniqueName::union);
        known.into_iter().fold(self.player.player(), Player::known)
    }
}

impl Request for Hint {
    type Answer = Record<HintBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        self.reasoning.settings()
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        record::hint(solver, entry, &self.player(), self.reveal, self.steps.options(self.words))
    }
}

/// The options of `why`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Why {
    /// r3c4=7, r3c4-7, or r3c4 to ask for its digit; several take commas
    #[arg(value_name = "CLAIMS", value_parser = claims)]
    #[serde(alias = "claim", deserialize_with = "values::list")]
    pub claims: Claims,

    /// Who is asking.
    #[command(flatten)]
    #[serde(flatten)]
    pub player: PlayerOptions,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// Which techniques to use.
    #[command(flatten)]
    #[serde(flatten)]
    pub reasoning: Reasoning,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,

    /// What the record says of each step.
    #[command(flatten)]
    #[serde(flatten)]
    pub steps: StepFields,
}

/// One argument, where clap would take a `Vec` for several.
type Claims = Vec<Claim>;

fn claims(list: &str) -> Result<Claims, ParseClaimError> {
    list.split(',').map(str::parse).collect()
}

impl Request for Why {
    /// A record for each claim.
    type Answer = Vec<Record<WhyBody>>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        if self.claims.is_empty() {
            return Err(WrongOption::new("claim", "there is none"));
        }
        self.reasoning.settings()
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        let (player, options) = (self.player.player(), self.steps.options(self.words));
        self.claims.iter().map(|&it| record::why(solver, it, entry, &player, options)).collect()
    }
}
