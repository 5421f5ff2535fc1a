//! Reads, solves, explains and draws Sudoku, Kakuro, nonograms and other grid puzzles, mazes, Rubik's cube and
//! letter dice.
//!
//! There are two ways in. **Typed puzzles** are for when you know the kind. Each parses from its text form and
//! implements [`Puzzle`]:
//!
//! ```
//! use unriddle::{Puzzle, Sudoku};
//!
//! let sudoku: Sudoku = "4.../..1./.3../...2".parse()?;
//! let outcome = sudoku.solve();
//! assert!(outcome.is_unique());
//! assert_eq!(outcome.solution().unwrap().rows(), ["4123", "3214", "2341", "1432"]);
//! # Ok::<(), unriddle::Error>(())
//! ```
//!
//! **Requests** are for input of any kind, text or picture, one puzzle or millions. They give the same answers as
//! the command does:
//!
//! ```
//! use unriddle::{Engine, Request, Verb};
//!
//! let answers = Engine::new().answers(&Request::new(Verb::Solve), b"maze/S01/100/11E")?;
//! assert_eq!(answers[0].kind, Some("maze"));
//! assert_eq!(answers[0].facts["length"], 4);
//! # Ok::<(), unriddle::Error>(())
//! ```
//!
//! The three grid puzzles also implement [`Explain`], which checks, hints, explains and grades:
//!
//! ```
//! use unriddle::{Cell, Explain, Grade, Level, Sudoku};
//!
//! let sudoku: Sudoku = "4.../..1./.3../...2".parse()?;
//! assert_eq!(sudoku.grade()?.grade, Grade::Easy);
//!
//! let review = sudoku.review(&sudoku.attempt("42../..1./.3../...2")?)?;
//! assert_eq!(review.mistakes[0].cell, Cell::new(0, 1));
//!
//! let hint = sudoku.hint(&sudoku.attempt("41../..1./.3../...2")?, Level::Deduction)?;
//! assert_eq!(hint.steps[0].technique, "hidden single");
//! # Ok::<(), unriddle::Error>(())
//! ```
//!
//! A search can be limited, cancelled and watched:
//!
//! ```
//! use std::time::Duration;
//! use unriddle::{Budget, Enumerate, Search, Sudoku};
//!
//! let empty: Sudoku = ".".repeat(81).parse()?;
//! let budget = Budget::unlimited().with_timeout(Duration::from_millis(10));
//! let error = empty.count_with(None, &mut Search::new(&budget)).unwrap_err();
//! assert!(error.is_out_of_budget());
//! # Ok::<(), unriddle::Error>(())
//! ```

mod adapter;
mod batches;
#[cfg(feature = "book")]
pub mod book;
mod bulk;
mod cache;
mod catalogue;
mod command;
mod deferred;
mod detect;
mod engine;
mod files;
mod grids;
mod ids;
mod input;
mod mixture;
mod options;
mod page;
mod photos;
mod pictures;
mod pieces;
#[doc(hidden)]
pub mod play;
mod recording;
mod request;
mod response;
mod stages;
mod text;
mod titles;
mod varieties;
mod verbs;
mod view;

pub use adapter::KindInfo;
pub use cache::DiskCache;
pub use catalogue::kinds;
pub use engine::Engine;
pub use files::{PictureFormat, draw};
pub use options::OptionInfo;
pub use request::{Detail, Request, Verb};
pub use response::{PuzzleRecord, Response, Status};
pub use stages::Stage;
pub use titles::Titles;
pub use unriddle_core::reasoning::{
    Attempt, Cause, Difficulty, Explain, Grade, Hint, Level, Mistake, Question, Rating, Review, Style,
    Technique, TechniqueUse, Tutor, Verdict,
};
pub use unriddle_core::{
    Action, Attachment, BigUint, Budget, Cache, Cell, Clock, Code, Count, Enumerate, Error, Export, Exported,
    Extent, Facts, Fault, FileFormat, Generate, Grid, Kind, Message, OptionSpelling, OutOfBudget, Outcome,
    Parsed, Part, Place, Position, Progress, ProofLine, Puzzle, Random, Search, Solved, Step, Uniqueness,
};
pub use unriddle_media::is_picture;
#[doc(hidden)]
pub use unriddle_text::decode as decode_text;
#[doc(hidden)]
pub use unriddle_text::{Bulk, BulkAnswer};

#[doc(hidden)]
pub use crate::bulk::{Stencil, solve_each_line};
pub use crate::deferred::Deferred;
pub use unriddle_vision::{Correction, ReadPicture, Reading};
pub use varieties::{Variety, varieties};
#[doc(no_inline)]
pub use {
    binary::Binary, calcudoku::Calcudoku, cube::Cube, dice::Dice, futoshiki::Futoshiki, kakuro::Kakuro,
    maze::Maze, nonogram::Nonogram, skyscrapers::Skyscrapers, starbattle::StarBattle, sudoku::Sudoku,
};

/// What all grid puzzles share.
///
/// ```
/// use unriddle::grid::Method;
/// use unriddle::{Budget, Puzzle, Search, Sudoku};
///
/// let sudoku: Sudoku = "4.../..1./.3../...2".parse()?;
/// let outcome = sudoku.solve_with(&Method::Backtrack.into(), &mut Search::new(&Budget::unlimited()));
/// assert_eq!(outcome, sudoku.solve());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod grid {
    pub use unriddle_csp::{Method, SolveOptions};
}

/// Sudoku, from 4×4 to 25×25.
///
/// ```
/// use unriddle::sudoku::Draft;
/// use unriddle::{Cell, Enumerate, Grid};
///
/// let mut draft = Draft::new(Grid::blank(4));
/// assert_eq!(draft.clone().validate()?.count()?.solutions, 288u32.into());
///
/// draft.givens[Cell::new(2, 0)] = 3;
/// draft.givens[Cell::new(2, 3)] = 3;
/// assert_eq!(draft.validate().unwrap_err().to_string(), "two 3s in row 3 (r3c1 and r3c4)");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod sudoku {
    pub use unriddle_sudoku::{Boxes, Draft, Settings, Sudoku, Symmetry};
}

/// Star Battle and Queens, to 26×26.
///
/// ```
/// use unriddle::{Cell, Puzzle, StarBattle};
///
/// let puzzle: StarBattle = "AABB/CCBB/CCBD/CCDD".parse()?;
/// assert_eq!(puzzle.stars(), 1);
/// assert_eq!(puzzle.solve().solution().unwrap()[Cell::new(0, 1)], 1);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod starbattle {
    pub use unriddle_starbattle::{Draft, Settings, StarBattle, Symmetry};
}

/// Skyscrapers, to 9×9.
///
/// ```
/// use unriddle::skyscrapers::{Draft, Side};
/// use unriddle::{Grid, Puzzle};
///
/// let mut draft = Draft::new(Grid::blank(3));
/// draft.clues.push((Side::Left, 0, 3));
/// assert_eq!(draft.validate()?.solve().solution().unwrap().rows()[0], "123");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod skyscrapers {
    pub use unriddle_skyscrapers::{Border, Draft, Settings, Side, Skyscrapers, Symmetry};
}

/// Calcudoku, from 3×3 to 9×9.
///
/// ```
/// use unriddle::{Calcudoku, Puzzle};
///
/// let puzzle: Calcudoku = "calcudoku/cage 3+ r1c1 r1c2/cage 3: r1c3 r2c3/cage 6x r2c1 r2c2/cage 3 r3c1/cage 1- r3c2 r3c3".parse()?;
/// assert_eq!(puzzle.solve().solution().unwrap().rows(), ["123", "231", "312"]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod calcudoku {
    pub use unriddle_genres::calcudoku::{Calcudoku, Operations, Settings};
}

/// Black-and-white nonograms, to 100×100.
///
/// ```
/// use unriddle::{Nonogram, Puzzle};
///
/// let puzzle: Nonogram = "rows 1,1 5 5 3 1\ncolumns 2 4 4 4 2".parse()?;
/// assert!(puzzle.solve().is_unique());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod nonogram {
    pub use unriddle_nonogram::{Nonogram, Settings};
}

/// Futoshiki, from 4×4 to 9×9.
///
/// ```
/// use unriddle::futoshiki::Settings;
/// use unriddle::{Futoshiki, Generate, Puzzle, Random};
///
/// let puzzle = Futoshiki::generate(&Settings::default(), &mut Random::new("futoshiki", 1, 0))?.puzzle;
/// assert!(puzzle.solve().is_unique());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod futoshiki {
    pub use unriddle_genres::futoshiki::{Futoshiki, Settings, Symmetry};
}

/// The binary puzzle, with or without signs, from 4×4 to 20×20. In a grid, its 0 or sun is 1, and its 1 or moon is 2.
///
/// ```
/// use unriddle::{Binary, Puzzle};
///
/// let puzzle: Binary = "binary/same r1c1 r1c2/0.../..../..../....".parse()?;
/// assert_eq!(puzzle.caption(), "Suns and Moons 4×4");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod binary {
    pub use unriddle_genres::binary::{Binary, Settings, Symmetry};
}

/// Kakuro, up to 50×50.
///
/// ```
/// use unriddle::{Kakuro, Puzzle};
///
/// let puzzle: Kakuro = r"kakuro/\ 4\ 3\/\3 . ./\4 . .".parse()?;
/// assert!(puzzle.solve().is_unique());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod kakuro {
    pub use unriddle_kakuro::{Kakuro, Settings};
}

/// Mazes.
///
/// ```
/// use unriddle::maze::Method;
/// use unriddle::{Budget, Maze, Puzzle, Search};
///
/// let maze: Maze = "S00/0E0/000".parse()?;
/// assert_eq!(maze.solve().solution().unwrap().length(), 2);
///
/// let depth_first = maze.solve_with(&Method::Dfs.into(), &mut Search::new(&Budget::unlimited()));
/// assert_eq!(depth_first.solution().unwrap().length(), 4);
/// # Ok::<(), unriddle::Error>(())
/// ```
///
/// [`Walls`](maze::Walls) are for carving a maze of your own, on any grid:
///
/// ```
/// use unriddle::maze::{Side, Walls};
/// use unriddle::{Cell, Maze};
///
/// let (mut walls, cell) = (Walls::square(9, 7)?.with_42()?, Cell::new(1, 0));
/// let sides: Vec<Side> = walls.neighbours(cell).map(|(side, _)| side).collect();
/// assert_eq!(sides, [Side::North, Side::South]);
///
/// walls.open(cell, Side::North)?;
/// assert_eq!(Maze::new(walls, cell, Cell::new(0, 0))?.measures()?.length, 1);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod maze {
    pub use unriddle_maze::{
        Algorithm, Carving, Config, Draft, Ends, Grid, Maze, Measures, Method, Route, Settings, Side,
        SolveOptions, Walls,
    };
}

/// Rubik's cube.
///
/// ```
/// use unriddle::cube::{Colour, Face};
/// use unriddle::{Cube, Puzzle};
///
/// let cube = Cube::solved().turned(&"R U R' F2".parse()?);
/// assert_eq!(cube.locate([Colour::White, Colour::Green]), Some([Face::U, Face::L]));
///
/// let solution = cube.solve().solution().unwrap();
/// assert_eq!(solution.moves().to_string(), "F2 R U' R'");
/// assert!(cube.turned(&solution.moves()).is_solved());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod cube {
    pub use unriddle_cube::{
        Colour, Cube, Draft, Face, Instruction, Method, Minimise, Move, Moves, Plan, Robot, Settings,
        Solution, SolveOptions, Stage,
    };
}

/// Letter dice.
///
/// ```
/// use unriddle::dice::{Choice, Draft};
/// use unriddle::{Enumerate, Puzzle};
///
/// let dice = Draft::new("on", ["nnx", "abo"]).validate()?;
/// assert_eq!(dice.solve().solution().unwrap()[0], Choice { die: 1, face: 2 });
/// assert_eq!(dice.count()?.solutions, 2u8.into());
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod dice {
    pub use unriddle_dice::{Choice, Dice, Distinct, Draft, Method, Settings, SolveOptions};
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
