//! The cube in a learner's hands, and the instructions given so far.

use crate::{Colour, Cube, Face, Instruction, Move, Moves};

#[derive(Clone)]
pub(super) struct Lesson {
    pub cube: Cube,
    instructions: Vec<Instruction>,
}

impl Lesson {
    /// Starts by turning the cube so that `base` is at the bottom.
    pub fn new(cube: &Cube, base: Colour) -> Self {
        let mut lesson = Self { cube: cube.clone(), instructions: Vec::new() };
        lesson.rotate(upturn(cube, base), &format!("the {base} centre to the bottom"));
        lesson
    }

    pub fn take_instructions(&mut self) -> Vec<Instruction> {
        self.end_step();
        std::mem::take(&mut self.instructions)
    }

    fn end_step(&mut self) {
        self.instructions.iter_mut().last().into_iter().for_each(|last| last.ends_step = true);
    }

    /// Performs a sequence that is learnt by heart.
    pub fn perform(&mut self, algorithm: &str, text: &str) {
        self.instruct(algorithm.parse().expect("algorithms are written in the usual notation"), text);
        self.end_step();
    }

    /// Makes a move as often as it takes, which may be never, and gives that as one instruction.
    pub fn repeat_until(&mut self, turn: Move, text: &str, is_done: impl Fn(&Cube) -> bool) {
        self.instruct(repeated(&self.cube, turn, is_done), text);
    }

    /// The set-up turn of the top layer. `goal` completes "Turn the top …".
    pub fn turn_top(&mut self, goal: &str, is_done: impl Fn(&Cube) -> bool) {
        self.repeat_until(Move::turn(Face::U, 1), &format!("Turn the top {goal}."), is_done);
    }

    /// The set-up turn of the whole cube, with the base staying down. `goal` completes "Bring …".
    pub fn hold(&mut self, goal: &str, is_done: impl Fn(&Cube) -> bool) {
        self.rotate(repeated(&self.cube, Move::rotation(Face::U, 1), is_done), goal);
    }

    fn rotate(&mut self, rotation: Moves, goal: &str) {
        let [top, front] = self.cube.turned(&rotation).hold();
        self.instruct(rotation, &format!("Bring {goal}: hold {top} on top and {front} in front."));
    }

    /// Works through the pieces that `pending` lists, always taking the one that needs the fewest turns.
    pub fn easiest_first<const N: usize>(
        &mut self,
        pending: impl Fn(&Cube) -> Vec<[Colour; N]>,
        place: impl Fn(&mut Self, [Colour; N]),
    ) {
        loop {
            let attempts = pending(&self.cube).into_iter().map(|piece| {
                let mut attempt = Self { cube: self.cube.clone(), instructions: Vec::new() };
                place(&mut attempt, piece);
                attempt
                    .instructions
                    .iter_mut()
                    .for_each(|part| (part.piece, part.ends_step) = (piece.to_vec(), false));
                attempt.end_step();
                attempt
            });
            let turns = |attempt: &Self| {
                attempt.instructions.iter().map(|instruction| instruction.moves.turns()).sum::<usize>()
            };
            let Some(easiest) = attempts.min_by_key(turns) else { return };
            self.cube = easiest.cube;
            self.instructions.extend(easiest.instructions);
        }
    }

    fn instruct(&mut self, moves: Moves, text: &str) {
        if !moves.as_slice().is_empty() {
            let after = self.cube.turned(&moves);
            self.instructions.push(Instruction::new(&self.cube, moves, text));
            self.cube = after;
        }
    }
}

/// A move, made as often as it takes.
fn repeated(cube: &Cube, turn: Move, is_done: impl Fn(&Cube) -> bool) -> Moves {
    let mut choices = (0..4).map(|count| Moves::from_iter([turn.times(count)]));
    choices.find(|moves| is_done(&cube.turned(moves))).expect("each set-up is asked for only where it exists")
}

/// The turn of the whole cube that brings a colour's centre to the bottom.
pub(super) fn upturn(cube: &Cube, base: Colour) -> Moves {
    let axis = if matches!(find(cube, [base]), [Face::F | Face::B]) { Face::R } else { Face::F };
    repeated(cube, Move::rotation(axis, 1), |cube| cube.centre(Face::D) == base)
}

/// Where a piece that the cube certainly has shows each of its colours.
pub(super) fn find<const N: usize>(cube: &Cube, colours: [Colour; N]) -> [Face; N] {
    cube.locate(colours).expect("a legal cube has every piece")
}
