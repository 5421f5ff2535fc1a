//! A scene on a page.

use unriddle_core::Error;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Free, Ink, Rgb, Scene, Shape, Sign, Weight};

use super::page::{BLACK, SMALLEST_TYPE, StrokeStyle, THINNEST_LINE, rounded};
use super::{Face, Fonts, Line, PrintedPage};
use crate::canvas::{PARTS_IN_A_PATH, corners};
use crate::figure::{BLOCK, DIAGONAL, FILLED_BEFORE, PAPER, SHADE};
use crate::layout::Layout;
use crate::signs::circle;
use crate::{Figure, Numbering};

/// The least that stands out from thin lines.
const THINNEST_HEAVY: f32 = 1.75;
const THICKEST_RULE: f32 = 3.25;
/// The colours that a page in black keeps.
const KEPT: [Rgb; 5] = [PAPER, SHADE, BLOCK, DIAGONAL, FILLED_BEFORE];
const DOTS_ACROSS: u8 = 8;
const LARGE_PRINT_ZOOM: f32 = 1.2;
/// How much larger the length of a run may be set than on a screen, and still keep to its cell.
const RUN_ZOOM: f32 = 1.2;
/// The width of "c10" in the smallest type, with some space.
const NUMBERED_CELL: f32 = 13.5;

/// How a scene is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintStyle {
    /// Its colours and lettering.
    pub inking: Inking,
    /// The width of the lines between cells, if it is not to follow from their size.
    pub thin_line: Option<f32>,
    /// The same for borders and walls.
    pub heavy_line: Option<f32>,
}

impl From<Inking> for PrintStyle {
    fn from(inking: Inking) -> Self {
        Self { inking, thin_line: None, heavy_line: None }
    }
}

/// The colours and lettering of a printed scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inking {
    /// As on a screen.
    Colour,
    /// In solid black, with grey only where it is a clue.
    Black,
    /// The same, with larger and bolder lettering.
    LargePrint,
}

impl PrintStyle {
    /// `width` is what a screen would have.
    fn stroke(self, shape: &Shape, width: f32, cell: f32) -> StrokeStyle {
        // A drawing in colour may have cells that are hardly wider than a line. A book refuses those.
        let at_least = |points: f32, share: f32| {
            width.max(points.min(share * cell)).max(if self.inking == Inking::Colour {
                0.0
            } else {
                THINNEST_LINE
            })
        };
        let (width, is_round) = match shape {
            Shape::Rule(_, _, Weight::Thin) | Shape::Squares(_) | Shape::Block(..) => {
                (self.thin_line.unwrap_or(at_least(THINNEST_LINE, 0.05)), false)
            }
            Shape::Rule(..) => {
                let usual = (1.15 * width).max(at_least(THINNEST_HEAVY, 0.17)).min(THICKEST_RULE);
                // A border must stand out from thin lines of any width.
                let own = self.heavy_line.or(self.thin_line.map(|thin| usual.max(2.0 * thin)));
                (own.map_or(usual, |own| own.min(cell / 3.0)), false)
            }
            Shape::Free(Free::Wall(_)) => {
                let usual = at_least(THINNEST_LINE, 0.14).min(THICKEST_RULE);
                (self.heavy_line.map_or(usual, |own| own.min(cell / 3.0)), true)
            }
            // Among walls that cannot be any thinner, it must be wider to stand out.
            Shape::Route(_) | Shape::Free(Free::Route(_)) => (at_least(4.0 * THINNEST_LINE, 0.45), true),
            _ => (at_least(0.0, 0.0), !matches!(shape, Shape::Highlight(_) | Shape::Cage(_))),
        };
        StrokeStyle { width: rounded(width), is_round, dots: None }
    }
}

/// How much a shape's type may grow to reach the smallest size.
fn zoom_to_be_read(shape: &Shape) -> f32 {
    if matches!(shape, Shape::Run(..)) { RUN_ZOOM } else { 1.0 }
}

/// The side of the smallest cells that give a scene no type under [`SMALLEST_TYPE`].
pub fn least_cell(scene: &Scene) -> f32 {
    let needed = |(shape, figure)| match figure {
        Figure::Text { height, .. } => SMALLEST_TYPE * Fonts::CAPITAL / (height * zoom_to_be_read(shape)),
        _ => 0.0,
    };
    Figure::all(scene).map(needed).fold(if scene.is_numbered { NUMBERED_CELL } else { 0.0 }, f32::max)
}

/// The numbers of the rows and columns of a scene that is printed in black.
pub fn numbering(scene: &Scene, cell: f32) -> Numbering {
    Numbering::at_least(scene, SMALLEST_TYPE * Fonts::CAPITAL / cell)
}

/// A scene's figures in black and white, with what colour would have told shown in other ways.
fn in_black(scene: &Scene) -> impl Iterator<Item = (&Shape, Figure<'_>)> {
    let (is_ruled, layout) = (is_ruled(scene), Layout::of(scene));
    scene.shapes.iter().flat_map(move |shape| {
        let inked = |change: fn(Rgb) -> Rgb| {
            Figure::of(shape, &layout).into_iter().map(move |figure| recoloured(figure, change))
        };
        let on_a_disc = |centre: Point| {
            std::iter::once(Figure::Polygon(circle(centre, layout.ring().0.min(0.42), 48), BLACK))
                .chain(inked(|colour| if colour == PAPER { BLACK } else { PAPER }))
                .collect()
        };
        let figures = match shape {
            Shape::Tint(..) | Shape::Free(Free::Tint(..)) | Shape::Outline(_) => Vec::new(),
            // It runs along the lines there, and would pass for the border of a box.
            Shape::Highlight(_) if layout.has_cages => Vec::new(),
            Shape::Text(cell, _, Ink::Found) => on_a_disc(layout.entry(*cell).0),
            // A bare letter would be lost among walls.
            Shape::Text(cell, _, Ink::Clue) if !is_ruled => on_a_disc(layout.entry(*cell).0),
            Shape::Free(Free::Text(centre, _, Ink::Clue)) if !is_ruled => on_a_disc(*centre),
            Shape::Mark(cell, Sign::Sun | Sign::Moon, Ink::Found) => on_a_disc(layout.entry(*cell).0),
            // Black is for what the step fills.
            Shape::Mark(_, Sign::Filled, Ink::Premise) => inked(|_| FILLED_BEFORE).collect(),
            _ => inked(|colour| if KEPT.contains(&colour) { colour } else { BLACK }).collect(),
        };
        std::iter::repeat(shape).zip(figures)
    })
}

/// Whether a scene has cells to write or read in, rather than only walls.
pub fn is_ruled(scene: &Scene) -> bool {
    scene.shapes.iter().any(|shape| matches!(shape, Shape::Rule(_, _, Weight::Thin) | Shape::Squares(_)))
}

fn recoloured(mut figure: Figure<'_>, change: fn(Rgb) -> Rgb) -> Figure<'_> {
    let (Figure::Blocks(_, colour)
    | Figure::Polygon(_, colour)
    | Figure::Stroke(_, _, colour)
    | Figure::Dashes(_, _, colour)
    | Figure::Text { colour, .. }) = &mut figure;
    *colour = change(*colour);
    figure
}

impl PrintedPage {
    /// Draws a scene with its top left at `corner`, and cells of this side. Its [`Numbering`] lies outside that.
    pub fn board(
        &mut self,
        scene: &Scene,
        corner: Point,
        cell: f32,
        style: PrintStyle,
        fonts: &Fonts,
    ) -> Result<(), Error> {
        let place = |at: Point| corner + at * cell;
        let placed = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<_>>();
        // Bold type is for telling givens from answers, and looks heavy where there are none.
        let has_answers =
            scene.shapes.iter().any(|shape| matches!(shape, Shape::Text(_, _, Ink::Answer | Ink::Found)));
        let (mut lines, inking) = (StrokeBatch::default(), style.inking);
        let figures: Box<dyn Iterator<Item = (&Shape, Figure<'_>)>> = if inking == Inking::Colour {
            Box::new(Figure::all(scene))
        } else {
            self.stipple(scene, corner, cell);
            Box::new(in_black(scene))
        };
        for (shape, figure) in figures {
            if !matches!(figure, Figure::Stroke(..) | Figure::Dashes(..)) {
                lines.draw(self);
            }
            match figure {
                Figure::Stroke(polyline, width, colour) => {
                    lines.add(placed(&polyline), (style.stroke(shape, width * cell, cell), colour), self)
                }
                Figure::Dashes(course, dashing, colour) => {
                    let look = (style.stroke(shape, dashing.width * cell, cell), colour);
                    dashing.along(&course).iter().for_each(|dash| lines.add(placed(dash), look, self));
                }
                Figure::Blocks(areas, colour) => {
                    self.fill(areas.iter().map(|area| corners(area).map(place)), colour)
                }
                Figure::Polygon(points, colour) => self.fill([placed(&points)], colour),
                Figure::Text { text, centre, height, bold, colour } => {
                    let is_main = matches!(shape, Shape::Text(..));
                    let is_bold =
                        bold && (inking != Inking::Black || has_answers || !is_main || colour == PAPER);
                    let line = fonts.set(text, if is_bold { Face::BoldBoard } else { Face::Board })?;
                    let zoom = if inking == Inking::LargePrint && is_main && colour != PAPER {
                        LARGE_PRINT_ZOOM
                    } else {
                        1.0
                    };
                    let height = height * zoom * cell;
                    let readable = (SMALLEST_TYPE * Fonts::CAPITAL).min(height * zoom_to_be_read(shape));
                    self.write_centred(&line, place(centre), height.max(readable), colour);
                }
            }
        }
        lines.draw(self);
        let is_in_colour = inking == Inking::Colour;
        for figure in if is_in_colour { Numbering::of(scene) } else { numbering(scene, cell) }.figures() {
            let Figure::Text { text, centre, height, colour, .. } = figure else { continue };
            let colour = if is_in_colour { colour } else { BLACK };
            self.write_centred(&fonts.set(text, Face::Board)?, place(centre), height * cell, colour);
        }
        Ok(())
    }

    /// `height` is that of its digits.
    fn write_centred(&mut self, line: &Line, centre: Point, height: f32, colour: Rgb) {
        let size = rounded(height / line.digit_height());
        self.write(line, centre + point(-line.width(size), height) * 0.5, size, colour);
    }

    /// Dots the cells that a step reasons from. In black, a line around them would pass for the border of a region.
    fn stipple(&mut self, scene: &Scene, corner: Point, cell: f32) {
        let layout = Layout::of(scene);
        let pitch = layout.side() / f32::from(DOTS_ACROSS);
        for shape in &scene.shapes {
            let Shape::Outline(cells) = shape else { continue };
            let rows = cells.iter().flat_map(|&at| {
                let (start, label) = (layout.border(at)[0], layout.label_reach(at).unwrap_or_default());
                (0..DOTS_ACROSS).filter_map(move |row| {
                    let down = (f32::from(row) + 0.5) * pitch;
                    // Dots would blur a label.
                    let skipped = if down < label.y { (label.x / pitch).round() } else { 0.0 };
                    let ends = [skipped + 0.5, f32::from(DOTS_ACROSS)];
                    (ends[0] < ends[1])
                        .then(|| ends.map(|x| corner + (start + point(x * pitch, down)) * cell))
                })
            });
            self.stroke(
                rows,
                StrokeStyle { width: THINNEST_LINE, is_round: true, dots: Some(pitch * cell) },
                BLACK,
            );
        }
    }
}

/// Strokes in a row that look alike, which make one path. A maze has tens of thousands.
#[derive(Default)]
struct StrokeBatch {
    polylines: Vec<Vec<Point>>,
    look: Option<(StrokeStyle, Rgb)>,
}

impl StrokeBatch {
    fn add(&mut self, polyline: Vec<Point>, look: (StrokeStyle, Rgb), page: &mut PrintedPage) {
        if self.look != Some(look) || self.polylines.len() == PARTS_IN_A_PATH {
            self.draw(page);
        }
        self.look = Some(look);
        self.polylines.push(polyline);
    }

    fn draw(&mut self, page: &mut PrintedPage) {
        if let Some((stroke_style, colour)) = self.look.take() {
            page.stroke(self.polylines.drain(..), stroke_style, colour);
        }
    }
}
