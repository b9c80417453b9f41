//! The commands in which the program describes itself: `schema`, `completions` and `man`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use anyhow::Context;
use clap::Arg;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;
use textwrap::{Options, WordSeparator, WordSplitter};
use whydoku::{Lesson, record, techniques};

use super::files::replace_files;
use super::output::OutputArg;

/// Print the JSON Schema of every command's records
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku schema -o schema.json")]
pub(super) struct SchemaArgs {
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn schema(args: SchemaArgs) -> anyhow::Result<ExitCode> {
    args.output.write(format!("{:#}\n", record::schema()).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Print the script that completes commands and options in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku completions bash > ~/.local/share/bash-completion/completions/whydoku
  whydoku completions fish > ~/.config/fish/completions/whydoku.fish")]
pub(super) struct CompletionsArgs {
    /// The shell
    shell: Shell,

    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn completions(
    args: CompletionsArgs,
    program: clap::Command,
) -> anyhow::Result<ExitCode> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    let mut program = program.mut_subcommands(|it| it.mut_args(offer_techniques));
    clap_complete::generate(args.shell, &mut program, "whydoku", &mut script);
    args.output.write(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Lists the ids of techniques and families as the values of an argument that takes them. Only
/// the script has this list: the program accepts other spellings too.
fn offer_techniques(argument: Arg) -> Arg {
    if !matches!(argument.get_value_names(), Some([name]) if name == "IDS" || name == "ID") {
        return argument;
    }
    let families = techniques().map(|technique| technique.family().id());
    let ids: BTreeSet<_> = Lesson::all().map(Lesson::id).chain(families).collect();
    argument.value_parser(PossibleValuesParser::new(ids))
}

/// Print the manual page, of the program or of one command
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku man | man -l -
  whydoku man grade | man -l -
  whydoku man --dir ~/.local/share/man/man1")]
pub(super) struct ManArgs {
    /// The command whose page to print
    command: Option<String>,

    /// Write every page into this directory instead
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "output"])]
    dir: Option<PathBuf>,

    #[command(flatten)]
    output: OutputArg,
}

/// The date at the foot of each page: that of the release.
const DATE: &str = "2026-12-26";

/// The longest line of text that `mandoc -Tlint` lets pass, less room for an escape.
const WIDTH: usize = 76;

pub(super) fn man(args: ManArgs, program: clap::Command) -> anyhow::Result<ExitCode> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    if let Some(dir) = args.dir {
        fs::create_dir_all(&dir).with_context(|| format!("cannot write into {}", dir.display()))?;
        let file = |command| Ok((dir.join(format!("{}.1", name_of(command))), page(command)?));
        let files = program.get_subcommands().chain([&program]).map(file);
        replace_files(&files.collect::<io::Result<Vec<_>>>()?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let subject = match &args.command {
        Some(name) => program
            .find_subcommand(name)
            .with_context(|| format!("there is no command '{name}'"))?,
        None => &program,
    };
    args.output.write(page(subject)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// `whydoku` or `whydoku-grade`.
fn name_of(command: &clap::Command) -> &str {
    command.get_display_name().unwrap_or(command.get_name())
}

fn page(command: &clap::Command) -> io::Result<String> {
    let mut roff = Vec::new();
    Man::new(command.clone())
        .title(name_of(command).to_uppercase())
        .date(DATE)
        .source(concat!("whydoku ", env!("CARGO_PKG_VERSION")))
        .manual("User Commands")
        .render(&mut roff)?;
    Ok(tidy(&String::from_utf8_lossy(&roff)))
}

/// Mends what `mandoc -Tlint` objects to in the generator's roff: its spacing and its long lines.
fn tidy(roff: &str) -> String {
    let roff = roff
        .replace(".br\n\n.br\n", "\n")
        .replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n")
        .replace(".SH EXTRA\nExit status:\n", ".SH \"EXIT STATUS\"\n");
    let options = Options::new(WIDTH)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    let mut page = String::new();
    for line in roff.lines().map(str::trim_end) {
        // Requests, the headings of options and indented examples must each stay on one line.
        if line.starts_with(['.', '\'', '\\', ' ']) {
            page += &format!("{line}\n");
            continue;
        }
        for part in textwrap::wrap(line, &options) {
            let escape = if part.starts_with(['.', '\'']) { "\\&" } else { "" };
            page += &format!("{escape}{part}\n");
        }
    }
    page
}
