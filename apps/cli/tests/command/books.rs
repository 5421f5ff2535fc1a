//! Books.

use crate::{Folder, words};

#[test]
fn a_books_list_keeps_its_puzzles_out_of_the_next_volume() {
    let folder = Folder::new();
    let volume = |more: &str| {
        let done = folder
            .run(&words(&format!("book --kind sudoku,cube --moves 3 --count 4 --seed 1 --json {more}")));
        assert_eq!(done.status, 0, "{}", done.err);
        done.objects().iter().map(|listing| listing["id"].clone()).collect::<Vec<_>>()
    };
    let (first, second) = (volume("--list 1.jsonl -o 1.pdf"), volume("--exclude 1.jsonl -o 2.svg"));
    assert!(second.len() == 4 && second.iter().all(|id| !first.contains(id)));
    assert_eq!(folder.refusal(&["book", "samples/maze.jpg", "-o", "3.pdf"]), "infeasible");
    assert!(
        folder.file("1.pdf").starts_with(b"%PDF") && folder.file("2-004-answer.svg").starts_with(b"<svg")
    );
}

#[test]
fn a_cover_is_a_second_pdf_that_replaces_neither_the_book_nor_a_picture() {
    let folder = Folder::new();
    let line = |cover: &str| format!("book --kind dice --count 1 -o book.pdf --cover {cover}");
    let done = folder.run(&words(&line("cover.pdf")));
    assert!(done.status == 0 && done.err.contains("KDP") && folder.file("cover.pdf").starts_with(b"%PDF"));
    assert_eq!(folder.refusal(&words(&line("./book.pdf"))), "conflict");
    assert_eq!(folder.refusal(&words(&line("art.jpg"))), "bad-option");
}

#[test]
fn a_books_errors_name_the_plans_entry_and_key_or_else_the_flag() {
    let folder = Folder::new();
    folder.put(
        "plan.toml",
        "[[chapter]]\npuzzles = [{ kind = 'dice', count = 1 }, { kind = 'sudoku', size = 'x', count = 1 }]",
    );
    let planned = folder.run(&words("book plan.toml -o book.pdf --json"));
    assert_eq!(planned.code(), "bad-option");
    assert!(
        planned.err.contains("entry 2 of chapter 1, `size`") && !planned.err.contains("--"),
        "{}",
        planned.err
    );
    let flagged = folder.run(&words("book --kind dice,sudoku --size x -o book.pdf --json"));
    assert_eq!(flagged.code(), "bad-option");
    assert!(flagged.err.contains("--size") && !flagged.err.contains("entry"), "{}", flagged.err);
}
