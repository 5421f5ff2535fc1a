//! Sudoku's ladder, joined by the techniques of regions, windows and cages.

use std::cell::OnceCell;
use std::rc::Rc;

use unriddle_core::reasoning::{Attempt, Rating, Style, Technique};
use unriddle_core::{OutOfBudget, ProofLine, Search};
use unriddle_csp::deducing::LatinRulebook;
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::{self, Ladder};
use unriddle_csp::tutor::{Claim, Logic, Rationale, StepLimit};
use unriddle_csp::{Frame, Unit};
use unriddle_grid::Board;

use super::cages::what_ifs::{self, SumProbes, WHAT_IF};
use super::cages::{Cages, Use};
use super::hidden_houses::{self, HIDDEN_HOUSE, HiddenHouses};
use super::houses::labels;
use super::leftovers::Leftovers;
use super::{Deduction, Reasoner};
use crate::sums::{self, Sum, set_of};
use crate::{GENRE, Sudoku, canonical, houses};

/// Each kind of technique is asked up to each of these ratings in turn, so that none looks far while another has an easy step.
const ROUNDS: [u16; 6] = [16, 26, 35, 45, 60, 75];

pub(super) enum Step {
    Pattern(Deduction),
    /// A pattern among the hidden houses too.
    Hidden(Deduction),
    Cage(Use),
    WhatIf(probing::Deduction),
}

type WhatIfs<'a> = Ladder<LatinRulebook<'a, SumProbes<'a>>>;

pub(super) struct VariantReasoner<'a> {
    sudoku: &'a Sudoku,
    board: Board,
    marked: Reasoner<'a>,
    leftovers: OnceCell<Vec<Leftovers>>,
    hidden: Option<HiddenHouses<'a>>,
    cages: Option<Rc<Cages<'a>>>,
    /// Only where there are cages.
    what_ifs: Option<WhatIfs<'a>>,
}

impl<'a> VariantReasoner<'a> {
    pub fn new(sudoku: &'a Sudoku, style: &'a Style) -> Self {
        let (board, givens, size) = (sudoku.to_board(), sudoku.givens(), sudoku.size());
        let frame = Frame::standard(size, |frame| canonical::renamed(board.turned(frame)));
        let cage = |cage: &unriddle_grid::Cage| {
            Sum::cage(cage.cells.iter().map(|&cell| frame.number(cell)), cage.label.target)
        };
        let cages: Vec<Sum> = board.cages().map(cage).collect();
        let reasoner = |houses: &[Unit]| {
            let latin = if cages.is_empty() {
                Latin::new(givens, frame, labels(givens, frame), houses, style)
            } else {
                let mates = sums::peers(size * size, cages.iter().map(Sum::cells));
                Latin::new(givens, frame, (1..=size as u8).collect(), houses, style).with_mates(mates)
            };
            Reasoner::of(latin, sudoku.limits())
        };
        let (named, hidden) = (houses::named(&board), houses::hidden(&board));
        let marked = reasoner(&named);
        let hidden = (!hidden.is_empty())
            .then(|| HiddenHouses { reasoner: reasoner(&[named, hidden.clone()].concat()), houses: hidden });
        let cages = (!cages.is_empty()).then(|| {
            let given = givens.cells().filter(|&cell| givens[cell] != 0).map(|cell| frame.number(cell));
            Rc::new(Cages::new(marked.latin.clone(), cages, set_of(given)))
        });
        Self { sudoku, board, marked, leftovers: OnceCell::new(), hidden, cages, what_ifs: None }
    }

    fn leftovers(&self) -> &[Leftovers] {
        let all = |regions| Leftovers::all(&self.marked.latin, regions);
        self.leftovers.get_or_init(|| self.board.regions().map(all).unwrap_or_default())
    }

    /// Laid out once they are needed.
    fn what_ifs(&mut self) -> Option<&mut WhatIfs<'a>> {
        let probes = SumProbes(Rc::clone(self.cages.as_ref()?), self.sudoku);
        let ladder = || Ladder::new(LatinRulebook::new(self.marked.latin.clone(), GENRE.houses, probes));
        Some(self.what_ifs.get_or_insert_with(ladder))
    }

    fn ladder(&self) -> &WhatIfs<'a> {
        self.what_ifs.as_ref().expect("it has found a what-if")
    }

    fn cages(&self) -> &Cages<'a> {
        self.cages.as_ref().expect("it has found a step in a cage")
    }

    fn hidden(&self) -> &HiddenHouses<'a> {
        self.hidden.as_ref().expect("it has found a step in a hidden house")
    }

    /// The easiest step below a limit, where none is rated below `from`. Of equals, Sudoku's own comes first.
    fn easiest_from(
        &mut self,
        board: &LatinBoard,
        (from, mut limit): (Rating, StepLimit),
        search: &mut Search<'_>,
    ) -> Result<Option<Step>, OutOfBudget> {
        let mut best = None;
        if let Some(found) = self.marked.easiest(board, limit, search)? {
            (limit.below, best) = (found.rating, Some(Step::Pattern(found)));
        }
        if let Some(cages) = &self.cages
            && let Some(found) = cages.easiest(board, from..limit.below, search)?
        {
            (limit.below, best) = (found.rating, Some(Step::Cage(found)));
        }
        if limit.below <= HIDDEN_HOUSE.rating {
            return Ok(best);
        }
        let scan = self.marked.scan(board, limit.below);
        if let Some(found) = self.hidden.iter().flat_map(|hidden| hidden.repeats(scan)).next() {
            return Ok(Some(Step::Pattern(found)));
        }
        let mut leftovers = self.leftovers().iter().take_while(|leftovers| leftovers.rating() < scan.below);
        if let Some(found) = leftovers.find_map(|leftovers| leftovers.find(scan)) {
            (limit.below, best) = (found.rating, Some(Step::Pattern(found)));
        }
        let Some(hidden) = &mut self.hidden else { return Ok(best) };
        limit.below = Rating::from_tenths(limit.below.tenths() - hidden_houses::SURCHARGE);
        let widened = hidden.widened(board);
        Ok(hidden.reasoner.easiest(&widened, limit, search)?.map(Step::Hidden).or(best))
    }
}

impl Logic for VariantReasoner<'_> {
    type State = LatinBoard;
    type Deduction = Step;

    fn start(&self, attempt: &Attempt) -> LatinBoard {
        self.marked.start(attempt)
    }

    fn position(&self, board: &LatinBoard) -> Attempt {
        self.marked.position(board)
    }

    fn left(&self, board: &LatinBoard) -> usize {
        board.left
    }

    fn easiest(
        &mut self,
        board: &LatinBoard,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Step>, OutOfBudget> {
        // A cage tells apart the values that a deadly pattern would swap.
        let (is_unique, mut from) = (limit.is_unique && self.cages.is_none(), Rating::default());
        let last = self.cages.is_none().then_some(Rating::MAX);
        for ceiling in ROUNDS.map(Rating::from_tenths).into_iter().chain(last) {
            let below = ceiling.min(limit.below);
            let found = self.easiest_from(board, (from, StepLimit { below, is_unique }), search)?;
            if found.is_some() || below == limit.below {
                return Ok(found);
            }
            from = below;
        }
        debug_assert_eq!(from, WHAT_IF.rating);
        let limit = StepLimit { below: what_ifs::general_limit(limit.below), is_unique };
        let Some(ladder) = self.what_ifs() else { return Ok(None) };
        Ok(ladder.easiest(board, limit, search)?.map(Step::WhatIf))
    }

    fn available(
        &mut self,
        board: &LatinBoard,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let mut patterns = self.marked.available(board, is_unique && self.cages.is_none(), search)?;
        let scan = self.marked.scan(board, Rating::MAX);
        patterns.extend(self.leftovers().iter().filter_map(|leftovers| leftovers.find(scan)));
        patterns.extend(self.hidden.iter().flat_map(|hidden| hidden.repeats(scan)));
        let in_cages = self.cages.iter().flat_map(|cages| cages.all(board)).map(Step::Cage);
        Ok(patterns.into_iter().map(Step::Pattern).chain(in_cages).collect())
    }

    fn rate(&self, step: &Step) -> (&'static Technique, Rating) {
        match step {
            Step::Pattern(step) => self.marked.rate(step),
            Step::Hidden(step) => hidden_houses::rate(step),
            Step::Cage(step) => (step.technique, step.rating),
            Step::WhatIf(step) => what_ifs::rescaled(self.ladder().rate(step)),
        }
    }

    fn general(&self, step: &Step) -> Option<&'static Technique> {
        if let Step::Pattern(step) | Step::Hidden(step) = step { step.general } else { None }
    }

    fn apply(&self, step: &Step, board: &mut LatinBoard) -> bool {
        let latin = &self.marked.latin;
        match step {
            Step::Pattern(step) => step.apply(latin, board),
            Step::Hidden(step) => {
                step.holds(&self.hidden().widened(board)).then(|| step.effect().apply(latin, board)).is_some()
            }
            Step::Cage(step) => {
                // With less known, a probe may still work, but as a harder step than was promised.
                let again = self.cages().find(step.probe, board).filter(|again| again.rating <= step.rating);
                again.map(|again| again.effect.apply(latin, board)).is_some()
            }
            Step::WhatIf(step) => self.ladder().apply(step, board),
        }
    }

    fn tell(&self, step: &Step, board: &LatinBoard) -> Rationale {
        match step {
            Step::Pattern(step) => self.marked.tell(step, board),
            Step::Hidden(step) => self.hidden().tell(step, &self.marked.latin, board),
            Step::Cage(step) => self.cages().tell(step.probe, board),
            Step::WhatIf(step) => self.ladder().tell(step, board),
        }
    }

    fn follows(&self, step: &Step, board: &LatinBoard, claim: Claim) -> bool {
        match step {
            Step::Pattern(step) => self.marked.follows(step, board, claim),
            Step::Hidden(step) => self.hidden().reasoner.follows(step, &self.hidden().widened(board), claim),
            Step::Cage(step) => self.cages().proves(step.probe, board, Some(claim)),
            Step::WhatIf(step) => self.ladder().follows(step, board, claim),
        }
    }

    fn refute(
        &mut self,
        board: &LatinBoard,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        match self.what_ifs() {
            Some(ladder) => ladder.refute(board, claim, search),
            None => self.marked.refute(board, claim, search),
        }
    }
}
