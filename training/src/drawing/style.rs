//! What one publisher, or one app, keeps the same across a board.

use unriddle_core::Random;
use unriddle_render::Font;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::page::{Type, any_colour, brightness, ink_on, mix, scatter};
use super::{Assets, BoardSpec, Family};

/// What a board is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Print, filled in by hand.
    Paper,
    /// An app, in light or dark mode.
    Screen,
}

/// A width and a colour.
pub(super) type Pen = (f32, Rgb);

/// How the cells are parted.
#[derive(Clone, Copy, Debug)]
pub(super) enum LineStyle {
    /// Thin lines, and heavy ones between groups. `dashes` are those of a thin line in a cell, if it has any.
    Lines { thin: Pen, heavy: Pen, border: f32, dashes: f32 },
    /// Separate tiles that fill this share of their cells' width, on a ground.
    Tiles { fill: f32, radius: f32, outline: Option<Pen>, ground: Rgb },
}

/// One look for a board.
#[derive(Clone)]
pub struct Style<'a> {
    /// What it is shown on.
    pub medium: Medium,
    /// How far the centres of the nearest clues are from the grid, in cells.
    pub clue_distance: f32,
    /// The height of labels and sums.
    pub small: f32,
    pub(super) assets: &'a Assets,
    pub(super) font: &'a Font<'static>,
    pub(super) entry_font: &'a Font<'static>,
    /// The colour around the board, and the print on it.
    pub(super) page: Rgb,
    pub(super) page_ink: Rgb,
    /// The colour of a cell, and the print on it.
    pub(super) paper: Rgb,
    pub(super) ink: Rgb,
    /// The colour of the player's entries, typed or written.
    pub(super) pen: Rgb,
    pub(super) height: f32,
    pub(super) stretch: f32,
    pub(super) offset: Point,
    /// From one number of a line's clue to the next.
    pub run_step: f32,
    pub(super) lines: LineStyle,
    pub(super) has_shaded_givens: bool,
    pub(super) has_coloured_regions: bool,
    /// Whether no heavy line parts two groups.
    pub(super) is_borderless: bool,
    /// Whether numbers stand on top of towers.
    pub(super) has_towers: bool,
}

const ENTRY_COLOURS: [Rgb; 5] = [[30, 90, 220], [0, 130, 200], [200, 40, 40], [20, 140, 60], [140, 60, 190]];
const PENS: [Rgb; 6] =
    [[20, 20, 25], [25, 40, 140], [20, 20, 200], [180, 30, 35], [90, 90, 95], [165, 165, 170]];

impl<'a> Style<'a> {
    /// A look that such a board might have on this medium.
    pub fn random(board: &BoardSpec, medium: Medium, assets: &'a Assets, random: &mut Random) -> Self {
        let (family, is_screen) = (board.family, medium == Medium::Screen);
        let [mut paper, ink, pen] = palette(family, medium, random);
        let page = match random.below(20) {
            0..4 if is_screen => any_colour(random, 0.0, 255.0),
            4 if is_screen => [random.below(256) as u8; 3],
            0..2 => mix(paper, any_colour(random, 60.0, 255.0), 0.4),
            5..8 => mix(paper, ink, 0.07),
            _ => paper,
        };
        let colours = match family {
            Family::Regions => {
                if is_screen {
                    0.55
                } else {
                    0.18
                }
            }
            Family::Cages => 0.08,
            Family::Boxes => 0.04,
            _ => 0.0,
        };
        let has_coloured_regions = random.chance(colours);
        let is_borderless =
            (has_coloured_regions && random.chance(0.4)) || (family == Family::Runs && random.chance(0.2));
        let tiles = match family {
            Family::Gaps => 0.72,
            Family::Unruled => 0.0,
            Family::Regions | Family::Cages if !is_borderless => 0.04,
            Family::Margins | Family::Tokens | Family::Regions if is_screen => 0.35,
            Family::Margins => 0.15,
            _ => {
                if is_screen {
                    0.13
                } else {
                    0.02
                }
            }
        };
        let lines = if random.chance(tiles) {
            any_tiles(family, medium, (&mut paper, ink), page, random)
        } else {
            any_lines(family, medium, paper, ink, random)
        };
        let room = if let LineStyle::Tiles { fill, .. } = lines { fill } else { 1.0 };
        let heights = match family {
            _ if board.has_small_print() => 0.3..0.58,
            Family::Margins => 0.2..0.62,
            Family::Gaps => 0.35..0.72,
            _ => {
                if random.chance(0.1) {
                    0.22..0.35
                } else {
                    0.34..0.75
                }
            }
        };
        let height = (random.between(heights) * room).max(0.2);
        let lower =
            if board.has_small_print() && family != Family::Blocks { random.between(0.0..0.1) } else { 0.0 };
        let astray = if random.chance(0.06) {
            scatter(random, (0.42 * room - 0.5 * height).clamp(0.01, 0.2))
        } else {
            Point::default()
        };
        let font = random.pick(&assets.print);
        let far = family == Family::Margins && random.chance(0.25);
        Self {
            medium,
            clue_distance: if random.chance(0.5) {
                0.5
            } else {
                random.between(if far { 0.7..1.5 } else { 0.36..0.7 })
            },
            small: if family == Family::Blocks {
                random.between(0.19..0.37)
            } else {
                random.between(0.125..0.27)
            },
            assets,
            font,
            entry_font: if random.chance(0.25) { random.pick(&assets.print) } else { font },
            page,
            page_ink: if (brightness(page) - brightness(ink)).abs() > 100.0 {
                ink
            } else {
                ink_on(page, random)
            },
            paper,
            ink,
            pen,
            height,
            stretch: random.between(0.85..1.12),
            offset: point(random.between(-0.03..0.03), random.between(-0.05..0.05) + lower) * room + astray,
            run_step: if random.chance(0.4) { 1.0 } else { random.between(0.48..0.95) },
            lines,
            has_shaded_givens: family == Family::Tokens && is_screen && random.chance(0.3),
            has_coloured_regions,
            is_borderless,
            has_towers: family == Family::Margins && is_screen && room == 1.0 && random.chance(0.2),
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
        brightness(self.paper) < brightness(self.ink)
    }

    /// The share of a cell's width that is its own.
    pub(super) fn room(&self) -> f32 {
        if let LineStyle::Tiles { fill, .. } = self.lines { fill } else { 1.0 }
    }

    /// What lies between two cells.
    pub(super) fn ground(&self) -> Rgb {
        if let LineStyle::Tiles { ground, .. } = self.lines { ground } else { self.paper }
    }

    /// Its thin and its heavy lines, or something like them.
    pub(super) fn pens(&self) -> [Pen; 2] {
        match self.lines {
            LineStyle::Lines { thin, heavy, .. } => [thin, heavy],
            LineStyle::Tiles { fill, outline, ground, .. } => {
                let heavy = if (brightness(ground) - brightness(self.ink)).abs() > 90.0 {
                    self.ink
                } else {
                    self.paper
                };
                [
                    outline.unwrap_or((0.03, mix(ground, self.ink, 0.3))),
                    (((1.0 - fill) * 0.6).max(0.05), heavy),
                ]
            }
        }
    }

    /// How far a clue of so many runs reaches from the grid.
    pub(super) fn depth_of_runs(&self, count: usize) -> f32 {
        if count == 0 { 0.0 } else { self.clue_distance + 1.15 * self.run_step * count as f32 }
    }

    /// The type of its givens.
    pub(super) fn large_type(&self) -> Type<'a> {
        Type {
            font: self.font,
            colour: self.ink,
            height: self.height,
            stretch: self.stretch,
            tracking: 0.0,
            weight: 0.0,
        }
    }

    /// Some type for its clues.
    pub(super) fn any_type(&self, height: f32, colour: Rgb, random: &mut Random) -> Type<'a> {
        Type {
            font: if random.chance(0.5) { self.font } else { random.pick(&self.assets.print) },
            colour,
            height,
            stretch: random.between(0.82..1.2),
            tracking: random.between(-0.07..0.1),
            weight: if random.chance(0.15) { random.between(0.03..0.1) } else { 0.0 },
        }
    }
}

/// The paper, the print and the player's ink.
fn palette(family: Family, medium: Medium, random: &mut Random) -> [Rgb; 3] {
    let near = |colour: Rgb, random: &mut Random| mix(colour, any_colour(random, 0.0, 255.0), 0.1);
    // A middling ground lets both black and white marks show.
    let is_middling = matches!(family, Family::Tokens | Family::Runs) && random.chance(0.14);
    match (medium, if is_middling { 24 } else { random.below(100) }) {
        (Medium::Paper, _) => {
            let faintest = if random.chance(0.2) { 170.0 } else { 60.0 };
            let darkest = if random.chance(0.12) { 185.0 } else { 228.0 };
            [
                any_colour(random, darkest, 256.0),
                any_colour(random, 0.0, faintest),
                near(*random.pick(&PENS), random),
            ]
        }
        (Medium::Screen, 0..24) => {
            let pen = mix(near(*random.pick(&ENTRY_COLOURS), random), [255; 3], 0.35);
            let paper = mix([20; 3], any_colour(random, 0.0, 100.0), random.between(0.0..1.0));
            [paper, near([235; 3], random), pen]
        }
        (Medium::Screen, 24..32) => {
            let paper = mix(
                [random.between(100.0..200.0) as u8; 3],
                any_colour(random, 0.0, 255.0),
                random.between(0.0..0.6),
            );
            let ink = if brightness(paper) > 115.0 { [10; 3] } else { [250; 3] };
            [paper, near(ink, random), mix(ink, *random.pick(&ENTRY_COLOURS), 0.4)]
        }
        (Medium::Screen, _) => {
            let paper = if random.chance(0.55) { [255; 3] } else { any_colour(random, 215.0, 256.0) };
            [paper, near([random.below(70) as u8; 3], random), near(*random.pick(&ENTRY_COLOURS), random)]
        }
    }
}

/// Tiles that have no outline get a `paper` that stands out from their ground.
fn any_tiles(
    family: Family,
    medium: Medium,
    (paper, ink): (&mut Rgb, Rgb),
    page: Rgb,
    random: &mut Random,
) -> LineStyle {
    let fill = random.between(match family {
        Family::Gaps => 0.45..0.8,
        Family::Margins => 0.58..0.94,
        _ => 0.83..0.95,
    });
    let is_outlined = random.chance(if medium == Medium::Paper { 0.92 } else { 0.45 });
    let outline = (random.between(0.012..0.055), mix(ink, *paper, random.between(0.0..0.65)));
    let ground = if random.chance(0.5) { page } else { *paper };
    if (brightness(ground) - brightness(*paper)).abs() < 15.0 && (!is_outlined || random.chance(0.2)) {
        *paper = mix(
            mix(*paper, ink, random.between(0.09..0.25)),
            any_colour(random, 0.0, 255.0),
            random.between(0.0..0.12),
        );
    }
    let radius = fill
        * if random.chance(0.5) {
            0.0
        } else if random.chance(0.1) {
            0.49
        } else {
            random.between(0.0..0.22)
        };
    LineStyle::Tiles { fill, radius, outline: is_outlined.then_some(outline), ground }
}

fn any_lines(family: Family, medium: Medium, paper: Rgb, ink: Rgb, random: &mut Random) -> LineStyle {
    let has_groups = matches!(family, Family::Boxes | Family::Regions | Family::Cages);
    let colour = mix(ink, paper, random.between(0.0..0.3));
    let width = random.between(0.009..if has_groups { 0.036 } else { 0.055 });
    let paleness = match random.below(10) {
        0..3 => 0.0,
        3..5 if medium == Medium::Screen => random.between(0.65..0.92),
        _ => random.between(0.0..0.65),
    };
    let mut thin = (width.max(0.03 * paleness * paleness), mix(colour, paper, paleness));
    let heavier =
        if paleness > 0.6 { random.between(0.0..0.05) } else { 0.4 * width + random.between(0.018..0.075) };
    let mut heavy = (thin.0 + heavier, colour);
    match random.below(14) {
        0 | 2 => {
            heavy = (
                heavy.0 + random.between(0.0..if family == Family::Regions { 0.17 } else { 0.06 }),
                mix(colour, any_colour(random, 20.0, 250.0), 0.92),
            )
        }
        1 if (60.0..225.0).contains(&brightness(paper)) => thin = (thin.0 + 0.01, [255; 3]),
        _ => {}
    }
    let border = match random.below(10) {
        0 => 0.0,
        1 => heavy.0 * random.between(1.5..2.5),
        2 | 3 if !has_groups => thin.0,
        _ => heavy.0,
    };
    let is_dashed =
        random.chance(if matches!(family, Family::Regions | Family::Cages) { 0.15 } else { 0.03 });
    LineStyle::Lines { thin, heavy, border, dashes: if is_dashed { random.between(4.0..10.0) } else { 0.0 } }
}
