//! Letter dice as a scene: the word over boxes for the numbers of its dice, and then the dice.
//!
//! Cubes are drawn unfolded. Other dice, and more than a few cubes, are strips of faces.

use unriddle_core::Cell;
use unriddle_scene::{Area, Ink, Scene, Shape};

use crate::puzzle::Placed;
use crate::{Choice, Dice};

/// Where each face of a cube lies when it is unfolded into a cross.
const NET: [(usize, usize); 6] = [(0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)];
const MOST_NETS: usize = 9;
/// A longer word or strip goes on in the next row, so that the faces can be read on a phone.
const WIDEST: usize = 15;

/// Where the dice lie, from the first row below the word.
struct DiceLayout {
    rows: usize,
    columns: usize,
    /// For each die, the cell of its number and those of its faces.
    dice: Vec<(Cell, Vec<Cell>)>,
}

impl DiceLayout {
    fn of_nets(count: usize) -> Self {
        let across = if matches!(count, 1 | 2 | 4) { count.min(2) } else { 3 };
        let net = |die: usize| {
            let (row, place) = (die / across, die % across);
            let indent = 5 * (across - across.min(count - row * across)) / 2;
            let cell = |(down, along): (usize, usize)| Cell::new(4 * row + down, indent + 5 * place + along);
            (cell((0, 0)), NET.map(cell).into())
        };
        Self {
            rows: 4 * count.div_ceil(across) - 1,
            columns: 5 * across - 1,
            dice: (0..count).map(net).collect(),
        }
    }

    fn of_strips(dice: &[Vec<String>]) -> Self {
        let faces = dice.iter().map(Vec::len).fold(1, usize::max).min(WIDEST);
        let pitch = faces + 2;
        let across = (3 * dice.len() / pitch).isqrt().clamp(1, ((WIDEST + 1) / pitch).max(1));
        let gap = usize::from(dice.len() <= MOST_NETS);
        let mut layout = Self { rows: 0, columns: across * pitch - 1, dice: Vec::new() };
        for row in dice.chunks(across) {
            let top = layout.rows + gap.min(layout.rows);
            for (left, die) in (0..).step_by(pitch).zip(row) {
                let cell = |face: usize| Cell::new(top + face / WIDEST, left + 1 + face % WIDEST);
                layout.dice.push((Cell::new(top, left), (0..die.len()).map(cell).collect()));
                layout.rows = layout.rows.max(top + die.len().div_ceil(WIDEST));
            }
        }
        layout
    }
}

/// The puzzle with some dice placed.
pub(crate) fn scene(puzzle: &Dice, placed: &[Placed]) -> Scene {
    let mut board = board(puzzle);
    let marks: Vec<Shape> = placed.iter().flat_map(|&placed| board.marks(placed)).collect();
    board.scene.shapes.extend(marks);
    board.scene
}

/// The puzzle with no die placed.
pub(crate) struct Board {
    scene: Scene,
    /// For each die, the cells of its faces.
    faces: Vec<Vec<Cell>>,
}

impl Board {
    /// What shows that a die is placed: its number under its letters, and a frame around its face.
    pub fn marks(&self, placed: Placed) -> Vec<Shape> {
        let Choice { die, face } = placed.choice;
        let number = |position| Shape::Text(slot(&self.scene, position), (die + 1).to_string(), Ink::Answer);
        placed.span().map(number).chain([Shape::Highlight(self.faces[die][face])]).collect()
    }
}

pub(crate) fn board(puzzle: &Dice) -> Board {
    let (dice, letters) = (puzzle.dice(), puzzle.letters.len());
    let are_cubes = dice.len() <= MOST_NETS && dice.iter().all(|die| die.len() == NET.len());
    let layout = if are_cubes { DiceLayout::of_nets(dice.len()) } else { DiceLayout::of_strips(dice) };
    let (top, columns) = (3 * letters.div_ceil(WIDEST), layout.columns.max(letters.min(WIDEST)));
    let mut scene = Scene::new(top + layout.rows, columns);
    scene.origin = Cell::new(1, (columns - letters.min(WIDEST)) / 2);
    for (position, letter) in puzzle.letters.iter().enumerate() {
        let slot = slot(&scene, position);
        scene.text(Cell::new(slot.row - 1, slot.column), letter, Ink::Clue);
        if position % WIDEST == 0 {
            scene.rule(Area::new(slot, 1, WIDEST.min(letters - position)), |_| ());
        }
    }
    let in_scene = |cell: Cell| Cell::new(top + cell.row, (columns - layout.columns) / 2 + cell.column);
    for (number, ((label, cells), faces)) in (1..).zip(layout.dice.iter().zip(dice)) {
        scene.text(in_scene(*label), number, Ink::Clue);
        for (&cell, face) in cells.iter().zip(faces) {
            scene.rule(in_scene(cell).into(), |_| ());
            scene.text(in_scene(cell), face, Ink::Clue);
        }
    }
    let faces = layout.dice.iter().map(|(_, cells)| cells.iter().copied().map(in_scene).collect()).collect();
    Board { scene, faces }
}

/// The box under a letter of the word.
pub(crate) fn slot(scene: &Scene, position: usize) -> Cell {
    Cell::new(scene.origin.row + 3 * (position / WIDEST), scene.origin.column + position % WIDEST)
}
