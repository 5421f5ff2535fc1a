//! Tries the ways of reading a picture, and keeps the one that makes the best maze.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity};
use unriddle_scene::geometry::Point;

use super::drawing::Drawing;
use super::hull::is_bare;
use super::ink::{self, Ink, Widths};
use super::layout::WallLayout;
use super::passes::{components, distances};
use super::paths;
use super::scaled::{ScaledPicture, Tone};

/// How many of the longest lines are tried as walls. The longest may be the grain of a desk.
const SEEDS: usize = 4;
/// How many times the walls are gathered, each time from a corridor farther out.
const ROUNDS: usize = 3;
/// A reading with this score ends the search.
const CONVINCING: f32 = 0.85;
/// The odds of the less usual readings.
const COLOURED_WALLS: f32 = 0.95;
const LIGHT_WALLS: f32 = 0.85;
const PATHS: f32 = 0.95;
const FAINT_LINES_ARE_NO_WALLS: f32 = 0.9;
const NO_BORDER: f32 = 0.8;
const MARGIN_FOR_WALL: f32 = 0.55;
const BARE_FRAME: f32 = 0.35;
/// A maze has a border if this share of its boundary is wall.
const ENCLOSED: f32 = 0.85;

/// The best maze on a picture, with its score. It should be near `ends`, which are in pixels, and its corridors
/// narrower than `widest`.
pub(super) fn best_layout(
    scaled: &ScaledPicture,
    ends: [Option<Point>; 2],
    widest: f32,
    search: &mut Search<'_>,
) -> Result<Option<(WallLayout, f32)>, OutOfBudget> {
    let (mut best, mut best_weight) = (None, 0.0);
    for (tone, odds) in [(Tone::Dark, 1.0), (Tone::Coloured, COLOURED_WALLS), (Tone::Light, LIGHT_WALLS)] {
        if tone == Tone::Coloured && !scaled.has_colour() {
            continue;
        }
        let shades = scaled.shades(tone);
        let mut rough = ink::rough(&shades, search)?;
        let lines = components(&rough, Connectivity::Eight, search)?;
        let Some(longest) = lines.first() else { continue };
        let specks = lines.iter().filter(|line| line.bounds.extent() < longest.thickness().clamp(3.0, 8.0));
        specks.for_each(|speck| speck.paint(&mut rough, false));
        let clearance = distances(&rough, search)?;
        let mut explained = Vec::new();
        for wall in lines.iter().take(SEEDS).filter(|line| 8 * line.perimeter > longest.perimeter) {
            let is_new = !explained.iter().any(|known: &Bounds| known.holds(&wall.bounds));
            let Some(widths) =
                Widths::around(wall, &lines, &clearance).filter(|widths| is_new && widths.corridor < widest)
            else {
                continue;
            };
            let ink = Ink::new(&shades, tone, &rough, wall, widths, search)?;
            let mut around = layout_around(scaled, ink, wall, widths, ends, search)?;
            if around.score() < CONVINCING {
                around.offer(paths::layout(scaled, tone, &rough, wall, widths, search)?, |_| PATHS);
            }
            let Some((layout, score)) = around.0 else { continue };
            let is_frame = is_bare(wall) && wall.bounds.size().length() > 6.0 * widths.pitch()
                || is_desk(wall, &lines, &shades.bounds());
            // The page's margin is not a wall, though it makes one round a maze of dark blocks, or of light paths.
            let is_broad = widths.wall > 1.5 * widths.corridor;
            let is_margin = (tone == Tone::Light || is_broad) && wall.bounds == shades.bounds();
            let score = score * if is_frame { BARE_FRAME } else { 1.0 };
            let odds = odds * if is_margin { MARGIN_FOR_WALL } else { 1.0 };
            let near = layout.window.grown(2.0 * widths.pitch());
            let has_ends = ends.iter().flatten().all(|&end| near.has(scaled.to_cells(end)));
            let (length, fullness) =
                (layout.metrics.perimeter / layout.widths.pitch(), layout.metrics.fullness);
            let size = (length.min(300.0) * layout.metrics.cover).powf(0.3);
            let weight = score * odds * size * fullness.powi(2) * if has_ends { 1.0 } else { 0.1 };
            if score > 0.5 && fullness > 0.8 && length > 30.0 {
                explained.push(layout.window.clone());
            }
            let is_convincing =
                has_ends && score * fullness > CONVINCING && layout.metrics.cover > 0.1 && length > 30.0;
            if weight > best_weight {
                (best, best_weight) = (Some((layout, score)), weight);
                if is_convincing {
                    return Ok(best);
                }
            }
        }
    }
    Ok(best)
}

/// Whether a patch runs off the picture, and is far thicker than a long line that it lies round.
fn is_desk(patch: &Component, lines: &[Component], scaled: &Bounds) -> bool {
    let is_on_it = |line: &Component| {
        4 * line.perimeter > patch.perimeter
            && 2.0 * line.thickness() < patch.thickness()
            && patch.bounds.has(line.bounds.centre())
    };
    !scaled.grown(-1.0).holds(&patch.bounds) && lines.iter().take(SEEDS).any(is_on_it)
}

/// The best of the layouts offered to it, with its score.
#[derive(Default)]
struct BestLayout(Option<(WallLayout, f32)>);

impl BestLayout {
    fn offer(&mut self, layout: Option<WallLayout>, odds: impl Fn(&WallLayout) -> f32) {
        let Some(layout) = layout else { return };
        let score = layout.score() * odds(&layout);
        if score > self.score() {
            self.0 = Some((layout, score));
        }
    }

    fn score(&self) -> f32 {
        self.0.as_ref().map_or(0.0, |(_, score)| *score)
    }
}

/// The best maze that `wall` is a part of.
fn layout_around(
    scaled: &ScaledPicture,
    ink: Ink,
    wall: &Component,
    widths: Widths,
    ends: [Option<Point>; 2],
    search: &mut Search<'_>,
) -> Result<BestLayout, OutOfBudget> {
    let mut best = BestLayout::default();
    // Faint lines are walls, unless they cut the maze to pieces as a crease or squared paper does.
    for (ink, odds) in [(ink.hardened(), 1.0), (ink, FAINT_LINES_ARE_NO_WALLS)] {
        let Some(drawing) = Drawing::new(scaled, ink, wall, widths, search)? else { continue };
        let odds = |layout: &WallLayout| {
            let is_cut_off = |&end: &Point| {
                let at = scaled.to_cells(end) - layout.window.corner();
                layout.nearest(at, 0.0, |cell| layout.is_open(cell) && !layout.network[cell]).is_some()
            };
            odds * if ends.iter().flatten().any(is_cut_off) { 0.8 } else { 1.0 }
        };
        let (mut walls, mut enclosure) = (vec![&drawing.pieces[drawing.seed]], 0.0_f32);
        for round in 0..ROUNDS {
            drawing.interlock(&mut walls, search)?;
            let Some(layout) = WallLayout::walled(&drawing, &walls, search)? else { break };
            // Lines alongside that do not complete the border are more likely a frame or a heading.
            let gain = match round {
                0 => 1.0,
                _ if layout.metrics.enclosure > enclosure => 1.02,
                _ => 0.8,
            };
            enclosure = enclosure.max(layout.metrics.enclosure);
            best.offer(Some(layout), |layout| odds(layout) * gain);
            let is_last = round + 1 == ROUNDS || round > 0 && best.score() > CONVINCING;
            let alongside = if is_last { Vec::new() } else { drawing.alongside(&walls, search)? };
            if alongside.is_empty() {
                break;
            }
            walls.extend(alongside);
        }
        if enclosure < ENCLOSED && best.score() < CONVINCING {
            best.offer(WallLayout::boxed(&drawing, search)?, |layout| odds(layout) * NO_BORDER);
        }
        if best.score() > CONVINCING {
            break;
        }
    }
    Ok(best)
}
