//! Perfect mazes of several shapes, as lines on a page, with their true routes.

use std::f32::consts::TAU;

use unriddle_core::{Cell, Random};
use unriddle_scene::geometry::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    /// Square cells, with a bite out of the outline.
    Bitten,
    Hexagonal,
    Round,
}

/// A side of a cell, with the cell beyond it unless it is on the border.
pub struct Side {
    pub line: Vec<Point>,
    cells: (usize, Option<usize>),
    pub is_open: bool,
    pub is_on_route: bool,
}

impl Side {
    pub fn is_on_border(&self) -> bool {
        self.cells.1.is_none()
    }

    /// Whether it is halfway at this pixel.
    pub fn has(&self, pixel: Point) -> bool {
        (halfway(&self.line) - pixel).length() < 1.0
    }
}

/// A maze in the unit square.
pub struct FloorPlan {
    pub sides: Vec<Side>,
    pub ends: [Point; 2],
    pub pitch: f32,
}

impl FloorPlan {
    /// A maze about `size` cells across, with this many of its ends opened to the outside.
    pub fn new(shape: Shape, size: usize, openings: usize, random: &mut Random) -> Self {
        let pitch = 1.0 / size as f32;
        let rooms = rooms(shape, size);
        let centres: Vec<Point> = rooms.iter().map(|room| room.0).collect();
        let mut sides: Vec<Side> = Vec::new();
        for (cell, (_, lines)) in rooms.into_iter().enumerate() {
            for line in lines {
                let is_same =
                    |side: &&mut Side| (halfway(&side.line) - halfway(&line)).length() < 0.05 * pitch;
                match sides.iter_mut().find(is_same) {
                    Some(side) => side.cells.1 = Some(cell),
                    None => {
                        sides.push(Side { line, cells: (cell, None), is_open: false, is_on_route: false })
                    }
                }
            }
        }
        random.shuffle(&mut sides);
        let border = || (0..sides.len()).filter(|&side| sides[side].is_on_border());
        let first = border().next().unwrap();
        let is_far = |&side: &usize| (sides[side].line[0] - sides[first].line[0]).length() > 0.6;
        let doors = [first, border().find(is_far).unwrap()];
        let mut ends = doors.map(|door| sides[door].cells.0);
        if shape == Shape::Round && openings == 1 {
            ends[1] = 0;
        }
        let arrivals = carve(&mut sides, centres.len(), ends[0], random);
        let mut cell = ends[1];
        while let Some((side, before)) = arrivals[cell] {
            sides[side].is_on_route = true;
            cell = before;
        }
        let mut ends = ends.map(|cell| centres[cell]);
        for (end, door) in ends.iter_mut().zip(doors).take(openings) {
            sides[door].is_open = true;
            *end = halfway(&sides[door].line);
        }
        Self { sides, ends, pitch }
    }

    pub fn move_by(&mut self, map: impl Fn(Point) -> Point) {
        let points = self.sides.iter_mut().flat_map(|side| &mut side.line).chain(&mut self.ends);
        points.for_each(|at| *at = map(*at));
    }
}

fn halfway(line: &[Point]) -> Point {
    line[0].towards(line[line.len() - 1], 0.5)
}

/// Grows a tree from `root`, and gives the side and the cell through which each cell was reached.
fn carve(sides: &mut [Side], cells: usize, root: usize, random: &mut Random) -> Vec<Option<(usize, usize)>> {
    let (mut arrivals, mut growing, windiness) =
        (vec![None; cells], vec![root], *random.pick(&[0.5, 0.9, 1.0]));
    while !growing.is_empty() {
        let place = if random.chance(windiness) { growing.len() - 1 } else { random.below(growing.len()) };
        let cell = growing[place];
        let onward = sides.iter().enumerate().find_map(|(index, side)| {
            let (a, b) = (side.cells.0, side.cells.1?);
            let next = (a == cell || b == cell).then(|| a + b - cell)?;
            (next != root && arrivals[next].is_none()).then_some((index, next))
        });
        match onward {
            Some((side, next)) => {
                (sides[side].is_open, arrivals[next]) = (true, Some((side, cell)));
                growing.push(next);
            }
            None => _ = growing.remove(place),
        }
    }
    arrivals
}

/// Each cell's centre and sides.
fn rooms(shape: Shape, size: usize) -> Vec<(Point, Vec<Vec<Point>>)> {
    let pitch = 1.0 / size as f32;
    let polygon = |centre: Point, corners: usize| {
        let turn = TAU / corners as f32;
        let corner = |nth: usize| {
            centre + Point::heading(turn * (nth as f32 + 0.5)) * (pitch / 2.0 / (turn / 2.0).cos())
        };
        (centre, (0..corners).map(|nth| vec![corner(nth), corner(nth + 1)]).collect())
    };
    let at = |cell: Cell| point(cell.column as f32 + 0.5, cell.row as f32 + 0.5) * pitch;
    let cells = Cell::all(size, size);
    match shape {
        Shape::Square => cells.map(|cell| polygon(at(cell), 4)).collect(),
        Shape::Bitten => cells
            .map(at)
            .filter(|&at| (at - point(0.5, 0.0)).length() > 0.33)
            .map(|at| polygon(at, 4))
            .collect(),
        Shape::Hexagonal => {
            let shift = |cell: Cell| (cell.row % 2) as f32 * pitch / 2.0;
            cells
                .map(|cell| polygon(point(at(cell).x + shift(cell), at(cell).y * 0.75_f32.sqrt()), 6))
                .collect()
        }
        Shape::Round => {
            let count = |ring: usize| 6 << ring.ilog2();
            let polar =
                |radius: f32, turn: f32| point(0.5, 0.5) + Point::heading(turn * TAU) * (radius * pitch);
            let arc = |ring: usize, nth: usize| {
                let turn = move |part: usize| (nth as f32 + part as f32 / 4.0) / count(ring) as f32;
                (0..=4).map(|part| polar(ring as f32, turn(part))).collect::<Vec<_>>()
            };
            let mut rooms = vec![(polar(0.0, 0.0), (0..6).map(|nth| arc(1, nth)).collect())];
            for (ring, nth) in (1..size / 2).flat_map(|ring| (0..count(ring)).map(move |nth| (ring, nth))) {
                let (radius, turn) = (ring as f32, |along: f32| (nth as f32 + along) / count(ring) as f32);
                let spoke = |along: f32| vec![polar(radius, turn(along)), polar(radius + 1.0, turn(along))];
                let split = count(ring + 1) / count(ring);
                let outer = (0..split).map(|part| arc(ring + 1, nth * split + part));
                let sides = outer.chain([arc(ring, nth), spoke(0.0), spoke(1.0)]).collect();
                rooms.push((polar(radius + 0.5, turn(0.5)), sides));
            }
            rooms
        }
    }
}
