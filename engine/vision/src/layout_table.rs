//! What the layout model saw on a board, for people who want to know why it was misread.

use std::fmt::Debug;

use unriddle_core::Cell;

use crate::GridScan;
use crate::layout::{Between, Content, Feature, Zone};

/// Each of some things whose probability is worth a mention, with that probability.
fn listed<T: Copy + Debug>(things: &[T], odds: impl Fn(T) -> f32) -> String {
    let likely = things.iter().filter(|&&thing| odds(thing) >= 0.05);
    let words: Vec<String> =
        likely.map(|&thing| format!("{thing:?} {:.2}", odds(thing)).to_lowercase()).collect();
    words.join(", ")
}

impl GridScan<'_> {
    /// A row for each cell, with tabs between the columns.
    pub fn layout_table(&self) -> String {
        use Content::{Blank, Cross, Moon, Notes, Other, Star, Sun, Token, Value};
        use Feature::{Diagonal, Figure, Foreign, Hand, Label, Shade};
        let line = |cell: Cell, next: Cell| {
            let Some(edge) = self.extent().has(next).then(|| self.layout.edge([cell, next])) else {
                return "\t\t".to_owned();
            };
            let signs = [Between::Less, Between::Greater, Between::Same, Between::Differ, Between::Other];
            format!(
                "{:.2}\t{:.2}\t{}",
                edge.border,
                edge.cage,
                listed(&signs, |sign| edge.signs[sign as usize])
            )
        };
        let row = |cell: Cell| {
            let site = &self.layout[cell];
            let columns = [
                cell.to_string(),
                listed(&[Zone::Outside, Zone::Open, Zone::Block, Zone::Clue], |zone| site.is(zone)),
                listed(&[Blank, Value, Notes, Token, Sun, Moon, Star, Cross, Other], |it| site.holds(it)),
                listed(&[Label, Diagonal, Shade, Figure, Foreign, Hand], |feature| site.has(feature)),
                line(cell, Cell::new(cell.row, cell.column + 1)),
                line(cell, Cell::new(cell.row + 1, cell.column)),
            ];
            columns.join("\t") + "\n"
        };
        let heading = "place\tzone\tcontent\tfeatures\tborder right\tcage right\tsign right\tborder below\tcage below\tsign below\n";
        self.extent().cells().map(row).fold(heading.to_owned(), |table, row| table + &row)
    }
}
