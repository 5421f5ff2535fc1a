//! Judges a line that a finger has drawn on a pictured maze.
//!
//! A finger strays onto walls that it does not mean to cross. So a walker follows it over the open cells, and may lag by
//! less than a corridor. The line has crossed a wall where the walker can no longer keep up.

use serde_json::{Value, json};
use unriddle_core::reasoning::Verdict;
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Facts, OutOfBudget, Search, facts};
use unriddle_scene::geometry::{Point, middle, point};

use super::Tracing;

/// How far the walker may lag, in corridors. The middle of the next corridor is further than this.
const SLACK: f32 = 0.6;
/// An entry often lies in the border, so within this many corridors of it the line may be outside the maze.
const DOORSTEP: f32 = 1.5;
/// A hint draws about this many corridors of the way on.
const HINTED: f32 = 7.0;
/// No point of a picture is further from its corner, in pixels.
const FURTHEST: f32 = 100_000.0;

struct Walker<'a> {
    tracing: &'a Tracing,
    /// Every cell where it may be.
    cells: Vec<usize>,
    is_there: Vec<bool>,
}

impl Walker<'_> {
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.tracing.columns + cell.column
    }

    fn has(&self, cell: Cell) -> bool {
        self.is_there.get(self.index(cell)) == Some(&true)
    }

    /// Moves to all that it can reach without going further than `slack` from a point. If that is nothing, it stays.
    fn follow(&mut self, to: Point, slack: f32) -> bool {
        let Tracing { columns, ref open, .. } = *self.tracing;
        let is_near = |index: usize| (middle(Cell::nth(index, columns)) - to).length() <= slack;
        if !self.cells.iter().any(|&index| is_near(index)) {
            return false;
        }
        self.cells.iter().for_each(|&index| self.is_there[index] = is_near(index));
        self.cells.retain(|&index| self.is_there[index]);
        let mut next = 0;
        while let Some(&index) = self.cells.get(next) {
            for other in [index + 1, index.wrapping_sub(1), index + columns, index.wrapping_sub(columns)] {
                if open.get(other) == Some(&true) && !self.is_there[other] && is_near(other) {
                    self.is_there[other] = true;
                    self.cells.push(other);
                }
            }
            next += 1;
        }
        true
    }
}

/// How far a line gets.
struct Followed {
    verdict: Verdict,
    /// How many of its points come before any crossing, and where it last was in the walker's corridor, in cells.
    sound: (usize, Point),
    /// The last step of the solution that it has come by.
    furthest: usize,
    /// Whether it ends there.
    is_on_the_way: bool,
}

/// `line` is in cells, and goes on from the entry.
fn followed(tracing: &Tracing, line: &[Point], search: &mut Search<'_>) -> Result<Followed, OutOfBudget> {
    let corridor = tracing.corridor_width / tracing.pixels_per_cell;
    let (slack, entry) = ((SLACK * corridor).max(2.0), middle(tracing.entry));
    let mut walker = Walker { tracing, cells: Vec::new(), is_there: vec![false; tracing.open.len()] };
    walker.cells.push(walker.index(tracing.entry));
    walker.follow(entry, slack);
    let mut steps = vec![0u32; tracing.open.len()];
    (0..).zip(tracing.route.iter().flatten()).for_each(|(step, &cell)| steps[walker.index(cell)] = step);

    let mut result =
        Followed { verdict: Verdict::OnTrack, sound: (0, entry), furthest: 0, is_on_the_way: true };
    let mut from = entry;
    for (number, &to) in line.iter().enumerate() {
        let strides = (3.0 * (to - from).length() / slack).ceil().max(1.0);
        for at in (1..=strides as usize).map(|stride| from.towards(to, stride as f32 / strides)) {
            search.spend(walker.cells.len() / 32 + 1)?;
            if !walker.follow(at, slack) && (at - entry).length() > DOORSTEP * corridor {
                return Ok(Followed { verdict: Verdict::Mistaken, is_on_the_way: false, ..result });
            }
            if walker.has(tracing.exit) {
                return Ok(Followed { verdict: Verdict::Complete, sound: (line.len(), at), ..result });
            }
            let is_inside = (0.0..tracing.columns as f32).contains(&at.x)
                && (0.0..(tracing.open.len() / tracing.columns) as f32).contains(&at.y);
            if is_inside && walker.has(Cell::new(at.y as usize, at.x as usize)) {
                result.sound = (number, at);
            }
            let step = walker.cells.iter().map(|&index| steps[index] as usize).max().unwrap_or(0);
            result.furthest = result.furthest.max(step);
            result.is_on_the_way = (result.furthest - step) as f32 <= 2.0 * corridor;
        }
        from = to;
    }
    // A line need only come near the exit, which may lie in the border.
    walker.follow(from, 2.0 * slack);
    Ok(Followed {
        verdict: if walker.has(tracing.exit) { Verdict::Complete } else { Verdict::OnTrack },
        ..result
    })
}

fn points(attempt: &str) -> Result<Vec<Point>, Error> {
    let read = |word: &str| {
        let number = |text: &str| text.parse().ok().filter(|number: &f32| number.abs() <= FURTHEST);
        let (row, column) = word.split_once(',')?;
        Some(point(number(column)?, number(row)?))
    };
    let refusal = |word| Code::Syntax.error(format!("{} is not a point of the picture", quoted(word)));
    attempt.split_whitespace().map(|word| read(word).ok_or_else(|| refusal(word))).collect()
}

/// Checks a line of pixels, each as `ROW,COLUMN`, or gives a hint for it.
///
/// The keys are the `verdict`, a `summary`, a pixel to `ring` and a `way` to draw, both as `[x, y]`, and for a line that
/// crosses a wall, how many of its points are `sound`.
pub fn advice_on_line(
    tracing: &Tracing,
    attempt: &str,
    wants_hint: bool,
    search: &mut Search<'_>,
) -> Result<Facts, Error> {
    let to_cells = |pixel: Point| (pixel - tracing.corner) * tracing.pixels_per_cell.recip();
    let to_pixels = |at: Point| tracing.corner + at * tracing.pixels_per_cell;
    let line: Vec<Point> = points(attempt)?.into_iter().map(to_cells).collect();
    let Followed { verdict, sound, furthest, is_on_the_way } = followed(tracing, &line, search)?;
    let (summary, ring, way) = match (verdict, tracing.route.as_ref().filter(|_| wants_hint)) {
        (Verdict::Complete, _) => ("Your line reaches the end, and crosses no wall.", None, Vec::new()),
        (Verdict::Mistaken, _) => (
            "Your line crosses a wall, or leaves the maze, at the circled spot.",
            Some(to_pixels(sound.1)),
            Vec::new(),
        ),
        (_, None) if line.is_empty() => ("There is no line yet. Drag the dot to draw one.", None, Vec::new()),
        (_, None) => ("Your line crosses no wall, and has not reached the end yet.", None, Vec::new()),
        (_, Some(route)) => {
            let length = (HINTED * tracing.corridor_width / tracing.pixels_per_cell) as usize;
            let way = tracing.outline(&route[furthest..route.len().min(furthest + length + 2)]);
            if is_on_the_way {
                ("Go on along the green line.", None, way)
            } else {
                (
                    "Go back to the circled spot, and follow the green line from there.",
                    way.first().copied(),
                    way,
                )
            }
        }
    };
    let pair = |at: Point| json!([at.x.round(), at.y.round()]);
    Ok(facts([
        ("verdict", json!(verdict)),
        ("summary", summary.into()),
        ("ring", ring.map_or(Value::Null, pair)),
        ("way", way.into_iter().map(pair).collect()),
        ("sound", json!((verdict == Verdict::Mistaken).then_some(sound.0))),
    ]))
}
