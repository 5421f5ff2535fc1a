//! Chains in words and arrows.

use unriddle_core::IndirectSort;
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::chain::{Cause, Chain, Form, Lemma, Trail};
use super::literal::Literal;
use super::narrate::Narrator;

/// A headline names the forced numbers of a chain that has no more than this.
const MOST_IN_A_HEADLINE: usize = 5;

impl Chain {
    pub fn tell(&self, latin: &Latin<'_>, groups: &[u32]) -> Rationale {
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
        let patterns = self
            .branches
            .iter()
            .flat_map(|branch| &branch.lemmas)
            .filter(|lemma| !matches!(lemma, Lemma::Chain(..)));
        rationale = latin.citing(rationale, patterns.flat_map(|lemma| lemma.premises(latin)), groups);
        for branch in &self.branches {
            for (index, node) in branch.nodes.iter().enumerate() {
                let fact = latin.fact(node.literal.candidate());
                rationale.marks.push((
                    fact.0,
                    fact.1,
                    if node.literal.holds() { Ink::Supposed } else { Ink::Denied },
                ));
                // A lemma's parents only bring it about, and need not see what it rules out.
                if matches!(node.cause, Cause::Lemma(_)) {
                    continue;
                }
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
        rationale.proof = Narrator::proof(latin, groups, self);
        rationale.with_candidates()
    }

    pub(super) fn starts(&self) -> Vec<usize> {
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
}

pub(super) fn say(latin: &Latin<'_>, literal: Literal) -> String {
    latin.phrasing().claim(latin.claim(literal.candidate(), literal.holds()))
}

/// "r1c2 is 2, 5 or 7", or "in row 3, 5 is in r3c1 or r3c8".
pub(super) fn say_choice(latin: &Latin<'_>, group: usize, members: &[usize]) -> String {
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

/// What is wrong at the end of a branch.
pub(super) fn say_clash(latin: &Latin<'_>, branch: &Trail) -> String {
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
