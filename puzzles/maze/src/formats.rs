//! The text form of a maze: a matrix of `0` (open), `1` (wall), `S` (entry) and `E` (exit).

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::text::{self, Block, Likeness, Line};
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Error};

use crate::{Draft, Maze};

/// How a maze's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// The entry as ROW,COLUMN from 0, in place of the S
    pub from: Option<String>,
    /// The exit as ROW,COLUMN from 0, in place of the E
    pub to: Option<String>,
}

fn is_wall(character: char) -> Option<bool> {
    matches!(character, '0' | '1' | 'S' | 'E' | 's' | 'e').then_some(character == '1')
}

fn is_row(line: &Line) -> bool {
    line.cells().all(|(_, character)| is_wall(character).is_some()) && line.text.contains(['0', '1'])
}

/// A row of a maze drawn with `#`, which must get an error rather than be skipped as a comment. A solid row of
/// them could be either, and the rows below it will tell.
fn is_art(line: &Line) -> bool {
    let is_drawn = line.text.chars().all(|character| "# .SE".contains(character));
    is_drawn && line.text.matches('#').count() > 1 && line.text.contains(|character| character != '#')
}

impl Format {
    pub(crate) fn draft(&self, block: &Block) -> Result<Draft, Error> {
        if let Some(detail) = block.detail() {
            return Err(detail
                .fault(0, format!("{} does not belong in a maze's header", quoted(&detail.text)))
                .into());
        }
        let (columns, walls) =
            block.rectangle("part of a maze: use 0 for open, 1 for a wall, S and E for the ends", is_wall)?;
        let entry = end(block, ['S', 's'], "entry", "--from", self.from.as_deref())?;
        let exit = end(block, ['E', 'e'], "exit", "--to", self.to.as_deref())?;
        Ok(Draft { columns, walls, entry, exit })
    }
}

/// An end of the maze: where the option puts it, or else where its mark is.
fn end(
    block: &Block,
    mark: [char; 2],
    name: &str,
    option: &str,
    chosen: Option<&str>,
) -> Result<Option<Cell>, Error> {
    if let Some(text) = chosen {
        let cell = || {
            text.split_once(',').and_then(|(row, column)| {
                Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
            })
        };
        return cell().map(Some).ok_or_else(|| {
            Error::new(format!("{option} takes ROW,COLUMN, such as 0,1, not {}", quoted(text)))
        });
    }
    let mut marks =
        block.rows.iter().enumerate().filter(|(_, line)| line.text.contains(mark)).flat_map(|(row, line)| {
            let marked = line.cells().enumerate().filter(move |(_, (_, character))| mark.contains(character));
            marked.map(move |(column, (index, _))| (Cell::new(row, column), line, index))
        });
    match (marks.next(), marks.next()) {
        (_, Some((_, line, index))) => {
            Err(line.fault(index, format!("this is a second {name}, and a maze has one")).into())
        }
        (first, None) => Ok(first.map(|(cell, ..)| cell)),
    }
}

pub(crate) fn text(maze: &Maze) -> String {
    let mut text = String::from("maze");
    for cell in Cell::all(maze.rows(), maze.columns()) {
        text.extend((cell.column == 0).then_some('/'));
        text.push(match cell {
            _ if cell == maze.entry() => 'S',
            _ if cell == maze.exit() => 'E',
            _ if maze.is_open(cell) => '0',
            _ => '1',
        });
    }
    text
}

impl text::Format for Format {
    fn names(&self) -> &'static [&'static str] {
        &["maze"]
    }

    /// Other puzzles are written with zeros and ones too, but with few ones and no ends.
    fn claims(&self, line: &Line) -> bool {
        let has_ends =
            || self.from.is_some() || self.to.is_some() || line.text.contains(['S', 'E', 's', 'e']);
        is_art(line) || (is_row(line) && (has_ends() || 8 * line.text.matches('1').count() > line.width()))
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        if is_row(line) || is_art(line) { Likeness::Plain } else { Likeness::None }
    }

    /// Other puzzles have a row like a maze's now and then, but a maze has no others.
    fn likeness(&self, block: &Block) -> Likeness {
        let mut strays =
            block.rows.iter().flat_map(Line::cells).filter(|&(_, character)| is_wall(character).is_none());
        match block.typical_likeness(self) {
            Likeness::None => Likeness::None,
            _ if strays.next().is_none() => Likeness::Strong,
            _ if block.rows.iter().any(|row| row.text.contains(['S', 's'])) => Likeness::Strong,
            _ => Likeness::Faint,
        }
    }

    fn is_complete(&self, block: &Block) -> bool {
        let has = |mark: [char; 2]| block.rows.iter().rev().any(|row| row.text.contains(mark));
        !block.rows.is_empty()
            && (self.to.is_some() || has(['E', 'e']))
            && (self.from.is_some() || has(['S', 's']))
    }
}
