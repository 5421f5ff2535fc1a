//! The searches and their tables, against turning the pieces themselves.

use std::collections::HashSet;

use unriddle_core::{Budget, Random, Search};

use super::coordinates::{self, Coordinates, SLICES};
use super::packing::{Codebook, ROW_WORDS, packed};
use super::places::{PLACE_TABLES, Places};
use super::small::SmallTables;
use super::symmetry::{KEEPING_AXIS, UPRIGHT, upright_turn};
use super::{Bounds, Heuristic, Resolution, Source, exact};
use crate::pieces::{Pieces, TURNS, Turn};
use crate::solve::short;

fn random_position(index: u64) -> Pieces {
    Pieces::random(&mut Random::new("test", 0, index))
}

fn random_turns(count: usize, index: u64) -> Vec<Turn> {
    let random = &mut Random::new("turns", 0, index);
    (0..count).map(|_| random.below(TURNS)).collect()
}

#[test]
fn coordinates_read_back() {
    assert!((0..SLICES).all(|slice| coordinates::slice(&coordinates::with_slice(slice)) == slice));
    assert!((0..40320).all(|rank| coordinates::rank(&coordinates::unrank::<8>(rank)) == rank));
}

#[test]
fn the_shortest_length_is_that_of_a_plain_breadth_first_search() {
    let budget = Budget::unlimited();
    let clock = Search::new(&budget).clock();
    let (bounds, key) =
        (Bounds::new(None, Source::Memory, clock).unwrap(), |pieces: &Pieces| format!("{pieces:?}"));
    let (mut seen, mut frontier) = (HashSet::from([key(&Pieces::solved())]), vec![Pieces::solved()]);
    for depth in 1..=4 {
        let next = frontier.iter().flat_map(|pieces| (0..TURNS).map(|turn| pieces.after([turn])));
        frontier = next.filter(|pieces| seen.insert(key(pieces))).collect();
        for pieces in frontier.iter().step_by(frontier.len().div_ceil(400)) {
            assert_eq!(exact::shortest(pieces, 0..9, bounds, clock).unwrap().unwrap().len(), depth);
        }
    }
}

#[test]
fn a_symmetry_carries_a_position_as_it_does_its_turns() {
    for (index, symmetry) in (0..).zip(KEEPING_AXIS.iter().chain(&*UPRIGHT)) {
        let turns = random_turns(30, index);
        let carried = Pieces::solved().after(turns.iter().map(|&turn| symmetry.turn(turn)));
        assert_eq!(symmetry.carry(&Pieces::solved().after(turns)), carried);
    }
    assert!((0..3).all(|axis| (0..TURNS).all(|turn| UPRIGHT[axis].turn(turn) == upright_turn(turn, axis))));
}

#[test]
fn places_follow_the_pieces_and_give_the_coordinates_of_their_inverse() {
    let budget = Budget::unlimited();
    let small = SmallTables::get(Search::new(&budget).clock()).unwrap();
    let (mut pieces, mut places) = (Pieces::solved(), Places::of(&Pieces::solved()));
    for (index, turn) in random_turns(600, 0).into_iter().enumerate() {
        let axes = [index % 3, (index + 1) % 3];
        pieces = pieces.after([turn]);
        let expected = axes.map(|axis| Coordinates::of(&UPRIGHT[axis].carry(&pieces.inverse())));
        assert_eq!(places.turn(turn, axes, &PLACE_TABLES, small), expected);
        assert_eq!([places, places.inverse()], [Places::of(&pieces), Places::of(&pieces.inverse())]);
    }
}

#[test]
fn packing_keeps_three_values_whole_and_never_raises_one_of_four() {
    let random = &mut Random::new("packing", 0, 0);
    let mut entry = || [0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3][random.below(15)];
    let words: Vec<u64> =
        (0..40 * ROW_WORDS).map(|_| (0..32).fold(0, |word, _| word << 2 | entry())).collect();
    for (values, most_lost) in [([0, 1, 2, 0], 0), ([0, 9, 10, 11], 8000)] {
        let table = packed(words.clone(), values);
        let (bytes, codebook) = table.split_at(table.len() - size_of::<Codebook>());
        let (codebook, mut lost): (&Codebook, _) = (bytemuck::from_bytes(codebook), 0);
        for (bytes, words) in bytes.chunks(bytes.len() / 40).zip(words.chunks(ROW_WORDS)) {
            for index in 0..coordinates::TWISTS {
                let value = values[(words[index / 32] >> (index % 32 * 2)) as usize % 4];
                let read = codebook[usize::from(bytes[index / 5])][index % 5];
                assert!(read <= value);
                lost += usize::from(read < value);
            }
        }
        assert!(lost <= most_lost, "{lost}");
    }
}

#[test]
fn the_tables_of_the_two_phases_agree_and_change_no_answer() {
    let budget = Budget::unlimited();
    let clock = Search::new(&budget).clock();
    let memories = [0, Heuristic::PLAIN_BYTES, Heuristic::BULK_BYTES];
    let [small, plain, bulk] = memories.map(|memory| Heuristic::within(memory, clock).unwrap());
    assert!(!small.is_exact() && plain.is_exact() && plain.endings().is_none() && bulk.endings().is_some());
    let measured = |heuristic: &Heuristic, pieces: &Pieces| {
        let mut positions = [Coordinates::of(pieces)];
        heuristic.measure(&mut positions);
        positions[0]
    };
    for index in 0..1000 {
        let pieces = Pieces::solved().after(random_turns(index as usize % 25, index));
        let (coords, mut slopes) = (measured(&plain, &pieces), Vec::new());
        assert!(measured(&small, &pieces).distance <= coords.distance && measured(&bulk, &pieces) == coords);
        bulk.slopes(std::iter::once((coords, (1 << TURNS) - 1)), &mut Vec::new(), &mut slopes);
        for turn in 0..TURNS {
            assert_eq!(
                slopes[0].after(coords.distance, turn),
                measured(&plain, &pieces.after([turn])).distance
            );
        }
    }
    // The order of the first phases decides the answer for about one position in 200.
    for pieces in (0..400).map(random_position) {
        let [slow, quick, quickest] =
            memories.map(|memory| short::usual(&pieces, memory, clock).unwrap().turns);
        assert!(slow == quick && slow == quickest);
        assert!(slow.len() <= 20 && pieces.after(slow) == Pieces::solved());
    }
}

#[test]
fn the_tables_of_the_exact_search_change_no_answer() {
    let budget = Budget::unlimited();
    let clock = Search::new(&budget).clock();
    let all = [None, Some(Resolution::PLAIN), Resolution::within(110_000_000)]
        .map(|resolution| Bounds::new(resolution, Source::Building, clock).unwrap());
    // U2 D2 R2 L2 is R2 L2 U2 D2, so these have several shortest solutions to choose from.
    let with_choice = |index| {
        let (turns, at) = (random_turns(9, index), index as usize % 10);
        [&turns[..at], &[1, 10, 4, 13], &turns[at..]].concat()
    };
    let scrambles = (0..40).flat_map(|index| [random_turns(15, index), with_choice(index)]);
    for scramble in scrambles.map(crate::pieces::merged).filter(|scramble| scramble.len() <= 13) {
        let pieces = Pieces::solved().after(scramble.iter().copied());
        let [slow, quick, quickest] =
            all.map(|bounds| exact::shortest(&pieces, 0..14, bounds, clock).unwrap().unwrap());
        assert!(slow == quick && slow == quickest);
        assert!(slow.len() <= scramble.len() && pieces.after(slow) == Pieces::solved());
    }
}

#[test]
fn each_resolution_has_its_classes_and_keeps_its_rows_under_symmetry() {
    [41, 110, 198, 368, 707]
        .into_iter()
        .map(|megabytes| Resolution::within(megabytes * 1_000_000).unwrap())
        .enumerate()
        .for_each(|(index, resolution)| {
            assert!(index == 0 || resolution != Resolution::PLAIN);
            super::layout::assert_folds(resolution);
        });
    assert_eq!(Resolution::within(40_000_000), None);
}

#[test]
fn random_positions_are_spread_evenly() {
    let mut counts = [0; 24];
    for index in 0..24_000 {
        let edges = Pieces::random(&mut Random::new("even", 0, index)).edges;
        counts[usize::from(2 * edges.homes[0] + edges.twists[0])] += 1;
    }
    assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
}
