//! A cube in words.

use unriddle_core::wording::{counted, list};
use unriddle_core::{Code, Error};
use unriddle_text::quiz::{Quiz, is_a_stretch, without_full_stop};

use crate::{Cube, Face, Moves};

impl Quiz for Cube {
    type Answer = Moves;

    fn question(&self) -> String {
        let facelets = self.facelets();
        let face = |face: Face| {
            let rows = [0, 3, 6].map(|row| &facelets[9 * face as usize + row..][..3]);
            format!("{}: {}", face.letter(), rows.join(" "))
        };
        format!(
            "The faces are U (up), R (right), F (front), D (down), L (left) and B (back). Each is given as three rows, \
             seen from outside: U with B at its top, D with F at its top, and the others with U at their top. A \
             sticker is written as the face whose centre has its colour. The centres are {}.\n\n{}",
            list(Face::ALL.map(|face| format!("{} {}", face.letter(), self.centre(face))), "and"),
            Face::ALL.map(face).join("\n")
        )
    }

    fn answer_form(&self) -> String {
        "Write the moves with spaces between them. A face's letter turns it a quarter turn clockwise, as seen from \
         outside; add ' to turn it anticlockwise, or 2 for a half turn. x, y and z turn the whole cube as R, U and F \
         do, and later letters name the faces as it is then held."
            .to_owned()
    }

    fn read_answer(&self, text: &str) -> Result<Moves, Error> {
        without_full_stop(text).parse()
    }

    fn is_a_draft(&self, draft: &Moves, answer: &Moves) -> bool {
        is_a_stretch(draft.as_slice(), answer.as_slice())
    }

    fn mark(&self, moves: &Moves) -> Result<(), Error> {
        if self.turned(moves).is_solved() {
            return Ok(());
        }
        Err(Code::Mistake.error(format!("the cube is not solved after {}", counted(moves.turns(), "turn"))))
    }
}
