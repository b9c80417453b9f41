//! Techniques and subtypes, chosen by name.

use super::{Lesson, UnknownTechnique, is_basic};
use crate::step::{Step, Subtype, Technique};
use crate::technique::techniques;

/// Some techniques and subtypes. A technique brings all its subtypes with it.
///
/// ```
/// use whydoku::{Settings, TechniqueSet};
///
/// let known = TechniqueSet::named(&["singles", "intersections", "x-wing"])?;
/// let solver = Settings::default().only(&known).solver();
/// # Ok::<(), whydoku::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TechniqueSet(Vec<Lesson>);

impl TechniqueSet {
    /// All that these ids, names and families stand for; see [`Lesson::named`].
    /// `basics` stands for locked candidates, pairs, triples and the X-Wing.
    ///
    /// # Errors
    ///
    /// If a name is unknown.
    pub fn named(names: &[impl AsRef<str>]) -> Result<Self, UnknownTechnique> {
        let lessons = |name: &str| match name.to_lowercase().as_str() {
            "basics" => Ok(techniques().filter(|it| is_basic(it)).map(Lesson::from).collect()),
            _ => Lesson::named(name),
        };
        let named: Result<Vec<_>, _> = names.iter().map(|it| lessons(it.as_ref())).collect();
        Ok(Self(named?.concat()))
    }

    /// The members, as they were given.
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> + '_ {
        self.0.iter().copied()
    }

    /// Whether the step's technique, or its subtype, is a member.
    pub fn contains(&self, step: &Step) -> bool {
        self.has(step.technique, step.subtype)
    }

    /// Whether a step of this technique and subtype would be [contained](Self::contains).
    pub(crate) fn has(&self, technique: &Technique, subtype: Option<&Subtype>) -> bool {
        self.0.iter().any(|member| match member.subtype() {
            Some(named) => subtype == Some(named),
            None => member.technique() == technique,
        })
    }
}

impl FromIterator<Lesson> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Lesson>>(lessons: I) -> Self {
        Self(lessons.into_iter().collect())
    }
}
