//! Other programs' forms. The first two give the columns before the rows.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Extent, FileFormat};
use unriddle_grid::text::{BoardCode, size_option};
use unriddle_grid::{Board, BoardKind};
use unriddle_text::game_id::GameId;
use unriddle_text::link::{self, Link};
use unriddle_text::{Line, fields};

/// Tatham's Pattern: `WIDTHxHEIGHT:CLUE/CLUE/…`, with dots between the runs of a clue.
pub(crate) const PATTERN: BoardCode =
    BoardCode { format: FileFormat::GAME_ID, is_code: is_id, read: read_id, write: write_id };

/// puzz.link gives each line room for as many runs as it could have, and lists them from the last.
pub(crate) const LINK: BoardCode = BoardCode {
    format: FileFormat::LINK,
    is_code: |line| Link::of(line).is_some_and(|link| link.name == "nonogram"),
    read: read_link,
    write: write_link,
};

/// A `.non` file has many lines, and is read as the text form is.
pub(crate) const NON: BoardCode = BoardCode {
    format: FileFormat::new("non", Some("non"), "a nonogram file, with a line for each clue"),
    is_code: |_| false,
    read: |line, _| Err(line.fault(0, "a .non file has several lines").into()),
    write: write_non,
};

fn board(extent: Extent, mut clues: Vec<Vec<u8>>) -> Board {
    clues.rotate_left(extent.columns);
    Board::of_runs(extent, clues)
}

/// The clues of the rows or of the columns, each with a mark between its runs.
fn spelt(board: &Board, are_rows: bool, mark: &str) -> Vec<String> {
    let lines = board.runs().filter(|(line, _)| line.is_row == are_rows);
    lines.map(|(_, runs)| Vec::from_iter(runs.iter().map(u8::to_string)).join(mark)).collect()
}

fn id(line: &Line) -> Option<GameId> {
    GameId::of(line, "pattern")
}

fn is_id(line: &Line) -> bool {
    let has_clues = |text: &Line| {
        let clues = text.text.split(',').next().unwrap_or_default();
        clues.contains('/') && !clues.contains(char::is_alphabetic)
    };
    id(line).is_some_and(|id| {
        line.text.contains(".html#")
            || (id.parameters.text.contains('x') && id.description().is_ok_and(has_clues))
    })
}

fn read_id(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let id = id(line).ok_or_else(|| line.fault(0, "this is not a game ID"))?;
    let (text, size) = (id.description()?, &id.parameters);
    let extent = size_option(&size.text)
        .map_err(|_| size.fault(0, format!("{} is not a size such as 15x10", quoted(&size.text))))?;
    kind.expect_size(extent).map_err(|cause| size.fault(0, cause).coded(Code::Shape))?;
    if let Some(at) = text.text.find(',') {
        let message = "this ID also gives some cells, and only a nonogram with none can be read";
        return Err(text.fault(at, message).coded(Code::Variant).into());
    }
    let (clues, wanted) = (Vec::from_iter(fields(&text.text, &['/'])), extent.rows + extent.columns);
    if clues.len() != wanted {
        let message = format!("the game ID has {}, and needs {wanted}", counted(clues.len(), "clue"));
        return Err(text
            .fault(clues.get(wanted).map_or(text.text.len(), |extra| extra.start), message)
            .into());
    }
    let runs = clues.iter().map(|clue| match clue.text {
        "" | "0" => Ok(Vec::new()),
        runs => {
            let runs =
                runs.split('.').map(|run| run.parse().ok().filter(|&run| run > 0)).collect::<Option<_>>();
            runs.ok_or_else(|| {
                text.fault(clue.start, format!("{} is not a clue in a game ID", quoted(clue.text)))
            })
        }
    });
    Ok(board(extent, runs.collect::<Result<_, _>>()?))
}

fn write_id(board: &Board) -> Result<String, Error> {
    let (Extent { rows, columns }, clues) =
        (board.extent(), [false, true].map(|are_rows| spelt(board, are_rows, ".")));
    Ok(format!("{columns}x{rows}:{}", clues.concat().join("/")))
}

fn read_link(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let mut link = Link::of(line).ok_or_else(|| line.fault(0, "this is not a link"))?;
    let extent @ Extent { rows, columns } = link.extent()?;
    kind.expect_size(extent).map_err(|cause| link.fault(cause).coded(Code::Shape))?;
    let [down, across] = [rows, columns].map(|length| length.div_ceil(2));
    let slots = link.slots(columns * down + rows * across)?;
    link.finish()?;
    let (above, beside) = slots.split_at(columns * down);
    let runs = |slots: &[u8]| slots.iter().rev().copied().filter(|&run| run > 0).collect();
    Ok(board(extent, above.chunks(down).chain(beside.chunks(across)).map(runs).collect()))
}

fn write_link(board: &Board) -> Result<String, Error> {
    let (Extent { rows, columns }, mut slots) = (board.extent(), Vec::new());
    for (are_rows, length) in [(false, rows), (true, columns)] {
        for (_, runs) in board.runs().filter(|(line, _)| line.is_row == are_rows) {
            slots.extend(runs.iter().rev().copied().chain(std::iter::repeat(0)).take(length.div_ceil(2)));
        }
    }
    Ok(link::write("nonogram", board.extent(), &link::write_slots(&slots)))
}

fn write_non(board: &Board) -> Result<String, Error> {
    let section = |are_rows| {
        let clues = spelt(board, are_rows, ",");
        Vec::from_iter(clues.iter().map(|clue| if clue.is_empty() { "0" } else { clue })).join("\n")
    };
    let Extent { rows, columns } = board.extent();
    Ok(format!("width {columns}\nheight {rows}\n\nrows\n{}\n\ncolumns\n{}", section(true), section(false)))
}
