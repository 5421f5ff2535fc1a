//! Talking a learner through the layer-by-layer method, and following their moves.

use serde_json::json;
use unriddle_core::reasoning::{Judgement, Rating, Verdict, Walkthrough, WalkthroughStep};
use unriddle_core::wording::{counted, list};
use unriddle_core::{Error, Puzzle, Search, facts};

use crate::geometry::sticker;
use crate::pieces::{TURNS, as_move};
use crate::puzzle::piece_name;
use crate::sentences::{hold, side};
use crate::solve::beginner;
use crate::{Colour, Cube, Face, Instruction, Move, Moves, Stage, draw, illustrate};

/// A slip is looked for only in an attempt of at most this many moves, since that takes their number squared.
const MOST_REPLAYED: usize = 300;
/// A shorter attempt is too easily one move from some solution by chance.
const FEWEST_REPLAYED: usize = 3;

impl Walkthrough for Cube {
    fn legend(&self) -> &'static str {
        "Each step shows the cube before it, unfolded around its front, with the next piece in brackets. \
        Each move has its usual name, such as R', and then says what to do. Top, front and right are as you hold the cube."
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
        for (number, stage) in (1..).zip(&beginner::solve(&cube).stages) {
            let mut is_new = true;
            for parts in stage.instructions.split_inclusive(|part| part.ends_step) {
                walked.push(step(&mut cube, parts, (number, stage), is_new));
                is_new &= parts.iter().all(|part| part.moves.turns() == 0);
            }
        }
        Ok(walked)
    }
}

/// Tells one piece or one algorithm, and makes its moves. A stage's first step also has its goal and its idea.
fn step(
    cube: &mut Cube,
    parts: &[Instruction],
    (number, stage): (u16, &Stage),
    is_first: bool,
) -> WalkthroughStep {
    let moves: Moves = parts.iter().flat_map(|part| part.moves.as_slice()).copied().collect();
    let (before, piece, is_a_hold) = (cube.clone(), &parts[0].piece, moves.turns() == 0);
    let (look, stickers) = where_to_look(cube, piece, &moves);
    let look = format!("{} {look}", hold(cube));
    let idea = match moves.turns() {
        0 => "The method builds on that colour, and keeps it at the bottom from here on.",
        1 if piece.is_empty() => "That layer only needs turning into place.",
        _ => &stage.idea,
    };
    let told = parts
        .iter()
        .map(|Instruction { moves, text, .. }| format!(" {} ({moves}).", text.trim_end_matches('.')));
    let goal = (is_first && !is_a_hold).then(|| illustrate::goal(stage));
    let aim = if is_a_hold { String::new() } else { format!(" Goal: {}", stage.goal) };
    WalkthroughStep {
        technique: if is_a_hold { "Holding the cube" } else { stage.name },
        rating: Rating::from_tenths(if is_a_hold { 0 } else { 10 * number }),
        text: [if is_first { format!("{look} {idea}") } else { look.clone() }]
            .into_iter()
            .chain(told)
            .collect(),
        facts: facts([
            ("moves", json!(moves)),
            ("sentences", parts.iter().flat_map(|part| &part.sentences).map(String::as_str).collect()),
            ("hold", json!(before.hold())),
            ("goal", json!(stage.goal)),
            ("piece", json!(piece)),
            ("position", json!(before.facelets())),
        ]),
        hints: [look.clone(), format!("{look} {idea}{aim}")],
        scene: draw::net(&before, &stickers),
        illustrations: goal
            .into_iter()
            .chain(parts.iter().flat_map(|part| illustrate::moves(cube, part)))
            .collect(),
    }
}

fn read(attempt: &str) -> Result<Moves, Error> {
    attempt.parse()
}

/// Which piece is next and where it is, as a sentence and as stickers.
fn where_to_look(cube: &Cube, piece: &[Colour], moves: &Moves) -> (String, Vec<usize>) {
    let stickers = cube.stickers_of(piece);
    if !stickers.is_empty() {
        let shown = |(colour, sticker): (&Colour, &usize)| {
            format!("{colour} on the {} face", side(Face::ALL[sticker / 9]))
        };
        let sides = list(piece.iter().zip(&stickers).map(shown), "and");
        return (format!("Next is the {}, which shows {sides}.", piece_name(piece)), stickers);
    }
    if moves.turns() == 0 {
        let base = cube.turned(moves).centre(Face::D);
        let centre = cube.home(base).map(|face| sticker(face, &[face]));
        return (format!("Look for the {base} centre."), Vec::from_iter(centre));
    }
    let layer = if moves.as_slice()[0].face() == Face::D { Face::D } else { Face::U };
    (format!("Look at the {} layer.", side(layer)), Vec::new())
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
