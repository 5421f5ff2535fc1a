//! Amazon KDP's rules for paperbacks, and a check of the printed pages against them.

use unriddle_core::wording::list;
use unriddle_render::print::{INCH, Measures, SMALLEST_TYPE, THINNEST_LINE};
use unriddle_scene::geometry::Point;

use super::paper::Paper;
use super::plan::{Plan, chosen};
use crate::Error;

pub(super) const FEWEST_PAGES: usize = 24;
pub(super) const PIXELS_TO_AN_INCH: f32 = 300.0;
const LEAST_MARGIN: f32 = 0.25 * INCH;
/// The least and the most inches, across and then down.
const TRIMS: [[f32; 2]; 2] = [[4.0, 8.5], [6.0, 11.69]];
/// Measures are rounded, and so are KDP's figures.
const TOLERANCE: f32 = 0.011;
const MOST_PAGES_NAMED: usize = 6;

/// Whether a book is to meet these rules.
pub(super) fn is_the_printer(plan: &Plan) -> Result<bool, Error> {
    Ok(chosen("printer", plan.printer.as_deref(), &[("kdp", true), ("any", false)])?.unwrap_or(!plan.plain))
}

/// The least inner margin.
pub(super) fn gutter(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}

fn most_pages(trim: Point, paper: Paper) -> usize {
    let [white, cream, colour] = match trim.x / INCH {
        ..8.1 => [828, 776, 828],
        ..8.26 => [800, 750, 800],
        ..8.3 => [780, 730, 590],
        _ => [590, 550, 590],
    };
    match paper {
        Paper::White => white,
        Paper::Cream => cream,
        Paper::Colour => colour,
    }
}

/// A sentence for each rule that the interior breaks.
pub(super) fn breaches(pages: &[Measures], trim: Point, paper: Paper) -> Vec<String> {
    let mut breaches = Vec::new();
    let [width, height] = [trim.x, trim.y].map(|side| side / INCH);
    let is_offered =
        |(side, [least, most]): (f32, [f32; 2])| (least - TOLERANCE..=most + TOLERANCE).contains(&side);
    if ![width, height].into_iter().zip(TRIMS).all(is_offered) {
        let [[narrowest, widest], [lowest, highest]] = TRIMS;
        breaches.push(format!(
            "KDP prints pages {narrowest} to {widest} inches wide and {lowest} to {highest} high, and these are {width:.2} by {height:.2}."
        ));
    }
    let (count, most) = (pages.len(), most_pages(trim, paper));
    if count > most {
        breaches.push(format!(
            "KDP binds at most {most} pages of this size and paper, and the book has {count}."
        ));
    }
    let margins = |number: usize, page: &Measures| {
        let [low, high] = page.ink?;
        let [left, right] = [low.x, trim.x - high.x];
        let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
        Some([inner, outer.min(low.y).min(trim.y - high.y)].map(|margin| margin / INCH))
    };
    let inner = |number, page: &Measures| Some(margins(number, page)?[0]);
    let outer = |number, page: &Measures| Some(margins(number, page)?[1]);
    breaches.extend(short(pages, "inner margins", gutter(count) / INCH, "inches", inner));
    breaches.extend(short(pages, "margins", LEAST_MARGIN / INCH, "inches", outer));
    for (what, least, unit, measure) in MARKS {
        breaches.extend(short(pages, what, least, unit, |_, page| measure(page)));
    }
    breaches
}

/// The same for the cover.
pub(super) fn cover_breaches(cover: &Measures) -> impl Iterator<Item = String> {
    MARKS.into_iter().filter_map(|(what, least, unit, measure)| {
        let found = measure(cover).filter(|&found| found < least * (1.0 - TOLERANCE))?;
        Some(format!("KDP asks for {what} of at least {least} {unit}, and the cover has {}.", rounded(found)))
    })
}

type Measure = fn(&Measures) -> Option<f32>;

const MARKS: [(&str, f32, &str, Measure); 3] = [
    ("lines", THINNEST_LINE, "points", |page| page.thinnest_line),
    ("type", SMALLEST_TYPE, "points", |page| page.smallest_type),
    ("pictures", PIXELS_TO_AN_INCH, "pixels to the inch", |page| page.coarsest_picture),
];

/// Names the pages on which some measure is too small, if there are any.
fn short(
    pages: &[Measures],
    what: &str,
    least: f32,
    unit: &str,
    measure: impl Fn(usize, &Measures) -> Option<f32>,
) -> Option<String> {
    let found = (1..).zip(pages).filter_map(|(number, page)| Some((number, measure(number, page)?)));
    let (numbers, values): (Vec<usize>, Vec<f32>) =
        found.filter(|&(_, value)| value < least - TOLERANCE).unzip();
    let worst = rounded(values.into_iter().reduce(f32::min)?);
    let mut named: Vec<String> = numbers.iter().take(MOST_PAGES_NAMED).map(usize::to_string).collect();
    named.extend(
        (numbers.len() > MOST_PAGES_NAMED).then(|| format!("{} more", numbers.len() - MOST_PAGES_NAMED)),
    );
    let pages = if numbers.len() == 1 { "page" } else { "pages" };
    Some(format!(
        "KDP asks for {what} of at least {least} {unit}, and the book has as little as {worst}, on {pages} {}.",
        list(named, "and")
    ))
}

fn rounded(value: f32) -> f32 {
    if value < 20.0 { (100.0 * value).floor() / 100.0 } else { value.floor() }
}
