//! What `hint` and `why` have in common.

use std::process::ExitCode;

use anyhow::ensure;
use whydoku::draw::TitledPath;
use whydoku::format::Entry;
use whydoku::record::Head;
use whydoku::request::PlayerOptions;
use whydoku::text::{Reveal, Wording};
use whydoku::{Mistake, Review, Step};

use super::diagnosis::DiagnosisStyle;
use super::driver::{BatchArgs, Job};
use super::input::Source;
use super::output::Format;
use super::{exit, layout, pictures};

/// A picture or page is held in memory, and more answers than this are not read there.
const MOST_DRAWN: usize = 50;

/// The forms of a hint or an answer.
pub(super) const FORMATS: &[Format] = {
    use Format::*;
    &[Text, Json, Csv, Line, Forum, Svg, Png, Pdf, Html]
};

/// What there is to draw of one hint or answer.
pub(super) struct Answer {
    pub heading: String,
    /// What is said beside the steps.
    pub paragraphs: Vec<String>,
    pub review: Review,
    pub steps: Vec<Step>,
}

/// Draws what `answer` gives for each entry, all in one picture or page.
pub(super) fn draw(
    entries: Source<Entry>,
    batch: &BatchArgs,
    job: &Job,
    format: Format,
    wording: Wording,
    mut answer: impl FnMut(&Entry) -> Vec<(Head, Option<Answer>)>,
) -> anyhow::Result<ExitCode> {
    ensure!(batch.is_whole(), "a picture cannot be resumed or sharded");
    let (mut drawn, mut code) = (Vec::new(), ExitCode::SUCCESS);
    let only_puzzle = entries.only_puzzle.clone();
    for entry in entries.items() {
        for (head, answer) in answer(&entry?) {
            let Some(Answer { heading, paragraphs, review, steps }) = answer else {
                exit::complain(head.summary(wording));
                code = ExitCode::FAILURE;
                continue;
            };
            ensure!(drawn.len() < MOST_DRAWN, "at most {MOST_DRAWN} answers are drawn at once");
            // A picture has room for the heading alone, and the rest must not go unsaid.
            paragraphs.iter().for_each(|text| exit::complain(head.line(text, wording)));
            let title = head.line(&heading, wording);
            drawn.push(TitledPath::new(title, review.position, steps));
        }
    }
    if let Some(style) = job.diagnosis.filter(|_| drawn.is_empty()) {
        only_puzzle.diagnose(style)?;
    }
    pictures::write_steps(&drawn, format, wording, &batch.output)?;
    Ok(code)
}

/// A diagnosis is of the puzzle that `--givens` names, if it names one.
pub(super) fn diagnosis_style(player: &PlayerOptions, wording: Wording) -> DiagnosisStyle {
    DiagnosisStyle { givens: player.givens.as_ref().map(|it| *it.givens()), ..wording.into() }
}

/// Words for a bare line, such as `mistake:r1c3=2`. Short of a full hint, a struck answer is
/// `missing:r1c3`.
pub(super) fn mistake_words(review: &Review, reveal: Reveal) -> String {
    let word = |mistake: &Mistake| match mistake.belief() {
        struck if mistake.is_struck() && reveal != Reveal::Full => {
            format!("missing:{}", struck.candidate.cell)
        }
        belief => format!("mistake:{belief}"),
    };
    layout::joined(review.mistakes.iter().map(word), " ")
}
