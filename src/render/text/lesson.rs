//! The catalogue as text.

use anstyle::Style;
use textwrap::core::display_width;

use super::Language;
use super::{Printer, schematic, wrap};
use crate::engine::{Lesson, Schematic, Section};
use crate::step::{Arg, Family, Message, message};
use crate::technique::Profile;

impl Printer {
    /// The [lessons](Self::lesson) one after another. A whole family opens with a comparison of
    /// its members, and what several lessons build on is taught once, before the first.
    pub fn lessons(&self, lessons: &[Lesson]) -> String {
        let section = |section| match section {
            Section::Family(family, members) => self.family(family, members),
            Section::Lesson(lesson) => self.lesson(lesson),
        };
        let mut parts: Vec<_> = Section::outline(lessons).into_iter().map(section).collect();
        if let [lesson] = lessons {
            let command = Arg::Text(format!("`whydoku techniques {}`", lesson.technique().family));
            parts.push(self.sentences(&[message!("lesson-compare", command)]));
        }
        parts.join("\n")
    }

    /// The entry's name, particulars, rule and schematic, and its example worked on a grid.
    pub fn lesson(&self, lesson: Lesson) -> String {
        let (id, wording) = (lesson.id(), self.wording);
        let mut parts = vec![
            self.heading(&wording.name(id)) + &self.sentences(&particulars(lesson)),
            self.paragraph(&wording.rule(id)),
        ];
        parts.extend(lesson.schematic().map(|it| self.schematic(&it)));
        parts.extend(self.special_cases(lesson));
        if let Some((position, step)) = lesson.worked_example() {
            let is_human = lesson.profiles().any(|profile| profile == Profile::Human);
            let profile = if is_human { "" } else { " --profile se" };
            let language = Some(wording.language).filter(|&it| it != Language::default());
            let language = language.map(|it| format!(" --lang {}", it.code())).unwrap_or_default();
            let example = lesson.example();
            let command = format!("whydoku steps{profile}{language} --only {id} '{example}'");
            parts.push(format!(
                "{}{}{}{}\n",
                self.heading(&wording.phrase(&message!("lesson-example"))),
                Self { grids: true, eureka: true, full: true, ..*self }.step(1, &step, &position),
                self.rules(position.rules()).strip_prefix('\n').unwrap_or_default(),
                wording.phrase(&message!("lesson-try-it", command = Arg::Text(command))),
            ));
        }
        parts.extend(wording.note(id).map(|note| self.paragraph(&note)));
        parts.join("\n")
    }

    /// The lessons as sections of Markdown under their families, with examples in words alone.
    pub fn lessons_in_markdown(&self, lessons: &[Lesson]) -> String {
        let mut parts = Vec::new();
        for members in lessons.chunk_by(|a, b| a.technique().family == b.technique().family) {
            let (family, wording) = (members[0].technique().family, self.wording);
            parts.push(format!("## {family}\n"));
            parts.extend(wording.introduction(family).map(|text| self.paragraph(&text)));
            parts.extend(family.schematic().map(|it| fenced(&self.schematic(&it))));
            parts.push(fenced(&self.comparison(members)));
            parts.extend(members.iter().map(|&lesson| self.lesson_in_markdown(lesson)));
        }
        parts.join("\n")
    }

    /// The entry as a section of Markdown, with its example in words alone.
    fn lesson_in_markdown(&self, lesson: Lesson) -> String {
        let (id, wording) = (lesson.id(), self.wording);
        let level = if lesson.subtype().is_some() { "####" } else { "###" };
        let mut parts = vec![
            format!("{level} {}\n", wording.name(id)),
            self.sentences(&particulars(lesson)),
            self.paragraph(&wording.rule(id)),
        ];
        parts.extend(lesson.schematic().map(|it| fenced(&self.schematic(&it))));
        if let Some((position, step)) = lesson.worked_example() {
            if step.branches().is_empty() {
                let (reason, effect) = (step.messages().to_vec(), Arg::Text(wording.effect(&step)));
                parts.push(self.sentences(&[message!("lesson-in-words", reason, effect)]));
            } else {
                // Only its indentation shows the tree of an argument.
                parts.push(self.paragraph(&wording.phrase(&message!("lesson-example"))));
                parts.push(fenced(&Self { full: true, ..*self }.step(1, &step, &position)));
            }
        }
        parts.extend(wording.note(id).map(|note| self.paragraph(&note)));
        parts.join("\n")
    }

    /// The ids, ratings, names and profiles of these entries, under their families.
    pub fn catalog(&self, lessons: &[Lesson]) -> String {
        let name = |it: &Lesson| self.wording.name(it.id());
        let widest = |text: &dyn Fn(&Lesson) -> String| {
            lessons.iter().map(|it| display_width(&text(it))).max().unwrap_or(0)
        };
        let id = |it: &Lesson| format!("{}{}", indent(*it), it.id());
        let (ids, names) = (widest(&id), widest(&name));
        let mut text = String::new();
        for family in lessons.chunk_by(|a, b| a.technique().family == b.technique().family) {
            text += &format!("{}\n", family[0].technique().family);
            for lesson in family {
                let (id, rating) = (id(lesson), lesson.technique().rating.to_string());
                let name = padded(&name(lesson), names);
                let profiles = lesson.profiles().map(Profile::id).collect::<Vec<_>>().join(", ");
                text += &format!("  {id:ids$} {rating:>4}  {name}  {profiles}\n");
            }
        }
        text + "\n" + &self.sentences(&[message!("catalog-ending")])
    }

    /// What the family's techniques have in common, and how these members differ.
    fn family(&self, family: Family, members: &[Lesson]) -> String {
        let mut parts = vec![self.heading(&self.wording.family(family))];
        parts.extend(self.wording.introduction(family).map(|text| self.paragraph(&text)));
        parts.extend(family.schematic().map(|it| self.schematic(&it)));
        parts.extend((!members.is_empty()).then(|| self.comparison(members)));
        parts.join("\n")
    }

    fn special_cases(&self, lesson: Lesson) -> Option<String> {
        let cases = lesson.special_cases();
        let heading = self.heading(&self.wording.phrase(&message!("lesson-special-cases")));
        (!cases.is_empty()).then(|| heading + &self.comparison(&cases))
    }

    /// A table of each lesson's id, its rating and what sets it apart.
    fn comparison(&self, lessons: &[Lesson]) -> String {
        let id = |it: &Lesson| format!("  {}{}", indent(*it), it.id());
        let ids = lessons.iter().map(|it| id(it).len()).max().unwrap_or(0);
        let row = |lesson: &Lesson| {
            let opening =
                format!("{:ids$} {:>4}  ", id(lesson), lesson.technique().rating.to_string());
            let summary = self.wording.summary(lesson.id()).unwrap_or_default();
            wrap::lines(&summary, self.columns(), &opening, &" ".repeat(opening.len()))
        };
        lessons.iter().map(row).collect()
    }

    fn schematic(&self, schematic: &Schematic) -> String {
        schematic::lines(schematic, self).iter().map(|line| format!("  {line}\n")).collect()
    }

    fn heading(&self, text: &str) -> String {
        self.paint(text, Style::new().bold()) + "\n"
    }
}

fn indent(lesson: Lesson) -> &'static str {
    if lesson.subtype().is_some() { "  " } else { "" }
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width - display_width(text)))
}

fn fenced(lines: &str) -> String {
    format!("```text\n{lines}```\n")
}

/// The id, family, rating and profiles, and how the entry stands to others.
fn particulars(lesson: Lesson) -> Vec<Message> {
    let (technique, code) = (lesson.technique(), |id: &str| Arg::Text(format!("`{id}`")));
    let (id, family, rating) = (code(lesson.id()), code(technique.family.id()), technique.rating);
    let profiles = Arg::list(lesson.profiles().map(|profile| Arg::Text(profile.id().into())));
    let mut sentences = vec![match lesson.subtype() {
        Some(_) => message!("lesson-subtype", id, technique = code(technique.id)),
        None => message!("lesson-technique", id, family, rating, profiles),
    }];
    if technique.needs_uniqueness() {
        sentences.push(message!("lesson-needs-uniqueness"));
    }
    sentences
}
