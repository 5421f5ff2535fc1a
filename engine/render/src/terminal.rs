//! A scene in box-drawing characters.

use unicode_width::UnicodeWidthStr;
use unriddle_core::Cell;
use unriddle_core::wording::printable;
use unriddle_scene::{Ink, Relation, Rgb, Scene, Shape, Sign, Weight};

use crate::numbering::label;

/// The character for each meeting of lines. Its index has the arms up, right, down and left as digits in base
/// 3: none, thin or heavy.
const JOINTS: &str = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

/// Draws a scene as lines of text, with ANSI colours if asked.
///
/// Without colour, givens stand in brackets wherever answers share the board with them, and signs stand for inks:
/// `+` before what a step places, `-` before what it rules out, and `?` before what it supposes.
pub fn terminal(scene: &Scene, colour: bool) -> String {
    let grid = Squares::of(scene, colour);
    let widths: Vec<usize> = (0..scene.columns).map(|column| grid.width_of(column)).collect();
    // Lines take up room only where there are some, so that a maze is drawn densely.
    let upright: Vec<bool> =
        (0..=scene.columns).map(|x| (0..scene.rows).any(|y| grid.at(y, x).left > 0)).collect();
    let row_label = |row| label('r', row, scene.origin.row, scene.rows);
    let gutter = (0..scene.rows).rev().find_map(row_label).map_or(0, |longest| longest.len());
    let begin = |label: Option<String>| {
        let mut line = Painter { text: String::new(), style: String::new(), colour };
        if scene.is_numbered {
            line.write(&format!("{:>gutter$} ", label.unwrap_or_default()), "2", None);
        }
        line
    };
    let mut text = String::new();
    if scene.is_numbered {
        let mut line = begin(None);
        for (column, &width) in widths.iter().enumerate() {
            let label = label('c', column, scene.origin.column, scene.columns).unwrap_or_default();
            // The last digit stands over the middle of the cell.
            let (rule, reach) = (usize::from(upright[column]), width / 2 + 1);
            line.write(&format!("{:rule$}{:width$}", "", format!("{label:>reach$}")), "2", None);
        }
        line.write("", "", None);
        text = format!("{}\n", line.text.trim_end());
    }
    for row in 0..=scene.rows {
        for tier in [Tier::Rule, Tier::Labels, Tier::Entries] {
            let is_drawn = match tier {
                Tier::Rule => (0..scene.columns).any(|x| grid.at(row, x).top > 0),
                Tier::Labels => row < scene.rows && grid.has_labels,
                Tier::Entries => row < scene.rows,
            };
            if !is_drawn {
                continue;
            }
            let mut line = begin(row_label(row).filter(|_| tier == Tier::Entries));
            for (column, &has_rule) in upright.iter().enumerate() {
                if has_rule {
                    grid.draw_joint(&mut line, Cell::new(row, column), tier == Tier::Rule);
                }
                let square = grid.at(row, column);
                match (widths.get(column), tier) {
                    (Some(&width), Tier::Rule) => square.draw_top(&mut line, width),
                    (Some(&width), Tier::Labels) => square.draw_label(&mut line, width),
                    (Some(&width), Tier::Entries) => square.draw(&mut line, width),
                    (None, _) => line.write("", "", None),
                }
            }
            text += line.text.trim_end();
            text.push('\n');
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

/// A cell, with the lines along its top and its left as digits of a joint.
#[derive(Clone, Default)]
struct Square {
    /// Pieces of text, each with its style.
    parts: Vec<(String, &'static str)>,
    tint: Option<Rgb>,
    solid: bool,
    top: usize,
    left: usize,
    label: String,
    /// The signs that break those two lines.
    top_sign: Option<&'static str>,
    left_sign: Option<&'static str>,
}

impl Square {
    fn width(&self) -> usize {
        self.parts.iter().map(|(text, _)| text.width()).sum()
    }

    fn draw(&self, line: &mut Painter, width: usize) {
        if self.solid {
            return line.write(&"█".repeat(width), "", self.tint);
        }
        let (spare, style) = (width - self.width(), self.parts.first().map_or("", |part| part.1));
        line.write(&" ".repeat(spare / 2), style, self.tint);
        self.parts.iter().for_each(|(text, style)| line.write(text, style, self.tint));
        line.write(&" ".repeat(spare - spare / 2), self.parts.last().map_or("", |part| part.1), self.tint);
    }

    fn draw_label(&self, line: &mut Painter, width: usize) {
        line.write(&format!("{}{}", self.label, " ".repeat(width - self.label.width())), "", self.tint);
    }

    fn draw_top(&self, line: &mut Painter, width: usize) {
        let arms = [0, self.top, 0, self.top];
        let Some(sign) = self.top_sign else { return line.rule(arms, width) };
        let spare = width - 3;
        line.rule(arms, spare / 2);
        line.write(&format!(" {sign} "), "1", None);
        line.rule(arms, spare - spare / 2);
    }

    fn enclose(&mut self, before: char, after: char) {
        let text: String = self.parts.drain(..).map(|(text, _)| text).collect();
        self.parts.push((format!("{before}{:1}{after}", text.trim_matches(['[', ']', '·'])), ""));
    }
}

/// An ink's ANSI style, and the sign that stands for it where there is no colour.
fn look(ink: Ink) -> (&'static str, &'static str) {
    match ink {
        Ink::Answer => ("38;5;33", ""),
        Ink::Faint => ("2", ""),
        Ink::Premise => ("1;38;5;26", ""),
        Ink::Contrast => ("1;38;5;166", "^"),
        Ink::Supposed => ("1;38;5;128", "?"),
        Ink::Refuted => ("1;4;38;5;128", "-?"),
        Ink::Denied => ("9;38;5;128", ""),
        Ink::Found => ("1;4;38;5;28", "+"),
        Ink::Struck => ("1;9;38;5;160", "-"),
        _ => ("1", ""),
    }
}

/// The scene's squares, with a spare row and column to hold the last lines.
struct Squares {
    columns: usize,
    squares: Vec<Square>,
    is_ruled: bool,
    has_labels: bool,
    has_signs: bool,
}

impl Squares {
    fn of(scene: &Scene, colour: bool) -> Self {
        let squares = vec![Square::default(); (scene.rows + 1) * (scene.columns + 1)];
        let has = |is_it: fn(&Shape) -> bool| scene.shapes.iter().any(is_it);
        let has_answers = has(|shape| matches!(shape, Shape::Text(_, _, Ink::Answer) | Shape::Note(..)));
        let mut grid = Self {
            columns: scene.columns + 1,
            squares,
            is_ruled: has(|shape| matches!(shape, Shape::Rule(..) | Shape::Squares(_))),
            has_labels: scene.has_labels(),
            has_signs: has(|shape| matches!(shape, Shape::Between(..))),
        };
        scene.shapes.iter().for_each(|shape| grid.add(shape, colour, has_answers));
        grid
    }

    fn add(&mut self, shape: &Shape, colour: bool, has_answers: bool) {
        let inked = |text: &str, ink: Ink| {
            let (style, sign) = look(ink);
            (format!("{}{}", if colour { "" } else { sign }, printable(text)), style)
        };
        match shape {
            Shape::Tint(area, tint) => area.cells().for_each(|cell| self.square(cell).tint = Some(*tint)),
            Shape::Solid(areas) => {
                areas.iter().flat_map(|area| area.cells()).for_each(|cell| self.square(cell).solid = true)
            }
            Shape::Rule(from, to, weight) => {
                let digit = if *weight == Weight::Heavy { 2 } else { 1 };
                (from.column..to.column)
                    .for_each(|column| self.square(Cell::new(from.row, column)).top = digit);
                (from.row..to.row).for_each(|row| self.square(Cell::new(row, from.column)).left = digit);
            }
            // Gaps would double the height, so the squares share thin lines.
            Shape::Squares(area) => {
                for cell @ Cell { row, column } in area.cells() {
                    [cell, Cell::new(row + 1, column)].into_iter().for_each(|at| self.square(at).top = 1);
                    [cell, Cell::new(row, column + 1)].into_iter().for_each(|at| self.square(at).left = 1);
                }
            }
            Shape::Between([first, second], Relation::Less | Relation::Same | Relation::Differ) => {
                let square = self.square(*first.max(second));
                if first.row == second.row {
                    square.left_sign = Some(if first < second { "<" } else { ">" });
                } else {
                    square.top_sign = Some(if first < second { "∧" } else { "∨" });
                }
            }
            Shape::Cage(_) | Shape::Shade(_) | Shape::Block(..) | Shape::Diagonal(_) | Shape::Run(..) | Shape::Marks(..) => {}
            Shape::Label(cell, text) => self.square(*cell).label = printable(text).to_string(),
            Shape::Text(cell, text, Ink::Given) if has_answers && !colour => {
                self.square(*cell).parts = vec![inked(&format!("[{text}]"), Ink::Given)];
            }
            Shape::Text(cell, text, ink) => self.square(*cell).parts = vec![inked(text, *ink)],
            Shape::Mark(cell, sign, ink) => {
                let (text, ink) = match (sign, *ink) {
                    (Sign::Star, Ink::Answer) => ("★", Ink::Given),
                    (Sign::Queen, Ink::Answer) => ("♛", Ink::Given),
                    (Sign::Star, ink) => ("★", ink),
                    (Sign::Queen, ink) => ("♛", ink),
                    (Sign::Cross, Ink::Denied) => ("×", Ink::Supposed),
                    (_, ink) => ("×", ink),
                };
                self.square(*cell).parts = vec![inked(text, ink)];
            }
            // Without colour, a note is told from an entry by the dot before it.
            Shape::Note(spot, text, ink) => {
                let parts = &mut self.square(spot.cell).parts;
                parts.extend((parts.is_empty() && !colour).then(|| inked(".", Ink::Faint)));
                parts.push(inked(text, *ink));
                if !colour {
                    parts.sort_by_key(|(text, _)| text.starts_with(['+', '-', '?', '^']));
                }
            }
            Shape::Arrow(..) | Shape::WeakArrow(..) | Shape::Free(_) => {}
            Shape::Outline(cells) => {
                for &cell in cells {
                    let square = self.square(cell);
                    square.parts.extend((square.parts.is_empty() && !colour).then(|| inked("·", Ink::Faint)));
                }
            }
            Shape::Route(cells) => {
                cells.iter().for_each(|&cell| self.square(cell).parts = vec![inked("••", Ink::Answer)])
            }
            Shape::Highlight(cell) if colour => self.square(*cell).tint = Some([255, 175, 0]),
            // The usual brackets would pass for signs.
            Shape::Highlight(cell) if self.has_signs => self.square(*cell).enclose('*', '*'),
            Shape::Highlight(cell) => self.square(*cell).enclose('>', '<'),
            Shape::Ring(cell) if colour => self.square(*cell).tint = Some([255, 95, 95]),
            Shape::Ring(cell) => self.square(*cell).enclose('(', ')'),
        }
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row * self.columns + cell.column]
    }

    fn at(&self, row: usize, column: usize) -> &Square {
        &self.squares[row * self.columns + column]
    }

    fn width_of(&self, column: usize) -> usize {
        // A space keeps a sign from whatever its cells hold.
        let padding = if self.has_signs { 2 } else { 0 };
        let least = match (self.has_labels || self.has_signs, self.is_ruled) {
            (true, _) => 5,
            (false, true) => 3,
            (false, false) => 2,
        };
        let squares = self.squares.iter().skip(column).step_by(self.columns);
        squares.map(|square| square.label.width().max(square.width() + padding)).fold(least, usize::max)
    }

    /// Draws the character at a cell's top left corner, or else the one on its left side.
    fn draw_joint(&self, line: &mut Painter, Cell { row, column }: Cell, on_rule: bool) {
        let square = self.at(row, column);
        if let Some(sign) = square.left_sign.filter(|_| !on_rule) {
            return line.write(sign, "1", None);
        }
        let up = row.checked_sub(1).map_or(0, |row| self.at(row, column).left);
        let left = column.checked_sub(1).map_or(0, |column| self.at(row, column).top);
        let arms =
            if on_rule { [up, square.top, square.left, left] } else { [square.left, 0, square.left, 0] };
        line.rule(arms, 1);
    }
}

/// A line of output that changes style only where it must.
struct Painter {
    text: String,
    style: String,
    colour: bool,
}

impl Painter {
    fn rule(&mut self, arms: [usize; 4], repeats: usize) {
        let joint = JOINTS.chars().nth(arms.iter().fold(0, |index, arm| 3 * index + arm)).unwrap_or(' ');
        let is_thin = arms.iter().max() == Some(&1);
        self.write(&joint.to_string().repeat(repeats), if is_thin { "2" } else { "" }, None);
    }

    fn write(&mut self, text: &str, style: &str, tint: Option<Rgb>) {
        let style = match tint {
            // Tints are light, so text on them is dark whatever the terminal's own colours are.
            Some(tint) if style == "2" => format!("38;5;243;48;5;{}", nearest_of_256(tint)),
            Some(tint) if style.contains("38;5;") => format!("{style};48;5;{}", nearest_of_256(tint)),
            Some(tint) => format!("1;38;5;16;48;5;{}", nearest_of_256(tint)),
            None => style.to_owned(),
        };
        if self.colour && style != self.style {
            self.text += &format!("\x1b[0{}{style}m", if style.is_empty() { "" } else { ";" });
            self.style = style;
        }
        self.text += text;
    }
}

/// The nearest entry of the 6×6×6 colour cube, which more terminals have than true colour.
fn nearest_of_256(colour: Rgb) -> usize {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: u8| (0..6).min_by_key(|&level| LEVELS[level].abs_diff(channel)).unwrap_or(0);
    16 + colour.into_iter().fold(0, |index, channel| 6 * index + level(channel))
}

#[cfg(test)]
mod tests {
    use unriddle_scene::Area;

    use super::*;

    fn board() -> Scene {
        let mut scene = Scene::new(2, 2);
        scene.rule(Area::new(Cell::new(0, 0), 2, 2), |cell| cell.row);
        scene.text(Cell::new(0, 0), 1, Ink::Given);
        scene.text(Cell::new(1, 1), 2, Ink::Answer);
        scene
    }

    #[test]
    fn plain_boards_bracket_their_givens() {
        let expected = ["┏━━━┯━━━┓", "┃[1]│   ┃", "┣━━━┿━━━┫", "┃   │ 2 ┃", "┗━━━┷━━━┛"];
        assert_eq!(terminal(&board(), false).lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_numbered_board_names_its_rows_and_columns() {
        let mut scene = board();
        scene.is_numbered = true;
        let expected =
            ["    c1  c2", "   ┏━━━┯━━━┓", "r1 ┃[1]│   ┃", "   ┣━━━┿━━━┫", "r2 ┃   │ 2 ┃", "   ┗━━━┷━━━┛"];
        assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn coloured_boards_style_givens_and_answers_apart() {
        let text = terminal(&board(), true);
        assert!(text.contains("\x1b[0;1m 1 ") && text.contains("\x1b[0;38;5;33m 2 "));
    }

    #[test]
    fn labels_have_a_line_of_their_own_and_widen_their_column() {
        let mut scene = board();
        scene.add(Shape::Label(Cell::new(0, 0), "3−".into()));
        scene.add(Shape::Label(Cell::new(1, 1), "362880×".into()));
        scene.add(Shape::Ring(Cell::new(1, 1)));
        let expected = [
            "┏━━━━━┯━━━━━━━┓",
            "┃3−   │       ┃",
            "┃ [1] │       ┃",
            "┣━━━━━┿━━━━━━━┫",
            "┃     │362880×┃",
            "┃     │  (2)  ┃",
            "┗━━━━━┷━━━━━━━┛",
        ];
        assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
        assert!(
            terminal(&scene, true).contains("48;5;203m362880×"),
            "a cell's tint lies behind its label too"
        );
    }

    #[test]
    fn signs_point_at_the_smaller_cell_and_no_highlight_passes_for_one() {
        let mut scene = Scene::new(2, 2);
        scene.add(Shape::Squares(Area::new(scene.origin, 2, 2)));
        for cells in [[0, 1], [1, 3], [3, 2], [2, 0]] {
            scene.add(Shape::Between(cells.map(|number| Cell::nth(number, 2)), Relation::Less));
        }
        scene.text(Cell::new(0, 0), 1, Ink::Answer);
        scene.highlight(Cell::new(0, 0));
        let expected = ["┌─────┬─────┐", "│ *1* <     │", "├─ ∨ ─┼─ ∧ ─┤", "│     >     │", "└─────┴─────┘"];
        assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn scenes_without_lines_are_dense() {
        let mut scene = Scene::new(1, 3);
        scene.add(Shape::Solid(vec![Cell::new(0, 0).into()]));
        scene.add(Shape::Route(vec![Cell::new(0, 2)]));
        assert_eq!(terminal(&scene, false), "██  ••\n");
    }
}
