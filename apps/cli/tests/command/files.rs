//! The files that are written, and those that must not be.

use std::fs;
use std::io::Write;
use std::process::Command;

use crate::{Folder, SMALL, finish, words};

#[test]
fn a_config_names_its_output_and_its_seed_but_cannot_overwrite_itself() {
    let folder = Folder::new();
    let config = "WIDTH=4\nHEIGHT=3\nENTRY=0,0\nEXIT=3,2\nPERFECT=True\nSEED=5\nOUTPUT_FILE=";
    folder.put("config.txt", &format!("{config}out.txt"));
    let done = folder.run(&["generate", "maze", "--config", "config.txt"]);
    assert!(done.out.starts_with("# The 42 is left out") && done.out.contains("| S"), "{}", done.out);
    folder.run(&["generate", "maze", "--config", "config.txt", "-o", "again.txt"]);
    assert!(folder.file("out.txt") == folder.file("again.txt"));
    assert_eq!(folder.run(&["check", "out.txt", "--config", "config.txt", "--lines"]).out, "complete\n");
    folder.put("config.txt", &format!("{config}config.txt"));
    assert_eq!(folder.refusal(&["generate", "maze", "--config", "config.txt"]), "conflict");
    assert!(folder.file("config.txt").starts_with(b"WIDTH"));
}

#[test]
fn the_extension_picks_the_format_and_further_pictures_are_numbered() {
    let folder = Folder::new();
    for name in ["a.png", "a.svg", "a.jpg", "a.jsonl", "a.txt"] {
        assert_eq!(folder.run(&["solve", SMALL, "maze/SE", "-o", name]).status, 0);
    }
    for (name, start) in [
        ("a.png", &b"\x89PNG"[..]),
        ("a-2.svg", b"<svg"),
        ("a-2.jpg", b"\xff\xd8"),
        ("a.jsonl", b"{\"status\""),
        ("a.txt", b"Sudoku"),
    ] {
        assert!(folder.file(name).starts_with(start), "{name}");
    }
    assert_eq!(folder.refusal(&["solve", SMALL, "-o", "a.doc"]), "bad-option");
}

#[test]
fn neither_an_input_nor_a_failed_run_destroys_a_file() {
    let folder = Folder::new();
    folder.put("old.txt", SMALL);
    assert_eq!(folder.refusal(&["solve", "old.txt", "-o", "./old.txt"]), "conflict");
    assert_eq!(folder.run(&["solve", "sudoku/11", "-o", "old.txt"]).status, 2);
    assert_eq!(folder.file("old.txt"), SMALL.as_bytes());
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2, "a temporary file was left");
}

#[cfg(unix)]
#[test]
fn the_file_behind_standard_input_is_an_input() {
    let folder = Folder::new();
    folder.put("old.txt", SMALL);
    let old = fs::File::open(folder.0.path().join("old.txt")).unwrap();
    let done = finish(folder.command(&["solve", "--json", "-o", "old.txt"]).stdin(old).spawn().unwrap());
    assert_eq!(done.code(), "conflict");
}

#[test]
fn output_is_never_redirected_into_an_input() {
    let folder = Folder::new();
    let (path, text) = (folder.0.path().join("samples/one.txt"), format!("{SMALL}\n"));
    folder.put("samples/one.txt", &text);
    for line in [
        "read samples/one.txt --lines",
        "read samples --lines",
        "read - --lines",
        "read samples/one.txt --json",
        "solve samples/one.txt --json --robot missing.toml",
        "book samples/one.txt --json",
    ] {
        let mut command = folder.command(&words(line));
        command.stdin(fs::File::open(&path).unwrap());
        let done =
            finish(command.stdout(fs::File::options().append(true).open(&path).unwrap()).spawn().unwrap());
        assert_eq!(done.status, 2, "{line}: {}", done.err);
        assert_eq!(folder.file("samples/one.txt"), text.as_bytes());
    }
}

#[test]
fn a_name_that_the_user_did_not_give_replaces_only_our_own_file() {
    for (command, chosen) in [
        ("generate sudoku --size 4 --count 2 -o out.svg --seed", "out-2.svg"),
        ("generate maze --count 2 --format art -o out --seed", "out-2"),
        ("book --kind sudoku --size 4 --count 2 -o out.svg --seed", "out-002-answer.svg"),
    ] {
        let folder = Folder::new();
        let run = |seed: u8| folder.run(&words(&format!("{command} {seed}")));
        assert_eq!(run(1).status, 0);
        let first = folder.file(chosen);
        assert!(run(2).status == 0 && folder.file(chosen) != first, "{command}");
        folder.put(chosen, "mine");
        let refused = run(1);
        assert!(refused.status == 2 && refused.err.contains(chosen), "{}", refused.err);
        assert_eq!(folder.file(chosen), b"mine");
    }
    for command in ["read samples/queens.png --debug made", "generate sudoku --seed 1 --json --photos made"] {
        let folder = Folder::new();
        assert!((0..2).all(|_| folder.run(&words(command)).status == 0), "{command}");
        let chosen = fs::read_dir(folder.0.path().join("made")).unwrap().next().unwrap().unwrap().path();
        fs::write(&chosen, "mine").unwrap();
        assert_eq!((folder.run(&words(command)).status, fs::read(chosen).unwrap()), (2, b"mine".into()));
    }
}

#[test]
fn a_file_holds_what_was_asked_or_is_not_written() {
    let folder = Folder::new();
    for command in [
        "solve cube/R --trace -o out.html",
        "convert samples/sudoku.txt --format tatham -o out.json",
        "generate sudoku --format link --json -o out.jsonl",
        "convert samples/maze.txt --format pixels -o out.txt",
        "convert samples/maze.txt --format art -o out.gif",
        "solve samples/sudoku.txt --lines -o out.json",
        "generate sudoku --csv -o out.jsonl",
        "generate sudoku --json -o out.csv",
        "count samples/sudoku.txt -o out.html",
        "man -o out.txt",
    ] {
        let done = folder.run(&words(command));
        let failures = usize::from(command.contains("--json"));
        assert_eq!((done.status, done.out.lines().count()), (2, failures), "{command}");
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1, "{command}");
    }
    // What has no picture, and so no page, is printed.
    assert_eq!(folder.run(&["solve", SMALL, "--all", "-o", "all.html"]).out, "1 solution\n");
}

#[test]
fn a_format_that_lists_puzzles_has_them_in_one_file() {
    let folder = Folder::new();
    let all = folder.run(&["read", "samples/many-sudokus.txt", "--lines"]).out;
    for (name, lines) in [("all.sdm", 10), ("all.csv", 11)] {
        folder.run(&["convert", "samples/many-sudokus.txt", "-o", name]);
        assert_eq!(folder.file(name).iter().filter(|&&byte| byte == b'\n').count(), lines);
        assert_eq!(folder.run(&["read", name, "--lines"]).out, all);
    }
    assert_eq!(folder.refusal(&["convert", SMALL, "--format", "sdm", "-o", "all.csv"]), "conflict");
    assert_eq!(
        folder.run(&["convert", "samples/maze.txt", "--format", "pixels", "-o", "maze.png"]).status,
        0
    );
    for (format, file) in [("art", "art.png"), ("pixels", "pixels.jpg")] {
        assert_eq!(
            folder.refusal(&["convert", "samples/maze.txt", "--format", format, "-o", file]),
            "conflict"
        );
    }
    let table = folder.run(&["convert", SMALL, "sudoku/..../..../..../....", "--format", "csv"]).out;
    assert_eq!(table, "puzzle,solution\n4.....1..3.....2,4123321423411432\n................,\n");
    let link = folder.run(&["convert", SMALL, "--format", "link"]).out;
    assert_eq!(folder.run(&["solve", link.trim(), "--lines"]).out, "4123321423411432\n");
}

#[cfg(unix)]
#[test]
fn a_run_that_is_stopped_leaves_the_old_file_and_nothing_else() {
    use std::os::unix::process::ExitStatusExt;
    let folder = Folder::new();
    folder.put("old.txt", "old");
    let mut child = folder.start(&["solve", "--lines", "-o", "old.txt"]);
    // More than a pipe holds, so that the run is under way when this returns.
    let mut input = child.stdin.take().unwrap();
    input.write_all(&folder.file("samples/many-sudokus.txt").repeat(1000)).unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap().success()
    );
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(
        (folder.file("old.txt"), fs::read_dir(folder.0.path()).unwrap().count()),
        (b"old".to_vec(), 2)
    );
}
