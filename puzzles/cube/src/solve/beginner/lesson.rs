//! The cube in a learner's hands, and the instructions given so far.

use crate::{Colour, Cube, Face, Instruction, Move, Moves};

#[derive(Clone)]
pub(super) struct Lesson {
    pub cube: Cube,
    instructions: Vec<Instruction>,
}

impl Lesson {
    /// Starts by turning the cube so that white is down.
    pub fn new(cube: &Cube) -> Self {
        let mut lesson = Self { cube: cube.clone(), instructions: Vec::new() };
        let white = cube.home(Colour::White).expect("a cube has a centre of each colour");
        let axis = if matches!(white, Face::F | Face::B) { Face::R } else { Face::F };
        let text =
            format!("Turn the whole cube so that white is down and {} is up.", cube.centre(white.opposite()));
        lesson.repeat_until(Move::rotation(axis, 1), &text, |cube| cube.centre(Face::D) == Colour::White);
        lesson.end_step();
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
        let mut choices = (0..4).map(|count| Moves::from_iter([turn.times(count)]));
        let moves = choices
            .find(|moves| is_done(&self.cube.turned(moves)))
            .expect("each set-up is asked for only where it exists");
        self.instruct(moves, text);
    }

    /// The set-up turn of the top layer. `goal` completes "Turn the top …".
    pub fn turn_top(&mut self, goal: &str, is_done: impl Fn(&Cube) -> bool) {
        self.repeat_until(Move::turn(Face::U, 1), &format!("Turn the top {goal}."), is_done);
    }

    /// The set-up turn of the whole cube, with white staying down. `goal` completes "Hold the cube with …".
    pub fn hold(&mut self, goal: &str, is_done: impl Fn(&Cube) -> bool) {
        self.repeat_until(Move::rotation(Face::U, 1), &format!("Hold the cube with {goal}."), is_done);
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
            self.cube = self.cube.turned(&moves);
            self.instructions.push(Instruction::new(moves, text));
        }
    }
}

/// Where a piece that the cube certainly has shows each of its colours.
pub(super) fn find<const N: usize>(cube: &Cube, colours: [Colour; N]) -> [Face; N] {
    cube.locate(colours).expect("a legal cube has every piece")
}
