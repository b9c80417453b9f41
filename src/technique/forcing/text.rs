//! Tells a net as a tree of lines, each with what it rests on and its own highlights.
//!
//! A line states a forced digit, an inner step or a conflict. What is ruled out on the way has no
//! line: each line cites the causes of the losses that it needs.

use std::collections::HashMap;

use super::drawing::Drawing;
use super::net::{Ground, Inference, Inner, Net, Reasoning, inner_steps};
use super::words::{self, Citation};
use crate::analysis::clue::Clue;
use crate::proof::Proof;
use crate::technique::clues;
use crate::technique::naming;
use crate::technique::prelude::*;

/// The reason for the conclusion of `net` on `board`.
pub(super) fn tell(board: &Board, net: &Net, proof: Proof) -> Reason {
    let mut teller = NetWriter::new(board);
    let mut lines = derivations(board, net);
    lines.extend(recurring(net).into_iter().map(|it| teller.lemma(it)));
    let (drawing, mut cases) = teller.net(net);
    if let Some(case) = net.refuted_case() {
        let opening = message!("net-suppose", assumed = case[0].fact);
        cases = vec![Branch::new(opening, drawing.highlights()).with_branches(cases)];
    }
    lines.extend(cases);
    Reason::of(words::summary(net), proof, drawing.highlights()).with_branches(lines)
}

/// The arithmetic behind each sum of innies or outies that `net` cites.
fn derivations(board: &Board, net: &Net) -> Vec<Branch> {
    fn gather<'a>(net: &'a Net, clues: &mut Vec<&'a Clue>) {
        for inner in net.cases.iter().flat_map(|case| inner_steps(case)) {
            match &inner.reasoning {
                Reasoning::Clue(clue, _) if !clues.contains(&&**clue) => clues.push(clue),
                Reasoning::Net(net) => gather(net, clues),
                _ => {}
            }
        }
    }
    let mut clues = Vec::new();
    gather(net, &mut clues);
    let derived = |clue: &Clue| {
        let line = |message| Branch::new(message, clue.highlights(board));
        let lines: Vec<_> = clue.derivation(board).into_iter().map(line).collect();
        (!lines.is_empty())
            .then(|| line(message!("net-derives", name = clue.name(board))).with_branches(lines))
    };
    clues.into_iter().filter_map(derived).collect()
}

/// The inner chains that `net` uses more than once, each after those that it uses itself.
fn recurring(net: &Net) -> Vec<&Inner> {
    fn count<'a>(net: &'a Net, uses: &mut Vec<(&'a Inner, usize)>) {
        for inner in net.cases.iter().flat_map(|case| inner_steps(case)) {
            if let Some((_, count)) = uses.iter_mut().find(|(known, _)| *known == inner) {
                *count += 1;
            } else if let Reasoning::Net(net) = &inner.reasoning {
                count(net, uses);
                uses.push((inner, 1));
            } else if let Reasoning::Loop(_) = inner.reasoning {
                uses.push((inner, 1));
            }
        }
    }
    let mut uses = Vec::new();
    count(net, &mut uses);
    uses.into_iter().filter(|&(_, count)| count > 1).map(|(inner, _)| inner).collect()
}

/// A line, before it is known whether an earlier case has said the same.
struct Line {
    message: Message,
    /// The digit that it forces, if that is what it does.
    forces: Option<Candidate>,
    drawing: Drawing,
    under: Vec<Branch>,
}

impl Line {
    fn new(message: Message, drawing: Drawing) -> Self {
        Self { message, forces: None, drawing, under: Vec::new() }
    }

    fn branch(self) -> Branch {
        Branch::new(self.message, self.drawing.highlights()).with_branches(self.under)
    }
}

struct NetWriter<'a> {
    board: &'a Board,
    /// The numbers of the inner steps stated so far.
    numbers: HashMap<&'a Inner, usize>,
    lemmas: Vec<&'a Inner>,
    /// What the open cases assume.
    assumed: CandidateSet,
    /// What they have ruled out so far, in order.
    losses: Vec<(Candidate, Citation)>,
}

impl<'a> NetWriter<'a> {
    fn new(board: &'a Board) -> Self {
        let (numbers, assumed) = (HashMap::new(), CandidateSet::EMPTY);
        Self { board, numbers, lemmas: Vec::new(), assumed, losses: Vec::new() }
    }

    /// States a chain that recurs once, for any case that lacks its premises.
    fn lemma(&mut self, inner: &'a Inner) -> Branch {
        let (number, line) = (self.number(inner), self.statement(inner));
        self.lemmas.push(inner);
        let premises = Arg::list(inner.premises.iter().map(|&it| Citation::Fact(Fact::off(it))));
        let message = message!("net-lemma", number, premises, statement = line.message);
        Line { message, ..line }.branch()
    }

    fn number(&mut self, inner: &'a Inner) -> usize {
        let next = self.numbers.len() + 1;
        *self.numbers.entry(inner).or_insert(next)
    }

    /// The drawing of a whole net, and its lines: those of its one case, or one for each case.
    fn net(&mut self, net: &'a Net) -> (Drawing, Vec<Branch>) {
        if let Some(case) = net.refuted_case() {
            let (drawing, lines) = self.case(case, true);
            return (drawing, lines.into_iter().map(Line::branch).collect());
        }
        let (mut drawings, mut branches, mut said) = (Vec::new(), Vec::new(), Vec::new());
        for case in &net.cases {
            let ((drawing, lines), assumed) = (self.case(case, false), case[0].fact);
            let (conclusion, rival) = (net.conclusion, words::last_rival(case));
            let opening = match rival {
                _ if case.len() == 1 => message!("net-case-is-conclusion", assumed),
                _ if lines.is_empty() => message!("net-case-at-once", assumed, conclusion),
                Some(end) => message!("net-case-ends-in", assumed, end = Fact::on(end), conclusion),
                None => message!("net-case", assumed, conclusion),
            };
            let lines = without_repeats(lines, assumed, &mut said);
            branches.push(Branch::new(opening, drawing.highlights()).with_branches(lines));
            drawings.push((drawing, [assumed.candidate, rival.unwrap_or(conclusion.candidate)]));
        }
        let truths = net.truth.into_iter().collect();
        (Drawing { truths, ..Drawing::of_cases(&drawings) }, branches)
    }

    /// The lines of a case, and all of them in one drawing.
    fn case(&mut self, case: &'a [Inference], is_refuted: bool) -> (Drawing, Vec<Line>) {
        let (known_losses, known_assumed) = (self.losses.len(), self.assumed);
        let (way, conflict) = case.split_at(case.len() - usize::from(is_refuted));
        let mut whole = Drawing { assumed: case[0].fact.candidate.into(), ..Drawing::default() };
        self.assumed |= whole.assumed;
        let (mut lines, mut stated) = (Vec::new(), Vec::new());
        for Inference { fact, ground } in way {
            let cause = match ground {
                Ground::Assumed => Citation::Fact(*fact),
                Ground::Rival(rival) => Citation::Fact(Fact::on(*rival)),
                Ground::Last(truth) => {
                    lines.push(self.forced(*truth, fact.candidate));
                    continue;
                }
                Ground::Inner(inner) => {
                    let number = self.number(inner);
                    if !stated.contains(&number) {
                        stated.push(number);
                        lines.push(self.inner(inner, number));
                    }
                    Citation::Step(number)
                }
            };
            self.losses.extend((!fact.holds).then_some((fact.candidate, cause)));
        }
        lines.extend(conflict.iter().map(|last| self.conflict(last)));
        for line in &lines {
            // What an inner chain assumes is no part of this case.
            if line.under.is_empty() {
                whole.add(&line.drawing);
            }
        }
        if let (Some(rival), Some(last)) = (words::last_rival(case), case.last()) {
            whole.link(LinkKind::Weak, rival, last.fact.candidate);
        }
        self.losses.truncate(known_losses);
        self.assumed = known_assumed;
        (whole, lines)
    }

    /// Draws why each of these candidates is `lost`, and lists the causes.
    fn causes(&self, lost: CandidateSet, drawing: &mut Drawing) -> Vec<Citation> {
        let mut causes = Vec::new();
        for candidate in lost.iter() {
            let known = self.losses.iter().rfind(|(each, _)| *each == candidate);
            // Within a lemma, a premise is its own cause.
            let mut cause =
                known.map_or(Citation::Fact(Fact::off(candidate)), |(_, it)| it.clone());
            if let Citation::Fact(Fact { candidate: by, holds }) = cause {
                drawing.assumed |= self.assumed & by.into();
                if holds {
                    drawing.forced.insert(by);
                    drawing.link(LinkKind::Weak, by, candidate);
                    cause = naming::link(self.board, by, candidate)
                        .map_or(cause, |it| Citation::Rule(by, it));
                }
            }
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        drawing.ruled_out |= lost;
        causes
    }

    fn forced(&self, truth: Truth, last: Candidate) -> Line {
        let mut drawing =
            Drawing { forced: last.into(), truths: vec![truth], ..Drawing::default() };
        let lost = truth.members(self.board) - last.into();
        let causes = self.causes(lost, &mut drawing);
        let kind = if lost.len() == 1 { LinkKind::Strong } else { LinkKind::Implies };
        lost.iter().for_each(|each| drawing.link(kind, each, last));
        let message = words::given(words::forced(truth, last), causes);
        Line { forces: Some(last), ..Line::new(message, drawing) }
    }

    fn conflict(&self, last: &Inference) -> Line {
        let (mut drawing, candidate) = (Drawing::default(), last.fact.candidate);
        let mut causes = Vec::new();
        match last.ground {
            Ground::Last(truth) => {
                drawing.conflicts.push(truth);
                causes = self.causes(truth.members(self.board), &mut drawing);
            }
            Ground::Rival(rival) => {
                drawing.forced = [rival, candidate].into_iter().collect();
                drawing.assumed = drawing.forced & self.assumed;
                drawing.conflicts.extend(Truth::cells(drawing.forced.cells()));
                drawing.link(LinkKind::Weak, rival, candidate);
            }
            Ground::Inner(ref inner) if matches!(inner.reasoning, Reasoning::Clue(..)) => {
                let premises: CandidateSet = inner.premises.iter().copied().collect();
                drawing.conflicts.extend(Truth::cells(premises.cells()));
                causes = self.causes(premises, &mut drawing);
            }
            Ground::Assumed | Ground::Inner(_) => {
                drawing.conflicts.push(Truth::Cell(candidate.cell))
            }
        }
        Line::new(words::given(words::conflict(last), causes), drawing)
    }

    /// An inner step, or the use of a lemma.
    fn inner(&mut self, inner: &'a Inner, number: usize) -> Line {
        if self.lemmas.contains(&inner) {
            let mut drawing = Drawing::default();
            let causes = self.causes(inner.premises.iter().copied().collect(), &mut drawing);
            let outcome = words::outcome(&inner.shows);
            return Line::new(message!("net-lemma-applies", number, causes, outcome), drawing);
        }
        let line = self.statement(inner);
        Line { message: message!("net-inner", number, statement = line.message), ..line }
    }

    /// What an inner step shows and why, with the lines of its own argument under it.
    fn statement(&mut self, inner: &'a Inner) -> Line {
        let outcome = words::outcome(&inner.shows);
        let premises: CandidateSet = inner.premises.iter().copied().collect();
        let (pattern, truths, left) = match &inner.reasoning {
            Reasoning::Net(net) => return self.inner_net(net),
            Reasoning::Loop(links) => return self.inner_loop(links, outcome),
            Reasoning::Clue(clue, name) => return self.inner_clue(clue, name, inner),
            &Reasoning::Locked { base, cover } => {
                let left = base.members(self.board) - premises;
                (words::locked(base, cover, left), vec![base], left)
            }
            Reasoning::Twins { truths, members } => {
                let left = members.iter().copied().collect();
                (words::twins(*truths, left), truths.to_vec(), left)
            }
        };
        let mut drawing = Drawing { pattern: left, truths, ..Drawing::default() };
        let causes = self.causes(premises, &mut drawing);
        for target in inner.shows.iter().map(|fact| fact.candidate) {
            let rivals = left & self.board.excluded_by(target);
            drawing.ruled_out.insert(target);
            drawing.link(LinkKind::Weak, rivals, target);
        }
        Line::new(message!("net-pattern", causes, pattern, outcome), drawing)
    }

    /// What a clue rules out, with its fillings if they are few.
    fn inner_clue(&self, clue: &Clue, name: &Message, inner: &Inner) -> Line {
        const MOST_LISTED: usize = 4;
        let premises: CandidateSet = inner.premises.iter().copied().collect();
        let lost: CandidateSet = inner.shows.iter().map(|fact| fact.candidate).collect();
        let truths = Truth::cells(clue.cells & self.board.empty_cells()).collect();
        let mut drawing = Drawing { truths, ruled_out: lost, ..Drawing::default() };
        let causes = self.causes(premises, &mut drawing);
        let (name, outcome) = (name.clone(), words::outcome(&inner.shows));
        let fillings = clue.on(self.board).map(|it| it.keeping(|cell| !premises.digits_in(cell)));
        let listed = fillings.and_then(|it| {
            Some(clues::explain::ways(&it, &it.list(MOST_LISTED).filter(|it| !it.is_empty())?))
        });
        let clause = match listed {
            Some(ways) => message!("net-clue-ways", name, ways, outcome),
            None => message!("net-clue", name, outcome),
        };
        Line::new(message!("net-clue-given", causes, clause), drawing)
    }

    fn inner_net(&mut self, net: &'a Net) -> Line {
        let ((mut drawing, under), conclusion) = (self.net(net), net.conclusion);
        let message = if let Some([first, .., last]) = net.refuted_case() {
            let (assumed, conflict) = (first.fact, words::conflict(last));
            message!("net-inner-refuted", conclusion, assumed, conflict)
        } else {
            let members = net.truth.map_or(CandidateSet::EMPTY, |it| it.members(self.board));
            let assumed = net.cases.iter().map(|case| case[0].fact.candidate).collect();
            let causes = self.causes(members - assumed, &mut drawing);
            let alternatives = words::given(words::alternatives(net), causes);
            message!("net-inner-cases", conclusion, alternatives)
        };
        Line { under, ..Line::new(message, drawing) }
    }

    fn inner_loop(&self, links: &[(Truth, [Candidate; 2])], outcome: Message) -> Line {
        let (mut whole, mut under) = (Drawing::default(), Vec::new());
        for (&(truth, [first, second]), (_, [next, _])) in
            links.iter().zip(links.iter().cycle().skip(1))
        {
            let pattern = [first, second].into_iter().collect();
            let mut drawing = Drawing { pattern, truths: vec![truth], ..Drawing::default() };
            let causes = self.causes(truth.members(self.board) - pattern, &mut drawing);
            let kind = if causes.is_empty() { LinkKind::Strong } else { LinkKind::Implies };
            drawing.link(kind, first, second);
            drawing.link(LinkKind::Weak, second, *next);
            whole.add(&drawing);
            let choices = words::given(words::choices(truth, pattern), causes);
            let [second, next] = [second, *next].map(|it| Citation::Fact(Fact::on(it)));
            under.push(
                Line::new(message!("net-loop-link", choices, second, next), drawing).branch(),
            );
        }
        Line { under, ..Line::new(message!("net-loop", outcome), whole) }
    }
}

/// The lines of the case that assumes `assumed`. A run of forced digits that one earlier case has
/// `said` in the same words becomes a single line.
fn without_repeats(
    lines: Vec<Line>,
    assumed: Fact,
    said: &mut Vec<(Message, Fact)>,
) -> Vec<Branch> {
    let mut runs = Vec::<(Option<Fact>, Vec<Line>)>::new();
    for line in lines {
        let earlier = said.iter().find(|(message, _)| *message == line.message);
        let earlier = earlier.map(|&(_, case)| case).filter(|_| line.forces.is_some());
        said.push((line.message.clone(), assumed));
        match runs.last_mut() {
            Some((case, run)) if earlier.is_some() && *case == earlier => run.push(line),
            _ => runs.push((earlier, vec![line])),
        }
    }
    let told = |(earlier, run): (Option<Fact>, Vec<Line>)| match earlier {
        Some(earlier) if run.len() > 1 => {
            let mut drawing = Drawing::default();
            run.iter().for_each(|line| drawing.add(&line.drawing));
            let facts = Arg::list(run.iter().filter_map(|line| line.forces.map(Fact::on)));
            vec![Line::new(message!("net-as-before", earlier, facts), drawing)]
        }
        _ => run,
    };
    runs.into_iter().flat_map(told).map(Line::branch).collect()
}
