//! Prompts, and the marking of replies.

use unriddle::{Engine, Request, Verb, kinds};

use crate::one;

/// The first fault, unless the reply is right.
fn fault(puzzle: &str, reply: &str) -> Option<String> {
    let request = Request::new(Verb::Verify).with_attempt(reply);
    let response = Engine::new().answers(&request, puzzle.as_bytes()).unwrap().remove(0);
    assert_eq!(response.facts["correct"], response.facts["fault"].is_null(), "{response:?}");
    response.facts["fault"].as_str().map(str::to_owned)
}

/// The verdict, and the score with partial credit.
fn scored(puzzle: &str, reply: &str) -> (String, f64) {
    let mut request = Request::new(Verb::Verify).with_attempt(reply);
    request.partial = true;
    let facts = Engine::new().answers(&request, puzzle.as_bytes()).unwrap().remove(0).facts;
    (facts["verdict"].as_str().unwrap().to_owned(), facts["score"].as_f64().unwrap())
}

#[test]
fn for_every_kind_only_a_whole_solution_is_right() {
    for info in kinds()
        .iter()
        .filter(|info| [Verb::Generate, Verb::Prompt].iter().all(|verb| info.verbs.contains(verb)))
    {
        let mut request = Request::new(Verb::Generate).with_kind(info.kind.name);
        request.count = Some(3);
        for made in Engine::new().answers(&request, b"").unwrap() {
            let (puzzle, solution) = (made.facts["puzzle"].as_str().unwrap(), made.solution_line().unwrap());
            let prompt = one(Verb::Prompt, puzzle).facts["prompt"].as_str().unwrap().to_owned();
            assert!(prompt.contains(info.kind.title) && !prompt.contains(solution), "{prompt}");
            assert_eq!(fault(puzzle, solution), None);
            assert_eq!(fault(puzzle, &format!("Let me see… 1, 2.\n<answer>\n{solution}\n</answer>")), None);

            for dressed in [
                format!("So $\\boxed{{\\text{{{solution}}}}}$."),
                format!("<think>Is it <answer>1</answer>?</think>\n\n{solution}"),
                format!("</think>Here it is:\n{solution}\nI hope that helps."),
                format!("<answer>{solution}</answer> It is between <answer> and </answer>."),
                format!("The answer is {solution}."),
                format!("The answer is {solution}. I hope that helps."),
                format!("Answer: {solution}\nThe solution is 4 steps long."),
                format!("<answer>{solution}</answer>\nI used the <answer> tags as asked."),
                format!("<answer>{solution}.</answer> That is, \\boxed{{{solution}}}"),
                format!("It goes between <answer> and </answer>: <answer>{solution}</answer>"),
            ] {
                assert_eq!(fault(puzzle, &dressed), None, "{dressed}");
            }

            let hedged = format!("<answer>{solution}</answer> or <answer>1</answer>");
            let (half, padded) = (&solution[..solution.len() / 2], format!("{solution} maybe"));
            for junk in
                ["", "<answer></answer>", "I give up.", "\0é```", puzzle, &prompt, half, &padded, &hedged]
            {
                assert!(fault(puzzle, junk).is_some(), "{puzzle}: {junk}");
            }
        }
    }
}

#[test]
fn the_first_fault_is_named() {
    let (sudoku, maze, dice) = ("sudoku/4.../..1./.3../...2", "maze/S00/000/10E", "dice ab/ab/ba/cc");
    for (puzzle, reply, expected) in [
        (sudoku, "1423 3214 2341 1432", "r1c1 is given as 4"),
        (sudoku, "4123 3214 2341 14.2", "r4c3 is empty"),
        (sudoku, "4123 3214 2341", "the answer has 12 cells, not 16"),
        (
            "starbattle 1/AABB/CCBB/CCBD/CCDD",
            "**.. .... .... ....",
            "region A takes only one, and has two stars, in r1c1 and r1c2",
        ),
        ("skyscrapers/...../3..../...../...../.....", "213 321 132", "but it sees two"),
        (maze, "0,0 1,1 2,1 2,2", "no passage leads from (0, 0) to (1, 1)"),
        (maze, "0,0 0,2 2,2", "no passage leads from (0, 0) to (0, 2)"),
        (maze, "0,1 0,2 1,2 2,2", "the way does not start at the entry (0, 0)"),
        (maze, "0,0 0,1", "the way ends at (0, 1), which is no exit"),
        ("cube/R U", "R' U'", "the cube is not solved after 2 turns"),
        (dice, "1 1", "die 1 is used twice, for letters 1 and 2"),
        (dice, "1 3", "die 3 has no face for the b, letter 2"),
        (dice, "1 .", "the dice spell 'a', not 'ab'"),
    ] {
        let found = fault(puzzle, reply).unwrap();
        assert!(found.ends_with(expected), "{reply}: {found}");
    }
}

#[test]
fn any_solution_is_right() {
    for (puzzle, replies) in [
        ("sudoku/..../..../..../....", ["4123 3214 2341 1432", "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"]),
        ("maze/S0/0E", ["(0, 0) -> (0, 1) -> (1, 1)", "0,0 1,0 0,0 1,0 1,1"]),
        ("cube/R U", ["U' R'", "U U U R2 R"]),
        ("dice ab/ab/ba", ["1 2", "2:2, 1:2"]),
    ] {
        assert_eq!(replies.map(|reply| fault(puzzle, reply)), [None, None], "{puzzle}");
    }
}

const SUDOKU: &str = "sudoku/4.../..1./.3../...2";

#[test]
fn ruled_lines_and_tables_are_no_cells() {
    for reply in [
        "+---+---+\n|4 1|2 3|\n|3 2|1 4|\n+===+===+\n|2 3|4 1|\n|1 4|3 2|\n+---+---+",
        "Row 1: 4 1 2 3\nRow 2: 3 2 1 4\n**Row 3:** 2 3 4 1\n- Row 4: 1 4 3 2",
        r#"{"answer": [[4,1,2,3],[3,2,1,4],[2,3,4,1],[1,4,3,2]]}"#,
        "```python\ngrid = [[4,1,2,3],[3,2,1,4],[2,3,4,1],[1,4,3,2]]\n```",
        "The completed grid is 4123 3214 2341 1432.",
        "<answer>4123 3214 2341 1432</answer> I put it in `<answer></answer>` tags.",
        "41│23\n32│14\n──┼──\n23│41\n14│32",
        "|4|1|2|3|\n|:-:|:-:|:-:|:-:|\n|3|2|1|4|\n|2|3|4|1|\n|1|4|3|2|",
        r"\boxed{\begin{array}{cc|cc} 4&1&2&3 \\ 3&2&1&4 \\ \hline 2&3&4&1 \\ 1&4&3&2 \end{array}}",
        "The puzzle:\n```\n4...\n..1.\n.3..\n...2\n```\nSolved:\n```\n4123\n3214\n2341\n1432\n```",
    ] {
        assert_eq!(fault(SUDOKU, reply), None, "{reply}");
    }
}

#[test]
fn different_answers_score_nothing_in_either_order() {
    for (puzzle, right, wrong) in [
        (SUDOKU, "4123 3214 2341 1432", "4213 3214 2341 1432"),
        ("maze/S0/0E", "0,0 0,1 1,1", "0,0 1,1"),
        ("cube/R U", "U' R'", "R' U'"),
        ("dice ab/ab/bc", "1 2", "2 1"),
    ] {
        assert_eq!([right, wrong].map(|reply| scored(puzzle, reply).0), ["right", "wrong"]);
        for (one, other) in [(right, wrong), (wrong, right)] {
            for reply in [
                format!("<answer>{one}</answer> or <answer>{other}</answer>"),
                format!("\\boxed{{{one}}} <answer>{other}</answer>"),
                format!("<answer>\\boxed{{{one}}} \\boxed{{{other}}}</answer>"),
                format!("Answer: {one}\nNo, wait.\nAnswer: {other}"),
                format!("```\n{one}\n```\n```\n{other}\n```"),
                format!("{one}\nor\n{other}"),
            ] {
                assert_eq!(scored(puzzle, &reply), ("malformed".to_owned(), 0.0), "{reply}");
            }
        }
    }
}

#[test]
fn partial_credit_is_for_progress_alone() {
    let (stars, maze) = ("starbattle 1/AABB/CCBB/CCBD/CCDD", "maze/S000/1110/E000");
    let nonogram = "nonogram/rows 3 1 2/columns 3 1,1 1";
    for (puzzle, reply) in [
        (SUDOKU, "4... ..1. .3.. ...2"),
        (SUDOKU, "4111 1111 1311 1112"),
        (SUDOKU, "1123 3214 2341 1432"),
        (stars, ".... .... .... ...."),
        (stars, "[**** **** **** ****]"),
        (nonogram, "### ### ###"),
        (nonogram, ".#. ... ..."),
        (maze, "0,0"),
        (maze, "0,0 2,0"),
        (maze, "2,1 2,0"),
    ] {
        let (verdict, score) = scored(puzzle, reply);
        assert!(verdict == "wrong" && score == 0.0, "{reply}: {verdict} {score}");
    }
    for (puzzle, replies) in [
        (SUDOKU, ["41.. ..1. .3.. ...2", "4123 3214 .3.. ...2", "4123 3214 2341 14.2"]),
        (nonogram, ["... #.. ...", "### ... ...", "### #.. #.."]),
        (maze, ["0,0 0,1", "0,0 0,1 0,2 0,3", "0,0 0,1 0,2 0,3 1,3 2,3 2,2 2,1 2,0 1,0"]),
    ] {
        let [least, more, most] = replies.map(|reply| scored(puzzle, reply).1);
        assert!(0.0 < least && least < more && more < most && most < 1.0, "{puzzle}: {least} {more} {most}");
    }
}
