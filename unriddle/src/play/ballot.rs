//! A board as what stands at each of its sites, so that readings can be compared and voted on site by site.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::{Cell, Extent, Grid, Place};
use unriddle_grid::{Board, Clue};

/// Where one thing may stand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Site {
    Given(Cell),
    Region(Cell),
    /// A block, a cage's first cell, or a place beside the grid.
    Clue(Place),
    /// The line between two cells, in reading order.
    Line(Cell, Cell),
    /// A rule of the whole board, by its number.
    Rule(u8),
}

#[derive(PartialEq)]
enum Seen {
    Value(u8),
    Clue(Clue),
}

/// One reading of a board.
pub(super) struct Ballot {
    extent: Extent,
    has_regions: bool,
    sites: BTreeMap<Site, Seen>,
}

impl Ballot {
    pub fn of(board: Board) -> Self {
        let (extent, has_regions) = (board.extent(), board.regions().is_some());
        let Board { givens, clues } = board.sorted();
        let given = extent.cells().filter(|&cell| givens[cell] != 0);
        let mut sites: BTreeMap<_, _> =
            given.map(|cell| (Site::Given(cell), Seen::Value(givens[cell]))).collect();
        for clue in clues {
            let site = match clue {
                Clue::Regions(letters) => {
                    sites.extend(extent.cells().map(|cell| (Site::Region(cell), Seen::Value(letters[cell]))));
                    continue;
                }
                Clue::Boxes(_) | Clue::Stars(_) => Site::Rule(0),
                Clue::Diagonals => Site::Rule(1),
                Clue::Windows => Site::Rule(2),
                Clue::Distinct => Site::Rule(3),
                Clue::Candidates(cell, _) | Clue::Block(cell, _) => Site::Clue(cell.into()),
                Clue::Cage(ref cage) => Site::Clue(cage.cells[0].into()),
                Clue::Margin(side, line, _) => Site::Clue(side.place(line, extent.rows)),
                Clue::Runs(line, _) => Site::Clue(line.head()),
                Clue::Less(one, other) | Clue::Same(one, other) | Clue::Differ(one, other) => {
                    Site::Line(one.min(other), one.max(other))
                }
            };
            sites.insert(site, Seen::Clue(clue));
        }
        Self { extent, has_regions, sites }
    }

    /// Whether the two have the same sites, and so can vote together.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        (self.extent, self.has_regions) == (other.extent, other.has_regions)
    }

    /// Whether most of what either has is the same.
    pub fn resembles(&self, other: &Self) -> bool {
        let marked: BTreeSet<&Site> = self.sites.keys().chain(other.sites.keys()).collect();
        let unlike = marked.iter().filter(|site| self.sites.get(site) != other.sites.get(site)).count();
        self.is_shaped_like(other) && 3 * unlike <= marked.len()
    }
}

/// What has the most votes, and how many. A tie goes to the later.
pub(super) fn winner<T: Copy + PartialEq>(votes: &[T]) -> Option<(T, usize)> {
    let counted = votes.iter().map(|&one| (one, votes.iter().filter(|&&other| other == one).count()));
    counted.max_by_key(|&(_, count)| count)
}

/// Whether so many votes are too few to be sure.
pub(super) fn is_narrow(count: usize, voters: usize) -> bool {
    3 * count < 2 * voters
}

/// The board that has at each site what most ballots of one shape have, and the places with a narrow majority.
pub(super) fn elect(ballots: &[Ballot]) -> Option<(Board, Vec<Place>)> {
    let &Ballot { extent, has_regions, .. } = ballots.last()?;
    let (mut givens, mut letters) = (Grid::blank(extent), Grid::blank(extent));
    let (mut clues, mut contested) = (Vec::new(), Vec::new());
    for &site in ballots.iter().flat_map(|ballot| ballot.sites.keys()).collect::<BTreeSet<_>>() {
        let (seen, count) = winner(&Vec::from_iter(ballots.iter().map(|ballot| ballot.sites.get(&site))))?;
        match (site, seen) {
            (Site::Given(cell), Some(&Seen::Value(value))) => givens[cell] = value,
            (Site::Region(cell), Some(&Seen::Value(letter))) => letters[cell] = letter,
            (_, Some(Seen::Clue(clue))) => clues.push((Reverse(count), clue.clone())),
            _ => {}
        }
        let place = match site {
            Site::Given(cell) | Site::Region(cell) | Site::Line(cell, _) => Some(cell.into()),
            Site::Clue(place) => Some(place),
            Site::Rule(_) => None,
        };
        contested.extend(place.filter(|_| is_narrow(count, ballots.len())));
    }
    // Cages that won in different frames may overlap, and then the one with more votes stays.
    clues.sort_unstable();
    let mut caged = BTreeSet::new();
    clues.retain(|(_, clue)| {
        let Clue::Cage(cage) = clue else { return true };
        let is_free = cage.cells.iter().all(|cell| !caged.contains(cell));
        caged.extend(cage.cells.iter().copied().filter(|_| is_free));
        is_free
    });
    let clues = clues.into_iter().map(|(_, clue)| clue).chain(has_regions.then_some(Clue::Regions(letters)));
    Some((Board { givens, clues: clues.collect() }.sorted(), contested))
}
