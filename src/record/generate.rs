//! The records of `generate` and `transform`.

use serde::{Deserialize, Serialize};

use super::{GradeBody, Head, Options, Record, SizedGrid, Start, Status, StepRecord, StepsKind};
use crate::board::Position;
use crate::format::Entry;
use crate::generate::{Exercise, GenerateError, Generated, Generator};

/// A new puzzle. After `timeout` there is only the seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GenerateBody {
    /// The seed of the run.
    pub seed: u64,
    /// The number of clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<usize>,
    /// Its grade, unless the time ran out on that.
    #[serde(flatten)]
    pub grade: Option<GradeBody>,
    /// The one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    /// The exercise, if one was asked for.
    #[serde(flatten)]
    pub exercise: Option<ExerciseBody>,
}

/// A position in which a chosen technique is the very next step, and that step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ExerciseBody {
    /// The position, as one line that any command reads.
    pub position: Position,
    /// The same, as other records with steps have it.
    #[serde(flatten)]
    pub start: Start,
    /// The one step that is the answer.
    pub steps: Vec<StepRecord>,
}

/// The record of what `generator` gave for puzzle number `index`.
///
/// ```
/// use whydoku::generate::Request;
/// use whydoku::{Level, record};
///
/// let mut generator = Request::new().level(Level::Hard).generator(1)?;
/// let made = generator.next().unwrap();
/// let record = record::generate(&mut generator, 1, made, Default::default())?;
/// assert_eq!(serde_json::to_value(record)?["level"], "hard");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// That of `made`, unless the search was stopped: that is the status `timeout`.
pub fn generate(
    generator: &mut Generator,
    index: u64,
    made: Result<Generated, GenerateError>,
    options: Options,
) -> Result<Record<GenerateBody>, GenerateError> {
    let seed = generator.seed();
    let made = match made {
        Err(stopped @ GenerateError::Stopped) => {
            let head = Head::numbered(index, Status::Timeout).with_message(stopped);
            return Ok(Record::new(head, GenerateBody { seed, ..GenerateBody::default() }));
        }
        made => made?,
    };
    let (puzzle, Generated { solution, exercise, .. }) = (made.position(), made);
    let profile = generator.settings().profile();
    let body = GenerateBody {
        seed,
        clues: Some(puzzle.givens().entries().count()),
        grade: generator.grade(&puzzle).map(|grade| GradeBody::new(profile, &grade)),
        solution: Some(SizedGrid::new(solution, puzzle.rules())),
        exercise: exercise.map(|Exercise { position, answer }| ExerciseBody {
            start: Start::new(StepsKind::Path, &position),
            steps: vec![StepRecord::new(&answer, &position, options)],
            position,
        }),
    };
    Ok(Record::new(Head::numbered(index, Status::Ok).about(&puzzle), body))
}

/// What a puzzle was turned into. Its givens are the head's `puzzle`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TransformBody {
    /// The whole position, if it has more than givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// The seed of a shuffle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

/// The record of an entry that was turned into `result`, by a shuffle if there is a `seed`.
pub fn transform(entry: &Entry, result: Position, seed: Option<u64>) -> Record<TransformBody> {
    let head = Head::of(entry, Status::Ok).about(&result);
    Record::new(
        head,
        TransformBody { position: Some(result).filter(|it| !it.is_untouched()), seed },
    )
}
