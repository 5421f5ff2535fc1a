//! Boards that look like a puzzle that is read, but have other rules or none. A reader must refuse them.
//!
//! The Sudoku variants have the givens of a plain Sudoku, so that often only their ink gives them away.

use unriddle::{Cell, Extent, Grid, Place, Random};
use unriddle_scene::Sums;
use unriddle_vision::Sign;
use unriddle_vision::layout::{Between, neighbours};

use crate::drawing::{BoardSpec, Extra, Family, Mark};
use crate::{Result, puzzles};

/// A puzzle, or some other grid, that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// Sudoku with dots between cells.
    Kropki,
    /// Sudoku with inequalities between cells.
    GreaterThan,
    /// Sudoku with thermometers or arrows.
    Thermo,
    /// Sudoku with sums beside its rows and columns.
    Sandwich,
    /// Regions with a few numbers.
    Suguru,
    /// Blocks, numbers in corners, and perhaps letters.
    Crossword,
    /// A chequered board with pieces.
    Chess,
    /// The days of a month.
    Calendar,
    /// Words, numbers or letters in every cell.
    Table,
    /// Dots, with small numbers between them.
    Slitherlink,
    /// Blocks, some with a number.
    Akari,
    /// Numbers in rings or on discs, as in Bridges and Zip.
    Bridges,
    /// Trees, and a count beside each line.
    Tents,
    /// Walls.
    Maze,
}

impl Other {
    /// Every one.
    pub const ALL: [Self; 14] = [
        Self::Kropki,
        Self::GreaterThan,
        Self::Thermo,
        Self::Sandwich,
        Self::Suguru,
        Self::Crossword,
        Self::Chess,
        Self::Calendar,
        Self::Table,
        Self::Slitherlink,
        Self::Akari,
        Self::Bridges,
        Self::Tents,
        Self::Maze,
    ];

    /// Whether it is a Sudoku but for some markings.
    pub fn is_a_variant(self) -> bool {
        matches!(self, Self::Kropki | Self::GreaterThan | Self::Thermo | Self::Sandwich)
    }

    /// A board of this puzzle.
    pub fn board(self, random: &mut Random) -> Result<BoardSpec> {
        let extent = match self {
            Self::Chess => 8.into(),
            Self::Calendar => Extent::new(5 + random.below(2), 7),
            Self::Table => Extent::new(4 + random.below(7), 4 + random.below(7)),
            _ => (5 + random.below(7)).into(),
        };
        let mut board = match self {
            _ if self.is_a_variant() => sudoku(random)?,
            Self::Suguru => BoardSpec::empty(
                Family::Regions,
                puzzles::any(["starbattle", "calcudoku"][random.below(2)], random)?.board.groups,
            ),
            Self::Slitherlink | Self::Maze => BoardSpec::empty(Family::Unruled, Grid::blank(extent)),
            _ => BoardSpec::empty(Family::Plain, Grid::blank(extent)),
        };
        self.fill(&mut board, random);
        Ok(board)
    }

    fn fill(self, board: &mut BoardSpec, random: &mut Random) {
        let (extent, share) = (board.extent(), random.between(0.15..0.4));
        let some: Vec<Cell> = extent.cells().filter(|_| random.chance(share)).collect();
        let lines: Vec<[Cell; 2]> = neighbours(extent).filter(|_| random.chance(share)).collect();
        let number = |place: Place, from: usize, to: usize, random: &mut Random| {
            (place, Mark::Given(Sign::Number((from + random.below(to - from + 1)) as u8)))
        };
        let BoardSpec { marks, extras, .. } = board;
        let heads = |far: bool| {
            let [row, column] = if far { [extent.rows as isize, extent.columns as isize] } else { [-1; 2] };
            (0..extent.rows as isize).flat_map(move |at| [Place::new(row, at), Place::new(at, column)])
        };
        match self {
            Self::Kropki => extras.extend(lines.iter().map(|&cells| Extra::Sign(cells, Between::Other))),
            Self::GreaterThan => {
                extras.extend(
                    lines
                        .iter()
                        .map(|&cells| Extra::Sign(cells, *random.pick(&[Between::Less, Between::Greater]))),
                );
            }
            Self::Thermo => extras.extend((0..6).map(|_| Extra::Path(walk(extent, random)))),
            Self::Sandwich => {
                // The sums are there to stand in for givens.
                marks.retain(|_| random.chance(0.6));
                marks.extend(heads(false).map(|place| number(place, 0, 16, random)));
            }
            Self::Suguru => marks.extend(some.iter().map(|&cell| number(cell.into(), 1, 5, random))),
            Self::Crossword => crossword(board, random),
            Self::Chess => {
                extras
                    .push(Extra::Shading(Grid::from_fn(extent, |cell| ((cell.row + cell.column) % 2) as u8)));
                extras.extend(
                    some.iter().map(|&cell| {
                        Extra::Picture(cell, *random.pick(&['♔', '♖', '♘', '♙', '♛', '♝', '♟']))
                    }),
                );
            }
            Self::Calendar => extras.extend(
                extent
                    .cells()
                    .skip(random.below(5))
                    .zip(1..32)
                    .map(|(cell, day)| Extra::Word(cell, day.to_string())),
            ),
            Self::Table => match random.below(3) {
                0 => marks.extend(
                    extent
                        .cells()
                        .map(|cell| (cell.into(), Mark::Given(Sign::Letter(random.below(16) as u8)))),
                ),
                1 => extras.extend(
                    extent.cells().map(|cell| Extra::Word(cell, (10 + random.below(990)).to_string())),
                ),
                _ => extras.extend(extent.cells().map(|cell| {
                    Extra::Word(cell, random.pick(&["Mon", "yes", "n/a", "4.50", "total"]).to_string())
                })),
            },
            Self::Slitherlink => {
                marks.extend(some.iter().map(|&cell| number(cell.into(), 0, 3, random)));
                board.family = *random.pick(&[Family::Unruled, Family::Unruled, Family::Plain]);
            }
            Self::Akari => {
                extras.extend(some.iter().map(|&cell| Extra::Block(cell, Sums::default())));
                marks.extend(some.iter().step_by(2).map(|&cell| number(cell.into(), 0, 4, random)));
            }
            Self::Bridges => {
                extras.extend(
                    some.iter()
                        .map(|&cell| Extra::Island(cell))
                        .chain(lines.iter().step_by(5).map(|&it| Extra::Wall(it))),
                );
                marks.extend(some.iter().map(|&cell| number(cell.into(), 1, 8, random)));
            }
            Self::Tents => {
                extras.extend(some.iter().map(|&cell| Extra::Picture(cell, '♣')));
                marks.extend(heads(random.chance(0.5)).map(|place| number(place, 0, 4, random)));
            }
            Self::Maze => extras.extend(neighbours(extent).filter(|_| random.chance(0.5)).map(Extra::Wall)),
        }
    }
}

/// A Sudoku that nobody has started. Half have too few givens to be proper by the plain rules.
fn sudoku(random: &mut Random) -> Result<BoardSpec> {
    loop {
        let mut board = puzzles::any("sudoku", random)?.board;
        if board.extent() == 9.into() {
            let kept = *random.pick(&[1.0, 0.6]);
            board.marks.retain(|(_, mark)| matches!(mark, Mark::Given(_)) && random.chance(kept));
            return Ok(board);
        }
    }
}

/// A few cells, each touching the one before.
fn walk(extent: Extent, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![Cell::nth(random.below(extent.area()), extent.columns)];
    for _ in 0..7 {
        let (Place { row, column }, [down, right]) =
            (cells[cells.len() - 1].into(), [(); 2].map(|()| random.below(3) as isize - 1));
        cells
            .extend(Place::new(row + down, column + right).cell(extent).filter(|next| !cells.contains(next)));
    }
    cells
}

fn crossword(board: &mut BoardSpec, random: &mut Random) {
    let blocks = Grid::from_fn(board.extent(), |cell| {
        random.chance(if cell.row & cell.column & 1 == 1 { 0.7 } else { 0.1 }).into()
    });
    let starts_a_word = |Cell { row, column }: Cell| {
        row.min(column) == 0 || blocks[Cell::new(row - 1, column)] + blocks[Cell::new(row, column - 1)] > 0
    };
    let (open, filled) = (blocks.cells().filter(|&cell| blocks[cell] == 0), random.between(-1.0..1.0));
    let labels = (1..).zip(open.clone().filter(|&cell| starts_a_word(cell)));
    board.extras.extend(labels.map(|(number, cell): (usize, _)| Extra::Label(cell, number.to_string())));
    board.extras.extend(
        blocks.cells().filter(|&cell| blocks[cell] == 1).map(|cell| Extra::Block(cell, Sums::default())),
    );
    let letter = |cell: Cell| {
        random.chance(filled).then(|| (cell.into(), Mark::Entry(Sign::Letter(random.below(16) as u8))))
    };
    board.marks.extend(open.filter_map(letter));
}
