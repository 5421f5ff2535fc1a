//! A scene as an SVG file.

use unriddle_core::wording::printable;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Area, Rgb, Scene};

use crate::figure::{PAPER, PRINT};
use crate::layout::has_blocks;
use crate::sheet::{CaptionLine, Sheet};
use crate::{Caption, Dashing, Figure, window};

/// Drawing units in a cell. Some viewers set text badly when a font is less than one unit high.
const CELL: f32 = 100.0;
/// The height of a capital letter as a share of the font size, in the fonts named below.
pub(crate) const CAP_HEIGHT: f32 = 0.729;
const FONTS: &str = "'DejaVu Sans', Verdana, sans-serif";

/// Writes a scene as a self-contained SVG document with this title.
pub fn svg(scene: &Scene, title: &str) -> String {
    captioned_svg(scene, title, &Caption::default())
}

/// The same, with words below the scene.
pub fn captioned_svg(scene: &Scene, title: &str, caption: &Caption) -> String {
    let sheet = Sheet::of(scene, caption);
    let [left, top, width, height] = [sheet.corner.x, sheet.corner.y, sheet.size.x, sheet.size.y].map(units);
    let zoom = f32::min(0.6, 1600.0 / width.max(height));
    let (shown_width, shown_height) = ((width * zoom).ceil(), (height * zoom).ceil());
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="{left} {top} {width} {height}" font-family="{FONTS}" text-anchor="middle" stroke-linecap="square">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER)),
    ];
    let figures = Figure::all(scene).map(|(_, figure)| figure).chain(sheet.numbering.figures());
    let mut elements: Vec<Element> = figures.map(|figure| element(&figure)).collect();
    elements.extend(sheet.lines.iter().map(|CaptionLine { text, start, bold }| {
        let Element { tag, look } = lettering(text, *start, sheet.capital, *bold, PRINT);
        Element { tag, look: look + r#" text-anchor="start""# }
    }));
    // Neighbours that look alike share their attributes, which keeps a page of many steps small.
    lines.extend(elements.chunk_by(|a, b| a.look == b.look).map(|run| {
        format!(
            "<g {}>{}</g>",
            run[0].look,
            run.iter().map(|element| element.tag.as_str()).collect::<String>()
        )
    }));
    lines.join("\n") + "\n</svg>\n"
}

/// How many pixels of a screen a scene needs for its clues to be read, if it is of a kind that can be large.
pub fn legible_width(scene: &Scene) -> Option<usize> {
    let cell = if has_blocks(scene) { Some(36) } else { scene.has_runs().then_some(18) };
    cell.map(|cell| cell * (window::shown(scene).columns + 2))
}

struct Element {
    tag: String,
    /// Its attributes, other than its place and shape.
    look: String,
}

fn element(figure: &Figure<'_>) -> Element {
    let (tag, look) = match figure {
        Figure::Blocks(areas, colour) => (
            format!(r#"<path d="{}"/>"#, areas.iter().map(block).collect::<String>()),
            format!(r#"fill="{}" shape-rendering="crispEdges""#, hex(*colour)),
        ),
        Figure::Polygon(corners, colour) => {
            (format!(r#"<polygon points="{}"/>"#, points(corners)), format!(r#"fill="{}""#, hex(*colour)))
        }
        Figure::Stroke(course, width, colour) => (
            format!(r#"<polyline points="{}"/>"#, points(course)),
            format!(r#"fill="none" stroke="{}" stroke-width="{}""#, hex(*colour), units(*width)),
        ),
        Figure::Dashes(course, Dashing { dash, period, width }, colour) => {
            let Element { tag, look } = element(&Figure::Stroke(course.clone(), *width, *colour));
            // Any error adds up along the line, so these are not rounded like the rest.
            (tag, format!(r#"{look} stroke-dasharray="{:.3} {:.3}""#, dash * CELL, (period - dash) * CELL))
        }
        Figure::Text { text, centre, height, bold, colour } => {
            return lettering(text, *centre + point(0.0, height / 2.0), *height, *bold, *colour);
        }
    };
    Element { tag, look }
}

/// Text that is anchored at a point of its baseline.
fn lettering(text: &str, anchor: Point, height: f32, bold: bool, colour: Rgb) -> Element {
    let [x, y, size] = [anchor.x, anchor.y, height / CAP_HEIGHT].map(units);
    let weight = if bold { r#" font-weight="bold""# } else { "" };
    Element {
        tag: format!(r#"<text x="{x}" y="{y}">{}</text>"#, escaped(text)),
        look: format!(r#"font-size="{size}"{weight} fill="{}""#, hex(colour)),
    }
}

fn units(cells: f32) -> f32 {
    (cells * CELL * 10.0).round() / 10.0
}

fn block(area: &Area) -> String {
    let [x, y, width, height] =
        [area.corner.column, area.corner.row, area.columns, area.rows].map(|n| n * CELL as usize);
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

fn points(points: &[Point]) -> String {
    points.iter().map(|at| format!("{},{}", units(at.x), units(at.y))).collect::<Vec<_>>().join(" ")
}

pub(crate) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Text that stays text in SVG or HTML.
pub fn escaped(text: &str) -> String {
    let legal = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use unriddle_core::Cell;
    use unriddle_scene::Ink;

    use super::*;

    #[test]
    fn users_text_stays_text() {
        let mut scene = Scene::new(1, 1);
        scene.text(Cell::new(0, 0), "<script>&\x07", Ink::Clue);
        let file = svg(&scene, "</title><b>");
        assert!(file.contains(">&lt;script&gt;&amp;\u{fffd}</text>"));
        assert!(file.contains("<title>&lt;/title&gt;&lt;b&gt;</title>"));
    }
}
