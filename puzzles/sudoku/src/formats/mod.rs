//! A Sudoku as text: our own form and other programs'.

mod among_words;
mod clues;
mod codes;
mod export;
mod game;
mod grid;
mod opensudoku;
mod outline;
mod part;
mod pencil;
mod sdk;
mod simple_sudoku;
mod solo;
mod variants;

use std::ops::Range;

use game::Game;
use grid::looks_like_cells;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::{capitalised, quoted};
use unriddle_core::{Code, Error, Fault, Parsed, Search, value_of};
use unriddle_text::{Block, Layout, Likeness, Line, Syntax, mistyped_switch};
use variants::Named;

use crate::generate::fewest_givens;
use crate::genre::{BOARDS, SIZES};
use crate::puzzle::no_such_size;
use crate::rule::Rule;
use crate::{Boxes, Sudoku};

/// The rules that one word switches on.
const SWITCHES: [Rule; 2] = [Rule::Diagonal, Rule::Windoku];

/// How a Sudoku's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// Cells along a side, which tells a 16×16 grid from sixteen 4×4 ones
    pub size: Option<usize>,
}

impl Format {
    pub(crate) fn sudoku(&self, block: &Block, search: &mut Search<'_>) -> Result<Parsed<Sudoku>, Error> {
        let boxes = block.detail().and_then(shape);
        let header = block.detail().filter(|_| boxes.is_none()).map(variety_in).transpose()?;
        let (mut game, names) = if clues::are_in(block) {
            let said = boxes.map(|boxes| said_size(boxes.rows, boxes.columns)).or(self.size);
            clues::read(block, said, |givens| self.game(givens))?
        } else {
            (self.game(block)?, Vec::new())
        };
        header.iter().try_for_each(|header| clues::heed(header, &mut game).map(drop))?;
        let titles = names.iter().chain(&block.titles);
        let reasons =
            titles.map(|title| clues::heed(title, &mut game)).collect::<Result<Vec<_>, _>>()?.concat();
        let size = game.givens.size();
        if Rule::Jigsaw.is_in(&game.clues) {
            // Bars and gaps only space out its rows.
            game.boxes = None;
        } else if Boxes::usual(size).is_none() {
            return Err(block.fault(no_such_size(size)).coded(Code::Shape).into());
        }
        block.expect_size(size, self.size)?;
        // People also write "Sudoku 9x9" for the size of the whole grid.
        let named = boxes.filter(|boxes| (boxes.rows, boxes.columns) != (size, size));
        let named = named.or_else(|| block.titles.iter().find_map(boxes_in_title));
        if let Some((named, shown)) = named.zip(game.boxes).filter(|(named, shown)| named != shown) {
            let [named, shown] = [named, shown].map(|boxes| format!("{}×{}", boxes.rows, boxes.columns));
            return Err(block
                .fault(format!("the boxes are said to be {named}, but the grid shows {shown}"))
                .coded(Code::Conflict)
                .into());
        }
        game.boxes = game.boxes.or(named);
        let mut parsed = game.validate(search).map_err(|error| match &reasons[..] {
            [_, ..] if error.advice().is_none() && !error.is_out_of_budget() => {
                error.with_advice(reasons.join("; "))
            }
            _ => error,
        })?;
        parsed.notes.extend(reasons.iter().map(|reason| format!("{}.", capitalised(reason)).into()));
        Ok(parsed)
    }

    fn game(&self, block: &Block) -> Result<Game, Error> {
        if let Some((grid, moves)) = simple_sudoku::parts(block) {
            return simple_sudoku::play(grid::read(&grid, self.size)?, moves);
        }
        match block.rows.first() {
            Some(first) if sdk::is_start(first) => sdk::read(block, self.size),
            Some(first) if opensudoku::is_saved_game(first) => opensudoku::saved_game(first),
            _ if pencil::is_grid(block) => pencil::read(block),
            _ => block.only_line().and_then(codes::read).unwrap_or_else(|| grid::read(block, self.size)),
        }
    }
}

/// The shape in "3x2 boxes", or "blocks of 3x2".
fn boxes_in_title(title: &Line) -> Option<Boxes> {
    let words = title.words();
    let named = words.iter().position(|word| ["box", "boxes", "block", "blocks"].contains(&word.as_str()))?;
    let shape = |start: Option<usize>| match words.get(start?..start? + 3)? {
        [rows, by, columns] if by == "x" => {
            Some(Boxes { rows: rows.parse().ok()?, columns: columns.parse().ok()? })
        }
        _ => None,
    };
    let shapes = [Some(named + 1), Some(named + 2), named.checked_sub(3)].into_iter().filter_map(shape);
    shapes.into_iter().find(|boxes| boxes.rows != boxes.columns)
}

/// The refusal of a title such as `Windoko` or `Diagonl Sudoku`.
fn misspelt_name(title: &Line) -> Option<Fault> {
    let fault = SWITCHES.into_iter().find_map(|rule| mistyped_switch(&[], title, rule.name()))?;
    title.words().iter().skip(1).all(|word| word == "sudoku" || word.parse::<u64>().is_ok()).then_some(fault)
}

/// A header such as `sudoku killer` as a title.
fn variety_in(detail: &Line) -> Result<Line, Fault> {
    let title = detail.with_text(&format!("sudoku {}", detail.text), detail.indent);
    let refusal = || detail.fault(0, format!("{} is not a box shape such as 3x2", quoted(&detail.text)));
    variants::named_in(&title).map(|_| title).ok_or_else(refusal)
}

/// The side of a grid whose header has `3x2` for its boxes, or `6x6` for all of it. With `4x4` that is more likely.
fn said_size(rows: usize, columns: usize) -> usize {
    if rows == columns && rows > 3 { rows } else { rows.saturating_mul(columns) }
}

/// Whether a grid below its header has too few givens to be a puzzle without more clues.
fn lacks_clues(block: &Block) -> bool {
    let givens =
        || block.rows.iter().flat_map(Line::cells).filter(|cell| matches!(cell.1, '1'..='9')).count();
    let size = block.rows.len();
    block.header.is_some()
        && (*SIZES.start()..=9).contains(&size)
        && (Boxes::usual(size).is_none() || givens() < fewest_givens(size))
}

fn shape(detail: &Line) -> Option<Boxes> {
    let (rows, columns) = detail.text.split_once(['x', 'X', '×'])?;
    Some(Boxes { rows: rows.trim().parse().ok()?, columns: columns.trim().parse().ok()? })
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        &const {
            Syntax {
                layout: Layout::SquareOrClued,
                xml: Some((opensudoku::ROOT, opensudoku::games)),
                ..Syntax::named(BOARDS.names)
            }
        }
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty() || shape(detail).is_some()
    }

    fn is_code(&self, line: &Line) -> bool {
        codes::is_code(line)
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        variants::named_in(title).map(|named| named.refusal(title)).or_else(|| misspelt_name(title))
    }

    fn is_variety(&self, title: &Line) -> bool {
        matches!(variants::named_in(title), Some(Named::Ours { .. }))
    }

    fn reads_title(&self, title: &Line) -> bool {
        self.variant(title).is_some() || boxes_in_title(title).is_some()
    }

    fn find(&self, line: &Line) -> Vec<Range<usize>> {
        among_words::find(line)
    }

    fn is_answer(&self, puzzle: &Line, other: &Line) -> bool {
        among_words::is_answer(puzzle, other)
    }

    fn seizes(&self, _: &[Line], line: &Line) -> Option<usize> {
        sdk::is_start(line).then_some(0)
    }

    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        if block.rows.first().is_some_and(sdk::is_start) {
            sdk::goes_on(block, line)
        } else {
            simple_sudoku::goes_on(block, line) || (block.is_clued() && outline::goes_on(block, line))
        }
    }

    fn resumes(&self, block: &Block, line: &Line) -> bool {
        (block.is_clued() || lacks_clues(block)) && outline::goes_on(block, line)
    }

    fn clue_likeness(&self, above: &[Line], line: &Line) -> Likeness {
        part::clue_likeness(above, line)
    }

    fn objection(&self, rows: &[Line], line: &Line) -> Option<Fault> {
        let slip = |rule: Rule| {
            mistyped_switch(rows, line, rule.clues()).or_else(|| mistyped_switch(rows, line, rule.name()))
        };
        SWITCHES.into_iter().find_map(slip).filter(|_| variants::named_in(line).is_none())
    }

    fn is_addition(&self, line: &Line) -> bool {
        part::is_addition(line)
    }

    fn is_complete(&self, block: &Block) -> bool {
        if block.is_clued() {
            outline::is_complete(block)
        } else if pencil::is_grid(block) {
            pencil::is_complete(block)
        } else {
            block.is_square()
        }
    }

    fn is_whole(&self, line: &Line) -> bool {
        let is_long =
            line.cells().nth(*SIZES.end() + 1).is_some() || (self.size == Some(4) && line.width() == 16);
        // Moves such as `B2 F' D2` are made of values too, but a grid has some cell that is no capital.
        let is_move = |word: &str| word.len() <= 3 && word.starts_with(char::is_uppercase);
        is_long && looks_like_cells(line) && !pencil::is_row(line) && !line.text.split(' ').all(is_move)
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        // Unlike a title, a row is written in one case.
        let has = |case: fn(char) -> bool| line.cells().any(|(_, cell)| case(cell) && cell != 'x');
        let is_title =
            line.text.contains(char::is_lowercase) && has(char::is_lowercase) && has(char::is_uppercase);
        if looks_like_cells(line) && !is_title { Likeness::Plain } else { Likeness::None }
    }

    fn likeness(&self, block: &Block) -> Likeness {
        if pencil::is_grid(block) && block.rows.len() > 1 {
            return Likeness::Strong;
        }
        if simple_sudoku::parts(block).is_some() {
            return Likeness::Strong;
        }
        // A spreadsheet's padding makes a row wider than its grid.
        let first = block.rows.iter().find(|row| row.width() > 0);
        let has_boxes = first.is_some_and(|row| {
            Boxes::usual(row.width()).or(Boxes::usual(block.rows.len())).is_some()
                || row.cells().any(|cell| cell.1 == unriddle_text::EMPTY)
        });
        block.typical_likeness(self).min(if has_boxes { Likeness::Plain } else { Likeness::Faint })
    }

    fn is_list(&self, Block { header, rows, .. }: &Block) -> bool {
        let is_small_grid = |row: &Line| {
            row.width() == 16 && row.cells().all(|(_, cell)| value_of(cell).is_some_and(|value| value <= 4))
        };
        let is_one_grid = self.size == Some(16) || (header.is_some() && rows.len() == 16);
        !is_one_grid && !rows.is_empty() && rows.iter().all(is_small_grid)
    }
}
