//! The responses for puzzles that were solved in bulk. A test holds them to those of the verbs.

use super::BareLines;
use super::stencil::{MARKS, Stencil};
use crate::command::{Query, Task};
use crate::view::View;
use crate::{Detail, Response};

/// What a query wants, where that follows from a puzzle's only solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Bare lines, in one response.
    Solutions,
    Counts,
    /// A response for each puzzle, or a stencil.
    SolutionFacts,
    CountFacts,
    CountText,
}

impl Wanted {
    pub fn of(query: &Query<'_>, detail: Detail) -> Option<Self> {
        match (query.task, detail) {
            _ if query.has_many_answers => None,
            (Task::Solve { .. }, Detail::Lines) => Some(Self::Solutions),
            (Task::Solve { .. }, Detail::Facts) => Some(Self::SolutionFacts),
            // A count that stops at one is not known to be exact.
            (Task::Count { limit: Some(..=1) }, _) => None,
            (Task::Count { .. }, Detail::Lines) => Some(Self::Counts),
            (Task::Count { .. }, Detail::Facts) => Some(Self::CountFacts),
            (Task::Count { .. }, Detail::Text) => Some(Self::CountText),
            _ => None,
        }
    }

    /// `puzzles` and `solutions` are bare lines.
    pub fn responses(
        self,
        (kind, bare): (&'static str, BareLines),
        puzzles: &[u8],
        solutions: String,
        as_stencil: bool,
    ) -> Vec<Response> {
        let (stride, count) = (bare.width + 1, puzzles.len() / (bare.width + 1));
        let with_line = |line: String| Response { line: Some(line), ..Response::ok(Some(kind)) };
        let response = |puzzle: &str, solution: &str| match self {
            Self::SolutionFacts => {
                let mut facts = (bare.facts)(puzzle, Some(solution));
                facts.insert("unique".to_owned(), true.into());
                Response { facts, ..with_line(solution.to_owned()) }
            }
            Self::CountFacts => {
                let mut facts = (bare.facts)(puzzle, None);
                facts.extend([("count".to_owned(), "1".into()), ("exact".to_owned(), true.into())]);
                Response { facts, ..with_line("1".to_owned()) }
            }
            _ => Response { view: Some(View::of_lines(["1 solution"])), ..with_line("1".to_owned()) },
        };
        let dotted = || Vec::from_iter(puzzles.iter().map(|&cell| if cell == b'0' { b'.' } else { cell }));
        match self {
            Self::Solutions => vec![with_line(solutions)],
            Self::Counts => vec![with_line("1\n".repeat(count - 1) + "1")],
            _ if as_stencil => {
                let lines = match self {
                    Self::SolutionFacts => [dotted(), solutions.into_bytes()],
                    Self::CountFacts => [dotted(), Vec::new()],
                    _ => Default::default(),
                };
                let [puzzle, solution] = MARKS.map(|mark| mark.to_string().repeat(bare.width));
                let stencil = Some(Box::new(Stencil { width: bare.width, lines, count }));
                vec![Response { stencil, ..response(&puzzle, &solution) }]
            }
            _ => {
                let puzzles = String::from_utf8(dotted()).expect("a bare line is ASCII");
                let cells = (0..count).map(|index| index * stride..index * stride + bare.width);
                cells.map(|cells| response(&puzzles[cells.clone()], &solutions[cells])).collect()
            }
        }
    }
}
