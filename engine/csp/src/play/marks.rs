//! The player's marks on a grid: drawn, spoken and written as text.

use unriddle_core::reasoning::{Attempt, Notation};
use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid, symbol};
use unriddle_scene::{Ink, Scene, Shape, Sign, Spot};

use super::{Drawing, GridText};

/// An attempt as text that reads back.
pub fn written(attempt: &Attempt, notation: Notation) -> String {
    let spell = |cell: Cell| match (notation, attempt.entries[cell], attempt.candidates(cell)) {
        (Notation::Marks, 1.., _) => "*".to_owned(),
        (Notation::Marks, _, Some(_)) => "x".to_owned(),
        (_, _, Some(values)) => format!("[{}]", values.map(symbol).collect::<String>()),
        (_, entry, None) => symbol(entry).to_string(),
    };
    let size = attempt.entries.size();
    let row = |row| (0..size).map(|column| spell(Cell::new(row, column))).collect::<String>();
    (0..size).map(row).collect::<Vec<_>>().join("/")
}

pub(super) struct PlayerMarks<'a> {
    drawing: &'a Drawing,
    givens: Grid,
    pub attempt: Attempt,
}

impl<'a> PlayerMarks<'a> {
    /// Marks that lie under print are dropped.
    pub fn new(drawing: &'a Drawing, source: &GridText, mut attempt: Attempt) -> Self {
        let values = source.values();
        let given = |cell| if drawing.sign.is_some() { 0 } else { values[drawing.scene.locate(cell)] };
        let givens = Grid::from_fn(drawing.size(), given);
        givens.cells().filter(|&cell| givens[cell] != 0).for_each(|cell| attempt.clear(cell));
        Self { drawing, givens, attempt }
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.givens.cells().filter(|&cell| self.givens[cell] == 0 && self.attempt.entries[cell] == 0)
    }

    /// Many people note only some of a cell's candidates. Those who note something everywhere mean them all.
    pub fn claims(&self) -> Attempt {
        let is_noted = |cell| self.attempt.candidates(cell).is_some();
        if self.drawing.sign.is_some() || self.empty_cells().all(is_noted) {
            self.attempt.clone()
        } else {
            self.attempt.entries.clone().into()
        }
    }

    pub fn is_finished(&self) -> bool {
        let left = self.empty_cells().count();
        if self.drawing.sign.is_some() {
            self.givens.values().len() - left == self.drawing.signs
        } else {
            left == 0
        }
    }

    pub fn describe(&self, cell: Cell) -> String {
        match (self.drawing.sign, self.attempt.entries[cell], self.attempt.candidates(cell)) {
            _ if self.givens[cell] != 0 => format!("printed {}", symbol(self.givens[cell])),
            (_, 0, None) => "empty".to_owned(),
            (None, _, Some(values)) => format!("notes {}", list(values.map(symbol), "and")),
            (None, entry, _) => format!("your {}", symbol(entry)),
            (_, 0, _) => "crossed out".to_owned(),
            (Some(Sign::Queen), ..) => "queen".to_owned(),
            _ => "star".to_owned(),
        }
    }

    pub fn scene(&self) -> Scene {
        let (mut scene, slots) = (self.drawing.scene.clone(), self.givens.size() as u8);
        for cell in self.givens.cells() {
            let at = scene.locate(cell);
            match (self.drawing.sign, self.attempt.entries[cell], self.attempt.candidates(cell)) {
                (_, 0, None) => {}
                (None, _, Some(values)) => scene.shapes.extend(values.map(|value| {
                    Shape::Note(Spot { cell: at, slot: value - 1, slots }, symbol(value).into(), Ink::Faint)
                })),
                (None, entry, _) => scene.text(at, symbol(entry), Ink::Answer),
                (Some(sign), entry, _) => {
                    scene.shapes.retain(|shape| !matches!(shape, Shape::Text(under, ..) if *under == at));
                    let (sign, ink) =
                        if entry == 0 { (Sign::Cross, Ink::Faint) } else { (sign, Ink::Answer) };
                    scene.add(Shape::Mark(at, sign, ink));
                }
            }
        }
        scene
    }
}
