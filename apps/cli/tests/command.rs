//! The command as a shell sees it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const SMALL: &str = "sudoku/4.../..1./.3../...2";

/// A folder with a copy of the samples, to run the command in.
struct Folder(TempDir);

struct Done {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("samples")).unwrap();
        for sample in fs::read_dir(Path::new(ROOT).join("samples")).unwrap().map(Result::unwrap) {
            fs::copy(sample.path(), folder.path().join("samples").join(sample.file_name())).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unriddle"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("UNRIDDLE_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn start(&self, arguments: &[&str]) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Done {
        finish(self.start(arguments))
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

fn finish(child: Child) -> Done {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Done { status: output.status.code().unwrap(), out, err }
}

/// Splits an example as a shell would, up to any comment.
fn words(mut example: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = example.chars().next().filter(|&first| first != '#') {
        let (word, rest) = match first {
            '"' | '\'' => example[1..].split_once(first).unwrap(),
            _ => example.split_once(' ').unwrap_or((example, "")),
        };
        words.push(word);
        example = rest.trim_start();
    }
    words
}

#[test]
fn every_example_in_the_help_and_the_docs_runs() {
    let folder = Folder::new();
    let mut texts =
        vec![folder.run(&["--help"]).out, fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap()];
    texts.extend(
        [
            "solve",
            "count",
            "read",
            "draw",
            "generate",
            "check",
            "hint",
            "explain",
            "grade",
            "book",
            "convert",
            "words",
            "completions",
            "man",
        ]
        .map(|verb| folder.run(&[verb, "--help"]).out),
    );
    texts.extend(
        fs::read_dir(Path::new(ROOT).join("docs"))
            .unwrap()
            .filter_map(|page| fs::read_to_string(page.unwrap().path()).ok()),
    );
    let lines = texts.iter().flat_map(|text| text.lines().map(str::trim));
    let examples: Vec<&str> = lines
        .filter_map(|line| line.strip_prefix("unriddle ").or(line.strip_prefix("cargo run --release -- ")))
        .collect();
    assert!(examples.len() > 25);
    // The server never ends, and the browser's tests run it.
    for example in
        examples.into_iter().filter(|example| !example.starts_with("VERB") && !example.starts_with("serve"))
    {
        let done = folder.run(&words(example));
        let may_find_a_mistake = example.starts_with("check") || example.starts_with("hint");
        let is_saved = || example.rsplit_once("-o ").is_some_and(|(_, file)| !folder.file(file).is_empty());
        let has_answered = !done.out.is_empty() || done.err.starts_with("wrote") || is_saved();
        assert!(done.status <= i32::from(may_find_a_mistake) && has_answered, "{example}: {}", done.err);
    }
}

#[test]
fn the_sample_photo_and_its_text_get_the_same_board() {
    let folder = Folder::new();
    let solved = folder.run(&["solve", "samples/sudoku.jpg"]).out;
    assert!(solved.starts_with("Sudoku 9×9\n┏━━━┯") && solved.ends_with("This is the only solution.\n"));
    assert_eq!(solved, folder.run(&["solve", "samples/sudoku.txt"]).out);
}

#[test]
fn a_folder_is_its_files_in_order() {
    let folder = Folder::new();
    for other in ["book.toml", "config.txt", "words.txt"] {
        fs::remove_file(folder.0.path().join("samples").join(other)).unwrap();
    }
    let done = folder.run(&["solve", "samples", "--json"]);
    let answers: Vec<Value> = done.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut kinds: Vec<&str> = answers.iter().map(|answer| answer["kind"].as_str().unwrap()).collect();
    kinds.dedup();
    assert_eq!(
        (done.status, kinds),
        (0, vec!["cube", "dice", "sudoku", "maze", "starbattle", "skyscrapers", "starbattle", "sudoku"])
    );
    assert!(answers[0]["file"].as_str().unwrap().ends_with("cube.txt"));
}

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
    assert!(folder.run(&["generate", "maze", "--config", "config.txt"]).err.contains("is an input"));
}

#[test]
fn a_table_of_puzzles_keeps_them_out_of_the_next() {
    let folder = Folder::new();
    let made = ["generate", "maze", "--size", "4", "--count", "3", "--seed", "1"];
    folder.run(&[&made[..], &["-o", "first.csv"]].concat());
    let first = String::from_utf8(folder.file("first.csv")).unwrap();
    assert!(
        first
            .starts_with("kind,puzzle,solution,id,grade,rating,seed,index,generator\nmaze,\"maze square 4x4")
    );
    let second = folder.run(&[&made[..], &["--exclude", "first.csv", "--lines"]].concat()).out;
    assert!(second.lines().count() == 3 && second.lines().all(|maze| !first.contains(maze)));
}

#[test]
fn the_exit_status_is_the_worst_of_any_puzzle() {
    let folder = Folder::new();
    let done = folder.run(&["solve", "--lines", SMALL, "maze/S1E", "sudoku/..../..../..../...."]);
    assert_eq!((done.status, done.out.as_str()), (1, "4123321423411432\nnone\nmultiple\n"));
    let done = folder.run(&["solve", "--lines", "missing.txt", "maze/S1E"]);
    assert_eq!((done.status, done.out.as_str()), (2, "invalid\nnone\n"));
    assert!(done.err.contains("missing.txt") && done.err.contains("no such file"));
    assert_eq!(folder.run(&["count", "--timeout", "0.01", &".".repeat(81), "maze/S"]).status, 3);
    assert_eq!(folder.run(&["count", "sudoku/12../..3./..../...."]).status, 0);
    assert_eq!(folder.run(&["solve", "--timeout", "soon", SMALL]).status, 2);
}

#[test]
fn an_error_points_at_its_character() {
    let folder = Folder::new();
    folder.put("typo.txt", "maze\n1S1\n1?1\n1E1\n");
    let done = folder.run(&["solve", "typo.txt"]);
    assert!(
        done.err.starts_with("error: typo.txt: line 3, column 2: '?' is not part of a maze")
            && done.out.is_empty()
    );
    assert!(done.err.ends_with("\n    1?1\n     ^\n"), "{}", done.err);
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let folder = Folder::new();
    let is_coloured = |variables: &[&str]| {
        let mut command = folder.command(&["solve", SMALL]);
        finish(command.envs(variables.iter().map(|name| (name, "1"))).spawn().unwrap()).out.contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let (folder, empty) = (Folder::new(), ".".repeat(81));
    for arguments in [
        &["solve", "--all", &empty][..],
        &["solve", "--all", "--trace", &empty],
        &["generate", "cube", "--seed", "1", "--count", "9999999999"],
    ] {
        let mut child = folder.start(arguments);
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let done = finish(child);
        assert_eq!((done.status, done.err.as_str()), (0, ""));
    }
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    let folder = Folder::new();
    let mut child = folder.start(&["solve", "--lines"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, expected) in [("maze/SE", "0,0 0,1"), (SMALL, "4123321423411432")] {
        writeln!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn threads_do_not_change_the_answers_or_their_order() {
    let folder = Folder::new();
    let ten = folder.run(&["solve", "--lines", "samples/many-sudokus.txt"]).out;
    folder.put("many.txt", &String::from_utf8(folder.file("samples/many-sudokus.txt")).unwrap().repeat(1000));
    for threads in ["1", "3"] {
        assert!(folder.run(&["solve", "--lines", "many.txt", "--threads", threads]).out == ten.repeat(1000));
    }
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
    assert!(folder.run(&["solve", SMALL, "-o", "a.doc"]).err.contains("end it in .png"));
}

#[test]
fn neither_an_input_nor_a_failed_run_destroys_a_file() {
    let folder = Folder::new();
    folder.put("old.txt", SMALL);
    assert!(folder.run(&["solve", "old.txt", "-o", "./old.txt"]).err.contains("is an input"));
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
    let done = finish(folder.command(&["solve", "-o", "old.txt"]).stdin(old).spawn().unwrap());
    assert!(done.err.contains("is an input"), "{}", done.err);
}

#[test]
fn output_is_never_redirected_into_an_input() {
    let folder = Folder::new();
    let (path, text) = (folder.0.path().join("samples/one.txt"), format!("{SMALL}\n"));
    folder.put("samples/one.txt", &text);
    for input in ["samples/one.txt", "samples", "-"] {
        let mut command = folder.command(&["read", input, "--lines"]);
        command.stdin(fs::File::open(&path).unwrap());
        let done =
            finish(command.stdout(fs::File::options().append(true).open(&path).unwrap()).spawn().unwrap());
        assert!(done.status == 2 && done.err.contains("also an input"), "{input}: {}", done.err);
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
        "solve samples/sudoku.txt --trace -o out.html",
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
        assert_eq!((done.status, done.out.as_str()), (2, ""), "{command}");
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1, "{command}");
    }
    // What has no picture, and so no page, is printed.
    assert_eq!(folder.run(&["solve", SMALL, "--all", "-o", "all.html"]).out, "1 solution\n");
}

#[test]
fn sets_of_one_seed_keep_their_own_photos() {
    let folder = Folder::new();
    for size in ["4", "6"] {
        let words = ["generate", "sudoku", "--size", size, "--seed", "1", "--photos", "photos", "--json"];
        assert_eq!(folder.run(&words).status, 0);
    }
    assert_eq!(fs::read_dir(folder.0.path().join("photos")).unwrap().count(), 2);
}

#[test]
fn what_is_generated_or_read_can_be_solved() {
    let folder = Folder::new();
    for arguments in [
        // The second scramble of this seed is mostly digits and the letters of a large Sudoku.
        &["generate", "cube", "--count", "2", "--seed", "0"][..],
        &["generate", "dice", "--count", "2", "--seed", "1"],
        &["read", "samples/sudoku.jpg", "samples/maze.txt"],
    ] {
        folder.put("made.txt", &folder.run(arguments).out);
        let done = folder.run(&["solve", "made.txt", "--lines"]);
        assert_eq!((done.status, done.out.lines().count()), (0, 2), "{}", done.err);
    }
    let [first, second] = [(); 2].map(|()| folder.run(&["generate", "dice"]).err);
    assert!(first.starts_with("seed ") && first != second, "{first}");
}

#[test]
fn slips_of_the_shell_get_a_hint() {
    let folder = Folder::new();
    assert!(folder.run(&["solve", "R", "U", "F"]).err.contains("in quotes"));
    assert!(folder.run(&["solve", "cube", "R U"]).err.contains("--kind cube"));
}

#[test]
fn bare_lines_do_not_hide_what_was_assumed() {
    let done = Folder::new().run(&["solve", "--lines", "AABB/CCBB/CCBD/CCDD"]);
    assert!(done.out.lines().count() == 1 && done.err.starts_with("The number of stars was not given"));
}

#[test]
fn a_reading_can_be_corrected_and_looked_into() {
    let folder = Folder::new();
    let read =
        folder.run(&["read", "samples/sudoku.jpg", "--set", "r1c1=7,r1c2=9:entry", "--debug", "stages"]);
    assert!(
        read.out.starts_with("# Entries: .9......./") && read.out.contains("sudoku\n7....64.5\n"),
        "{}",
        read.out
    );
    assert!(folder.file("stages/4-grids.jpg").starts_with(b"\xff\xd8"));
    assert_eq!(String::from_utf8(folder.file("stages/5-odds-1.tsv")).unwrap().lines().count(), 1 + 81 + 36);
    for (input, complaint) in [("samples/sudoku.txt", "--set is for pictures"), ("samples", "several inputs")]
    {
        let refused = folder.run(&["solve", input, "--set", "r1c1=3"]);
        assert!(refused.status == 2 && refused.err.contains(complaint), "{}", refused.err);
    }
}

#[test]
fn a_books_list_keeps_its_puzzles_out_of_the_next_volume() {
    let folder = Folder::new();
    let volume = |more: &str| {
        let done = folder
            .run(&words(&format!("book --kind sudoku,cube --moves 3 --count 4 --seed 1 --json {more}")));
        assert_eq!(done.status, 0, "{}", done.err);
        done.out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["id"].clone())
            .collect::<Vec<_>>()
    };
    let (first, second) = (volume("--list 1.jsonl -o 1.pdf"), volume("--exclude 1.jsonl -o 2.svg"));
    assert!(second.len() == 4 && second.iter().all(|id| !first.contains(id)));
    assert!(
        folder.run(&["book", "samples/maze.jpg", "-o", "3.pdf"]).err.contains("this maze is read as pixels")
    );
    assert!(
        folder.file("1.pdf").starts_with(b"%PDF") && folder.file("2-004-answer.svg").starts_with(b"<svg")
    );
}

#[test]
fn an_attempt_may_start_with_a_dash() {
    let done = Folder::new().run(&[
        "check",
        "queens/AABB/CCBB/CCBD/CCDD",
        "--attempt",
        "-*--/----/----/----",
        "--lines",
    ]);
    assert_eq!(done.out, "on-track\n", "{}", done.err);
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
fn every_kinds_dataset_can_be_solved() {
    let folder = Folder::new();
    let generated = unriddle::kinds().iter().filter(|info| info.verbs.contains(&unriddle::Verb::Generate));
    for kind in generated.map(|info| info.kind.name) {
        let made = ["generate", kind, "--count", "2", "--seed", "1"];
        let lines = folder.run(&[&made[..], &["--lines"]].concat()).out;
        for name in ["made.csv", "made.jsonl"] {
            folder.run(&[&made[..], &["-o", name]].concat());
            assert_eq!(folder.run(&["read", name, "--lines"]).out, lines, "{name}");
            assert_eq!(folder.run(&["solve", name, "--lines"]).status, 0);
        }
    }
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
    let misnamed = folder.run(&["convert", SMALL, "--format", "sdm", "-o", "all.csv"]);
    assert!(misnamed.status == 2 && misnamed.err.contains("does not make a .csv"), "{}", misnamed.err);
    assert_eq!(
        folder.run(&["convert", "samples/maze.txt", "--format", "pixels", "-o", "maze.png"]).status,
        0
    );
    for (format, file) in [("art", "art.png"), ("pixels", "pixels.jpg")] {
        let misnamed = folder.run(&["convert", "samples/maze.txt", "--format", format, "-o", file]);
        assert!(misnamed.status == 2 && misnamed.err.contains("does not make a"), "{}", misnamed.err);
    }
    let table = folder.run(&["convert", SMALL, "sudoku/..../..../..../....", "--format", "csv"]).out;
    assert_eq!(table, "puzzle,solution\n4.....1..3.....2,4123321423411432\n................,\n");
    let link = folder.run(&["convert", SMALL, "--format", "link"]).out;
    assert_eq!(folder.run(&["solve", link.trim(), "--lines"]).out, "4123321423411432\n");
}

#[test]
fn no_input_or_argument_drives_the_terminal() {
    let (folder, code) = (Folder::new(), "a\x1b[2J\u{9b}b");
    folder.put("list.txt", &format!("{code}\na\x1bb\n"));
    let blanks = format!("{}?", "?,".repeat(9));
    for arguments in [
        &["solve", code][..],
        &["solve", &format!("{code}.txt"), "--json"],
        &["solve", &format!("dice {code}/ab")],
        &["solve", SMALL, "--kind", code],
        &["solve", SMALL, &format!("--{code}")],
        &["solve", SMALL, "-o", code],
        &["convert", SMALL, "--format", code],
        &["words", "list.txt", "--dice", &blanks],
    ] {
        let done = finish(folder.command(arguments).env("CLICOLOR_FORCE", "1").spawn().unwrap());
        let shown = done.out + &done.err;
        assert!(
            !["\x1b[2J", "\x1bb", "\u{9b}"].iter().any(|code| shown.contains(code)),
            "{arguments:?}: {shown:?}"
        );
    }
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

#[test]
fn the_man_page_and_the_completions_know_the_kinds_options() {
    let folder = Folder::new();
    let page = folder.run(&["man"]).out;
    assert!([".TH unriddle 1", ".SH SOLVE", r"\-\-robot"].iter().all(|part| page.contains(part)), "{page}");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(folder.run(&["completions", shell]).out.contains("robot"), "{shell}");
    }
}
