//! Pictures, folders and attempts as input.

use std::fs;

use crate::Folder;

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
    let answers = done.objects();
    let mut kinds: Vec<&str> = answers.iter().map(|answer| answer["kind"].as_str().unwrap()).collect();
    kinds.dedup();
    assert_eq!(
        (done.status, kinds),
        (
            0,
            vec![
                "binary",
                "calcudoku",
                "cube",
                "sudoku",
                "dice",
                "futoshiki",
                "sudoku",
                "kakuro",
                "sudoku",
                "maze",
                "nonogram",
                "starbattle",
                "skyscrapers",
                "starbattle",
                "sudoku",
                "binary",
                "sudoku"
            ]
        )
    );
    assert!(answers[0]["file"].as_str().unwrap().ends_with("binary.txt"));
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
    assert_eq!(String::from_utf8(folder.file("stages/5-odds-1.tsv")).unwrap().lines().count(), 1 + 81);
    for input in ["samples/sudoku.txt", "samples"] {
        assert_eq!(folder.refusal(&["solve", input, "--set", "r1c1=3"]), "conflict");
    }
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
