//! Reads the few words that name a maze's ends.
//!
//! A word is compared whole with each of them, drawn in plain strokes, so its letters may touch. Columns are matched by
//! dynamic time warping, which allows for the widths of a font or a hand.

use unriddle_raster::Plane;
use unriddle_raster::stats::mean;
use unriddle_scene::geometry::{Point, point};

use super::candidates::Role;

const STARTS: [&str; 10] =
    ["START", "Start", "start", "ENTER", "Enter", "enter", "ENTRANCE", "Entrance", "IN", "In"];
const FINISHES: [&str; 13] =
    ["FINISH", "Finish", "finish", "END", "End", "end", "EXIT", "Exit", "exit", "GOAL", "Goal", "OUT", "Out"];
/// Words are compared at this many rows, of which the outer `MARGIN` are blank.
const ROWS: usize = 16;
const MARGIN: usize = 2;
/// The pixels in a unit of [`strokes`].
const UNIT: f32 = (ROWS - 2 * MARGIN - 2) as f32 / 6.0;
/// What it costs to repeat or skip a column, beside 1 for a column that is nothing like its match.
const STRETCH: f32 = 0.1;

/// The word that some ink is most like.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub role: Role,
    pub letters: usize,
    /// A correlation, up to 1.
    pub likeness: f32,
}

/// A letter's strokes, as x and y digits. Capitals reach from 0 down to 6.
fn strokes(letter: char) -> &'static str {
    match letter {
        'A' => "062046 1434",
        'C' => "4130100204163645",
        'D' => "000626354442312000",
        'E' => "30000636 0333",
        'F' => "300006 0333",
        'G' => "41301002041636454323",
        'H' => "0006 4046 0343",
        'I' | 'l' => "0006",
        'L' => "000636",
        'N' => "06004640",
        'O' => "103042443616040210",
        'R' => "06003041423303 2346",
        'S' => "413010010213334445361605",
        'T' => "0040 2026",
        'U' => "000516364540",
        'X' => "0046 4006",
        'a' => "02223336 3414051635",
        'c' => "321203051636",
        'd' => "3036 321203051636",
        'e' => "043433221203051636",
        'f' => "201016 0222",
        'h' => "0006 03223336",
        'i' => "0206",
        'n' => "0206 03223336",
        'o' => "122233352616050312",
        'r' => "0206 031222",
        's' => "3212031424352606",
        't' => "101526 0222",
        'u' => "02051635 3236",
        _ => "0236 3206",
    }
}

/// The ink, and the upright and slanting parts of its edges' direction, for each row of a column.
type Column = [[f32; 3]; ROWS];

/// The words that are known, ready to be compared.
pub(super) struct Vocabulary(Vec<(Role, usize, Vec<Column>)>);

impl Vocabulary {
    pub fn new() -> Self {
        let entry = |role| move |word: &str| (role, word.len(), columns(&lettered(word)));
        Self(STARTS.map(entry(Role::Start)).into_iter().chain(FINISHES.map(entry(Role::Finish))).collect())
    }

    /// `ink` is cropped to the word.
    pub fn read(&self, ink: &Plane<bool>) -> Option<Word> {
        let inner = |length: usize| (length - 2 * MARGIN) as f32;
        let fits = |known: &[Column]| {
            let breadth = (ink.width as f32 / ink.height as f32) / (inner(known.len()) / inner(ROWS));
            (0.55..1.6).contains(&breadth)
        };
        let words = self.0.iter().filter(|(.., known)| fits(known)).map(|&(role, letters, ref known)| Word {
            role,
            letters,
            likeness: likeness(known, &columns(&stretched(ink, known.len()))),
        });
        words.max_by(|a, b| a.likeness.total_cmp(&b.likeness))
    }
}

fn lettered(word: &str) -> Plane<f32> {
    let (mut segments, mut left) = (Vec::new(), 0.0);
    for letter in word.chars() {
        let mut right: f32 = left;
        for stroke in strokes(letter).split(' ') {
            let place =
                |digits: &[u8]| point(left + f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0'));
            let points: Vec<Point> = stroke.as_bytes().chunks(2).map(place).collect();
            right = points.iter().fold(right, |right, at| right.max(at.x));
            segments.extend(points.windows(2).map(|ends| [ends[0] * UNIT, ends[1] * UNIT]));
        }
        left = right + 2.0;
    }
    let inset = MARGIN as f32 + 1.0;
    let mut plane = Plane::filled(((left - 2.0) * UNIT + 2.0 * inset).round() as usize, ROWS, 0.0);
    for cell in 0..plane.values.len() {
        let at = plane.centre_of(cell) - point(inset, inset);
        let distance = |&[a, b]: &[Point; 2]| {
            (at - a.towards(b, ((at - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0))).length()
        };
        plane[cell] = (1.5 - segments.iter().map(distance).fold(f32::MAX, f32::min)).clamp(0.0, 1.0);
    }
    plane
}

fn stretched(ink: &Plane<bool>, width: usize) -> Plane<f32> {
    let mut plane = Plane::filled(width, ROWS, 0.0);
    let scale = |from: usize, to: usize| from as f32 / (to - 2 * MARGIN) as f32;
    let (across, down) = (scale(ink.width, width), scale(ink.height, ROWS));
    for cell in 0..plane.values.len() {
        let at = plane.centre_of(cell) - point(MARGIN as f32, MARGIN as f32);
        let samples = (0..9).map(|nth| at + point((nth % 3 - 1) as f32, (nth / 3 - 1) as f32) * 0.33);
        plane[cell] =
            mean(samples.map(|at| f32::from(ink.get(point(at.x * across, at.y * down)) == Some(true))));
    }
    plane
}

/// Scaled so that the squares in a column add up to 1 on average.
fn columns(ink: &Plane<f32>) -> Vec<Column> {
    let (mut upright, mut slanting) = (ink.map(|_| 0.0), ink.map(|_| 0.0));
    for cell in ink.indices(&ink.bounds().grown(-1.0)) {
        let slope = point(ink[cell + 1] - ink[cell - 1], ink[cell + ink.width] - ink[cell - ink.width]);
        let steepness = slope.length().max(0.01);
        upright[cell] = (slope.x * slope.x - slope.y * slope.y) / steepness;
        slanting[cell] = 2.0 * slope.x * slope.y / steepness;
    }
    // Every word has ink in its middle rows, so only what differs from the row's mean tells them apart.
    let features = [ink, &upright, &slanting].map(|plane| {
        let mut plane = plane.averaged(1);
        for row in plane.values.chunks_mut(ink.width) {
            let usual = mean(row.iter().copied());
            row.iter_mut().for_each(|value| *value -= usual);
        }
        plane
    });
    let energy: f32 = features.iter().flat_map(|plane| &plane.values).map(|value| value * value).sum();
    let scale = (ink.width as f32 / energy.max(0.01)).sqrt();
    let column = |x: usize| std::array::from_fn(|y| features.each_ref().map(|plane| plane.row(y)[x] * scale));
    (0..ink.width).map(column).collect()
}

fn likeness(known: &[Column], seen: &[Column]) -> f32 {
    let unlikeness = |a: &Column, b: &Column| {
        a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() / 2.0
    };
    let (length, band) = (known.len(), 2 + known.len() / 10);
    let mut costs = Plane::filled(length + 1, length + 1, f32::INFINITY);
    costs[0] = 0.0;
    for (row, column) in known.iter().enumerate() {
        for (other, theirs) in seen.iter().enumerate().take(row + band + 1).skip(row.saturating_sub(band)) {
            let (before, cost) = (row * costs.width + other, unlikeness(column, theirs));
            let aside = costs[before + 1].min(costs[before + costs.width]) + cost / 2.0 + STRETCH;
            let here = before + costs.width + 1;
            costs[here] = aside.min(costs[before] + cost);
        }
    }
    1.0 - costs[costs.values.len() - 1] / length as f32
}
