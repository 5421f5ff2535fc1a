//! Counting ahead in a line: its signs, and the ban on three in a row, may use up all that it has left of a value.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::wording::list;
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Constraints, Domain, Store, Tier, Unit, Usage};
use unriddle_grid::{Board, Site};

use super::bits::{Bits, Cause, Signs, each_bit};
use super::{COUNT_WITH_SIGNS, GENRE, LATER_TRIPLE, SIGNS_AND_TRIPLES, Words, opposite};

/// Each further value that must be kept track of adds so many tenths, up to a limit.
const SURCHARGE: u16 = 2;
const MOST_SURCHARGE: u16 = 8;

impl Cause {
    fn technique(self) -> &'static Technique {
        match self {
            Self::Signs => &COUNT_WITH_SIGNS,
            Self::Triples => &LATER_TRIPLE,
            Self::Both => &SIGNS_AND_TRIPLES,
        }
    }

    fn surcharge(self, left: i32) -> u16 {
        if self == Self::Signs { 0 } else { ((left - 1).max(0) as u16 * SURCHARGE).min(MOST_SURCHARGE) }
    }

    /// The most of a value that may be left in a use rated no higher than a ceiling, or else 0.
    pub fn most_left(self, ceiling: Rating) -> i32 {
        let is_within = |&left: &i32| self.technique().plus(self.surcharge(left).into()) <= ceiling;
        (1..=u32::BITS as i32 / 2).take_while(is_within).last().unwrap_or(0)
    }
}

/// The count of one value in one line.
struct Count {
    line: Unit,
    signs: Signs,
    value: u8,
    cause: Cause,
    /// The two cells at an =, if it asks only whether two of the value are left for those.
    pair: Option<u32>,
}

pub fn all(board: &Board) -> Constraints {
    let mut all = Constraints::new();
    let values = if GENRE.standard_view(board).1 { [2, 1] } else { [1, 2] };
    for (line, signs) in Unit::lines(board.extent()).zip(Signs::of(board)) {
        let pairs = each_bit(signs.same).map(|at| Some(0b11 << at));
        let mut uses = vec![(Cause::Triples, None)];
        uses.extend((signs.differ != 0).then_some((Cause::Signs, None)));
        uses.extend((signs.differ | signs.same != 0).then_some((Cause::Both, None)));
        uses.extend(pairs.flat_map(|pair| [(Cause::Signs, pair), (Cause::Both, pair)]));
        for (cause, pair) in uses {
            all.extend(
                values.map(|value| Box::new(Count { line: line.clone(), signs, value, cause, pair }) as _),
            );
        }
    }
    all
}

impl Count {
    fn bits(&self, store: &Store) -> Bits {
        let cells = &self.line.cells;
        let holding = |value| {
            cells.iter().rev().fold(0, |set, &cell| set << 1 | u32::from(store[cell] == Domain::only(value)))
        };
        Bits { held: [1, 2].map(holding), length: cells.len() as u32, signs: self.signs }
    }

    fn named(&self, cells: u32, conjunction: &str) -> String {
        list(each_bit(cells).map(|at| self.line.cells[at]), conjunction)
    }

    /// What the line has left, and the sets of cells that each take one of those.
    fn reason(&self, left: i32, sets: impl Iterator<Item = u32>, words: Words, ending: &str) -> Reason {
        let (name, value) = (&self.line.name, self.value);
        let left = match usize::try_from(left) {
            Ok(left @ 1..) => format!("{name} takes only {}", words.counted(left, "more ", value)),
            _ => format!("{name} takes no more {}s", words.name(value)),
        };
        let three = words.counted(3, "", opposite(value));
        let why = match self.cause {
            Cause::Signs => "To obey its × signs".to_owned(),
            Cause::Triples => format!("To avoid {three} in a row"),
            Cause::Both => format!("To obey its signs and avoid {three} in a row"),
        };
        let sets = Vec::from_iter(sets);
        let places = Vec::from_iter(sets.iter().map(|&set| format!("one in {}", self.named(set, "or"))));
        let text = match &places[..] {
            _ if sets.contains(&0) => format!("{name} breaks a rule for want of a {}", words.name(value)),
            [] => format!("{left}{ending}"),
            [only] => format!("{left}. {why}, it needs {only}{ending}"),
            [others @ .., last] => {
                format!("{left}. {why}, it needs {}, and {last}{ending}", others.join(", "))
            }
        };
        Reason::new(self.cause.technique().name, text)
    }

    fn bar(&self, cells: u32, store: &mut Store, reason: impl Fn() -> Reason) -> Result<(), Conflict> {
        let limits = each_bit(cells).map(|at| (self.line.cells[at], Domain::only(opposite(self.value))));
        store.keep_all(limits, |_| reason())
    }
}

impl Constraint for Count {
    fn cells(&self) -> &[Cell] {
        &self.line.cells
    }

    fn name(&self) -> String {
        self.line.name.clone()
    }

    fn sites(&self) -> Vec<Site> {
        let signs = match self.cause {
            Cause::Signs => self.signs.differ | self.pair.map_or(0, |pair| pair & pair >> 1),
            Cause::Triples => 0,
            Cause::Both => self.signs.differ | self.signs.same,
        };
        each_bit(signs).map(|at| Site::Between(self.line.cells[at], self.line.cells[at + 1])).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (line, words) = (self.bits(store), Words(store.alphabet()));
        let (left, needs) = (line.left(self.value), line.needs(self.value, self.cause));
        if let Some(pair) = self.pair {
            let (cost, others) = ((pair & !line.with(self.value)).count_ones() as i32, needs.without(pair));
            if !others.exceed(left - cost) {
                return Ok(());
            }
            return self.bar(pair, store, || {
                let (cells, many) = (self.named(pair, "and"), words.name(self.value));
                let ending =
                    format!(". That leaves too few for {cells}, which have an = between them, to be {many}s");
                self.reason(left, others.apart(), words, &ending)
            });
        }
        if needs.exceed(left) {
            return store.fail(|| {
                self.reason(left, needs.apart(), words, if left > 0 { ", which is too many" } else { "" })
            });
        }
        let Some(sets) = needs.confine(left) else { return Ok(()) };
        let spare = sets.fold(line.open(), |spare, set| spare & !set);
        self.bar(spare, store, || self.reason(left, needs.confine(left).into_iter().flatten(), words, ""))
    }

    fn usage(&self) -> Option<Usage> {
        let most_surcharge = self.cause.surcharge(i32::from(u8::MAX));
        Some(Usage { most_surcharge, ..Usage::new(self.cause.technique(), Tier::Hard) })
    }

    fn surcharge(&mut self, store: &Store) -> u16 {
        self.cause.surcharge(self.bits(store).left(self.value))
    }
}
