//! A pattern on an otherwise open grid, with letters for its digits.
//!
//! Only the conditions are written down, as a [sketch](super::sketches). The technique's own finder
//! is then run on them, and supplies the roles, the links and every cell that could lose a
//! candidate. So a schematic cannot promise what the solver would not do:
//!
//! ```text
//! r1c1:xy r1c5:xz r3c2:yz      xy -z -z |  . xz  .
//!                               .  .  . |  .  .  .
//!                               . yz  . | -z -z -z
//! ```

use super::Lesson;
use super::sketches::Sketch;
use crate::analysis::Workspace;
use crate::board::{CandidateSet, Cell, DigitSet, House};
use crate::step::{
    Arg, Effect, Family, Highlights, Link, LinkKind, Message, Rating, Role, Step, message,
};
use crate::technique::{Deadline, Finding, Goal, Layout, Pattern, Search, Sink};

/// Stands for the candidates that the pattern says nothing about.
const OTHERS: char = '…';

#[derive(Clone, Debug)]
pub(crate) struct Schematic {
    /// How many rows it takes, from the top: 3, 6 or 9.
    pub rows: usize,
    /// The cells that show something.
    pub cells: Vec<SchematicCell>,
    pub houses: Vec<(Role, House)>,
    pub links: Links,
    pub key: Vec<(Sign, Message)>,
}

type Links = Vec<(LinkKind, [Cell; 2])>;

/// What a cell shows. Each text may be empty.
#[derive(Clone, Debug)]
pub(crate) struct SchematicCell {
    pub cell: Cell,
    pub role: Option<Role>,
    /// The candidates that stay, `xy…`, or the digit of a solved cell, `[x]`.
    pub text: String,
    /// The candidates that go.
    pub eliminated: String,
    /// `/` where the cell must lack a candidate, and `/x` if other cells lack another.
    pub absent: String,
}

/// What an entry of the key explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Role(Role),
    Link(LinkKind),
    Eliminated,
    /// Something that is written in cells.
    Text(&'static str),
}

impl Lesson {
    /// The schematic, if the pattern has a fixed shape.
    pub(crate) fn schematic(self) -> Option<Schematic> {
        let sketch = Sketch::of(self.id())?;
        let mut steps = self.steps_in(&sketch);
        // A chain's shorter parts may be chains too.
        let longest = steps.iter().map(|step| step.highlights().links.len()).max()?;
        steps.retain(|step| step.highlights().links.len() == longest);
        let (highlights, family) = (steps[0].highlights(), self.technique.family);
        // Elsewhere the roles say it all.
        let has_links =
            matches!(family, Family::Chains | Family::SingleDigit | Family::RemotePairs);
        let links = links(highlights).filter(|_| has_links).unwrap_or_default();
        let effects: Vec<_> = steps.iter().map(|step| step.effect).collect();
        Some(Schematic::new(&sketch, highlights, links, &effects))
    }

    /// Its steps in a sketch. No solver would take that, since it has many solutions.
    pub(super) fn steps_in(self, sketch: &Sketch) -> Vec<Step> {
        let (board, workspace, mut steps) = (&sketch.board(), &Workspace::default(), Vec::new());
        let (start, deadline) = (&CandidateSet::ALL, Deadline::default());
        let search = Search { board, start, last_miss: None, workspace, deadline };
        let mut keep = |finding: &Finding, pattern: &dyn Pattern| {
            if pattern.subtype(board, &finding.effect) == self.subtype {
                steps.push(finding.explained(pattern, board));
            }
        };
        let own = [self.technique];
        let mut rungs = self.profiles().flat_map(|profile| profile.rungs(Layout::Classic));
        if let Some(rung) = rungs.find(|rung| rung.techniques.contains(&self.technique)) {
            let _ =
                (rung.find)(&search, &mut Sink::new(Goal::All, &own, Rating::UNLIMITED, &mut keep));
        }
        steps
    }
}

impl Family {
    /// The schematic of what all its techniques build on, where that is no step by itself.
    pub(crate) fn schematic(self) -> Option<Schematic> {
        let sketch = Sketch::of(self.id())?;
        let cells = sketch.named.cells();
        let highlights = match self {
            Self::Fireworks => crate::technique::lone_firework(cells)?,
            _ => Highlights::new()
                .cells(Role::Primary, cells)
                .label(Role::Primary, message!("deadly-key")),
        };
        Some(Schematic::new(&sketch, &highlights, Vec::new(), &[]))
    }
}

impl Schematic {
    fn new(sketch: &Sketch, highlights: &Highlights, links: Links, effects: &[Effect]) -> Self {
        // A chain gives roles to candidates alone. They stand in for links that cannot be drawn.
        let mut roles = highlights.cells.clone();
        if roles.is_empty() && links.is_empty() {
            roles.extend(highlights.candidates.iter().map(|(role, set)| (*role, set.cells())));
        }
        let role = |cell| Role::foremost(&roles, |cells| cells.contains(cell));
        let cells: Vec<_> =
            Cell::all().filter_map(|cell| shown(cell, role(cell), sketch, effects)).collect();
        let houses_in = |&role| highlights.houses_in(role).map(move |house| (role, house));
        let mut schematic = Self {
            rows: cells.last().map_or(3, |last| last.cell.row_number().next_multiple_of(3).into()),
            cells,
            houses: Role::ALL.iter().flat_map(houses_in).collect(),
            links,
            key: Vec::new(),
        };
        schematic.key = schematic.explained_signs(sketch, highlights);
        schematic
    }

    fn explained_signs(&self, sketch: &Sketch, highlights: &Highlights) -> Vec<(Sign, Message)> {
        let roles =
            Role::ALL.iter().map(|&it| (Sign::Role(it), in_letters(&highlights.label_of(it))));
        let absent = match sketch.absent_alike() {
            Some(letters) => in_letters(&message!("schematic-key-absent", letters)),
            None => message!("schematic-key-absent-named"),
        };
        let others = [
            (Sign::Text("[ ]"), message!("schematic-key-solved")),
            (Sign::Text("="), message!("mark-placed")),
            (Sign::Text("…"), message!("schematic-key-others")),
            (Sign::Text("/"), absent),
            (Sign::Eliminated, message!("mark-eliminated")),
            (Sign::Link(LinkKind::Strong), message!("key-strong")),
            (Sign::Link(LinkKind::Weak), message!("key-weak")),
        ];
        roles.chain(others).filter(|&(sign, _)| self.shows(sign)).collect()
    }

    fn shows(&self, sign: Sign) -> bool {
        let mut cells = self.cells.iter();
        match sign {
            Sign::Role(role) => cells.any(|it| it.role == Some(role)),
            Sign::Link(kind) => self.links.iter().any(|&(it, _)| it == kind),
            Sign::Eliminated => cells.any(|it| !it.eliminated.is_empty()),
            Sign::Text(sign) => (cells.flat_map(|it| [&it.text, &it.eliminated, &it.absent]))
                .any(|text| text.contains(|it| sign.contains(it))),
        }
    }
}

/// What `cell` shows, if anything.
fn shown(
    cell: Cell,
    role: Option<Role>,
    sketch: &Sketch,
    effects: &[Effect],
) -> Option<SchematicCell> {
    let letters = |digits: DigitSet| digits.iter().map(Sketch::letter).collect::<String>();
    let is_on_one_digit = sketch.digits().is_single();
    let named = sketch.named.digits_in(cell);
    let lost: DigitSet = effects.iter().flat_map(|it| it.eliminations().digits_in(cell)).collect();
    let loses_others = !lost.is_subset(sketch.digits());
    let placed = effects.iter().filter_map(Effect::placement).find(|it| it.cell == cell);

    let mut text = match (sketch.solved[cell], placed) {
        (Some(digit), _) => format!("[{}]", Sketch::letter(digit)),
        (_, Some(placed)) => format!("={}", Sketch::letter(placed.digit)),
        _ => letters(named - lost),
    };
    if sketch.open.contains(cell) && !loses_others && !is_on_one_digit {
        text.push(OTHERS);
    }
    let eliminated = match loses_others {
        true => format!("{}{OTHERS}", letters(lost & named)),
        false => letters(lost),
    };
    let absent = match sketch.absent.digits_in(cell) {
        absent if absent.is_empty() || !text.is_empty() || !lost.is_empty() => String::new(),
        _ if sketch.absent_alike().is_some() => "/".to_owned(),
        absent => format!("/{}", letters(absent)),
    };
    let is_blank = text.is_empty() && eliminated.is_empty() && absent.is_empty();
    (!is_blank).then_some(SchematicCell { cell, role, text, eliminated, absent })
}

/// The links between cells, unless one ends in a group, which a line could not show.
fn links(highlights: &Highlights) -> Option<Links> {
    let ends = |it: &Link| Some((it.kind, [it.from.cells().single()?, it.to.cells().single()?]));
    let mut links = highlights.links().iter().map(ends).collect::<Option<Vec<_>>>()?;
    links.retain(|(_, [from, to])| from != to);
    Some(links)
}

/// The message with a letter in place of each digit.
fn in_letters(message: &Message) -> Message {
    fn lettered(argument: &Arg) -> Arg {
        match argument {
            Arg::Digit(digit) => Sketch::letter(*digit).into(),
            Arg::Message(message) => in_letters(message).into(),
            Arg::List(items) => Arg::list(items.iter().map(lettered)),
            other => other.clone(),
        }
    }
    let arguments = message.args().iter().map(|(name, argument)| (*name, lettered(argument)));
    Message::new(message.id(), arguments.collect())
}
