//! What is said of bad input, and the exit status.

use crate::{Folder, SMALL, words};

#[test]
fn the_exit_status_is_the_worst_of_any_puzzle() {
    let folder = Folder::new();
    let done = folder.run(&["solve", "--lines", SMALL, "maze/S1E", "sudoku/..../..../..../...."]);
    assert_eq!((done.status, done.out.as_str()), (1, "4123321423411432\nnone\nmultiple\n"));
    let done = folder.run(&["solve", "--lines", "missing.txt", "maze/S1E"]);
    assert_eq!((done.status, done.out.as_str()), (2, "invalid\nnone\n"));
    assert!(done.err.contains("missing.txt"));
    assert_eq!(folder.refusal(&["solve", "missing.txt"]), "io");
    assert_eq!(folder.run(&["count", "--timeout", "0.01", &".".repeat(81), "maze/S"]).status, 3);
    assert_eq!(folder.run(&["count", "sudoku/12../..3./..../...."]).status, 0);
    assert_eq!(folder.run(&["solve", "--timeout", "soon", SMALL]).status, 2);
}

#[test]
fn an_error_points_at_its_character() {
    let folder = Folder::new();
    folder.put("typo.txt", "maze\n1S1\n1?1\n1E1\n");
    let done = folder.run(&["solve", "typo.txt"]);
    assert!(done.err.starts_with("error: typo.txt: line 3, column 2: ") && done.out.is_empty());
    assert!(done.err.ends_with("\n    1?1\n     ^\n"), "{}", done.err);
}

#[test]
fn slips_of_the_shell_get_a_hint() {
    let folder = Folder::new();
    for slip in [&["solve", "R", "U", "F"][..], &["solve", "cube", "R U"]] {
        assert_eq!(folder.refusal(slip), "no-puzzle");
        assert_eq!(folder.run(slip).err.matches("help: ").count(), 1);
    }
    assert!(folder.run(&["solve", "cube", "R U"]).err.contains("--kind cube"));
}

#[test]
fn a_slip_in_an_attempt_is_placed_in_the_attempts_own_file() {
    let folder = Folder::new();
    folder.put("puzzle.txt", SMALL);
    folder.put("mine.txt", "41..\n..1\n.3..\n...2\n");
    let error = |attempt| folder.run(&["check", "puzzle.txt", "--attempt", attempt]).err;
    assert!(error("mine.txt").starts_with("error: mine.txt: line 2, column 1: "), "{}", error("mine.txt"));
    assert!(error("41../..1/.3../...2").starts_with("error: line 1, column 6: "));
}

#[test]
fn a_request_that_fails_as_a_whole_has_a_json_object() {
    let folder = Folder::new();
    for (command, code, option) in [
        ("generate sudoku --seed 1 --size many", "bad-option", "--size"),
        ("generate dice --seed 1 --grade easy", "unknown-option", "--grade"),
        ("count samples/sudoku.txt --limit 0", "bad-option", "--limit"),
        ("book --kind dice", "missing", "-o"),
    ] {
        let done = folder.run(&words(&format!("{command} --json")));
        let [object] = &done.objects()[..] else { panic!("{command}: {}", done.out) };
        assert_eq!(done.code(), code, "{command}");
        assert!(object["status"] == "invalid" && object["faults"][0]["code"] == code, "{object}");
        assert!(
            object["message"].as_str().unwrap().contains(option) && done.err.contains(option),
            "{object}"
        );
        assert_eq!(folder.run(&words(command)).out, "");
    }
}

#[test]
fn the_option_that_settled_the_kind_is_blamed() {
    let folder = Folder::new();
    for (flag, value, other) in [("--robot", "cubotino", "--kind"), ("--kind", "cube", "--robot")] {
        let done = folder.run(&["solve", SMALL, flag, value, "--json"]);
        assert_eq!(done.code(), "conflict");
        assert!(done.out.contains(flag) && !done.out.contains(other), "{}", done.out);
    }
}
