//! The sum and the product of a line, or of two side by side, less what their cages are known to have there.

use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Store, Tier, Usage};
use unriddle_grid::{Line, Operation};

use super::fillings::Fillings;

pub(super) const LINE_SUM: Technique = Technique::new(
    "sum of a line",
    30,
    "Every row and column has the same sum. Take away the cages whose share of it is known, and the other cells must make the rest.",
);
pub(super) const LINE_PRODUCT: Technique = Technique::new(
    "product of a line",
    34,
    "Every row and column has the same product. Divide by the cages whose share of it is known, and the other cells must make the rest.",
);

/// How much harder, in tenths, two lines are than one.
const SECOND_LINE: usize = 6;
/// With more cages whose shares are open, a person would not try their combinations together.
const MOST_OPEN: usize = 2;

/// One line or two, and the cages that reach into them.
struct Band {
    lines: Vec<Line>,
    cages: Vec<Rc<Fillings>>,
    /// The cells of those cages, and of the lines.
    cells: Vec<Cell>,
}

pub(super) struct LineTotal {
    band: Rc<Band>,
    is_product: bool,
}

pub(super) fn of(cages: &[Rc<Fillings>], size: usize) -> impl Iterator<Item = LineTotal> {
    let singly = Line::all(size).map(|line| vec![line]);
    let pairs = Line::all(size)
        .filter(|line| line.index > 0)
        .map(|line| vec![Line { index: line.index - 1, ..line }, line]);
    singly.chain(pairs).flat_map(move |lines| {
        let reaches_in =
            |cage: &&Rc<Fillings>| cage.cells().iter().any(|&cell| lines.iter().any(|line| line.has(cell)));
        let mut band = Band {
            lines: lines.clone(),
            cages: Vec::with_capacity(2 * size),
            cells: Vec::with_capacity(4 * size),
        };
        for cage in cages.iter().filter(reaches_in) {
            band.cages.push(cage.clone());
            band.cells.extend_from_slice(cage.cells());
        }
        let band = Rc::new(band);
        [false, true].map(|is_product| LineTotal { band: band.clone(), is_product })
    })
}

impl LineTotal {
    fn combine(&self, values: impl IntoIterator<Item = u64>) -> u64 {
        if self.is_product { values.into_iter().product() } else { values.into_iter().sum() }
    }

    fn is_inside(&self, cell: Cell) -> bool {
        self.band.lines.iter().any(|line| line.has(cell))
    }

    /// What a filling of a cage has in the lines.
    fn share(&self, cage: &Fillings, filling: &[u8]) -> u64 {
        let inside = cage.cells().iter().zip(filling).filter(|(cell, _)| self.is_inside(**cell));
        self.combine(inside.map(|(_, &value)| value.into()))
    }

    fn reason(&self, whole: u64, known: &[u64], open: &[(&Fillings, Vec<u64>)]) -> Reason {
        let (operation, verbs) = match self.is_product {
            true => (Operation::Product, ["multiplies", "multiply"]),
            false => (Operation::Sum, ["adds up", "add up"]),
        };
        let mut text =
            format!("{} {} to {whole}", self.name(), agreeing(self.band.lines.len(), verbs[0], verbs[1]));
        let taken = self.combine(known.iter().copied());
        if !known.is_empty() {
            let shares = known
                .iter()
                .map(u64::to_string)
                .collect::<Vec<_>>()
                .join(&format!(" {} ", operation.printed()));
            let total = if known.len() > 1 { format!(" = {taken}") } else { String::new() };
            text += &format!(
                ", and {} {shares}{total} there",
                agreeing(known.len(), "one cage has", "the other cages have")
            );
        }
        let mut cells: Vec<Cell> = open.iter().flat_map(|(cage, _)| cage.cells()).copied().collect();
        cells.retain(|&cell| self.is_inside(cell));
        cells.sort_unstable();
        let rest = if self.is_product { whole / taken } else { whole.saturating_sub(taken) };
        let cages = list(open.iter().map(|(cage, _)| cage.cage.name()), "and");
        text += &format!(", which leaves {rest} for {} in {cages}", list(cells, "and"));
        Reason::new(if self.is_product { LINE_PRODUCT.name } else { LINE_SUM.name }, text)
    }
}

impl Constraint for LineTotal {
    fn cells(&self) -> &[Cell] {
        &self.band.cells
    }

    fn name(&self) -> String {
        match self.band.lines[..] {
            [first, second] => format!("{}s {} and {}", first.noun(), first.index + 1, second.index + 1),
            _ => self.band.lines[0].to_string(),
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (mut known, mut open) = (Vec::new(), Vec::new());
        for cage in &self.band.cages {
            let mut shares = Vec::new();
            let is_listed = cage.each(store, |filling| {
                let share = self.share(cage, filling);
                if !shares.contains(&share) {
                    shares.push(share);
                }
            });
            match shares[..] {
                [share] => known.push(share),
                _ if is_listed.is_some() && open.len() < MOST_OPEN => open.push((&**cage, shares)),
                _ => return Ok(()),
            }
        }
        let whole = self.combine(self.band.lines.iter().flat_map(|_| 1..=store.size() as u64));
        let (taken, nothing) = (self.combine(known.iter().copied()), [self.combine([])]);
        for (index, (cage, _)) in open.iter().enumerate() {
            let others = open.get(1 - index).map_or(&nothing[..], |(_, shares)| shares);
            let fits = |filling: &[u8]| {
                let share = self.share(cage, filling);
                others.iter().any(|&other| self.combine([taken, share, other]) == whole)
            };
            cage.keep(store, fits, |_| self.reason(whole, &known, &open)).transpose()?;
        }
        Ok(())
    }

    fn usage(&self) -> Option<Usage> {
        let technique = if self.is_product { &LINE_PRODUCT } else { &LINE_SUM };
        let rating = technique.plus(SECOND_LINE * (self.band.lines.len() - 1));
        Some(Usage { rating, ..Usage::new(technique, Tier::Never) })
    }
}
