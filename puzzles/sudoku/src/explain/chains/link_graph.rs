//! How far simple chains reach, worked out on sets. It keeps no causes, so it is far quicker than following them.

use unriddle_csp::latin::is_single;
use unriddle_csp::probing::each_unit;

use super::literal::Literal;
use crate::explain::Scan;

const WORD: usize = u128::BITS as usize;

/// Where simple chains may be found, each with the fewest nodes that it can have.
#[derive(Default)]
pub(super) struct ChainStarts {
    /// The suppositions that come to deny themselves: candidates, and then denials.
    pub chains: Vec<(Literal, usize)>,
    /// The candidates that may lie on a cycle that rules something out.
    pub cycles: Vec<(usize, usize)>,
}

impl ChainStarts {
    pub fn new(scan: Scan<'_>) -> Self {
        let graph = LinkGraph::new(scan);
        let (mut leads, mut frontier) = (Self::default(), Frontier::default());
        let (mut harmless, mut least) = (vec![0; graph.width], vec![usize::MAX; graph.paired.len()]);
        let denials = graph.paired.iter().map(|&candidate| Literal::new(candidate, false));
        for start in
            scan.latin.live(scan.groups).map(|candidate| Literal::new(candidate, true)).chain(denials)
        {
            // Whatever follows from a supposition that meets no contradiction meets none either.
            if graph.follows(start, &harmless) {
                continue;
            }
            let Some(nodes) = graph.refutation(start, &mut frontier) else {
                unite(&mut harmless, &frontier.made_true);
                continue;
            };
            leads.chains.push((start, nodes));
            // A cycle's victim sets it going both ways round, which makes each of its stops both true and false.
            each_rank(&frontier.made_true, |rank| {
                if start.holds()
                    && graph.follows(Literal::new(graph.paired[rank], false), &frontier.made_true)
                {
                    least[rank] = least[rank].min(nodes - 2);
                }
            });
        }
        leads.cycles.extend(graph.paired.into_iter().zip(least).filter(|&(_, nodes)| nodes != usize::MAX));
        leads
    }
}

/// The links of a position. Only a *paired* candidate, one with a single rival in some group, can pass a chain on.
struct LinkGraph {
    /// A set of these has a bit for each one's *rank*, which is its place here.
    paired: Vec<usize>,
    /// For each candidate, its rank if it has one.
    ranks: Vec<Option<u16>>,
    /// The words in a set.
    width: usize,
    /// For each candidate, the set of those that it rules out.
    rivals: Vec<u128>,
    /// For each literal, the set of those that are the first to become true after it.
    forced: Vec<u128>,
}

/// The sets of one search.
#[derive(Default)]
struct Frontier {
    made_true: Vec<u128>,
    newest: Vec<u128>,
    next: Vec<u128>,
}

impl LinkGraph {
    fn new(scan: Scan<'_>) -> Self {
        let Scan { latin, groups, .. } = scan;
        let rests = |candidate| {
            latin.slots(candidate).iter().map(|slot| (slot.group(), groups[slot.group()] & !slot.mask()))
        };
        let is_paired = |&candidate: &usize| rests(candidate).any(|(_, rest)| is_single(rest));
        let paired: Vec<usize> = latin.live(groups).filter(is_paired).collect();
        let width = paired.len().div_ceil(WORD);
        let mut rivals = vec![0; latin.candidate_count() * width];
        let mut forced = vec![0; 2 * rivals.len()];
        let mut ranks = vec![None; latin.candidate_count()];
        paired.iter().enumerate().for_each(|(rank, &candidate)| ranks[candidate] = Some(rank as u16));
        for (rank, &candidate) in paired.iter().enumerate() {
            let denial = Literal::new(candidate, false).index() * width;
            for (group, rest) in rests(candidate).filter(|&(_, rest)| is_single(rest)) {
                let partner = usize::from(ranks[latin.first(group, rest)].expect("a partner is paired too"));
                forced[denial + partner / WORD] |= 1 << (partner % WORD);
            }
            // Each rival rules it out, and so forces all that its denial does.
            for word in 0..width {
                let (own, partners) =
                    (u128::from(word == rank / WORD) << (rank % WORD), forced[denial + word]);
                if own | partners == 0 {
                    continue;
                }
                for (group, rest) in rests(candidate) {
                    for rival in latin.members(group, rest) {
                        rivals[rival * width + word] |= own;
                        forced[Literal::new(rival, true).index() * width + word] |= partners;
                    }
                }
            }
        }
        Self { paired, ranks, width, rivals, forced }
    }

    fn forced(&self, literal: Literal) -> &[u128] {
        &self.forced[literal.index() * self.width..][..self.width]
    }

    /// Whether a literal is among some true candidates, or is the denial of a rival of one.
    fn follows(&self, literal: Literal, set: &[u128]) -> bool {
        let candidate = literal.candidate();
        if literal.holds() {
            self.ranks[candidate]
                .map(usize::from)
                .is_some_and(|rank| set[rank / WORD] >> (rank % WORD) & 1 == 1)
        } else {
            set.iter().zip(&self.rivals[candidate * self.width..]).any(|(word, rivals)| word & rivals != 0)
        }
    }

    /// Finds all that a supposition makes true, and the nodes in the shortest chain by which it denies itself.
    fn refutation(
        &self,
        start: Literal,
        Frontier { made_true, newest, next }: &mut Frontier,
    ) -> Option<usize> {
        for set in [&mut *made_true, newest, next] {
            set.clear();
            set.extend_from_slice(self.forced(start));
        }
        let (mut nodes, mut shortest) = (if start.holds() { 4 } else { 2 }, None);
        while newest.iter().any(|&word| word != 0) {
            shortest = shortest.or_else(|| self.follows(!start, newest).then_some(nodes));
            each_rank(newest, |rank| unite(next, self.forced(Literal::new(self.paired[rank], true))));
            for ((newest, made_true), &next) in newest.iter_mut().zip(&mut *made_true).zip(&*next) {
                (*newest, *made_true) = (next & !*made_true, next);
            }
            nodes += 2;
        }
        shortest
    }
}

fn unite(set: &mut [u128], other: &[u128]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

fn each_rank(set: &[u128], mut visit: impl FnMut(usize)) {
    for (word, &members) in set.iter().enumerate() {
        each_unit(members).for_each(|bit| visit(word * WORD + bit));
    }
}
