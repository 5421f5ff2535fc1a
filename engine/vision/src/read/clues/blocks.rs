//! Blocks, and the sums of the runs that start beside them.

use unriddle_core::Cell;
use unriddle_grid::{Clue, Sums};
use unriddle_raster::stats::mean;
use unriddle_scene::geometry::point;

use super::{Choice, Clues, Seen};
use crate::fix::Part;
use crate::layout::Zone;
use crate::lettering::{Character, HEIGHT};
use crate::models::logistic;
use crate::numbers::Givens;
use crate::rectify::corner_of;
use crate::small_print::{likeliest, spellings, usual_height};
use crate::{GridScan, Marking};

/// `None` if the board has no blocks, or if they bear no sums, like those of a crossword.
pub(super) fn find(board: &GridScan<'_>, clues: &mut Clues) -> Option<()> {
    let extent = board.extent();
    board.degree(Marking::Blocks)?;
    let all: Vec<f32> = extent.cells().map(|cell| odds_of_a_block(board, cell)).collect();
    let odds = |cell: Cell| all[cell.row * extent.columns + cell.column];
    // The lengths of the runs below a cell and to its right.
    let runs = |Cell { row, column }: Cell| {
        let is_open = |cell: &Cell| odds(*cell) < 0.5;
        let down = (row + 1..extent.rows).map(|row| Cell::new(row, column)).take_while(is_open).count();
        [down, (column + 1..extent.columns).map(|column| Cell::new(row, column)).take_while(is_open).count()]
    };
    let heads: Vec<Cell> = extent.cells().filter(|&cell| odds(cell) > 0.02 && runs(cell) != [0, 0]).collect();
    let area = |&cell: &Cell| [point(-0.1, -0.1), point(1.1, 1.1)].map(|at| corner_of(cell) + at);
    let found = board.characters(&heads.iter().map(area).collect::<Vec<_>>(), 0.26, HEIGHT);
    let (height, mut legible) = (usual_height(found.iter().flatten()), Vec::new());
    for cell in extent.cells() {
        let characters = heads.iter().position(|&head| head == cell).map_or(&[][..], |index| &found[index]);
        let (lengths, halves) = (runs(cell), halves(characters, cell, runs(cell), height));
        let [down, across] = [0, 1].map(|half| sums(&halves[half], lengths[half]));
        let mut options = vec![(Seen::Nothing, 1.0 - odds(cell))];
        for (&(down, one), &(across, other)) in
            down.iter().flat_map(|down| across.iter().map(move |it| (down, it)))
        {
            options.push((Seen::Clue(Clue::Block(cell, Sums { down, across })), odds(cell) * one * other));
        }
        let is_missed = |half: usize| lengths[half] > 1 && [&down, &across][half][0].0.is_none();
        let is_illegible = odds(cell) > 0.5 && (is_missed(0) || is_missed(1));
        legible.extend((odds(cell) > 0.5 && lengths != [0, 0]).then_some(f32::from(!is_illegible)));
        clues.choices.push(Choice { is_illegible, ..Choice::new(Some((cell.into(), Part::Block)), options) });
    }
    let explained = [Marking::Blocks, Marking::Labels, Marking::Shading, Marking::Diagonals, Marking::Tokens];
    clues.explains.extend(explained.into_iter().chain([
        Marking::Borders,
        Marking::Windows,
        Marking::Margins,
    ]));
    (clues.are_telling, clues.givens) = (true, Givens::Few);
    (mean(legible) > 0.5).then_some(())
}

/// Where the layout model is unsure, a cell is likely to be what the sure cells of its colour are.
fn odds_of_a_block(board: &GridScan<'_>, cell: Cell) -> f32 {
    const SURE: f32 = 0.99;
    let open = |cell: Cell| board.layout[cell].is(Zone::Open);
    if cell.row.min(cell.column) == 0 {
        return 1.0;
    } else if !(1.0 - SURE..SURE).contains(&open(cell)) {
        return 1.0 - open(cell);
    }
    let nearest = |is_open: bool| {
        let sure = board
            .extent()
            .cells()
            .filter(|&other| (if is_open { open(other) } else { 1.0 - open(other) }) >= SURE);
        sure.map(|other| (board.cell(other).rim - board.cell(cell).rim).length()).fold(255.0, f32::min)
    };
    let likeness = (nearest(true) - nearest(false)) / (nearest(true) + nearest(false) + 10.0);
    logistic(((1.0 - open(cell)) / open(cell)).ln() + 5.0 * likeness)
}

/// The characters of the sum below a block's diagonal, and of the one above it.
fn halves(characters: &[Character], cell: Cell, runs: [usize; 2], height: f32) -> [Vec<Character>; 2] {
    let inside = |seen: &Character| seen.centre - corner_of(cell);
    let is_own = |seen: &&Character| {
        let at = inside(seen);
        (0.0..1.0).contains(&at.x)
            && (0.0..1.0).contains(&at.y)
            && (0.7..1.4).contains(&(seen.height / height))
    };
    let own: Vec<Character> = characters.iter().filter(is_own).copied().collect();
    // Two digits on one level are one sum, even if the first is over the diagonal.
    let half = |seen: &Character| {
        let is_level = |other: &&Character| {
            let apart = other.centre - seen.centre;
            apart.y.abs() < 0.35 * height && apart.x.abs() < 1.15 * height
        };
        let above = mean(own.iter().filter(is_level).map(|other| inside(other).x - inside(other).y));
        usize::from(runs[0] == 0 || (runs[1] > 0 && above > 0.0))
    };
    [0, 1].map(|wanted| own.iter().filter(|seen| half(seen) == wanted).copied().collect())
}

/// What some characters may say of a run of this length, the likeliest first.
fn sums(characters: &[Character], length: usize) -> Vec<(Option<u8>, f32)> {
    if length == 0 {
        return vec![(None, 1.0)];
    }
    let (least, most) = ((1..=length).sum::<usize>(), (1..=9).rev().take(length).sum::<usize>());
    let sum = |(text, odds): (String, f32)| {
        let sum = text.parse::<u8>().ok().filter(|sum| (1..=45).contains(sum) && !text.starts_with('0'))?;
        Some((Some(sum), if (least..=most).contains(&sum.into()) { odds } else { 1e-3 * odds }))
    };
    let spelled = spellings(characters, "0123456789").into_iter().filter_map(sum);
    let mut options = likeliest(spelled.chain([(None, 1e-3)]), 5);
    let total: f32 = options.iter().map(|(_, odds)| odds).sum();
    options.iter_mut().for_each(|(_, odds)| *odds /= total);
    options
}
