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

/// A cage that may have any of several shares in some lines.
type Open<'a> = (&'a Fillings, Vec<u64>);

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

    /// Whether a share of one of the open cages makes the whole, with what is taken and some share of the other.
    fn fits(&self, [whole, taken]: [u64; 2], open: &[Open<'_>], index: usize, share: u64) -> bool {
        let nothing = [self.combine([])];
        let others = open.get(1 - index).map_or(&nothing[..], |(_, shares)| shares);
        others.iter().any(|&other| self.combine([taken, share, other]) == whole)
    }

    fn reason(&self, store: &Store, whole: u64, known: &[(&Fillings, u64)], open: &[Open<'_>]) -> Reason {
        let (operation, verbs) = match self.is_product {
            true => (Operation::Product, ["multiplies", "multiply"]),
            false => (Operation::Sum, ["adds up", "add up"]),
        };
        let (lines, sign) = (self.band.lines.len(), format!(" {} ", operation.printed()));
        let (hold, verb) = (agreeing(lines, "holds", "each hold"), agreeing(lines, verbs[0], verbs[1]));
        let together = agreeing(lines, "", "together ");
        let mut text =
            format!("{} {hold} 1 to {}, and {together}{verb} to {whole}", self.name(), store.size());
        let taken = self.combine(known.iter().map(|&(_, share)| share));
        if !known.is_empty() {
            let shares =
                known.iter().map(|(cage, share)| format!("{} {} to {share}", cage.cage.name(), verbs[0]));
            text += &format!(
                ". Within {}, and with the candidates that are left, {}",
                self.name(),
                list(shares, "and")
            );
        }
        let mut cells: Vec<Cell> = open.iter().flat_map(|(cage, _)| cage.cells()).copied().collect();
        cells.retain(|&cell| self.is_inside(cell));
        cells.sort_unstable();
        let rest = if self.is_product { whole / taken } else { whole.saturating_sub(taken) };
        let inverse = if self.is_product { '÷' } else { '−' };
        let working = if known.is_empty() || taken > whole {
            String::new()
        } else {
            format!("{whole} {inverse} {taken} = ")
        };
        text += &format!(". That leaves {working}{rest} for {}", list(cells, "and"));
        if let [(first, firsts), (second, seconds)] = open {
            let say = |shares: &[u64]| {
                let mut shares = shares.to_vec();
                shares.sort_unstable();
                list(shares, "or")
            };
            let (one, other) = (first.cage.name(), second.cage.name());
            text += &format!(
                ". Of those cells, the ones in {one} can make {}, and the ones in {other} can make {}",
                say(firsts),
                say(seconds)
            );
            let pairs = firsts.iter().flat_map(|&one| seconds.iter().map(move |&other| [one, other]));
            let pairs = pairs.filter(|&[one, other]| self.combine([taken, one, other]) == whole);
            let pairs = list(pairs.map(|[one, other]| format!("{one}{sign}{other}")), "or");
            text += &if pairs.is_empty() {
                ", but no two make it".to_owned()
            } else {
                format!(": only {pairs} will do")
            };
        }
        for (index, (cage, shares)) in open.iter().enumerate() {
            let fits = |share| self.fits([whole, taken], open, index, share);
            let ways = cage.say_arrangements(store, |filling| fits(self.share(cage, filling)));
            if let Some(ways) = ways.filter(|_| !shares.iter().copied().all(fits)) {
                text += &format!(". In {}, {ways}", cage.cage.name());
            }
        }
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
                [share] => known.push((&**cage, share)),
                _ if is_listed.is_some() && open.len() < MOST_OPEN => open.push((&**cage, shares)),
                _ => return Ok(()),
            }
        }
        let whole = self.combine(self.band.lines.iter().flat_map(|_| 1..=store.size() as u64));
        let taken = self.combine(known.iter().map(|&(_, share)| share));
        for (index, (cage, _)) in open.iter().enumerate() {
            let fits = |filling: &[u8]| self.fits([whole, taken], &open, index, self.share(cage, filling));
            cage.keep(store, fits, |store| self.reason(store, whole, &known, &open)).transpose()?;
        }
        Ok(())
    }

    fn usage(&self) -> Option<Usage> {
        let technique = if self.is_product { &LINE_PRODUCT } else { &LINE_SUM };
        let rating = technique.plus(SECOND_LINE * (self.band.lines.len() - 1));
        Some(Usage { rating, ..Usage::new(technique, Tier::Never) })
    }
}
