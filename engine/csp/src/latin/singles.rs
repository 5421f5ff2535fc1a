//! A group with one member left, or none.

use super::{Latin, LatinBoard};
use crate::tutor::Rationale;

impl Latin<'_> {
    /// Whether a house has only one empty cell.
    pub fn is_nearly_full(&self, board: &LatinBoard, house: usize) -> bool {
        board.present[house].count_ones() as usize + 1 == self.size
    }

    /// Why the one member that a group has left is true, or that it has none.
    pub fn tell_single(&self, board: &LatinBoard, group: usize) -> Rationale {
        let is_broken = board.groups[group] == 0;
        let Some((house, value)) = self.house_and_value(group) else {
            let cell = self.frame.cell(group);
            let reason = if is_broken {
                format!("nothing is left for {cell}")
            } else {
                format!("every other number is ruled out in {cell}{}", self.say_exclusions(board, group))
            };
            return self.with_blockers(Rationale::new(cell, [cell], reason), board, [group]);
        };
        let (name, value) = (self.say_house(house), self.say_value(value));
        if is_broken {
            self.about_house(house, format!("{name} has no place for {value}"))
        } else if self.is_nearly_full(board, house) {
            self.about_house(house, format!("{name} lacks only {value}"))
        } else {
            self.with_blockers(
                self.about_house(house, format!("in {name}, {value} fits in only one cell")),
                board,
                [group],
            )
        }
    }

    /// What took a cell's other numbers, where the houses are only lines and so the clues have done much of that.
    fn say_exclusions(&self, board: &LatinBoard, cell: usize) -> String {
        if !self.names.is_empty() {
            return String::new();
        }
        let in_lines = board.present[cell / self.size] | board.present[self.size + cell % self.size];
        let earlier = ((1 << self.size) - 1) & !in_lines & !board.groups[cell];
        let causes = [(in_lines, "by the numbers in its row and column"), (earlier, "by earlier steps")];
        let said = causes.into_iter().filter(|cause| cause.0 != 0);
        let said: Vec<_> =
            said.map(|(values, cause)| format!("{} {cause}", self.say_values(values, "and"))).collect();
        format!(": {}", said.join(", and "))
    }

    /// Points to the numbers that rule out the missing members of some groups. If earlier steps ruled some out,
    /// only the candidates can show that.
    pub fn with_blockers(
        &self,
        rationale: Rationale,
        board: &LatinBoard,
        groups: impl IntoIterator<Item = usize>,
    ) -> Rationale {
        let mut blockers: Vec<usize> = Vec::new();
        for group in groups {
            for candidate in self.members(group, !board.groups[group] & ((1 << self.size) - 1)) {
                let (cell, value) = self.split(candidate);
                let sees =
                    |other: usize| self.sees(cell, other) || self.mates(cell).any(|mate| mate == other);
                let blocks = |&other: &usize| usize::from(board.filled[other]) == value + 1 && sees(other);
                if board.filled[cell] == 0 && !blockers.iter().any(blocks) {
                    match (0..self.area()).find(blocks) {
                        Some(blocker) => blockers.push(blocker),
                        None => return rationale.with_candidates(),
                    }
                }
            }
        }
        rationale.with_keys(self.cells(blockers))
    }
}
