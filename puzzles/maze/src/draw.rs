//! A maze as a scene.

use unriddle_core::{Budget, Cell, Search};
use unriddle_scene::geometry::Point;
use unriddle_scene::{Area, Free, Ink, Rgb, Scene, Shape, Weight};

use crate::bits::ones;
use crate::grid::{AnyTiling, EAST, NORTH, SOUTH, WEST};
use crate::outline::islands;
use crate::solve::Flood;
use crate::wall_digit::{SEALED, SIDES};
use crate::{Maze, Walls};

/// The letter and the tint of the entry, and of an exit.
pub(crate) const ENDS: [(char, Rgb); 2] = [('S', [135, 215, 135]), ('E', [255, 175, 135])];
pub(crate) const REACHED: Rgb = [175, 215, 255];
/// From near to far. All are light, so that walls and the route stand out.
const SHADES: [Rgb; 4] = [[255, 247, 170], [140, 220, 170], [110, 170, 235], [205, 130, 215]];
/// Neighbours of one shade are drawn as one shape, so there are few shades.
const SHADE_STEPS: usize = 48;

/// What is drawn besides the walls and the ends.
#[derive(Default)]
pub(crate) struct Extras {
    pub route: Vec<Cell>,
    /// Whether to tint what can be reached from the entry.
    pub shows_reach: bool,
    pub highlight: Option<Cell>,
    pub mistake: Option<Cell>,
    /// The slot and the side of each outer wall that is left out. An end with such a gap needs no letter.
    pub gaps: Vec<(usize, usize)>,
}

pub(crate) fn scene(maze: &Maze, extras: Extras) -> Scene {
    let tints = if maze.shows_distances || extras.shows_reach { tints(maze) } else { Vec::new() };
    drawn(maze.walls(), maze.is_matrix(), (Some(maze.entry()), maze.exits()), &tints, extras)
}

/// Walls with those ends that they have so far.
pub(crate) fn unended(walls: &Walls, is_matrix: bool, entry: Option<Cell>, exits: &[Cell]) -> Scene {
    drawn(walls, is_matrix, (entry, exits), &[], Extras::default())
}

/// A way and a ring, with no walls.
pub(crate) fn pointing(walls: &Walls, way: &[Cell], ringed: Option<Cell>) -> Scene {
    let mut scene = sheet(walls);
    let way = (way.len() > 1).then(|| Free::Route(course(walls, way)));
    let ring = ringed.map(|cell| Free::Ring(walls.tiling().middle(cell)));
    scene.shapes.extend(way.into_iter().chain(ring).map(Shape::Free));
    scene
}

fn sheet(walls: &Walls) -> Scene {
    let extent = walls.tiling().extent();
    Scene::new(extent.y.ceil() as usize, extent.x.ceil() as usize)
}

fn drawn(
    walls: &Walls,
    is_matrix: bool,
    (entry, exits): (Option<Cell>, &[Cell]),
    tints: &[Option<Rgb>],
    extras: Extras,
) -> Scene {
    let (tiling, mut scene) = (walls.tiling(), sheet(walls));
    let has_gap = |end: Cell| extras.gaps.iter().any(|gap| Some(gap.0) == walls.slot(end));
    let ends = || {
        let ends = entry.map(|entry| (entry, ENDS[0])).into_iter();
        ends.chain(exits.iter().map(|&exit| (exit, ENDS[1]))).filter(|&(end, _)| !has_gap(end))
    };
    let open_sides = |slot: usize| {
        extras.gaps.iter().filter(|gap| gap.0 == slot).fold(walls.ways(slot), |sides, gap| sides | 1 << gap.1)
    };
    if walls.layout.square().is_none() {
        let patch =
            |slot, tint| Free::Tint(tiling.edges(slot).into_iter().flat_map(|edge| edge.1).collect(), tint);
        let mut shapes: Vec<Free> =
            tints.iter().enumerate().filter_map(|(slot, tint)| Some(patch(slot, (*tint)?))).collect();
        shapes.extend(islands(walls).ones().map(|slot| patch(slot, [24, 24, 28])));
        shapes.extend((extras.route.len() > 1).then(|| Free::Route(course(walls, &extras.route))));
        shapes.extend(ends().filter_map(|(end, (_, tint))| Some(patch(walls.slot(end)?, tint))));
        shapes.extend(free_walls(walls, open_sides).into_iter().map(Free::Wall));
        shapes.extend(
            ends().map(|(end, (letter, _))| Free::Text(tiling.middle(end), letter.to_string(), Ink::Clue)),
        );
        shapes.extend(extras.highlight.or(extras.mistake).map(|cell| Free::Ring(tiling.middle(cell))));
        scene.shapes.extend(shapes.into_iter().map(Shape::Free));
        return scene;
    }
    let slot = |cell: Cell| tiling.row(cell.row).start + cell.column;
    if !tints.is_empty() {
        scene.shapes.extend(
            runs(walls.columns(), walls.rows(), |cell| tints[slot(cell)])
                .map(|(area, tint)| Shape::Tint(area, tint)),
        );
    }
    let solid = if is_matrix { None } else { Some(islands(walls)) };
    let is_solid = |cell| solid.as_ref().map_or(walls.is_masked(slot(cell)), |solid| solid.has(slot(cell)));
    scene.add(Shape::Solid(
        runs(walls.columns(), walls.rows(), |cell| is_solid(cell).then_some(())).map(|run| run.0).collect(),
    ));
    scene.shapes.extend((extras.route.len() > 1).then_some(Shape::Route(extras.route)));
    ends().for_each(|(end, look)| mark_end(&mut scene, end, look));
    if !is_matrix {
        let digit = |cell| ones((!open_sides(slot(cell)) & 15).into()).map(|side| SIDES[side].0).sum();
        rule(&mut scene, |cell| if walls.is_masked(slot(cell)) && !is_solid(cell) { 0 } else { digit(cell) });
    }
    scene
        .shapes
        .extend(extras.highlight.map(Shape::Highlight).into_iter().chain(extras.mistake.map(Shape::Ring)));
    scene
}

/// Squares with the walls that their A-Maze-ing digits give them.
pub(crate) fn of_digits(columns: usize, rows: usize, digit: impl Fn(Cell) -> u8) -> Scene {
    let mut scene = Scene::new(rows, columns);
    scene.add(Shape::Solid(
        runs(columns, rows, |cell| (digit(cell) == SEALED).then_some(())).map(|run| run.0).collect(),
    ));
    rule(&mut scene, digit);
    scene
}

pub(crate) fn mark_end(scene: &mut Scene, cell: Cell, (letter, tint): (char, Rgb)) {
    scene.add(Shape::Tint(cell.into(), tint));
    scene.text(cell, letter, Ink::Clue);
}

/// Draws each wall that either of its cells has, joined into straight lines.
fn rule(scene: &mut Scene, digit: impl Fn(Cell) -> u8) {
    let (columns, rows) = (scene.columns, scene.rows);
    let has = |row: usize, column: usize, side: usize| {
        row < rows && column < columns && digit(Cell::new(row, column)) & SIDES[side].0 != 0
    };
    let level = |at: Cell| {
        (has(at.row, at.column, NORTH) || has(at.row.wrapping_sub(1), at.column, SOUTH)).then_some(())
    };
    for (Area { corner, columns, .. }, ()) in runs(columns, rows + 1, level) {
        scene.add(Shape::Rule(corner, Cell::new(corner.row, corner.column + columns), Weight::Heavy));
    }
    let upright = |at: Cell| {
        (has(at.column, at.row, WEST) || has(at.column, at.row.wrapping_sub(1), EAST)).then_some(())
    };
    for (Area { corner, columns: length, .. }, ()) in runs(rows, columns + 1, upright) {
        scene.add(Shape::Rule(
            Cell::new(corner.column, corner.row),
            Cell::new(corner.column + length, corner.row),
            Weight::Heavy,
        ));
    }
}

/// The stretches of each row whose cells have one value.
fn runs<T: PartialEq + Copy>(
    columns: usize,
    rows: usize,
    value: impl Fn(Cell) -> Option<T>,
) -> impl Iterator<Item = (Area, T)> {
    (0..rows).flat_map(move |row| {
        let (values, mut column) =
            ((0..columns).map(|column| value(Cell::new(row, column))).collect::<Vec<_>>(), 0);
        let run = |run: &[Option<T>]| {
            column += run.len();
            Some((Area::new(Cell::new(row, column - run.len()), 1, run.len()), run[0]?))
        };
        values.chunk_by(PartialEq::eq).filter_map(run).collect::<Vec<_>>()
    })
}

/// Each wall once. Those of one cell that meet are one line.
fn free_walls(walls: &Walls, open_sides: impl Fn(usize) -> u8) -> Vec<Vec<Point>> {
    let (tiling, members, mut lines) = (walls.tiling(), walls.members(), Vec::<Vec<Point>>::new());
    for slot in members.ones() {
        let is_mine = |side| {
            open_sides(slot) >> side & 1 == 0
                && (tiling.across(slot, side) > slot || !members.has(tiling.across(slot, side)))
        };
        for (_, line) in tiling.edges(slot).into_iter().filter(|edge| is_mine(edge.0)) {
            match lines.last_mut().filter(|last| (last[last.len() - 1] - line[0]).length() < 0.001) {
                Some(last) => last.extend(&line[1..]),
                None => lines.push(line),
            }
        }
    }
    lines
}

pub(crate) fn course(walls: &Walls, cells: &[Cell]) -> Vec<Point> {
    let mut points: Vec<Point> = match &walls.layout {
        AnyTiling::Circle(circle) => {
            cells.windows(2).flat_map(|pair| circle.course(pair[0], pair[1])).collect()
        }
        _ => cells.iter().map(|&cell| walls.tiling().middle(cell)).collect(),
    };
    points.dedup_by(|next, last| (*next - *last).length() < 0.001);
    points
}

/// For each slot that can be reached from the entry, its tint.
fn tints(maze: &Maze) -> Vec<Option<Rgb>> {
    let (budget, entry) = (Budget::unlimited(), maze.slot(maze.entry()));
    let (mut search, mut tints) = (Search::new(&budget), vec![None; maze.walls.tiling().slots()]);
    let farthest = Flood::new(&maze.walls, entry).filled(&mut search).map_or(0, |flood| flood.distance);
    let _ = Flood::new(&maze.walls, entry).until(&mut search, |flood, _| {
        let step = (flood.distance as u64 * SHADE_STEPS as u64 / (farthest as u64 + 1)) as usize
            * (SHADES.len() - 1);
        let ([from, to], part) = ([0, 1].map(|next| SHADES[step / SHADE_STEPS + next]), step % SHADE_STEPS);
        let mixed = [0, 1, 2].map(|at| {
            ((usize::from(from[at]) * (SHADE_STEPS - part) + usize::from(to[at]) * part) / SHADE_STEPS) as u8
        });
        flood.front.iter().for_each(|&slot| {
            tints[slot as usize] = Some(if maze.shows_distances { mixed } else { REACHED })
        });
        false
    });
    tints
}
