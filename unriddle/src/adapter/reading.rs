//! The one way to read a picture: a kind is shown something, and says what it finds there.

use unriddle_core::reasoning::Attempt;
use unriddle_core::{Code, Error, Parsed, Search, message, option_with};
use unriddle_csp::FromBoard;
use unriddle_cube::Cube;
use unriddle_grid::{BoardKind, ClueKind};
use unriddle_maze::Maze;
use unriddle_media::RgbImage;
use unriddle_text::Parse;
use unriddle_vision::{Candidate, Claim, Fix, Guess, ReadPicture, Reading};

/// What a kind is asked about. It finds nothing in what it is not read from.
pub(crate) enum Shown<'a, 'p> {
    /// A whole picture, which may be data with a pixel for each cell.
    Pixels(&'a RgbImage),
    /// One grid of a picture, with the user's corrections.
    Grid(&'a Candidate<'p>, &'a [Fix]),
    /// A whole picture, in whose grids no proper puzzle was found.
    Photo(&'a RgbImage),
    /// Several pictures of one puzzle.
    Views(Vec<RgbImage>),
    /// A whole picture in which no proper puzzle was found, and which may be one of several.
    View(&'a RgbImage),
}

/// The third argument says whether the request names this kind.
pub(super) type ReadFn<P> =
    fn(Shown<'_, '_>, &<P as Parse>::Format, bool, &mut Search<'_>) -> Result<Option<Detection<P>>, Error>;

pub(crate) struct Detection<P> {
    /// The puzzle, or why what was found is none.
    pub parsed: Result<Parsed<P>, Error>,
    pub grid: Option<FoundGrid>,
    /// Whether it was found in a [`Shown::Photo`].
    pub is_photo: bool,
}

impl<P> Detection<P> {
    /// With its claim to the grid that it was found in.
    pub fn claimed(self) -> Option<(Claim, Self)> {
        Some((self.grid.as_ref()?.claim.clone(), self))
    }

    /// Whether it is typical of a genre whose every board has labels, sums or runs, even if some are misread.
    pub fn has_small_print(&self) -> bool {
        let Some(FoundGrid { claim, reading: Some(reading), .. }) = &self.grid else { return false };
        let clues = [ClueKind::Cage, ClueKind::Block, ClueKind::Runs];
        claim.is_typical && clues.into_iter().any(|clue| reading.kind.has(clue))
    }
}

pub(crate) struct FoundGrid {
    pub claim: Claim,
    /// None for a grid with the markings of another puzzle.
    pub reading: Option<GridReading>,
    /// The text form of a reading that breaks the rules, for the user to correct.
    pub misread_text: Option<String>,
}

/// All that was read in a grid but the puzzle itself.
pub(crate) struct GridReading {
    pub cells: Reading<()>,
    pub kind: &'static BoardKind,
    pub spell_entry: fn(u8) -> char,
}

impl GridReading {
    pub fn entry_rows(&self) -> Vec<String> {
        self.cells.entries.rows_with(self.spell_entry)
    }

    /// Whether a correction has made one of the player's entries.
    pub fn is_entry(&self, fix: &Fix) -> bool {
        let entry = fix.place.cell(self.cells.entries.extent()).map_or(0, |cell| self.cells.entries[cell]);
        entry != 0 && (self.spell_entry)(entry).eq_ignore_ascii_case(&fix.value)
    }

    /// The player's entries and crosses, without the pencil notes.
    pub fn marks(&self) -> Attempt {
        let Reading { entries, rivals, doubts, .. } = &self.cells;
        let mut marks = Attempt::from(entries.clone());
        marks.rivals.clone_from(rivals);
        marks.doubts = doubts.iter().filter_map(|place| place.cell(entries.extent())).collect();
        for cell in entries.cells().filter(|&cell| (self.spell_entry)(entries[cell]) == 'x') {
            marks.clear(cell);
            marks.note(cell, []);
        }
        marks
    }
}

pub(super) fn read_grid<P: FromBoard>(
    shown: Shown<'_, '_>,
    format: &P::Format,
    _: bool,
    search: &mut Search<'_>,
) -> Result<Option<Detection<P>>, Error> {
    let Shown::Grid(grid, fixes) = shown else { return Ok(None) };
    Ok(P::read_grid(grid, format, fixes, search)?.map(|Guess { claim, reading, misreading }| {
        let (misread_text, misread_cells) = misreading.map(Reading::split).unzip();
        let (parsed, cells) = match reading.map(Reading::split) {
            Ok((puzzle, cells)) => (Ok(puzzle.into()), Some(cells)),
            Err(error) => (Err(error), misread_cells),
        };
        let reading =
            cells.map(|cells| GridReading { cells, kind: P::BOARD_KIND, spell_entry: P::spell_entry });
        Detection { parsed, grid: Some(FoundGrid { claim, reading, misread_text }), is_photo: false }
    }))
}

pub(crate) fn read_maze(
    shown: Shown<'_, '_>,
    format: &unriddle_maze::Format,
    is_named: bool,
    search: &mut Search<'_>,
) -> Result<Option<Detection<Maze>>, Error> {
    let (parsed, is_photo) = match shown {
        Shown::Pixels(picture) => (unriddle_maze::from_pixels(picture, format, is_named), false),
        Shown::Photo(picture) => (unriddle_maze::from_photo(picture, format, is_named, search), true),
        _ => return Ok(None),
    };
    Ok(parsed.transpose().map(|parsed| Detection { parsed, grid: None, is_photo }))
}

pub(crate) fn read_cube(
    shown: Shown<'_, '_>,
    _: &unriddle_cube::Format,
    _: bool,
    _: &mut Search<'_>,
) -> Result<Option<Detection<Cube>>, Error> {
    let parsed = match shown {
        Shown::Views(faces) => unriddle_cube::from_photos(faces),
        Shown::View(photo) if crate::pictures::ARE_READ && unriddle_cube::scan::shows_a_face(photo) => {
            Err(Code::NoPuzzle
                .error("this is one face of a cube, and a cube is read from photos of all six")
                .with_advice(message!("give them together, with ", option_with("kind", "cube"))))
        }
        _ => return Ok(None),
    };
    Ok(Some(Detection { parsed, grid: None, is_photo: false }))
}
