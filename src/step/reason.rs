//! Why an effect follows: for a reader, for the checker and for a picture.
//!
//! Every technique calls the builders here, and none of them is hot. They are kept out of line, so
//! that each is compiled once rather than into every explanation.

use super::{Eureka, Highlights, Message};
use crate::proof::Proof;

/// What a pattern says for itself.
#[derive(Clone, Debug)]
pub(crate) struct Reason {
    /// One paragraph. The renderer adds the step's name and its effect.
    pub sentences: Vec<Message>,
    /// The lines of a longer argument, which the sentences sum up.
    pub branches: Vec<Branch>,
    /// What experts call this instance, where that is more than its subtype's or technique's name.
    pub name: Option<Message>,
    /// The pattern in the shorthand of the forums.
    pub eureka: Option<Eureka>,
    pub proof: Proof,
    pub highlights: Highlights,
}

impl Reason {
    #[inline(never)]
    pub fn of(
        sentences: impl IntoIterator<Item = Message>,
        proof: Proof,
        highlights: Highlights,
    ) -> Self {
        let sentences = sentences.into_iter().collect();
        Self { sentences, branches: Vec::new(), name: None, eureka: None, proof, highlights }
    }

    #[inline(never)]
    pub fn with_branches(self, branches: impl IntoIterator<Item = Branch>) -> Self {
        Self { branches: branches.into_iter().collect(), ..self }
    }

    #[inline(never)]
    pub fn with_name(self, name: Message) -> Self {
        Self { name: Some(name), ..self }
    }

    #[inline(never)]
    pub fn with_eureka(self, eureka: Eureka) -> Self {
        Self { eureka: Some(eureka), ..self }
    }
}

/// One line of a longer argument, and the lines that hold under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub(crate) message: Message,
    pub(crate) highlights: Highlights,
    pub(crate) branches: Vec<Branch>,
}

impl Branch {
    pub(crate) fn new(message: Message, highlights: Highlights) -> Self {
        Self { message, highlights, branches: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn with_branches(self, branches: impl IntoIterator<Item = Self>) -> Self {
        Self { branches: branches.into_iter().collect(), ..self }
    }

    /// What the line says.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// What to point at while it is read.
    pub fn highlights(&self) -> &Highlights {
        &self.highlights
    }

    /// The lines under it, such as what follows from its assumption.
    pub fn branches(&self) -> &[Self] {
        &self.branches
    }

    /// Every line of these trees in the order of reading, each with its depth from 0.
    pub(crate) fn lines(trees: &[Self]) -> impl Iterator<Item = (usize, &Self)> {
        let mut open = vec![trees.iter()];
        std::iter::from_fn(move || {
            loop {
                if let Some(line) = open.last_mut()?.next() {
                    open.push(line.branches.iter());
                    return Some((open.len() - 2, line));
                }
                open.pop();
            }
        })
    }
}
