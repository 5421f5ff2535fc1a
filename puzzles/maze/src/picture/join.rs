//! Settles the ends and joins them, or says why that cannot be done with certainty.

use unriddle_core::{Cell, Code, Error, Message, Search, message};
use unriddle_raster::steps;
use unriddle_scene::geometry::Point;

use super::candidates::{self, Candidate, Source, Standing};
use super::ink::{PALE, PALE_WALL};
use super::layout::WallLayout;
use super::route::cheapest;
use super::scaled::ScaledPicture;
use super::{audit, ends, given, question};

pub(super) const NAMES: [&str; 2] = ["entry", "exit"];

/// The cell for an end that the user gave.
pub(super) fn placed(
    scaled: &ScaledPicture,
    layout: &mut WallLayout,
    name: &str,
    pixel: Point,
    search: &mut Search<'_>,
) -> Result<usize, Error> {
    let at = scaled.to_cells(pixel) - layout.window.corner();
    given::cell(layout, at, search)?.map_err(|place| {
        let Cell { row, column } = Cell::new(pixel.y as usize, pixel.x as usize);
        let numbers = question::in_pixels(format!(", at pixel row {row}, column {column},"));
        let why = Code::BadOption.fault(message!("the {name}", numbers, " is {place}"));
        let central = steps(0.3 * layout.widths.corridor);
        let is_central = |cell| layout.network[cell] && layout.clearance[cell] >= central;
        let nearest = layout.nearest(at, scaled.colours.bounds().size().length(), is_central);
        let nearest = nearest.map(|cell| Candidate::suggested(Source::Corridor, cell, layout));
        question::ask(scaled, layout, why.in_cells([Cell::new(row, column)]), nearest.as_slice())
    })
}

/// The route between the user's ends, or `None` if there surely is none.
pub(super) fn joined(
    scaled: &ScaledPicture,
    layout: &WallLayout,
    [entry, exit]: [usize; 2],
    search: &mut Search<'_>,
) -> Result<Option<Vec<usize>>, Error> {
    if entry == exit {
        return Err(Code::BadOption.error("the entry and the exit are at the same place"));
    }
    let unsure = |why: Message, place: Option<Cell>| {
        Error::from(Code::Misread.fault(why).in_cells(place))
            .with_advice("move an end, or try a picture in which all the walls are sharp and evenly lit")
    };
    let Some(route) = cheapest(layout, [entry, exit], search)? else {
        return if audit::are_walled_apart(layout, [entry, exit], search)? {
            Ok(None)
        } else {
            Err(unsure(
                "found no way between the ends, but the picture is too unclear to rule one out".into(),
                None,
            ))
        };
    };
    match audit::crossing(layout, &route, PALE_WALL).map(|cell| question::pixel(scaled, layout, cell)) {
        Some(place @ Cell { row, column }) => Err(unsure(
            message!(
                "the only way between the ends crosses what may be a wall",
                question::in_pixels(format!(", at pixel row {row}, column {column}"))
            ),
            Some(place),
        )),
        None => Ok(Some(route)),
    }
}

/// Takes the missing ends from the picture, and joins them. A route that looks wrong puts those ends in doubt.
pub(super) fn completed(
    scaled: &ScaledPicture,
    layout: &mut WallLayout,
    given: [Option<usize>; 2],
    search: &mut Search<'_>,
) -> Result<([usize; 2], Vec<usize>), Error> {
    let mut shown = ends::besides(layout, given, candidates::shown(scaled, layout, search)?);
    let is_labelled = |end: &&Candidate| end.standing == Standing::Labelled;
    let why = match ends::told(layout, given, &shown) {
        // An unseen part could hold other openings, but would not take the labels from these.
        Ok(told) if !told.iter().flatten().all(is_labelled) && !audit::is_read_whole(layout, search)? => {
            "part of it may not have been seen".to_owned()
        }
        Ok(told) => {
            for word in told.iter().flatten().filter(|end| end.source == Source::Label) {
                layout.signs.insert(0, word.bounds.grown(2.0));
            }
            let ends =
                [0, 1].map(|nth| given[nth].or(told[nth].map(|end| end.cell)).expect("it is given or told"));
            for end in ends {
                layout.uncover(layout.firm.centre_of(end), search)?;
            }
            let faintest = if layout.metrics.is_ruled() { PALE_WALL } else { PALE };
            let route = cheapest(layout, ends, search)?;
            let has_a_label = told.iter().flatten().any(is_labelled);
            // What is drawn at an end has lines of its own.
            let is_on_an_end = |cell: &&usize| {
                let mut drawn = told.iter().flatten().filter(|end| end.source != Source::Opening);
                drawn.any(|end| end.bounds.grown(1.0).has(layout.firm.centre_of(**cell)))
            };
            let between =
                |route: &[usize]| Vec::from_iter(route.iter().filter(|cell| !is_on_an_end(cell)).copied());
            match route.filter(|_| ends.iter().all(|&end| layout.is_open(end))) {
                None => "no way joins the likely ones",
                Some(route) if audit::crossing(layout, &between(&route), faintest).is_some() => {
                    "the way between the likely ones crosses what may be a wall"
                }
                Some(route) if audit::follows_a_slit(layout, &route) => {
                    "the way between the likely ones may leave the maze"
                }
                Some(route) if given == [None; 2] && audit::is_trivial(layout, &route, has_a_label) => {
                    "the way between the likely ones is too short to be the puzzle"
                }
                Some(route) => return Ok((ends, route)),
            }
            .to_owned()
        }
        Err(why) => why,
    };
    let (wanted, known) = match given {
        [None, None] => ("ends", 0),
        [None, _] => (NAMES[0], 1),
        _ => (NAMES[1], 1),
    };
    shown.extend(candidates::customary(layout, known + shown.len()));
    let why = Code::Unclear.fault(format!("the {wanted} of the maze cannot be told: {why}"));
    Err(question::ask(scaled, layout, why, &shown))
}
