//! Letter dice as a scene: the word, and under it each die with its faces in a row.

use unriddle_core::Cell;
use unriddle_core::scene::{Area, Ink, Scene};

use crate::puzzle::letters;
use crate::{Choice, Dice};

/// The word takes the first row, and the numbers of its dice the second.
const FIRST_DIE_ROW: usize = 2;

pub(crate) fn scene(puzzle: &Dice, placement: Option<&[Choice]>) -> Scene {
    let word: Vec<String> = match placement {
        Some(placement) => {
            placement.iter().map(|choice| puzzle.dice()[choice.die][choice.face].clone()).collect()
        }
        None => letters(puzzle.word()),
    };
    let widest = puzzle.dice().iter().map(Vec::len).fold(word.len(), usize::max);
    let mut scene = Scene::new(FIRST_DIE_ROW + puzzle.dice().len(), 1 + widest);
    strip(&mut scene, 0, "word", &word);
    for (die, faces) in puzzle.dice().iter().enumerate() {
        strip(&mut scene, FIRST_DIE_ROW + die, &format!("die {}", die + 1), faces);
    }
    for (column, &Choice { die, face }) in (1..).zip(placement.unwrap_or_default()) {
        scene.text(Cell::new(1, column), die + 1, Ink::Answer);
        scene.highlight(Cell::new(FIRST_DIE_ROW + die, 1 + face));
    }
    scene
}

fn strip(scene: &mut Scene, row: usize, label: &str, faces: &[String]) {
    scene.text(Cell::new(row, 0), label, Ink::Faint);
    scene.rule(Area::new(Cell::new(row, 1), 1, faces.len()), |_| ());
    (1..).zip(faces).for_each(|(column, face)| scene.text(Cell::new(row, column), face, Ink::Clue));
}
