//! Letter dice: reasons, counts, real sets, attempts, word lists and new puzzles.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;
use unriddle::dice::Draft;
use unriddle::{
    BigUint, Budget, Code, Detail, Dice, Engine, Enumerate, Level, Puzzle, Random, Request, Response, Search,
    Status, Verb,
};

use crate::one;

fn answers(request: Request, input: &str) -> Vec<Response> {
    Engine::new().answers(&request, input.as_bytes()).unwrap()
}

fn lines(request: Request, input: &str) -> Vec<String> {
    answers(request, input).iter().filter_map(|response| Some(response.line()?.to_owned())).collect()
}

fn count(text: &str) -> String {
    text.parse::<Dice>().unwrap().count().unwrap().solutions.to_string()
}

fn reason(text: &str) -> String {
    let response = one(Verb::Solve, text);
    assert_eq!(response.status, Status::Unsolvable, "{text}");
    response.message.unwrap()
}

fn factorial(number: usize) -> BigUint {
    (1..=number).product()
}

/// One of thousands of different letters.
fn letter(number: usize) -> char {
    char::from_u32(0x4e00 + number as u32).unwrap()
}

/// Different letters, each with a die that has it and some others.
fn all_different(dice: usize, mut others: impl FnMut(usize) -> Vec<usize>) -> Dice {
    let die = |own: usize| others(own).into_iter().chain([own]).map(letter).collect::<String>();
    Draft::new((0..dice).map(letter).collect::<String>(), (0..dice).map(die)).validate().unwrap()
}

#[test]
fn an_impossible_word_gets_its_smallest_reason() {
    for (text, expected) in [
        ("dice BOOK/rosetta-abc", "the word needs B, O and O, and only dice 1 and 15 carry those letters"),
        ("dice QUIZ/big-boggle", "the word needs QU and Z, and only die 9 carries those letters"),
        ("dice abcxx/ab/bc/ca/xa/y", "the word needs x and x, and only die 4 carries that letter"),
        ("dice abc/ab a c/b/x", "the word needs ab/a and c, and only die 1 carries those letters"),
        ("dice qat/boggle-new", "no die can show the q, letter 1 of the word"),
        ("dice aaa/a/a", "the word needs 3 dice, but there are only 2"),
    ] {
        assert_eq!(reason(text), expected);
    }
    assert_eq!(one(Verb::Explain, "dice aaa/a/a").status, Status::Unsolvable);
}

#[test]
fn letters_match_across_case_and_composition_but_not_accents() {
    for (text, expected) in [
        ("dice AN\u{303}O/a/ñ/o", "1"),
        ("dice año/a/n/o", "0"),
        ("dice ας/Α/Σ", "1"),
        ("dice a b/ab/ab", "2"),
        ("dice quiz/Qu q/u/i/z", "2"),
        ("dice quiz/[Qu]/i/z", "1"),
        ("dice ño/?x/_o", "3"),
        ("dice qu/?", "0"),
        ("dice w9/m/6", "0"),
        ("dice w9/mw/6/turn: 69 MW", "2"),
    ] {
        assert_eq!(count(text), expected, "{text}");
    }
}

#[test]
fn a_real_set_serves_by_name_or_by_option() {
    assert_eq!(count("dice INCONSEQUENTIALLY/big-boggle"), "1643844438384");
    let with = |verb, dice: &str| Request::new(verb).with_option("dice", dice);
    assert_eq!(lines(with(Verb::Count, "boggle-new"), "quiz\ndice maze\n\nfork\n"), ["5", "124", "0"]);
    assert_eq!(lines(with(Verb::Count, "# mine\ndice ab\nab\nam\n").with_option("turn", true), "wa"), ["1"]);
    assert_eq!(
        answers(with(Verb::Explain, "boggle-new"), "quiz")[0].facts["steps"].as_array().unwrap().len(),
        3
    );
    for (dice, text, code) in [("boggle", "quiz", Code::BadOption), ("a,b", "dice ab\na\nb", Code::Conflict)]
    {
        assert_eq!(answers(with(Verb::Solve, dice), text)[0].code, Some(code));
    }
}

#[test]
fn large_counts_are_exact() {
    let sixes = format!("dice {}{}", "a".repeat(20), "/aaaaaa".repeat(20));
    assert_eq!(count(&sixes), (factorial(20) * 6u64.pow(20)).to_string());
    let counted = |puzzle: Dice| puzzle.count().unwrap().solutions;
    assert_eq!(
        counted(all_different(60, |own| (0..60).filter(|&other| other != own).collect())),
        factorial(60)
    );
    assert_eq!(counted(all_different(200, |own| (0..own).collect())), 1u8.into());
    let derangements =
        (1..=24u128).fold(1, |last, size| if size % 2 == 0 { last * size + 1 } else { last * size - 1 });
    let all_but_the_next = |own: usize| (2..24).map(|step| (own + step) % 24).collect();
    assert_eq!(counted(all_different(24, all_but_the_next)), derangements.into());
    let (fibonacci, _) = (0..150).fold((1u128, 1), |(a, b), _| (b, a + b));
    let neighbours = |own: usize| (0..150).filter(|other| own.abs_diff(*other) == 1).collect();
    assert_eq!(counted(all_different(150, neighbours)), fibonacci.into());
}

#[test]
fn too_much_to_count_is_refused_unless_there_is_a_limit() {
    let mut random = Random::new("dense", 0, 0);
    let puzzle = all_different(100, |_| (0..40).map(|_| random.below(100)).collect());
    assert_eq!(puzzle.count().unwrap_err().code(), Code::Limit);
    let limited = puzzle.count_with(Some(50), &mut Search::new(&Budget::unlimited())).unwrap();
    assert_eq!((limited.solutions, limited.exact), (50u8.into(), false));

    let (puzzle, spent) = (
        all_different(34, |_| (0..30).map(|_| random.below(34)).collect()),
        Budget::unlimited().with_timeout(Duration::ZERO),
    );
    assert!(puzzle.count_with(None, &mut Search::new(&spent)).unwrap_err().is_out_of_budget());
}

#[test]
fn many_faces_of_several_letters_are_not_tried_cut_by_cut() {
    // With k faces of two letters, there are (40 choose k) cuts and 60! / (k − 20)! ways to give them dice.
    let term =
        |k: usize| factorial(40) / factorial(k) / factorial(40 - k) * factorial(60) / factorial(k - 20);
    let word = format!("dice {}", "ab".repeat(40));
    assert_eq!(
        count(&(word.clone() + &"/a b ab".repeat(60))),
        (20..=40).map(term).sum::<BigUint>().to_string()
    );
    assert!(
        reason(&(word + &"/a b ab".repeat(20) + &"/a b".repeat(39))).starts_with("no way to cut the word")
    );

    // Sixty stretches that can each be cut in two ways, and then three that cannot all be cut.
    let pairs: Vec<[char; 2]> = (0..60).map(|pair| [letter(2 * pair), letter(2 * pair + 1)]).collect();
    let dice = pairs.iter().map(|[a, b]| format!("/{a} {a}{b}/{b}")).collect::<String>();
    let word: String = pairs.iter().flatten().collect();
    assert_eq!(count(&format!("dice {word}{dice}")), (1u64 << 60).to_string());
    assert!(reason(&format!("dice {word}xyxyxy{dice}/xy y/x/x/x/y")).starts_with("no way to cut the word"));
}

#[test]
fn thousands_of_dice_are_solved_and_listed() {
    let mut random = Random::new("many", 0, 0);
    let puzzle = all_different(3000, |_| (0..5).map(|_| random.below(3000)).collect());
    puzzle.check(&puzzle.solve().solution().unwrap()).unwrap();
    let (budget, mut listed) = (Budget::unlimited(), Vec::new());
    let mut keep = |placement: &Vec<_>| {
        listed.push(placement.clone());
        if listed.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    puzzle.each_solution(&mut Search::new(&budget), &mut keep).unwrap();
    assert!(listed.len() == 3 && listed.iter().all(|placement| puzzle.check(placement).is_ok()));
}

#[test]
fn a_list_can_leave_out_equal_faces_and_equal_letters() {
    let mut request = Request::new(Verb::Solve);
    request.all = true;
    let listed = |distinct: &str| lines(request.clone().with_option("distinct", distinct), "dice aa/aA/ab");
    assert_eq!(listed("faces"), ["1:1 2:1", "2:1 1:1"]);
    assert_eq!(listed("letters"), ["1:1 2:1", "1:2 2:1"]);
    assert_eq!(listed("both"), ["1:1 2:1"]);
}

#[test]
fn an_attempt_is_judged_and_hinted_from() {
    const PUZZLE: &str = "dice cab/ac/ab/cx";
    let ask = |verb, attempt: &str| {
        answers(Request::new(verb).with_attempt(attempt).with_level(Level::Deduction), PUZZLE).remove(0)
    };
    assert_eq!(ask(Verb::Check, "3 1 2:2").facts["verdict"], "complete");
    assert_eq!(ask(Verb::Check, ". 1").facts["verdict"], "on-track");
    for (attempt, position, start) in [
        (
            "1 . 2",
            0,
            "die 1 for the c, letter 1, is a dead end: after it, the rest of the word needs a and b",
        ),
        ("1 1", 1, "die 1 is used twice"),
        ("..3", 0, ""),
        (". . 3", 2, "die 3 has no face for the b"),
        ("3:2", 0, "face 2 of die 3 shows x"),
    ] {
        let response = ask(Verb::Check, attempt);
        assert_eq!(response.status == Status::Invalid, start.is_empty(), "{attempt}");
        if let Some(mistakes) = response.facts.get("mistakes") {
            assert!(response.is_mistaken() && mistakes[0]["cell"] == json!([0, position]));
            assert!(mistakes[0]["message"].as_str().unwrap().starts_with(start), "{mistakes}");
        }
    }
    for attempt in ["4", "0", "1:3", "3 1 2 1"] {
        assert_eq!(ask(Verb::Check, attempt).status, Status::Invalid, "{attempt}");
    }
    assert_eq!(
        ask(Verb::Hint, "").line(),
        Some("Only die 2 carries b. Put die 2 at letter 3, showing face 2 (b).")
    );
    assert_eq!(one(Verb::Hint, PUZZLE).line(), Some("Look at the b, letter 3."));
    assert_eq!(ask(Verb::Hint, "1").facts["steps"], json!([]));
}

#[test]
fn a_word_list_is_filtered_longest_first() {
    let request = Request::new(Verb::Words).with_option("dice", "boggle-new").with_detail(Detail::Line);
    let list = "# mine\r\nmaze\r\njob\r\n\r\nthank you\r\nQuiz\r\nqat\r\nmaze\r\na";
    assert_eq!(lines(request.clone(), list), ["thank you", "maze", "Quiz", "a"]);
    assert_eq!(lines(request.clone().with_option("min-length", 5), list), ["thank you"]);
    assert_eq!(answers(request.clone(), "job")[0].status, Status::Unsolvable);
    assert_eq!(answers(request, "\n")[0].status, Status::Invalid);
    assert!(Engine::new().answers(&Request::new(Verb::Words), b"a").is_err());
}

fn made(options: &[(&str, &str)]) -> Result<Vec<Response>, unriddle::Error> {
    let mut request = Request::new(Verb::Generate).with_kind("dice");
    (request.seed, request.count) = (1, Some(6));
    request.options = options.iter().map(|&(name, value)| (name.to_owned(), value.into())).collect();
    Engine::new().answers(&request, b"")
}

#[test]
fn new_puzzles_have_the_number_of_solutions_that_is_asked_for() {
    for (options, expected) in [
        (&[][..], "1"),
        (&[("dice", "20")], "1"),
        (&[("dice", "5"), ("alphabet", "aeiost")], "1"),
        (&[("solutions", "2")], "2"),
        (&[("solutions", "97")], "97"),
        (&[("word", "Happy day")], "8"),
        (&[("word", "μάθημα\nmoon\n"), ("solutions", "10")], "10"),
    ] {
        for response in made(options).unwrap() {
            assert_eq!(count(response.line().unwrap()), expected, "{options:?}");
        }
    }
    for options in [
        &[("word", "moon"), ("solutions", "1")][..],
        &[("solutions", "0")],
        &[("word", "cat"), ("dice", "4")],
    ] {
        assert!(made(options).is_err(), "{options:?}");
    }
    assert!(made(&[("alphabet", "xyz")]).unwrap()[0].notes[0].starts_with("These dice are random"));
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    let first = |options| made(options).unwrap()[0].line().unwrap().to_owned();
    assert_eq!(first(&[]), "dice TRIUMPH/HCMTNU/VUODTM/TBVWOA/GNUMHP/STCWVU/TRWYIC/PSUIFT");
    assert_eq!(
        first(&[("solutions", "12")]),
        "dice TRIUMPH/YTRIOM/MBWTOV/HJIUPI/UMPGNH/UVTUCM/IUVDXT/STWTTW"
    );
    assert_eq!(
        first(&[("solutions", "any")]),
        "dice edfddff/dccfdf/fdacbf/edcaee/fcdfde/acedbb/becfee/eebeed"
    );
}

#[test]
fn the_order_of_dice_and_faces_does_not_change_the_id() {
    let id = |text: &str| text.parse::<Dice>().unwrap().id();
    assert_eq!(id("dice ab/ax/Qu b"), id("dice AB/B qu/XA"));
    for other in ["dice ba/ax/Qu b", "dice ab/ax/qub", "dice ab/ax/Qu b/turn: mw"] {
        assert_ne!(id("dice ab/ax/Qu b"), id(other));
    }
}

#[test]
fn commas_part_faces_and_on_the_only_line_of_a_file_dice() {
    let count = |request: Request, text: &str| {
        Engine::new().answers(&request, text.as_bytes()).unwrap()[0].facts["count"].clone()
    };
    for dice in ["a, b, c/a, x, y/b, q, r", "a,b,c/a,x,y/b,q,r"] {
        assert_eq!(count(Request::new(Verb::Count), &format!("dice cab/{dice}")), "1");
    }
    assert_eq!(count(Request::new(Verb::Count).with_option("dice", "abc,abd,cde\n"), "cab"), "2");
}

#[test]
fn the_hyphen_or_apostrophe_of_a_name_needs_a_die_only_if_one_has_it() {
    assert_eq!(count("dice Jo-Ann/boggle-new"), count("dice JoAnn/boggle-new"));
    assert_eq!(count("dice O’Neil/o/n/e/i/l"), "1");
    assert_eq!(lines(Request::new(Verb::Solve), "dice A-B/AX/-Y/BZ"), ["1:1 2:1 3:1"]);
    assert_eq!(count("dice A-B/A-/BZ"), "0");
    assert_eq!(count("dice 3-1/3/1"), "0");
    assert_eq!(one(Verb::Explain, "dice Al-Bo/A/L/B/O").status, Status::Ok);
}

#[test]
fn a_large_set_is_drawn_no_wider_than_a_small_one() {
    let columns = |text: &str| text.parse::<Dice>().unwrap().draw(None).columns;
    for set in ["boggle-new", "big-boggle", "big-boggle/big-boggle/big-boggle", "rosetta-abc"] {
        assert!(columns(&format!("dice inconsequentially/{set}")) <= 15, "{set}");
    }
}
