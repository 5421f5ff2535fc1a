//! A board as a scene.

use std::collections::BTreeSet;

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Extent, Grid, symbol};
use unriddle_scene::{Area, Ink, Relation, Scene, Shape, Sign, Spot, Weight};

use crate::palette::cells_by_region;
use crate::{Alphabet, Board, BoardKind, Clue, ClueKind, Label, Line, Operation, Palette, is_connected};

/// A board with runs has a heavy line after so many cells, to count by.
const COUNTED_CELLS: usize = 5;

impl Board {
    /// The bare puzzle, without pencil marks.
    ///
    /// On a board of marks, cells in `focus` show their region's letter and the others are paler, unless the regions
    /// go by the player's colours.
    pub fn draw(&self, kind: &BoardKind, style: &Style, focus: &[Cell]) -> Scene {
        self.scene(kind, style, focus, None)
    }

    /// The puzzle with a solution, or else with its pencil marks.
    pub fn draw_solved(&self, kind: &BoardKind, solution: Option<&Grid>) -> Scene {
        self.draw_styled(kind, &Style::default(), solution)
    }

    /// The same, with the values that the player knows.
    pub fn draw_styled(&self, kind: &BoardKind, style: &Style, solution: Option<&Grid>) -> Scene {
        let mut scene = self.scene(kind, style, &[], solution);
        match (solution, kind.alphabet(self, style).mark()) {
            (Some(solution), Some(sign)) => {
                let marked = solution.cells().filter(|&cell| solution[cell] == 1);
                let marked: Vec<Cell> = marked.map(|cell| scene.locate(cell)).collect();
                scene.shapes.retain(|shape| !matches!(shape, Shape::Text(cell, ..) if marked.contains(cell)));
                if sign == Sign::Filled {
                    clear_the_picture(&mut scene);
                    scene.add(Shape::Marks(Area::joining(marked), sign, Ink::Answer));
                } else {
                    scene.shapes.extend(marked.into_iter().map(|cell| Shape::Mark(cell, sign, Ink::Answer)));
                }
            }
            (Some(_), None) => {}
            (None, _) => self.note_candidates(&mut scene),
        }
        scene
    }

    /// Where its first cell lies in its scene.
    pub fn origin(&self, kind: &BoardKind) -> Cell {
        let border = usize::from(kind.has(ClueKind::Margin) || kind.has(ClueKind::Runs));
        let depth = |of_rows: bool| {
            let clues = self.runs().filter(|(line, _)| line.is_row == of_rows);
            clues.map(|(_, lengths)| lengths.len()).fold(border, usize::max)
        };
        Cell::new(depth(false), depth(true))
    }

    fn scene(&self, kind: &BoardKind, style: &Style, focus: &[Cell], solution: Option<&Grid>) -> Scene {
        let (Extent { rows, columns }, origin) = (self.extent(), self.origin(kind));
        let (far_border, alphabet) = (usize::from(kind.has(ClueKind::Margin)), kind.alphabet(self, style));
        let mut scene = Scene::new(origin.row + rows + far_border, origin.column + columns + far_border);
        scene.origin = origin;
        // Numbers and notes are hard to read on colours.
        if let Some(regions) = self.regions().filter(|_| !alphabet.has_notes()) {
            tint_regions(&mut scene, regions, style, focus);
        }
        self.mark_further_houses(&mut scene);
        if let Some(regions) = self.regions().filter(|_| alphabet.has_notes()) {
            shade_split_regions(&mut scene, regions, style);
        }
        for (cell, sums) in self.blocks() {
            scene.add(Shape::Block(scene.locate(cell), sums));
        }
        self.rule(&mut scene, kind);
        if alphabet.mark().is_none() {
            self.write_values(&mut scene, alphabet, solution);
        }
        for (side, line, number) in self.margins() {
            scene.text(side.in_border(line, self.size()), number, Ink::Clue);
        }
        self.runs().for_each(|(line, lengths)| write_runs(&mut scene, line, lengths));
        for cage in self.cages().filter(|_| kind.has(ClueKind::SumCage)) {
            scene.add(Shape::Cage(cage.cells.iter().map(|&cell| scene.locate(cell)).collect()));
        }
        self.label_cages(&mut scene);
        let likeness = |(cells, is_same)| (cells, if is_same { Relation::Same } else { Relation::Differ });
        let inequalities = self.inequalities().map(|cells| (cells, Relation::Less));
        for (cells, relation) in inequalities.chain(self.likenesses().map(likeness)) {
            scene.add(Shape::Between(cells.map(|cell| scene.locate(cell)), relation));
        }
        scene
    }

    /// Windows are shaded and diagonals are lines, so that a board may have both.
    fn mark_further_houses(&self, scene: &mut Scene) {
        if self.clues.contains(&Clue::Windows) {
            let is_in_one = |cell: &Cell| !cell.row.is_multiple_of(4) && !cell.column.is_multiple_of(4);
            let cells = self.givens.cells().filter(is_in_one);
            scene.add(Shape::Shade(cells.map(|cell| scene.locate(cell)).collect()));
        }
        if self.clues.contains(&Clue::Diagonals) {
            let last = self.size() - 1;
            for (top, bottom) in [(0, last), (last, 0)] {
                let ends = [Cell::new(0, top), Cell::new(last, bottom)];
                scene.add(Shape::Diagonal(ends.map(|cell| scene.locate(cell))));
            }
        }
    }

    /// Heavy lines part boxes, regions and cages. Where inequalities may stand between cells, gaps part them all.
    fn rule(&self, scene: &mut Scene, kind: &BoardKind) {
        let (extent, origin) = (self.extent(), scene.origin);
        let area = Area::new(origin, extent.rows, extent.columns);
        if kind.has(ClueKind::Less) {
            return scene.add(Shape::Squares(area));
        }
        if kind.has(ClueKind::Runs) {
            return rule_for_runs(scene);
        }
        let mut cages = vec![None; extent.area()];
        for (number, cage) in self.cages().enumerate().filter(|_| kind.has(ClueKind::Cage)) {
            cage.cells.iter().for_each(|&cell| cages[self.givens.offset(cell)] = Some(number));
        }
        let (boxes, regions) = (self.boxes(), self.regions());
        scene.rule(area, |at| {
            let cell = Cell::new(at.row - origin.row, at.column - origin.column);
            let region = regions.map(|regions| regions[cell]);
            (boxes.map(|boxes| boxes.number_of(cell)), region, cages[self.givens.offset(cell)])
        });
    }

    /// The givens, and a solution's values between them.
    fn write_values(&self, scene: &mut Scene, alphabet: Alphabet, solution: Option<&Grid>) {
        for cell in self.givens.cells() {
            let (value, ink) = match self.givens[cell] {
                0 => (solution.map_or(0, |solution| solution[cell]), Ink::Answer),
                given => (given, Ink::Given),
            };
            if value != 0 {
                scene.add(alphabet.shape(scene.locate(cell), value, ink));
            }
        }
    }

    /// A label stands in its cage's first cell or, where cages overlap, in the first that has no label yet.
    fn label_cages(&self, scene: &mut Scene) {
        let mut taken = BTreeSet::new();
        for cage in self.cages() {
            let Some(&cell) = cage.cells.iter().filter(|&cell| !taken.contains(cell)).min() else { continue };
            taken.insert(cell);
            let text = match cage.label {
                Label { target: 0, operation } if operation != Some(Operation::Difference) => {
                    std::iter::once('?').chain(operation.map(Operation::printed)).collect()
                }
                label => label.to_string(),
            };
            scene.add(Shape::Label(scene.locate(cell), text));
        }
    }

    fn note_candidates(&self, scene: &mut Scene) {
        for clue in &self.clues {
            let &Clue::Candidates(cell, values) = clue else { continue };
            for value in values.values() {
                let spot = Spot { cell: scene.locate(cell), slot: value - 1, slots: self.size() as u8 };
                scene.add(Shape::Note(spot, symbol(value).to_string(), Ink::Faint));
            }
        }
    }
}

/// The lines go on between the clues, to lead the eye from each to its cells.
fn rule_for_runs(scene: &mut Scene) {
    let (origin, end) = (scene.origin, Cell::new(scene.rows, scene.columns));
    let weight = |line: usize, first: usize, last: usize| {
        if line == last || (line - first).is_multiple_of(COUNTED_CELLS) {
            Weight::Heavy
        } else {
            Weight::Thin
        }
    };
    let level = (origin.row..=end.row)
        .map(|row| (weight(row, origin.row, end.row), Cell::new(row, 0), Cell::new(row, end.column)));
    let upright = (origin.column..=end.column).map(|column| {
        (weight(column, origin.column, end.column), Cell::new(0, column), Cell::new(end.row, column))
    });
    let lines: BTreeSet<_> = level.chain(upright).collect();
    scene.shapes.extend(lines.into_iter().map(|(weight, from, to)| Shape::Rule(from, to, weight)));
}

/// Ends the lines between the clues at the frame.
fn clear_the_picture(scene: &mut Scene) {
    let (origin, rows, columns) = (scene.origin, scene.rows, scene.columns);
    for shape in &mut scene.shapes {
        match shape {
            Shape::Rule(from, to, _) if (origin.row + 1..rows).contains(&from.row) => {
                to.column = origin.column
            }
            Shape::Rule(from, to, _) if (origin.column + 1..columns).contains(&from.column) => {
                to.row = origin.row
            }
            _ => {}
        }
    }
}

/// A clue ends at its line's head, and an empty line has a 0.
fn write_runs(scene: &mut Scene, line: Line, lengths: &[u8]) {
    let lengths = if lengths.is_empty() { &[0] } else { lengths };
    let Cell { row, column } = scene.locate(line.head());
    for (back, &length) in lengths.iter().enumerate().map(|(index, it)| (lengths.len() - 1 - index, it)) {
        let cell = if line.is_row { Cell::new(row, column - back) } else { Cell::new(row - back, column) };
        scene.add(Shape::Run(cell, length, Ink::Clue));
    }
}

/// Borders cannot show that two pieces belong together. One such region is grey, and several have their colours.
fn shade_split_regions(scene: &mut Scene, regions: &Grid, style: &Style) {
    let split: Vec<_> =
        cells_by_region(regions).into_iter().filter(|(_, cells)| !is_connected(cells)).collect();
    if let [(_, cells)] = &split[..] {
        return scene.add(Shape::Shade(cells.clone()));
    }
    for (letter, cells) in split {
        let pale = Palette::of(regions, style).colour(letter).map(|level| 255 - (255 - level) / 2);
        scene.shapes.extend(cells.into_iter().map(|cell| Shape::Tint(cell.into(), pale)));
    }
}

fn tint_regions(scene: &mut Scene, regions: &Grid, style: &Style, focus: &[Cell]) {
    let palette = Palette::of(regions, style);
    for (letter, cells) in cells_by_region(regions) {
        let colour = palette.colour(letter);
        let pale = colour.map(|level| 255 - (255 - level) / 3);
        // Borders cannot show that two pieces belong together, and not every reader sees the colours.
        let is_split = !is_connected(&cells);
        for cell in cells {
            let (is_in_focus, at) = (focus.contains(&cell), scene.locate(cell));
            let is_strong = is_in_focus || focus.is_empty() || palette.is_the_players();
            scene.add(Shape::Tint(at.into(), if is_strong { colour } else { pale }));
            if is_split || (is_in_focus && !palette.is_the_players()) {
                scene.text(at, char::from(letter), Ink::Faint);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Kind;

    use super::*;
    use crate::{Cage, Domain, Side, Values};

    fn kind(clues: &'static [ClueKind]) -> BoardKind {
        BoardKind {
            kind: Kind::new("test", "Test", ""),
            names: &[],
            sizes: 3..=3,
            values: Values::Numbers,
            clues,
        }
    }

    fn board(clues: impl Into<Vec<Clue>>) -> Board {
        Board { givens: Grid::blank(3), clues: clues.into() }
    }

    fn cell(number: usize) -> Cell {
        Cell::nth(number, 3)
    }

    fn cage(target: u64, operation: Option<Operation>, cells: &[usize]) -> Clue {
        Clue::Cage(Cage {
            cells: cells.iter().copied().map(cell).collect(),
            label: Label { target, operation },
        })
    }

    #[test]
    fn cages_with_one_label_are_still_parted() {
        let sum = Some(Operation::Sum);
        let scene =
            board([cage(3, sum, &[0, 1]), cage(3, sum, &[3, 4])]).draw_solved(&kind(&[ClueKind::Cage]), None);
        let level = |from, to, weight| Shape::Rule(Cell::new(1, from), Cell::new(1, to), weight);
        assert!(scene.shapes.contains(&level(0, 2, Weight::Heavy)));
        assert!(scene.shapes.contains(&level(2, 3, Weight::Thin)), "cells in no cage have no border");
    }

    #[test]
    fn unfinished_and_overlapping_cages_have_labels_in_separate_cells() {
        let cages = [
            cage(12, Some(Operation::Product), &[1, 0]),
            cage(0, None, &[0, 3]),
            cage(0, Some(Operation::Quotient), &[2, 8]),
            cage(0, Some(Operation::Difference), &[6, 7]),
            cage(5, None, &[]),
        ];
        let mut shapes = board(cages).draw_solved(&kind(&[ClueKind::Cage]), None).shapes;
        shapes.retain(|shape| matches!(shape, Shape::Label(..)));
        let labels = [(0, "12×"), (3, "?"), (2, "?÷"), (6, "0−")];
        assert_eq!(shapes, labels.map(|(number, text)| Shape::Label(cell(number), text.into())));
    }

    #[test]
    fn a_margin_moves_every_clue_inwards() {
        let board = board([Clue::Margin(Side::Left, 2, 3), Clue::Less(cell(1), cell(0))]);
        let expected = [
            Shape::Squares(Area::new(Cell::new(1, 1), 3, 3)),
            Shape::Text(Cell::new(3, 0), "3".into(), Ink::Clue),
            Shape::Between([Cell::new(1, 2), Cell::new(1, 1)], Relation::Less),
        ];
        assert_eq!(board.draw_solved(&kind(&[ClueKind::Margin, ClueKind::Less]), None).shapes, expected);
    }

    #[test]
    fn the_longest_clues_make_the_margins_and_each_ends_at_its_line() {
        let kind = BoardKind { values: Values::Shading, ..kind(&[ClueKind::Runs]) };
        let extent = Extent::new(1, 4);
        let lengths = [vec![2, 1], vec![1], vec![1], vec![], vec![1]];
        let clues = Line::all(extent).zip(lengths).map(|(line, lengths)| Clue::Runs(line, lengths)).collect();
        let mut scene = Board { givens: Grid::blank(extent), clues }.draw_solved(&kind, None);
        assert_eq!(scene.board(), Area::new(Cell::new(1, 2), 1, 4));
        scene.shapes.retain(|shape| matches!(shape, Shape::Run(..)));
        let runs = [(6, 2), (7, 1), (2, 1), (3, 1), (4, 0), (5, 1)];
        assert_eq!(
            scene.shapes,
            runs.map(|(number, length)| Shape::Run(Cell::nth(number, 6), length, Ink::Clue))
        );
    }

    #[test]
    fn candidates_show_only_in_the_unsolved_puzzle() {
        let (board, kind) =
            (board([Clue::Candidates(cell(0), Domain::up_to(2))]), kind(&[ClueKind::Candidates]));
        let scenes = [
            board.draw_solved(&kind, None),
            board.draw_solved(&kind, Some(&Grid::from_fn(3, |_| 1))),
            board.draw(&kind, &Style::default(), &[]),
        ];
        let notes =
            |scene: Scene| scene.shapes.iter().filter(|shape| matches!(shape, Shape::Note(..))).count();
        assert_eq!(scenes.map(notes), [2, 0, 0]);
    }

    #[test]
    fn a_region_in_two_pieces_is_lettered_except_under_a_mark() {
        let kind = BoardKind { values: Values::Marks(|_, _| Sign::Star), ..kind(&[ClueKind::Regions]) };
        let board = board([Clue::Regions(Grid::from_values(b"ABABBBCCC".into()).unwrap())]);
        let mut shapes =
            board.draw_solved(&kind, Some(&Grid::from_fn(3, |at| u8::from(at == cell(0))))).shapes;
        shapes.retain(|shape| matches!(shape, Shape::Text(..) | Shape::Mark(..)));
        assert_eq!(
            shapes,
            [Shape::Text(cell(2), "A".into(), Ink::Faint), Shape::Mark(cell(0), Sign::Star, Ink::Answer)]
        );
    }
}
