//! Boards that look like a kind that is read, but have other rules. A reader must refuse them.
//!
//! The Sudoku variants have the givens of a plain Sudoku, so that often only their ink gives them away.

use unriddle::{Cell, Grid, Place, Random};
use unriddle_scene::geometry::{middle, point};
use unriddle_vision::Sign;

use crate::Result;
use crate::drawing::{BoardSpec, Extra, Kind, Mark};
use crate::puzzles::{self, neighbours, shuffled};

/// A puzzle that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// Sudoku with outlined cages and their sums.
    Killer,
    /// The same with tints in place of outlines.
    TintedKiller,
    /// Sudoku with lines along its diagonals.
    Diagonal,
    /// Sudoku with shaded diagonals.
    ShadedDiagonal,
    /// Sudoku with four shaded boxes more.
    Windoku,
    /// Sudoku with regions in place of boxes.
    Jigsaw,
    /// The same with tints in place of heavy lines.
    TintedJigsaw,
    /// Sudoku with dots or signs between cells.
    Kropki,
    /// Sudoku with thermometers.
    Thermo,
    /// Sudoku with sums beside its rows and columns.
    Sandwich,
    /// Cages of heavy lines, with a label in each.
    Calcudoku,
    /// A plain grid with signs between its cells.
    Futoshiki,
    /// Regions with a few numbers.
    Suguru,
    /// Blocks, and numbers in corners.
    Crossword,
    /// Runs of numbers above the grid and to its left.
    Nonogram,
}

impl Other {
    /// Every one.
    pub const ALL: [Self; 15] = [
        Self::Killer,
        Self::TintedKiller,
        Self::Diagonal,
        Self::ShadedDiagonal,
        Self::Windoku,
        Self::Jigsaw,
        Self::TintedJigsaw,
        Self::Kropki,
        Self::Thermo,
        Self::Sandwich,
        Self::Calcudoku,
        Self::Futoshiki,
        Self::Suguru,
        Self::Crossword,
        Self::Nonogram,
    ];

    /// A board of this puzzle.
    pub fn board(self, random: &mut Random) -> Result<BoardSpec> {
        match self {
            Self::Calcudoku => Ok(calcudoku(random)),
            Self::Suguru => suguru(random),
            Self::Crossword => Ok(crossword(random)),
            Self::Nonogram => Ok(nonogram(random)),
            _ => {
                Ok(self.varied(sudoku(if self == Self::Futoshiki { 4..=6 } else { 9..=9 }, random)?, random))
            }
        }
    }

    fn varied(self, mut board: BoardSpec, random: &mut Random) -> BoardSpec {
        let size = board.size();
        let shading = |is_shaded: &dyn Fn(Cell) -> bool| {
            vec![Extra::Shading(Grid::from_fn(size, |cell| is_shaded(cell).into()))]
        };
        let tinted = |groups: &Grid| Extra::Shading(Grid::from_fn(size, |cell| groups[cell] + 2));
        // Sums and thermometers are there to stand in for givens.
        board.marks.retain(|_| !matches!(self, Self::Thermo | Self::Sandwich) || random.chance(0.6));
        board.extras = match self {
            Self::Killer | Self::TintedKiller => {
                let cages = cages(size, random);
                let labels = labels(&cages, &[""], random);
                [vec![if self == Self::Killer { Extra::Cages(cages) } else { tinted(&cages) }], labels]
                    .concat()
            }
            Self::Diagonal => vec![Extra::Diagonals],
            Self::ShadedDiagonal => {
                shading(&|cell| cell.row == cell.column || cell.row + cell.column == size - 1)
            }
            Self::Windoku => shading(&|cell| cell.row % 4 != 0 && cell.column % 4 != 0),
            Self::Jigsaw => {
                board.groups = jagged(&board.groups, random);
                Vec::new()
            }
            Self::TintedJigsaw => {
                let boxes = std::mem::replace(&mut board.groups, Grid::blank(size));
                vec![tinted(&jagged(&boxes, random))]
            }
            Self::Kropki => {
                let set: &[&str] = random.pick(&[&["●", "○"], &["X", "V"], &["<", ">"]]).as_slice();
                signs(size, set, random)
            }
            Self::Futoshiki => {
                board.groups = Grid::blank(size);
                signs(size, &["<", ">"], random)
            }
            Self::Thermo => (0..6).map(|_| Extra::Thermometer(walk(size, 5, |_| true, random))).collect(),
            _ => {
                let places = (0..size as isize).flat_map(|at| [Place::new(-1, at), Place::new(at, -1)]);
                places.map(|place| Extra::Number(middle(place), random.below(24))).collect()
            }
        };
        board
    }
}

/// A Sudoku that nobody has started. Half have too few givens to be proper by the plain rules.
fn sudoku(sizes: std::ops::RangeInclusive<usize>, random: &mut Random) -> Result<BoardSpec> {
    loop {
        let mut board = puzzles::any(Kind::Sudoku, random)?.board;
        if sizes.contains(&board.size()) {
            let kept = *random.pick(&[1.0, 0.7]);
            board.marks.retain(|(_, mark)| matches!(mark, Mark::Given(_)) && random.chance(kept));
            return Ok(board);
        }
    }
}

/// Up to so many free cells, each beside the one before.
fn walk(size: usize, length: usize, is_free: impl Fn(Cell) -> bool, random: &mut Random) -> Vec<Cell> {
    let mut cells =
        Vec::from_iter(shuffled(Cell::all(size, size), random).into_iter().find(|&cell| is_free(cell)));
    while let Some(&last) = cells.last().filter(|_| cells.len() < length) {
        let free = neighbours(last, size).filter(|&cell| is_free(cell) && !cells.contains(&cell));
        let Some(next) = shuffled(free, random).pop() else { break };
        cells.push(next);
    }
    cells
}

fn cages(size: usize, random: &mut Random) -> Grid {
    let mut cages = Grid::blank(size);
    for number in 1..=(size * size) as u8 {
        let cells = walk(size, 2 + random.below(4), |cell| cages[cell] == 0, random);
        cells.into_iter().for_each(|cell| cages[cell] = number);
    }
    cages
}

/// A number in the first cell of each cage, with one of the endings.
fn labels(cages: &Grid, endings: &[&str], random: &mut Random) -> Vec<Extra> {
    let is_first = |&cell: &Cell| cages.cells().find(|&other| cages[other] == cages[cell]) == Some(cell);
    let label = |cell| Extra::Label(cell, format!("{}{}", 3 + random.below(22), random.pick(endings)));
    cages.cells().filter(is_first).map(label).collect()
}

/// Boxes that have traded some cells.
fn jagged(boxes: &Grid, random: &mut Random) -> Grid {
    let (mut regions, size) = (boxes.clone(), boxes.size());
    let mut kept = Vec::new();
    for cell in shuffled(boxes.cells(), random) {
        let other = neighbours(cell, size).find(|&other| regions[other] != regions[cell]);
        if let Some(other) = other.filter(|_| !kept.contains(&cell) && kept.len() < 4 * size) {
            regions[cell] = regions[other];
            kept.extend([cell, other]);
        }
    }
    regions
}

fn signs(size: usize, set: &[&'static str], random: &mut Random) -> Vec<Extra> {
    let pairs = Cell::all(size, size).flat_map(|cell| neighbours(cell, size).map(move |other| [cell, other]));
    let pairs = shuffled(pairs.filter(|[one, other]| one < other), random);
    let count = (pairs.len() as f32 * random.between(0.18..0.35)) as usize;
    pairs[..count].iter().map(|&cells| Extra::Sign(cells, set[random.below(set.len())])).collect()
}

/// A grid with heavy lines between its groups, and nothing in its cells.
fn empty(groups: Grid, extras: Vec<Extra>) -> BoardSpec {
    BoardSpec { kind: Kind::Sudoku, groups, marks: Vec::new(), extras }
}

fn calcudoku(random: &mut Random) -> BoardSpec {
    let cages = cages(4 + random.below(6), random);
    let labels = labels(&cages, &["+", "−", "×", "÷"], random);
    empty(cages, labels)
}

/// The regions are those of a proper Star Battle.
fn suguru(random: &mut Random) -> Result<BoardSpec> {
    let mut board = empty(puzzles::any(Kind::StarBattle, random)?.board.groups, Vec::new());
    let cells = shuffled(board.groups.cells(), random).into_iter().take(board.size() - 1 + random.below(6));
    board.marks =
        cells.map(|cell| (cell.into(), Mark::Given(Sign::Number(1 + random.below(5) as u8)))).collect();
    Ok(board)
}

fn crossword(random: &mut Random) -> BoardSpec {
    let size = 5 + random.below(11);
    let blocks = Grid::from_fn(size, |cell| {
        random.chance(if cell.row & cell.column & 1 == 1 { 0.7 } else { 0.1 }).into()
    });
    let starts_a_word = |cell: Cell| {
        cell.row.min(cell.column) == 0
            || neighbours(cell, size).any(|other| other < cell && blocks[other] == 1)
    };
    let numbered = blocks.cells().filter(|&cell| blocks[cell] == 0 && starts_a_word(cell));
    let labels = (1..).zip(numbered).map(|(number, cell): (usize, _)| Extra::Label(cell, number.to_string()));
    let extras = blocks.cells().filter(|&cell| blocks[cell] == 1).map(Extra::Block).chain(labels).collect();
    empty(Grid::blank(size), extras)
}

fn nonogram(random: &mut Random) -> BoardSpec {
    let (size, mut extras) = (*random.pick(&[5, 5, 6, 8, 10, 15]), Vec::new());
    for line in 0..2 * size {
        let is_filled: Vec<bool> = (0..size).map(|_| random.chance(0.6)).collect();
        let runs = is_filled.split(|is_filled| !is_filled).map(<[bool]>::len).filter(|&run| run > 0);
        extras.extend(runs.take(3).enumerate().map(|(rank, run)| {
            let (along, out) = ((line / 2) as f32 + 0.5, -0.5 - 0.7 * rank as f32);
            Extra::Number(if line % 2 == 0 { point(along, out) } else { point(out, along) }, run)
        }));
    }
    let fives =
        Grid::from_fn(size, |cell| if size > 9 { (cell.row / 5 * 3 + cell.column / 5) as u8 } else { 0 });
    BoardSpec { kind: Kind::Skyscrapers, ..empty(fives, extras) }
}
