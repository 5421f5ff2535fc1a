//! How many boards go on a page, and how large each can be.

use unriddle_core::Code;
use unriddle_render::print::{Face, INCH, Line, is_ruled};
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Ink, Scene, Shape, Sums};

use super::entry::{BookPuzzle, Figure, largest_cell};
use super::format::{Area, PageFormat};
use super::plan::ANSWERS_TO_A_PAGE;
use super::style::{TextStyle, Typography};
use crate::Error;

/// No scene is printed with smaller cells.
const SMALLEST_CELL: f32 = 2.5;
/// Unless the plan asks for it, no answer has less room.
const SMALLEST_SLOT: f32 = 1.7 * INCH;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Answer,
}

/// What a solver does with most of a board's cells, which decides how large they must be.
enum CellUse {
    Written,
    /// Written in, beside small clues that have to be read: labels or signs.
    Shared,
    /// Written in, beside blocks with sums.
    Summed,
    /// Filled in, beside the lengths of runs.
    Shaded,
    Read,
    Traced,
}

impl CellUse {
    fn of(entry: &BookPuzzle, role: Role) -> Self {
        let count = |wanted: Ink| {
            let is_so = |shape: &&Shape| matches!(shape, Shape::Text(_, _, ink) | Shape::Mark(_, _, ink) if *ink == wanted);
            entry.answer.scene.shapes.iter().filter(is_so).count()
        };
        let (scene, shown) = (&entry.puzzle.scene, &role.board(entry).scene);
        let has_sums = |shape: &Shape| matches!(shape, Shape::Block(_, sums) if *sums != Sums::default());
        match is_ruled(scene) {
            true if scene.has_runs() => Self::Shaded,
            true if shown.shapes.iter().any(has_sums) => Self::Summed,
            true if shown.has_labels() || scene.has_gaps() => Self::Shared,
            true if count(Ink::Clue) > 2 * count(Ink::Answer) => Self::Read,
            true => Self::Written,
            false => Self::Traced,
        }
    }
}

/// The sides that a scene's cells may have.
struct CellSizes {
    least: f32,
    comfortable: f32,
    most: f32,
}

impl Role {
    pub fn board(self, entry: &BookPuzzle) -> &Figure {
        if self == Self::Puzzle { &entry.puzzle } else { entry.small_answer() }
    }

    /// The height of the label over a board, without the space under it.
    pub fn label(self, format: &PageFormat) -> f32 {
        format.small * if self == Self::Puzzle { 2.5 } else { 1.55 }
    }

    pub fn head(self, format: &PageFormat) -> f32 {
        self.label(format) + if self == Self::Puzzle { 8.0 } else { 5.0 }
    }

    fn cells(self, entry: &BookPuzzle, format: &PageFormat) -> CellSizes {
        // In large print, a cell of 21.5 points has digits of 16.
        let [least, comfortable, most] = match (self, CellUse::of(entry, self), format.is_large_print) {
            (Self::Puzzle, CellUse::Written, false) => [9.0, 21.5, 72.0],
            (Self::Puzzle, CellUse::Written, true) => [21.5, 40.0, 80.0],
            (Self::Puzzle, CellUse::Shared, false) => [18.0, 27.0, 64.0],
            (Self::Puzzle, CellUse::Shared, true) => [26.0, 48.0, 88.0],
            (Self::Puzzle, CellUse::Summed, false) => [15.0, 24.0, 48.0],
            (Self::Puzzle, CellUse::Summed, true) => [26.0, 45.0, 72.0],
            (Self::Puzzle, CellUse::Shaded, false) => [8.0, 13.0, 28.0],
            (Self::Puzzle, CellUse::Shaded, true) => [18.0, 26.0, 40.0],
            (Self::Puzzle, CellUse::Read, false) => [8.0, 14.0, 36.0],
            (Self::Puzzle, CellUse::Read, true) => [21.5, 24.0, 56.0],
            (Self::Puzzle, CellUse::Traced, false) => [3.0, 9.0, 64.0],
            (Self::Puzzle, CellUse::Traced, true) => [6.0, 18.0, 64.0],
            (Self::Answer, CellUse::Written, false) => [7.0, 12.0, 32.0],
            (Self::Answer, CellUse::Shared | CellUse::Summed, false) => [15.0, 20.0, 32.0],
            (Self::Answer, CellUse::Shared | CellUse::Summed, true) => [20.0, 30.0, 48.0],
            (Self::Answer, CellUse::Read, false) => [6.0, 9.5, 32.0],
            (Self::Answer, CellUse::Written | CellUse::Read, true) => [16.0, 21.5, 48.0],
            (Self::Answer, CellUse::Traced, false) => [SMALLEST_CELL, 6.5, 24.0],
            (Self::Answer, CellUse::Shaded, false) => [SMALLEST_CELL, 4.0, 24.0],
            (Self::Answer, CellUse::Traced | CellUse::Shaded, true) => [4.0, 8.0, 32.0],
        };
        let readable = self.board(entry).least_cell;
        CellSizes { least, comfortable: readable.max(comfortable), most: readable.max(most) }
    }
}

pub(super) fn refuse_if_vast(scene: &Scene, caption: &str, format: &PageFormat) -> Result<(), Error> {
    if largest_cell(scene, format.block(1).size) < SMALLEST_CELL {
        return Err(Code::Infeasible
            .error(format!("{caption} is too large for a page of this size"))
            .with_advice("choose a smaller puzzle or a larger trim"));
    }
    Ok(())
}

/// A board at the size that suits its slot.
pub(super) struct Fitted {
    pub cell: f32,
    /// Of the scene alone.
    pub size: Point,
    pub lines: Vec<Line>,
    pub kind: TextStyle,
    /// Of the scene, or of the words under it and the label over it if those need more.
    pub width: f32,
}

impl Fitted {
    /// Where the words start, below the top of the scene.
    pub fn words_top(&self) -> f32 {
        self.size.y + 0.8 * self.kind.1
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() {
            self.size.y
        } else {
            self.words_top() + self.lines.len() as f32 * self.kind.leading()
        }
    }
}

/// Shares out the pages of puzzles, or those of answers.
#[derive(Clone, Copy)]
pub(super) struct Slots<'a> {
    pub role: Role,
    /// How many to a page, if the plan says.
    pub wish: Option<usize>,
    pub style: &'a Typography,
    pub format: PageFormat,
}

impl Slots<'_> {
    /// A frame for each of the first of `entries`, for as many as the page takes.
    pub fn share(&self, page: Area, entries: &[&BookPuzzle]) -> Result<Vec<Area>, Error> {
        if let Some(count) = self.wish {
            return Ok(self.grid(page, count));
        }
        let choices = if self.role == Role::Puzzle { &[2] } else { &ANSWERS_TO_A_PAGE[1..] };
        for &count in choices.iter().rev() {
            let frames = self.grid(page, count);
            let mut is_roomy = self.side(frames[0].size) >= SMALLEST_SLOT;
            for entry in entries.iter().take(count) {
                let comfortable = self.role.cells(entry, &self.format).comfortable;
                is_roomy = is_roomy && self.sized(entry, frames[0].size)?.cell >= comfortable;
            }
            if is_roomy {
                return Ok(frames);
            }
        }
        Ok(vec![page])
    }

    /// Fails if the board would be too small to use.
    pub fn fit(&self, entry: &BookPuzzle, slot: Point) -> Result<Fitted, Error> {
        let fitted = self.sized(entry, slot)?;
        if fitted.cell < self.role.cells(entry, &self.format).least {
            let what = if self.role == Role::Puzzle { "puzzle" } else { "answer" };
            let (BookPuzzle { number, caption, .. }, millimetres) =
                (entry, fitted.cell.max(0.0) * 25.4 / INCH);
            let print = if self.format.is_large_print { "for large print" } else { "to use" };
            let fewer =
                if self.wish.is_some_and(|count| count > 1) { "fewer to a page" } else { "a smaller puzzle" };
            return Err(Code::Infeasible.error(format!(
                "{what} {number} ({caption}) would have cells of {millimetres:.1} mm, which is too small {print}"
            ))
            .with_advice(format!("choose {fewer} or a larger trim")));
        }
        Ok(fitted)
    }

    fn sized(&self, entry: &BookPuzzle, slot: Point) -> Result<Fitted, Error> {
        let (Figure { scene, words, .. }, kind) =
            (self.role.board(entry), TextStyle(Face::Label, self.format.small));
        let most = self.role.cells(entry, &self.format).most;
        let at_height = |height: f32, lines| {
            let cell = largest_cell(scene, point(slot.x, height)).min(most);
            let size = point(scene.columns as f32, scene.rows as f32) * cell;
            Fitted { cell, size, lines, kind, width: size.x.max(slot.x.min(17.0 * kind.1)) }
        };
        let height = slot.y - self.role.head(&self.format);
        let bare = at_height(height, Vec::new());
        let lines = self.style.wrap(words, kind, bare.width)?;
        if lines.is_empty() {
            return Ok(bare);
        }
        Ok(Fitted {
            width: bare.width,
            ..at_height(height - 0.8 * kind.1 - lines.len() as f32 * kind.leading(), lines)
        })
    }

    /// The side of the largest square board in a slot.
    fn side(&self, slot: Point) -> f32 {
        slot.x.min(slot.y - self.role.head(&self.format))
    }

    /// The rows and columns that give this many boards the most room.
    fn grid(&self, page: Area, count: usize) -> Vec<Area> {
        let gap = if self.role == Role::Puzzle { point(22.0, 22.0) } else { point(16.0, 14.0) };
        let pitch = |across: usize| {
            point((page.size.x + gap.x) / across as f32, (page.size.y + gap.y) / (count / across) as f32)
        };
        let side = |across: usize| self.side(pitch(across) - gap);
        let across = (1..=count)
            .filter(|&across| count.is_multiple_of(across))
            .max_by(|&a, &b| side(a).total_cmp(&side(b)));
        let across = across.unwrap_or(1);
        let pitch = pitch(across);
        let corner =
            |index: usize| point((index % across) as f32 * pitch.x, (index / across) as f32 * pitch.y);
        (0..count).map(|index| Area { corner: page.corner + corner(index), size: pitch - gap }).collect()
    }
}
