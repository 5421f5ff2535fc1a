//! Examples for the layout model: a square of cells, on a lattice that is turned and a little astray.

use unriddle_core::{Cell, Extent, Place, Random};
use unriddle_scene::geometry::{Lattice, Point, middle, point};
use unriddle_vision::extended;
use unriddle_vision::layout::{Between, Content, Feature, HEIGHT_UNIT, OFFSET_UNIT, Zone, input};

use super::{Subject, UNKNOWN, push, scaled};
use crate::drawing::{Family, scatter};

/// The cells along a side of an example.
const SIDE: usize = 8;
/// How far an example may reach beyond the board.
const BEYOND: isize = 2;
/// Five classes, ten flags and five measures.
const TARGETS: usize = 20;

/// How the cells of an example lie on the board.
struct View {
    centre: Point,
    turns: usize,
    /// How far it is astray: everywhere, by x, by y, and by their squares and their product.
    errors: [Point; 6],
}

impl View {
    fn rightwards(&self) -> Point {
        [point(1.0, 0.0), point(0.0, -1.0), point(-1.0, 0.0), point(0.0, 1.0)][self.turns]
    }

    fn error(&self, at: Point) -> Point {
        let Point { x, y } = at * (2.0 / SIDE as f32) - point(1.0, 1.0);
        let terms = [1.0, x, y, x * x, x * y, y * y].into_iter().zip(self.errors);
        terms.fold(Point::default(), |sum, (term, error)| sum + error * term)
    }

    /// Where a point of the example is meant to lie on the board.
    fn on_board(&self, at: Point) -> Point {
        self.centre + (at - point(0.5, 0.5) * SIDE as f32).turned(self.rightwards())
    }

    fn place(&self, at: Point) -> Place {
        Place::new(self.on_board(at).y.floor() as isize, self.on_board(at).x.floor() as isize)
    }
}

/// Adds an example, and gives its contrast.
pub(super) fn cut(subject: &Subject<'_>, examples: &mut Vec<u8>, random: &mut Random) -> f32 {
    let extent = subject.board.extent();
    let [x, y] = [extent.columns, extent.rows].map(|cells| {
        let (first, last) = (
            if subject.board.family == Family::Runs { -2 * BEYOND } else { -BEYOND },
            cells as isize + BEYOND - SIDE as isize,
        );
        (first + random.below((last - first).max(0) as usize + 1) as isize) as f32 + SIDE as f32 / 2.0
    });
    let reach = if random.chance(0.7) { random.between(0.003..0.03) } else { random.between(0.03..0.13) };
    let errors = [1.3, 1.0, 1.0, 0.5, 0.4, 0.5].map(|share| scatter(random, share * reach));
    let view =
        View { centre: point(x, y), turns: if random.chance(0.7) { 0 } else { 1 + random.below(3) }, errors };
    // A lattice of boxes, of half cells or of cage outlines does not fit at all.
    let is_misfit = random.chance(0.04);
    let (zoom, slide) = if is_misfit {
        *random.pick(&[(0.5, 0.0), (2.0, 0.0), (3.0, 0.0), (1.0, 0.5), (1.4, 0.2), (0.7, 0.1)])
    } else {
        (1.0, 0.0)
    };
    const ROOM: usize = 12;
    let wide = extended(
        subject.lattice,
        Place::new(-(ROOM as isize), -(ROOM as isize)),
        Extent::new(extent.rows + 2 * ROOM, extent.columns + 2 * ROOM),
    );
    let lattice = Lattice::from_fn(SIDE, |row, column| {
        let at = point(column as f32, row as f32);
        let at = view.on_board(
            (at - point(3.0, 3.0)) * zoom
                + point(3.0 + slide, 3.0 + slide)
                + view.error(at)
                + scatter(random, 0.01),
        );
        wide.map(at + point(1.0, 1.0) * ROOM as f32)
    });
    let (pixels, contrast) = input(subject.picture, &lattice);
    let of = |cell: Cell| match is_misfit {
        true => std::array::from_fn(|target| if target == 0 { Zone::Outside as i8 } else { UNKNOWN }),
        false => targets(subject, &view, cell),
    };
    push(examples, &pixels, Cell::all(SIDE, SIDE).map(of).collect::<Vec<_>>().as_flattened());
    contrast
}

/// The targets of one cell, in the order of the model's outputs.
fn targets(Subject { board, truth, is_foreign, .. }: &Subject<'_>, view: &View, own: Cell) -> [i8; TARGETS] {
    let (extent, place, mut all) = (board.extent(), view.place(middle(own)), [UNKNOWN; TARGETS]);
    let cell = place.cell(extent);
    let zone =
        truth.zones.get(&place).copied().unwrap_or(if cell.is_some() { Zone::Open } else { Zone::Outside });
    let (content, has) =
        (truth.contents.get(&place).copied(), |feature| truth.features.contains(&(place, feature)));
    all[0] = zone as i8;
    let has_sums = board.family == Family::Blocks && zone == Zone::Block;
    if zone == Zone::Clue || has_sums || has(Feature::Label) || content == Some(Content::Value) {
        all[2] = view.turns as i8;
    }
    let corner = middle(own) - point(0.5, 0.5);
    let on_board = view.on_board(corner);
    if (-0.1..extent.columns as f32 + 0.1).contains(&on_board.x)
        && (-0.1..extent.rows as f32 + 0.1).contains(&on_board.y)
    {
        [all[15], all[16]] =
            [view.error(corner).x, view.error(corner).y].map(|error| scaled(-error / OFFSET_UNIT));
    }
    let Some(cell) = cell else { return all };
    all[1] = content.unwrap_or(Content::Blank) as i8;
    all[5..9].copy_from_slice(
        &[Feature::Label, Feature::Diagonal, Feature::Shade, Feature::Figure].map(|it| has(it).into()),
    );
    if truth.is_colourful || zone == Zone::Block || content == Some(Content::Token) {
        all[7] = UNKNOWN;
    }
    all[9] = is_foreign.map_or(UNKNOWN, i8::from);
    all[10] = content.map_or(UNKNOWN, |_| has(Feature::Hand).into());
    for (side, step) in [point(0.0, -1.0), point(-1.0, 0.0)].into_iter().enumerate() {
        let Some(before) = view.place(middle(own) + step).cell(extent) else { continue };
        let cells = [before.min(cell), before.max(cell)];
        all[3 + side] = match truth.signs.get(&cells).copied().unwrap_or(Between::Nothing) {
            Between::Less if before > cell => Between::Greater,
            Between::Greater if before > cell => Between::Less,
            sign => sign,
        } as i8;
        [all[11 + 2 * side], all[12 + 2 * side]] =
            [&truth.borders, &truth.cages].map(|lines| lines.contains(&cells).into());
    }
    if let Some(frame) = truth.frames.get(&place).filter(|_| content == Some(Content::Value)) {
        let back = point(view.rightwards().x, -view.rightwards().y);
        let offset = (frame.offset.turned(back) - view.error(middle(own))) * OFFSET_UNIT.recip();
        all[17..].copy_from_slice(&[offset.x, offset.y, (frame.height / HEIGHT_UNIT).ln()].map(scaled));
    }
    all
}
