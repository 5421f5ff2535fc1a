//! Follows a mesh's lines, to learn how far the board extends and how its page bends.

use unriddle_raster::least_squares;
use unriddle_scene::geometry::{Lattice, Point, point};

use super::edges::{Edge, measure};
use super::line_style::{EdgeScore, LineStyle};
use super::mesh::MeshIndex;
use super::pyramid::Pyramid;

pub(super) const SIZES: std::ops::RangeInclusive<i32> = 4..=26;
/// How far beyond its known cells a board is looked for in one round.
const SURROUND: i32 = 2;
/// Edges are measured at no more than this many pixels to a cell, so that no thin line slips between samples.
const FINEST_PITCH: f32 = 64.0;
/// An edge counts for a board from this presence, and against it below.
const EVEN: f32 = 0.55;
/// An inner row whose sides have less presence than this lies between two boards.
const GUTTER: f32 = 0.3;

/// A square board that explains the lines in part of a picture.
#[derive(Clone, Debug)]
pub struct Fit {
    /// Where it is, with its top side roughly upwards.
    pub lattice: Lattice,
    /// How many of its lines are there, less those that are not, where 1 is all.
    pub clarity: f32,
    /// Whether its lines run on past one of its sides, as those of a puzzle cut off by the frame do.
    pub is_fragment: bool,
}

/// A square block of an edge map's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    pub corner: MeshIndex,
    pub size: i32,
}

impl Window {
    /// As many cells, counted from 0.
    pub fn cells(self) -> Vec<MeshIndex> {
        (0..self.size * self.size).map(|index| [index % self.size, index / self.size]).collect()
    }
}

pub(super) struct FittedWindow {
    pub fit: Fit,
    pub window: Window,
    pub style: LineStyle,
}

/// The sides of some cells and of their surroundings. Axis 0 is each cell's top side, and 1 its left.
pub(super) struct EdgeMap {
    low: MeshIndex,
    high: MeshIndex,
    sides: Vec<[EdgeScore; 2]>,
    style: LineStyle,
}

impl EdgeMap {
    pub fn of(
        grey: &Pyramid,
        view: &dyn Fn(Point) -> Point,
        known: &[MeshIndex],
        style: Option<LineStyle>,
    ) -> Self {
        Self::around(grey, view, known, style, SURROUND)
    }

    pub fn around(
        grey: &Pyramid,
        view: &dyn Fn(Point) -> Point,
        known: &[MeshIndex],
        style: Option<LineStyle>,
        surround: i32,
    ) -> Self {
        let along = |axis: usize| known.iter().map(move |position| position[axis]);
        let low = [0, 1].map(|axis| along(axis).min().unwrap_or(0) - surround);
        let high = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + 1 + surround);
        let corner = |[x, y]: MeshIndex| point(x as f32, y as f32);
        let pitch = (view(corner(known[0]) + point(1.0, 0.0)) - view(corner(known[0]))).length();
        grey.count_edges(2 * ((high[0] - low[0] + 1) * (high[1] - low[1] + 1)) as usize);
        let (grey, scale) = grey.level(pitch, FINEST_PITCH);
        let edge = |position: MeshIndex, (along, across): (Point, Point)| {
            let centre = corner(position) + along * 0.5;
            let span = |step: Point| (view(centre + step * 0.5) - view(centre - step * 0.5)) * scale;
            measure(grey, view(centre) * scale, span(along), span(across))
        };
        let (right, down) = (point(1.0, 0.0), point(0.0, 1.0));
        let positions = (low[1]..=high[1]).flat_map(|y| (low[0]..=high[0]).map(move |x| [x, y]));
        let edges: Vec<_> = positions
            .map(|position| [(right, down), (down, right)].map(|axes| edge(position, axes)))
            .collect();

        let index = |position: MeshIndex| {
            ((position[1] - low[1]) * (high[0] - low[0] + 1) + position[0] - low[0]) as usize
        };
        let sure: Vec<Edge> = known.iter().flat_map(|&position| edges[index(position)]).flatten().collect();
        let style = style.unwrap_or_else(|| LineStyle::of(&sure));
        let usual = style.usual_strength(&sure);
        let side = |edge: Option<Edge>| edge.map(|edge| style.side(&edge, usual)).unwrap_or_default();
        let mut map =
            Self { low, high, sides: edges.into_iter().map(|edges| edges.map(side)).collect(), style };
        map.discount_strays();
        map
    }

    /// A true side carries on the line of one of its neighbours. Lettering and noise seldom do.
    fn discount_strays(&mut self) {
        let (width, before) = ((self.high[0] - self.low[0] + 1) as usize, self.sides.clone());
        for (index, axis) in (0..before.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            let (own, step) = (before[index][axis], [1, width][axis]);
            let neighbours =
                [index.wrapping_sub(step), index + step].into_iter().filter_map(|at| before.get(at));
            let jumps = neighbours
                .filter(|sides| sides[axis].presence > 0.3)
                .map(|sides| (sides[axis].offset - own.offset).abs());
            let jump = jumps.fold(own.offset.abs() + 0.02, f32::min);
            self.sides[index][axis].presence *= (1.6 - 12.0 * jump).clamp(0.2, 1.0);
        }
    }

    fn index(&self, position: MeshIndex) -> usize {
        ((position[1] - self.low[1]) * (self.high[0] - self.low[0] + 1) + position[0] - self.low[0]) as usize
    }

    /// The side that lies this many cells along one line of a board.
    fn side(&self, board: Window, axis: usize, line: i32, along: i32) -> EdgeScore {
        let step = if axis == 0 { [along, line] } else { [line, along] };
        let position = [board.corner[0] + step[0], board.corner[1] + step[1]];
        let is_mapped = (0..2).all(|axis| (self.low[axis]..=self.high[axis]).contains(&position[axis]));
        if is_mapped { self.sides[self.index(position)][axis] } else { EdgeScore::default() }
    }

    /// The sides along one line of a board, from its start.
    fn line(&self, board: Window, axis: usize, line: i32) -> impl Iterator<Item = EdgeScore> {
        (0..board.size).map(move |along| self.side(board, axis, line, along))
    }

    /// Sides that are there count for a board, and those that are missing count against it.
    fn score(&self, board: Window) -> f32 {
        /// Many boards have no border, so that counts for little.
        const MISSING_BORDER: f32 = -0.15;
        let line = |(axis, line): (usize, i32)| {
            let floor = if line == 0 || line == board.size { MISSING_BORDER } else { -EVEN };
            self.line(board, axis, line).map(|side| (side.presence - EVEN).max(floor)).sum::<f32>()
        };
        // A rule beside the board, or the gutter between two, makes a row of sorts, but one not parted into cells.
        let unparted = |(axis, along): (usize, i32)| {
            let presence: f32 =
                (1..board.size).map(|line| self.side(board, axis, line, along).presence).sum();
            let share = presence / (board.size - 1) as f32;
            match along == 0 || along == board.size - 1 {
                true => 3.0 * board.size as f32 * (EVEN - share).max(0.0),
                false => 4.0 * board.size.pow(2) as f32 * (GUTTER - share).max(0.0),
            }
        };
        let each = |count: i32| (0..2).flat_map(move |axis| (0..count).map(move |at| (axis, at)));
        each(board.size + 1).map(line).sum::<f32>() - each(board.size).map(unparted).sum::<f32>()
    }

    /// The same for the inner lines alone, where a side counts only if it is also where it should be.
    pub fn inner_score(&self, board: Window) -> f32 {
        let sides =
            (0..2).flat_map(|axis| (1..board.size).flat_map(move |line| self.line(board, axis, line)));
        sides.map(|side| if side.offset.abs() < 0.15 { side.presence } else { 0.0 } - EVEN).sum()
    }

    pub fn found(&self, view: &dyn Fn(Point) -> Point, window: Window) -> FittedWindow {
        let perfect = (2 * window.size * (window.size + 1)) as f32 * (1.0 - EVEN);
        let (lattice, clarity) = (self.lattice(view, window), self.score(window) / perfect);
        FittedWindow {
            fit: Fit { lattice, clarity, is_fragment: self.open_borders(window) > 0 },
            window,
            style: self.style,
        }
    }

    /// The window that explains the lines best, among those of at least this size.
    pub fn best(&self, view: &dyn Fn(Point) -> Point, smallest: i32) -> Option<FittedWindow> {
        let (low, high) = (self.low, self.high);
        let room = (high[0] - low[0]).min(high[1] - low[1]);
        let windows = SIZES.filter(|size| (smallest..=room).contains(size)).flat_map(|size| {
            (low[0]..=high[0] - size)
                .flat_map(move |x| (low[1]..=high[1] - size).map(move |y| Window { corner: [x, y], size }))
        });
        // Where two boards nearly touch, a window that straddles them has as many lines as either.
        let net_score = |window: Window| {
            self.score(window) - (window.size as usize * self.open_borders(window)) as f32 / 3.0
        };
        let (score, window) =
            windows.map(|window| (net_score(window), window)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (score > 0.0).then(|| self.found(view, window))
    }

    /// How many of the board's four borders its lines run on past.
    fn open_borders(&self, board: Window) -> usize {
        let last = board.size - 1;
        let borders = (0..2).flat_map(|axis| [(axis, 0, -1), (axis, last, last + 1)]);
        let is_open = |&(axis, inside, beyond): &(usize, i32, i32)| {
            // Text beside a board is as dark as a line, but does not lie straight ahead of each of its lines.
            let runs_on = |&line: &i32| {
                let [inside, beyond] = [inside, beyond].map(|along| self.side(board, axis, line, along));
                (inside.offset - beyond.offset).abs() < 0.06 && beyond.presence > 0.5
            };
            3 * (1..=last).filter(runs_on).count() >= 2 * last as usize
        };
        borders.filter(is_open).count()
    }

    /// How far a line strays along its length, as the terms of a parabola that ignores stray sides.
    fn course(&self, board: Window, axis: usize, line: i32) -> [f64; 3] {
        let mut terms = [0.0; 3];
        for tolerance in [1.0, 0.08, 0.04] {
            let sides = self.line(board, axis, line).enumerate().map(|(along, side)| {
                let (powers, offset) = (powers(along as f32 + 0.5, board.size), f64::from(side.offset));
                let miss = (offset - evaluate(terms, powers)) / tolerance;
                let weight = f64::from(side.presence) / (1.0 + miss * miss);
                (powers.map(|power| power * weight), offset * weight)
            });
            // With little evidence, a line stays straight and in its expected place.
            let straight = [([0.2, 0.0, 0.0], 0.0), ([0.0, 0.2, 0.0], 0.0), ([0.0, 0.0, 0.3], 0.0)];
            terms = least_squares(sides.chain(straight)).unwrap_or(terms);
        }
        terms
    }

    fn lattice(&self, view: &dyn Fn(Point) -> Point, board: Window) -> Lattice {
        let courses = [0, 1]
            .map(|axis| (0..=board.size).map(|line| self.course(board, axis, line)).collect::<Vec<_>>());
        let stray = |axis: usize, line: usize, along: usize| {
            evaluate(courses[axis][line], powers(along as f32, board.size)) as f32
        };
        Lattice::from_fn(board.size as usize, |row, column| {
            let expected =
                point((board.corner[0] + column as i32) as f32, (board.corner[1] + row as i32) as f32);
            view(expected + point(stray(1, column, row), stray(0, row, column)))
        })
    }
}

fn powers(along: f32, size: i32) -> [f64; 3] {
    let from_middle = f64::from(2.0 * along / size as f32 - 1.0);
    [1.0, from_middle, from_middle * from_middle]
}

fn evaluate(terms: [f64; 3], powers: [f64; 3]) -> f64 {
    terms.into_iter().zip(powers).map(|(term, power)| term * power).sum()
}
