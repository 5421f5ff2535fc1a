//! What one star, or one row, column or region, says by itself.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Rationale;

use super::cells::Cells;
use super::layout::{Change, Found, Layout, State, emptying, settling};

pub(super) const NEIGHBOURS: Technique = Technique::new(
    "neighbours",
    10,
    "No star may touch another, even at a corner, so the cells around one are empty.",
);
pub(super) const FULL_UNIT: Technique =
    Technique::new("full unit", 10, "A row, column or region has all its stars, so the rest of it is empty.");
pub(super) const FORCED_UNIT: Technique = Technique::new(
    "forced unit",
    11,
    "A row, column or region has only as many open cells as it needs stars.",
);
pub(super) const CROWDING: Technique = Technique::new(
    "crowding",
    14,
    "A cell is empty if a star there would leave a row, column or region no room for its own. A cell that it cannot do without is a star.",
);

/// A reason names no more of the cells that are left than this.
const MOST_CELLS_NAMED: usize = 6;

impl<const WORDS: usize> Layout<'_, WORDS> {
    pub fn neighbours(&self, state: &State<WORDS>) -> Found<WORDS> {
        if state.near.meets(state.stars) { Finding::Broken } else { emptying(state.near & state.open) }
    }

    pub fn tell_neighbours(&self, state: &State<WORDS>) -> Rationale {
        let touching = |others: Cells<WORDS>| -> Cells<WORDS> {
            state.stars.iter().filter(|&star| (self.blocks[star] - Cells::only(star)).meets(others)).collect()
        };
        let (clashing, noun) = (touching(state.stars), self.phrasing.noun());
        let stars = self.cells(if clashing.is_empty() { touching(state.open) } else { clashing });
        let named = format!("the {noun}{} in {}", agreeing(stars.len(), "", "s"), list(&stars, "and"));
        let reason =
            if clashing.is_empty() { format!("nothing may touch {named}") } else { format!("{named} touch") };
        Rationale::new(named, stars, reason)
    }

    pub fn full(&self, state: &State<WORDS>, unit: usize) -> Found<WORDS> {
        match state.missing[unit] {
            ..0 => Finding::Broken,
            0 => emptying(state.open & self.units[unit]),
            _ => Finding::Nothing,
        }
    }

    pub fn tell_full(&self, state: &State<WORDS>, unit: usize) -> Rationale {
        let stars = state.stars & self.units[unit];
        let held = if state.missing[unit] < 0 {
            format!("{}, which is too many", self.say_stars(stars.len()))
        } else {
            self.say_missing(stars.len())
        };
        self.about(unit, format!("{} has {held}", self.say_unit(unit)))
    }

    pub fn forced(&self, state: &State<WORDS>, unit: usize) -> Found<WORDS> {
        let open = state.open & self.units[unit];
        match open.len().cmp(&state.needs(unit)) {
            std::cmp::Ordering::Less => Finding::Broken,
            std::cmp::Ordering::Equal => settling(open, Cells::NONE),
            std::cmp::Ordering::Greater => Finding::Nothing,
        }
    }

    pub fn tell_forced(&self, state: &State<WORDS>, unit: usize) -> Rationale {
        let open = (state.open & self.units[unit]).len();
        let cells = format!(
            "{}{} {}",
            if open == 0 { "" } else { "only " },
            number_word(open),
            if open > 1 { "cells" } else { "cell" }
        );
        self.about(
            unit,
            format!("{} has {cells} left for {}", self.say_unit(unit), self.say_missing(state.needs(unit))),
        )
    }

    pub fn crowding(&self, state: &State<WORDS>, unit: usize) -> Found<WORDS> {
        if unit < 2 * self.size {
            self.line_crowding(state, unit)
        } else {
            self.fit(state.open, state.open & self.units[unit], state.needs(unit))
        }
    }

    /// Whether crowding finds anything.
    #[inline]
    pub fn is_crowded(&self, state: &State<WORDS>, unit: usize) -> bool {
        if unit < 2 * self.size {
            self.crowding_masks(state, unit).is_none_or(|crowding_masks| crowding_masks.settles_anything())
        } else {
            self.crowding(state, unit).is_something()
        }
    }

    pub fn tell_crowding(&self, state: &State<WORDS>, unit: usize) -> Rationale {
        let (name, needs, open) = (self.say_unit(unit), state.needs(unit), state.open & self.units[unit]);
        let stars = self.say_missing(needs);
        let reason = match self.crowding(state, unit) {
            Finding::Change(change) if needs == 1 && change.stars.is_empty() => {
                let (noun, culprits) = (self.phrasing.noun(), list(self.cells(change.empty), "or"));
                format!(
                    "a {noun} in {culprits} would touch every open cell of {name}, and leave it no place for {stars}"
                )
            }
            Finding::Change(change) => {
                format!("{name} must fit {stars}. {}", self.say_crowded(open, needs, change))
            }
            _ if needs == 1 || open.is_empty() => format!("{name} has no cell left for {stars}"),
            _ => format!("{name} must fit {stars}, and has {}", self.say_too_little(open, needs)),
        };
        self.about(unit, reason)
    }

    /// Sentences on why some cells cannot hold their stars without those that a change places, or beside one that it
    /// rules out. One cell of each sort is followed through.
    pub fn say_crowded(&self, cells: Cells<WORDS>, needs: usize, change: Change<WORDS>) -> String {
        let (noun, mut sentences) = (self.phrasing.noun(), Vec::new());
        let others =
            |all: Cells<WORDS>, told: usize, start: &str| match &self.cells(all - Cells::only(told))[..] {
                [] => String::new(),
                others => format!(". {start} {}", list(others, "or")),
            };
        if let Some(star) = change.stars.first() {
            let (cell, left) = (self.frame.cell(star), self.say_too_little(cells - Cells::only(star), needs));
            let likewise = others(change.stars, star, "Nor can it do without");
            sentences.push(format!("Without {cell} it would have {left}{likewise}"));
        }
        let crowding = change.empty - self.around(change.stars);
        if let Some(culprit) = crowding.iter().min_by_key(|&cell| (cells - self.blocks[cell]).len()) {
            let (cell, is_own) = (self.frame.cell(culprit), cells.contains(culprit));
            let wanted = needs - usize::from(is_own);
            let left = self.say_too_little(cells - self.blocks[culprit], wanted);
            let rest = if is_own { agreeing(wanted, "for its other one ", "for its others ") } else { "" };
            let likewise = others(crowding, culprit, "The same goes for");
            sentences.push(format!("A {noun} in {cell} would rule out the cells that it touches, and leave {rest}{left}{likewise}"));
        }
        if change.empty != crowding {
            sentences.push(format!("Nothing may touch a {noun}"));
        }
        sentences.join(". ")
    }

    /// "only r1c1 and r1c2, where just one fits without touching", for cells that cannot hold so many stars.
    fn say_too_little(&self, cells: Cells<WORDS>, needs: usize) -> String {
        let (room, named) = (self.room(cells, 0, needs), list(self.cells(cells), "and"));
        match cells.len() {
            0 => "no cell".to_owned(),
            count if count == room => format!("only {named}"),
            1..=MOST_CELLS_NAMED => {
                format!(
                    "only {named}, where just {} {} without touching",
                    number_word(room),
                    agreeing(room, "fits", "fit")
                )
            }
            _ => format!("room for only {} that do not touch", number_word(room)),
        }
    }

    /// What follows for the open cells from some of them holding at least so many stars.
    pub fn fit(&self, open: Cells<WORDS>, cells: Cells<WORDS>, stars: usize) -> Found<WORDS> {
        if stars == 0 {
            return Finding::Nothing;
        }
        if stars == 1 {
            let Some(first) = cells.first() else { return Finding::Broken };
            // Mostly the two ends are too far apart for any cell to touch both.
            let mut touching =
                (open - cells) & self.blocks[first] & self.blocks[cells.last().unwrap_or(first)];
            if !touching.is_empty() {
                cells.for_each(|cell| touching = touching & self.blocks[cell]);
            }
            return settling(if cells == Cells::only(first) { cells } else { Cells::NONE }, touching);
        }
        // A quarter of any cells can hold stars that do not touch, and one star covers nine cells at most.
        if cells.len() > 4 * stars + 5 {
            return Finding::Nothing;
        }
        let change = self.fits.recall((cells, stars), || self.fitted(cells, stars));
        change.map_or(Finding::Broken, |Change { stars, empty }| settling(stars, empty & open))
    }

    /// The cells that every way to put stars in some cells uses, and those that it touches, open or not.
    #[inline(never)]
    fn fitted(&self, cells: Cells<WORDS>, stars: usize) -> Option<Change<WORDS>> {
        let example = self.placing(cells, stars)?;
        // Each way to place the stars clears every cell that it does not touch.
        let (mut suspects, mut empty) = (self.around(example) - example, Cells::NONE);
        while let Some(cell) = suspects.first() {
            let own = cells & Cells::only(cell);
            suspects = suspects - Cells::only(cell);
            match self.placing(cells - self.blocks[cell], stars - own.len()) {
                Some(others) => suspects = suspects & (self.around(others | own) - others),
                None => empty |= Cells::only(cell),
            }
        }
        let is_needed = |&cell: &usize| self.placing(cells - Cells::only(cell), stars).is_none();
        Some(Change { stars: example.iter().filter(is_needed).collect(), empty })
    }

    /// How many stars, up to `most`, fit in some cells without touching, where `least` are known to.
    pub fn room(&self, cells: Cells<WORDS>, least: usize, most: usize) -> usize {
        // Taking each first cell that is left is mostly as good as any way.
        let (mut rest, mut room) = (cells, 0);
        while let Some(first) = rest.first().filter(|_| room < most) {
            (rest, room) = (rest - self.blocks[first], room + 1);
        }
        room = room.max(least);
        while room < most && self.placing(cells, room + 1).is_some() {
            room += 1;
        }
        room
    }

    /// Some way to put stars in some cells so that none touch.
    fn placing(&self, mut cells: Cells<WORDS>, stars: usize) -> Option<Cells<WORDS>> {
        if stars <= 1 {
            return if stars == 0 { Some(Cells::NONE) } else { cells.first().map(Cells::only) };
        }
        loop {
            let first = cells.first()?;
            let covered = cells & self.blocks[first];
            if let Some(others) = self.placing(cells - covered, stars - 1) {
                return Some(others | Cells::only(first));
            }
            // If its neighbours all touch each other, a star on any of them would do no better.
            let mut common = covered;
            covered.for_each(|cell| common = common & self.blocks[cell]);
            if common == covered {
                return None;
            }
            cells = cells - Cells::only(first);
        }
    }
}
