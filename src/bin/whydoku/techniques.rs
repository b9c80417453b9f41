//! The `techniques` command.

use std::process::ExitCode;

use anyhow::anyhow;
use whydoku::draw::TitledPath;
use whydoku::request::{self, TechniqueName};
use whydoku::text::Printer;
use whydoku::{Lesson, UnknownTechnique};

use super::layout::Table;
use super::output::{ColorArg, Format, FormatArg, OutputArg, offering};
use super::pictures;

/// List the techniques, or show one with its rule and a worked example
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku techniques
  whydoku techniques xy-wing
  whydoku techniques WXYZ-Wing type D
  whydoku techniques fish")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    /// The id or name of a technique or subtype, or a family to show all its techniques
    #[arg(value_name = "ID")]
    name: Vec<String>,

    #[command(flatten)]
    request: request::Techniques,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    color: ColorArg,

    #[command(flatten)]
    output: OutputArg,
}

const FORMATS: &[Format] = {
    use Format::*;
    &[Text, Json, Csv, Line, Markdown, Svg, Png, Pdf, Html]
};

pub(super) fn run(
    Args { name, mut request, format, color, output }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &output)?;
    request.words = format.words(request.words);
    let printer = color.printer(request.words, &output);
    let name = (!name.is_empty()).then(|| name.join(" ").parse::<TechniqueName>());
    let name = name.transpose().map_err(with_advice)?;
    let lessons: Vec<_> = match &name {
        Some(name) => name.set().lessons().collect(),
        None => Lesson::all().collect(),
    };
    let each = lessons.iter().copied();

    let text: String = match format {
        Format::Svg | Format::Png | Format::Pdf | Format::Html => {
            let example = |lesson: Lesson| {
                let (position, step) = lesson.worked_example()?;
                Some(TitledPath::new(printer.wording.phrase(&step.name()), position, vec![step]))
            };
            let examples: Vec<_> = each.filter_map(example).collect();
            pictures::write_steps(&examples, format, printer.wording, &output)?;
            return Ok(ExitCode::SUCCESS);
        }
        Format::Json => {
            let line = |record| serde_json::to_string(record).map(|line| line + "\n");
            request.records(name.as_ref()).iter().map(line).collect::<Result<_, _>>()?
        }
        Format::Csv => {
            let table = Table::new(&["id,name,family,rating,profiles,rule,subtype_of"]);
            let mut rows = table.header().into_bytes();
            request.records(name.as_ref()).iter().for_each(|it| table.write(it, &mut rows));
            String::from_utf8(rows)?
        }
        Format::Line => each.map(|lesson| format!("{}\n", lesson.id())).collect(),
        Format::Markdown => manual(&lessons, printer.wording.into()),
        _ if name.is_some() => each.map(|it| printer.lesson(it)).collect::<Vec<_>>().join("\n"),
        _ => printer.catalog(&lessons),
    };
    output.write(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn with_advice(unknown: UnknownTechnique) -> anyhow::Error {
    match unknown.suggestions().is_empty() {
        true => anyhow!("{unknown}; `whydoku techniques` lists them"),
        false => unknown.into(),
    }
}

const MANUAL_OPENING: &str = "\
# Techniques

`--only` and `--without` take the ids, subtypes and families below. A rating is that of a
technique's simplest steps; longer chains and larger patterns rate higher. `whydoku techniques ID`
draws the position of each example, with the pattern picked out.

This page is the output of `whydoku techniques --format markdown`. A test fails when it is out of
date, and `UPDATE_DOCS=1 cargo test --test cli catalog` rewrites it.

| Family | Techniques |
|---|---|
";

fn manual(lessons: &[Lesson], printer: Printer) -> String {
    let (mut contents, mut sections) = (String::new(), String::new());
    for lessons in lessons.chunk_by(|a, b| a.technique().family() == b.technique().family()) {
        let family = lessons[0].technique().family();
        let plain = lessons.iter().filter(|lesson| lesson.subtype().is_none());
        let listed: Vec<_> =
            plain.map(|it| format!("`{}` {}", it.id(), it.technique().rating())).collect();
        contents += &format!("| [`{family}`](#{family}) | {} |\n", listed.join(", "));
        sections += &format!("\n## {family}\n");
        for &lesson in lessons {
            sections += &format!("\n{}", printer.lesson_in_markdown(lesson));
        }
    }
    format!("{MANUAL_OPENING}{contents}{sections}")
}
