//! Windoku's five hidden houses. The ladder runs again with them, where the marked houses give nothing as easy.

use unriddle_core::Cell;
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::wording::list;
use unriddle_csp::Unit;
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::tutor::Rationale;

use super::deduction::Effect;
use super::{Deduction, Reasoner, Scan};
use crate::houses::WINDOW_LINES;

pub(super) const HIDDEN_HOUSE: Technique = Technique::new(
    "hidden house",
    27,
    "Three rows or columns hold each number three times, and two windows take two of those. So their other nine cells hold each number once, like a box. The nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9 do too.",
)
.also(&["hidden window", "phantom window"]);

/// By how many tenths a pattern is harder for using a hidden house.
pub(super) const SURCHARGE: u16 = 2;

pub(super) struct HiddenHouses<'a> {
    pub houses: Vec<Unit>,
    /// For the marked houses and the hidden ones together.
    pub reasoner: Reasoner<'a>,
}

impl HiddenHouses<'_> {
    /// A position with the hidden houses' groups, and just the same candidates.
    pub fn widened(&self, board: &LatinBoard) -> LatinBoard {
        let latin = &self.reasoner.latin;
        let mut groups = vec![0; latin.group(latin.house_count(), 0)];
        for slot in latin.live(&board.groups).flat_map(|candidate| latin.slots(candidate)) {
            groups[slot.group()] |= slot.mask();
        }
        let present = |house| latin.house(house).fold(0, |all, cell| all | 1 << board.filled[cell]) >> 1;
        let present = (0..latin.house_count()).map(present).collect();
        LatinBoard { groups, filled: board.filled.clone(), present, left: board.left }
    }

    /// For each hidden house, the candidates that its numbers rule out. The wider ladder needs those gone.
    pub fn repeats<'s>(&'s self, scan: Scan<'s>) -> impl Iterator<Item = Deduction> + 's {
        let latin = scan.latin;
        self.houses.iter().filter_map(move |house| {
            let cells = || house.cells.iter().map(|&cell| latin.frame.number(cell));
            let present = cells().fold(0, |all, cell| all | 1 << scan.board.filled[cell]) >> 1;
            let values = cells().fold(0, |all, cell| all | scan.groups[cell] & present);
            let removed = cells().flat_map(|cell| latin.members(cell, scan.groups[cell] & values));
            let house = Some(house).filter(|_| values != 0)?.clone();
            let holders =
                latin.cells(cells().filter(|&cell| (1 << scan.board.filled[cell]) >> 1 & values != 0));
            let tell = move |latin: &Latin<'_>, _: &LatinBoard| {
                let reason = format!("{}. It already has {}", proof(&house), latin.say_values(values, "and"));
                Rationale::new(place(&house), house.cells.clone(), reason)
                    .with_keys(holders.clone())
                    .with_candidates()
            };
            let step = Deduction::new(scan, &HIDDEN_HOUSE, Effect::Remove(removed.collect()), [], tell);
            Some(step.counting(0..latin.house_count()))
        })
    }

    /// A step of the wider ladder, after the reasons for the hidden houses that join any two of its cells.
    pub fn tell(&self, step: &Deduction, marked: &Latin<'_>, board: &LatinBoard) -> Rationale {
        let latin = &self.reasoner.latin;
        let mut rationale = step.tell(latin, &self.widened(board));
        let mut cells: Vec<Cell> = rationale.marks.iter().map(|mark| mark.0).collect();
        cells.extend(step.effect().candidates().iter().map(|&candidate| latin.fact(candidate).0));
        let is_used = |house: &&Unit| {
            let shared = || {
                cells.iter().filter(|cell| house.cells.contains(cell)).map(|&cell| latin.frame.number(cell))
            };
            house.cells == rationale.area
                || shared().any(|one| shared().any(|other| one != other && !marked.sees(one, other)))
        };
        let used: Vec<&Unit> = self.houses.iter().filter(is_used).collect();
        if let Some(house) = used.iter().find(|house| house.cells == rationale.area) {
            rationale.look = place(house);
        }
        let sentences = used.into_iter().map(proof).chain([rationale.reason]);
        rationale.reason = Vec::from_iter(sentences.map(|it| unriddle_csp::tutor::opening(&it))).join(". ");
        rationale
    }
}

/// The name and the rating of a step of the wider ladder. A single or the like goes by the hidden house itself.
pub(super) fn rate(step: &Deduction) -> (&'static Technique, Rating) {
    match Rating::from_tenths(step.rating.tenths() + SURCHARGE) {
        rating if rating <= HIDDEN_HOUSE.rating => (&HIDDEN_HOUSE, HIDDEN_HOUSE.rating),
        rating => (step.technique, rating),
    }
}

/// A hidden house's rows and its columns, as "rows 1, 5 and 9", each with whether they pass through windows.
fn lines(house: &Unit) -> [(String, bool); 2] {
    [("rows", house.cells[0].row), ("columns", house.cells[0].column)].map(|(noun, first)| {
        let lines = WINDOW_LINES.iter().filter(|lines| lines[0] == first).flatten();
        (format!("{noun} {}", list(lines.map(|line| line + 1), "and")), first != 0)
    })
}

fn place(house: &Unit) -> String {
    let [(rows, _), (columns, _)] = lines(house);
    format!("the nine cells where {rows} cross {columns}")
}

/// Why a hidden house holds each number once.
fn proof(house: &Unit) -> String {
    let cause = match lines(house).into_iter().find(|lines| lines.1) {
        Some((lines, _)) => {
            format!("{lines} hold each number three times, and their two windows take two of those")
        }
        None => "the windows and the other four hidden houses take eight of each number".to_owned(),
    };
    format!("{cause}. That leaves one of each for {}: {}", place(house), house.name)
}
