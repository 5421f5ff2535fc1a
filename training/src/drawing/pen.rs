//! Handwriting: made-up strokes and real people's digits, in one player's pen.

use unriddle_core::Random;
use unriddle_media::RgbImage;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};
use unriddle_vision::Sign;

use super::page::{mix, scatter};
use super::{Assets, GridLayout, Scans};

/// Ways to write each digit, in Europe and in America, and then a star and a cross.
///
/// A point is two digits, x and y, on a grid from 0 to 9. The pen curves through the points of a stroke, makes a
/// corner at one that is given twice, and lifts at a `/`.
const STROKES: [&[&str]; 12] = [
    &["50 22 26 49 77 73 40"],
    &["50 49", "23 60 60 59", "15 60 60 69", "32 50 50 59/29 79"],
    &["22 40 71 55 29 29 89", "21 50 72 57 29 17 36 69 88", "21 60 62 29 29 88"],
    &["21 50 72 44 44 76 58 39 18", "20 70 70 44 44 76 58 29", "30 61 44 44 66 49 28"],
    &["30 15 15 85/61 69", "60 16 16 86/60 69", "20 24 45 74/70 69", "50 16 16 86/54 59"],
    &["70 30 30 24 24 54 77 49 28", "30 34 34 65 68 39 28/30 80", "70 31 34 66 58 29"],
    &["60 33 27 49 77 55 27", "71 50 23 27 49 77 65 36", "50 25 38 68 75 45 49"],
    &["10 70 70 39", "10 70 70 49/25 85", "22 20 20 70 70 59", "21 41 70 70 49/35 74"],
    &["71 40 22 55 77 49 27 45 71", "50 22 44 72 50/44 27 49 77 44", "60 31 33 66 59 38 55 81"],
    &["71 40 22 34 63 71 71 69", "71 40 22 44 71 71 76 59 28", "70 31 24 54 70 70 49"],
    &["29 50 50 79 79 03 03 93 93 29", "40 59/12 87/82 17", "29 50 50 79 79 03 03 93 93 29"],
    &["11 88/81 18", "21 78/70 29", "44 55 45 54"],
];

/// One person with one pen.
pub(super) struct Writer<'a> {
    colour: Rgb,
    /// In cells.
    pub height: f32,
    width: f32,
    slant: f32,
    grain: f32,
    scans: Option<&'a Scans>,
}

impl<'a> Writer<'a> {
    pub fn random(assets: &'a Assets, colour: Rgb, random: &mut Random) -> Self {
        Self {
            colour,
            height: random.between(0.34..0.86),
            width: random.between(0.028..0.085),
            slant: random.between(-0.1..0.3),
            grain: random.between(0.0..0.5),
            scans: (!assets.scans.is_empty() && random.chance(0.86)).then(|| random.pick(&assets.scans)),
        }
    }

    /// The same hand, so faint that it is what an eraser leaves.
    pub fn erased(&self, paper: Rgb) -> Self {
        Self { colour: mix(self.colour, paper, 0.92), width: self.width * 1.5, ..*self }
    }

    /// Writes a number, a star or a cross of this height around a point of the board.
    pub fn write(
        &self,
        page: (&mut RgbImage, GridLayout),
        sign: Sign,
        centre: Point,
        height: f32,
        random: &mut Random,
    ) {
        let (page, layout) = page;
        let shapes = match sign {
            Sign::Number(number @ 10..) => vec![(1, -0.3, 0.6), (number - 10, 0.25, 0.75)],
            Sign::Number(digit) => vec![(digit, 0.0, 1.0)],
            Sign::Star => vec![(10, 0.0, 1.0)],
            _ => vec![(11, 0.0, 1.0)],
        };
        for (shape, shift, stretch) in shapes {
            let scale = height * layout.pixels_in_a_cell;
            let stretch = stretch * random.between(0.75..1.15);
            let glyph = Glyph {
                centre: layout.pixel(centre + point(shift * height, 0.0)),
                right: Point::heading(random.between(-0.12..0.12)) * (scale * stretch),
                down: point(random.between(-0.1..0.1) - self.slant * 0.7, 1.0) * scale,
            };
            let pressure = random.between(0.75..1.0);
            let width = (self.width * layout.pixels_in_a_cell).min(scale / 7.0);
            let ink = self.ink(shape, &glyph, width, random);
            for (x, y) in glyph.pixels() {
                let ink = ink(point(x as f32 + 0.5, y as f32 + 0.5));
                if let Some(pixel) = page.get_pixel_mut_checked(x, y).filter(|_| ink > 0.0) {
                    pixel.0 =
                        mix(pixel.0, self.colour, ink * pressure * (1.0 - random.between(0.0..self.grain)));
                }
            }
        }
    }

    /// How much ink a glyph leaves at each pixel.
    fn ink<'g>(
        &'g self,
        shape: u8,
        glyph: &'g Glyph,
        width: f32,
        random: &mut Random,
    ) -> Box<dyn Fn(Point) -> f32 + 'g> {
        if let Some(scans) = self.scans.filter(|_| shape < 10) {
            let scan = scans.pick(shape, random);
            // Dropping the soft edge of a stroke makes a felt pen a ballpoint, and filling it does the reverse.
            let floor = (0.065 - self.width).max(0.0) * 8.0;
            return Box::new(move |at| {
                ((scan.ink(glyph.offset_of(at)) - floor - 0.05) * 1.7).clamp(0.0, 1.0)
            });
        }
        let strokes = random.pick(STROKES[usize::from(shape)]).split('/');
        let curves: Vec<Vec<Point>> = strokes.map(|stroke| curve(stroke, glyph, random)).collect();
        Box::new(move |at| {
            let segments = curves.iter().flat_map(|curve| curve.windows(2));
            let distance = segments.map(|ends| distance_to(at, ends[0], ends[1])).fold(f32::MAX, f32::min);
            (width / 2.0 + 0.5 - distance).clamp(0.0, 1.0)
        })
    }
}

/// Where a glyph of height 1 lies on the page, in pixels.
struct Glyph {
    centre: Point,
    right: Point,
    down: Point,
}

impl Glyph {
    fn offset_of(&self, pixel: Point) -> Point {
        let offset = pixel - self.centre;
        point(offset.cross(self.down), self.right.cross(offset)) * self.right.cross(self.down).recip()
    }

    fn pixels(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let reach = self.down.length() * 0.72 + 2.0;
        let [columns, rows] =
            [self.centre.x, self.centre.y].map(|at| (at - reach) as u32..(at + reach) as u32);
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}

/// A shaky Catmull-Rom spline through a stroke's points.
fn curve(stroke: &str, glyph: &Glyph, random: &mut Random) -> Vec<Point> {
    let spots: Vec<&[u8]> = stroke.split(' ').map(str::as_bytes).collect();
    let mut points: Vec<Point> = Vec::new();
    for same in spots.chunk_by(PartialEq::eq) {
        let [x, y] = [0, 1].map(|axis| f32::from(same[0][axis] - b'0') / 9.0 - 0.5);
        let at = point(x, y) + scatter(random, 0.055);
        points.extend(same.iter().map(|_| glyph.centre + glyph.right * at.x + glyph.down * at.y));
    }
    let at = |index: usize| points[index.saturating_sub(1).min(points.len() - 1)];
    let along = |step: usize| {
        let ([a, b, c, d], t) = ([0, 1, 2, 3].map(|ahead| at(step / 4 + ahead)), (step % 4) as f32 / 4.0);
        let bulge = ((c - a) * 0.5 - (c - b)) * (1.0 - t) - ((d - b) * 0.5 - (c - b)) * t;
        if b == c { b } else { b.towards(c, t) + bulge * (t * (1.0 - t)) }
    };
    (0..=4 * (points.len() - 1)).map(along).collect()
}

fn distance_to(at: Point, from: Point, to: Point) -> f32 {
    let share = ((at - from).dot(to - from) / (to - from).dot(to - from).max(1e-6)).clamp(0.0, 1.0);
    (at - from.towards(to, share)).length()
}
