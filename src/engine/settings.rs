//! What a solver may use, and when it gives up.

use std::time::{Duration, Instant};

use super::{Solver, TechniqueSet};
use crate::step::{Rating, Subtype, Technique};
use crate::technique::{Profile, Stop, subtypes, techniques};

/// The techniques that go on from another's pattern, each with that other.
const BUILDS_ON: &[(&str, &str)] = &[("incompatible-pair", "junior-exocet")];

/// How to reason. Threads can share these, and each takes a [`Solver`] of its own from them.
///
/// ```
/// use whydoku::{Grid, Profile, Settings, TechniqueSet};
///
/// let settings = Settings::new(Profile::Human).without(&TechniqueSet::named(&["uniqueness"])?);
/// let puzzle: Grid =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// std::thread::scope(|scope| {
///     for _ in 0..2 {
///         scope.spawn(|| assert!(settings.solver().grade(&puzzle.into()).is_ok()));
///     }
/// });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    profile: Profile,
    /// The techniques that are switched on, each with and without each of its subtypes.
    allowed: Vec<(&'static Technique, Option<&'static Subtype>)>,
    timeout: Option<Duration>,
    stop: Stop,
    pub(crate) limit: Rating,
    pub(crate) measures_effort: bool,
    pub(crate) takes_drafts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Profile::default())
    }
}

impl Settings {
    /// All the techniques of `profile`, and no limits.
    pub fn new(profile: Profile) -> Self {
        let plain = techniques().map(|technique| (technique, None));
        let special = subtypes().flat_map(|it| it.techniques.iter().map(move |&of| (of, Some(it))));
        Self {
            profile,
            allowed: plain.chain(special).filter(|(it, _)| profile.uses(it)).collect(),
            timeout: None,
            stop: Stop::default(),
            limit: Rating::UNLIMITED,
            measures_effort: profile == Profile::Human,
            takes_drafts: false,
        }
    }

    /// Switches off everything else.
    #[must_use]
    pub fn only(mut self, set: &TechniqueSet) -> Self {
        self.allowed.retain(|&(technique, subtype)| set.has(technique, subtype));
        self
    }

    /// Switches these off, and with them any technique that reasons about their patterns.
    #[must_use]
    pub fn without(mut self, set: &TechniqueSet) -> Self {
        let is_off = |id| set.lessons().any(|lesson| lesson.id() == id);
        self.allowed.retain(|&(technique, subtype)| {
            !set.has(technique, subtype)
                && !BUILDS_ON.iter().any(|&(it, base)| it == technique.id && is_off(base))
        });
        self
    }

    /// Gives up on each puzzle after this long. It reads the system's clock, which WebAssembly
    /// lacks: there, use a [`stop`](Self::stop).
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Gives up once `stop` is due.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Gives up on a puzzle as soon as it is known to rate above `limit`.
    #[must_use]
    pub fn max_rating(self, limit: Rating) -> Self {
        Self { limit, ..self }
    }

    /// Leaves the [effort](crate::Grade::effort) out of grades, which saves its time.
    #[must_use]
    pub fn without_effort(self) -> Self {
        Self { measures_effort: false, ..self }
    }

    /// Also reasons on drafts, which have several solutions. Every step is then true in all of
    /// them, so the techniques that need uniqueness are switched off.
    ///
    /// A draft gets no step rated 9.5 or more, since in an open grid those take too long to rule out.
    #[must_use]
    pub fn unfinished(self) -> Self {
        Self { takes_drafts: true, ..self.keeping(|technique| !technique.needs_uniqueness()) }
    }

    /// A solver for one thread.
    pub fn solver(&self) -> Solver {
        self.clone().into()
    }

    /// Which techniques are tried, and in what order.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// Whether `technique` is in the profile, with some of its steps switched on.
    pub fn allows(&self, technique: &Technique) -> bool {
        self.allowed.iter().any(|&(each, _)| each == technique)
    }

    /// Whether nothing of the profile is switched off.
    pub(crate) fn allows_all(&self) -> bool {
        self.allowed.len() == Self::new(self.profile).allowed.len()
    }

    /// These settings, or if their profile has nothing of `set`, those of a profile that has.
    pub(crate) fn able_to_use(self, set: &TechniqueSet) -> Self {
        let has = |profile: &Profile| set.lessons().any(|it| profile.uses(it.technique()));
        match Profile::ALL.iter().copied().find(has).filter(|_| !has(&self.profile)) {
            Some(other) => Self { timeout: self.timeout, stop: self.stop, ..Self::new(other) },
            None => self,
        }
    }

    pub(crate) fn keeping(mut self, keep: impl Fn(&Technique) -> bool) -> Self {
        self.allowed.retain(|(technique, _)| keep(technique));
        self
    }

    /// The instances of an allowed `technique` that are switched off: those of some subtypes, or
    /// those of none.
    pub(super) fn refused(&self, technique: &'static Technique) -> Vec<Option<&'static Subtype>> {
        let own = subtypes().filter(|subtype| subtype.techniques.contains(&technique));
        let all = own.map(Some).chain([None]);
        all.filter(|&subtype| !self.allowed.contains(&(technique, subtype))).collect()
    }

    /// The stop for a piece of work that starts now: the [`stop`](Self::stop), or the end of the
    /// [`timeout`](Self::timeout).
    pub(crate) fn start_clock(&self) -> Stop {
        self.stop_after(self.timeout)
    }

    /// The same, with half of the timeout.
    pub(crate) fn start_half_clock(&self) -> Stop {
        self.stop_after(self.timeout.map(|time| time / 2))
    }

    fn stop_after(&self, timeout: Option<Duration>) -> Stop {
        let end = timeout.and_then(|time| Instant::now().checked_add(time));
        self.stop.clone().or(end.map(Stop::at).unwrap_or_default())
    }
}
