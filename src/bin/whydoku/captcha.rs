//! The `captcha` command.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whydoku::HouseKind;
use whydoku::draw::{Captcha, Options, Palette};
use whydoku::request::Words;

use super::arguments::fresh_seed;
use super::output::{Format, OutputArg, offering};
use super::pictures::{CellSizeArg, PictureWriter};

/// Draw one house of a random colour sudoku, for a person to type back as digits
///
/// The picture, with its key, goes to the file; the answer goes to standard output. It stops only
/// naive form spam: any program that looks at the colours can read it.
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("output", |output| output.required(true).help("The file for the picture")),
    mut_arg("to", offering(FORMATS)),
    after_help = "\
Examples:
  answer=$(whydoku captcha -o challenge.png)
  whydoku captcha --house box --palette colorblind -o challenge.svg"
)]
pub(super) struct Args {
    #[command(flatten)]
    output: OutputArg,

    /// What to make [default: by the name given to -o, else png]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Format>,

    /// The shape of the nine cells, which are read as text is
    #[arg(long, value_parser = shapes(), default_value = "row")]
    house: HouseKind,

    /// The colours of 1 to 9: nine CSS names or #RRGGBB with commas, or `colorblind`
    #[arg(long, value_name = "COLORS", default_value = "default")]
    palette: Palette,

    #[command(flatten)]
    cell_size: CellSizeArg,

    /// Make the same captcha every time, for tests
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    words: Words,
}

const FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Pdf];

fn shapes() -> impl TypedValueParser<Value = HouseKind> {
    PossibleValuesParser::new(["row", "column", "box"]).map(|name| match &*name {
        "row" => HouseKind::Row,
        "column" => HouseKind::Column,
        _ => HouseKind::Box,
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = args.output.picture_format(args.to, FORMATS)?.unwrap_or(Format::Png);
    let mut options = Options::from(args.words.wording());
    options.palette = Some(args.palette);
    let captcha = Captcha::new(args.house, args.seed.map_or_else(fresh_seed, Ok)?, options);
    PictureWriter {
        format,
        cell_size: args.cell_size,
        output: &args.output,
        fonts: &whydoku::draw::Fonts::with_system(),
    }
    .write(captcha.picture)?;
    writeln!(io::stdout(), "{}", captcha.answer)?;
    Ok(ExitCode::SUCCESS)
}
