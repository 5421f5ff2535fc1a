//! Many styles, through the made-up camera and as screenshots. A few may be missed, but never without a doubt.

use unriddle::Engine;
use unriddle_training::drawing::{Assets, Kind};
use unriddle_training::round_trip::{Capture, picture};
use unriddle_training::score::Score;

/// Reads this many photos of a kind, and two thirds as many screenshots.
fn assert_reads_back(kind: Kind, photos: usize) {
    let (engine, assets) = (Engine::new(), Assets::built_in().unwrap());
    let scores = [(Capture::Photo, photos), (Capture::Screenshot, photos * 2 / 3)].map(|(capture, count)| {
        let mut score = Score::default();
        for index in 0..count as u64 {
            let (file, label) = picture(kind, capture, &assets, 0, index).unwrap();
            score
                .add(&engine, &format!("{capture:?} {index}"), &file, &label.puzzle, &label.entries)
                .unwrap();
        }
        score
    });
    assert!(scores.iter().map(|score| score.entries).sum::<usize>() > photos, "too few entries to judge");
    for score in scores {
        assert!(score.silent.is_empty() && score.missed.len() <= score.pictures.div_ceil(20), "{score}");
        assert!(10 * score.right_entries >= 9 * score.entries, "{score}");
    }
}

#[test]
fn each_kind_reads_back() {
    [Kind::Sudoku, Kind::StarBattle, Kind::Skyscrapers]
        .into_iter()
        .for_each(|kind| assert_reads_back(kind, 9));
}

#[test]
#[ignore = "slow"]
fn sudoku_reads_back_in_many_styles() {
    assert_reads_back(Kind::Sudoku, 60);
}

#[test]
#[ignore = "slow"]
fn star_battle_reads_back_in_many_styles() {
    assert_reads_back(Kind::StarBattle, 60);
}

#[test]
#[ignore = "slow"]
fn skyscrapers_reads_back_in_many_styles() {
    assert_reads_back(Kind::Skyscrapers, 60);
}
