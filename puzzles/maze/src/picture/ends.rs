//! Chooses the entry and the exit: the user's, else coloured marks, openings, other signs, or a guess.

use unriddle_core::geometry::{Point, point};
use unriddle_core::{Error, Search};

use super::layout::Layout;
use super::plane::{Bounds, steps};
use super::route::Flood;

pub(super) const ADVICE: &str = "give the ends in pixels, with --from ROW,COLUMN --to ROW,COLUMN";
/// More signs than this are pillars or litter.
const MOST_SIGNS: usize = 20;

/// The cell for an end that the user gave. `at` is where `pixel` lies in the layout.
pub(super) fn given(layout: &Layout, name: &str, pixel: Point, at: Point) -> Result<usize, Error> {
    let corridor = layout.gauge.corridor;
    let is_on_ink = layout.nearest(at, 0.0, |cell| layout.firm[cell]).is_some();
    let snap = (0.25 * corridor).min(0.4 * layout.gauge.wall).max(1.5);
    let is_inside = layout.nearest(at, 0.0, |cell| layout.inside[cell]).is_some();
    // Somebody who points at an arrow outside means the opening next to it.
    let distance = |cell: &usize| (layout.firm.centre_of(*cell) - at).length();
    let opening = layout.openings.iter().map(|opening| opening.cell).filter(|_| !is_inside);
    let opening = opening.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let cell = opening
        .filter(|cell| distance(cell) < 3.0 * layout.gauge.pitch())
        .or_else(|| layout.nearest(at, snap, |cell| layout.network[cell]).filter(|_| is_on_ink))
        .or_else(|| layout.nearest(at, snap, |cell| layout.is_open(cell)));
    cell.ok_or_else(|| {
        let place = if is_on_ink { "on a wall" } else { "outside the maze" };
        let (row, column) = (pixel.y.floor(), pixel.x.floor());
        Error::new(format!("the {name}, at pixel row {row}, column {column}, is {place}"))
            .with_advice(format!("choose a point in a corridor, and {ADVICE}"))
    })
}

/// Fills in the ends that were not given, and says what had to be guessed.
pub(super) fn complete(
    layout: &mut Layout,
    given: [Option<usize>; 2],
    search: &mut Search<'_>,
) -> Result<([usize; 2], Option<String>), Error> {
    if let [Some(entry), Some(exit)] = given {
        return Ok(([entry, exit], None));
    }
    let (mut found, mut note) = shown(layout);
    let known = given[0].or(given[1]);
    let distance =
        |layout: &Layout, a: usize, b: usize| (layout.firm.centre_of(a) - layout.firm.centre_of(b)).length();
    if let Some(known) = known {
        // The user's end stands in for the nearest that was found.
        found.retain(|&cell| distance(layout, cell, known) > 1.5 * layout.gauge.pitch());
        found.sort_by(|&a, &b| distance(layout, b, known).total_cmp(&distance(layout, a, known)));
        found.insert(0, known);
    }
    if found.len() < 2 {
        let signs = signs(layout, 2 - found.len());
        if !signs.is_empty() {
            note = Some("took the signs that stand free in the maze for its ends".to_owned());
        }
        found.extend(signs);
    }
    let mut ends = match found[..] {
        [entry, exit, ..] => [entry, exit],
        [entry] => {
            let (exit, place) = match heart(layout, entry) {
                Some(heart) => (heart, "the middle of the maze"),
                None => (
                    Flood::new(layout, entry, None, search)?.farthest(|_| true),
                    "the place farthest from it",
                ),
            };
            note = Some(format!("found only one end, so the other is {place}; to choose, {ADVICE}"));
            [entry, exit]
        }
        [] => {
            let (ends, places) = unmarked(layout, search)?;
            note =
                Some(format!("found no openings or marks, so the route joins {places}; to choose, {ADVICE}"));
            ends
        }
    };
    if given[1].is_some() {
        ends.reverse();
    }
    Ok((ends, note))
}

/// Up to two ends that marks and openings show, the entry first.
fn shown(layout: &Layout) -> (Vec<usize>, Option<String>) {
    let at = |cell: usize| layout.firm.centre_of(cell);
    let (mut marks, pitch) = (layout.marks_inside(), layout.gauge.pitch());
    let mut openings: Vec<usize> = layout.openings.iter().map(|opening| opening.cell).collect();
    let largest = marks.first().map_or(0, |(_, mark)| mark.area);
    marks.retain(|(_, mark)| 8 * mark.area > largest);
    let mut note = None;
    let mut ends: Vec<usize> = match (&marks[..], openings.len()) {
        ([], _) | ([_] | [_, _, _, ..], 2) => Vec::new(),
        _ => marks.iter().take(2).map(|&(cell, _)| cell).collect(),
    };
    if ends.len() == 2 && marks.len() > 2 {
        note = Some(format!("found {} coloured marks, and took the largest two", marks.len()));
    }
    openings.retain(|&opening| ends.iter().all(|&end| (at(end) - at(opening)).length() > 1.5 * pitch));
    let mark_by = |cell: usize| {
        let near = layout.marks.iter().filter(|mark| mark.bounds.grown(2.0 * pitch).has(at(cell)));
        near.min_by_key(|mark| steps((mark.bounds.centre() - at(cell)).length()))
    };
    if ends.len() < 2 && ends.len() + openings.len() > 2 {
        note = Some(format!("found {} openings, and took the likeliest", openings.len()));
        openings.sort_by_key(|&opening| mark_by(opening).is_none());
    }
    ends.extend(openings);
    ends.truncate(2);
    if let [a, b] = ends[..] {
        let [red_a, red_b] = [a, b].map(|end| mark_by(end).map_or(0.0, |mark| mark.redness));
        let is_backwards = match (marks.len(), layout.openings.len()) {
            _ if marks.len() != 1 && (red_a - red_b).abs() > 0.15 => red_a > red_b,
            // One walks in to a lone mark, unless it is green.
            (1, 1) => red_a > -0.1,
            _ => (at(a) - at(b)).dot(point(0.9, 1.0)) > 0.0,
        };
        if is_backwards {
            ends.reverse();
        }
    }
    (ends, note.map(|note| format!("{note}; to choose, {ADVICE}")))
}

/// Letters, dots or stickers in the corridors, if there are just as many as `wanted`. They are rubbed out.
fn signs(layout: &mut Layout, wanted: usize) -> Vec<usize> {
    if layout.signs.len() > MOST_SIGNS {
        return Vec::new();
    }
    let is_outermost = |sign: &&Bounds| !layout.signs.iter().any(|other| other != *sign && other.holds(sign));
    let mut signs: Vec<Bounds> = layout.signs.iter().filter(is_outermost).cloned().collect();
    let largest = signs.iter().map(Bounds::area).max().unwrap_or(0);
    signs.retain(|sign| 3 * sign.area() > largest);
    if signs.len() != wanted {
        return Vec::new();
    }
    signs.sort_by_key(|sign| sign.x.start + sign.y.start);
    signs.iter().filter_map(|sign| layout.rub_out(sign)).collect()
}

/// The room in the middle, where a maze with one way in has its goal.
fn heart(layout: &Layout, entry: usize) -> Option<usize> {
    let (centre, pitch) = (layout.firm.bounds().centre(), layout.gauge.pitch());
    let offset = |cell: usize| (layout.firm.centre_of(cell) - centre).length();
    let (x, y) = (centre.x as isize, centre.y as isize);
    let middle = Bounds { x: x..x + 1, y: y..y + 1 }.grown(pitch.max(0.05 * layout.window.extent()));
    let cells = layout.firm.indices(&middle).filter(|&cell| layout.network[cell]);
    let roomiest =
        cells.max_by_key(|&cell| 4 * i32::from(layout.clearance[cell]) - i32::from(steps(offset(cell))));
    roomiest.filter(|_| offset(entry) > 2.0 * pitch)
}

/// Opposite corners by custom. Where those are walled off, the two places by the border that are farthest apart.
fn unmarked(layout: &Layout, search: &mut Search<'_>) -> Result<([usize; 2], &'static str), Error> {
    let is_central = |cell: usize| layout.clearance[cell] >= steps(0.4 * layout.gauge.corridor);
    let central = (0..layout.firm.cells.len()).filter(|&cell| layout.is_open(cell) && is_central(cell));
    let slant = |cell: &usize| cell % layout.firm.width + cell / layout.firm.width;
    if let (Some(first), Some(last)) = (central.clone().min_by_key(slant), central.clone().max_by_key(slant))
        && layout.network[first]
        && layout.network[last]
    {
        return Ok(([first, last], "the top left and bottom right corners"));
    }
    let depths = layout.inside.map(|inside| !inside).distances(search)?;
    let central = central.filter(|&cell| layout.network[cell]);
    let start = central.min_by_key(|&cell| depths[cell]);
    let start = start.ok_or_else(|| Error::new("found no corridors in the picture").with_advice(ADVICE))?;
    let reach = depths[start].saturating_add(steps(0.2 * layout.gauge.corridor));
    let is_by_border = |cell: usize| depths[cell] <= reach;
    let one = Flood::new(layout, start, None, search)?.farthest(is_by_border);
    let mut ends = [one, Flood::new(layout, one, None, search)?.farthest(is_by_border)];
    ends.sort_by_key(slant);
    Ok((ends, "the places by the border that are farthest apart"))
}
