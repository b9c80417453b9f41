//! What the marks on a step's board mean, in the words of the step's own text.

use super::column::Column;
use super::drawing::{Anchor, Drawing};
use super::font::Font;
use super::geometry::point;
use super::overlay::{Focus, by_role};
use super::route::Curve;
use super::shape::{Badge, LINK_KINDS, Overlay, RoleStyle, hatching};
use crate::board::CandidateSet;
use crate::render::Wording;
use crate::step::{Effect, LinkKind, Message, Role, Step, message};

/// The height of a row of the key, and the width of every sample but a link's.
const ROW: f32 = 26.0;
const LINK_WIDTH: f32 = 36.0;

/// One mark and its name.
#[derive(PartialEq)]
pub(crate) struct KeyEntry {
    /// It lies right of the origin, and as far above as below it.
    pub sample: Overlay,
    width: f32,
    pub name: Message,
}

/// An entry for each role that shows on the board, for the effect, and for each kind of link.
fn entries(focus: &Focus<'_>) -> Vec<KeyEntry> {
    let roles = Role::ALL.iter().filter_map(|&role| role_entry(focus, role));
    let links = focus.links();
    let kinds = LINK_KINDS.into_iter().filter(|&kind| links.iter().any(|it| it.kind == kind));
    roles.chain(focus.effect.map(effect_entry)).chain(kinds.map(link_entry)).collect()
}

/// The key for a screen, which has room to name the lesser marks as well.
pub(crate) fn full_key(focus: &Focus<'_>) -> impl Iterator<Item = KeyEntry> {
    let has_group = focus.links().iter().any(|link| link.from.len().max(link.to.len()) > 1);
    let lesser = [
        (!focus.supposed.denied.is_empty())
            .then(|| badge_entry(Badge::DENIED, message!("key-denied"))),
        (!(focus.linked() - focus.marked()).is_empty())
            .then(|| badge_entry(Badge::BYSTANDER, message!("key-linked"))),
        has_group.then(group_entry),
    ];
    entries(focus).into_iter().chain(lesser.into_iter().flatten())
}

/// Adds the entries, in as many rows as they need.
pub(super) fn add_to(column: &mut Column, step: &Step, wording: Wording) {
    let (mut row, mut x) = (Drawing::default(), 0.0);
    for KeyEntry { sample, width, name } in entries(&Focus::whole(step)) {
        let name = Font::NOTE.shorten(&wording.phrase(&name), column.width - LINK_WIDTH - 5.0);
        let whole = width + 5.0 + Font::NOTE.width(&name);
        if x > 0.0 && x + whole > column.width {
            column.add(std::mem::take(&mut row), ROW, 0.0, 1.0);
            x = 0.0;
        }
        row.shapes.push_moved([sample].into_iter().collect(), point(x, ROW / 2.0), 1.0);
        row.label(&name, Font::NOTE, Anchor::Start, point(x + width + 5.0, ROW / 2.0 + 4.5));
        x += whole + 16.0;
    }
    column.add(row, ROW, 0.0, 1.0);
}

/// The role's badge or, where it has only cells or houses, a square that looks like them.
fn role_entry(focus: &Focus<'_>, role: Role) -> Option<KeyEntry> {
    let highlights = &focus.highlights;
    let has_badges = focus.badged().any(|(it, set)| it == role && !set.is_empty());
    let has_cells = by_role(&highlights.cells).any(|(it, set)| it == role && !set.is_empty());
    let has_houses = by_role(&highlights.houses).any(|(it, set)| it == role && !set.is_empty());
    if has_badges && !(role == Role::Conflict && (has_cells || has_houses)) {
        return Some(badge_entry(Badge::of_role(role), highlights.label_of(role)));
    }
    if !has_cells && !has_houses {
        return None;
    }
    let (mut sample, class) = (Overlay::default(), RoleStyle::of(role).class);
    let square = || ["M3-10h20v20h-20z".to_owned()];
    sample.add(if has_cells { "tint" } else { "wash" }, class, square());
    if role == Role::Conflict {
        sample.add("hatch", class, [hatching(point(3.0, -10.0), 20.0, 8.0)]);
    }
    if has_houses || matches!(role, Role::Assumed | Role::Conflict) {
        sample.add("house", class, square());
    }
    Some(KeyEntry { sample, width: ROW, name: highlights.label_of(role) })
}

fn badge_entry(badge: Badge, name: Message) -> KeyEntry {
    let mut sample = Overlay::default();
    sample.add_badge(badge, point(ROW / 2.0, 0.0), CandidateSet::EMPTY);
    KeyEntry { sample, width: ROW, name }
}

fn effect_entry(effect: &Effect) -> KeyEntry {
    let places = effect.placement().is_some();
    let name = if places { message!("mark-placed") } else { message!("mark-eliminated") };
    badge_entry(Badge::of_effect(effect), name)
}

fn link_entry(kind: LinkKind) -> KeyEntry {
    let mut sample = Overlay::default();
    let line = Curve::straight(point(1.0, 0.0), point(LINK_WIDTH - 1.0, 0.0));
    sample.add_arrows(kind, &[(line, CandidateSet::EMPTY)]);
    let name = match kind {
        LinkKind::Strong => message!("key-strong"),
        LinkKind::Weak => message!("key-weak"),
        LinkKind::Implies => message!("key-implies"),
    };
    KeyEntry { sample, width: LINK_WIDTH, name }
}

fn group_entry() -> KeyEntry {
    let mut sample = Overlay::default();
    sample.add("group", "link", ["M6 0H30".to_owned()]);
    KeyEntry { sample, width: LINK_WIDTH, name: message!("key-group") }
}
