//! Steps and techniques in plain English, for callers who want no [`Wording`].

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Wording;
use crate::engine::Lesson;
use crate::step::{Step, Subtype, Technique};

impl Step {
    /// The reason, in plain English.
    pub fn text(&self) -> String {
        Wording::default().paragraph(self.messages())
    }

    /// The branches of a forcing argument that [`text`](Self::text) sums up, as indented lines.
    pub fn cases(&self) -> impl Iterator<Item = String> + use<> {
        Wording::default().cases(self).into_iter()
    }

    /// The step in Eureka notation, if it has such a form.
    pub fn eureka(&self) -> Option<String> {
        Wording::default().eureka(self)
    }
}

impl Technique {
    /// The name for readers, such as `XY-Wing`.
    pub fn name(&self) -> &'static str {
        entry(&NAMES, self.id)
    }

    /// What to look for, what follows and why.
    pub fn rule(&self) -> &'static str {
        entry(&RULES, self.id)
    }
}

impl Subtype {
    /// The name for readers, such as `M-Wing`.
    pub fn name(&self) -> &'static str {
        entry(&NAMES, self.id)
    }

    /// What sets it apart within its technique.
    pub fn rule(&self) -> &'static str {
        entry(&RULES, self.id)
    }
}

/// Some words about each entry of the catalogue, by its id.
type Catalog = LazyLock<BTreeMap<&'static str, String>>;

static NAMES: Catalog = LazyLock::new(|| catalog(|id| Wording::default().name(id)));
static RULES: Catalog = LazyLock::new(|| catalog(|id| Wording::default().rule(id)));

fn catalog(words: fn(&'static str) -> String) -> BTreeMap<&'static str, String> {
    Lesson::all().map(|lesson| (lesson.id(), words(lesson.id()))).collect()
}

fn entry(catalog: &'static Catalog, id: &'static str) -> &'static str {
    catalog.get(id).map_or(id, String::as_str)
}
