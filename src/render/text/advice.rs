//! What a hint and an answer of `why` say beside their steps, and their layout as text.

use super::{Printer, Wording};
use crate::board::{Candidate, Position, Rules};
use crate::engine::{
    Attempt, Diagnosis, Evidence, Hint, Mistake, NoHelp, Outcome, Review, StaleMark, Whereabouts,
    Why,
};
use crate::step::{Arg, Effect, Fact, Message, message};

/// More stale marks than this are only counted.
const STALE_MARKS_NAMED: usize = 5;

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Reveal {
    /// The name of the hardest step, and of any that come before it.
    Nudge,
    /// Also where to look.
    Where,
    /// The whole deduction.
    #[default]
    Full,
}

impl Review {
    /// The heading of an answer that the mistakes hold up.
    fn heading(&self) -> Message {
        if self.looks_like_notes {
            return message!("review-notes-heading");
        }
        message!("review-mistakes-heading", count = self.mistakes.len())
    }

    /// A paragraph for each thing that is amiss.
    fn paragraphs(&self, reveal: Reveal, wording: Wording) -> Vec<String> {
        let notes = self.looks_like_notes.then(|| message!("review-notes"));
        let mistakes = self.mistakes.iter().map(|mistake| mistake.message(reveal));
        let stale = self.stale_marks.iter().take(STALE_MARKS_NAMED).map(StaleMark::message);
        let count = self.stale_marks.len().saturating_sub(STALE_MARKS_NAMED);
        let more = (count > 0).then(|| message!("review-more-stale", count));
        notes
            .into_iter()
            .chain(mistakes)
            .chain(stale)
            .chain(more)
            .map(|it| wording.sentence(&it))
            .collect()
    }
}

impl Mistake {
    /// A struck candidate is its cell's answer, so only the last stage says which it is.
    fn message(self, reveal: Reveal) -> Message {
        let Candidate { cell, digit } = self.belief().candidate;
        match self {
            Self::WrongDigit(_) => message!("review-wrong-digit", cell, digit),
            Self::Struck(_) if reveal == Reveal::Full => message!("review-struck", cell, digit),
            Self::Struck(_) => message!("review-missing", cell),
        }
    }
}

impl StaleMark {
    fn message(&self) -> Message {
        let (Candidate { cell, digit }, holder) = (self.mark, self.ruled_out_by);
        message!("review-stale", cell, digit, holder, eight = digit.get() == 8)
    }
}

impl Whereabouts {
    /// A phrase such as `the 3s and 7s in box 2`.
    pub fn message(&self) -> Message {
        let house = self.house;
        let digits =
            Arg::list(self.digits.iter().map(|&digit| message!("hint-all-of-digit", digit)));
        match (self.start, &self.digits[..], self.is_within) {
            (Some(cell), &[digit], _) => message!("hint-place-from-candidate", cell, digit),
            (Some(cell), ..) => message!("hint-place-from-cell", cell),
            (None, [], true) => message!("hint-place-house", house),
            (None, [], false) => message!("hint-place-from-house", house),
            (None, _, true) => message!("hint-place-digits", digits, house),
            (None, _, false) => message!("hint-place-digits-from-house", digits, house),
        }
    }
}

impl Hint {
    /// What it comes to, in a few words: `2 steps to the next digit`.
    pub fn heading(&self) -> Message {
        if let Some(attempt) = self.attempt {
            return attempt.heading();
        }
        match self.steps.len() {
            0 if !self.review.mistakes.is_empty() => self.review.heading(),
            _ if self.is_practice => message!("practice-heading"),
            0 => message!("hint-full-heading"),
            count => message!("hint-steps-heading", count),
        }
    }

    /// What is said at this stage before the steps, or in place of them, paragraph by paragraph.
    pub fn paragraphs(&self, reveal: Reveal, wording: Wording) -> Vec<String> {
        let mut paragraphs = self.review.paragraphs(reveal, wording);
        paragraphs.extend(self.verdict().map(|it| wording.sentence(&it)));
        for (index, &name) in self.new_techniques.iter().enumerate() {
            let rule = Arg::Text(wording.rule(name.id));
            paragraphs.push(wording.sentence(&match index {
                0 => message!("hint-new-technique", name, rule),
                _ => message!("hint-further-technique", name, rule),
            }));
        }
        if reveal == Reveal::Full {
            paragraphs.extend(self.if_already_written().map(|it| wording.sentence(&it)));
        } else if let Some(key) = self.key_index().filter(|_| self.attempt != Some(Attempt::Right))
        {
            paragraphs.push(wording.paragraph(&self.nudge(key, reveal)));
        }
        paragraphs
    }

    /// A sentence on what her moves in an exercise come to, if she has made any.
    pub fn verdict(&self) -> Option<Message> {
        let name = self.key()?.name();
        Some(match self.attempt? {
            Attempt::Right => message!("practice-right", name),
            Attempt::SoFar { left } => message!("practice-so-far", left),
            Attempt::False(Fact { candidate: Candidate { cell, digit }, holds }) => match holds {
                true => message!("review-wrong-digit", cell, digit),
                false => message!("review-struck", cell, digit),
            },
            Attempt::Unfounded(fact) => message!("practice-unfounded", fact),
        })
    }

    /// What to do if the digit to be placed is there already, and only stale marks hide that.
    fn if_already_written(&self) -> Option<Message> {
        let Candidate { cell, digit } = self.steps.last()?.effect.placement()?;
        let board = self.review.position.board();
        let cells = board.peers(cell) & board.places(digit);
        let may_be_written = self.review.may_hide_digits && board.candidates(cell).is_single();
        (may_be_written && !cells.is_empty())
            .then(|| message!("hint-if-written", cell, digit, cells))
    }

    fn nudge(&self, key: usize, reveal: Reveal) -> Vec<Message> {
        let place =
            |index| Some(self.whereabouts(index).filter(|_| reveal == Reveal::Where)?.message());
        let mut sentences = vec![message!("hint-key", name = self.steps[key].name())];
        sentences.extend(place(key).map(|place| message!("hint-where", place)));
        if key > 0 {
            let mut names = Vec::new();
            for step in &self.steps[..key] {
                if !names.contains(&step.technique) {
                    names.push(step.technique);
                }
            }
            sentences.push(message!("hint-easier-first", count = key, names));
            sentences.extend(place(0).map(|place| message!("hint-where-first", place)));
        }
        sentences
    }
}

impl Attempt {
    fn heading(self) -> Message {
        match self {
            Self::Right => message!("practice-right-heading"),
            Self::SoFar { .. } => message!("practice-so-far-heading"),
            Self::False(_) | Self::Unfounded(_) => message!("practice-wrong-heading"),
        }
    }
}

impl Why {
    /// The sentence that follows the steps, and goes from the last of them to what was asked.
    pub fn conclusion(&self) -> Option<Message> {
        let (fact, last) = (self.truth?, self.steps.last()?);
        Some(match last.effect.placement().filter(|&placed| placed != fact.candidate) {
            Some(placed) => message!("why-so-after", placed = Fact::on(placed), fact),
            None => message!("why-so", fact),
        })
    }

    /// The answer in a few words: `no, r5c8 is not 1 (1 step, rated 2.6)`.
    pub fn heading(&self) -> Message {
        let Some(fact) = self.truth else { return self.review.heading() };
        let holds = self.holds().map_or(Arg::Choice("asked"), Arg::from);
        let answer = message!("why-heading", holds, fact);
        match self.steps.len() {
            0 => answer,
            count => message!("why-steps-heading", answer, count, rating = self.rating()),
        }
    }

    /// What is said before the steps, or in place of them, paragraph by paragraph.
    pub fn paragraphs(&self, wording: Wording) -> Vec<String> {
        // Her question was about one cell, and is no leave to give the answers of others away.
        let mut paragraphs = self.review.paragraphs(Reveal::Where, wording);
        if let Some((evidence, truth)) = self.evidence.zip(self.truth) {
            let Candidate { cell, digit } = truth.candidate;
            paragraphs.push(wording.sentence(&match evidence {
                Evidence::Given(digit) => message!("why-given", cell, digit),
                Evidence::Placed(digit) => message!("why-placed", cell, digit),
                Evidence::SeenIn(holder) => message!("why-seen", cell, digit, holder),
                Evidence::Beside(other) => message!("why-beside", cell, digit, other),
                Evidence::Forbidden => message!("why-forbidden", cell, digit),
                Evidence::Struck => message!("why-struck", cell, digit),
            }));
        }
        paragraphs
    }
}

impl NoHelp {
    /// The reason as a clause, with any advice on what to try.
    pub fn message(&self) -> Message {
        match self {
            &Self::OtherPuzzle { given: Candidate { cell, digit }, found } => {
                message!("help-other-puzzle", cell, found, digit)
            }
            Self::Unsolvable { diagnosis: Diagnosis { why, suspects, .. }, may_be_notes } => {
                let notes = may_be_notes.then(|| message!("help-maybe-notes"));
                let cells = (!suspects.is_empty())
                    .then(|| message!("help-suspects", cells = suspects.clone()));
                let clauses = Arg::list([why.message()].into_iter().chain(notes).chain(cells));
                message!("help-clauses", clauses)
            }
            &Self::OutsideGrid { size } => message!("help-outside-grid", size = usize::from(size)),
            Self::GaveUp(Outcome::Timeout) => message!("time-ran-out"),
            Self::GaveUp(Outcome::Unfinished) => message!("no-common-digit"),
            Self::GaveUp(_) => message!("no-technique"),
        }
    }
}

impl Diagnosis {
    /// What may have gone wrong and where to look, sentence by sentence.
    fn messages(&self, rules: &Rules) -> Vec<Message> {
        let cells = self.suspects.clone();
        if self.are_clues_sound {
            return vec![message!("diagnosis-own-mistake", cells)];
        }
        if self.has_tall_boxes {
            let size = usize::from(rules.size());
            return vec![message!("diagnosis-tall-boxes", size, rows = size / 2)];
        }
        let several = self.why.is_multiple();
        // With nothing to blame among its clues, a plain grid may be a variant without its rules.
        let rule = (!rules.is_classic() || (several && cells.is_empty()))
            .then(|| message!("diagnosis-rule", several));
        let cells = (!cells.is_empty()).then(|| message!("diagnosis-suspects", cells));
        let opening = [message!("diagnosis-compare"), message!("diagnosis-slip", several)];
        opening.into_iter().chain(cells).chain(rule).collect()
    }
}

impl Printer {
    /// The grid of `position` as it was read, and what its `diagnosis` says.
    pub fn diagnosis(&self, diagnosis: &Diagnosis, position: &Position) -> String {
        let grid = if diagnosis.are_clues_sound { position.digits() } else { position.givens() };
        format!(
            "\n{}\n{}",
            self.digits(grid, position.rules()) + &self.rules(position.rules()),
            self.sentences(&diagnosis.messages(position.rules()))
        )
    }

    /// As much of a hint as `reveal` allows, without its [heading](Hint::heading).
    pub fn hint(&self, hint: &Hint, reveal: Reveal) -> String {
        let steps = if reveal == Reveal::Full { &hint.steps[..] } else { &[] };
        self.paragraphs(&hint.paragraphs(reveal, self.wording))
            + &self.path(steps, &hint.review.position)
    }

    /// An answer, without its [heading](Why::heading).
    pub fn why(&self, why: &Why) -> String {
        self.paragraphs(&why.paragraphs(self.wording))
            + &self.path(&why.steps, &why.review.position)
            + &why.conclusion().map_or(String::new(), |it| self.sentences(&[it]))
    }

    /// What some [moves in order](crate::Solver::why_in_order) come to, without a line end.
    pub fn moves_heading(&self, answers: &[&Why]) -> String {
        let rating = answers.iter().map(|why| why.rating()).max().unwrap_or_default();
        self.wording.phrase(&match answers.last() {
            Some(last) if last.truth.is_none() => last.heading(),
            Some(last) if last.holds() == Some(false) => {
                message!("moves-false-heading", number = answers.len())
            }
            _ => message!("moves-true-heading", count = answers.len(), rating),
        })
    }

    /// A line for each of those moves, and the argument against a false one.
    pub fn moves(&self, answers: &[&Why]) -> String {
        let mut text = String::new();
        for (number, why) in (1..).zip(answers) {
            let hardest = why.steps.iter().rev().max_by_key(|step| step.rating);
            let verdict = match (why.holds(), hardest) {
                (Some(false), _) => why.heading(),
                (_, None) => message!("move-evident"),
                (_, Some(step)) => {
                    let (count, name) = (why.steps.len(), step.name());
                    message!("move-true", rating = step.rating, name, count)
                }
            };
            if let Some(truth) = why.truth {
                let made = Effect::from(why.claim.fact().unwrap_or(truth));
                let made = self.wording.unbroken_effect(&made);
                text += &self.numbered(number, &made, &self.wording.sentence(&verdict));
            }
            if why.truth.is_none() || why.holds() == Some(false) {
                text += &format!("\n{}", self.why(why));
            }
        }
        text
    }

    /// The whole hint, as [forums](Self::forum) post it.
    pub fn hint_for_forum(&self, hint: &Hint) -> String {
        let mut paragraphs = hint.paragraphs(Reveal::Full, self.wording);
        if hint.steps.is_empty() {
            paragraphs.insert(0, self.wording.sentence(&hint.heading()));
        }
        self.forum(&hint.steps, &hint.review.position) + &self.paragraphs(&paragraphs)
    }

    /// An answer, as [forums](Self::forum) post it.
    pub fn why_for_forum(&self, why: &Why) -> String {
        let mut paragraphs = why.paragraphs(self.wording);
        let answer = why.conclusion().unwrap_or_else(|| why.heading());
        paragraphs.insert(0, self.wording.sentence(&answer));
        self.forum(&why.steps, &why.review.position) + &self.paragraphs(&paragraphs)
    }

    fn paragraphs(&self, paragraphs: &[String]) -> String {
        paragraphs.iter().map(|text| self.paragraph(text)).collect()
    }
}
