//! What the catalogue says about techniques and families.

use super::{Language, Wording, Writer};
use crate::engine::Lesson;
use crate::step::Family;

impl Wording {
    /// The name of the technique or subtype with this id.
    pub(crate) fn name(self, id: &str) -> String {
        self.entry("name", id)
    }

    /// Its rule: what to look for, what follows and why.
    pub(crate) fn rule(self, id: &str) -> String {
        self.entry("rule", id)
    }

    /// One line that sets it apart within its family.
    pub(crate) fn summary(self, id: &str) -> Option<String> {
        self.entry_if_any("summary", id)
    }

    /// The limits of its search, and other things that a learner can do without.
    pub(crate) fn note(self, id: &str) -> Option<String> {
        self.entry_if_any("note", id)
    }

    /// The name of the family.
    pub(crate) fn family(self, family: Family) -> String {
        self.entry_if_any("family", family.id()).unwrap_or_else(|| family.to_string())
    }

    /// What the family's techniques have in common.
    pub(crate) fn introduction(self, family: Family) -> Option<String> {
        self.entry_if_any("introduction", family.id())
    }

    fn entry(self, part: &str, id: &str) -> String {
        let mut writer = Writer::new(self);
        writer.entry(part, id);
        writer.into_text()
    }

    fn entry_if_any(self, part: &str, id: &str) -> Option<String> {
        self.language.catalog().has(&[part, id].join("-")).then(|| self.entry(part, id))
    }
}

impl Lesson {
    /// Its name in each language.
    pub(crate) fn names(self) -> Vec<String> {
        Language::all().map(|language| Wording::from(language).name(self.id())).collect()
    }
}

impl Family {
    /// Its name in each language.
    pub(crate) fn names(self) -> Vec<String> {
        Language::all().map(|language| Wording::from(language).family(self)).collect()
    }
}
