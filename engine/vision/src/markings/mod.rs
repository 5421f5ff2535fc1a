//! Looks for what a board has beyond its lines and the large signs in its cells.
//!
//! A kind must account for each such marking, or refuse the board. Each measure compares one part of the board with
//! like parts, so it does not depend on the style, and counts places, so a stain or a stray stroke does little.

mod cells;
mod ink;
mod lines;
mod marking;
mod shading;

use ink::InkMap;
pub use marking::{Degree, Marking};

use crate::{Colour, GridScan};

/// The markings within a board's frame.
fn inside(board: &GridScan<'_>) -> Vec<(Marking, Degree)> {
    const NEVER: f32 = f32::INFINITY;
    const FAINT_LABELS: f32 = 0.18;
    let ink = InkMap::of(board);
    let labels = cells::labels(board, &ink);
    let has_labels = labels.of_all >= FAINT_LABELS;
    // A small board has too few lines to tell cages by those alone.
    let cages = if has_labels || board.size() > 5 { lines::cages(board, &ink) } else { 0.0 };
    let is_colourful = shading::patches(board, Colour::chroma) > 0.15;
    // Each marking with its measure, and the measures from which it is faint and plain.
    let measures = [
        (Marking::Cages, cages, 0.14, if has_labels { 0.14 } else { 0.24 }),
        // A player's notes can stand in the corners too, but not beside print.
        (Marking::Labels, labels.of_all, FAINT_LABELS, if labels.of_printed > 0.18 { 0.25 } else { NEVER }),
        (Marking::Borders, lines::borders(board, &ink), 0.12, 0.22),
        (Marking::Signs, lines::signs(board, &ink), 0.035, 0.1),
        (Marking::Diagonals, cells::diagonal_lines(&ink).max(1.5 * shading::diagonals(board)), 1.5, 2.5),
        (Marking::Windows, shading::windows(board), 0.8, 1.5),
        (Marking::Blocks, shading::blocks(board), 0.06, NEVER),
        // A shadow changes a cell's brightness, but not its hue.
        (
            Marking::Shading,
            shading::patches(board, Colour::length),
            0.2,
            if is_colourful { 0.2 } else { NEVER },
        ),
    ];
    let seen = measures.into_iter().filter(|&(_, measure, faint, _)| measure >= faint);
    seen.map(|(marking, measure, _, plain)| {
        (marking, if measure >= plain { Degree::Plain } else { Degree::Faint })
    })
    .collect()
}

impl GridScan<'_> {
    fn markings(&self) -> &[(Marking, Degree)] {
        self.markings.get_or_init(|| inside(self))
    }

    /// Whether it has a marking within its frame, if only faintly.
    pub fn has(&self, marking: Marking) -> bool {
        self.markings().iter().any(|&(seen, _)| seen == marking)
    }

    /// The markings that the board has at least this clearly, other than those that its kind `explains`.
    pub fn unexplained(&self, least: Degree, explains: &[Marking]) -> Vec<Marking> {
        let seen = self.markings().iter().filter(|(_, degree)| *degree >= least);
        let mut markings: Vec<Marking> = seen.map(|&(marking, _)| marking).collect();
        // Numbers nearby may be another puzzle's, so they are never plain.
        if least == Degree::Faint && !explains.contains(&Marking::Margins) {
            let sides = self.numbers_beside(0.0);
            let has_numbers = sides.iter().filter(|&&count| count >= 2).count() >= 2;
            markings.extend(has_numbers.then_some(Marking::Margins));
        }
        markings.retain(|marking| !explains.contains(marking));
        markings
    }
}
