//! Links to puzz.link, and the game IDs of Tatham's Solo.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error, Grid, message, option_with};
use unriddle_text::Line;
use unriddle_text::game_id::{self, GameId};
use unriddle_text::link::{self, Link};

use super::{Game, variants};
use crate::genre::SIZES;
use crate::puzzle::no_such_size;
use crate::{Boxes, Sudoku};

/// The sizes at which puzz.link is known to draw the usual boxes. A link does not say their shape.
const LINKED_SIZES: [usize; 5] = [4, 6, 9, 16, 25];

fn link_in(line: &Line) -> Option<Link<'_>> {
    Link::of(line).filter(|link| link.name == "sudoku")
}

/// Other games have parameters that are one number and then a difficulty, which starts with `d`.
fn id_in(line: &Line) -> Option<GameId> {
    let id = GameId::of(line, "solo")?;
    let after_the_size = id.parameters.text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    after_the_size.starts_with(['x', 'j', 'k']).then_some(id)
}

pub(super) fn is_code(line: &Line) -> bool {
    link_in(line).is_some() || id_in(line).is_some()
}

pub(super) fn read(line: &Line) -> Option<Result<Game, Error>> {
    link_in(line).map(from_link).or_else(|| id_in(line).map(|id| from_id(&id)))
}

fn game(values: Vec<u8>) -> Game {
    Game::new(Grid::from_values(values).expect("their number is a square"))
}

fn from_link(mut link: Link<'_>) -> Result<Game, Error> {
    let size = link.size()?;
    let values = link.slots(size * size)?;
    link.finish()?;
    Ok(game(values))
}

fn from_id(id: &GameId) -> Result<Game, Error> {
    let parameters = &id.parameters;
    fn number(text: &str) -> (Option<usize>, &str) {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        (digits.parse().ok(), rest)
    }
    let (rows, rest) = number(&parameters.text);
    let (columns, flags) =
        rest.strip_prefix('x').map(number).filter(|found| found.0.is_some()).unwrap_or((rows, rest));
    let names = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];
    if let Some((_, name)) = names.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        return Err(parameters.fault(0, variants::refusal(name)).coded(Code::Variant).into());
    }
    let unreadable =
        || parameters.fault(0, format!("{} is not a box shape such as 3x3", quoted(&parameters.text)));
    let (rows, columns) = rows.zip(columns).ok_or_else(unreadable)?;
    let size = rows.saturating_mul(columns);
    if !SIZES.contains(&size) {
        return Err(parameters.fault(0, no_such_size(size)).coded(Code::Shape).into());
    }
    Ok(Game { boxes: Some(Boxes { rows, columns }), ..game(game_id::cells(id.description()?, size * size)?) })
}

pub(super) fn link(sudoku: &Sudoku) -> Result<String, Error> {
    if !LINKED_SIZES.contains(&sudoku.size()) || !sudoku.has_usual_boxes() {
        let error = Code::Unsupported
            .error("a link holds only a Sudoku of side 4, 6, 9, 16 or 25 with the usual boxes");
        return Err(error.with_advice(message!(option_with("format", "tatham"), " holds any")));
    }
    Ok(link::write("sudoku", sudoku.size(), &link::write_slots(sudoku.givens().values())))
}

pub(super) fn id(sudoku: &Sudoku) -> String {
    let Boxes { rows, columns } = sudoku.boxes();
    format!("{rows}x{columns}:{}", game_id::write_cells(sudoku.givens().values()))
}
