//! Mazes as text: our own forms and other programs'.

mod art;
mod blocks;
mod compact;
mod ends;
mod export;
mod map;
mod matrix;
pub(crate) mod pixels;
#[cfg(test)]
mod tests;
pub(crate) mod writer;

pub(crate) use ends::{ParsedWalls, chosen_ends};
pub(crate) use export::thinnest;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Parsed, message, option};
use unriddle_text::{Block, Layout, Likeness, Line, Reader, Syntax};

use crate::{Maze, amazeing};

/// A wider maze is not shown to people as text art.
const WIDEST_ART: usize = 100;
/// Shorter rows of hex digits are another kind's concern, until more of the file tells.
const WIDEST_GRID_PUZZLE: usize = 26;

/// How a maze is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// The entry as ROW,COLUMN from 0, in place of the S; in a photo, in pixels
    pub from: Option<String>,
    /// The exit as ROW,COLUMN from 0, in place of the E; in a photo, in pixels
    pub to: Option<String>,
    /// Draw it coloured by the distance from the entry
    pub distances: bool,
    /// Draw an opening and an arrow at each end that is on the outline
    pub arrows: bool,
    /// For checking an A-Maze-ing file: the config file that it was made from
    #[schemars(extend("takes_file" = true))]
    pub config: Option<String>,
}

/// The forms that a maze's lines may have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Matrix,
    /// Our own, for thin walls.
    Compact,
    /// `+--+`, and micromouse.
    Art,
    /// `#`.
    Blocks,
    Hex,
    /// Moving AI.
    Map,
}

impl Form {
    /// Told by the header, or by the first few lines.
    fn of(block: &Block) -> Self {
        let start = &block.rows[..block.rows.len().min(4)];
        let Some(first) = start.first().filter(|_| !block.detail().is_some_and(compact::is_header)) else {
            return if block.detail().is_some_and(compact::is_header) { Self::Compact } else { Self::Matrix };
        };
        if map::is_start(first) {
            Self::Map
        } else if art::is_posts(first) {
            Self::Art
        } else if amazeing::is_file(block) {
            Self::Hex
        } else if blocks::is_row(first) && start.iter().any(blocks::has_wall) {
            Self::Blocks
        } else {
            Self::Matrix
        }
    }
}

impl Format {
    pub(crate) fn ends(&self) -> Result<[Option<Cell>; 2], Error> {
        chosen_ends(&self.from, &self.to)
    }

    pub(crate) fn maze(&self, block: &Block) -> Result<Parsed<Maze>, Error> {
        let (form, ends) = (Form::of(block), self.ends()?);
        if let Some(detail) = block.detail().filter(|_| form != Form::Compact) {
            return Err(detail
                .fault(0, format!("{} does not belong in a maze's header", quoted(&detail.text)))
                .into());
        }
        let mut parsed: Parsed<Maze> = match form {
            Form::Matrix => matrix::read(block)?.finish(ends)?.into(),
            Form::Compact => compact::read(block)?.finish(ends)?.into(),
            Form::Art => art::read(block)?.finish(ends)?.into(),
            Form::Blocks => blocks::read(block)?.finish(ends)?.into(),
            Form::Hex => amazeing::File::read(block)?.maze(ends)?.into(),
            Form::Map => map::read(block, ends)?,
        };
        (parsed.puzzle.shows_distances, parsed.puzzle.shows_arrows) = (self.distances, self.arrows);
        Ok(parsed)
    }

    /// The text that a game starts from, if a block has sound walls and the player must place an end.
    #[doc(hidden)]
    pub fn unended_draft(&self, block: &Block) -> Option<String> {
        Some(unended(block).filter(|_| self.from.is_none() && self.to.is_none())?.text())
    }

    /// Reads such a text again.
    pub(crate) fn unended_text(text: &str) -> Option<ParsedWalls> {
        let format = Self::default();
        let formats: [&dyn unriddle_text::Format; 1] = [&format];
        let mut reader = Reader::new(&formats, Some(0));
        reader.feed(text.as_bytes()).and_then(|()| reader.finish()).ok()?;
        if let [block] = reader.take().as_slice() { unended(block) } else { None }
    }

    /// The block as an A-Maze-ing file, if it is one.
    pub(crate) fn student_file(&self, block: &Block) -> Result<Option<amazeing::File>, Error> {
        match Form::of(block) {
            Form::Hex => amazeing::File::read(block).map(Some),
            _ if self.config.is_some() => Err(block
                .fault(message!(option("config"), " is for A-Maze-ing files, whose rows are hex digits"))
                .coded(Code::Conflict)
                .into()),
            _ => Ok(None),
        }
    }
}

fn unended(block: &Block) -> Option<ParsedWalls> {
    let read = match Form::of(block) {
        Form::Compact => compact::read(block),
        _ if block.detail().is_some() => return None,
        Form::Matrix => matrix::read(block),
        Form::Art => art::read(block),
        Form::Blocks => blocks::read(block),
        Form::Hex | Form::Map => return None,
    };
    read.ok().filter(|read| {
        let are_ends_sound = read.entry.iter().chain(&read.exits).all(|&end| read.walls.contains(end));
        read.lacks_an_end() && are_ends_sound && read.walls.cells().nth(1).is_some()
    })
}

pub(crate) fn text(maze: &Maze) -> String {
    if maze.is_matrix() {
        matrix::text(maze)
    } else {
        compact::text(maze.walls(), Some(maze.entry()), maze.exits())
    }
}

/// Lines that read back, and that people can follow where that is possible.
pub(crate) fn for_people(maze: &Maze) -> Option<Vec<String>> {
    let fits = !maze.is_matrix() && maze.walls.columns() <= WIDEST_ART;
    let mut text = Vec::new();
    writer::write_maze(maze, writer::RowFormat::Art, &mut text).filter(|_| fits)?.ok()?;
    Some(String::from_utf8_lossy(&text).lines().map(str::to_owned).collect())
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        // Room for twice the cells of the largest maze.
        &const { Syntax { layout: Layout::AnyHeight, largest_text: 1 << 30, ..Syntax::named(&["maze"]) } }
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty() || compact::is_header(detail)
    }

    fn is_surely_whole(&self, line: &Line) -> bool {
        matrix::is_nested_list(line)
    }

    /// Other puzzles are written with zeros and ones too, but with few ones and no ends.
    fn claims(&self, line: &Line) -> bool {
        let has_ends =
            || self.from.is_some() || self.to.is_some() || line.text.contains(['S', 'E', 's', 'e']);
        let count = |digit: u8| line.text.bytes().filter(|&byte| byte == digit).count();
        matrix::is_row(line) && (7 * count(b'1') > count(b'0') || has_ends())
    }

    fn seizes(&self, before: &[Line], line: &Line) -> Option<usize> {
        map::is_start(line)
            .then_some(0)
            .or_else(|| matrix::is_assignment(line).then_some(0))
            .or_else(|| art::seizes(before, line))
            .or_else(|| blocks::seizes(before, line))
            .or_else(|| amazeing::seizes(before, line))
    }

    fn is_banner(&self, block: &Block) -> bool {
        Form::of(block) == Form::Blocks && self.from.is_none() && blocks::is_banner(block)
    }

    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        match Form::of(block) {
            Form::Matrix => matrix::goes_on(block, line),
            Form::Compact => compact::goes_on(block, line),
            Form::Art => {
                art::goes_on(line) || (block.rows.len() % 2 == 1 && blocks::is_corridor(block, line))
            }
            Form::Blocks => blocks::goes_on(block, line),
            Form::Hex => amazeing::goes_on(block, line),
            Form::Map => map::goes_on(block, line),
        }
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        match () {
            () if matrix::is_row(line) => Likeness::Plain,
            () if matrix::is_bracket(line)
                || (line.text.contains('S') && line.text.contains('.') && blocks::is_row(line)) =>
            {
                Likeness::Faint
            }
            () if !line.text.bytes().all(|byte| byte.is_ascii_hexdigit()) => Likeness::None,
            () if self.config.is_some() || line.text.len() > WIDEST_GRID_PUZZLE => Likeness::Faint,
            () => Likeness::IfTold,
        }
    }

    /// Other puzzles have a row like a maze's now and then, but a maze has no others.
    fn likeness(&self, block: &Block) -> Likeness {
        if self.config.is_some() || amazeing::has_agreeing_walls(block) {
            return Likeness::Strong;
        }
        let rows = block.rows.iter().filter(|line| !matrix::is_bracket(line));
        let (sound, all) =
            rows.fold((0, 0), |(sound, all), line| (sound + usize::from(matrix::is_row(line)), all + 1));
        match () {
            () if all == 0 || 2 * sound < all => Likeness::None,
            () if sound == all || block.rows.iter().any(|row| row.text.contains(['S', 's'])) => {
                Likeness::Strong
            }
            () => Likeness::Faint,
        }
    }

    fn is_complete(&self, block: &Block) -> bool {
        match Form::of(block) {
            Form::Matrix => matrix::is_complete(block, [self.from.is_some(), self.to.is_some()]),
            Form::Compact => compact::is_complete(block),
            Form::Hex => amazeing::is_complete(block),
            Form::Art | Form::Blocks | Form::Map => true,
        }
    }
}
