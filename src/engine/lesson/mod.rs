//! The entries of the catalogue, and finding them by what people call them.

mod schematic;
mod sketches;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use schematic::{Schematic, SchematicCell, Sign};

use super::{Settings, TechniqueSet};
use crate::board::Position;
use crate::step::{Family, Step, Subtype, Technique};
use crate::technique::{Profile, subtypes, techniques};

/// An entry of the catalogue: a technique, or one of its subtypes.
///
/// ```
/// use whydoku::Lesson;
///
/// let lesson = Lesson::named("Y-Wing")?[0];
/// assert_eq!(lesson.id(), "xy-wing");
/// let (position, step) = lesson.worked_example().unwrap();
/// println!("{}\n{}\n{}", lesson.technique().rule(), position.digits(), step.text());
/// # Ok::<(), whydoku::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    technique: &'static Technique,
    subtype: Option<&'static Subtype>,
}

impl From<&'static Technique> for Lesson {
    fn from(technique: &'static Technique) -> Self {
        Self { technique, subtype: None }
    }
}

impl From<&'static Subtype> for Lesson {
    fn from(subtype: &'static Subtype) -> Self {
        Self { technique: subtype.technique(), subtype: Some(subtype) }
    }
}

impl Lesson {
    /// Every technique, by family and then by rating, each followed by its subtypes.
    pub fn all() -> impl Iterator<Item = Self> {
        techniques().flat_map(|technique| {
            let own = subtypes().filter(move |subtype| subtype.technique() == technique);
            std::iter::once(technique.into()).chain(own.map(Self::from))
        })
    }

    /// The entry that has this id or name, or all those of this family.
    ///
    /// Case, punctuation, a plural and the spelling of "colour" make no difference. The other names
    /// that books and forums use are known, and so are those of every language.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str) -> Result<Vec<Self>, UnknownTechnique> {
        let is_alias = |aliases: &[&str]| aliases.iter().any(|alias| stem(alias) == stem(name));
        let ids = ALIASES.iter().filter(|(_, aliases)| is_alias(aliases)).map(|(id, _)| *id);
        let meant: Vec<_> = ids.flat_map(Self::called).collect();
        [Self::called(name), meant]
            .into_iter()
            .find(|found| !found.is_empty())
            .or_else(|| Self::translated(name))
            .ok_or_else(|| UnknownTechnique(name.to_owned()))
    }

    fn called(name: &str) -> Vec<Self> {
        // Ids come first, since a subtype may share its name with a technique. Only the plural
        // tells the family of remote pairs from the technique.
        let ids = |it: Self| [it.id(), it.technique.family.id()];
        let names = |it: Self| [it.subtype.map_or_else(|| it.technique.name(), Subtype::name); 2];
        let ways =
            [ids, names].into_iter().flat_map(|words| [letters, stem].map(|key| (words, key)));
        let mut found = ways.map(|(words, key)| {
            let wanted = key(name);
            Self::all().filter(|&it| words(it).map(key).contains(&wanted)).collect::<Vec<_>>()
        });
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn translated(name: &str) -> Option<Vec<Self>> {
        let wanted = letters(name);
        let called = |names: fn(Self) -> Vec<String>| {
            let is_called = |&it: &Self| names(it).iter().any(|name| letters(name) == wanted);
            Some(Self::all().filter(is_called).collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        called(Self::names).or_else(|| called(|lesson| lesson.technique.family.names()))
    }

    /// The stable name that options and JSON use.
    pub fn id(self) -> &'static str {
        self.subtype.map_or(self.technique.id, Subtype::id)
    }

    /// The technique, or the one that the subtype refines.
    pub fn technique(self) -> &'static Technique {
        self.technique
    }

    /// The subtype, if it is one.
    pub fn subtype(self) -> Option<&'static Subtype> {
        self.subtype
    }

    /// The entries that are special cases of this one: its subtypes, or the types of a WXYZ-Wing.
    pub fn special_cases(self) -> Vec<Self> {
        let is_case = |other: &Self| match other.subtype {
            Some(_) => other.technique == self.technique,
            None => (other.id().rsplit_once('-'))
                .is_some_and(|(id, kind)| id == self.id() && kind.len() == 1),
        };
        Self::all().filter(|other| self.subtype.is_none() && is_case(other)).collect()
    }

    /// The profiles that have its technique.
    pub fn profiles(self) -> impl Iterator<Item = Profile> {
        Profile::ALL.iter().copied().filter(move |profile| profile.uses(self.technique))
    }

    /// A position in which it applies, as a line that parses as a [`Position`].
    pub fn example(self) -> &'static str {
        self.subtype.map_or(self.technique.example, Subtype::example)
    }

    /// The [example](Self::example), and its step there. Tests hold every entry to have one.
    pub fn worked_example(self) -> Option<(Position, Step)> {
        let position = self.example().parse().ok()?;
        let settings =
            Settings::new(self.profiles().next()?).only(&TechniqueSet::from_iter([self]));
        let step = settings.solver().walk(&position).ok()?.next()?;
        Some((position, step))
    }
}

/// A part of what is taught when some lessons are asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Section<'a> {
    /// What a family's techniques have in common, and a comparison of these members, if any.
    Family(Family, &'a [Lesson]),
    Lesson(Lesson),
}

impl<'a> Section<'a> {
    /// The lessons in their order. A family comes once before its members: if they are all there,
    /// or if their rules cannot be read without its introduction.
    pub fn outline(lessons: &'a [Lesson]) -> Vec<Self> {
        let (mut sections, mut introduced) = (Vec::new(), Vec::new());
        for run in lessons.chunk_by(|a, b| a.technique.family == b.technique.family) {
            let family = run[0].technique.family;
            let mut members = Lesson::all().filter(|it| it.technique.family == family);
            let is_whole = run.len() > 1 && members.all(|member| run.contains(&member));
            if (is_whole || family.needs_introduction()) && !introduced.contains(&family) {
                introduced.push(family);
                sections.push(Self::Family(family, if is_whole { run } else { &[] }));
            }
            sections.extend(run.iter().copied().map(Self::Lesson));
        }
        sections
    }
}

impl Family {
    /// Whether the rules of its techniques take its introduction as read.
    pub(crate) fn needs_introduction(self) -> bool {
        self == Self::Fireworks
    }
}

/// A name that is neither a technique's nor a family's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownTechnique(String);

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is neither a technique nor a family", self.0)?;
        match &self.suggestions()[..] {
            [] => Ok(()),
            [one] => write!(f, "; did you mean {one}?"),
            [most @ .., last] => write!(f, "; did you mean {} or {last}?", most.join(", ")),
        }
    }
}

impl UnknownTechnique {
    /// The few ids that the name is part of, or else the one that it is nearest to in spelling.
    pub fn suggestions(&self) -> Vec<&'static str> {
        let typed = self.0.to_lowercase().replace([' ', '_'], "-");
        let ids = || Lesson::all().map(Lesson::id);
        let longer: Vec<_> = ids().filter(|id| id.contains(&typed)).collect();
        if (1..=9).contains(&longer.len()) {
            return longer;
        }
        let known = ids().chain(techniques().map(|technique| technique.family.id()));
        let near = known.map(|id| (strsim::jaro(&typed, id), id)).filter(|&(score, _)| score > 0.7);
        near.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id).into_iter().collect()
    }
}

/// Ids and families, each with the other names that books and forums have for it.
const ALIASES: &[(&str, &[&str])] = &[
    ("full-house", &["last digit"]),
    ("naked-single", &["sole candidate", "único desnudo"]),
    ("hidden-single", &["único oculto"]),
    ("intersections", &["locked candidates", "intersection removal", "いずれにしても理論"]),
    ("pointing", &["pointing pair", "pointing triple"]),
    ("claiming", &["box line reduction"]),
    ("sashimi-x-wing", &["sashimi"]),
    ("sashimi-swordfish", &["sashimi"]),
    ("sashimi-jellyfish", &["sashimi"]),
    ("two-string-kite", &["kite", "2-string kite", "hilo de cometa"]),
    ("grouped-kite", &["hilo de cometa con grupos"]),
    ("turbot-fish", &["crane", "turbot crane"]),
    ("empty-rectangle", &["rectangle elimination"]),
    ("pattern-overlay", &["template", "pom"]),
    ("xy-wing", &["y-wing"]),
    ("unique-rectangle", &["ur"]),
    ("unique-rectangle-1", &["ur type 1", "uniqueness test 1"]),
    ("unique-rectangle-2", &["ur type 2", "uniqueness test 2"]),
    ("unique-rectangle-3", &["ur type 3", "uniqueness test 3"]),
    ("unique-rectangle-4", &["ur type 4", "uniqueness test 4"]),
    ("unique-rectangle-5", &["ur type 5", "uniqueness test 5"]),
    ("unique-rectangle-6", &["ur type 6", "uniqueness test 6"]),
    ("hidden-rectangle", &["hidden unique rectangle", "hur"]),
    ("simple-coloring", &["singles chain", "simple colors"]),
    ("multi-coloring", &["multi colors"]),
    ("firework-triple", &["triple firework"]),
    ("firework-quadruple", &["quadruple firework"]),
    ("sue-de-coq", &["sdc"]),
    ("aic", &["discontinuous nice loop"]),
    ("als", &["almost locked set"]),
    ("aligned-pair-exclusion", &["ape"]),
    ("aligned-triple-exclusion", &["ate"]),
    ("continuous-loop", &["x-cycle", "nice loop"]),
    ("junior-exocet", &["exocet"]),
    ("incompatible-pair", &["incompatible base pair", "compatibility test"]),
    ("forcing", &["forcing chain"]),
    ("dynamic-forcing-chain", &["forcing net"]),
];

/// The name without what people type in different ways: case, punctuation and accents.
fn letters(name: &str) -> String {
    let plain = |it| {
        "áéíóú".chars().zip("aeiou".chars()).find(|pair| pair.0 == it).map_or(it, |pair| pair.1)
    };
    let letters: String =
        name.to_lowercase().chars().filter(|it| it.is_alphanumeric()).map(plain).collect();
    letters.replace("colour", "color")
}

fn stem(name: &str) -> String {
    let letters = letters(name);
    letters.strip_suffix('s').unwrap_or(&letters).to_owned()
}
