//! Cells, values and houses as the player knows them.

use unriddle_core::Cell;
use unriddle_core::wording::{agreeing, list};
use unriddle_scene::Ink;

use super::{Latin, bits};
use crate::tutor::{Claim, Phrasing, Rationale};

impl Latin<'_> {
    /// How its values are spoken of.
    pub fn phrasing(&self) -> Phrasing<'_> {
        Phrasing { style: self.style, alphabet: crate::Alphabet::Numbers(self.size as u8) }
    }

    /// The candidate that is one of the player's values in one of the player's cells.
    pub fn candidate_of(&self, cell: Cell, label: u8) -> usize {
        let value = self.labels.iter().position(|&other| other == label).expect("every value has a label");
        self.candidate(self.frame.number(cell), value)
    }

    /// A candidate as the player's cell and value.
    pub fn fact(&self, candidate: usize) -> (Cell, u8) {
        let (cell, value) = self.split(candidate);
        (self.frame.cell(cell), self.labels[value])
    }

    /// That a candidate is true, or that it is false.
    pub fn claim(&self, candidate: usize, holds: bool) -> Claim {
        let (cell, value) = self.fact(candidate);
        Claim { cell, value, holds }
    }

    /// Where the player has some cells, in reading order.
    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = cells.into_iter().map(|cell| self.frame.cell(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// "r1c2, r1c3 and r1c7", with any conjunction.
    pub fn say_cells(&self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        list(self.cells(cells), conjunction)
    }

    /// A value as the player writes it.
    pub fn say_value(&self, value: usize) -> String {
        self.style.spell(self.labels[value])
    }

    /// "2, 5 and 7", for the bits of a word.
    pub fn say_values(&self, values: u32, conjunction: &str) -> String {
        let labels = bits(values).fold(0, |labels, value| labels | 1 << self.labels[value]);
        list(bits(labels).map(|label| self.style.spell(label as u8)), conjunction)
    }

    /// "row 3", or a named house's name.
    pub fn say_house(&self, house: usize) -> String {
        house
            .checked_sub(2 * self.size)
            .map_or_else(|| self.say_lines([house]), |named| self.names[named].clone())
    }

    /// "rows 2 and 5", for lines that run the same way.
    pub fn say_lines(&self, lines: impl IntoIterator<Item = usize>) -> String {
        let mut lines: Vec<_> = lines.into_iter().map(|line| self.frame.line(line)).collect();
        lines.sort_unstable();
        format!(
            "{}{} {}",
            lines[0].0,
            agreeing(lines.len(), "", "s"),
            list(lines.iter().map(|line| line.1), "and")
        )
    }

    /// A reason about one house.
    pub fn about_house(&self, house: usize, reason: String) -> Rationale {
        Rationale::new(self.say_house(house), self.cells(self.house(house)), reason)
    }

    /// A reason about some cells, with every candidate shown and theirs marked.
    pub fn about_cells(&self, cells: &[usize], groups: &[u32], reason: String) -> Rationale {
        let rationale = Rationale::new(
            self.say_cells(cells.iter().copied(), "and"),
            self.cells(cells.iter().copied()),
            reason,
        );
        self.citing(rationale, cells.iter().copied(), groups).with_candidates()
    }

    /// Marks the live members of some groups as premises.
    pub fn citing(
        &self,
        rationale: Rationale,
        cited: impl IntoIterator<Item = usize>,
        groups: &[u32],
    ) -> Rationale {
        let members = cited.into_iter().flat_map(|group| self.members(group, groups[group]));
        rationale.with_marks(members.map(|candidate| self.fact(candidate)), Ink::Premise)
    }
}
