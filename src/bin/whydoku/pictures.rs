//! Where pictures go, and in what form.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{panic, thread};

use anyhow::ensure;
use whydoku::draw::{self, Book, Chapter, ExportError, Fonts, Options, Picture, TitledPath};
use whydoku::text::Wording;

use super::exit::complain;
use super::files::replace_files;
use super::output::{Format, OutputArg};

/// Everything is held in memory, and a sheet of this many puzzles already has 251 pages.
pub(super) const MOST_PUZZLES: usize = 1000;

/// `--cell-size`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct CellSizeArg {
    /// The side of a cell in pixels [default: 60]
    #[arg(long = "cell-size", value_name = "PIXELS")]
    #[arg(value_parser = clap::value_parser!(u16).range(8..=500))]
    pixels: Option<u16>,
}

/// Writes a few steps of each of the `paths` as one tall picture, as a PDF with a page for each, or
/// as a web page with a menu. None writes nothing.
pub(super) fn write_steps(
    paths: &[TitledPath],
    format: Format,
    wording: Wording,
    output: &OutputArg,
) -> anyhow::Result<()> {
    if format == Format::Html && !paths.is_empty() {
        let chapter =
            |it: &TitledPath| Chapter::excerpt(&it.title, &it.steps, &it.position, wording);
        let chapters: Vec<_> = paths.iter().map(chapter).collect();
        return output.write(draw::walkthrough(&chapters, wording).as_bytes());
    }
    let pictures = paths.iter().map(|TitledPath { title, position, steps, .. }| {
        draw::steps(steps, position, Options::from(wording).with_title(title.as_str()))
    });
    PictureWriter {
        format,
        cell_size: CellSizeArg::default(),
        output,
        fonts: &Fonts::with_system(),
    }
    .write_pages(pictures)
}

/// Writes pictures to the output of a command.
#[derive(Clone, Copy)]
pub(super) struct PictureWriter<'a> {
    /// SVG, PNG or PDF.
    pub format: Format,
    pub cell_size: CellSizeArg,
    pub output: &'a OutputArg,
    pub fonts: &'a Fonts,
}

impl PictureWriter<'_> {
    pub fn write(&self, picture: Picture) -> anyhow::Result<()> {
        self.output.write(&self.encode([picture])?.concat())
    }

    /// Writes one file: a PDF of these pages, or one tall picture. No page writes nothing.
    pub fn write_pages(&self, pages: impl Iterator<Item = Picture>) -> anyhow::Result<()> {
        let mut pages = pages.peekable();
        if self.format == Format::Pdf && pages.peek().is_some() {
            return self.output.write(&self.encode(pages)?.concat());
        }
        Picture::joined(pages).map_or(Ok(()), |picture| self.write(picture))
    }

    /// Writes a PDF, or else a file for each page if there is a name to number.
    pub fn write_book(&self, book: &Book<'_>) -> anyhow::Result<()> {
        let has_ending = |path: &&Path| self.format != Format::Pdf && path.extension().is_some();
        let Some(path) = self.output.file().filter(has_ending) else {
            return self.write_pages(book.pages());
        };
        let (mut names, mut left_over) = (Vec::new(), Vec::new());
        let parts = [("", book.puzzle_pages().len()), ("-answers", book.answer_pages().len())];
        for (part, count) in parts {
            let mut all = (1..=MOST_PUZZLES).map(|number| page_name(path, part, number));
            names.extend(all.by_ref().take(count));
            left_over.extend(all.filter(|name| name.exists()));
        }
        let files: Vec<_> = names.iter().zip(self.encode(book.pages())?).collect();
        replace_files(&files)?;
        for name in &names {
            complain(format_args!("wrote {}", name.display()));
        }
        for name in left_over.iter().map(|name| name.display()) {
            complain(format_args!("{name} was there before, and is no page of this sheet"));
        }
        Ok(())
    }

    /// The file of each picture, or the one PDF of them all.
    fn encode(&self, pictures: impl IntoIterator<Item = Picture>) -> anyhow::Result<Vec<Vec<u8>>> {
        let is_readable = self.format == Format::Svg || !self.output.is_terminal();
        ensure!(is_readable, "PNG and PDF are not for a terminal; use -o FILE");
        let sized = |it| self.cell_size.pixels.into_iter().fold(it, Picture::with_cell_size);
        let (pictures, fonts) = (pictures.into_iter().map(sized), self.fonts);
        Ok(match self.format {
            Format::Png => pngs(pictures, fonts)?,
            Format::Pdf => vec![draw::pdf(pictures, fonts)?],
            _ => pictures.map(|picture| picture.svg().into_bytes()).collect(),
        })
    }
}

/// Draws a few pictures at a time, each on a thread of its own.
fn pngs(
    mut pictures: impl Iterator<Item = Picture>,
    fonts: &Fonts,
) -> Result<Vec<Vec<u8>>, ExportError> {
    /// Each holds a page's pixels.
    const MOST_THREADS: usize = 4;
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    let batch = || {
        thread::scope(|scope| {
            let start = |picture: Picture| scope.spawn(move || picture.png(fonts));
            let running: Vec<_> = pictures.by_ref().take(threads).map(start).collect();
            let results = running.into_iter().map(|thread| thread.join());
            results.map(|it| it.unwrap_or_else(|why| panic::resume_unwind(why))).collect::<Vec<_>>()
        })
    };
    std::iter::repeat_with(batch).take_while(|files| !files.is_empty()).flatten().collect()
}

/// `sheet.svg`, `sheet-2.svg`, `sheet-answers.svg` and so on, for the `path` `sheet.svg`.
fn page_name(path: &Path, part: &str, number: usize) -> PathBuf {
    let mut name = path.with_extension("").into_os_string();
    name.push(if number == 1 { format!("{part}.") } else { format!("{part}-{number}.") });
    name.push(path.extension().unwrap_or_default());
    name.into()
}
