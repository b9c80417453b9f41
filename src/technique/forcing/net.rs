//! A forcing argument in cells and digits, from which its text, proof and picture are all made.

use std::rc::Rc;

use crate::analysis::clue::Clue;
use crate::technique::prelude::*;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Reasoning {
    /// What is left of `base` lies in `cover`.
    Locked {
        base: Truth,
        cover: Truth,
    },
    /// A naked or hidden pair, or an X-Wing: two truths with the candidates that they have left.
    Twins {
        truths: [Truth; 2],
        members: Vec<Candidate>,
    },
    /// A loop, as its strong links.
    Loop(Vec<(Truth, [Candidate; 2])>),
    Net(Net),
    /// A clue of a variant, and its name. If the step shows nothing, the clue cannot be met.
    Clue(Rc<Clue>, Message),
}

/// Assumptions of which one must hold, each followed to the conclusion; or the conclusion's
/// opposite, followed to a contradiction.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Net {
    /// The truth whose members are assumed in turn, if that is how the cases arise.
    pub truth: Option<Truth>,
    pub cases: Vec<Case>,
    pub conclusion: Fact,
}

/// An assumption, and then only those of its consequences that the last one needs.
pub(super) type Case = Vec<Inference>;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Inference {
    pub fact: Fact,
    pub ground: Ground,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Assumed,
    /// This candidate is true, and excludes it.
    Rival(Candidate),
    /// The other members of this truth are false.
    Last(Truth),
    Inner(Rc<Inner>),
}

/// A step taken within a case.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Inner {
    /// The candidates that the enclosing cases must have ruled out.
    pub premises: Vec<Candidate>,
    pub reasoning: Reasoning,
    pub shows: Vec<Fact>,
}

impl Net {
    /// The one case, if the net follows an assumption to a contradiction.
    pub fn refuted_case(&self) -> Option<&[Inference]> {
        if let [case] = &self.cases[..] { Some(case) } else { None }
    }
}

/// The inner steps of a case, each once, in order.
pub(super) fn inner_steps(case: &[Inference]) -> Vec<&Inner> {
    let mut steps = Vec::<&Inner>::new();
    for inference in case {
        if let Ground::Inner(inner) = &inference.ground
            && !steps.iter().any(|known| std::ptr::eq(*known, &**inner))
        {
            steps.push(inner);
        }
    }
    steps
}
