//! Proper puzzles with a player's marks on them, as boards to take pictures of. The product's own generators make them.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Mutex;

use unriddle::{Engine, Error, Grid, Puzzle, Random, Request, Verb};
use unriddle_vision::Sign;

use crate::Result;
use crate::drawing::{BoardSpec, Extra, Family, Mark};

/// Each variety that is read from a grid, with the sizes that it is made in.
pub const VARIETIES: [(&str, &[&str]); 13] = [
    ("sudoku", &["4", "6", "9", "9", "9", "9", "9", "12", "16"]),
    ("killer", &["6", "9", "9", "9"]),
    ("jigsaw", &["5", "6", "7", "9", "9"]),
    ("diagonal", &["6", "9", "9", "9"]),
    ("windoku", &["9"]),
    ("kakuro", &["6", "8", "10", "7x10", "12x9"]),
    ("calcudoku", &["4", "5", "6", "7", "9"]),
    ("futoshiki", &["4", "5", "6", "7"]),
    ("skyscrapers", &["4", "5", "6", "7"]),
    ("starbattle", &["5", "6", "7", "8", "9", "10"]),
    ("binary", &["6", "8", "10", "12", "8x10"]),
    ("tango", &["6", "6", "8"]),
    ("nonogram", &["5", "10", "10", "8x12", "15x10", "15"]),
];
/// How many puzzles of each variety and size there are to choose from. Making one takes longer than drawing it.
const STOCK: usize = 40;

/// A board, and what a reader should make of it.
#[derive(Clone)]
pub struct Labelled {
    /// What to show.
    pub board: BoardSpec,
    /// The puzzle, in the text form.
    pub puzzle: String,
    /// The player's entries, as rows with slashes between them.
    pub entries: String,
}

/// A puzzle with exactly one solution. About half have been started, and some of those have a mistake.
pub fn any(variety: &str, random: &mut Random) -> Result<Labelled> {
    let (_, sizes) = VARIETIES.iter().find(|(name, _)| *name == variety).ok_or("no such variety is read")?;
    let (puzzle, mut board) = solved(variety, sizes[random.below(sizes.len())], random.below(STOCK))?;
    play(&mut board, random);
    let entries = entries(&board);
    if random.chance(0.5) {
        for (_, mark) in &mut board.marks {
            if let Mark::Given(sign @ Sign::Number(10..)) | Mark::Entry(sign @ Sign::Number(10..)) = mark {
                *sign = Sign::Letter(sign.class() as u8 - 10);
            }
        }
    }
    Ok(Labelled { board, puzzle, entries })
}

/// A puzzle's text, and its board with the whole solution as entries.
fn solved(variety: &str, size: &str, seed: usize) -> Result<(String, BoardSpec)> {
    static MADE: Mutex<BTreeMap<String, (String, BoardSpec)>> = Mutex::new(BTreeMap::new());
    let key = format!("{variety} {size} {seed}");
    if let Some(made) = MADE.lock().map_err(|_| "a thread failed")?.get(&key) {
        return Ok(made.clone());
    }
    let mut request = Request::new(Verb::Generate).with_kind(variety);
    request = size
        .parse::<u64>()
        .map_or(request.clone().with_option("size", size), |size| request.with_option("size", size));
    request.seed = seed as u64;
    let response = Engine::new().answers(&request, b"")?.remove(0);
    let text = response.puzzle().ok_or_else(|| format!("{key}: {:?}", response.message))?.text.clone();
    let board = match response.kind {
        Some("sudoku") => drawn::<unriddle::Sudoku>(&text),
        Some("kakuro") => drawn::<unriddle::Kakuro>(&text),
        Some("calcudoku") => drawn::<unriddle::Calcudoku>(&text),
        Some("futoshiki") => drawn::<unriddle::Futoshiki>(&text),
        Some("skyscrapers") => drawn::<unriddle::Skyscrapers>(&text),
        Some("starbattle") => drawn::<unriddle::StarBattle>(&text),
        Some("binary") => drawn::<unriddle::Binary>(&text),
        _ => drawn::<unriddle::Nonogram>(&text),
    }?;
    MADE.lock().map_err(|_| "a thread failed")?.insert(key, (text.clone(), board.clone()));
    Ok((text, board))
}

fn drawn<P: Puzzle + FromStr<Err = Error>>(text: &str) -> Result<BoardSpec> {
    let puzzle: P = text.parse()?;
    Ok(BoardSpec::of(
        &puzzle.draw(None),
        &puzzle.draw(Some(&puzzle.solve().solution().ok_or("it has no solution")?)),
    ))
}

/// Leaves only some of a solved board's entries, and adds the odd mistake, notes and crosses.
fn play(board: &mut BoardSpec, random: &mut Random) {
    let progress = if random.chance(0.5) { random.between(0.1..1.0) } else { 0.0 };
    let largest = if board.family == Family::Blocks { 9 } else { board.extent().rows as u8 };
    // Some apps fill in every candidate.
    let (noted, extra) = match random.below(10) {
        _ if progress == 0.0 || largest > 9 => (0.0, 0.0),
        0..3 => (0.4, 0.2),
        3 | 4 => (1.0, random.between(0.3..1.0)),
        _ => (0.0, 0.0),
    };
    let has_stars = board.marks.iter().any(|(_, mark)| *mark == Mark::Entry(Sign::Star));
    let crossed = if has_stars { progress * random.between(0.0..0.8) } else { 0.0 };
    let empty = board.groups.cells().filter(|&cell| board.mark(cell).is_none() && random.chance(crossed));
    let crosses: Vec<_> = empty.map(|cell| (cell.into(), Mark::Entry(Sign::Cross))).collect();
    let has_numbers = board.family != Family::Tokens;
    board.marks.retain_mut(|(_, mark)| {
        let Mark::Entry(sign) = *mark else { return true };
        let is_made = random.chance(progress);
        match sign {
            Sign::Number(_) if has_numbers && is_made && random.chance(0.04) => {
                *mark = Mark::Entry(Sign::Number(1 + random.below(largest.into()) as u8));
            }
            Sign::Number(right) if has_numbers && !is_made && random.chance(noted) => {
                *mark = Mark::Notes(
                    (1..=largest).filter(|&value| value == right || random.chance(extra)).collect(),
                );
            }
            _ => return is_made,
        }
        true
    });
    board.marks.extend(crosses);
}

/// The entries as the reader writes them.
fn entries(board: &BoardSpec) -> String {
    let has_runs = board.extras.iter().any(|extra| matches!(extra, Extra::Runs(..)));
    let spelled = Grid::from_fn(board.extent(), |cell| match board.mark(cell) {
        Some(Mark::Entry(Sign::Number(0))) => b'0',
        Some(Mark::Entry(Sign::Number(value))) => unriddle_core::symbol(*value) as u8,
        Some(Mark::Entry(Sign::Star)) => {
            if has_runs {
                b'#'
            } else {
                b'*'
            }
        }
        Some(Mark::Entry(_)) => b'x',
        _ => b'.',
    });
    spelled.rows_with(char::from).join("/")
}
