//! Answering many lines at once must not change any answer.

use std::io::Read;
use std::ops::ControlFlow;

use unriddle::{Budget, Detail, Engine, Random, Request, Verb};

const MANY: &str = include_str!("../../../samples/many-sudokus.txt");

/// Hands out a text in pieces of one size, as a pipe would.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// Each puzzle's line of answer, with any message, and the number of responses.
fn answers(request: &Request, text: &str, piece: usize) -> (Vec<String>, usize) {
    let (mut lines, mut responses) = (Vec::new(), 0);
    let respond = |response: unriddle::Response| {
        let numbered = response.line().unwrap().lines().zip(response.input_line.unwrap_or(0)..);
        lines.extend(numbered.map(|(line, number)| format!("{number} {line} {:?}", response.message)));
        responses += 1;
        ControlFlow::Continue(())
    };
    Engine::new().run(request, Pieces(text.as_bytes(), piece), &Budget::unlimited(), respond).unwrap();
    (lines, responses)
}

#[test]
fn bulk_answers_are_those_of_each_line_alone() {
    let proper: Vec<&str> = MANY.lines().filter(|line| line.len() == 81).collect();
    let odd = [
        proper[0].replace('.', "0"),
        proper[0].replacen('.', "0", 1),
        proper[1].replacen('.', "?", 1),
        proper[2][1..].to_owned(),
        format!("{:.<81}", "12"),
        format!("{:.<81}", "22"),
        format!("{:.<81}", "12345678.........9"),
        format!("{:-<81}", "# a comment"),
        format!("{:<81}", "A title of just the same width"),
        format!("{:1<81}\n{:1<81}\n{:1<81}\n", "1S", "10", "1E"),
        format!("sudoku\n{}", proper[3]),
        "0".repeat(81),
        "maze/SE".to_owned(),
        String::new(),
    ];
    let random = &mut Random::new("bulk", 1, 0);
    for (line_end, piece, oddness) in
        [("\n", usize::MAX, 0.01), ("\n", usize::MAX, 0.001), ("\r\n", 5000, 0.01), ("\n", 8192, 0.1)]
    {
        let mut line =
            |_| if random.chance(oddness) { random.pick(&odd).as_str() } else { random.pick(&proper) };
        let text = (0..12_000).map(&mut line).collect::<Vec<_>>().join("\n").replace('\n', line_end);
        let [(alone, _), (together, responses)] = [Detail::Line, Detail::Lines]
            .map(|detail| answers(&Request::new(Verb::Solve).with_detail(detail), &text, piece));
        assert_eq!(together, alone);
        assert!(responses < 9000, "hardly any lines were answered together");
    }
}

#[test]
fn bulk_work_heeds_the_options() {
    let (text, request) = (MANY.repeat(10), Request::new(Verb::Solve).with_detail(Detail::Lines));
    for request in [request.clone().with_option("size", 16), request.clone().with_option("method", "dfs")] {
        assert!(answers(&request, &text, usize::MAX).0.iter().all(|line| line.contains("invalid")));
    }
}
