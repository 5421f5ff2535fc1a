//! The lengths of runs, above a board and to its left.

use unriddle_core::IndirectSort;
use unriddle_grid::{Clue, Line};
use unriddle_raster::stats::{mean, quantile};

use super::{Choice, Clues, Seen};
use crate::fix::Part;
use crate::lettering::{Character, HEIGHT};
use crate::margin::strip;
use crate::numbers::Givens;
use crate::small_print::{spellings, usual_height};
use crate::{GridScan, Marking};

/// Two numbers of one clue are no further apart than this, in cells.
const WIDEST_GAP: f32 = 1.35;

/// The lengths that a text lists. A lone 0 lists none.
pub(super) fn lengths(text: &str) -> Option<Vec<u8>> {
    let numbers =
        text.split([' ', ',', '.']).filter(|number| !number.is_empty() && !["0", "."].contains(&text));
    numbers.map(|number| number.parse().ok().filter(|_| !number.starts_with(['0', '+']))).collect()
}

/// `None` unless most lines have numbers.
pub(super) fn find(board: &GridScan<'_>, clues: &mut Clues) -> Option<()> {
    let extent = board.extent();
    if board.share_of_heads() < 0.3 {
        return None;
    }
    let mut all = [true, false].map(|is_row| side(board, is_row)).concat();
    if mean(all.iter().map(|(_, characters)| f32::from(!characters.is_empty()))) < 0.7 {
        return None;
    }
    let (mut lists, mut counted, mut blank) = (0, 0, 0);
    for (line, characters) in &mut all {
        let room = line.cells(extent).count();
        let runs = |(text, odds): (String, f32)| {
            let lengths = lengths(&text)?;
            let needed = lengths.iter().map(|&length| usize::from(length) + 1).sum::<usize>();
            Some((
                Seen::Clue(Clue::Runs(*line, lengths)),
                if needed <= room + 1 { odds } else { 1e-4 * odds },
            ))
        };
        let options = spellings(characters, "0123456789 ").into_iter().filter_map(runs);
        let none = (Seen::Clue(Clue::Runs(*line, Vec::new())), 1e-9);
        let choice = Choice::new(Some((line.head(), Part::Runs)), options.chain([none]));
        lists +=
            usize::from(matches!(&choice.options[0].0, Seen::Clue(Clue::Runs(_, runs)) if runs.len() > 1));
        blank += usize::from(choice.options[0].0 == Seen::Clue(Clue::Runs(*line, Vec::new())));
        let is_only =
            |length: usize| choice.options[0].0 == Seen::Clue(Clue::Runs(*line, vec![length as u8]));
        let lines = if line.is_row { extent.rows } else { extent.columns };
        counted += usize::from(is_only(line.index + 1) || is_only(lines - line.index));
        clues.choices.push(choice);
    }
    // Numbers that only count the lines are a proper nonogram too, and so are none.
    if counted + 1 >= all.len() || 2 * blank > all.len() {
        return None;
    }
    let explained = [Marking::Margins, Marking::Boxes, Marking::Borders, Marking::Tokens, Marking::Shading];
    clues.explains.extend(explained.into_iter().chain([
        Marking::Diagonals,
        Marking::Windows,
        Marking::Blocks,
    ]));
    // Tents and Battleships have one number for each line.
    (clues.are_telling, clues.givens) = (lists >= 2, Givens::None);
    Some(())
}

/// The characters of each row's clue, or of each column's, in reading order.
fn side(board: &GridScan<'_>, is_row: bool) -> Vec<(Line, Vec<Character>)> {
    let extent = board.extent();
    let deepest = 0.55 * if is_row { extent.columns } else { extent.rows } as f32 + 2.0;
    let (mut depth, mut height) = (deepest.min(5.5), 0.5);
    loop {
        let found =
            board.characters(&[strip(extent, 2 * usize::from(is_row), depth)], height, HEIGHT).remove(0);
        let distance = |seen: &Character| -if is_row { seen.centre.x } else { seen.centre.y };
        height = usual_height(found.iter().filter(|seen| distance(seen) < 1.5)).max(0.3);
        let lines = Line::all(extent).filter(|line| line.is_row == is_row);
        let mut clues: Vec<_> = lines.map(|line| (line, clue(&found, line, height, WIDEST_GAP))).collect();
        // What stands further off than the clues' numbers do from each other is some other text.
        let gaps = clues.iter().flat_map(|(_, clue)| clue.windows(2)).filter(|pair| pair[1].starts > 0.5);
        let gaps: Vec<f32> = gaps.map(|pair| distance(&pair[0]) - distance(&pair[1])).collect();
        let widest = if gaps.len() > 3 { WIDEST_GAP.min(1.4 * quantile(gaps, 0.5)) } else { WIDEST_GAP };
        clues.iter_mut().for_each(|(line, own)| *own = clue(&found, *line, height, widest));
        let reach = quantile(clues.iter().filter_map(|(_, clue)| clue.first()).map(distance), 1.0);
        if reach + WIDEST_GAP + 0.3 < depth || depth >= deepest {
            return clues;
        }
        depth = deepest.min(2.0 * depth);
    }
}

/// The characters that follow one another outwards from the head of a line.
fn clue(characters: &[Character], line: Line, height: f32, widest_gap: f32) -> Vec<Character> {
    let place = |seen: &Character| {
        let at = seen.centre;
        if line.is_row { (at.y, -at.x) } else { (at.x, -at.y) }
    };
    let is_own = |seen: &&Character| {
        let (across, distance) = place(seen);
        let slack = if line.is_row { 0.35 } else { 0.5 };
        (across - line.index as f32 - 0.5).abs() < slack
            && distance > 0.05
            && (0.6..1.5).contains(&(seen.height / height))
    };
    let mut own: Vec<Character> = characters.iter().filter(is_own).copied().collect();
    own.indirect_sort_by(|a, b| place(a).1.total_cmp(&place(b).1));
    let is_letter = |seen: &Character| seen.presence > 0.5 && seen.digit() < 0.1;
    let end = own
        .windows(2)
        .position(|pair| place(&pair[1]).1 - place(&pair[0]).1 > widest_gap || is_letter(&pair[1]));
    own.truncate(end.map_or(own.len(), |last| last + 1));
    own.reverse();
    if !line.is_row {
        // Above a column, a number is the digits on one level.
        for number in own.chunk_by_mut(|a, b| (a.centre.y - b.centre.y).abs() < 0.45 * height) {
            number.indirect_sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
            number.iter_mut().enumerate().for_each(|(index, seen)| seen.starts = f32::from(index == 0));
        }
    }
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zero_stands_only_alone() {
        assert_eq!(
            ["2 10.1", "0", ""].map(lengths),
            [Some(vec![2, 10, 1]), Some(Vec::new()), Some(Vec::new())]
        );
        assert_eq!(["1 0", "01", "+0"].map(lengths), [None, None, None]);
    }
}
