//! A forcing chain's proof, in which each line accounts for every candidate that the picture shows.

use unriddle_core::wording::list;
use unriddle_core::{IndirectSort, ProofLine};
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::Effects;

use super::chain::{Cause, Chain, Form, Lemma, Trail};
use super::literal::Literal;
use super::tell::{say, say_choice, say_clash};

pub(super) struct Narrator<'n> {
    latin: &'n Latin<'n>,
    /// The position before anything is supposed.
    groups: &'n [u32],
    /// The candidates that are true so far, under every supposition that is open.
    placed: Vec<usize>,
    lines: Vec<ProofLine>,
}

impl<'n> Narrator<'n> {
    pub fn proof(latin: &'n Latin<'n>, groups: &'n [u32], chain: &Chain) -> Vec<ProofLine> {
        let mut narrator = Self { latin, groups, placed: Vec::new(), lines: Vec::new() };
        narrator.chain(chain, 0);
        narrator.lines
    }

    fn line(&mut self, depth: usize, text: String) {
        self.lines.push(ProofLine::new(depth, text));
    }

    fn chain(&mut self, chain: &Chain, depth: usize) {
        let (latin, outer) = (self.latin, self.placed.len());
        if let (Form::Cases(Some(group)), 1..) = (chain.form, depth) {
            self.line(depth, format!("Now {}.", say_choice(latin, group, &chain.starts())));
        }
        let mut branches: Vec<&Trail> = chain.branches.iter().collect();
        branches.indirect_sort_by_key(|branch| latin.fact(branch.nodes[0].literal.candidate()));
        for branch in branches {
            let also = if depth == 0 { "" } else { "also that " };
            self.line(depth, format!("Suppose {also}{}.", say(latin, branch.nodes[0].literal)));
            let inner = depth + usize::from(matches!(chain.form, Form::Cases(_)));
            self.links(branch, inner);
            let last = branch.nodes[branch.nodes.len() - 1];
            if matches!(chain.form, Form::Contradiction) {
                self.line(inner, format!("But then {}.", say_clash(latin, branch)));
            } else if last.cause == Cause::Seen {
                let loss = self.say_loss(branch, last.literal.candidate());
                self.line(inner, format!("Then {loss}."));
            }
            self.placed.truncate(outer);
        }
    }

    /// A line for each candidate that is forced, and for each lemma. What is merely seen goes into the line that uses it.
    fn links(&mut self, branch: &Trail, depth: usize) {
        for (index, node) in branch.nodes.iter().enumerate() {
            match node.cause {
                Cause::Last(group) => {
                    let text = self.say_last(branch, node.literal.candidate(), group.into());
                    self.line(depth, text);
                }
                Cause::Lemma(lemma) if branch.nodes[index - 1].cause != node.cause => {
                    self.lemma(branch, index, &branch.lemmas[usize::from(lemma)], depth);
                }
                _ => {}
            }
            if node.literal.holds() {
                self.placed.push(node.literal.candidate());
            }
        }
    }

    /// The lemma whose first consequence is the node at `index`.
    fn lemma(&mut self, branch: &Trail, index: usize, lemma: &Lemma, depth: usize) {
        let (latin, first) = (self.latin, branch.nodes[index]);
        let reason = match lemma {
            Lemma::Locked(locked) => locked.reason(latin),
            Lemma::Set(set) => set.reason(latin),
            Lemma::Chain(chain, _) => {
                self.chain(chain, depth + 1);
                self.line(depth, format!("So {}.", say(latin, first.literal)));
                return;
            }
        };
        let mut losses = Vec::new();
        for group in lemma.premises(latin) {
            let lost = self.members(group).into_iter().filter(|&member| self.rival(branch, member).is_some());
            losses.extend(lost.map(|member| self.say_loss(branch, member)));
        }
        if !losses.is_empty() {
            self.line(depth, format!("Now {}.", list(losses, "and")));
        }
        let ruled_out = branch.nodes[index..].iter().take_while(|later| later.cause == first.cause);
        let mut eliminates: Vec<_> = ruled_out.map(|node| latin.fact(node.literal.candidate())).collect();
        eliminates.sort_unstable();
        let effects = Effects { eliminates, ..Effects::default() };
        self.line(depth, latin.phrasing().sentence(&format!("then {reason}"), &effects));
    }

    /// A group's candidates in the picture, in reading order.
    fn members(&self, group: usize) -> Vec<usize> {
        let mut members: Vec<usize> = self.latin.members(group, self.groups[group]).collect();
        members.indirect_sort_by_key(|&member| self.latin.fact(member));
        members
    }

    /// A true candidate that rules this one out: that from which its arrow comes, if it has one.
    fn rival(&self, branch: &Trail, candidate: usize) -> Option<usize> {
        let node = branch
            .find(Literal::new(candidate, false))
            .filter(|&node| branch.nodes[node].cause == Cause::Seen);
        let parent = node
            .and_then(|node| branch.parents(node).next())
            .map(|parent| branch.nodes[parent].literal.candidate());
        let mut rivals = parent
            .filter(|parent| self.placed.contains(parent))
            .into_iter()
            .chain(self.placed.iter().copied());
        rivals.find(|&other| self.latin.shared_group(other, candidate).is_some())
    }

    /// In brackets, why a candidate is false. The pronoun stands for its cell.
    fn say_cause(&self, branch: &Trail, candidate: usize, pronoun: &str) -> String {
        let latin = self.latin;
        match self.rival(branch, candidate).map(|rival| latin.split(rival)) {
            Some((cell, value)) if cell == latin.split(candidate).0 => {
                format!("({pronoun} is {})", latin.say_value(value))
            }
            Some((cell, _)) => format!("({pronoun} sees {})", latin.frame.cell(cell)),
            None => "(as above)".to_owned(),
        }
    }

    fn say_loss(&self, branch: &Trail, candidate: usize) -> String {
        format!(
            "{} {}",
            say(self.latin, Literal::new(candidate, false)),
            self.say_cause(branch, candidate, "it")
        )
    }

    /// Why a candidate is the last of its group.
    fn say_last(&self, branch: &Trail, last: usize, group: usize) -> String {
        let latin = self.latin;
        let house = latin.house_and_value(group).map(|(house, _)| latin.say_house(house));
        let others = self.members(group).into_iter().filter(|&other| other != last).map(|other| {
            let (cell, value) = latin.split(other);
            match house {
                Some(_) => format!("{} {}", latin.frame.cell(cell), self.say_cause(branch, other, "which")),
                None => format!("{} {}", latin.say_value(value), self.say_cause(branch, other, "it")),
            }
        });
        let others: Vec<String> = others.collect();
        let (cell, value) = latin.split(last);
        let (cell, value) = (latin.frame.cell(cell), latin.say_value(value));
        match (house, others.is_empty()) {
            (None, true) => format!("{cell} can only be {value}."),
            (None, false) => format!("Then {cell} is not {}, so it is {value}.", list(others, "or")),
            (Some(house), true) => format!("In {house}, {value} fits only in {cell}."),
            (Some(house), false) => {
                format!(
                    "Then {value} is not in {}, so {house} has its {value} in {cell}.",
                    list(others, "or")
                )
            }
        }
    }
}
