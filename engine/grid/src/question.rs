//! A board in words, for somebody who cannot see it.

use unriddle_core::Extent;

use crate::{Board, BoardKind, Boxes, Clue, ClueKind, Values, text};

impl Board {
    /// How its text form is to be read, and then that text.
    pub fn question(&self, kind: &BoardKind) -> String {
        let blanks = if kind.notation().has_marks() { "" } else { ", and a dot is an empty cell" };
        let Extent { rows, columns } = self.extent();
        let mut sentences = vec![format!("The grid has {rows} rows of {columns} cells{blanks}.")];
        sentences.extend(kind.clues.iter().filter_map(|&clue| self.legend(kind, clue)));
        format!("{}\n\n{}", sentences.join(" "), text::lines(kind, self)[1..].join("\n"))
    }

    /// How a solution must be written.
    pub fn answer_form(&self, kind: &BoardKind) -> String {
        let lines = format!("{} lines of {} characters", self.extent().rows, self.extent().columns);
        match kind.values {
            Values::Marks(_) => {
                format!("Write the grid as {lines}: * for a star, and a dot for any other cell.")
            }
            Values::Shading => {
                format!("Write the grid as {lines}: # for a filled cell, and a dot for any other.")
            }
            Values::Digits => format!("Write the whole filled grid as {lines}, with # for each block."),
            Values::Binary { .. } => format!("Write the whole filled grid as {lines}, each 0 or 1."),
            _ if kind.has(ClueKind::Margin) => {
                format!("Write the whole filled grid as {lines}, without the border.")
            }
            Values::Numbers => format!("Write the whole filled grid as {lines}."),
        }
    }

    fn legend(&self, kind: &BoardKind, clue: ClueKind) -> Option<String> {
        const CELLS: &str = "The cell in row 1 and column 2, counted from the top left, is r1c2.";
        Some(match clue {
            ClueKind::Boxes => {
                let Boxes { rows, columns } = self.boxes()?;
                format!("Each box is {rows} rows tall and {columns} columns wide.")
            }
            ClueKind::Regions if kind.has(ClueKind::Boxes) => {
                self.regions()?;
                "The line that starts with \"regions\" has a word for each row and a letter for each cell. Cells with \
                 the same letter are one region."
                    .to_owned()
            }
            ClueKind::Regions => "Cells with the same letter are one region.".to_owned(),
            ClueKind::Candidates if self.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) => {
                "Each cell is written as a word that lists the only values that it may have.".to_owned()
            }
            ClueKind::Windows if self.clues.contains(&Clue::Windows) => {
                "The four windows are the 3×3 squares where rows 2 to 4 or 6 to 8 cross columns 2 to 4 or 6 to 8.".to_owned()
            }
            ClueKind::SumCage if self.cages().next().is_some() => {
                format!("{CELLS} Each line that starts with \"cage\" gives a cage's sum and then its cells.")
            }
            ClueKind::Likeness if self.likenesses().next().is_some() => format!(
                "A sun is written 0, and a moon 1. {CELLS} A line that starts with \"same\" names two cells with = \
                 between them, and one that starts with \"differ\" two with × between them."
            ),
            ClueKind::Block => "Spaces part the cells. A block is written DOWN\\ACROSS: the sum of the run below it, a \
                backslash, and the sum of the run to its right. Either sum may be missing."
                .to_owned(),
            ClueKind::Runs => "The line that starts with \"rows\" has a word for each row from the top, and the one that \
                starts with \"columns\" a word for each column from the left. A word lists the lengths of its line's \
                runs in order, and 0 is a line with none."
                .to_owned(),
            ClueKind::Stars
            | ClueKind::Candidates
            | ClueKind::Diagonals
            | ClueKind::Windows
            | ClueKind::Distinct
            | ClueKind::SumCage
            | ClueKind::Likeness => return None,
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
