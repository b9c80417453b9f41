//! The requests of a player who is stuck: `hint` and `why`.

use serde::{Deserialize, Deserializer};

use super::{
    Drafts, Reading, Reasoning, Request, StepFields, TechniqueName, Words, WrongOption, values,
};
use crate::board::Position;
use crate::engine::{Claim, Marking, Player, Settings, Solver};
use crate::format::Entry;
use crate::record::{self, HintBody, Record, Settlement, WhyBody};
use crate::render::text::Reveal;
use crate::step::Fact;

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

    /// The position is an exercise in one of these techniques: lead to that, not to the next digit
    #[arg(long, value_name = "IDS", value_delimiter = ',', conflicts_with = "known")]
    #[serde(deserialize_with = "values::list")]
    pub exercise: Vec<TechniqueName>,

    /// Your try at the exercise, to be judged: r3c4-7 strikes a candidate, and r3c4=7 places it
    #[arg(long, value_name = "MOVES", value_parser = moves, requires = "exercise")]
    #[serde(deserialize_with = "some_moves")]
    pub moves: Option<Moves>,

    /// How much to give away [default: full, but nudge with --moves]
    #[arg(long, value_enum, value_name = "STAGE")]
    pub reveal: Option<Reveal>,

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

    /// Whether a draft will do.
    #[command(flatten)]
    #[serde(flatten)]
    pub drafts: Drafts,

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
        let player = known.into_iter().fold(self.player.player(), Player::known);
        if self.exercise.is_empty() {
            return player;
        }
        let moves = self.moves.clone().unwrap_or_default();
        player.practising(TechniqueName::union(&self.exercise), moves)
    }

    /// How much to give away. Whoever has a try judged may want to try again.
    pub fn reveal(&self) -> Reveal {
        self.reveal.unwrap_or(if self.moves.is_some() { Reveal::Nudge } else { Reveal::Full })
    }
}

/// One argument, where clap would take a `Vec` for several.
type Moves = Vec<Fact>;

fn moves(text: &str) -> Result<Moves, String> {
    let fact =
        |claim: Claim| claim.fact().ok_or_else(|| format!("the move {claim} lacks its digit"));
    Claim::moves(text).map_err(|error| error.to_string())?.into_iter().map(fact).collect()
}

fn some_moves<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Moves>, D::Error> {
    values::parsed(from, moves).map(Some)
}

impl Request for Hint {
    type Answer = Record<HintBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        if self.moves.is_some() && self.exercise.is_empty() {
            return Err(WrongOption::new("moves", "they need the technique of their exercise"));
        }
        Ok(self.drafts.adapt(self.reasoning.settings()?))
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        record::hint(solver, entry, &self.player(), self.reveal(), self.steps.options(self.words))
    }
}

/// The options of `why`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Why {
    /// What to settle. With `in_order` there may be none, and each puzzle's label then has its own.
    #[arg(skip)]
    #[serde(alias = "claim", deserialize_with = "claims")]
    pub claims: Vec<Claim>,

    /// Take the claims as moves: rate each where the earlier ones lead, up to the first false one
    ///
    /// Without CLAIMS, the moves follow each puzzle on its line, or are its field `moves`.
    #[arg(long)]
    pub in_order: bool,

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

fn claims<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Claim>, D::Error> {
    values::parsed(from, |text| if text.is_empty() { Ok(Vec::new()) } else { Claim::list(text) })
}

impl Why {
    /// What becomes of each claim about the entry.
    pub fn settle(&self, solver: &mut Solver, entry: &Entry) -> Vec<Settlement> {
        let (player, wording) = (self.player.player(), self.words.wording());
        if self.in_order {
            return Settlement::in_order(solver, &self.claims, entry, &player, wording);
        }
        self.claims.iter().map(|&it| Settlement::new(solver, it, entry, &player, wording)).collect()
    }
}

impl Request for Why {
    /// A record for each claim.
    type Answer = Vec<Record<WhyBody>>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        if self.claims.is_empty() && !self.in_order {
            return Err(WrongOption::new("claim", "there is none"));
        }
        self.reasoning.settings()
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        let options = self.steps.options(self.words);
        self.settle(solver, entry).into_iter().map(|it| it.into_record(options)).collect()
    }
}
