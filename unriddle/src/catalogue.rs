//! The kinds of puzzle. Every front end learns of them here and nowhere else.

use std::sync::LazyLock;

use unriddle_core::reasoning::Explain;
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, Enumerate, Error, Export, Generate, message, option};
use unriddle_csp::FromBoard;
use unriddle_dice::WordOptions;
use unriddle_play::Play;
use unriddle_text::quiz::Quiz;

use crate::adapter::{Abilities, AnyKind, read_cube, read_maze};
use crate::{
    Binary, Calcudoku, Cube, Dice, Futoshiki, Kakuro, KindInfo, Maze, Nonogram, Request, Skyscrapers,
    StarBattle, Sudoku, Verb,
};

/// Where text without a header is a faulty puzzle of several kinds, the earliest gives the error.
pub(crate) static CATALOGUE: LazyLock<Vec<Box<dyn AnyKind>>> = LazyLock::new(|| {
    let maze = Abilities::<Maze>::new().with_verbs(&[Verb::Grade]).generated().explained_by_moves();
    let cube = Abilities::<Cube>::new().generated().explained_by_moves();
    let dice = Abilities::<Dice>::new().counted().generated().explained_by_moves();
    vec![
        grid::<Sudoku>().solved_in_bulk().listed(),
        grid::<StarBattle>().listed(),
        grid::<Skyscrapers>().listed(),
        grid::<Calcudoku>().listed(),
        grid::<Futoshiki>().listed(),
        grid::<Kakuro>().listed(),
        grid::<Binary>().listed(),
        grid::<Nonogram>().listed(),
        maze.quizzed().exported().played().read_by(read_maze, &[]).listed(),
        cube.quizzed().played().read_by(read_cube, &["U", "R", "F", "D", "L", "B"]).listed(),
        dice.quizzed().with_options::<WordOptions>(&[Verb::Words]).listed(),
    ]
});

fn grid<P: FromBoard + Enumerate + Generate + Explain + Quiz + Export + Play>() -> Abilities<P> {
    Abilities::new().counted().generated().explained().quizzed().exported().played().read_from_grids()
}

/// Every kind of puzzle.
///
/// ```
/// let maze = unriddle::kinds().iter().find(|info| info.kind.name == "maze").unwrap();
/// assert!(maze.options.iter().any(|option| option.name == "method"));
/// ```
pub fn kinds() -> &'static [KindInfo] {
    static KINDS: LazyLock<Vec<KindInfo>> =
        LazyLock::new(|| CATALOGUE.iter().map(|kind| kind.info().clone()).collect());
    &KINDS
}

/// The kinds that a request's options may be for, with their places. If it names one that has them all, the others
/// need not describe theirs.
pub(crate) fn concerned(request: &Request) -> impl Iterator<Item = (usize, &'static KindInfo)> {
    let has_all =
        |&place: &usize| request.options.keys().all(|name| kinds()[place].has_option(name, request.verb));
    let named = request.kind.as_deref().and_then(|name| kind_named(name).ok()).filter(has_all);
    kinds().iter().enumerate().filter(move |(place, _)| named.is_none_or(|named| named == *place))
}

/// Every kind, with the options of a request.
pub(crate) fn configured(request: &Request) -> Result<Vec<Box<dyn AnyKind>>, Error> {
    let (concerned, bare) =
        (Vec::from_iter(concerned(request).map(|(place, _)| place)), Request::new(request.verb));
    let requests = (0..).map(|place| if concerned.contains(&place) { request } else { &bare });
    let configured = CATALOGUE.iter().zip(requests);
    configured
        .map(|(kind, request)| kind.with_options(request, refuse_foreign_options(request, kind.info())))
        .collect()
}

/// Options that settle how text is read may be meant for other puzzles in the input. The rest must be this kind's.
fn refuse_foreign_options(request: &Request, info: &KindInfo) -> Result<(), Error> {
    let is_for_reading = |name| {
        Verb::WITH_INPUT.contains(&request.verb)
            && kinds().iter().any(|other| other.has_option(name, Verb::Read))
    };
    match request.options.keys().find(|name| !info.has_option(name, request.verb) && !is_for_reading(name)) {
        Some(name) => {
            Err(Code::UnknownOption.error(message!(info.kind.name, " has no option ", option(name))))
        }
        None => Ok(()),
    }
}

/// A kind's place in the catalogue.
pub(crate) fn kind_named(name: &str) -> Result<usize, Error> {
    let names = || kinds().iter().map(|info| info.kind.name);
    let unknown = || format!("{} is not a kind of puzzle: use {}", quoted(name), list(names(), "or"));
    names().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| Code::BadOption.error(unknown()))
}

/// The names of the kinds that have a verb.
pub(crate) fn kinds_with(verb: Verb) -> impl Iterator<Item = &'static str> {
    kinds().iter().filter(move |info| info.verbs.contains(&verb)).map(|info| info.kind.name)
}
