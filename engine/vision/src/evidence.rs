//! Everything that a picture shows, worked out once and only when asked for.

use std::cell::OnceCell;

use unriddle_core::Error;
use unriddle_core::geometry::{Lattice, point};
use unriddle_media::RgbImage;

use crate::lines::{Fit, fit_board};
use crate::mesh::find_meshes;
use crate::pockets::find_pockets;
use crate::tiles::turned;
use crate::{GlyphModel, NOT_A_DIGIT, Odds, Plane, Tile, cut_tiles};

/// Boards are looked for in a copy with about this many pixels along the side of a square.
const SEARCH_SIDE: f32 = 800.0;
/// Cells are cut from a copy in which they are at least this many pixels wide, if the picture has them.
const CUT_SIDE: f32 = 64.0;
/// Faint lines close their cells only at a low threshold, and grainy paper is clean only at a high one.
const INK_THRESHOLDS: [f32; 3] = [0.008, 0.02, 0.06];
const MESHES_FOR_A_THRESHOLD: usize = 3;

/// A board in a picture, the right way up, and what its cells may hold.
#[derive(Clone, Debug)]
pub struct Board {
    /// Where it is.
    pub lattice: Lattice,
    /// The odds for each cell, in reading order.
    pub odds: Vec<Odds>,
}

/// A picture, and what has been found in it so far.
pub struct Evidence<'a> {
    picture: &'a RgbImage,
    model: &'a GlyphModel,
    found: OnceCell<Vec<Candidate>>,
}

struct Candidate {
    lattice: Lattice,
    board: OnceCell<Result<Board, Error>>,
}

impl<'a> Evidence<'a> {
    /// Does no work yet.
    pub fn new(picture: &'a RgbImage, model: &'a GlyphModel) -> Self {
        Self { picture, model, found: OnceCell::new() }
    }

    /// Where boards may be, the likeliest first.
    pub fn lattices(&self) -> impl Iterator<Item = &Lattice> {
        self.candidates().iter().map(|candidate| &candidate.lattice)
    }

    /// The boards whose size `wanted` accepts, the likeliest first. Each is read when the iterator reaches it.
    pub fn boards(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Result<&Board, Error>> {
        let candidates = self.candidates().iter().filter(move |candidate| wanted(candidate.lattice.size()));
        candidates
            .map(|found| found.board.get_or_init(|| self.read(&found.lattice)).as_ref().map_err(Error::clone))
    }

    fn candidates(&self) -> &[Candidate] {
        let unread = |lattice| Candidate { lattice, board: OnceCell::new() };
        self.found.get_or_init(|| find_lattices(self.picture).into_iter().map(unread).collect())
    }

    fn read(&self, lattice: &Lattice) -> Result<Board, Error> {
        let shrink = (lattice.area().sqrt() / lattice.size() as f32 / CUT_SIDE).max(1.0) as usize;
        let grey = Plane::grey(self.picture, shrink);
        let cut = |lattice: &Lattice| cut_tiles(&grey, &scaled(lattice, 1.0 / shrink as f32));
        let tiles = cut(lattice);
        let odds = self.model.classify(&tiles)?;
        match self.turns_to_upright(&tiles, &odds)? {
            0 => Ok(Board { lattice: lattice.clone(), odds }),
            turns => {
                let lattice = (0..turns).fold(lattice.clone(), |lattice, _| lattice.turned());
                Ok(Board { odds: self.model.classify(&cut(&lattice))?, lattice })
            }
        }
    }

    /// How many quarter turns make the most marks into digits. EXIF cannot be trusted for this.
    fn turns_to_upright(&self, tiles: &[Tile], odds: &[Odds]) -> Result<usize, Error> {
        const WITNESSES: usize = 24;
        let marked = tiles.iter().zip(odds).filter(|(_, odds)| odds.0[0] < 0.5);
        let (mut tiles, odds): (Vec<Tile>, Vec<Odds>) = marked.take(WITNESSES).unzip();
        let strangeness =
            |odds: &[Odds]| odds.iter().map(|odds| odds.0[0] + odds.0[NOT_A_DIGIT]).sum::<f32>();
        let mut best = (strangeness(&odds), 0);
        for turns in 1..4 {
            if best.0 < 0.05 * tiles.len() as f32 {
                break;
            }
            tiles = tiles.iter().map(turned).collect();
            let score = strangeness(&self.model.classify(&tiles)?);
            best = if score < best.0 { (score, turns) } else { best };
        }
        Ok(best.1)
    }
}

/// The square boards in a picture, the likeliest first. Each has its top side roughly upwards.
pub fn find_lattices(picture: &RgbImage) -> Vec<Lattice> {
    let side = (picture.width() as f32 * picture.height() as f32).sqrt();
    let shrink = (side / SEARCH_SIDE).round().max(1.0);
    let grey = Plane::grey(picture, shrink as usize);
    if grey.values.is_empty() {
        return Vec::new();
    }
    let ink = grey.averaged(1).ink(7);
    let meshes = INK_THRESHOLDS.map(|threshold| find_meshes(find_pockets(&ink, threshold)));
    let meshes = meshes.iter().flat_map(|meshes| meshes.iter().take(MESHES_FOR_A_THRESHOLD));
    let mut boards: Vec<Fit> = meshes.filter_map(|mesh| fit_board(&grey, mesh)).collect();
    // Weighing by the area of a cell prefers the puzzle to a small grid of answers beside it.
    let merit = |Fit { lattice, score, .. }: &Fit| score * lattice.area() / lattice.size().pow(2) as f32;
    boards.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut distinct: Vec<Lattice> = Vec::new();
    for lattice in boards.iter().map(|fit| scaled(&fit.lattice, shrink)) {
        if !distinct.iter().any(|known| is_same_board(known, &lattice)) {
            distinct.push(lattice);
        }
    }
    distinct
}

fn scaled(lattice: &Lattice, factor: f32) -> Lattice {
    Lattice::from_fn(lattice.size(), |row, column| lattice.crossing(row, column) * factor)
}

fn is_same_board(a: &Lattice, b: &Lattice) -> bool {
    let middle = point(0.5, 0.5) * a.size() as f32;
    let cell = a.area().sqrt() / a.size() as f32;
    a.size() == b.size() && (a.map(middle) - b.map(middle)).length() < cell / 2.0
}
