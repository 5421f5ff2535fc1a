//! Lengths as a plan gives them: in inches, unless they name another unit.

use serde::{Deserialize, Deserializer};
use unriddle_core::Code;
use unriddle_core::wording::quoted;
use unriddle_render::print::INCH;
use unriddle_scene::geometry::{Point, point};

use crate::Error;

const MILLIMETRE: f32 = INCH / 25.4;
const NAMED: [(&str, &str); 3] = [("letter", "8.5x11"), ("a4", "210x297mm"), ("a5", "148x210mm")];
const SIDES_IN_INCHES: std::ops::RangeInclusive<f32> = 4.0..=24.0;

pub(super) fn number_or_text<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a length is a number of inches, or text such as \"12mm\"")]
    enum Given {
        Number(f64),
        Text(String),
    }
    Ok(Option::deserialize(source)?.map(|given| match given {
        Given::Number(inches) => inches.to_string(),
        Given::Text(text) => text,
    }))
}

/// The numbers without their unit, and the points in that unit.
fn split(given: &str) -> (String, f32) {
    let plain = given.to_lowercase().replace('×', "x").replace(',', ".").replace(' ', "");
    let plain = NAMED.iter().find(|(name, _)| *name == plain).map_or(plain.as_str(), |(_, size)| size);
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];
    let found = units.into_iter().find_map(|(suffix, unit)| Some((plain.strip_suffix(suffix)?, unit)));
    let (numbers, unit) = found.unwrap_or((plain, INCH));
    (numbers.to_owned(), unit)
}

/// In points. It may take up to a quarter of the page's shorter side.
pub(super) fn margin(key: &str, given: &str, trim: Point) -> Result<f32, Error> {
    let ((number, unit), most) = (split(given), 0.25 * trim.x.min(trim.y));
    let points = number.parse::<f32>().ok().map(|number| number * unit);
    points.filter(|points| (0.0..=most).contains(points)).ok_or_else(|| {
        Code::BadConfig
            .error(format!("{key} is {}, and must be 0 to {:.2} inches", quoted(given), most / INCH))
            .with_advice("give a length such as 0.5in or 12mm")
    })
}

pub(super) fn trim(given: &str) -> Result<Point, Error> {
    let (sides, unit) = split(given);
    let refusal = |why: &str| {
        Code::BadConfig
            .error(format!("the trim size {} {why}", quoted(given)))
            .with_advice("give letter, a4, a5, or a width and height such as 6x9in or 170x240mm")
    };
    let size = sides
        .split_once('x')
        .and_then(|(width, height)| Some(point(width.parse().ok()?, height.parse().ok()?)));
    let size = size.ok_or_else(|| refusal("cannot be read"))? * unit;
    if [size.x, size.y].iter().all(|side| SIDES_IN_INCHES.contains(&(side / INCH))) {
        Ok(size)
    } else {
        Err(refusal(&format!(
            "must have sides of {} to {} inches",
            SIDES_IN_INCHES.start(),
            SIDES_IN_INCHES.end()
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trim_sizes_have_names_and_units() {
        let points = |given| trim(given).map(|size| [size.x.round(), size.y.round()]);
        assert_eq!(points("Letter"), Ok([612.0, 792.0]));
        assert_eq!(points("A5"), Ok([420.0, 595.0]));
        assert_eq!(points("6 × 9 in"), Ok([432.0, 648.0]));
        assert_eq!(points("17x24cm"), points("170x240mm"));
        assert!(["170x240", "b5", "nanx9", "6x", "-6x9"].iter().all(|given| trim(given).is_err()));
    }
}
