//! A board as a scene.

use std::collections::BTreeSet;

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid, symbol};
use unriddle_scene::{Area, Ink, Relation, Scene, Shape, Spot};

use crate::palette::cells_by_region;
use crate::{Board, BoardKind, Clue, ClueKind, Label, Operation, Palette, Values, is_connected};

impl Board {
    /// The bare puzzle, without pencil marks.
    ///
    /// Cells in `focus` show their region's letter and the others are paler, unless the regions go by the player's
    /// colours.
    pub fn draw(&self, kind: &BoardKind, style: &Style, focus: &[Cell]) -> Scene {
        self.scene(kind, style, focus, None)
    }

    /// The puzzle with a solution, or else with its pencil marks.
    pub fn draw_solved(&self, kind: &BoardKind, solution: Option<&Grid>) -> Scene {
        let style = Style::default();
        let mut scene = self.scene(kind, &style, &[], solution);
        match (solution, kind.alphabet(self, &style).mark()) {
            (Some(solution), Some(sign)) => {
                let marked = solution.cells().filter(|&cell| solution[cell] == 1);
                let marked: Vec<Cell> = marked.map(|cell| scene.locate(cell)).collect();
                scene.shapes.retain(|shape| !matches!(shape, Shape::Text(cell, ..) if marked.contains(cell)));
                scene.shapes.extend(marked.into_iter().map(|cell| Shape::Mark(cell, sign, Ink::Answer)));
            }
            (Some(_), None) => {}
            (None, _) => self.note_candidates(&mut scene),
        }
        scene
    }

    fn scene(&self, kind: &BoardKind, style: &Style, focus: &[Cell], solution: Option<&Grid>) -> Scene {
        let (size, border) = (self.size(), usize::from(kind.has(ClueKind::Margin)));
        let mut scene = Scene::new(size + 2 * border, size + 2 * border);
        scene.origin = Cell::new(border, border);
        if let Some(regions) = self.regions() {
            tint_regions(&mut scene, regions, style, focus);
        }
        self.rule(&mut scene, kind);
        if matches!(kind.values, Values::Numbers) {
            scene.numbers(&self.givens, solution);
        }
        for (side, line, number) in self.margins() {
            scene.text(side.in_border(line, size), number, Ink::Clue);
        }
        self.label_cages(&mut scene);
        for cells in self.inequalities() {
            scene.add(Shape::Between(cells.map(|cell| scene.locate(cell)), Relation::Less));
        }
        scene
    }

    /// Heavy lines part boxes, regions and cages. Where signs may stand between cells, gaps part them all.
    fn rule(&self, scene: &mut Scene, kind: &BoardKind) {
        let (size, origin) = (self.size(), scene.origin);
        let area = Area::new(origin, size, size);
        if kind.has(ClueKind::Less) {
            return scene.add(Shape::Squares(area));
        }
        let mut cages = vec![None; size * size];
        for (number, cage) in self.cages().enumerate() {
            cage.cells.iter().for_each(|&cell| cages[self.givens.offset(cell)] = Some(number));
        }
        let (boxes, regions) = (self.boxes(), self.regions());
        scene.rule(area, |at| {
            let cell = Cell::new(at.row - origin.row, at.column - origin.column);
            let region = regions.map(|regions| regions[cell]);
            (boxes.map(|boxes| boxes.number_of(cell)), region, cages[self.givens.offset(cell)])
        });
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
    use unriddle_scene::{Sign, Weight};

    use super::*;
    use crate::{Cage, Domain, Side};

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
