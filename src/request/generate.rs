//! The request for new puzzles.

use serde::Deserialize;

use super::{Puzzles, Reasoning, StepFields, TechniqueName, Words, WrongOption, values};
use crate::board::Position;
use crate::engine::Settings;
use crate::generate::{Bounds, Pattern, Request, RuleKind, Sample, SampleError, Symmetry};
use crate::step::{Level, Rating};

/// The options of `generate`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Generate {
    /// The number of puzzles [default: 1]
    #[arg(short = 'n', long, value_name = "N")]
    pub count: Option<u64>,

    /// How hard their hardest step is
    #[arg(long, value_name = "LEVEL")]
    pub level: Option<Level>,

    /// Their rating, such as 4.2 or 7.0..7.5
    #[arg(long, value_name = "RANGE")]
    #[serde(deserialize_with = "values::range")]
    pub rating: Option<Bounds<Rating>>,

    /// A typical player's time, such as 8..12; one value means within 5% of it
    #[arg(long, value_name = "RANGE")]
    #[serde(deserialize_with = "values::range")]
    pub minutes: Option<Bounds<f64>>,

    /// Their effort, such as 200..400; one value means within 5% of it
    #[arg(long, value_name = "RANGE")]
    #[serde(deserialize_with = "values::range")]
    pub effort: Option<Bounds<f64>>,

    /// Go evenly from the low end of --minutes or --effort to the high end, or from quick to slow
    #[arg(long)]
    pub rising: bool,

    /// Match the times, hardest techniques, clue counts and symmetry of this file's puzzles
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub like: Option<Puzzles>,

    /// The explanation uses each of these techniques, subtypes or families
    ///
    /// If no other option says how hard the puzzle is, it needs no harder technique than these.
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    #[serde(deserialize_with = "values::list")]
    pub with: Vec<TechniqueName>,

    /// Give positions in which one of these is the very next step, and then the answers
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    #[serde(deserialize_with = "values::list")]
    pub exercise: Vec<TechniqueName>,

    /// The shape that the clues make, and the cages of a killer [default: none]
    #[arg(long, value_parser = Symmetry::parser())]
    pub symmetry: Option<Symmetry>,

    /// The number of clues, such as 30 or ..22
    #[arg(long, value_name = "RANGE")]
    #[serde(deserialize_with = "values::range")]
    pub clues: Option<Bounds<usize>>,

    /// The number of rows, columns and digits, from 4 to 9 [default: 9]
    #[arg(long, value_name = "N")]
    pub size: Option<u8>,

    /// Make variants with these kinds of rule
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[serde(deserialize_with = "values::choices")]
    pub rules: Vec<RuleKind>,

    /// Put clues in just these cells: x is any clue, a digit is kept, and . is none
    #[arg(long, value_name = "GRID")]
    pub pattern: Option<Pattern>,

    /// Get the same puzzles every time [default: a fresh seed, which json and csv report]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Search until stopped, as with a timeout. It is for a caller who keeps the clock herself.
    #[arg(skip)]
    pub persistent: bool,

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

impl Generate {
    /// The number of puzzles.
    pub fn count(&self) -> u64 {
        self.count.unwrap_or(1)
    }

    /// What to ask of the generator, with the `settings` of [`reasoning`](Self::reasoning).
    /// `left_out` is told of each puzzle of [`like`](Self::like) that cannot serve as a model.
    ///
    /// # Errors
    ///
    /// If none of them can.
    pub fn request(
        &self,
        settings: Settings,
        left_out: &mut dyn FnMut(WrongOption),
    ) -> Result<Request, WrongOption> {
        let like = self.like.as_ref().map(|it| sample(it, &settings, left_out)).transpose()?;
        let mut request = Request::new()
            .settings(settings)
            .rating(self.rating.unwrap_or_default())
            .minutes(self.minutes.unwrap_or_default())
            .effort(self.effort.unwrap_or_default())
            .clues(self.clues.unwrap_or_default());
        request = self.level.into_iter().fold(request, Request::level);
        request = self.symmetry.into_iter().fold(request, Request::symmetry);
        request = self.with.iter().map(|name| name.set().clone()).fold(request, Request::with);
        request = self.size.into_iter().fold(request, Request::size);
        request = self.rules.iter().copied().fold(request, Request::rule);
        request = self.pattern.into_iter().fold(request, Request::pattern);
        request = like.into_iter().fold(request, Request::like);
        if !self.exercise.is_empty() {
            request = request.exercise(TechniqueName::union(&self.exercise));
        }
        if self.rising {
            request = request.rising(self.count());
        }
        // Whoever sets a limit of time wants the search to go on until then.
        let is_persistent = self.persistent || self.reasoning.timeout.is_some();
        Ok(if is_persistent { request.persistent() } else { request })
    }
}

fn sample(
    puzzles: &Puzzles,
    settings: &Settings,
    left_out: &mut dyn FnMut(WrongOption),
) -> Result<Sample, WrongOption> {
    let (mut sample, solver) = (Sample::default(), &mut settings.solver());
    for entry in &puzzles.0 {
        let add = |it: &Position| match it.is_classic() {
            true => sample.add(it.givens(), solver),
            false => Err(SampleError::Variant),
        };
        let trouble = match entry.position.as_ref().map(add) {
            Ok(Ok(())) => continue,
            Ok(Err(why @ SampleError::NoEffort)) => return Err(WrongOption::new("like", why)),
            Ok(Err(why)) => why.to_string(),
            Err(why) => why.to_string(),
        };
        let reason = format!("puzzle {} of the sample is left out: {trouble}", entry.index);
        left_out(WrongOption::new("like", reason));
    }
    if sample.is_empty() {
        return Err(WrongOption::new("like", "the sample has no puzzle to match"));
    }
    Ok(sample)
}
