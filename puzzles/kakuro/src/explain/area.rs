//! Sums of an area: some runs across and some runs down that cover the same cells, but for one or two.
//!
//! Take the runs as the vertices of a graph, and each cell as an edge between its two. An area is then one side of a
//! small cut.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, DisjointSets, Random, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage};
use unriddle_grid::Site;

use super::techniques::AREA;
use super::words::{added, one_of};
use crate::rest::union;
use crate::runs::Run;

/// With fewer runs, the runs say as much one by one. More are too many to add up.
const RUNS: std::ops::RangeInclusive<usize> = 4..=24;
/// So many runs make a use a tenth harder.
const RUNS_PER_TENTH: usize = 3;
/// A second odd cell makes it so many tenths harder.
const SECOND_CELL: usize = 5;

/// A white cell with its two runs. A run without a sum is the one vertex after those with a sum.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub ends: [usize; 2],
}

pub struct Area {
    runs: Vec<Rc<Run>>,
    cells: Vec<Cell>,
    /// The cells that only one of its runs has, each with whether that goes across.
    odd: Vec<(Cell, bool)>,
}

/// For each edge, the exclusive or of a random word for each cycle through it. The words of a cut cancel out.
fn cycle_words(edges: &[Edge], vertices: usize) -> Vec<u64> {
    let (mut forest, mut random) = (DisjointSets::new(vertices), Random::new("cycles", 0, 0));
    let (mut words, mut at_vertex) = (vec![0; edges.len()], vec![0; vertices]);
    let mut branches = vec![Vec::new(); vertices];
    for (index, &Edge { ends, .. }) in edges.iter().enumerate() {
        if forest.join(ends[0], ends[1]) {
            ends.iter().for_each(|&end| branches[end].push(index));
        } else {
            words[index] = (0..4).fold(0, |word, _| word << 16 | random.below(1 << 16) as u64);
            ends.iter().for_each(|&end| at_vertex[end] ^= words[index]);
        }
    }
    // The cycles that end at a leaf all go through its one branch.
    for mut leaf in 0..vertices {
        while let [index] = branches[leaf][..] {
            let parent = edges[index].ends[0] ^ edges[index].ends[1] ^ leaf;
            words[index] = at_vertex[leaf];
            at_vertex[parent] ^= words[index];
            branches[leaf].clear();
            branches[parent].retain(|&other| other != index);
            leaf = parent;
        }
    }
    words
}

/// The sets of one or two edges without which the graph falls apart.
fn cuts(edges: &[Edge], vertices: usize) -> Vec<Vec<usize>> {
    let (mut alike, mut cuts) = (HashMap::<u64, Vec<usize>>::new(), Vec::new());
    for (index, word) in cycle_words(edges, vertices).into_iter().enumerate() {
        if word == 0 {
            cuts.push(vec![index]);
        } else {
            let earlier = alike.entry(word).or_default();
            cuts.extend(earlier.iter().map(|&other| vec![other, index]));
            earlier.push(index);
        }
    }
    cuts
}

impl Area {
    pub fn all(runs: &[Rc<Run>], edges: &[Edge]) -> Vec<Self> {
        let mut at = vec![Vec::new(); runs.len() + 1];
        for (index, edge) in edges.iter().enumerate() {
            edge.ends.iter().for_each(|&end| at[end].push(index));
        }
        let side = |cut: &[usize], start: usize| {
            let (mut inside, mut waiting) = (BTreeSet::from([start]), vec![start]);
            while let Some(vertex) = waiting.pop() {
                if vertex == runs.len() || inside.len() > *RUNS.end() {
                    return None;
                }
                let onward = at[vertex].iter().filter(|edge| !cut.contains(edge));
                waiting.extend(onward.flat_map(|&edge| edges[edge].ends).filter(|&end| inside.insert(end)));
            }
            Some(inside).filter(|inside| RUNS.contains(&inside.len()))
        };
        let mut areas = Vec::new();
        for cut in cuts(edges, runs.len() + 1) {
            let sides = edges[cut[0]].ends.into_iter().filter_map(|start| side(&cut, start));
            areas.extend(
                sides.map(|inside| Self::new(inside.iter().map(|&run| Rc::clone(&runs[run])).collect())),
            );
        }
        areas.retain(|area| (1..=2).contains(&area.odd.len()));
        areas
    }

    fn new(runs: Vec<Rc<Run>>) -> Self {
        let mut all =
            Vec::from_iter(runs.iter().flat_map(|run| run.cells.iter().map(|&cell| (cell, run.is_across))));
        all.sort_unstable();
        let by_cell = || all.chunk_by(|one, other| one.0 == other.0);
        let odd = by_cell().filter(|uses| uses.len() == 1).map(|uses| uses[0]).collect();
        Self { runs, cells: by_cell().map(|uses| uses[0].0).collect(), odd }
    }

    fn sums(&self, is_across: bool) -> impl Iterator<Item = usize> {
        self.runs.iter().filter(move |run| run.is_across == is_across).map(|run| run.sum)
    }

    /// The total in the direction of an odd cell's run, less the other total.
    fn excess(&self, is_across: bool) -> isize {
        self.sums(is_across).sum::<usize>() as isize - self.sums(!is_across).sum::<usize>() as isize
    }

    /// What one odd cell can be, given the other.
    fn limit(&self, place: usize, store: &Store) -> Domain {
        let (cell, is_across) = self.odd[place];
        let excess = self.excess(is_across);
        let only = |value: isize| store[cell].values().filter(|&own| isize::from(own) == value).collect();
        let Some(&(other, goes_across)) = self.odd.get(1 - place) else { return only(excess) };
        let sign = if goes_across == is_across { -1 } else { 1 };
        union(store[other].values().map(|value| only(excess + sign * isize::from(value))))
    }

    fn reason(&self, store: &Store) -> Reason {
        let total = |is_across| {
            let blocks = self.runs.iter().filter(|run| run.is_across == is_across).map(|run| run.block);
            let (sums, total) = (Vec::from_iter(self.sums(is_across)), self.sums(is_across).sum::<usize>());
            let (noun, verb) = (agreeing(sums.len(), "sum", "sums"), agreeing(sums.len(), "is", "make"));
            let addition = if sums.len() == 1 { String::new() } else { format!("{} = ", added(sums)) };
            let direction = if is_across { "across" } else { "down" };
            format!("the {noun} {direction} at {} {verb} {addition}{total}", list(blocks, "and"))
        };
        let (first, is_across) = self.odd[0];
        let noted = |cell: Cell| format!("{cell} ({})", one_of(store[cell]));
        let outcome = match (self.odd.get(1), self.excess(is_across)) {
            (None, excess) => format!("{first}, which must hold the difference of {excess}"),
            (Some(&(other, goes_across)), excess) => {
                let relation = match excess {
                    _ if goes_across == is_across => format!("together they must make {excess}"),
                    0 => "they must be equal".to_owned(),
                    1.. => format!("the first must be {excess} more than the second"),
                    _ => format!("the first must be {} less than the second", -excess),
                };
                format!("{} and {}, and {relation}", noted(first), noted(other))
            }
        };
        let text = format!(
            "{}, and {}. Those runs cover the same cells, but for {outcome}",
            total(true),
            total(false)
        );
        Reason::new(AREA.name, text)
    }
}

impl Constraint for Area {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        format!("the area that joins the rest by {}", list(self.odd.iter().map(|odd| odd.0), "and"))
    }

    fn sites(&self) -> Vec<Site> {
        self.runs.iter().map(|run| Site::Cell(run.block)).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let limits =
            Vec::from_iter((0..self.odd.len()).map(|place| (self.odd[place].0, self.limit(place, store))));
        let is_news = |&(cell, values): &(Cell, Domain)| values != store[cell];
        if !limits.iter().any(is_news) || limits.iter().any(|(_, values)| values.single().is_none()) {
            return store.keep_all(limits.into_iter(), |store| self.reason(store));
        }
        let reason = self.reason(store);
        limits
            .into_iter()
            .try_for_each(|(cell, values)| store.enter(cell, values.lowest(), || reason.clone()))
    }

    fn usage(&self) -> Option<Usage> {
        let tenths = (self.runs.len() - RUNS.start()) / RUNS_PER_TENTH + SECOND_CELL * (self.odd.len() - 1);
        Some(Usage { rating: AREA.plus(tenths), ..Usage::new(&AREA, Tier::Never) })
    }

    fn cites_candidates(&self) -> bool {
        self.odd.len() > 1
    }
}
