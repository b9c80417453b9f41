//! Steps as forums post them.

use super::Printer;
use crate::board::Position;
use crate::engine::is_basic;
use crate::format::OutputFormat;
use crate::step::{Arg, Branch, Family, Step, message};

impl Printer {
    /// The pencil marks in `[code]` tags, and then each step in one line: in Eureka notation if it
    /// has that form, and otherwise in words. A net has its own lines under that.
    pub fn forum(&self, steps: &[Step], position: &Position) -> String {
        self.forum_list(steps, position, "")
    }

    /// The same for steps after each of which singles finish the puzzle, which forums call "stte".
    pub fn forum_finishing(&self, steps: &[Step], position: &Position) -> String {
        self.forum_list(steps, position, "; stte")
    }

    /// A solution as forums post it, best from [where the basics end](Position::after_basics).
    ///
    /// Only the advanced steps have lines, or the basics if there are no others. What lies between
    /// them is summed up, and the end is "stte" or "btte": singles, or basics, to the end.
    pub fn forum_solution(&self, steps: &[Step], position: &Position) -> String {
        let is_advanced = |step: &Step| !is_single(step) && !is_basic(step.technique);
        let has_advanced = steps.iter().any(is_advanced);
        let has_line =
            |step: &Step| if has_advanced { is_advanced(step) } else { !is_single(step) };
        let mut board = position.board();
        steps.iter().for_each(|step| step.effect.apply(&mut board));

        let mut text = OutputFormat::Forum.write(position);
        for (number, run) in (1..).zip(steps.split_inclusive(has_line)) {
            match run.split_last() {
                Some((last, before)) if has_line(last) => {
                    text += &(self.summed_up(before) + &self.forum_step(number, last, ""));
                }
                _ if !board.is_solved() => text += &self.summed_up(run),
                _ => text += if run.iter().all(is_single) { "stte\n" } else { "btte\n" },
            }
        }
        text
    }

    fn forum_list(&self, steps: &[Step], position: &Position, ending: &str) -> String {
        let steps = (1..).zip(self.without_repeats(steps));
        let lines = steps.map(|(number, step)| self.forum_step(number, step, ending));
        OutputFormat::Forum.write(position) + &lines.collect::<String>()
    }

    fn forum_step(&self, number: usize, step: &Step, ending: &str) -> String {
        let (wording, effect) = (self.wording, self.forum_effect(step));
        let name = wording.phrase(&step.name());
        if let Some(eureka) = wording.eureka(step) {
            return format!("{number}. {name}: {eureka}{ending}\n");
        }
        if is_single(step) {
            return format!("{number}. {name}: {effect}{ending}\n");
        }
        let reason = wording.paragraph(step.messages());
        let mut text = format!("{number}. {name}: {reason} => {effect}{ending}\n");
        if Branch::lines(step.branches()).next().is_some() {
            // Outside these tags a forum drops the indentation, which says what holds under what.
            text += &format!("[code]\n{}\n[/code]\n", wording.cases(step).join("\n"));
        }
        text
    }

    /// One line for a run of singles and basics: each basic by name, and the singles by number.
    fn summed_up(&self, run: &[Step]) -> String {
        let part = |steps: &[Step]| match steps {
            [step] if !is_single(step) => {
                let effect = Arg::Text(self.forum_effect(step));
                message!("forum-basic", name = step.name(), effect)
            }
            singles => message!("forum-singles", count = singles.len()),
        };
        let parts = Arg::list(run.chunk_by(|a, b| is_single(a) && is_single(b)).map(part));
        let line = || self.wording.sentence(&message!("forum-between", parts)) + "\n";
        if run.is_empty() { String::new() } else { line() }
    }

    fn forum_effect(&self, step: &Step) -> String {
        self.wording.effect(step).replace('≠', "<>")
    }
}

fn is_single(step: &Step) -> bool {
    step.technique.family == Family::Singles
}
