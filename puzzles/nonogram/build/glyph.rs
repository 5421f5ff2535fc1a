//! The outline of a glyph, as straight edges.

use ttf_parser::{Face, OutlineBuilder};

type Point = [f64; 2];
/// A straight piece of an outline.
pub type Edge = [Point; 2];

/// How many edges stand for a curve.
const PIECES: u8 = 6;

/// `None` if the font lacks the character.
pub fn edges(font: &[u8], character: char) -> Option<Vec<Edge>> {
    let (face, mut pen) = (Face::parse(font, 0).ok()?, Pen::default());
    face.outline_glyph(face.glyph_index(character)?, &mut pen)?;
    Some(pen.edges)
}

#[derive(Default)]
struct Pen {
    at: Point,
    edges: Vec<Edge>,
}

impl Pen {
    fn draw_to(&mut self, point: Point) {
        self.edges.push([std::mem::replace(&mut self.at, point), point]);
    }

    /// A Bézier curve from where it stands.
    fn curve(&mut self, controls: &[[f32; 2]]) {
        let start = self.at;
        for share in (1..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES)) {
            let between =
                |ends: &[Point]| [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * share);
            let mut points: Vec<Point> =
                [start].into_iter().chain(controls.iter().map(|it| it.map(f64::from))).collect();
            while points.len() > 1 {
                points = points.windows(2).map(between).collect();
            }
            self.draw_to(points[0]);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = [x, y].map(f64::from);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_to([x, y].map(f64::from));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[[x1, y1], [x2, y2], [x, y]]);
    }

    /// The parser has drawn the edge back to the start.
    fn close(&mut self) {}
}
