//! A scene's shapes, sorted into the cells of a terminal.

use unicode_width::UnicodeWidthStr;
use unriddle_core::Cell;
use unriddle_core::wording::printable;
use unriddle_scene::{Ink, Relation, Rgb, Scene, Shape, Sign, Sums, Weight};

use super::Tier;
use super::painter::Painter;
use super::square::Square;

const AMBER: Rgb = [255, 175, 0];
const GREY: Rgb = [215; 3];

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

/// A sign's character, and the ink that shows it best.
fn character(sign: Sign, ink: Ink) -> (&'static str, Ink) {
    let text = match sign {
        Sign::Star => "★",
        Sign::Queen => "♛",
        Sign::Cross => "×",
        Sign::Sun => "☼",
        Sign::Moon => "☾",
        Sign::Filled => "█",
    };
    match (sign, ink) {
        (Sign::Star | Sign::Queen | Sign::Filled, Ink::Answer) => (text, Ink::Given),
        (Sign::Cross, Ink::Denied) => (text, Ink::Supposed),
        _ => (text, ink),
    }
}

/// The scene's squares, with a spare row and column to hold the last lines.
pub(super) struct Squares {
    columns: usize,
    squares: Vec<Square>,
    is_ruled: bool,
    pub has_labels: bool,
    has_signs: bool,
    /// Whether every cell needs room for more than a number.
    is_wide: bool,
    /// The puzzle's own first cell, if the lengths of runs stand before it.
    after_runs: Option<Cell>,
}

impl Squares {
    pub fn of(scene: &Scene, colour: bool) -> Self {
        let squares = vec![Square::default(); (scene.rows + 1) * (scene.columns + 1)];
        let has = |is_it: fn(&Shape) -> bool| scene.shapes.iter().any(is_it);
        let has_answers = has(|shape| {
            matches!(
                shape,
                Shape::Text(.., Ink::Answer)
                    | Shape::Mark(_, Sign::Sun | Sign::Moon, Ink::Answer)
                    | Shape::Note(..)
            )
        });
        let mut grid = Self {
            columns: scene.columns + 1,
            squares,
            is_ruled: has(|shape| matches!(shape, Shape::Rule(..) | Shape::Squares(_))),
            has_labels: scene.has_labels(),
            has_signs: has(|shape| matches!(shape, Shape::Between(..))),
            after_runs: scene.has_runs().then_some(scene.origin),
            is_wide: has(|shape| matches!(shape, Shape::Block(..) | Shape::Shade(_) | Shape::Diagonal(_))),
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
            Shape::Between([first, second], relation) => {
                let sign = match (relation, first.row == second.row, first < second) {
                    (Relation::Same, ..) => "=",
                    (Relation::Differ, ..) => "×",
                    (_, true, is_forwards) => [">", "<"][usize::from(is_forwards)],
                    (_, false, is_forwards) => ["∨", "∧"][usize::from(is_forwards)],
                };
                let square = self.square(*first.max(second));
                *(if first.row == second.row { &mut square.left_sign } else { &mut square.top_sign }) =
                    Some(sign);
            }
            Shape::Cage(cells) => {
                for cell @ Cell { row, column } in cells.iter().copied() {
                    let square = self.square(cell);
                    square.is_top_open |= cells.contains(&Cell::new(row.wrapping_sub(1), column));
                    square.is_left_open |= cells.contains(&Cell::new(row, column.wrapping_sub(1)));
                }
            }
            Shape::Shade(cells) if colour => {
                cells.iter().for_each(|&cell| self.square(cell).tint = Some(GREY))
            }
            Shape::Shade(cells) => cells.iter().for_each(|&cell| self.square(cell).flanks = [Some("░"); 2]),
            Shape::Diagonal(ends) => self.add_diagonal(*ends),
            Shape::Block(cell, sums) => self.add_block(*cell, *sums, colour),
            Shape::Run(cell, length, ink) => {
                self.square(*cell).parts = vec![inked(&length.to_string(), *ink)]
            }
            Shape::Label(cell, text) => self.square(*cell).label = printable(text).to_string(),
            Shape::Text(cell, text, Ink::Given) if has_answers && !colour => {
                self.square(*cell).parts = vec![inked(&format!("[{text}]"), Ink::Given)];
            }
            Shape::Text(cell, text, ink) => self.square(*cell).parts = vec![inked(text, *ink)],
            Shape::Mark(cell, sign, ink) => {
                let (text, shown) = character(*sign, *ink);
                let is_bracketed = *ink == Ink::Given && (has_answers || colour);
                let (text, style) =
                    inked(&if is_bracketed { format!("[{text}]") } else { text.into() }, shown);
                let style = match (sign, ink) {
                    (Sign::Sun, Ink::Given | Ink::Answer) => look(Ink::Contrast).0,
                    (Sign::Moon, Ink::Given) => look(Ink::Answer).0,
                    _ => style,
                };
                let square = self.square(*cell);
                (square.parts, square.is_filled) = (vec![(text, style)], *sign == Sign::Filled);
            }
            Shape::Marks(areas, sign, ink) => {
                let cells = areas.iter().flat_map(|area| area.cells());
                cells.for_each(|cell| self.add(&Shape::Mark(cell, *sign, *ink), colour, has_answers));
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
                // Beside runs, every open cell has a dot already.
                let dot = if self.after_runs.is_some() { "○" } else { "·" };
                for &cell in cells {
                    let square = self.square(cell);
                    square.parts.extend((square.parts.is_empty() && !colour).then(|| inked(dot, Ink::Faint)));
                }
            }
            Shape::Route(cells) => {
                cells.iter().for_each(|&cell| self.square(cell).parts = vec![inked("••", Ink::Answer)])
            }
            Shape::Highlight(cell) if self.is_a_run(*cell) => self.highlight_clue(*cell, colour),
            Shape::Highlight(cell) if colour => self.square(*cell).tint = Some(AMBER),
            // The usual brackets would pass for signs.
            Shape::Highlight(cell) if self.has_signs => self.square(*cell).enclose('*', '*'),
            Shape::Highlight(cell) => self.square(*cell).enclose('>', '<'),
            Shape::Ring(cell) if colour => self.square(*cell).tint = Some([255, 95, 95]),
            Shape::Ring(cell) => self.square(*cell).enclose('(', ')'),
        }
    }

    fn is_a_run(&self, cell: Cell) -> bool {
        self.after_runs.is_some_and(|origin| cell.row < origin.row || cell.column < origin.column)
    }

    /// Without colour, an arrow beside the last length points along the line.
    fn highlight_clue(&mut self, Cell { row, column }: Cell, colour: bool) {
        let is_of_a_row = self.after_runs.is_some_and(|origin| row >= origin.row);
        if !colour {
            return self
                .square(Cell::new(row, column))
                .parts
                .push((if is_of_a_row { " →" } else { "↓" }.into(), ""));
        }
        for along in 0..=if is_of_a_row { column } else { row } {
            self.square(if is_of_a_row { Cell::new(row, along) } else { Cell::new(along, column) }).tint =
                Some(AMBER);
        }
    }

    fn add_diagonal(&mut self, [top, bottom]: [Cell; 2]) {
        let (slant, stroke) = if top.column < bottom.column { (1, "╲") } else { (-1, "╱") };
        for (along, row) in (0..).zip(top.row..=bottom.row) {
            let [before, after] =
                &mut self.square(Cell::new(row, top.column.wrapping_add_signed(along * slant))).flanks;
            *before = Some(stroke);
            after.get_or_insert(stroke);
        }
    }

    fn add_block(&mut self, cell: Cell, Sums { down, across }: Sums, colour: bool) {
        let spelled =
            |sum: Option<u8>| sum.map(|sum| if sum == 0 { "?".to_owned() } else { sum.to_string() });
        let [left, right] = [down, across].map(|sum| spelled(sum).unwrap_or_default());
        let slash = if down.or(across).is_some() { '\\' } else { ' ' };
        let text = format!("{left:>2}{slash}{right:2}").replace(' ', if colour { " " } else { "░" });
        let square = self.square(cell);
        (square.parts, square.tint) = (vec![(text, "")], Some(GREY));
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row * self.columns + cell.column]
    }

    pub fn at(&self, row: usize, column: usize) -> &Square {
        &self.squares[row * self.columns + column]
    }

    pub fn width_of(&self, column: usize) -> usize {
        // A space keeps a sign from whatever its cells hold.
        let padding = if self.has_signs { 2 } else { 0 };
        let least = match (self.has_labels || self.has_signs || self.is_wide, self.is_ruled) {
            (true, _) => 5,
            (false, true) => 3,
            (false, false) => 2,
        };
        let squares = self.squares.iter().skip(column).step_by(self.columns);
        squares.map(|square| square.label.width().max(square.width() + padding)).fold(least, usize::max)
    }

    /// Draws the character at a cell's top left corner, or else the one on its left side.
    pub fn draw_joint(&self, line: &mut Painter, Cell { row, column }: Cell, tier: Tier) {
        let square = self.at(row, column);
        let side = square.left_arm();
        let arms = match (tier, square.left_sign) {
            (Tier::Rule, _) => {
                let up = row.checked_sub(1).map_or(0, |row| self.at(row, column).left_arm());
                let left = column.checked_sub(1).map_or(0, |column| self.at(row, column).top_arm());
                [up, square.top_arm(), side, left]
            }
            (_, Some(sign)) => return line.write(sign, "1", None),
            (Tier::Labels, _) if square.is_left_open => [side, 0, 0, 0],
            (Tier::Entries, _) if square.is_left_open => [0, 0, side, 0],
            _ => [side, 0, side, 0],
        };
        line.rule(arms, 1);
    }
}
