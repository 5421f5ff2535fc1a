//! Plans, replayed action by action from the robot's own description.

use unriddle_core::{Budget, Generate, Puzzle, Random, Search};

use super::*;
use crate::{Method, Settings, SolveOptions};

/// The cube after a plan, or `None` if the robot could not do it. Every state that the tokens allow is followed.
fn performed(robot: &Robot, cube: &Cube, plan: &Plan) -> Option<Cube> {
    let Description { start, end, actions, .. } = &robot.description;
    let mut ways = vec![(start.clone(), cube.turned(&robot.held))];
    assert_eq!(plan.start, [Face::U, Face::F].map(|face| ways[0].1.centre(face)));
    for token in &plan.actions {
        let after = |token: &str, ways: &[(file::State, Cube)]| -> Vec<_> {
            let named = actions.iter().filter(|action| action.token == token);
            named
                .flat_map(|action| {
                    ways.iter()
                        .filter_map(|(state, cube)| Some((action.after(state)?, cube.turned(&action.moves))))
                })
                .collect()
        };
        ways.extend(after("", &ways));
        ways = after(token, &ways);
        ways.sort_by(|one, other| one.0.cmp(&other.0));
        ways.dedup();
    }
    ways.into_iter()
        .find(|(state, _)| end.iter().all(|(part, value)| state[part] == *value))
        .map(|(_, cube)| cube)
}

fn planned(robot: &Robot, cube: &Cube, method: Method) -> Plan {
    let options = SolveOptions { robot: Some(robot.clone()), ..method.into() };
    let plan =
        cube.solve_with(&options, &mut Search::new(&Budget::unlimited())).solution().unwrap().plan.unwrap();
    assert!(performed(robot, cube, &plan).is_some_and(|cube| cube.is_solved()), "{plan:?}");
    plan
}

#[test]
fn every_robot_solves_a_cube_more_cheaply_than_by_translating_the_short_solution() {
    let cube = Cube::generate(&Settings::default(), &mut Random::new("robot", 0, 0)).unwrap().puzzle;
    let short: Vec<Turn> = cube
        .solve()
        .solution()
        .unwrap()
        .moves()
        .as_slice()
        .iter()
        .filter_map(|turn| turn.as_turn())
        .collect();
    for (name, held) in [
        ("cubotino", "scanned"),
        ("cubotino-base", ""),
        ("mindcuber", "x"),
        ("five-motor", ""),
        ("two-gripper", ""),
    ] {
        let robot = Robot::new(name, held, Minimise::Actions).unwrap();
        assert!(
            planned(&robot, &cube, Method::Short).count < robot.plan(&cube, &short).unwrap().count,
            "{name}"
        );
        planned(&robot, &cube, Method::Beginner);
    }
}

#[test]
fn a_translation_is_the_cheapest() {
    let program = |name, scramble: &str| {
        planned(
            &Robot::new(name, "", Minimise::Seconds).unwrap(),
            &scramble.parse().unwrap(),
            Method::Optimal,
        )
    };
    assert_eq!(program("mindcuber", "D U2").actions, ["turn'", "flip", "flip", "turn2"]);
    assert_eq!(program("cubotino-base", "D2").program, "S3R1R1S3");
    assert_eq!(program("five-motor", "U D'").seconds, 0.1);
    assert_eq!(program("five-motor", "B").count, 13);
    assert_eq!(program("two-gripper", "R R'").program, "");
}

#[test]
fn a_faulty_robot_is_refused_with_the_cause() {
    let with = |action: &str| {
        format!("name = 'Mine'\nstart = {{ arm = 0 }}\nactions = [\n{{ token = 'a', {action} }}]")
    };
    for (text, cause) in [
        ("cubotina".to_owned(), "neither a robot file nor one of cubotino"),
        (with("move = 'D'"), "line 4 of the robot file: unknown field `move`"),
        (with("moves = 'Q'"), "'Q' is not a move"),
        (with("moves = 'R L'"), "turns more than one face"),
        (with("moves = 'D'"), "only 1 face"),
        (with("add = { arm = 1 }"), "more than 32 states"),
        (with("set = { leg = 1 }"), "action 1 names the part 'leg'"),
        (with("seconds = -1"), "from 0 to 100"),
    ] {
        let message = Robot::new(&text, "", Minimise::Actions).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
