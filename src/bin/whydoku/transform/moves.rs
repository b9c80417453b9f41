//! The options of `transform` that name a move. They apply in the order in which they are written.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use whydoku::generate::Direction::{Columns, Rows};
use whydoku::generate::{ImpossibleMove, Morph};

use crate::arguments::MOVES;

/// All the moves of a command line, as one.
#[derive(Debug)]
pub(super) struct Moves(pub(super) Morph);

/// Every option here parses to a [`Morph`].
fn options() -> [Arg; 9] {
    let angles = PossibleValuesParser::new(["90", "180", "270"]);
    let ways = PossibleValuesParser::new([
        PossibleValue::new("left-right").alias("horizontal"),
        PossibleValue::new("top-bottom").alias("vertical"),
    ]);
    [
        option("rotate", "DEGREES", "Turn clockwise").value_parser(
            angles.try_map(|angle| angle.parse().map(|angle: u16| Morph::rotation(angle / 90))),
        ),
        option("mirror", "WAY", "Reverse the columns (left-right) or the rows (top-bottom)")
            .value_parser(ways.map(|way| match &*way {
                "left-right" | "horizontal" => Morph::mirror(Columns),
                _ => Morph::mirror(Rows),
            })),
        option("transpose", None, "Turn rows into columns")
            .num_args(0)
            .default_missing_value("")
            .value_parser(|_: &str| anyhow::Ok(Morph::transposition())),
        swap("swap-rows", "Swap two rows of one band", |pair| Morph::line_swap(Rows, pair)),
        swap("swap-columns", "Swap two columns of one stack", |pair| {
            Morph::line_swap(Columns, pair)
        }),
        swap("swap-bands", "Swap two bands of three rows", |pair| Morph::chute_swap(Rows, pair)),
        swap("swap-stacks", "Swap two stacks of three columns", |pair| {
            Morph::chute_swap(Columns, pair)
        }),
        swap("swap-digits", "Swap two digits", Morph::digit_swap),
        option("relabel", "DIGITS", "Turn 1 to 9 into these, such as 987654321")
            .value_parser(Morph::with_labels),
    ]
}

fn option(name: &'static str, value: impl Into<Option<&'static str>>, help: &'static str) -> Arg {
    let option = Arg::new(name).long(name).help(help).action(ArgAction::Append);
    let option = option.help_heading(MOVES);
    value.into().into_iter().fold(option, Arg::value_name)
}

fn swap(
    name: &'static str,
    help: &'static str,
    morph: fn([u8; 2]) -> Result<Morph, ImpossibleMove>,
) -> Arg {
    option(name, "A,B", help).value_parser(move |text: &str| {
        let pair = text.split_once(',').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
        let pair = pair.ok_or_else(|| anyhow::anyhow!("expected two numbers, such as 1,3"))?;
        anyhow::Ok(morph(pair)?)
    })
}

impl clap::Args for Moves {
    fn augment_args(command: Command) -> Command {
        command.args(options())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Moves {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut moves: Vec<(usize, &Morph)> = Vec::new();
        for option in options() {
            let name = option.get_id().as_str();
            let places = matches.indices_of(name).into_iter().flatten();
            moves.extend(places.zip(matches.get_many(name).into_iter().flatten()));
        }
        moves.sort_by_key(|&(place, _)| place);
        Ok(Self(moves.iter().fold(Morph::identity(), |all, (_, next)| all.then(next))))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
