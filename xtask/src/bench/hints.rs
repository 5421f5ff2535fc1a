//! Hints, timed at every stage of a puzzle by a player who writes down what each one says.

use super::measure::{spread, timed, unriddle};
use super::sets::Row;
use crate::shell::Result;

/// A hint whose steps are rated up to this should take no more than so many ms.
const QUICK_HINTS: (f64, f64) = (7.0, 50.0);
/// A hint that takes longer is timed this often again, to tell it from a moment when the machine was busy.
const RETRIES: usize = 5;

/// The numbers in each value that some JSON has for a key.
fn numbers(json: &str, key: &str) -> Vec<f64> {
    let key = format!("\"{key}\":");
    let values = json.split(&key).skip(1).filter_map(|rest| rest.split('"').next());
    values.flat_map(|value| value.split(['[', ']', ','])).filter_map(|number| number.parse().ok()).collect()
}

/// A cell as the player has it.
#[derive(Clone)]
enum Mark {
    Blank,
    Entry(char),
    Notes(Vec<usize>),
}

impl Mark {
    fn written(&self) -> String {
        match self {
            Self::Blank => ".".to_owned(),
            Self::Entry(entry) => entry.to_string(),
            Self::Notes(values) if values.is_empty() => "x".to_owned(),
            Self::Notes(values) => format!("[{}]", values.iter().map(usize::to_string).collect::<String>()),
        }
    }
}

/// Hints one puzzle in `step` to its end, for a player who notes candidates only when a hint places nothing, and for
/// one who always does.
pub fn time(title: &str, rows: &[Row], step: usize) -> Result {
    let rows: Vec<&Row> = rows.iter().step_by(step).collect();
    play(&format!("{title}, without notes"), &rows, false)?;
    play(&format!("{title}, with notes"), &rows, true)
}

/// The largest candidate that a player would note, or 0 where a cell has only two possibilities.
fn largest_note(row: &Row) -> usize {
    match row.puzzle.split(['/', ' ']).next() {
        Some("starbattle" | "binary" | "nonogram") => 0,
        Some("kakuro") => 9,
        _ => row.columns,
    }
}

fn play(title: &str, rows: &[&Row], keeps_notes: bool) -> Result {
    let ((hardest, limit), mut times, mut slow) = (QUICK_HINTS, Vec::new(), Vec::new());
    for row in rows {
        let largest = largest_note(row);
        let start = |solved: char| match solved != '#' && keeps_notes && largest > 0 {
            true => Mark::Notes((1..=largest).collect()),
            false => Mark::Blank,
        };
        let mut attempt: Vec<Mark> = row.solution.chars().map(start).collect();
        loop {
            let lines: Vec<String> =
                attempt.chunks(row.columns).map(|line| line.iter().map(Mark::written).collect()).collect();
            let mut hint = unriddle("hint --json --level 3");
            let (seconds, printed) = timed(hint.args([&row.puzzle, "--attempt", &lines.join("/")]))?;
            let ratings = numbers(&printed, "rating");
            if ratings.is_empty() {
                break;
            } else if ratings.iter().all(|&rating| rating <= hardest) {
                times.push(1000.0 * seconds);
                slow.extend((1000.0 * seconds > limit).then_some(hint));
            }
            let cell = |fact: &[f64]| fact[0] as usize * row.columns + fact[1] as usize;
            let places = numbers(&printed, "places");
            for fact in numbers(&printed, "eliminates").chunks(3).filter(|_| keeps_notes || places.is_empty())
            {
                let is_left = |value: &usize| *value != fact[2] as usize;
                match &mut attempt[cell(fact)] {
                    Mark::Notes(values) => values.retain(is_left),
                    mark @ Mark::Blank => *mark = Mark::Notes((1..=largest).filter(is_left).collect()),
                    Mark::Entry(_) => {}
                }
            }
            for cell in places.chunks(3).map(cell) {
                attempt[cell] = Mark::Entry(row.solution.as_bytes()[cell].into());
            }
        }
    }
    let count = times.len();
    println!("\nms from start to exit of {count} hints rated up to {hardest}, {title}: {}", spread(times, 1));
    println!("  {} took more than {limit}", slow.len());
    let mut least = vec![f64::INFINITY; slow.len()];
    for _ in 0..RETRIES {
        for (hint, least) in slow.iter_mut().zip(&mut least) {
            *least = least.min(1000.0 * timed(hint)?.0);
        }
    }
    if !slow.is_empty() {
        println!("  in the quickest of {RETRIES} more runs, those took {}", spread(least, 1));
    }
    Ok(())
}
