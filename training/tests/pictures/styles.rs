//! Many styles, through the made-up camera and as screenshots. Some are missed, but hardly any without a doubt.

use unriddle::Engine;
use unriddle_training::drawing::Assets;
use unriddle_training::puzzles::VARIETIES;
use unriddle_training::round_trip::{Capture, picture};
use unriddle_training::score::Score;

/// Reads this many photos of each variety, and as many screenshots.
fn assert_read_back(count: u64) {
    let (engine, assets, mut all) = (Engine::new(), Assets::built_in().unwrap(), Score::default());
    for (variety, _) in VARIETIES {
        let before = all.missed.len();
        for (capture, index) in
            (0..count).flat_map(|index| [(Capture::Photo, index), (Capture::Screenshot, index)])
        {
            let (file, label) = picture(variety, capture, &assets, 0, index).unwrap();
            all.add(&engine, &format!("{variety} {capture:?} {index}"), &file, &label.puzzle, &label.entries)
                .unwrap();
        }
        assert!(all.missed.len() - before <= 1 + count as usize, "{variety}: {all}");
    }
    assert!(all.entries > all.pictures, "too few entries to judge");
    assert!(all.silent.len() <= all.pictures / 50 && all.missed.len() <= all.pictures / 5, "{all}");
    assert!(4 * all.right_entries >= 3 * all.entries, "{all}");
}

#[test]
fn each_variety_that_has_a_grid_is_drawn() {
    let grids = unriddle::varieties().iter().filter(|variety| !variety.info.techniques.is_empty());
    assert!(grids.map(|variety| variety.name).eq(VARIETIES.map(|(name, _)| name)));
}

#[test]
fn each_variety_reads_back() {
    assert_read_back(2);
}

#[test]
#[ignore = "slow"]
fn each_variety_reads_back_in_many_styles() {
    assert_read_back(10);
}
