//! Cubes through requests: their forms, their options, and the cache of tables.

use std::fs;
use std::ops::ControlFlow;
use std::time::Duration;

use unriddle::cube::Moves;
use unriddle::{
    Budget, Cache, Code, Cube, Detail, DiskCache, Engine, Request, Response, Search, Status, Verb,
};

use crate::one;

const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D'";
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn solved(options: &[(&str, &str)], cube: &str, budget: &Budget) -> Response {
    let request = options
        .iter()
        .fold(Request::new(Verb::Solve), |request, &(name, value)| request.with_option(name, value));
    let mut last = None;
    let keep = |response| {
        last = Some(response);
        ControlFlow::Continue(())
    };
    Engine::new().run(&request, cube.as_bytes(), budget, keep).unwrap();
    last.unwrap()
}

#[test]
fn every_form_of_facelets_gives_the_same_cube() {
    let facelets = SCRAMBLE.parse::<Cube>().unwrap().facelets();
    let face = |letter| &facelets[9 * "URFDLB".find(letter).unwrap()..][..9];
    let spelled = |text: &str, faces: &str, symbols: &str| -> String {
        text.chars()
            .map(|letter| faces.find(letter).map_or(letter, |at| symbols.as_bytes()[at].into()))
            .collect()
    };
    let in_net_order: String = "ULFRBD".chars().map(face).collect();
    let rows = |faces: &'static str, indent: &'static str| {
        (0..3).map(move |row| {
            faces.chars().fold(indent.to_owned(), |line, letter| line + &face(letter)[3 * row..][..3] + " ")
        })
    };
    let net =
        rows("U", "    ").chain(rows("LFRB", "")).chain(rows("D", "    ")).collect::<Vec<_>>().join("\n");
    let numbers = spelled(&in_net_order, "ULFRBD", "012345");
    let paints =
        ["250, 250, 250", "190, 20, 40", "20, 160, 70", "240, 220, 30", "250, 120, 20", "20, 60, 190"];
    let readings: Vec<String> =
        facelets.chars().map(|letter| format!("[{}]", paints["URFDLB".find(letter).unwrap()])).collect();
    let spaced = |text: &str| -> String { text.chars().flat_map(|symbol| [symbol, ' ']).collect() };
    assert_eq!(one(Verb::Read, &spaced(&facelets[1..])).code, Some(Code::Shape));
    assert_eq!(
        crate::ask(Verb::Solve, "R U F\nL D B\n")
            .iter()
            .map(|answer| answer.line().unwrap())
            .collect::<Vec<_>>(),
        ["F' U' R'", "B' D' L'"]
    );
    for form in [
        in_net_order.clone(),
        spelled(&facelets, "URFDLB", "wrgyob"),
        spelled(&facelets, "URFDLB", "YBOWGR"),
        spelled(&in_net_order, "URFDLB", "WRGYOB"),
        spelled(&facelets, "URFDLB", "012345"),
        format!("{:?}", numbers.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()),
        format!("{:?}", facelets.chars().collect::<Vec<_>>()),
        numbers,
        spelled(&net, "ULFRBD", "012345"),
        spelled(&net, "URFDLB", "WRGYOB"),
        format!("cube\n{net}"),
        spaced(&net),
        spaced(&spelled(&net, "URFDLB", "WRGYOB")),
        net,
        format!("[{}]", readings.join(", ")),
        format!("cube\n[\n{}\n]", readings.join(",\n")),
    ] {
        let read = one(Verb::Read, &form);
        assert_eq!(read.facts.get("puzzle"), Some(&format!("cube/{facelets}").into()), "{form}\n{read:?}");
    }
}

#[test]
fn a_length_is_met_or_proved_impossible() {
    let budget = Budget::unlimited();
    assert_eq!(solved(&[("max-length", "10")], SCRAMBLE, &budget).facts["optimal"], true);
    assert_eq!(solved(&[("max-length", "9")], SCRAMBLE, &budget).status, Status::Unsolvable);
    let longer = format!("{SCRAMBLE} L2 B");
    assert_eq!(solved(&[("method", "optimal"), ("memory", "0")], &longer, &budget).facts["length"], 12);
    assert_eq!(solved(&[("max-length", "11"), ("memory", "0")], &longer, &budget).status, Status::Unsolvable);
}

#[test]
fn superflip_and_its_kin_take_twenty_turns() {
    let four_spot = "F2 B2 U D' R2 L2 U D'";
    for scramble in [SUPERFLIP.to_owned(), format!("{SUPERFLIP} {four_spot}")] {
        let moves = solved(&[], &scramble, &Budget::unlimited()).facts["moves"].clone();
        let moves: Moves = moves.as_str().unwrap().parse().unwrap();
        assert_eq!(moves.turns(), 20);
        assert!(scramble.parse::<Cube>().unwrap().turned(&moves).is_solved());
    }
}

#[test]
fn a_pattern_is_reached() {
    let moves = solved(&[("pattern", SUPERFLIP)], SCRAMBLE, &Budget::unlimited()).facts["moves"].clone();
    let [cube, pattern] = [&format!("{SCRAMBLE} {}", moves.as_str().unwrap()), SUPERFLIP]
        .map(|text| text.parse::<Cube>().unwrap());
    assert_eq!(cube, pattern);
}

#[test]
fn a_search_that_is_stopped_gives_its_best_and_its_bound() {
    let budget = Budget::unlimited();
    let stopper = budget.clone();
    let budget = budget.with_progress(move |progress| {
        if matches!(progress, unriddle::Progress::Deepening { length: 12 }) {
            stopper.cancel();
        }
    });
    let response =
        solved(&[("method", "optimal"), ("memory", "0")], &format!("{SCRAMBLE} L2 B U R F D"), &budget);
    assert_eq!((response.status, &response.facts["lower_bound"]), (Status::Timeout, &12.into()));
    assert!(response.facts["length"].as_u64().unwrap() <= 20);
}

#[test]
fn a_robot_gets_one_line_for_each_and_never_a_word() {
    let request = Request::new(Verb::Solve)
        .with_option("robot", "mindcuber")
        .with_option("method", "optimal")
        .with_detail(Detail::Lines);

    let input = format!("cube\nD\nhello there\nUUUUUUUUURRR\n{}\nD'\n", "U".repeat(54));
    let mut answers = Vec::new();
    let keep = |answer| {
        answers.push(answer);
        std::ops::ControlFlow::Continue(())
    };
    Engine::new().run_live(&request, input.as_bytes(), &Budget::unlimited(), keep).unwrap();
    assert_eq!(
        answers.iter().map(|answer| answer.line().unwrap()).collect::<Vec<_>>(),
        ["turn'", "", "", "", "turn"]
    );
}

fn for_a_robot(input: &str) -> Response {
    solved(&[("robot", "five-motor"), ("method", "beginner")], input, &Budget::unlimited())
}

#[test]
fn a_scan_that_is_cut_off_is_never_a_scramble() {
    let facelets = "BFRDURUFLBBDFRFFDLUUUUFRLDDFLRBDRRUFDUBBLBUDDLLRDBRULF";
    let grouped = |letters: &str, size: usize| {
        let groups: Vec<_> = letters.as_bytes().chunks(size).map(String::from_utf8_lossy).collect();
        groups.join(" ")
    };
    for length in 1..54 {
        for part in [&facelets[..length], &facelets[54 - length..]] {
            for text in [part.to_owned(), part.to_lowercase(), grouped(part, 3), grouped(part, 9)] {
                let response = for_a_robot(&text);
                assert_eq!((response.status, response.line()), (Status::Invalid, Some("")), "{text}");
                assert!(length == 1 || one(Verb::Read, &format!("cube/{text}")).status == Status::Invalid);
            }
        }
    }
    for text in ["B F R D U R U F L", "cube/rbyrby", "r u r'"] {
        assert_eq!(for_a_robot(text).status, Status::Invalid, "{text}");
    }
    for text in ["R U F", "cube/U", "B1 F R D U R", "RUR'U'", "(RU)3", "Rw U Rw U"] {
        assert_eq!(for_a_robot(text).status, Status::Ok, "{text}");
    }
}

#[test]
fn a_robot_gets_no_program_for_a_scan_that_is_in_doubt() {
    let paints =
        [[250, 250, 250], [190, 20, 40], [20, 160, 70], [240, 220, 30], [250, 120, 20], [20, 60, 190]];
    let seen = |cube: Cube| cube.stickers().map(|colour| paints[colour as usize]);
    assert_eq!(for_a_robot(&format!("{:?}", seen(SCRAMBLE.parse().unwrap()))).status, Status::Ok);

    // Without one sticker of each of four edges, two pairs of them could be swapped.
    let mut unread = seen("D B D' B2 D".parse().unwrap());
    [12, 41, 10, 37].into_iter().for_each(|sticker| unread[sticker] = [2, 0, 2]);
    let mut reordered = seen(format!("{SCRAMBLE} L2 B U R F D").parse().unwrap());
    (0..9).for_each(|sticker| reordered.swap(9 + sticker, 18 + sticker));
    for readings in [unread, reordered].map(|readings| format!("{readings:?}")) {
        assert_eq!(one(Verb::Read, &readings).status, Status::Ok, "{readings}");
        let refusal = for_a_robot(&readings);
        assert!(refusal.code == Some(Code::Misread) && !refusal.facts.contains_key("actions"));
    }
}

#[test]
fn the_cache_gives_back_only_whole_tables_and_lets_one_builder_in() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, budget, mut table) =
        (DiskCache::new(folder.path().join("new")), Budget::unlimited().with_timeout(Duration::ZERO), [0; 4]);
    let reserved = cache.reserve("name", Search::new(&budget).clock()).unwrap();
    assert!(cache.reserve("name", Search::new(&budget).clock()).is_err() && !cache.load("name", &mut table));
    cache.save("name", &[1, 2, 3, 4]);
    drop(reserved);
    assert!(
        cache.load("name", &mut table)
            && table == [1, 2, 3, 4]
            && cache.reserve("name", Search::new(&budget).clock()).is_ok()
    );

    let file = folder.path().join("new/name.table");
    let whole = fs::read(&file).unwrap();
    for damaged in [&whole[1..], &[&whole[..], &[0]].concat(), &[&[9], &whole[1..]].concat(), &[]] {
        fs::write(&file, damaged).unwrap();
        assert!(!cache.load("name", &mut table));
    }
}

#[test]
fn a_scramble_of_many_half_turns_is_no_sudoku() {
    let moves = "B2 R2 F B' U' R D' F' R2 D L2 F R2 L2 F2 U2 D2 L2 F' L2";
    for text in [moves.to_owned(), format!("Scramble: {moves}"), format!("# {moves}\ncube/{moves}")] {
        let answers = Engine::new().answers(&Request::new(Verb::Read), text.as_bytes()).unwrap();
        let results: Vec<_> = answers.iter().map(|answer| (answer.status, answer.kind)).collect();
        assert_eq!(results, [(Status::Ok, Some("cube"))], "{text}");
    }
}
