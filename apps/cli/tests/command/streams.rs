//! Pipes, threads and terminals.

use std::io::{BufRead, BufReader, Write};

use crate::{Folder, SMALL, finish};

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
fn bare_lines_do_not_hide_what_was_assumed() {
    let solve = |form| Folder::new().run(&["solve", form, "AABB/CCBB/CCBD/CCDD"]);
    let (bare, object) = (solve("--lines"), solve("--json").objects().remove(0));
    assert_eq!((bare.out.lines().count(), Some(bare.err.trim_end())), (1, object["notes"][0].as_str()));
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

#[test]
fn many_puzzles_are_printed_as_each_would_be_alone() {
    let folder = Folder::new();
    let lines = include_str!("../../../../samples/many-sudokus.txt").lines().filter(|line| line.len() == 81);
    let rows: Vec<String> = lines.cycle().take(40).map(|line| line.replace('.', "0")).collect();
    for job in ["solve PS.txt --json", "count PS.txt --json", "count PS.txt"] {
        // A title between every two leaves no run of lines.
        let [together, alone] = ["\n", "\n# next\n"].map(|between| {
            folder.put("PS.txt", &(rows.join(between) + "\n"));
            folder.run(&job.split(' ').collect::<Vec<_>>()).out
        });
        assert!(together == alone && alone.lines().count() == 40, "{job}: {together}");
    }
}
