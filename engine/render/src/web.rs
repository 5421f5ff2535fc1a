//! A scene as data for a web page, which builds its own elements from it and so can restyle and layer them.

use std::fmt::Write;

use serde::Serialize;
use unriddle_scene::geometry::Point;
use unriddle_scene::{Area, Free, Ink, Scene, Shape};

use crate::figure::{ALERT, ANSWER, BLOCK, DIAGONAL, FILLED_BEFORE, PAPER, PRINT, SHADE, colour};
use crate::layout::Layout;
use crate::svg::{CAP_HEIGHT, hex};
use crate::{Dashing, Figure, Numbering};

/// A scene's figures, back to front, measured in cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Drawing {
    /// The width.
    pub columns: usize,
    /// The height.
    pub rows: usize,
    /// The x, y, width and height of the puzzle's own cells, without the clues beside them.
    pub board: [usize; 4],
    parts: Vec<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbering: Option<Numbers>,
}

/// The numbers of the rows and columns, and how far they reach to the left and upwards.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Numbers {
    room: [f64; 2],
    parts: Vec<Part>,
}

/// What a part is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Layer {
    Tint,
    Line,
    Print,
    Answer,
    /// What draws the eye.
    Mark,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Part {
    layer: Layer,
    /// One of the theme's inks by name, or `#rrggbb`.
    ink: String,
    #[serde(flatten)]
    form: Form,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Form {
    /// Filled, if it has no width.
    Path {
        path: String,
        width: f64,
        /// The lengths of a dash and of a gap.
        #[serde(skip_serializing_if = "Option::is_none")]
        dashes: Option<[f64; 2]>,
    },
    /// Centred on `x`, with its baseline at `y`.
    Text { text: String, x: f64, y: f64, size: f64, bold: bool },
}

impl Drawing {
    /// Neighbouring paths that look alike are joined, which keeps a maze to a few elements.
    pub fn of(scene: &Scene) -> Self {
        let mut parts: Vec<Part> = Vec::new();
        for next in Figure::all(scene).map(|(shape, figure)| part(layer(shape), &figure)) {
            match (parts.last_mut(), &next.form) {
                (
                    Some(Part { layer, ink, form: Form::Path { path, width, dashes } }),
                    Form::Path { path: more, width: other, dashes: others },
                ) if (*layer, &*ink, *width, *dashes) == (next.layer, &next.ink, *other, *others) => {
                    path.push_str(more)
                }
                _ => parts.push(next),
            }
        }
        let numbering = scene.is_numbered.then(|| Numbering::of(scene)).map(|numbering| Numbers {
            room: [numbering.room.x, numbering.room.y].map(rounded),
            parts: numbering.figures().map(|figure| part(Layer::Print, &figure)).collect(),
        });
        let Area { corner, rows, columns } = scene.board();
        let board = [corner.column, corner.row, columns, rows];
        Self { columns: scene.columns, rows: scene.rows, board, parts, numbering }
    }
}

/// Draws further shapes for a scene that is already shown.
pub struct Layers(Layout);

impl Layers {
    /// The shapes will make way for this scene's labels and gaps.
    pub fn over(scene: &Scene) -> Self {
        Self(Layout::of(scene))
    }

    /// The parts of a shape, as a [`Drawing`] has them.
    pub fn parts(&self, shape: &Shape) -> Vec<impl Serialize + use<>> {
        Figure::of(shape, &self.0).iter().map(|figure| part(layer(shape), figure)).collect::<Vec<Part>>()
    }
}

fn part(layer: Layer, figure: &Figure<'_>) -> Part {
    let (form, rgb) = match figure {
        Figure::Blocks(areas, rgb) => {
            let blocks = areas.iter().map(|area| path(&crate::canvas::corners(area)) + "z");
            (Form::Path { path: blocks.collect(), width: 0.0, dashes: None }, rgb)
        }
        Figure::Polygon(corners, rgb) => {
            (Form::Path { path: path(corners) + "z", width: 0.0, dashes: None }, rgb)
        }
        Figure::Stroke(course, width, rgb) => {
            (Form::Path { path: path(course), width: rounded(*width), dashes: None }, rgb)
        }
        Figure::Dashes(course, Dashing { dash, period, width }, rgb) => {
            let dashes = Some([*dash, period - dash].map(|length| rounded(100.0 * length) / 100.0));
            (Form::Path { path: path(course), width: rounded(*width), dashes }, rgb)
        }
        Figure::Text { text, centre, height, bold, colour } => {
            let [x, y, size] = [centre.x, centre.y + height / 2.0, height / CAP_HEIGHT].map(rounded);
            (Form::Text { text: (*text).to_owned(), x, y, size, bold: *bold }, colour)
        }
    };
    let inks = [
        (PRINT, "print"),
        (PAPER, "paper"),
        (ANSWER, "answer"),
        (ALERT, "alert"),
        (SHADE, "shade"),
        (BLOCK, "block"),
        (DIAGONAL, "diagonal"),
        (FILLED_BEFORE, "known"),
        (colour(Ink::Faint), "faint"),
        (colour(Ink::Supposed), "supposed"),
        (colour(Ink::Found), "found"),
        (colour(Ink::Struck), "struck"),
    ];
    let ink = inks.into_iter().find(|ink| ink.0 == *rgb).map_or_else(|| hex(*rgb), |ink| ink.1.to_owned());
    Part { layer, ink, form }
}

fn layer(shape: &Shape) -> Layer {
    match shape {
        Shape::Shade(_) | Shape::Diagonal(_) | Shape::Cage(_) | Shape::Block(..) => Layer::Line,
        Shape::Tint(..) | Shape::Free(Free::Tint(..)) => Layer::Tint,
        Shape::Solid(_) | Shape::Rule(..) | Shape::Squares(_) | Shape::Free(Free::Wall(_)) => Layer::Line,
        Shape::Text(.., Ink::Answer) | Shape::Mark(.., Ink::Answer) | Shape::Marks(.., Ink::Answer) => {
            Layer::Answer
        }
        Shape::Route(_) | Shape::Free(Free::Route(_)) => Layer::Answer,
        Shape::Text(..) | Shape::Mark(..) | Shape::Note(..) | Shape::Free(Free::Text(..)) => Layer::Print,
        Shape::Label(..) | Shape::Between(..) | Shape::Run(..) | Shape::Marks(..) => Layer::Print,
        Shape::Arrow(..)
        | Shape::WeakArrow(..)
        | Shape::Outline(_)
        | Shape::Highlight(_)
        | Shape::Ring(_)
        | Shape::Free(Free::Ring(_)) => Layer::Mark,
    }
}

/// A length that JSON writes briefly.
pub fn rounded(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}

/// A line through points, as SVG path data.
pub fn path(points: &[Point]) -> String {
    let mut path = String::new();
    for at in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        write!(path, "{command}{} {}", rounded(at.x), rounded(at.y)).expect("a string takes anything");
    }
    path
}
