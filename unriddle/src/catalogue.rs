//! The kinds of puzzle. Every front end learns of them here and nowhere else.

use std::sync::LazyLock;

use unriddle_core::reasoning::Technique;
use unriddle_core::{FileFormat, Kind};

use crate::adapter::{AnyKind, Entry};
use crate::{OptionInfo, Verb};

/// Where text without a header is a faulty puzzle of several kinds, the earliest gives the error.
pub(crate) static CATALOGUE: LazyLock<Vec<Box<dyn AnyKind>>> = LazyLock::new(|| {
    vec![
        Entry::<crate::Sudoku>::new()
            .quizzed()
            .solved_in_bulk()
            .counted()
            .generated()
            .explained()
            .exported()
            .played()
            .read_from_pictures(),
        Entry::<crate::StarBattle>::new()
            .quizzed()
            .counted()
            .generated()
            .explained()
            .exported()
            .played()
            .read_from_pictures(),
        Entry::<crate::Skyscrapers>::new()
            .quizzed()
            .counted()
            .generated()
            .explained()
            .exported()
            .played()
            .read_from_pictures(),
        Entry::<crate::Maze>::new()
            .quizzed()
            .generated()
            .walked()
            .measured()
            .exported()
            .played()
            .read_from_whole_pictures(
                unriddle_maze::from_pixels,
                unriddle_maze::from_photo,
                unriddle_maze::painted,
            ),
        Entry::<crate::Cube>::new()
            .quizzed()
            .generated()
            .walked()
            .played()
            .read_from_views(&["U", "R", "F", "D", "L", "B"], unriddle_cube::from_photos),
        Entry::<crate::Dice>::new()
            .quizzed()
            .counted()
            .generated()
            .walked()
            .with_own_verb(crate::words::verb()),
    ]
});

/// A kind of puzzle, and what can be asked of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KindInfo {
    /// Its names and an example.
    pub kind: Kind,
    /// The verbs that it answers.
    pub verbs: Vec<Verb>,
    /// Whether it can be read from a picture.
    pub reads_pictures: bool,
    /// If it is read from several pictures together, with [`Engine::run_on_views`](crate::Engine::run_on_views): what each shows.
    pub views: &'static [&'static str],
    /// The formats of other programs that it can be written in.
    pub formats: &'static [FileFormat],
    /// Its own options.
    pub options: Vec<OptionInfo>,
    /// The techniques that it is explained with, easiest first.
    pub techniques: &'static [&'static Technique],
}

/// Every kind of puzzle.
///
/// ```
/// let maze = unriddle::kinds().iter().find(|info| info.kind.name == "maze").unwrap();
/// assert!(maze.options.iter().any(|option| option.name == "method"));
/// ```
pub fn kinds() -> &'static [KindInfo] {
    static KINDS: LazyLock<Vec<KindInfo>> =
        LazyLock::new(|| CATALOGUE.iter().map(|entry| entry.describe()).collect());
    &KINDS
}
