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
        match (solution, kind.sign(self, &style)) {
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
