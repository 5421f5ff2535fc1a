use std::array::from_fn;

use unriddle_core::{Code, Random};

use super::sensor::{readings, scrambled};
use crate::geometry::{sticker, sticker_name};
use crate::scan::arrangement::Arrangement;
use crate::scan::from_readings;
use crate::{Colour, Cube, Draft, Face};

#[test]
fn fair_readings_on_any_scale_give_the_cube_without_doubts() {
    let mut random = Random::new("fair", 0, 0);
    for (turns, scale) in
        [0, 1, 3, 40, 40, 40].into_iter().flat_map(|turns| [1e-20, 255.0, 1e30].map(|by| (turns, by)))
    {
        let cube = scrambled(turns, &mut random);
        let scan =
            from_readings(&readings(&cube, 0.7, &mut random).map(|rgb| rgb.map(|level| level * scale)))
                .unwrap();
        assert_eq!(
            (scan.cube, scan.doubts, scan.notes),
            (cube, vec![], vec![]),
            "{turns} turns, scale {scale}"
        );
    }
}

#[test]
fn rough_readings_are_mostly_right_and_otherwise_doubted_or_refused() {
    let (mut random, mut right) = (Random::new("rough", 0, 0), 0);
    for _ in 0..30 {
        let cube = scrambled(40, &mut random);
        let Ok(scan) = from_readings(&readings(&cube, 2.5, &mut random)) else { continue };
        assert!(scan.cube == cube || !scan.doubts.is_empty());
        right += usize::from(scan.cube == cube);
    }
    assert!(right >= 27, "{right}");
}

#[test]
fn centres_may_have_a_logo_or_another_shade() {
    let mut random = Random::new("centres", 0, 0);
    for _ in 0..5 {
        let cube = scrambled(40, &mut random);
        let mut seen = readings(&cube, 1.0, &mut random);
        for face in Face::ALL {
            let centre = &mut seen[9 * face as usize + 4];
            *centre = match cube.centre(face) {
                Colour::White => [0.05, 0.15, 0.5],

                _ => centre.map(|level| 0.5 * level + 0.05),
            };
        }
        assert_eq!(from_readings(&seen).unwrap().cube, cube);
    }
}

#[test]
fn stickers_that_could_be_either_way_round_are_doubted() {
    let mut random = Random::new("either", 0, 0);
    let cube = scrambled(40, &mut random);
    let mut seen = readings(&cube, 0.5, &mut random);
    // Two pairs of edges that differ only in an unread sticker could both be swapped.
    let [up, right, front, left] = [Face::U, Face::R, Face::F, Face::L].map(|face| cube.centre(face));
    let mut unread = [[right, up], [left, up], [right, front], [left, front]]
        .map(|colours| cube.locate(colours).map(|place| sticker(place[0], &place)).unwrap());
    unread.sort_unstable();
    unread.iter().for_each(|&at| seen[at] = [0.01, 0.0, 0.01]);
    assert_eq!(from_readings(&seen).unwrap().doubts, unread);
}

#[test]
fn a_twisted_flipped_or_swapped_cube_is_never_taken_for_another() {
    let mut random = Random::new("unsolvable", 0, 0);
    let defects: [&[(usize, usize)]; 4] =
        [&[(8, 9), (9, 20)], &[(7, 19)], &[(5, 7), (10, 19)], &[(8, 6), (9, 18), (20, 38)]];
    for swaps in defects {
        for turns in [0, 1, 2, 4, 40, 40, 40, 40] {
            let mut cube = scrambled(turns, &mut random);
            swaps.iter().for_each(|&(one, other)| cube.stickers.swap(one, other));
            let refusal = from_readings(&readings(&cube, 0.7, &mut random)).unwrap_err();
            assert_eq!(refusal, Draft::new(cube.stickers).validate().unwrap_err(), "{turns} turns");
        }
    }
}

#[test]
fn a_clear_sticker_is_never_overruled() {
    let mut random = Random::new("clear", 0, 0);
    let mut cube = scrambled(40, &mut random);
    cube.stickers[19] = if cube.stickers[19] == Colour::Blue { Colour::Yellow } else { Colour::Blue };
    let refusal = from_readings(&readings(&cube, 0.7, &mut random)).unwrap_err();
    assert_eq!(refusal.code(), Code::Misread);
    assert!(refusal.message().contains(&sticker_name(19)), "{refusal}");
}

#[test]
fn faces_in_any_order_and_any_way_up_make_the_same_cube() {
    let mut random = Random::new("arranged", 0, 0);
    let holds: Vec<String> = ["", "x", "x2", "x'", "z", "z'"]
        .iter()
        .flat_map(|tip| ["y", "y2", "y'", "y y'"].map(|spin| format!("{tip} {spin}")))
        .collect();
    for _ in 0..8 {
        let cube = scrambled(40, &mut random);
        let mut muddle = Arrangement { turns: from_fn(|_| random.below(4)), ..Arrangement::GIVEN };
        random.shuffle(&mut muddle.photos);
        let scan = from_readings(&muddle.apply(&readings(&cube, 1.0, &mut random))).unwrap();
        assert!(holds.iter().any(|hold| cube.turned(&hold.parse().unwrap()) == scan.cube), "{muddle:?}");
        assert!(!scan.notes.is_empty());
    }
}

#[test]
fn arrangements_that_fit_equally_are_reported() {
    // After one turn, faces that are upside down can also be mended into the opposite turn.
    let cube = Cube::solved().turned(&"R".parse().unwrap());
    let muddle = Arrangement { turns: [0, 0, 2, 2, 0, 0], ..Arrangement::GIVEN };
    let scan = from_readings(&muddle.apply(&readings(&cube, 0.5, &mut Random::new("equal", 0, 0)))).unwrap();
    assert!(!scan.doubts.is_empty() && scan.notes.concat().contains("another way"), "{scan:?}");
}

#[test]
fn a_face_that_is_scanned_twice_never_passes_in_silence() {
    let mut random = Random::new("twice", 0, 0);
    for face in 1..6 {
        let mut seen = readings(&scrambled(40, &mut random), 1.0, &mut random);
        seen.copy_within(0..9, 9 * face);
        assert!(!from_readings(&seen).is_ok_and(|scan| scan.doubts.is_empty()));
    }
}

#[test]
fn extreme_and_noiseless_readings_are_safe() {
    let mut random = Random::new("extreme", 0, 0);
    let levels = [0.0, -0.0, 1e-45, 1.0, f32::MAX, f32::MIN];
    for variety in 2..=levels.len() {
        let _ = from_readings(&from_fn(|_| from_fn(|_| *random.pick(&levels[..variety]))));
    }
    let pure = [[2, 2, 2], [2, 0, 0], [0, 2, 0], [2, 2, 0], [2, 1, 0], [0, 0, 2]];
    let cube = scrambled(40, &mut random);
    let seen = cube.stickers().map(|colour| pure[colour as usize].map(|level: u8| f32::from(level)));
    assert_eq!(from_readings(&seen).unwrap().cube, cube);
}

#[test]
fn readings_of_no_cube_are_refused() {
    let mut random = Random::new("refused", 0, 0);
    let refusal = |readings: [[f32; 3]; 54]| from_readings(&readings).unwrap_err().code();
    let mut seen = readings(&scrambled(40, &mut random), 1.0, &mut random);
    assert_eq!(refusal(from_fn(|sticker| seen[sticker % 9])), Code::Misread);
    let mut refused = 0;
    for _ in 0..6 {
        random.shuffle(&mut seen);
        match from_readings(&seen) {
            Ok(scan) => assert!(!scan.doubts.is_empty()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused >= 5);
    for level in [0.0, -1.0, 128.0, f32::MAX] {
        assert_eq!(refusal([[level; 3]; 54]), Code::Misread);
    }
    for _ in 0..5 {
        assert_eq!(refusal(from_fn(|_| from_fn(|_| random.between(0.0..255.0)))), Code::Misread);
    }
    seen[9][1] = f32::NAN;
    assert_eq!(refusal(seen), Code::Syntax);
}
