//! The words, arrows and pictures that are printed in and round a maze.

use unriddle_core::{IndirectSort, OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity, Plane};
use unriddle_scene::geometry::Point;

use super::candidates::Role;
use super::hull::Hull;
use super::layout::WallLayout;
use super::passes::components;
use super::scaled::ScaledPicture;
use super::words::{Vocabulary, Word};
use super::{arrows, ink};

/// How like a known word some ink must be to be that word anywhere, and where it is known to label an end.
const SURELY_THE_WORD: f32 = 0.62;
const LIKELY_THE_WORD: f32 = 0.5;
/// Letters of fewer rows cannot be read.
const LEGIBLE: usize = 6;
/// A line of text that is this many times longer than it is tall is a heading.
const HEADING: f32 = 9.0;
/// Pieces beyond this many are a texture.
const MOST_PIECES: usize = 2000;

/// Places are in the layout's window, and may lie beyond it.
pub(super) struct Label {
    pub bounds: Bounds,
    cells: Vec<Point>,
    word: Option<Word>,
    /// The end that it surely names.
    pub name: Option<Role>,
    /// Where it points, if it is an arrow.
    pub heading: Option<Point>,
    pub is_outside: bool,
}

impl Label {
    pub fn distance(&self, to: Point) -> f32 {
        self.cells.iter().map(|&at| (at - to).length()).fold(f32::MAX, f32::min)
    }

    /// What it says, if it is this like the word. Two letters are too like bits of wall.
    fn reading(&self, likeness: f32) -> Option<Role> {
        self.word.filter(|word| word.likeness > likeness && word.letters > 2).map(|word| word.role)
    }

    /// What it says, given that it stands at an end.
    pub fn likely_name(&self) -> Option<Role> {
        self.word.filter(|word| word.likeness > LIKELY_THE_WORD).map(|word| word.role)
    }
}

/// All that stands outside the maze and near it, and the words inside that name an end.
pub(super) fn find(
    scaled: &ScaledPicture,
    layout: &WallLayout,
    search: &mut Search<'_>,
) -> Result<Vec<Label>, OutOfBudget> {
    let (pitch, extent) = (layout.widths.pitch(), layout.window.extent());
    let print =
        ink::print(&scaled.shades(layout.tone.for_labels()), pitch.max(0.03 * extent) as usize, search)?;
    let page = layout.within_window(&print.bounds());
    let inside = layout.inside.grown().grown().window(&page, false);
    let near = layout.window.grown(0.3 * extent);
    let is_small = |piece: &Component| piece.bounds.extent() < (0.45 * extent).max(4.0 * pitch);
    let (mut pieces, large): (Vec<_>, Vec<_>) =
        components(&print, Connectivity::Eight, search)?.into_iter().partition(is_small);
    // What touches the outer wall is cut from it.
    let jutting = print.mask_of(&large).zip(&inside, |large, inside| large && !inside);
    let jutting = components(&jutting, Connectivity::Eight, search)?;
    pieces.extend(jutting.into_iter().filter(|piece| is_small(piece) && piece.thickness() > 1.0));
    pieces.retain(|piece| piece.bounds.extent() > 3.0 && near.meets(&piece.bounds));
    pieces.truncate(MOST_PIECES);

    let (vocabulary, mut labels) = (Vocabulary::new(), Vec::new());
    for line in lines(pieces) {
        let bounds = line.iter().fold(line[0].bounds.clone(), |all, piece| all.joined(&piece.bounds));
        let (size, indices) = (bounds.size(), line.iter().flat_map(Component::indices));
        let area = indices.clone().count();
        let is_outside = 3 * indices.clone().filter(|&cell| !inside[cell]).count() > area;
        // Letters stand closer than walls do.
        let may_be_a_word = bounds.y.len() >= LEGIBLE && (is_outside || 4 * area > bounds.area());
        search.spend(area / 16 + if may_be_a_word { 200 } else { 1 })?;
        let word = may_be_a_word.then(|| {
            let mut ink = Plane::filled(bounds.x.len(), bounds.y.len(), false);
            for at in indices.clone().map(|cell| print.centre_of(cell) - bounds.corner()) {
                ink[at.y as usize * bounds.x.len() + at.x as usize] = true;
            }
            vocabulary.read(&ink)
        });
        let cells: Vec<Point> = indices.map(|cell| print.centre_of(cell) - layout.window.corner()).collect();
        let bounds = layout.within_window(&bounds);
        let doorway = bounds.grown(layout.widths.corridor);
        let is_by_an_opening = bounds.extent() < 2.5 * pitch
            && layout.openings.iter().any(|gap| doorway.has(layout.firm.centre_of(gap.cell)));
        let label = Label {
            bounds: bounds.clone(),
            heading: if line.len() == 1 && (is_outside || is_by_an_opening) {
                arrows::heading(&cells)
            } else {
                None
            },
            cells,
            word: word.flatten(),
            name: None,
            is_outside,
        };
        // A scrap of the border has none.
        let breadth = Hull::around(line.iter()).area() as f32 / size.length();
        let is_figure = bounds.extent() > 0.6 * layout.widths.corridor
            && (1.0 / HEADING..HEADING).contains(&(size.x / size.y))
            && breadth > (0.2 * layout.widths.corridor).max(3.0);
        if label.reading(LIKELY_THE_WORD).is_some() || is_figure && (is_outside || label.heading.is_some()) {
            labels.push(label);
        }
    }
    name(&mut labels);
    labels.retain(|label| label.is_outside || label.name.is_some() || label.heading.is_some());
    Ok(labels)
}

/// Takes the clear words at their word. One of those vouches for a likely word for the other end.
fn name(labels: &mut [Label]) {
    labels.iter_mut().for_each(|label| label.name = label.reading(SURELY_THE_WORD));
    let clear: Vec<_> =
        labels.iter().filter_map(|label| Some((label.name?, label.bounds.size().y))).collect();
    if let [(role, height)] = clear[..] {
        for label in labels.iter_mut().filter(|label| (0.7..1.4).contains(&(label.bounds.size().y / height)))
        {
            label.name = label.name.or(label.reading(LIKELY_THE_WORD).filter(|&other| other != role));
        }
    }
}

/// Gathers pieces that stand side by side as the letters of a line do.
fn lines(mut pieces: Vec<Component>) -> Vec<Vec<Component>> {
    pieces.indirect_sort_by_key(|piece| piece.bounds.x.start);
    let follows = |last: &Bounds, next: &Bounds| {
        let (short, tall) = (last.size().y.min(next.size().y), last.size().y.max(next.size().y));
        let shared = (last.y.end.min(next.y.end) - last.y.start.max(next.y.start)) as f32;
        let gap = (next.x.start - last.x.end) as f32;
        tall < 1.9 * short && shared > 0.7 * short && (-0.3 * tall..0.7 * tall).contains(&gap)
    };
    let mut lines: Vec<Vec<Component>> = Vec::new();
    for piece in pieces {
        match lines.iter_mut().rfind(|line| follows(&line[line.len() - 1].bounds, &piece.bounds)) {
            Some(line) => line.push(piece),
            None => lines.push(vec![piece]),
        }
    }
    lines
}
