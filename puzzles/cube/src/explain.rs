//! Talking a learner through the layer-by-layer method, and following their moves.

use serde_json::json;
use unriddle_core::reasoning::{Judgement, Rating, Verdict, Walkthrough, WalkthroughStep};
use unriddle_core::wording::{counted, list};
use unriddle_core::{Error, Puzzle, Search, facts};

use crate::geometry::sticker;
use crate::pieces::{TURNS, as_move};
use crate::puzzle::piece_name;
use crate::solve::beginner;
use crate::{Colour, Cube, Face, Instruction, Move, Moves, draw};

/// A slip is looked for only in an attempt of at most this many moves, since that takes their number squared.
const MOST_REPLAYED: usize = 300;
/// A shorter attempt is too easily one move from some solution by chance.
const FEWEST_REPLAYED: usize = 3;

/// Why each of the method's stages works, in their order.
const IDEAS: [&str; 8] = [
    "Gather the white edges around the top centre, with white up. A gap is turned into place first, so that no petal is lost.",
    "Turn the top until a petal's other colour meets its centre. A half turn of that side then takes it straight down.",
    "Bring the corner above its place. Open that slot by turning a side, turn the corner into it, and close it again.",
    "Turn the edge away from its slot and lift the white corner below that slot to meet it. Then put both back together.",
    "Two short sequences each flip two top edges and keep the lower layers. They take a dot to an L, and an L or a line to a cross.",
    "One sequence twists three top corners, and keeps the lower layers and the cross. Start with the top colour of the front left corner on the left, on top or in front, as none, one or two corners are right.",
    "One sequence moves three top corners round. With a matching pair at the back, it matches them all.",
    "One sequence moves three top edges round, in either direction, and leaves the back one alone.",
];

impl Walkthrough for Cube {
    fn legend(&self) -> &'static str {
        "Each picture is the cube before the step, unfolded around its front, with the next piece ringed. \
        R turns the right face clockwise, R' back and R2 by half. x, y, z turn the whole cube like R, U, F."
    }

    fn judge(&self, attempt: &str, _: &mut Search<'_>) -> Result<Judgement, Error> {
        let moves = read(attempt)?;
        let (cube, turns) = (self.turned(&moves), counted(moves.turns(), "turn"));
        let stage = beginner::solve(&cube)
            .stages
            .into_iter()
            .find(|stage| stage.instructions.iter().any(|part| part.moves.turns() > 0));
        let slip = stage.as_ref().and_then(|_| slip(self, moves.as_slice()));
        let (verdict, summary) = match (&stage, &slip) {
            (None, _) => (Verdict::Complete, format!("Solved, in {turns}.")),
            (_, Some((_, message))) => (Verdict::Mistaken, message.clone()),
            (Some(stage), None) => (
                Verdict::OnTrack,
                format!("Not solved after {turns}. Layer by layer, the next stage is: {}.", stage.name),
            ),
        };
        let mistakes =
            slip.iter().map(|(index, message)| json!({"move": index, "message": message})).collect();
        let facts = facts([
            ("mistakes", mistakes),
            ("length", json!(moves.turns())),
            ("position", json!(cube.facelets())),
        ]);
        Ok(Judgement { verdict, summary, facts, caption: cube.caption(), scene: draw::net(&cube, &[]) })
    }

    fn walk(&self, attempt: &str, _: &mut Search<'_>) -> Result<Vec<WalkthroughStep>, Error> {
        let (mut cube, mut walked) = (self.turned(&read(attempt)?), Vec::new());
        for (index, stage) in beginner::solve(&cube).stages.iter().enumerate() {
            for parts in stage.instructions.split_inclusive(|part| part.ends_step) {
                let moves: Moves = parts.iter().flat_map(|part| part.moves.as_slice()).copied().collect();
                let (look, stickers) = where_to_look(&cube, &parts[0].piece, &moves);
                let is_a_hold = moves.turns() == 0;
                let idea = if is_a_hold {
                    "The method builds on white, and keeps it down from here on."
                } else if index > 3 && moves.turns() == 1 {
                    "The top layer only needs turning into place."
                } else {
                    IDEAS[index]
                };
                let told = parts.iter().map(|Instruction { moves, text, .. }| {
                    format!(" {}: {moves}.", text.trim_end_matches('.'))
                });
                let is_new = walked
                    .last()
                    .is_none_or(|last: &WalkthroughStep| last.hints[1].strip_suffix(idea).is_none());
                walked.push(WalkthroughStep {
                    technique: if is_a_hold { "Holding the cube" } else { stage.name },
                    rating: Rating::from_tenths(if is_a_hold { 0 } else { 10 * (index as u16 + 1) }),
                    text: [look.clone(), if is_new { format!(" {idea}") } else { String::new() }]
                        .into_iter()
                        .chain(told)
                        .collect(),
                    facts: facts([
                        ("moves", json!(moves)),
                        ("piece", json!(parts[0].piece)),
                        ("position", json!(cube.facelets())),
                    ]),
                    hints: [look.clone(), format!("{look} {idea}")],
                    scene: draw::net(&cube, &stickers),
                });
                cube = cube.turned(&moves);
            }
        }
        Ok(walked)
    }
}

fn read(attempt: &str) -> Result<Moves, Error> {
    attempt.parse()
}

/// Which piece is next and where it is, as a sentence and as stickers.
fn where_to_look(cube: &Cube, piece: &[Colour], moves: &Moves) -> (String, Vec<usize>) {
    let faces: Option<Vec<Face>> = match *piece {
        [one, other] => cube.locate([one, other]).map(Vec::from),
        [one, other, third] => cube.locate([one, other, third]).map(Vec::from),
        _ => None,
    };
    match faces {
        Some(faces) => {
            let sides = list(
                piece.iter().zip(&faces).map(|(colour, face)| format!("{colour} on the {face} face")),
                "and",
            );
            (
                format!("Next is the {}, which shows {sides}.", piece_name(piece)),
                faces.iter().map(|&face| sticker(face, &faces)).collect(),
            )
        }
        None if moves.turns() == 0 => (
            "Look for the white centre.".to_owned(),
            Vec::from_iter(cube.home(Colour::White).map(|face| sticker(face, &[face]))),
        ),
        None => ("Look at the top layer.".to_owned(), Vec::new()),
    }
}

/// One move that, changed or left out or put in, makes the attempt a solution: its place from 0, and a message.
fn slip(cube: &Cube, moves: &[Move]) -> Option<(usize, String)> {
    let solves = |before: &[Move], middle: Option<Move>, after: &[Move]| {
        cube.turned(&before.iter().copied().chain(middle).chain(after.iter().copied()).collect()).is_solved()
    };
    let at = |index: usize| {
        let (before, made, number) = (&moves[..index], moves[index], index + 1);
        let fitting =
            |after: &[Move]| (0..TURNS).map(as_move).find(|&turn| solves(before, Some(turn), after));
        let message = match fitting(&moves[number..]) {
            Some(right) => format!("Move {number} is {made}. With {right} there, the cube would be solved."),
            None if solves(before, None, &moves[number..]) => {
                format!("Move {number} is {made}. Without it, the cube would be solved.")
            }
            None => {
                format!("With {} before move {number}, the cube would be solved.", fitting(&moves[index..])?)
            }
        };
        Some((index, message))
    };
    // A cube that is one turn from solved only lacks its last move.
    let is_unfinished = (0..TURNS).any(|turn| {
        solves(moves, Some(as_move(turn)), &[])
            && moves.last().and_then(|last| last.as_turn()).is_none_or(|last| last / 3 != turn / 3)
    });
    ((FEWEST_REPLAYED..=MOST_REPLAYED).contains(&moves.len()) && !is_unfinished)
        .then(|| (0..moves.len()).find_map(at))?
}

#[cfg(test)]
mod tests {
    use unriddle_core::{Budget, Generate, Random};

    use super::*;
    use crate::Settings;

    #[test]
    fn following_only_the_next_hint_solves_the_cube() {
        let budget = Budget::unlimited();
        for index in 0..40 {
            let mut cube = Cube::generate(&Settings { moves: Some(30) }, &mut Random::new("hints", 0, index))
                .unwrap()
                .puzzle;
            let mut hints = 0;
            while let Some(step) = cube.walk("", &mut Search::new(&budget)).unwrap().first() {
                cube = cube.turned(&step.facts["moves"].as_str().unwrap().parse().unwrap());
                hints += 1;
                assert!(hints < 40, "the hints go round in circles");
            }
            assert!(cube.is_solved());
        }
    }

    #[test]
    fn one_slip_in_a_solution_is_found() {
        let (cube, budget): (Cube, _) = ("R U F2 D' L".parse().unwrap(), Budget::unlimited());
        for (attempt, verdict, start) in [
            ("L' D F2 U' R'", Verdict::Complete, "Solved, in 5 turns"),
            ("L' D' F2 U' R'", Verdict::Mistaken, "Move 2 is D'. With D there"),
            ("L' D B F2 U' R'", Verdict::Mistaken, "Move 3 is B. Without it"),
            ("L' D U' R'", Verdict::Mistaken, "With F2 before move 3"),
            ("L' D F2 U'", Verdict::OnTrack, "Not solved after 4 turns"),
        ] {
            let judgement = cube.judge(attempt, &mut Search::new(&budget)).unwrap();
            assert!(
                judgement.verdict == verdict && judgement.summary.starts_with(start),
                "{}",
                judgement.summary
            );
        }
    }
}
