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

/// Rows in the forms of the public sets, each with some that must not be read as the others are.
fn datasets() -> Vec<String> {
    let proper: Vec<&str> = MANY.lines().filter(|line| line.len() == 81).collect();
    let solutions = answers(&Request::new(Verb::Solve).with_detail(Detail::Line), &proper.join("\n"), 99).0;
    let forms: [(&str, &str, &[&str]); 14] = [
        ("", "P", &["P P", "S"]),
        ("quizzes,solutions\n", "Z,S", &["Z,Z", ",S", "\"Z,S\nZ,S\nZ\",S", "Z", ""]),
        ("id,puzzle,solution,clues,difficulty\r\n", "N,P,S,N,R\r", &["N,S,P,N,R\r", "# P\r"]),
        ("original,puzzle\n", "O,P", &["O,O"]),
        ("author;puzzle\n", "W W;P", &["#W;P", "W;\"P\"", "W;;P", "[W];P"]),
        ("", "T", &["T/diagonals", "queens/P", "T T"]),
        ("kind,puzzle,id\n", "sudoku,T,H", &["killer,T,H", "windoku,P,H"]),
        ("", r#"{"kind":"sudoku","puzzle":"T"}"#, &[r#"{"kind":"jigsaw","puzzle":"T"}"#]),
        ("puzzle\tdiagonal\n", "P\t0", &["P\t1", "P\tyes"]),
        ("", "P,S", &["P,Z", "P;S", "P,S,N"]),
        ("", "H Z  R", &["H Z  killer", "H Z  16x16"]),
        ("", "P ED=R/R/R # 9x9", &["P ED=R/R/R # 6x6", "P # diagonal"]),
        (
            "",
            r#"{"id": N, "puzzle": "P", "solution": "S"}"#,
            &[r#"{"id": 0N, "puzzle": "P", "solution": "S"}"#, "P"],
        ),
        (
            "[\n",
            r#"  {"puzzle": "P", "diagonal": false},"#,
            &[r#"  {"puzzle": "P", "diagonal": true},"#, "  {"],
        ),
    ];
    let random = &mut Random::new("bulk", 2, 0);
    let mut row = |usual: &str, odd: &[&str]| {
        let (index, form) =
            (random.below(proper.len()), if random.chance(0.01) { *random.pick(odd) } else { usual });
        let puzzle = if random.chance(0.01) {
            format!("{:.<81}", random.pick(&["12", "22"]))
        } else {
            proper[index].to_owned()
        };
        let field = |mark: char| match mark {
            'P' => puzzle.clone(),
            'O' => proper[0].to_owned(),
            'W' => (0..=random.below(9)).map(|_| char::from(b'a' + random.below(26) as u8)).collect(),
            'T' => (0..9).fold("sudoku".to_owned(), |text, row| text + "/" + &puzzle[9 * row..][..9]),
            'Z' => puzzle.replace('.', "0"),
            'S' => solutions[index].split(' ').nth(1).unwrap().to_owned(),
            'N' => random.below(2000).to_string(),
            'R' => format!("{:.1}", random.below(120) as f64 / 10.0),
            'H' => format!("{:012x}", random.below(1 << 30) << 17),
            _ => mark.to_string(),
        };
        form.chars().map(field).collect::<String>() + "\n"
    };
    forms
        .map(|(head, usual, odd)| head.to_owned() + &(0..1500).map(|_| row(usual, odd)).collect::<String>())
        .into()
}

#[test]
fn every_form_of_dataset_gets_the_answers_of_its_rows_alone() {
    let said = |request: &Request, text: &str, piece: usize| {
        let (mut all, mut responses) = (Vec::new(), 0);
        let respond = |response: unriddle::Response| {
            let whole = format!("{} {:?}", serde_json::to_string(&response).unwrap(), response.text(false));
            let numbered = response.line().unwrap().lines().zip(response.input_line.unwrap_or(0)..);
            all.extend(numbered.map(|(line, number)| format!("{number} {line} {whole}")));
            responses += 1;
            ControlFlow::Continue(())
        };
        Engine::new().run(request, Pieces(text.as_bytes(), piece), &Budget::unlimited(), respond).unwrap();
        (all, responses)
    };
    let (solve, mut count) = (Request::new(Verb::Solve), Request::new(Verb::Count));
    count.limit = Some(3);
    let asked = [
        (&solve, Detail::Lines),
        (&solve, Detail::Facts),
        (&count, Detail::Lines),
        (&count, Detail::Facts),
        (&count, Detail::Text),
    ];
    for text in datasets() {
        for (request, detail) in asked {
            // Pieces of a few lines are too short for a run.
            let [(alone, _), (together, responses)] =
                [500, usize::MAX].map(|piece| said(&request.clone().with_detail(detail), &text, piece));
            assert_eq!(together.iter().zip(&alone).find(|(one, other)| one != other), None);
            assert_eq!(together.len(), alone.len());
            assert!(
                detail != Detail::Lines || responses < 1000,
                "{responses} responses for {}",
                &text[..300]
            );
        }
    }
}

#[test]
fn a_hash_beside_a_sudoku_is_no_star_battle() {
    let line = format!("339ec7420000 {}  1.2", MANY.lines().find(|line| line.len() == 81).unwrap());
    let answers = Engine::new().answers(&Request::new(Verb::Solve), line.as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer.kind)), [Some("sudoku")]);
}

#[test]
fn bulk_work_heeds_the_options() {
    let (text, request) = (MANY.repeat(10), Request::new(Verb::Solve).with_detail(Detail::Lines));
    for request in [request.clone().with_option("size", 16), request.clone().with_option("method", "dfs")] {
        assert!(answers(&request, &text, usize::MAX).0.iter().all(|line| line.contains("invalid")));
    }
}
