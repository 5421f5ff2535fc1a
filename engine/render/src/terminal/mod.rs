//! A scene in box-drawing characters.

mod compact;
mod painter;
mod runs;
mod square;
mod squares;
#[cfg(test)]
mod tests;

pub use compact::answer_alone;
use painter::Painter;
use squares::Squares;
use unriddle_core::Cell;
use unriddle_scene::Scene;

use crate::numbering::{column_label, row_label};
use crate::window;

/// Draws a scene as lines of text, with ANSI colours if asked.
///
/// Without colour, givens stand in brackets wherever answers share the board with them, and signs stand for inks:
/// `+` before what a step places, `-` before what it rules out, and `?` before what it supposes.
pub fn terminal(scene: &Scene, colour: bool) -> String {
    let grid = Squares::of(scene, colour);
    let (board, window) = (scene.board(), window::shown(scene));
    if scene.has_runs() {
        return runs::draw(scene, window::overlap(board, window), &grid, colour);
    }
    let (start, end) = (window.corner, window::end(window));
    let widths: Vec<usize> = (start.column..end.column).map(|column| grid.width_of(column)).collect();
    // Lines take up room only where there are some, so that a maze is drawn densely.
    let upright: Vec<bool> =
        (start.column..=end.column).map(|x| (0..scene.rows).any(|y| grid.at(y, x).left > 0)).collect();
    let gutter = (0..end.row).rev().find_map(|row| row_label(board, row)).map_or(0, |longest| longest.len());
    let begin = |label: Option<String>| {
        let mut line = Painter::new(colour);
        if scene.is_numbered {
            line.write(&format!("{:>gutter$} ", label.unwrap_or_default()), "2", None);
        }
        line
    };
    let mut text = String::new();
    if scene.is_numbered {
        let mut line = begin(None);
        for (index, &width) in widths.iter().enumerate() {
            let label = column_label(board, start.column + index).unwrap_or_default();
            // The last digit stands over the middle of the cell.
            let (rule, reach) = (usize::from(upright[index]), width / 2 + 1);
            line.write(&format!("{:rule$}{:width$}", "", format!("{label:>reach$}")), "2", None);
        }
        text = line.finish();
    }
    for row in start.row..=end.row {
        for tier in [Tier::Rule, Tier::Labels, Tier::Entries] {
            let is_drawn = match tier {
                Tier::Rule => (0..scene.columns).any(|x| grid.at(row, x).top > 0),
                Tier::Labels => row < end.row && grid.has_labels,
                Tier::Entries => row < end.row,
            };
            if !is_drawn {
                continue;
            }
            let mut line = begin(row_label(board, row).filter(|_| tier == Tier::Entries));
            for (column, &has_rule) in (start.column..).zip(&upright) {
                if has_rule {
                    grid.draw_joint(&mut line, Cell::new(row, column), tier);
                }
                let square = grid.at(row, column);
                match (widths.get(column - start.column), tier) {
                    (Some(&width), Tier::Rule) => square.draw_top(&mut line, width),
                    (Some(&width), Tier::Labels) => square.draw_label(&mut line, width),
                    (Some(&width), Tier::Entries) => square.draw(&mut line, width),
                    (None, _) => {}
                }
            }
            text += &line.finish();
        }
    }
    text
}

/// The lines of text that a row of cells may take, from the top.
#[derive(Clone, Copy, PartialEq)]
enum Tier {
    Rule,
    Labels,
    Entries,
}
