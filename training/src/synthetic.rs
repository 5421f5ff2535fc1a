//! Tiles from made-up boards, which are filled at random and cut as the reader cuts them.

use rayon::prelude::*;
use unriddle_core::{Cell, Grid, Place, Random};
use unriddle_media::decode;
use unriddle_scene::geometry::{Lattice, Point, point};
use unriddle_vision::{Sign, cut_tiles};

use crate::Result;
use crate::drawing::{Assets, BoardSpec, GridLayout, Kind, Mark, Medium, Style, scatter, take_picture};
use crate::tile_file::{Record, record};

/// The tiles of this many pages.
pub fn tiles(assets: &Assets, pages: u64) -> Result<Vec<Record>> {
    let page = |index| page(assets, &mut Random::new("glyph training", 0, index));
    Ok((0..pages).into_par_iter().map(page).collect::<Result<Vec<_>>>()?.concat())
}

fn page(assets: &Assets, random: &mut Random) -> Result<Vec<Record>> {
    let board = any_board(random);
    let medium = if random.chance(if board.kind == Kind::Sudoku { 0.72 } else { 0.4 }) {
        Medium::Paper
    } else {
        Medium::Screen
    };
    let style = Style::random(board.kind, medium, assets, random);
    let is_photo = random.chance(if medium == Medium::Paper { 0.9 } else { 0.15 });
    let margin = if board.kind == Kind::Skyscrapers { 1.4 } else { 0.5 };
    let layout = GridLayout {
        size: board.size(),
        pixels_in_a_cell: 17.0 + 43.0 * random.between(0.0..1.0).powf(0.8),
        margin: point(margin, margin),
    };
    let camera = is_photo.then(|| (0.0, random.between(0.0..1.0).powf(1.5)));
    let taken = take_picture(&board, &style, layout, camera, random)?;

    // The reader finds crossings and clues only roughly, so the cuts are a little off too.
    let (drift, wobble) = (scatter(random, 0.04), random.between(0.005..0.06));
    let lattice = Lattice::from_fn(board.size(), |row, column| {
        taken.lattice.map(point(column as f32, row as f32) + drift + scatter(random, wobble))
    });
    let picture = decode(&taken.file)?;
    let mut records = Vec::new();
    let cells = Cell::all(board.size(), board.size()).map(Place::from).collect();
    let clues = Place::around(board.size()).filter(|_| board.kind == Kind::Skyscrapers).collect();
    for (places, slack) in [(cells, 1e-3), (clues, 0.12)] as [(Vec<Place>, f32); 2] {
        let centres: Vec<Point> =
            places.iter().map(|&place| style.centre(place, board.size()) + scatter(random, slack)).collect();
        for (&place, tile) in places.iter().zip(cut_tiles(&picture, &lattice, centres.into_iter())) {
            records.push(match board.mark(place) {
                None => record(Sign::Blank, false, &tile),
                Some(Mark::Given(sign)) => record(*sign, false, &tile),
                Some(Mark::Entry(sign)) => record(*sign, medium == Medium::Paper, &tile),
                Some(Mark::Notes(_)) => record(Sign::Notes, medium == Medium::Paper, &tile),
            });
        }
    }
    Ok(records)
}

fn any_board(random: &mut Random) -> BoardSpec {
    let (kind, size) = match random.below(100) {
        0..6 => (Kind::StarBattle, 8),
        6..22 => (Kind::Skyscrapers, 6),
        _ => (Kind::Sudoku, 9),
    };
    let groups = Grid::from_fn(size, |cell| match kind {
        Kind::Sudoku => (cell.row / 3 * 3 + cell.column / 3) as u8,
        Kind::StarBattle => {
            ((cell.row + random.below(2)) / 3 * 3 + (cell.column + random.below(2)) / 3) as u8
        }
        Kind::Skyscrapers => 0,
    });
    let alphabet = if kind == Kind::Sudoku { random.below(24) } else { usize::MAX };
    let any_sign = |random: &mut Random| match alphabet {
        0 => Sign::Letter(random.below(16) as u8),
        1 | 2 if random.chance(0.7) => Sign::Letter(random.below(7) as u8),
        1 if random.chance(0.7) => Sign::Number(0),
        3 | 4 if random.chance(0.7) => Sign::Number(10 + random.below(7) as u8),
        _ => Sign::Number(1 + random.below(9) as u8),
    };
    let share = |random: &mut Random, chance: f32, most: f32| {
        if random.chance(chance) { random.between(0.3..1.0) * most } else { 0.0 }
    };
    let blanks = if random.chance(0.08) { 0.95 } else { random.between(0.0..0.25) };
    let (entries, notes) = (share(random, 0.8, 0.95), share(random, 0.3, 0.4));
    let mut marks = Vec::new();
    for cell in groups.cells() {
        let mark = match kind {
            _ if random.chance(blanks) => continue,
            Kind::StarBattle if random.chance(0.1) => Mark::Given(Sign::Other),
            Kind::StarBattle => Mark::Entry(*random.pick(&[Sign::Star, Sign::Cross])),
            _ if random.chance(notes) => {
                let density = random.between(0.05..0.45);
                let digits: Vec<u8> = (1..=9).filter(|_| random.chance(density)).collect();
                Mark::Notes(if digits.is_empty() { vec![1 + random.below(9) as u8] } else { digits })
            }
            _ if random.chance(entries) => Mark::Entry(any_sign(random)),
            _ if random.chance(0.02) => Mark::Given(Sign::Other),
            _ => Mark::Given(any_sign(random)),
        };
        marks.push((cell.into(), mark));
    }
    for place in Place::around(size).filter(|_| kind == Kind::Skyscrapers) {
        let sign = if random.chance(0.08) { Sign::Other } else { any_sign(random) };
        marks.extend(random.chance(0.8).then_some((place, Mark::Given(sign))));
    }
    BoardSpec { kind, groups, marks, extras: Vec::new() }
}
