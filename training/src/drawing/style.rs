//! What one publisher, or one app, keeps the same across a board.

use unriddle_core::Random;
use unriddle_render::Font;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::page::{any_colour, mix};
use super::{Assets, Kind};

/// What a board is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Print, filled in by hand.
    Paper,
    /// An app, in light or dark mode.
    Screen,
}

/// How the cells are parted.
#[derive(Clone, Copy, Debug)]
pub(super) enum LineStyle {
    /// Thin lines, and heavy ones between groups. Each is a width and a colour.
    Lines { thin: (f32, Rgb), heavy: (f32, Rgb), border: f32, is_dashed: bool },
    /// Separate tiles that fill this share of their cells' width.
    Tiles { fill: f32, radius: f32, is_outlined: bool, colour: Rgb },
}

/// What stands around a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    Bare,
    Cell,
    Arrow,
    Disc,
}

/// One look for a board.
#[derive(Clone)]
pub struct Style<'a> {
    /// What it is shown on.
    pub medium: Medium,
    /// How far the clues' centres are from the grid, in cells.
    pub clue_distance: f32,
    pub(super) assets: &'a Assets,
    pub(super) font: &'a Font<'static>,
    pub(super) entry_font: &'a Font<'static>,
    pub(super) paper: Rgb,
    pub(super) ink: Rgb,
    /// The colour of the player's entries, typed or written.
    pub(super) pen: Rgb,
    pub(super) height: f32,
    pub(super) stretch: f32,
    pub(super) offset: Point,
    pub(super) lines: LineStyle,
    pub(super) frame: Frame,
    pub(super) has_shaded_givens: bool,
    pub(super) has_coloured_regions: bool,
    /// Whether a change of colour is all that parts two regions.
    pub(super) is_borderless: bool,
}

const ENTRY_COLOURS: [Rgb; 5] = [[30, 90, 220], [0, 130, 200], [200, 40, 40], [20, 140, 60], [140, 60, 190]];
const PENS: [Rgb; 6] =
    [[20, 20, 25], [25, 40, 140], [20, 20, 200], [180, 30, 35], [90, 90, 95], [165, 165, 170]];

impl<'a> Style<'a> {
    /// A look that such a board might have on this medium.
    pub fn random(kind: Kind, medium: Medium, assets: &'a Assets, random: &mut Random) -> Self {
        let [paper, ink, pen] = palette(medium, random);
        let has_coloured_regions =
            kind == Kind::StarBattle && random.chance(if medium == Medium::Screen { 0.65 } else { 0.15 });
        let is_borderless = has_coloured_regions && random.chance(0.4);
        let may_be_tiled = medium == Medium::Screen && (kind != Kind::StarBattle || is_borderless);
        let lines = if may_be_tiled && random.chance(if kind == Kind::Sudoku { 0.12 } else { 0.35 }) {
            LineStyle::Tiles {
                fill: random.between(if kind == Kind::Skyscrapers { 0.6 } else { 0.84 }..0.94),
                radius: random.between(0.0..0.14),
                is_outlined: !has_coloured_regions && random.chance(0.4),
                colour: mix(mix(paper, ink, random.between(0.12..0.3)), pen, random.between(0.0..0.1)),
            }
        } else {
            any_lines(kind, paper, ink, random)
        };
        let (room, frame) = match lines {
            LineStyle::Tiles { fill, .. } => (fill, *random.pick(&[Frame::Bare, Frame::Arrow, Frame::Disc])),
            _ => (
                1.0,
                *random.pick(&[
                    Frame::Bare,
                    Frame::Bare,
                    Frame::Bare,
                    Frame::Cell,
                    Frame::Arrow,
                    Frame::Disc,
                ]),
            ),
        };
        let tallest = if kind == Kind::Skyscrapers { 0.58 } else { 0.75 };
        let height = (random.between(0.32..tallest) * room).max(0.27);
        let font = random.pick(&assets.print);
        let nearest = if frame == Frame::Bare { height / 2.0 + 0.14 } else { 0.5 };
        Self {
            medium,
            clue_distance: if frame == Frame::Cell { 0.5 } else { random.between(nearest..0.7) },
            assets,
            font,
            entry_font: if random.chance(0.25) { random.pick(&assets.print) } else { font },
            paper,
            ink,
            pen,
            height,
            stretch: random.between(0.85..1.12),
            offset: point(random.between(-0.03..0.03), random.between(-0.06..0.06)),
            lines,
            frame,
            has_shaded_givens: false,
            has_coloured_regions,
            is_borderless,
        }
    }

    /// An app that shows entries in the givens' own ink, and the givens in bold.
    pub fn with_bold_givens(self) -> Self {
        Self { font: &self.assets.weights[1], entry_font: &self.assets.weights[0], pen: self.ink, ..self }
    }

    /// An app that shows entries just as it does givens, and shades the givens' cells.
    pub fn with_shaded_givens(self) -> Self {
        Self { entry_font: self.font, pen: self.ink, has_shaded_givens: true, ..self }
    }

    pub(super) fn is_dark(&self) -> bool {
        self.paper[1] < self.ink[1]
    }
}

/// The paper, the print and the player's ink.
fn palette(medium: Medium, random: &mut Random) -> [Rgb; 3] {
    let near = |colour: Rgb, random: &mut Random| mix(colour, any_colour(random, 0.0, 255.0), 0.1);
    match medium {
        Medium::Paper => {
            let faintest = if random.chance(0.2) { 190.0 } else { 60.0 };
            [
                any_colour(random, 228.0, 256.0),
                any_colour(random, 0.0, faintest),
                near(*random.pick(&PENS), random),
            ]
        }
        Medium::Screen if random.chance(0.3) => {
            let pen = mix(near(*random.pick(&ENTRY_COLOURS), random), [255; 3], 0.35);
            [
                mix([20; 3], any_colour(random, 0.0, 100.0), random.between(0.0..1.0)),
                near([235; 3], random),
                pen,
            ]
        }
        Medium::Screen => {
            let paper = if random.chance(0.6) { [255; 3] } else { any_colour(random, 215.0, 256.0) };
            [paper, near([random.below(60) as u8; 3], random), near(*random.pick(&ENTRY_COLOURS), random)]
        }
    }
}

fn any_lines(kind: Kind, paper: Rgb, ink: Rgb, random: &mut Random) -> LineStyle {
    let colour = mix(ink, paper, random.between(0.0..0.3));
    let width = random.between(0.012..0.04);
    let thin = (width, mix(colour, paper, random.between(0.0..0.65)));
    let heavy = (width * 1.8 + random.between(0.02..0.07), colour);
    let border = match random.below(10) {
        0 if kind == Kind::Sudoku => 0.0,
        1 => heavy.0 * random.between(1.5..2.5),
        _ => heavy.0,
    };
    LineStyle::Lines { thin, heavy, border, is_dashed: kind == Kind::StarBattle && random.chance(0.15) }
}
