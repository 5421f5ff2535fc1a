//! A cube in words.

use unriddle_core::wording::counted;
use unriddle_core::{Code, Error, Search};
use unriddle_text::quiz::Quiz;

use crate::{Cube, Face, Moves};

impl Quiz for Cube {
    fn question(&self) -> String {
        let facelets = self.facelets();
        let face = |face: Face| {
            let rows = [0, 3, 6].map(|row| &facelets[9 * face as usize + row..][..3]);
            format!("{}: {}", face.letter(), rows.join(" "))
        };
        format!(
            "The faces are U (up), R (right), F (front), D (down), L (left) and B (back). Each is given as three rows, \
             seen from outside: U with B at its top, D with F at its top, and the others with U at their top. A \
             sticker is written as the face whose centre has its colour.\n\n{}",
            Face::ALL.map(face).join("\n")
        )
    }

    fn answer_form(&self) -> String {
        "Write the moves with spaces between them. A face's letter turns it a quarter turn clockwise, as seen from \
         outside; add ' to turn it anticlockwise, or 2 for a half turn."
            .to_owned()
    }

    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        let moves: Moves = answer.parse()?;
        if self.turned(&moves).is_solved() {
            return Ok(());
        }
        Err(Code::Mistake.error(format!("the cube is not solved after {}", counted(moves.turns(), "turn"))))
    }
}
