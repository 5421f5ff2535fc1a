//! Measures a mesh's lines, to learn how far the board extends and how its page bends.

use unriddle_core::geometry::{Homography, Lattice, Point, least_squares, point};

use crate::Plane;
use crate::mesh::{Mesh, Place};
use crate::plane::quantile;

const SMALLEST_BOARD: i32 = 4;
/// How far beyond its known cells a board may go on.
const SURROUND: i32 = 6;
/// How far from its expected place a line is looked for, in cells.
const LEEWAY: f32 = 0.25;

/// The evidence for one side of one cell.
#[derive(Clone, Copy)]
struct Edge {
    /// How much darker the line is than the paper on its sides, along nearly all of its length.
    strength: f32,
    /// How far it lies from its expected place, in cells.
    offset: f32,
}

/// A point of the grid by its distance along, and across, the level lines (axis 0) or the upright ones.
fn on_axis(axis: usize, along: f32, across: f32) -> Point {
    if axis == 0 { point(along, across) } else { point(across, along) }
}

/// Measures the side that starts at a cell's top left corner and runs along `axis`.
fn measure(grey: &Plane, view: &Homography, axis: usize, place: Place) -> Option<Edge> {
    const STEPS: usize = 33;
    const STEP: f32 = 1.0 / 40.0;
    /// The paper is sampled this many steps to each side of the line.
    const FLANK: usize = STEPS / 2 - (LEEWAY / STEP) as usize;
    let (start, line) = (place[axis] as f32, place[1 - axis] as f32);
    if !grey.contains(view.map(on_axis(axis, start + 0.5, line))) {
        return None;
    }
    let offset = |step: usize| (step as f32 - (STEPS / 2) as f32) * STEP;
    // Three stretches must agree, since a letter or a digit darkens one or two.
    let stretches = [0.12, 0.4, 0.68].map(|from| -> [f32; STEPS] {
        std::array::from_fn(|step| {
            let sample =
                |along: f32| grey.sample(view.map(on_axis(axis, start + from + along, line + offset(step))));
            sample(0.0) + sample(0.07) + sample(0.14) + sample(0.2)
        })
    });
    let depth = |profile: &[f32; STEPS], step: usize| {
        let paper = profile[step - FLANK].min(profile[step + FLANK]);
        (paper - profile[step]) / (paper + 64.0)
    };
    let edges = (FLANK..STEPS - FLANK).map(|step| {
        let depths = stretches.each_ref().map(|profile| depth(profile, step));
        Edge { strength: depths.into_iter().fold(f32::MAX, f32::min), offset: offset(step) }
    });
    edges.max_by(|a, b| a.strength.total_cmp(&b.strength))
}

/// The measured edges of a mesh and its surroundings.
struct Survey {
    low: Place,
    high: Place,
    edges: Vec<[Option<Edge>; 2]>,
    /// The strength of a typical thin line of this grid.
    usual: f32,
}

impl Survey {
    fn of(grey: &Plane, mesh: &Mesh) -> Self {
        let along = |axis: usize| mesh.places.iter().map(move |place| place[axis]);
        let low = [0, 1].map(|axis| along(axis).min().unwrap_or(0) - SURROUND);
        let high = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + 1 + SURROUND);
        let places = (low[1]..=high[1]).flat_map(|y| (low[0]..=high[0]).map(move |x| [x, y]));
        let edges = places.map(|place| [0, 1].map(|axis| measure(grey, &mesh.view, axis, place))).collect();
        let mut survey = Self { low, high, edges, usual: 0.0 };
        let known = mesh.places.iter().flat_map(|&place| [survey.edge(0, place), survey.edge(1, place)]);
        survey.usual =
            quantile(&mut known.flatten().map(|edge| edge.strength).collect::<Vec<_>>(), 0.3).max(0.004);
        survey
    }

    fn edge(&self, axis: usize, place: Place) -> Option<Edge> {
        let is_surveyed = (0..2).all(|axis| (self.low[axis]..=self.high[axis]).contains(&place[axis]));
        let index = (place[1] - self.low[1]) * (self.high[0] - self.low[0] + 1) + place[0] - self.low[0];
        is_surveyed.then(|| self.edges[index as usize][axis])?
    }

    /// The edge that lies this many cells along one line of a board.
    fn edge_of(&self, board: Square, axis: usize, line: i32, along: i32) -> Option<Edge> {
        let step = if axis == 0 { [along, line] } else { [line, along] };
        self.edge(axis, [board.corner[0] + step[0], board.corner[1] + step[1]])
    }

    /// From 0, for bare paper, to 1, for a line as clear as this grid's others.
    fn presence(&self, edge: Option<Edge>) -> f32 {
        edge.map_or(0.0, |edge| (edge.strength / self.usual * 1.5).clamp(0.0, 1.0))
    }

    /// The edges of one line of a board, from its start.
    fn line(&self, board: Square, axis: usize, line: i32) -> impl Iterator<Item = Option<Edge>> {
        (0..board.size).map(move |along| self.edge_of(board, axis, line, along))
    }

    /// Edges that are there count for a board, and edges that are missing count against it.
    fn score(&self, board: Square) -> f32 {
        let lines = (0..2).flat_map(|axis| (0..=board.size).map(move |line| (axis, line)));
        lines
            .flat_map(|(axis, line)| self.line(board, axis, line))
            .map(|edge| self.presence(edge) - 0.55)
            .sum()
    }

    /// Whether the board's lines run on past one of its sides, as those of a puzzle cut off by the frame do.
    fn is_fragment(&self, board: Square) -> bool {
        let last = board.size - 1;
        let mut sides = (0..2).flat_map(|axis| [(axis, 0, -1), (axis, last, last + 1)]);
        sides.any(|(axis, inside, beyond)| {
            // Text beside a board is as dark as a line, but does not lie straight ahead of each of its lines.
            let runs_on = |&line: &i32| {
                let [inside, beyond] = [inside, beyond].map(|along| self.edge_of(board, axis, line, along));
                let is_in_line = inside.zip(beyond).is_some_and(|(a, b)| (a.offset - b.offset).abs() < 0.06);
                is_in_line && self.presence(beyond) > 0.5
            };
            3 * (1..=last).filter(runs_on).count() >= 2 * last as usize
        })
    }

    /// How far a line strays along its length, as the terms of a parabola that ignores stray edges.
    fn course(&self, board: Square, axis: usize, line: i32) -> [f64; 3] {
        let mut terms = [0.0; 3];
        for tolerance in [1.0, 0.08, 0.04] {
            let edges = self.line(board, axis, line).enumerate().filter_map(|(along, edge)| {
                let (powers, offset) = (powers(along as f32 + 0.5, board.size), f64::from(edge?.offset));
                let miss = (offset - evaluate(terms, powers)) / tolerance;
                let weight = f64::from(self.presence(edge)) / (1.0 + miss * miss);
                Some((powers.map(|power| power * weight), offset * weight))
            });
            // With little evidence, a line stays straight and in its expected place.
            let straight = [([0.2, 0.0, 0.0], 0.0), ([0.0, 0.2, 0.0], 0.0), ([0.0, 0.0, 0.3], 0.0)];
            terms = least_squares(edges.chain(straight)).unwrap_or(terms);
        }
        terms
    }

    fn lattice(&self, view: &Homography, board: Square) -> Lattice {
        let courses = [0, 1]
            .map(|axis| (0..=board.size).map(|line| self.course(board, axis, line)).collect::<Vec<_>>());
        let stray = |axis: usize, line: usize, along: usize| {
            evaluate(courses[axis][line], powers(along as f32, board.size)) as f32
        };
        Lattice::from_fn(board.size as usize, |row, column| {
            let expected =
                point((board.corner[0] + column as i32) as f32, (board.corner[1] + row as i32) as f32);
            view.map(expected + point(stray(1, column, row), stray(0, row, column)))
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

/// A square block of a mesh's cells.
#[derive(Clone, Copy)]
struct Square {
    corner: Place,
    size: i32,
}

/// A square board that explains the lines around a mesh.
pub(crate) struct Fit {
    pub lattice: Lattice,
    /// How many of its lines are there, less those that are not.
    pub score: f32,
    is_fragment: bool,
}

/// The whole board that a mesh is part of.
pub(crate) fn fit_board(grey: &Plane, mesh: &Mesh) -> Option<Fit> {
    // Where only the heavy lines closed their pockets, those are boxes of cells rather than cells.
    let most_parts = if mesh.places.len() <= 16 { 3 } else { 1 };
    let rough = (1..=most_parts).filter_map(|parts| best_square(grey, &mesh.divided(parts)));
    let rough = rough.max_by(|a, b| a.score.total_cmp(&b.score))?;
    // A few pockets in one corner predict the far lines poorly. The lines found so far predict them better.
    best_square(grey, &Mesh::covering(&rough.lattice)?).filter(|fit| !fit.is_fragment)
}

fn best_square(grey: &Plane, mesh: &Mesh) -> Option<Fit> {
    let survey = Survey::of(grey, mesh);
    let (low, high) = (survey.low, survey.high);
    let squares = (SMALLEST_BOARD..=(high[0] - low[0]).min(high[1] - low[1])).flat_map(|size| {
        (low[0]..=high[0] - size)
            .flat_map(move |x| (low[1]..=high[1] - size).map(move |y| Square { corner: [x, y], size }))
    });
    let (score, board) =
        squares.map(|square| (survey.score(square), square)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score > 0.0).then(|| Fit {
        lattice: survey.lattice(&mesh.view, board),
        score,
        is_fragment: survey.is_fragment(board),
    })
}
