//! Tells whether some sealed cells read as "42", at any size and in any of the usual hands.

use std::collections::BTreeSet;

use unriddle_core::{Cell, IndirectSort};

/// The 4 and the 2 are among this many of the largest groups.
const MOST_GROUPS: usize = 6;
const MOST_CELLS_MENDED: usize = 200;

/// The columns of a glyph's cells in each of its rows, counted from its left edge.
struct Glyph {
    rows: Vec<Vec<usize>>,
    width: usize,
    corner: Cell,
}

impl Glyph {
    fn of(cells: &[Cell]) -> Self {
        let least = |part: fn(&Cell) -> usize| cells.iter().map(part).min().unwrap_or(0);
        let (corner, mut rows) =
            (Cell::new(least(|cell| cell.row), least(|cell| cell.column)), Vec::<Vec<usize>>::new());
        for cell in cells {
            rows.resize(rows.len().max(cell.row - corner.row + 1), Vec::new());
            rows[cell.row - corner.row].push(cell.column - corner.column);
        }
        rows.iter_mut().for_each(|row| row.sort_unstable());
        Self { width: rows.iter().flatten().max().map_or(0, |last| last + 1), rows, corner }
    }

    fn is_bar(&self, row: &[usize], thirds: usize) -> bool {
        3 * row.len() >= thirds * self.width && row.len() == row[row.len() - 1] - row[0] + 1
    }

    /// A bar from the left edge, an arm above its left part, and a stem that alone reaches the foot.
    fn is_four(&self) -> bool {
        let (stem, inner) = (self.rows[self.rows.len() - 1][0], 1..self.rows.len() - 1);
        let is_crossbar = |bar: usize| {
            self.is_bar(&self.rows[bar], 3)
                && self.rows[..bar].iter().any(|row| row[0] < stem && !self.is_bar(row, 3))
        };
        let is_closed_above = self.is_bar(&self.rows[0], 3);
        2 * stem + 1 >= self.width && stem > 0 && !is_closed_above && inner.into_iter().any(is_crossbar)
    }

    /// Bars at the top and the foot, and a stroke that is on the right above and on the left below.
    fn is_two(&self) -> bool {
        let inner = &self.rows[1..self.rows.len() - 1];
        let on_the_right = inner.iter().position(|row| 2 * row[0] >= self.width);
        let on_the_left = inner
            .iter()
            .rposition(|row| 2 * (row[row.len() - 1] + 1) <= self.width + 1 && !self.is_bar(row, 3));
        self.is_bar(&self.rows[0], 1)
            && self.is_bar(&self.rows[self.rows.len() - 1], 2)
            && on_the_right.zip(on_the_left).is_some_and(|(right, left)| right < left)
    }
}

/// Groups of cells that touch, even at a corner, largest first.
fn groups(mut cells: BTreeSet<Cell>) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    while let Some(first) = cells.pop_first() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&Cell { row, column }) = group.get(next) {
            let around = Cell::all(3, 3).filter_map(|at| {
                Some(Cell::new((row + at.row).checked_sub(1)?, (column + at.column).checked_sub(1)?))
            });
            group.extend(around.filter(|cell| cells.remove(cell)));
            next += 1;
        }
        groups.push(group);
    }
    groups.indirect_sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

/// Which two of the groups are a 4 and, beside it on the right, a 2.
fn pair(groups: &[Vec<Cell>]) -> Option<[usize; 2]> {
    let glyphs: Vec<Glyph> = groups.iter().take(MOST_GROUPS).map(|group| Glyph::of(group)).collect();
    let reads = |&[four, two]: &[usize; 2]| {
        let (four, two) = (&glyphs[four], &glyphs[two]);
        let (height, gap) = (
            four.rows.len().min(two.rows.len()),
            two.corner.column.checked_sub(four.corner.column + four.width),
        );
        height >= 4
            && four.corner.row.abs_diff(two.corner.row) < height / 2
            && gap.is_some_and(|gap| gap <= 2 * four.width)
            && four.is_four()
            && two.is_two()
    };
    Cell::all(glyphs.len(), glyphs.len()).map(|pair| [pair.row, pair.column]).find(reads)
}

/// Those of the sealed cells that read as 42, if any do. One stray cell may touch it.
pub(super) fn forty_two(sealed: &BTreeSet<Cell>) -> Option<BTreeSet<Cell>> {
    let strays = sealed.iter().filter(|_| sealed.len() <= MOST_CELLS_MENDED).map(Some);
    std::iter::once(None).chain(strays).find_map(|stray| {
        let groups = groups(sealed.iter().filter(|&cell| Some(cell) != stray).copied().collect());
        Some(pair(&groups)?.iter().flat_map(|&group| &groups[group]).copied().collect())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reads(drawn: &str) -> bool {
        let marks = drawn
            .split('/')
            .enumerate()
            .flat_map(|(row, text)| text.match_indices('#').map(move |at| Cell::new(row, at.0)));
        let sealed = marks.collect();
        forty_two(&sealed) == Some(sealed)
    }

    #[test]
    fn a_stray_cell_between_the_digits_is_told_from_them() {
        let marks = |drawn: &str| drawn.match_indices('#').map(|found| Cell::nth(found.0, 8)).collect();
        let read = forty_two(&marks("#...###/#..#..#/###.###/..#.#../..#.###"));
        assert_eq!(read, Some(marks("#...###/#.....#/###.###/..#.#../..#.###")));
    }

    #[test]
    fn any_legible_42_reads_and_other_numbers_do_not() {
        for legible in [
            "#...###/#.....#/###.###/..#.#../..#.###",
            "#.#.###/#.#...#/###.###/..#.#../..#.###",
            "..#...##./.##..#..#/#.#....#./####..#../..#..####",
            "##..##.######/##..##.######/##..##.....##/######.######/######.##..../....##.######/....##.######",
        ] {
            assert!(reads(legible), "{legible}");
        }
        for other in [
            "###.#../..#.#../###.###/#.....#/###...#",
            "#...###/#...#../###.###/..#...#/..#.###",
            "#...###/#.....#/###.###/..#...#/..#.###",
            "###.###/#.#...#/###.###/..#.#../..#.###",
            "###.###/###.###/###.###/###.###/###.###",
            "#...#",
        ] {
            assert!(!reads(other), "{other}");
        }
    }
}
