//! One step, with the premises that it rests on.

use unriddle_core::OutOfBudget;
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::{Claim, Rationale};

use super::Scan;

/// What a step does.
pub(super) enum Effect {
    Place(usize),
    Remove(Vec<usize>),
}

impl Effect {
    pub fn candidates(&self) -> &[usize] {
        match self {
            Self::Place(candidate) => std::slice::from_ref(candidate),
            Self::Remove(candidates) => candidates,
        }
    }

    pub fn apply(&self, latin: &Latin<'_>, board: &mut LatinBoard) {
        match self {
            Self::Place(candidate) => latin.place(board, *candidate),
            Self::Remove(candidates) => candidates.iter().for_each(|&it| latin.remove(&mut board.groups, it)),
        }
    }
}

/// Puts a step into words, in the position before it. Grading never asks.
type Explainer = Box<dyn Fn(&Latin<'_>, &LatinBoard) -> Rationale>;

/// What a search that takes counted work finds.
pub(super) type Found = Result<Option<Deduction>, OutOfBudget>;

pub(super) struct Deduction {
    pub technique: &'static Technique,
    /// The technique whose search found it, if it goes by a more particular name.
    pub general: Option<&'static Technique>,
    pub rating: Rating,
    effect: Effect,
    /// Groups, each with the only members that it has left.
    premises: Vec<(usize, u32)>,
    /// Candidates of which one must be true for the solution to be unique.
    guardians: Vec<usize>,
    /// A bit for each house whose need of a value is all that it rests on.
    counted: u128,
    explainer: Explainer,
}

impl Deduction {
    /// The easiest use of a technique, which rests on what is left of some groups.
    pub fn new(
        scan: Scan<'_>,
        technique: &'static Technique,
        effect: Effect,
        premises: impl IntoIterator<Item = usize>,
        explainer: impl Fn(&Latin<'_>, &LatinBoard) -> Rationale + 'static,
    ) -> Self {
        let premises = premises.into_iter().map(|group| (group, scan.groups[group])).collect();
        Self {
            technique,
            general: None,
            rating: technique.rating,
            effect,
            premises,
            guardians: Vec::new(),
            counted: 0,
            explainer: Box::new(explainer),
        }
    }

    pub fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub fn case_of(self, general: &'static Technique) -> Self {
        Self { general: Some(general), ..self }
    }

    pub fn guarded_by(self, guardians: Vec<usize>) -> Self {
        Self { guardians, ..self }
    }

    pub fn counting(self, houses: impl Iterator<Item = usize>) -> Self {
        Self { counted: houses.fold(0, |all, house| all | 1 << house), ..self }
    }

    pub fn effect(&self) -> &Effect {
        &self.effect
    }

    pub fn holds(&self, board: &LatinBoard) -> bool {
        self.premises.iter().all(|&(group, members)| board.groups[group] & !members == 0)
    }

    pub fn apply(&self, latin: &Latin<'_>, board: &mut LatinBoard) -> bool {
        self.holds(board).then(|| self.effect.apply(latin, board)).is_some()
    }

    pub fn tell(&self, latin: &Latin<'_>, board: &LatinBoard) -> Rationale {
        (self.explainer)(latin, board)
    }

    /// Whether denying a claim leaves no way to pick a member of each premise.
    pub fn proves(&self, latin: &Latin<'_>, board: &LatinBoard, claim: Claim) -> bool {
        let target = latin.candidate_of(claim.cell, claim.value);
        let counted = each_unit(self.counted).map(|house| latin.group(house, latin.split(target).1));
        // A step that counts one value needs nothing else, and the other values would multiply the cases.
        let stated = self.premises.iter().map(|premise| premise.0).filter(|_| self.counted == 0);
        let groups = stated.chain(counted.filter(|&group| !latin.is_settled(board, group)));
        let groups = groups.map(|group| latin.members(group, board.groups[group]).collect());
        let mut choices: Vec<Vec<usize>> =
            groups.chain(Some(self.guardians.clone()).filter(|some| !some.is_empty())).collect();
        if claim.holds {
            choices.iter_mut().for_each(|choice| choice.retain(|&candidate| candidate != target));
        } else {
            choices.push(vec![target]);
        }
        !can_pick(latin, &choices)
    }
}

/// Whether one candidate can be picked from each list, with no two different ones in a group.
fn can_pick(latin: &Latin<'_>, choices: &[Vec<usize>]) -> bool {
    let Some(fewest) = choices.iter().min_by_key(|choice| choice.len()) else { return true };
    fewest.iter().any(|&picked| {
        let fits = |&other: &usize| latin.shared_group(picked, other).is_none();
        let open = choices.iter().filter(|choice| !choice.contains(&picked));
        can_pick(latin, &open.map(|choice| choice.iter().copied().filter(fits).collect()).collect::<Vec<_>>())
    })
}
