//! The `techniques` command.

use std::process::ExitCode;

use anyhow::anyhow;
use whydoku::draw::{self, BookLayout, TitledPath};
use whydoku::request::{self, TechniqueName};
use whydoku::text::Printer;
use whydoku::{Lesson, UnknownTechnique};

use super::layout::Table;
use super::output::{ColorArg, Format, FormatArg, OutputArg, offering};
use super::pictures::{self, CellSizeArg, PictureWriter};

/// List the techniques, or teach some with a rule, a schematic and a worked example
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku techniques
  whydoku techniques xy-wing
  whydoku techniques WXYZ-Wing type D
  whydoku techniques skyscraper two-string-kite
  whydoku techniques wings -o wings.png
  whydoku techniques fireworks -o fireworks.pdf")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    /// Ids or names of techniques and subtypes, or a family to compare and teach all its techniques
    #[arg(value_name = "ID")]
    names: Vec<String>,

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
    Args { names, mut request, format, color, output }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &output)?;
    request.words = format.words(request.words);
    let printer = color.printer(request.words, &output);
    let names = named(&names).map_err(with_advice)?;
    let mut lessons = Vec::new();
    for lesson in TechniqueName::union(&names).lessons() {
        if !lessons.contains(&lesson) {
            lessons.push(lesson);
        }
    }
    if names.is_empty() {
        lessons.extend(Lesson::all());
    }
    let records = || match &names[..] {
        [] => request.records(None),
        names => names.iter().flat_map(|name| request.records(Some(name))).collect(),
    };
    let each = lessons.iter().copied();

    let text: String = match format {
        Format::Svg | Format::Png | Format::Pdf => {
            let writer = PictureWriter {
                format,
                cell_size: CellSizeArg::default(),
                output: &output,
                fonts: &draw::Fonts::with_system(),
            };
            if format == Format::Pdf {
                let layout = BookLayout::default();
                writer.write_pages(draw::lesson_pages(&lessons, &layout, printer.wording))?;
            } else {
                writer.write_pages(draw::lessons(&lessons, printer.wording).into_iter())?;
            }
            return Ok(ExitCode::SUCCESS);
        }
        Format::Html => {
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
            records().iter().map(line).collect::<Result<_, _>>()?
        }
        Format::Csv => {
            let table = Table::new(&["id,name,family,rating,profiles,rule,subtype_of"]);
            let mut rows = table.header().into_bytes();
            records().iter().for_each(|it| table.write(it, &mut rows));
            String::from_utf8(rows)?
        }
        Format::Line => each.map(|lesson| format!("{}\n", lesson.id())).collect(),
        Format::Markdown => manual(&lessons, printer.wording.into()),
        _ if names.is_empty() => printer.catalog(&lessons),
        _ => printer.lessons(&lessons),
    };
    output.write(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// What the arguments name. A name needs no quotes, so each takes as many words as it can.
fn named(arguments: &[String]) -> Result<Vec<TechniqueName>, UnknownTechnique> {
    /// No name has more, even in Spanish.
    const MOST_WORDS: usize = 8;
    let mut names = Vec::new();
    for part in arguments.join(" ").split(',') {
        let mut words = &part.split_whitespace().collect::<Vec<_>>()[..];
        while !words.is_empty() {
            let name = |count: usize| words[..count].join(" ").parse::<TechniqueName>();
            let mut counts = (1..=words.len().min(MOST_WORDS)).rev();
            let count = counts.find(|&count| name(count).is_ok()).unwrap_or(words.len());
            names.push(name(count)?);
            words = &words[count..];
        }
    }
    Ok(names)
}

fn with_advice(unknown: UnknownTechnique) -> anyhow::Error {
    match unknown.suggestions().is_empty() {
        true => anyhow!("{unknown}; `whydoku techniques` lists them"),
        false => unknown.into(),
    }
}

const MANUAL_OPENING: &str = "\
# Techniques

```sh
whydoku techniques xy-wing                # the rule, a schematic and a worked example
whydoku techniques wings -o wings.png     # a family's members side by side
whydoku techniques fireworks -o book.pdf  # that comparison, and then each lesson
```

`--only` and `--without` take the ids, subtypes and families below. A rating is that of a
technique's simplest steps; longer chains and larger patterns rate higher.

A schematic has letters for digits, and shows every cell that could lose a candidate. A dot is a
cell that may hold anything.

This page is the output of `whydoku techniques --format markdown`. A test fails when it is out of
date, and `UPDATE_DOCS=1 cargo test --test cli catalog` rewrites it.

| Family | Techniques |
|---|---|
";

fn manual(lessons: &[Lesson], printer: Printer) -> String {
    let mut contents = String::new();
    for lessons in lessons.chunk_by(|a, b| a.technique().family() == b.technique().family()) {
        let family = lessons[0].technique().family();
        let plain = lessons.iter().filter(|lesson| lesson.subtype().is_none());
        let listed: Vec<_> =
            plain.map(|it| format!("`{}` {}", it.id(), it.technique().rating())).collect();
        contents += &format!("| [`{family}`](#{family}) | {} |\n", listed.join(", "));
    }
    format!("{MANUAL_OPENING}{contents}\n{}", printer.lessons_in_markdown(lessons))
}
