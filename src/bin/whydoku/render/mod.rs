//! The `render` command.

mod puzzles;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use whydoku::draw::{
    self, Answers, Book, BookLayout, Caption, Fonts, Ink, Options, Paper, Sections,
};
use whydoku::format::Entry;
use whydoku::request;

use super::arguments;
use super::input::InputArgs;
use super::output::{Format, OutputArg, offering};
use super::pictures::{CellSizeArg, MOST_PUZZLES, PictureWriter};
use puzzles::Preparer;

/// Draw a puzzle, make a book to print, or make a page to play in
///
/// Several puzzles make a book: numbered, with their levels and times, and with their answers at the
/// back. A PDF holds it all. With `-o sheet.svg` or `-o sheet.png` each page is a file: sheet.svg,
/// sheet-2.svg, sheet-answers.svg.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku render puzzle.sdk -o puzzle.png
  whydoku render --step 12 puzzle.sdk -o step.svg
  whydoku render --colors --title 'Week 7' puzzles.txt -o sheet.svg
  whydoku render --paper 6x9 --per-page 2 puzzles.txt -o book.pdf
  whydoku render --front front.md --sections level --ink black puzzles.txt -o book.pdf
  whydoku render --walkthrough --short puzzle.sdk -o steps.pdf
  whydoku render puzzles.txt -o play.html")]
#[command(mut_arg("to", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// What to make [default: by the name given to -o, else svg]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Format>,

    #[command(flatten)]
    output: OutputArg,

    #[command(flatten)]
    request: request::Svg,

    /// Lay out every step on pages, with a picture for each one beyond singles
    #[arg(long, group = "content", conflicts_with_all = FOR_PUZZLES)]
    walkthrough: bool,

    /// Draw one grid with no title and no margin, for a newspaper's layout
    #[arg(long, conflicts_with_all = ["BookArgs", "walkthrough", "short", "step", "title"])]
    crop: bool,

    /// What to print with [default: color]
    #[arg(long, value_enum, value_name = "INK")]
    ink: Option<Ink>,

    /// A TrueType or OpenType font for PDF and PNG; a second --font is its bold
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    font: Vec<PathBuf>,

    #[command(flatten)]
    cell_size: CellSizeArg,

    #[command(flatten)]
    book: BookArgs,
}

const FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Pdf, Format::Html];

/// The options of a book that a walkthrough has no use for.
const FOR_PUZZLES: [&str; 6] =
    ["per_page", "caption", "front", "sections", "answers", "first_number"];

/// The options of pages. Any of them makes a book even of one puzzle.
#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
#[group(conflicts_with = "step")]
struct BookArgs {
    /// a4, letter, a5, or any size, such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = BOOKS)]
    paper: Option<Paper>,

    /// The puzzles on a page; 1 is large print [default: up to 6, as the paper allows]
    #[arg(long, value_name = "N", conflicts_with = "short", help_heading = BOOKS)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,

    /// The words beside each puzzle's number, with {label}, {kind}, {level}, {rating}, {minutes} or {time}
    #[arg(long, value_name = "TEXT", conflicts_with = "short", help_heading = BOOKS)]
    caption: Option<Caption>,

    /// What to add to the inner margin, for the binding [default: 7 in a PDF, else 0]
    #[arg(long, value_name = "MM", help_heading = BOOKS)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=50))]
    gutter: Option<u8>,

    /// The title, copyright and other opening pages, from Markdown
    #[arg(long, value_name = "FILE", conflicts_with = "short", help_heading = BOOKS)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    front: Option<PathBuf>,

    /// Divide the book, with a table of contents, and each kind's rules with a solved example
    #[arg(long, value_enum, value_name = "BY", conflicts_with = "short", help_heading = BOOKS)]
    sections: Option<Sections>,

    /// The answers on a page, or `none` [default: up to 12, as the paper allows]
    #[arg(long, value_name = "N", conflicts_with = "short", help_heading = BOOKS)]
    answers: Option<Answers>,

    /// The number of the first puzzle, to go on from another book [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "short", help_heading = BOOKS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    first_number: Option<u32>,
}

const BOOKS: &str = "Books";

impl BookArgs {
    fn is_given(&self) -> bool {
        *self != Self::default()
    }

    fn layout(&self, format: Format, puzzles: usize) -> anyhow::Result<BookLayout> {
        let mut layout = BookLayout::default();
        layout.paper = self.paper.unwrap_or_default();
        layout.per_page = self.per_page.or((puzzles == 1).then_some(1)).and_then(NonZeroU8::new);
        layout.caption.clone_from(&self.caption);
        layout.gutter = self.gutter.unwrap_or(if format == Format::Pdf { 7 } else { 0 });
        (layout.sections, layout.first_number) = (self.sections, self.first_number);
        layout.answers = self.answers.unwrap_or_default();
        if let Some(path) = &self.front {
            let front =
                || anyhow::Ok(String::from_utf8(read(path)?).context("it is not UTF-8")?.parse()?);
            layout.front = front().with_context(|| format!("cannot use {}", path.display()))?;
        }
        Ok(layout)
    }
}

/// The bytes of a font or of opening pages.
fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    /// A font for all of Chinese, Japanese and Korean has a quarter of this.
    const MOST_MIB: u64 = 128;
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_MIB << 20, "it is over the limit of {MOST_MIB} MiB");
    Ok(bytes)
}

impl Args {
    fn options(&self) -> Options<'_> {
        let mut options = self.request.picture.options(self.request.words.wording());
        options.ink = self.ink.unwrap_or_default();
        options
    }

    fn fonts(&self) -> anyhow::Result<Fonts> {
        let Some((regular, more)) = self.font.split_first() else {
            return Ok(Fonts::with_system());
        };
        ensure!(more.len() <= 1, "--font takes a regular font and a bold one, and no more");
        let fonts = || {
            let bold = more.first().map(|path| read(path)).transpose()?;
            anyhow::Ok(Fonts::with_system().with_own(read(regular)?, bold)?)
        };
        let names: Vec<_> = self.font.iter().map(|path| path.display().to_string()).collect();
        fonts().with_context(|| format!("cannot use {}", names.join(" with ")))
    }

    /// The options of a board or a game, which by itself goes under its label.
    fn options_for<'a>(&'a self, entries: &'a [Entry]) -> Options<'a> {
        let label = if let [only] = entries { only.label() } else { None };
        self.options().with_title(self.request.picture.title.as_deref().or(label))
    }

    fn format(&self) -> anyhow::Result<Format> {
        let format = self.output.picture_format(self.to, FORMATS)?.unwrap_or(Format::Svg);
        let request::Picture { solution, step, short, .. } = self.request.picture;
        if format == Format::Html {
            ensure!(
                !(solution || step.is_some() || short || self.walkthrough),
                "a page to play in shows neither solution nor steps; use `explain --format html`"
            );
            ensure!(
                !(self.book.is_given() || self.crop || self.ink.is_some()),
                "--crop, --ink and the options of books are for PDF, SVG and PNG"
            );
        }
        let sets_text = matches!(format, Format::Pdf | Format::Png);
        ensure!(sets_text || self.font.is_empty(), "--font is for PDF and PNG, which embed it");
        let has_colors = self.options().palette.is_some();
        ensure!(!has_colors || self.ink != Some(Ink::Black), "colours cannot be printed in black");
        Ok(format)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (format, request, output) = (args.format()?, &args.request, &args.output);
    let source = args.input.open(&request.reading)?;
    let only_puzzle = source.only_puzzle.clone();
    let entries = source.items().take(MOST_PUZZLES + 1);
    let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    entries.iter_mut().for_each(|entry| request.reasoning.admit(entry));
    ensure!(!entries.is_empty(), "the input has no puzzle");
    ensure!(entries.len() <= MOST_PUZZLES, "`render` takes at most {MOST_PUZZLES} puzzles at once");

    let solver = arguments::settings(&request.reasoning)?.solver();
    let mut preparer = Preparer::new(solver, request.words.wording());
    if format == Format::Html {
        let games: Vec<_> = entries.iter().filter_map(|entry| preparer.game(entry)).collect();
        if !games.is_empty() {
            output.write(draw::play(&games, args.options_for(&entries)).as_bytes())?;
        }
    } else {
        let fonts = &args.fonts()?;
        let writer = PictureWriter { format, cell_size: args.cell_size, output, fonts };
        write_pictures(&args, &entries, &mut preparer, writer)?;
    }
    if preparer.exit_code() != ExitCode::SUCCESS {
        only_puzzle.diagnose(request.words.wording().into())?;
    }
    Ok(preparer.exit_code())
}

fn write_pictures(
    args: &Args,
    entries: &[Entry],
    preparer: &mut Preparer,
    writer: PictureWriter<'_>,
) -> anyhow::Result<()> {
    let (options, layout) = (args.options(), args.book.layout(writer.format, entries.len())?);
    let picture = &args.request.picture;
    match (entries, picture.step) {
        ([entry], Some(number)) => {
            let Some((position, step)) = preparer.step(entry, number, picture)? else {
                return Ok(());
            };
            writer.write(draw::step(number.get(), &step, &position, options))
        }
        (_, Some(_)) => bail!("--step needs one puzzle, not {}", entries.len()),
        ([entry], None) if args.crop => {
            let Some(position) = preparer.position(entry, picture.solution) else { return Ok(()) };
            writer.write(draw::cropped(&position, options))
        }
        _ if args.crop => bail!("--crop needs one puzzle, not {}", entries.len()),
        _ if args.walkthrough || picture.short => {
            let paths = entries.iter().filter_map(|entry| preparer.path(entry, picture.short));
            writer.write_pages(draw::walkthrough_pages(paths, &layout, options))
        }
        ([entry], None) if writer.format != Format::Pdf && !args.book.is_given() => {
            let Some(position) = preparer.position(entry, picture.solution) else { return Ok(()) };
            writer.write(draw::position(&position, args.options_for(entries)))
        }
        _ => {
            let mut puzzles: Vec<_> = entries.iter().filter_map(|it| preparer.puzzle(it)).collect();
            if picture.solution {
                puzzles.iter_mut().for_each(draw::Puzzle::reveal);
            }
            writer.write_book(&Book::new(&puzzles, &layout, options))
        }
    }
}
