//! Proper puzzles with a player's marks on them, as boards to take pictures of.

use unriddle::skyscrapers::Side;
use unriddle::sudoku::Boxes;
use unriddle::{Cell, Grid, Outcome, Place, Puzzle, Random, Uniqueness, skyscrapers, starbattle, sudoku};
use unriddle_vision::Sign;

use crate::Result;
use crate::drawing::{BoardSpec, Kind, Mark};

/// A board, and what a reader should make of it.
pub struct Labelled {
    /// What to show.
    pub board: BoardSpec,
    /// The puzzle, in the text form.
    pub puzzle: String,
    /// The player's entries, as rows with slashes between them.
    pub entries: String,
}

/// A puzzle with exactly one solution. About half have been started, and some of those have a mistake.
pub fn any(kind: Kind, random: &mut Random) -> Result<Labelled> {
    match kind {
        Kind::Sudoku => any_sudoku(random),
        Kind::StarBattle => any_star_battle(random),
        Kind::Skyscrapers => any_skyscrapers(random),
    }
}

pub(crate) fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    random.shuffle(&mut items);
    items
}

/// A full grid with no value twice in a row, a column or a box of this shape.
fn full_grid(Boxes { rows, columns }: Boxes, random: &mut Random) -> Grid {
    let mut lines = |groups: usize, each: usize| -> Vec<usize> {
        shuffled(0..groups, random)
            .into_iter()
            .flat_map(|group| shuffled(group * each..(group + 1) * each, random))
            .collect()
    };
    let (down, across, size) = (lines(columns, rows), lines(rows, columns), rows * columns);
    let values = shuffled(1..=size as u8, random);
    Grid::from_fn(size, |cell| {
        values[(down[cell.row] % rows * columns + down[cell.row] / rows + across[cell.column]) % size]
    })
}

fn any_sudoku(random: &mut Random) -> Result<Labelled> {
    let (rows, columns) =
        *random.pick(&[(2, 2), (2, 3), (3, 2), (3, 4), (4, 4), (3, 3), (3, 3), (3, 3), (3, 3), (3, 3)]);
    let boxes = Boxes { rows, columns };
    let puzzle = |givens: &Grid| {
        let mut draft = sudoku::Draft::new(givens.clone());
        draft.boxes = Some(boxes);
        draft.validate()
    };
    let solution = full_grid(boxes, random);
    let (mut givens, size) = (solution.clone(), solution.size());
    for cell in shuffled(solution.cells(), random)
        .into_iter()
        .take(size * size * if size > 9 { 55 } else { 68 } / 100)
    {
        givens[cell] = 0;
        givens[cell] = if puzzle(&givens)?.solve().is_unique() { 0 } else { solution[cell] };
    }
    let groups = Grid::from_fn(size, |cell| (cell.row / rows * rows + cell.column / columns) as u8);
    let (marks, entries) = numbers(&givens, &solution, random);
    Ok(Labelled {
        board: BoardSpec { kind: Kind::Sudoku, groups, marks, extras: Vec::new() },
        puzzle: puzzle(&givens)?.to_text(),
        entries,
    })
}

/// The givens and a player's marks, and that player's entries as text.
fn numbers(givens: &Grid, solution: &Grid, random: &mut Random) -> (Vec<(Place, Mark)>, String) {
    let (size, has_letters) = (givens.size(), random.chance(0.5));
    let sign =
        |value: u8| if value > 9 && has_letters { Sign::Letter(value - 10) } else { Sign::Number(value) };
    let progress = if random.chance(0.5) { random.between(0.1..1.0) } else { 0.0 };
    let noted = if progress > 0.0 && size <= 9 && random.chance(0.4) { 0.4 } else { 0.0 };
    let (mut marks, mut entries) = (Vec::new(), Grid::blank(size));
    for cell in givens.cells() {
        let mark = if givens[cell] != 0 {
            Mark::Given(sign(givens[cell]))
        } else if random.chance(progress) {
            entries[cell] = if random.chance(0.04) { 1 + random.below(size) as u8 } else { solution[cell] };
            Mark::Entry(sign(entries[cell]))
        } else if random.chance(noted) {
            Mark::Notes(
                (1..=size as u8).filter(|&value| value == solution[cell] || random.chance(0.2)).collect(),
            )
        } else {
            continue;
        };
        marks.push((cell.into(), mark));
    }
    (marks, entries.rows().join("/"))
}

fn any_skyscrapers(random: &mut Random) -> Result<Labelled> {
    let size = 4 + random.below(4);
    let solution = full_grid(Boxes { rows: 1, columns: size }, random);
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right]
        .into_iter()
        .flat_map(|side| (0..size).map(move |line| (side, line)));
    let (mut draft, mut clues) = (skyscrapers::Draft::new(Grid::blank(size)), Vec::new());
    let missing = *random.pick(&[0.0, 0.3]);
    for ((side, line), place) in sides.zip(Place::around(size)).filter(|_| !random.chance(missing)) {
        let height = |step: usize| match side {
            Side::Top => solution[Cell::new(step, line)],
            Side::Bottom => solution[Cell::new(size - 1 - step, line)],
            Side::Left => solution[Cell::new(line, step)],
            Side::Right => solution[Cell::new(line, size - 1 - step)],
        };
        let seen =
            (0..size).filter(|&step| (0..step).all(|nearer| height(nearer) < height(step))).count() as u8;
        draft.clues.push((side, line, seen));
        clues.push((place, Mark::Given(Sign::Number(seen))));
    }
    while let Some(cell) = rival(draft.clone().validate()?.solve(), &solution) {
        draft.givens[cell] = solution[cell];
    }
    let (marks, entries) = numbers(&draft.givens, &solution, random);
    let board = BoardSpec {
        kind: Kind::Skyscrapers,
        groups: Grid::blank(size),
        marks: [marks, clues].concat(),
        extras: Vec::new(),
    };
    Ok(Labelled { board, puzzle: draft.validate()?.to_text(), entries })
}

/// A cell in which some other solution differs from the one that is wanted.
fn rival(outcome: Outcome<Grid>, wanted: &Grid) -> Option<Cell> {
    let Outcome::Solved(solved) = outcome else { return None };
    let Uniqueness::Multiple { other, .. } = solved.uniqueness else { return None };
    [solved.solution, other].into_iter().find_map(|other| other.first_difference(wanted))
}

fn any_star_battle(random: &mut Random) -> Result<Labelled> {
    let size = 5 + random.below(7);
    let (regions, stars) = loop {
        let columns = shuffled(0..size, random);
        let stars = Grid::from_fn(size, |cell| u8::from(columns[cell.row] == cell.column));
        if columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1)
            && let Some(regions) = regions_around(&stars, random)
        {
            break (regions, stars);
        }
    };
    let (progress, crossed) =
        if random.chance(0.5) { (random.between(0.0..0.9), random.between(0.0..0.8)) } else { (0.0, 0.0) };
    let entries = Grid::from_fn(size, |cell| match stars[cell] {
        1 => u8::from(random.chance(progress)),
        _ => 2 * u8::from(random.chance(crossed)),
    });
    let mark = |cell: Cell| {
        Some((
            cell.into(),
            Mark::Entry([Sign::Star, Sign::Cross][usize::from(entries[cell]).checked_sub(1)?]),
        ))
    };
    let mut met = Vec::new();
    let groups = Grid::from_fn(size, |cell| {
        met.extend((!met.contains(&regions[cell])).then_some(regions[cell]));
        met.iter().take_while(|&&region| region != regions[cell]).count() as u8
    });
    let puzzle = starbattle::Draft::new(groups.clone(), 1).validate()?.to_text();
    let board = BoardSpec {
        kind: Kind::StarBattle,
        groups,
        marks: entries.cells().filter_map(mark).collect(),
        extras: Vec::new(),
    };
    Ok(Labelled {
        board,
        puzzle,
        entries: entries.rows_with(|mark| ['.', '*', 'x'][usize::from(mark)]).join("/"),
    })
}

pub(crate) fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let Place { row, column } = cell.into();
    [(-1, 0), (1, 0), (0, -1), (0, 1)]
        .into_iter()
        .filter_map(move |(down, right)| Place::new(row + down, column + right).cell(size))
}

/// Grows a region from each star, a cell at a time, and takes back each cell that would allow another solution.
fn regions_around(stars: &Grid, random: &mut Random) -> Option<Grid> {
    const UNCLAIMED: u8 = u8::MAX;
    let size = stars.size();
    let mut regions = Grid::from_fn(size, |cell| if stars[cell] == 1 { cell.row as u8 } else { UNCLAIMED });
    loop {
        let free = regions.cells().filter(|&cell| regions[cell] == UNCLAIMED);
        let moves = free.flat_map(|cell| neighbours(cell, size).map(move |from| (cell, from)));
        let moves = shuffled(moves.filter(|&(_, from)| regions[from] != UNCLAIMED), random);
        if moves.is_empty() {
            return Some(regions);
        }
        let is_kept = |&(cell, from): &(Cell, Cell)| {
            regions[cell] = regions[from];
            let is_unique = placings(&regions, &mut Vec::new()) == 1;
            regions[cell] = if is_unique { regions[from] } else { UNCLAIMED };
            is_unique
        };
        moves.iter().position(is_kept)?;
    }
}

/// In how many ways, up to two, one star for each further row fits into the claimed cells.
fn placings(regions: &Grid, columns: &mut Vec<usize>) -> usize {
    let (size, row, mut found) = (regions.size(), columns.len(), 0);
    if row == size {
        return 1;
    }
    for column in 0..size {
        let region = regions[Cell::new(row, column)];
        let clashes = |(above, &other): (usize, &usize)| {
            other == column
                || regions[Cell::new(above, other)] == region
                || (above + 1 == row && other.abs_diff(column) == 1)
        };
        if found < 2 && usize::from(region) < size && !columns.iter().enumerate().any(clashes) {
            columns.push(column);
            found += placings(regions, columns);
            columns.pop();
        }
    }
    found
}
