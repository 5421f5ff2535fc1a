//! Chains in words and arrows.

use unriddle_core::wording::list;
use unriddle_core::{IndirectSort, ProofLine};
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::{Effects, Rationale};
use unriddle_scene::Ink;

use super::chain::{Cause, Chain, Form, Lemma, Trail};
use super::literal::Literal;

/// A headline names the forced numbers of a chain that has no more than this.
const MOST_IN_A_HEADLINE: usize = 5;

impl Chain {
    pub fn tell(&self, latin: &Latin<'_>) -> Rationale {
        let start = self.branches[0].nodes[0].literal;
        let about_start = |reason| {
            let cell = latin.fact(start.candidate()).0;
            Rationale::new(cell, [cell], reason)
        };
        let mut rationale = match self.form {
            Form::Contradiction => about_start(self.contradiction_headline(latin)),
            Form::Cases(None) => about_start(format!(
                "either {} or it is not. Followed step by step, both cases lead to the same result",
                say(latin, Literal::new(start.candidate(), true))
            )),
            Form::Cases(Some(group)) => {
                let choice = say_choice(latin, group, &self.starts());
                let reason =
                    format!("{choice}. Followed step by step, each of those cases leads to the same result");
                match latin.house_and_value(group) {
                    Some((house, _)) => latin.about_house(house, reason),
                    None => about_start(reason),
                }
            }
            Form::Cycle(_) => return self.alternating().expect("a cycle does not branch").tell_loop(latin),
        };
        for branch in &self.branches {
            for (index, node) in branch.nodes.iter().enumerate() {
                let fact = latin.fact(node.literal.candidate());
                rationale.marks.push((
                    fact.0,
                    fact.1,
                    if node.literal.holds() { Ink::Supposed } else { Ink::Denied },
                ));
                let causes =
                    branch.parents(index).map(|parent| latin.fact(branch.nodes[parent].literal.candidate()));
                let arrows =
                    if node.literal.holds() { &mut rationale.arrows } else { &mut rationale.weak_arrows };
                arrows.extend(causes.filter(|cause| cause.0 != fact.0).map(|cause| [cause, fact]));
            }
        }
        // A candidate that is both forced and denied is shown as forced.
        rationale.marks.indirect_sort_by_key(|mark| mark.2 == Ink::Supposed);
        if matches!(self.form, Form::Cases(_)) {
            rationale =
                rationale.with_marks(self.starts().into_iter().map(|start| latin.fact(start)), Ink::Contrast);
        }
        self.narrate(latin, 0, &mut rationale.proof);
        rationale.with_candidates()
    }

    fn starts(&self) -> Vec<usize> {
        self.branches.iter().map(|branch| branch.nodes[0].literal.candidate()).collect()
    }

    fn contradiction_headline(&self, latin: &Latin<'_>) -> String {
        let branch = &self.branches[0];
        let forced: Vec<String> = branch.nodes[1..]
            .iter()
            .filter(|node| node.literal.holds())
            .map(|node| say(latin, node.literal))
            .collect();
        let course = match forced.len() {
            1..=MOST_IN_A_HEADLINE if branch.lemmas.is_empty() => {
                format!("then {}, and {}", forced.join(", "), say_clash(latin, branch))
            }
            _ => format!("step by step, {}", say_clash(latin, branch)),
        };
        format!("suppose {}: {course}", say(latin, branch.nodes[0].literal))
    }

    fn narrate(&self, latin: &Latin<'_>, depth: usize, lines: &mut Vec<ProofLine>) {
        let mut line = |text: String| lines.push(ProofLine::new(depth, text));
        if let (Form::Cases(Some(group)), 1..) = (self.form, depth) {
            line(format!("Now {}.", say_choice(latin, group, &self.starts())));
        }
        let mut branches: Vec<&Trail> = self.branches.iter().collect();
        branches.indirect_sort_by_key(|branch| latin.fact(branch.nodes[0].literal.candidate()));
        for branch in branches {
            lines.push(ProofLine::new(depth, format!("Suppose {}.", say(latin, branch.nodes[0].literal))));
            let inner = depth + usize::from(matches!(self.form, Form::Cases(_)));
            narrate_links(latin, branch, inner, lines);
            let last = branch.nodes[branch.nodes.len() - 1];
            let ending = match self.form {
                Form::Contradiction => format!("But then {}.", say_clash(latin, branch)),
                _ if last.cause == Cause::Seen => {
                    format!(
                        "Then {}{}.",
                        say(latin, last.literal),
                        say_cause(latin, branch, branch.nodes.len() - 1, "it")
                    )
                }
                _ => continue,
            };
            lines.push(ProofLine::new(inner, ending));
        }
    }
}

/// A line for each candidate that is forced, and for each lemma. What is merely seen goes into the line that uses it.
fn narrate_links(latin: &Latin<'_>, branch: &Trail, depth: usize, lines: &mut Vec<ProofLine>) {
    for (index, node) in branch.nodes.iter().enumerate() {
        let text = match node.cause {
            Cause::Last(group) => say_last(latin, branch, index, group.into()),
            Cause::Lemma(lemma) if branch.nodes[index - 1].cause != node.cause => {
                let ruled_out = branch.nodes[index..].iter().take_while(|later| later.cause == node.cause);
                let mut effects = Effects {
                    eliminates: ruled_out.map(|node| latin.fact(node.literal.candidate())).collect(),
                    ..Effects::default()
                };
                effects.eliminates.sort_unstable();
                match &branch.lemmas[usize::from(lemma)] {
                    Lemma::Locked(locked) => {
                        latin.phrasing().sentence(&format!("then {}", locked.reason(latin)), &effects)
                    }
                    Lemma::Set(set) => {
                        latin.phrasing().sentence(&format!("then {}", set.reason(latin)), &effects)
                    }
                    Lemma::Chain(chain, _) => {
                        chain.narrate(latin, depth + 1, lines);
                        format!("So {}.", say(latin, node.literal))
                    }
                }
            }
            _ => continue,
        };
        lines.push(ProofLine::new(depth, text));
    }
}

fn say(latin: &Latin<'_>, literal: Literal) -> String {
    latin.phrasing().claim(latin.claim(literal.candidate(), literal.holds()))
}

/// "r1c2 is 2, 5 or 7", or "in row 3, 5 is in r3c1 or r3c8".
fn say_choice(latin: &Latin<'_>, group: usize, members: &[usize]) -> String {
    let parts = members.iter().map(|&member| latin.split(member));
    match latin.house_and_value(group) {
        Some((house, value)) => format!(
            "in {}, {} is in {}",
            latin.say_house(house),
            latin.say_value(value),
            latin.say_cells(parts.map(|part| part.0), "or")
        ),
        None => format!(
            "{} is {}",
            latin.frame.cell(group),
            latin.say_values(parts.fold(0, |values, part| values | 1 << part.1), "or")
        ),
    }
}

/// In brackets, what rules a node out, if a number that is placed does. The pronoun stands for its cell.
fn say_cause(latin: &Latin<'_>, branch: &Trail, index: usize, pronoun: &str) -> String {
    let node = branch.nodes[index];
    let Some(parent) = branch.parents(index).next().filter(|_| node.cause == Cause::Seen) else {
        return String::new();
    };
    let (cell, value) = latin.split(branch.nodes[parent].literal.candidate());
    if cell == latin.split(node.literal.candidate()).0 {
        format!(" ({pronoun} is {})", latin.say_value(value))
    } else {
        format!(" ({pronoun} sees {})", latin.frame.cell(cell))
    }
}

/// Why a node is the last of its group.
fn say_last(latin: &Latin<'_>, branch: &Trail, index: usize, group: usize) -> String {
    let house = latin.house_and_value(group).map(|(house, _)| latin.say_house(house));
    let mut parents: Vec<usize> = branch.parents(index).collect();
    parents.indirect_sort_by_key(|&parent| latin.fact(branch.nodes[parent].literal.candidate()));
    let others = parents.iter().map(|&parent| {
        let (cell, value) = latin.split(branch.nodes[parent].literal.candidate());
        match house {
            Some(_) => format!("{}{}", latin.frame.cell(cell), say_cause(latin, branch, parent, "which")),
            None => format!("{}{}", latin.say_value(value), say_cause(latin, branch, parent, "it")),
        }
    });
    let others = list(others, "or");
    let (cell, value) = latin.split(branch.nodes[index].literal.candidate());
    let (cell, value) = (latin.frame.cell(cell), latin.say_value(value));
    match (house, parents.is_empty()) {
        (None, true) => format!("{cell} can only be {value}."),
        (None, false) => format!("Then {cell} is not {others}, so it is {value}."),
        (Some(house), true) => format!("In {house}, {value} fits only in {cell}."),
        (Some(house), false) => format!("Then {value} is not in {others}, so {house} has it in {cell}."),
    }
}

/// What is wrong at the end of a branch.
fn say_clash(latin: &Latin<'_>, branch: &Trail) -> String {
    let denial = branch
        .clash
        .into_iter()
        .flatten()
        .find(|&node| !branch.nodes[node].literal.holds())
        .expect("one end of a clash is false");
    let victim = branch.nodes[denial].literal.candidate();
    let ((cell, value), cause) = (latin.split(victim), branch.nodes[denial].cause);
    let Some(rival) = branch
        .parents(denial)
        .next()
        .filter(|_| cause == Cause::Seen)
        .map(|parent| branch.nodes[parent].literal.candidate())
    else {
        return format!(
            "{} would have to be {} and could not be",
            latin.frame.cell(cell),
            latin.say_value(value)
        );
    };
    let (other_cell, other_value) = latin.split(rival);
    match latin.shared_group(victim, rival).and_then(|group| latin.house_and_value(group)) {
        Some((house, _)) => format!(
            "{} would have two {}s, in {}",
            latin.say_house(house),
            latin.say_value(value),
            latin.say_cells([cell, other_cell], "and")
        ),
        None => format!(
            "{} would be both {}",
            latin.frame.cell(cell),
            latin.say_values(1 << value | 1 << other_value, "and")
        ),
    }
}
