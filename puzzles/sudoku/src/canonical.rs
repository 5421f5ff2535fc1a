//! One form for all the disguises of a Sudoku. Ids are hashes of it, so nothing here may change what it gives.
//!
//! Up to 9×9, the disguises are relabelling, transposing, and reordering bands, stacks and the lines within them:
//! 3,359,232 arrangements of a 9×9 grid. Each line gets a *mark*, a hash of how its givens lie among the others, which
//! no disguise changes. Only arrangements with their marks in order are compared, and usually there is just one.
//! Larger grids, and those with further clues, are only relabelled, turned and mirrored.

use unriddle_core::Grid;
use unriddle_csp::Frame;
use unriddle_grid::{Board, Clue, text};

use crate::genre::BOARDS;
use crate::{Boxes, Sudoku};

const LARGEST: usize = 9;
/// How many times the marks of lines and values are worked out from each other.
const ROUNDS: usize = 3;

type Line = [u8; LARGEST];

/// The boxes' height and width, and then the cells.
pub(crate) fn form(sudoku: &Sudoku) -> Vec<u8> {
    let (size, Boxes { rows, columns }) = (sudoku.size(), sudoku.boxes());
    let shape = [rows.min(columns), rows.max(columns)];
    let is_wide = |is_transposed: bool| if is_transposed { columns <= rows } else { rows <= columns };
    let cells = if size > LARGEST {
        let frames = Frame::all(size).filter(|frame| is_wide(frame.is_transposed()));
        frames.map(|frame| frame.relabelled(sudoku.givens()).0).min()
    } else {
        let marks = marks(sudoku);
        let firsts = [0, 1].into_iter().filter(|&axis| is_wide(axis == 1));
        let sorted = |axis: usize| {
            let mut sorted = marks[axis];
            sorted.sort_unstable();
            sorted
        };
        let least = firsts.clone().map(sorted).min();
        firsts
            .filter(|&axis| Some(sorted(axis)) == least)
            .map(|axis| least_cells(sudoku, &marks, axis, shape))
            .min()
    };
    shape.map(|side| side as u8).into_iter().chain(cells.unwrap_or_default()).collect()
}

/// The least text of a board with further clues, when it is turned and mirrored.
pub(crate) fn variant_form(board: &Board) -> Vec<u8> {
    let texts = board.frames().map(|frame| text::lines(&BOARDS, &renamed(board.turned(frame))).join("/"));
    texts.min().unwrap_or_default().into_bytes()
}

/// The board with its regions named as they first appear, and its values too unless sums or pencil marks name them.
pub(crate) fn renamed(mut board: Board) -> Board {
    let rename = |grid: &mut Grid, before_first: u8| {
        let upright = Frame::all(grid.extent()).next().expect("there are eight frames");
        let names = upright.relabelled(grid).0;
        grid.values_mut().iter_mut().zip(names).for_each(|(value, name)| *value = before_first + name);
    };
    if !board.clues.iter().any(|clue| matches!(clue, Clue::Cage(_) | Clue::Candidates(..))) {
        rename(&mut board.givens, 0);
    }
    for clue in &mut board.clues {
        if let Clue::Regions(letters) = clue {
            rename(letters, b'A' - 1);
        }
    }
    board
}

fn mix(mark: u64) -> u64 {
    let mark = (mark ^ mark >> 29).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mark ^ mark >> 32
}

/// The marks of the rows and of the columns. Lines of one band or stack share their upper half.
fn marks(sudoku: &Sudoku) -> [[u64; LARGEST]; 2] {
    let (size, boxes, mut givens) = (sudoku.size(), sudoku.boxes(), Vec::with_capacity(LARGEST * LARGEST));
    for (row, values) in sudoku.givens().values().chunks(size).enumerate() {
        let given = values.iter().enumerate().filter(|&(_, &value)| value != 0);
        givens.extend(given.map(|(column, &value)| [row, column, usize::from(value - 1)]));
    }
    let [mut rows, mut columns, mut values] = [[0u64; LARGEST]; 3];
    for _ in 0..ROUNDS {
        let mut sums = [[0u64; LARGEST]; 3];
        for &[row, column, value] in &givens {
            let (across, down) = (rows[row], columns[column]);
            let heard = [down ^ mix(values[value]), across ^ mix(values[value]), across.wrapping_add(down)];
            for ((sums, at), heard) in sums.iter_mut().zip([row, column, value]).zip(heard) {
                sums[at] = sums[at].wrapping_add(mix(heard));
            }
        }
        for (sums, width) in sums.iter_mut().zip([boxes.rows, boxes.columns]) {
            for group in sums[..size].chunks_mut(width) {
                let shared = group.iter().fold(0, |sum: u64, &mark| sum.wrapping_add(mix(mark))) << 32;
                group.iter_mut().for_each(|mark| *mark = shared | mix(*mark ^ shared) >> 32);
            }
        }
        [rows, columns, values] = sums;
    }
    [rows, columns]
}

/// The lines that may come after some others, in groups of `width`: those with the least mark that keep groups whole.
fn successors(marks: &[u64], width: usize, before: &[u8]) -> impl Iterator<Item = u8> {
    let group =
        before.last().filter(|_| !before.len().is_multiple_of(width)).map(|&last| usize::from(last) / width);
    let lines = group.map_or(0..marks.len(), |group| group * width..(group + 1) * width);
    let used = before.iter().fold(0u16, |used, line| used | 1 << line);
    let free = lines.filter(move |line| used >> line & 1 == 0);
    let least = free.clone().map(|line| marks[line]).min();
    free.filter(move |&line| Some(marks[line]) == least).map(|line| line as u8)
}

/// The least of the arrangements whose rows are the lines of one axis.
fn least_cells(sudoku: &Sudoku, marks: &[[u64; LARGEST]; 2], axis: usize, shape: [usize; 2]) -> Vec<u8> {
    let (size, values) = (sudoku.size(), sudoku.givens().values());
    let mut lines = [Line::default(); LARGEST];
    for (row, values) in values.chunks(size).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            *(if axis == 0 { &mut lines[row][column] } else { &mut lines[column][row] }) = value;
        }
    }
    let marks = [&marks[axis][..size], &marks[1 - axis][..size]];
    let mut search =
        Arranging { lines, marks, shape, orders: [Line::default(); 2], best: [[u8::MAX; LARGEST]; LARGEST] };
    search.columns(0);
    search.best[..size].iter().flat_map(|row| &row[..size]).copied().collect()
}

struct Arranging<'a> {
    lines: [Line; LARGEST],
    /// These three are for the rows, then for the columns.
    marks: [&'a [u64]; 2],
    shape: [usize; 2],
    orders: [Line; 2],
    best: [Line; LARGEST],
}

impl Arranging<'_> {
    fn columns(&mut self, placed: usize) {
        if placed == self.marks[1].len() {
            return self.rows(0, [0; LARGEST + 1]);
        }
        let before = self.orders[1];
        for column in successors(self.marks[1], self.shape[1], &before[..placed]) {
            self.orders[1][placed] = column;
            self.columns(placed + 1);
        }
    }

    /// Goes on from rows that read as the best do, with the labels that they gave to their values.
    fn rows(&mut self, placed: usize, labels: [u8; LARGEST + 1]) {
        let (size, before, mut has_tried_blank) = (self.marks[0].len(), self.orders[0], false);
        for row in successors(self.marks[0], self.shape[0], &before[..placed]) {
            let (line, mut labels, mut read) = (self.lines[usize::from(row)], labels, Line::default());
            // Blank rows of one band are all alike, and so are blank bands.
            let band =
                self.lines.chunks(self.shape[0]).nth(usize::from(row) / self.shape[0]).unwrap_or_default();
            let alike = if placed.is_multiple_of(self.shape[0]) { band } else { &[line] };
            if alike.iter().all(|line| *line == Line::default())
                && std::mem::replace(&mut has_tried_blank, true)
            {
                continue;
            }
            let mut used = labels.into_iter().max().unwrap_or(0);
            for (read, &column) in read.iter_mut().zip(&self.orders[1][..size]) {
                let value = usize::from(line[usize::from(column)]);
                if value != 0 && labels[value] == 0 {
                    used += 1;
                    labels[value] = used;
                }
                *read = labels[value];
            }
            if read < self.best[placed] {
                self.best[placed..].fill([u8::MAX; LARGEST]);
                self.best[placed] = read;
            }
            if read == self.best[placed] {
                self.orders[0][placed] = row;
                self.rows(placed + 1, labels);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unriddle_core::{Budget, Cell, Grid, Random, Search};

    use super::*;
    use crate::{Draft, solve};

    fn disguised(sudoku: &Sudoku, random: &mut Random) -> Sudoku {
        let (size, Boxes { rows, columns }) = (sudoku.size(), sudoku.boxes());
        let mut order = |width: usize| {
            let mut groups: Vec<Vec<usize>> =
                (0..size / width).map(|group| (group * width..).take(width).collect()).collect();
            groups.iter_mut().for_each(|group| random.shuffle(group));
            random.shuffle(&mut groups);
            groups.concat()
        };
        let (down, across, labels, is_transposed) =
            (order(rows), order(columns), order(1), random.chance(0.5));
        let givens = Grid::from_fn(size, |Cell { row, column }| {
            let (row, column) = if is_transposed { (column, row) } else { (row, column) };
            sudoku.givens()[Cell::new(down[row], across[column])]
                .checked_sub(1)
                .map_or(0, |value| labels[usize::from(value)] as u8 + 1)
        });
        Draft {
            givens,
            boxes: Some(if is_transposed { Boxes { rows: columns, columns: rows } } else { sudoku.boxes() }),
        }
        .validate()
        .unwrap()
    }

    #[test]
    fn no_disguise_changes_the_form_however_few_or_many_the_givens() {
        let (random, budget) = (&mut Random::new("canonical", 0, 0), Budget::unlimited());
        for (size, percent) in
            [4, 6, 8, 9].into_iter().flat_map(|size| (0..=100).step_by(2).map(move |percent| (size, percent)))
        {
            let full = solve::random_solution(size, random, &mut Search::new(&budget)).unwrap();
            let givens = Grid::from_fn(size, |cell| full[cell] * u8::from(random.below(100) < percent));
            let sudoku = Draft::new(givens).validate().unwrap();
            (0..3).for_each(|_| assert_eq!(form(&disguised(&sudoku, random)), form(&sudoku), "{sudoku:?}"));
        }
    }

    #[test]
    fn a_variant_keeps_its_form_only_in_the_disguises_that_its_clues_allow() {
        for mix in crate::mixes::mixes(9) {
            let board = crate::mixes::full_board(9, mix, &mut Random::new("canonical", mix, 0));
            let (form, mut renamed) = (variant_form(&board), board.clone());
            assert!(board.frames().all(|frame| variant_form(&board.turned(frame)) == form));
            if let Clue::Regions(letters) = &mut renamed.clues[0] {
                letters.values_mut().iter_mut().for_each(|letter| *letter = b'Z' - (*letter - b'A'));
            }
            assert_eq!(variant_form(&renamed), form);
            renamed.givens.values_mut().iter_mut().for_each(|value| *value = *value % 9 + 1);
            assert_eq!(variant_form(&renamed) == form, board.cages().next().is_none());
            let mut swapped = board.clone();
            swapped.givens.values_mut()[..27].rotate_left(9);
            assert_ne!(variant_form(&swapped), form);
        }
    }

    #[test]
    fn the_288_full_grids_of_four_are_two_in_disguise() {
        let (blank, budget) = (Draft::new(Grid::blank(4)).validate().unwrap(), Budget::unlimited());
        let all = unriddle_csp::first_solutions(300, |visit| {
            solve::each_solution(&blank, &[], &mut Search::new(&budget), visit)
        });
        let forms: BTreeSet<_> =
            all.unwrap().into_iter().map(|grid| form(&Draft::new(grid).validate().unwrap())).collect();
        assert_eq!(forms.len(), 2);
    }
}
