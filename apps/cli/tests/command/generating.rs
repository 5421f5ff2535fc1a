//! Generated puzzles and datasets.

use std::fs;

use crate::Folder;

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
