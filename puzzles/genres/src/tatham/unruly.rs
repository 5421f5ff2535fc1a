//! Unruly: `WIDTHxHEIGHT:LETTERS`, with a `u` after the size for distinct lines. A letter passes over some blanks, and
//! then gives a 0, or as a capital a 1. The last one ends just beyond the grid.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, FileFormat, Grid};
use unriddle_grid::text::{BoardCode, size_option};
use unriddle_grid::{Board, BoardKind, Clue};
use unriddle_text::Line;
use unriddle_text::game_id::GameId;

/// The IDs of Unruly, which is the binary puzzle.
pub const UNRULY: BoardCode = BoardCode { format: FileFormat::GAME_ID, is_code, read, write };

const PAGE: &str = "unruly";
/// A `z` passes over so many blanks, and gives nothing.
const LONGEST_GAP: usize = 25;

/// The size, and the letters after it.
fn parameters(id: &GameId) -> (&str, &str) {
    let text = &id.parameters.text;
    text.split_at(text.trim_end_matches(|flag: char| flag.is_ascii_alphabetic()).len())
}

fn is_code(line: &Line) -> bool {
    GameId::of(line, PAGE).is_some_and(|id| {
        let (size, flags) = parameters(&id);
        let looks_so = match id.description() {
            Ok(text) => !text.text.is_empty() && text.text.bytes().all(|byte| byte.is_ascii_alphabetic()),
            Err(_) => flags.contains('d'),
        };
        let has_flags = matches!(flags.strip_prefix('u').unwrap_or(flags), "" | "dt" | "de" | "dn");
        line.text.contains(".html#") || (looks_so && has_flags && size.contains('x'))
    })
}

fn read(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let id = GameId::of(line, PAGE).ok_or_else(|| line.fault(0, "this is not a game ID"))?;
    let (text, (size, flags)) = (id.description()?, parameters(&id));
    let extent = size_option(size)
        .map_err(|_| id.parameters.fault(0, format!("{} is not a size such as 8x8", quoted(size))))?;
    kind.expect_size(extent).map_err(|cause| id.parameters.fault(0, cause).coded(Code::Shape))?;
    let mut cells = Vec::new();
    for (at, letter) in text.text.chars().enumerate() {
        if !letter.is_ascii_alphabetic() {
            return Err(text.fault(at, format!("{} is not a letter of an Unruly ID", quoted(letter))).into());
        }
        let gap = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
        cells.resize(cells.len() + gap, 0);
        cells.extend((gap < LONGEST_GAP).then_some(if letter.is_ascii_lowercase() { 1 } else { 2 }));
        if cells.len() > extent.area() + 1 {
            return Err(text
                .fault(at, format!("the game ID has more than its {} cells", extent.area()))
                .into());
        }
    }
    cells.pop();
    let message = format!("the game ID has {}, and needs {}", counted(cells.len(), "cell"), extent.area());
    let givens = Grid::with_extent(extent, cells).ok_or_else(|| text.fault(text.text.len(), message))?;
    Ok(Board { givens, clues: Vec::from_iter(flags.starts_with('u').then_some(Clue::Distinct)) })
}

fn write(board: &Board) -> Result<String, Error> {
    if board.likenesses().next().is_some() {
        return Err(Code::Unsupported.error("an Unruly ID cannot hold the signs between cells"));
    }
    let (extent, flag) = (board.extent(), if board.clues.contains(&Clue::Distinct) { "u" } else { "" });
    let mut text = format!("{}x{}{flag}:", extent.columns, extent.rows);
    for run in [board.givens.values(), &[1]].concat().split_inclusive(|&given| given != 0) {
        let (gap, first) = (run.len() - 1, if run.ends_with(&[1]) { b'a' } else { b'A' });
        let gaps = std::iter::repeat_n(LONGEST_GAP, gap / LONGEST_GAP).chain([gap % LONGEST_GAP]);
        text.extend(gaps.map(|gap| char::from(first + gap as u8)));
    }
    Ok(text)
}
