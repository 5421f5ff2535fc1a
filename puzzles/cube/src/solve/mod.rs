//! The ways to solve a cube.

pub(crate) mod beginner;
mod optimal;
mod options;
pub(crate) mod short;

pub use options::{Method, SolveOptions};
use short::{BoundedSolution, Effort};
use unriddle_core::wording::counted;
use unriddle_core::{Action, Clock, OutOfBudget, Outcome, Reason, Search, Step};

use crate::pieces::{Pieces, Turn, as_move};
use crate::search::Heuristic;
use crate::solution::Target;
use crate::{Cube, Face, Instruction, Moves, Solution, Stage};

const USUAL_MEMORY: u64 = 400_000_000;
/// Up to this length, trying every sequence is quicker than hoping for luck with two phases.
const EXHAUSTIVE: usize = 15;

pub(crate) fn solve(
    cube: &Cube,
    options: &SolveOptions,
    search: &mut Search<'_>,
) -> Result<Outcome<Solution>, OutOfBudget> {
    let mut solution = match options.method {
        Method::Beginner => beginner::solve(cube),
        Method::Short | Method::Optimal => by_search(cube, options, search.clock())?,
    };
    let is_too_long = |&most: &usize| solution.moves().turns() > most && !solution.is_cut_short;
    if let Some(most) = options.max_length.filter(is_too_long) {
        return Ok(Outcome::Unsolvable(format!("this position takes more than {}", counted(most, "turn"))));
    }
    if let Some(robot) = &options.robot {
        solution.plan = robot.plan(cube, &without_rotations(&solution.moves()));
        if solution.plan.is_none() {
            return Ok(Outcome::Unsolvable(
                "the robot gets stuck part of the way through every solution that was tried".to_owned(),
            ));
        }
    }
    for stage in &solution.stages {
        for Instruction { moves, text, .. } in &stage.instructions {
            search
                .trace(|| Step::new(Action::Advance, 0, Reason::new(stage.name, format!("{moves}: {text}"))));
        }
    }
    search.trace(|| Step::new(Action::Solution, 0, Reason::new("solution", "the cube is as it should be")));
    Ok(Outcome::solved(solution))
}

/// Once there is any solution, running out of time only cuts short the search for a better one.
fn by_search(cube: &Cube, options: &SolveOptions, clock: Clock<'_>) -> Result<Solution, OutOfBudget> {
    let goal = options.pattern.as_ref().map_or(Pieces::solved(), Pieces::of);
    let pieces = goal.inverse().then(&Pieces::of(cube));
    let mut found = short::usual(&pieces, two_phase_memory(options), clock)?;
    let is_cut_short = improve(&pieces, &mut found, options, clock).is_err();
    let moves: Moves = found.turns.iter().copied().map(as_move).collect();
    let (name, text) = if options.method == Method::Optimal {
        ("Optimal", "Every shorter sequence is tried first.")
    } else {
        ("Short", "Found in two phases.")
    };
    let goal =
        if options.pattern.is_some() { "The cube shows the pattern." } else { "Each face is one colour." };
    let stages = Vec::from_iter((moves.turns() > 0).then(|| Stage {
        name,
        goal: goal.to_owned(),
        target: Target::of(&cube.turned(&moves), |_| true),
        idea: text.to_owned(),
        instructions: vec![Instruction::new(cube, moves, text)],
    }));
    Ok(Solution {
        stages,
        lower_bound: Some(found.lower_bound),
        pattern: options.pattern.clone(),
        is_cut_short,
        plan: None,
    })
}

/// What the two phases may take. They get no more than the plain table where other searches do most of the work.
fn two_phase_memory(options: &SolveOptions) -> u64 {
    let is_exhaustive =
        options.method == Method::Optimal || options.max_length.is_some_and(|most| most <= EXHAUSTIVE);
    let memory = options.memory.unwrap_or(USUAL_MEMORY);
    if is_exhaustive || options.robot.is_some() { memory.min(Heuristic::PLAIN_BYTES) } else { memory }
}

fn improve(
    pieces: &Pieces,
    found: &mut BoundedSolution,
    options: &SolveOptions,
    clock: Clock<'_>,
) -> Result<(), OutOfBudget> {
    let (most, memory) = (options.max_length.unwrap_or(usize::MAX), options.memory.unwrap_or(USUAL_MEMORY));
    let shorten = |found: &mut BoundedSolution, enough: u32, effort: Effort| {
        short::shorten(pieces, found, enough, effort, two_phase_memory(options), clock)
    };
    if options.method == Method::Optimal {
        // A moment of this often saves the last and longest length, and leaves more to show if time runs out.
        shorten(found, 0, Effort::Brief)?;
        return optimal::prove(pieces, found, most.saturating_add(1), memory, clock);
    }
    if options.max_length.is_none() && options.robot.is_none() {
        shorten(found, short::ALWAYS_ENOUGH, Effort::Long)?;
    }
    if found.turns.len() > most && most > EXHAUSTIVE {
        shorten(found, most as u32, Effort::Endless)?;
    }
    if found.turns.len() > most {
        optimal::prove(pieces, found, most + 1, memory, clock)?;
    }
    if let Some(time) = options.improve {
        // No length was promised, so a time limit only ends this sooner.
        let _ = shorten(found, 0, Effort::Time(time));
    }
    let Some(robot) = &options.robot else { return Ok(()) };
    let (turns, result) = robot.cheapest(pieces, &found.turns, clock);
    if turns.len() <= most {
        found.turns = turns;
    }
    result
}

/// The same turns, each named by the face that its side of the cube started on.
fn without_rotations(moves: &Moves) -> Vec<Turn> {
    let mut centres = Cube::solved();
    let mut turns = Vec::new();
    for &step in moves.as_slice() {
        turns.extend(step.as_turn().map(|turn| 3 * centres.centre(Face::ALL[turn / 3]) as usize + turn % 3));
        step.apply(&mut centres.stickers);
    }
    turns
}
