//! The searches and their tables, against turning the pieces themselves.

use std::collections::HashSet;

use unriddle_core::{Budget, Random, Search};

use super::coordinates::{self, Coordinates, SLICES};
use super::{Heuristic, Resolution, exact};
use crate::pieces::{Pieces, TURNS, Turn};
use crate::solve::short;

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
    let (heuristic, key) = (Heuristic::new(None, clock).unwrap(), |pieces: &Pieces| format!("{pieces:?}"));
    let (mut seen, mut frontier) = (HashSet::from([key(&Pieces::solved())]), vec![Pieces::solved()]);
    for depth in 1..=4 {
        let next = frontier.iter().flat_map(|pieces| (0..TURNS).map(|turn| pieces.after([turn])));
        frontier = next.filter(|pieces| seen.insert(key(pieces))).collect();
        for pieces in frontier.iter().step_by(frontier.len().div_ceil(400)) {
            assert_eq!(exact::shortest(pieces, 0..9, &heuristic, clock).unwrap().unwrap().len(), depth);
        }
    }
}

#[test]
fn the_large_table_is_exact_and_changes_no_answer() {
    let budget = Budget::unlimited();
    let clock = Search::new(&budget).clock();
    let positions: Vec<Pieces> =
        (0..30).map(|index| Pieces::random(&mut Random::new("test", 0, index))).collect();
    let solved =
        || positions.iter().map(|pieces| short::usual(pieces, clock).unwrap().turns).collect::<Vec<_>>();
    let (before, small, large) = (
        solved(),
        Heuristic::new(None, clock).unwrap(),
        Heuristic::new(Some(Resolution::PLAIN), clock).unwrap(),
    );
    assert_eq!(solved(), before);
    for (pieces, turns) in positions.iter().zip(before) {
        assert!(turns.len() <= 20 && pieces.after(turns) == Pieces::solved());
        // Each neighbour is within one turn, and the table never says less than the small ones prove.
        let Coordinates { distance, .. } = large.coords(pieces);
        assert!(distance >= small.coords(pieces).distance && distance <= 12);
        assert!((0..TURNS).all(|turn| large.coords(&pieces.after([turn])).distance.abs_diff(distance) <= 1));
    }
    for index in 0..40 {
        let pieces = Pieces::solved().after(random_turns(13, index));
        let [plain, quick] =
            [&small, &large].map(|heuristic| exact::shortest(&pieces, 0..14, heuristic, clock).unwrap());
        assert!(plain.is_some() && plain == quick);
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
