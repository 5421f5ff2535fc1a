//! A board in words, for somebody who cannot see it.

use crate::{Board, BoardKind, Boxes, Clue, ClueKind, Values, text};

impl Board {
    /// How its text form is to be read, and then that text.
    pub fn question(&self, kind: &BoardKind) -> String {
        let blanks = if self.regions().is_some() { "" } else { ", and a dot is an empty cell" };
        let mut sentences = vec![format!("The grid has {0} rows of {0} cells{blanks}.", self.size())];
        sentences.extend(kind.clues.iter().filter_map(|&clue| self.legend(clue)));
        format!("{}\n\n{}", sentences.join(" "), text::lines(kind, self)[1..].join("\n"))
    }

    /// How a solution must be written.
    pub fn answer_form(&self, kind: &BoardKind) -> String {
        let lines = format!("{0} lines of {0} characters", self.size());
        match kind.values {
            Values::Marks(_) => {
                format!("Write the grid as {lines}: * for a star, and a dot for any other cell.")
            }
            _ if kind.has(ClueKind::Margin) => {
                format!("Write the whole filled grid as {lines}, without the border.")
            }
            Values::Numbers => format!("Write the whole filled grid as {lines}."),
        }
    }

    fn legend(&self, clue: ClueKind) -> Option<String> {
        const CELLS: &str = "The cell in row 1 and column 2, counted from the top left, is r1c2.";
        Some(match clue {
            ClueKind::Boxes => {
                let Boxes { rows, columns } = self.boxes()?;
                format!("Each box is {rows} rows tall and {columns} columns wide.")
            }
            ClueKind::Regions => "Cells with the same letter are one region.".to_owned(),
            ClueKind::Candidates if self.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) => {
                "Each cell is written as a word that lists the only values that it may have.".to_owned()
            }
            ClueKind::Stars | ClueKind::Candidates => return None,
            ClueKind::Margin => "It is written inside a border of clues: the first and last lines are the clues above \
                and below it, and the first and last characters of the other lines are the clues to its left and \
                right. A dot in the border is a missing clue."
                .to_owned(),
            ClueKind::Cage => format!(
                "{CELLS} Each line that starts with \"cage\" gives a cage's label and then its cells. In a label, x \
                 multiplies and : divides."
            ),
            ClueKind::Less => {
                format!("{CELLS} Each line that starts with \"less\" says that its first cell is less than its second.")
            }
        })
    }
}
