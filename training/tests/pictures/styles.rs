//! Many styles, through the made-up camera and as screenshots.

use unriddle::Engine;
use unriddle_training::drawing::{Assets, Kind};
use unriddle_training::round_trip::{Capture, picture};
use unriddle_training::score::Score;

fn assert_reads_back(kind: Kind, capture: Capture, count: usize) {
    let (engine, assets, mut score) = (Engine::new(), Assets::built_in().unwrap(), Score::default());
    for index in 0..count as u64 {
        let (file, label) = picture(kind, capture, &assets, 0, index).unwrap();
        score.add(&engine, &index.to_string(), &file, &label.puzzle, &label.entries).unwrap();
    }
    assert!(20 * score.missed.len() <= count && 40 * score.silent.len() <= count, "{score}");
    assert!(score.entries > count && 10 * score.right_entries >= 9 * score.entries, "{score}");
}

#[test]
fn sudoku_reads_back() {
    assert_reads_back(Kind::Sudoku, Capture::Photo, 60);
    assert_reads_back(Kind::Sudoku, Capture::Screenshot, 40);
}

#[test]
fn star_battle_reads_back() {
    assert_reads_back(Kind::StarBattle, Capture::Photo, 60);
    assert_reads_back(Kind::StarBattle, Capture::Screenshot, 40);
}

#[test]
fn skyscrapers_reads_back() {
    assert_reads_back(Kind::Skyscrapers, Capture::Photo, 60);
    assert_reads_back(Kind::Skyscrapers, Capture::Screenshot, 40);
}
