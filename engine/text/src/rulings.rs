//! The lines that are drawn between a grid's rows and columns, as far as they show boxes.

use unriddle_core::{Code, Fault};

use crate::Line;
use crate::grid::TextGrid;

/// How strongly two neighbouring rows or columns are set apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    None,
    Space,
    Thin,
    Thick,
}

const THICK: [char; 5] = ['┃', '║', '━', '═', '='];

/// The weight between each two neighbours in a row.
fn across(line: &Line, cells: &[(usize, char)]) -> Vec<Weight> {
    if !line.text.contains(['|', ' ']) {
        return Vec::new();
    }
    let (plain, typed): (Vec<char>, Vec<char>) =
        (line.text.chars().collect(), line.typed().chars().collect());
    let weight = |pair: &[(usize, char)]| {
        // The place of an empty cell between bars is that of the bar after it.
        let between = pair[0].0..pair[1].0;
        let marks = plain.get(between.clone()).unwrap_or_default();
        match marks.iter().filter(|&&mark| mark == '|').count() {
            0 if marks.contains(&' ') && !marks.contains(&',') && !marks.contains(&';') => Weight::Space,
            0 => Weight::None,
            1 if !typed.get(between).is_some_and(|typed| typed.iter().any(|mark| THICK.contains(mark))) => {
                Weight::Thin
            }
            _ => Weight::Thick,
        }
    };
    cells.windows(2).map(weight).collect()
}

/// The distance between the strongest lines, or `Err` if they are uneven. `None` where no line stands out.
fn pitch(weights: &[Weight]) -> Option<Result<usize, Weight>> {
    let strongest =
        weights.iter().copied().max().filter(|strongest| weights.iter().any(|other| other != strongest))?;
    let pitch = 1 + weights.iter().position(|&weight| weight == strongest)?;
    let is_even = (1..).zip(weights).all(|(place, &weight)| (weight == strongest) == (place % pitch == 0));
    Some(if is_even && (weights.len() + 1).is_multiple_of(pitch) { Ok(pitch) } else { Err(strongest) })
}

impl TextGrid<'_> {
    /// The rows and the columns of a box, where lines or gaps show them. Fails if bars mark off other shapes.
    pub fn drawn_boxes(&self) -> Result<[Option<usize>; 2], Fault> {
        let rows: Vec<Vec<Weight>> = self.lines().map(|(line, cells)| across(line, cells)).collect();
        let lines: Vec<&Line> = self.lines().map(|(line, _)| line).collect();
        let strongest = |row: &Vec<Weight>| pitch(row).filter(|pitch| *pitch != Err(Weight::Space));
        let pitches: Vec<_> = rows.iter().map(strongest).collect();
        // One row with a bar left out is a slip.
        let usual = pitches
            .iter()
            .copied()
            .find(|pitch| 2 * pitches.iter().filter(|other| *other == pitch).count() > pitches.len());
        let uneven = pitches.iter().position(|pitch| matches!(pitch, Some(Err(_))));
        let columns = match (usual, uneven) {
            (Some(Some(Ok(columns))), _) => Some(columns),
            (Some(None), _) | (_, None) => None,
            (_, Some(row)) => return Err(lines[row]
                .fault(
                    0,
                    "the bars in this grid do not mark off equal boxes: give other regions as a map of letters",
                )
                .coded(Code::Variant)),
        };
        let between = |pair: &[&Line]| {
            let place = |line: &Line| (line.number, line.indent);
            let rulers = self.gaps().iter().filter(|gap| {
                gap.is_ruler()
                    && (place(pair[0])..place(pair[1])).contains(&place(gap))
                    && place(gap) != place(pair[0])
            });
            let weight = |ruler: &Line| {
                if ruler.typed().contains(THICK[2..].as_ref()) { Weight::Thick } else { Weight::Thin }
            };
            rulers.map(weight).max().unwrap_or(if pair[1].number > pair[0].number + 1 {
                Weight::Space
            } else {
                Weight::None
            })
        };
        let down: Vec<Weight> = lines.windows(2).map(between).collect();
        Ok([pitch(&down).and_then(Result::ok), columns])
    }
}
