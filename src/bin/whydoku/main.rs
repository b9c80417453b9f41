//! The `whydoku` program: one file a command, and the plumbing that they share.
//!
//! A command has `Args`, which also holds its help, and `run`. The options that shape its answer
//! are a [`whydoku::request`], which the packages share; `Args` adds those of files, threads and the
//! terminal. A command that answers puzzle by puzzle hands the [`driver`] a function that writes
//! one answer. `steps` is a short example.

mod advice;
mod arguments;
mod captcha;
mod clues;
mod convert;
mod diagnosis;
mod driver;
mod exercises;
mod exit;
mod explain;
mod files;
mod generate;
mod grade;
mod hint;
mod input;
mod layout;
mod output;
mod photos;
mod pictures;
mod reference;
mod render;
mod signals;
mod solve;
mod steps;
mod techniques;
mod transform;
mod verify;
mod why;

use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser};
use whydoku::Instructions;

use arguments::Arguments;

/// An explanation is thousands of small values, and the system's allocator takes a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A sudoku solver that reasons as a person does, says why, and proves every step.
///
/// `whydoku INPUT` alone means `whydoku explain INPUT`. Without --format, a name after -o that ends
/// in .csv, .json, .jsonl, .html, .svg, .png or .pdf chooses that format.
#[derive(Debug, Parser)]
#[command(name = "whydoku", version = version())]
#[command(max_term_width = 100, after_long_help = AFTER_HELP)]
enum Command {
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Why(why::Args),
    Steps(steps::Args),
    Clues(clues::Args),
    Verify(verify::Args),
    Techniques(techniques::Args),
    Generate(generate::Args),
    Transform(transform::Args),
    Convert(convert::Args),
    Render(render::Args),
    Captcha(captcha::Args),
    Schema(reference::SchemaArgs),
    Completions(reference::CompletionsArgs),
    Man(reference::ManArgs),
}

const AFTER_HELP: &str = "\
Environment:
  WHYDOKU_CPU  use no wider instructions than these: portable, neon, avx2 or avx512

Exit status:
  0  every puzzle was handled
  1  some puzzle was not (the rest still are), or verify refused a step
  2  wrong usage, or a file could not be read or written";

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Grade(args) => grade::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Hint(args) => hint::run(args),
            Self::Why(args) => why::run(args),
            Self::Steps(args) => steps::run(args),
            Self::Clues(args) => clues::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Techniques(args) => techniques::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Transform(args) => transform::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Render(args) => render::run(args),
            Self::Captcha(args) => captcha::run(args),
            Self::Schema(args) => reference::schema(args),
            Self::Completions(args) => reference::completions(args, Self::command()),
            Self::Man(args) => reference::man(args, Self::command()),
        }
    }
}

fn main() -> ExitCode {
    if let Err(error) = limit_instructions() {
        return exit::report(&error).into();
    }
    let mut arguments = Arguments::of_process(Command::command());
    match arguments.parse::<Command>().run() {
        Ok(code) => code,
        Err(error) if error.is::<input::NoInput>() => {
            arguments.show_help();
            exit::TROUBLE.into()
        }
        Err(error) => exit::report(&error).into(),
    }
}

/// Heeds `WHYDOKU_CPU`. An empty value counts as none, as it does for `NO_COLOR`.
fn limit_instructions() -> anyhow::Result<()> {
    const VARIABLE: &str = "WHYDOKU_CPU";
    if let Some(widest) = std::env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
        Instructions::limit_to(widest.to_string_lossy().parse().context(VARIABLE)?);
    }
    Ok(())
}

/// Such as `0.2.0 (avx2)`.
fn version() -> &'static str {
    format!("{} ({})", env!("CARGO_PKG_VERSION"), Instructions::in_use()).leak()
}
