//! The cheapest way to put all corners, or all edges, in their places so that the cube can be solved.

use super::palette::Costs;
use super::shade::Labels;
use crate::Face;
use crate::geometry::sticker;

/// The colour of each face's centre.
pub(super) type Scheme = [usize; 6];

/// The cost of every piece with every twist in every place, for pieces of `N` sides.
pub(super) struct PieceCosts<const N: usize, const COUNT: usize> {
    stickers: [[usize; N]; COUNT],
    colours: [[usize; N]; COUNT],
    /// By place, piece and twist, less the cheapest for that place.
    excess: [[[f32; N]; COUNT]; COUNT],
    /// The cost if each place could have its cheapest piece.
    pub(super) floor: f32,
}

/// The least excess cost of filling the first places, by the set of pieces used, parity and twist.
pub(super) struct Fillings<const N: usize>(Vec<[[f32; N]; 2]>);

/// The stickers of each place.
pub(super) fn stickers_of<const N: usize, const COUNT: usize>(
    places: &[[Face; N]; COUNT],
) -> [[usize; N]; COUNT] {
    places.map(|place| place.map(|face| sticker(face, &place)))
}

/// The parity of the swaps that adding `piece` after the set `used` adds to the permutation.
fn added_parity(used: usize, piece: usize) -> usize {
    (used >> piece).count_ones() as usize % 2
}

impl<const N: usize, const COUNT: usize> PieceCosts<N, COUNT> {
    pub(super) fn new(stickers: [[usize; N]; COUNT], costs: &Costs, scheme: &Scheme) -> Self {
        let colours = stickers.map(|piece| piece.map(|sticker| scheme[sticker / 9]));
        let mut floor = 0.0;
        let excess = stickers.map(|place| {
            let ways = colours.map(|piece| twist_costs(costs, place, piece));
            let least = ways.as_flattened().iter().copied().fold(f32::MAX, f32::min);
            floor += least;
            ways.map(|twists| twists.map(|cost| cost - least))
        });
        Self { stickers, colours, excess, floor }
    }

    /// Tries every filling whose excess is within `slack`. A small slack skips nearly all the work.
    pub(super) fn fillings(&self, slack: f32) -> Fillings<N> {
        let mut table = vec![[[f32::INFINITY; N]; 2]; 1 << COUNT];
        table[0][0][0] = 0.0;
        for used in 0..table.len() - 1 {
            let so_far = table[used];
            let least = so_far.as_flattened().iter().copied().fold(f32::INFINITY, f32::min);
            if least > slack {
                continue;
            }
            let ways = &self.excess[used.count_ones() as usize];
            for piece in (0..COUNT).filter(|piece| used >> piece & 1 == 0) {
                let (next, swaps) = (&mut table[used | 1 << piece], added_parity(used, piece));
                for (twist, &cost) in
                    ways[piece].iter().enumerate().filter(|&(_, cost)| least + cost <= slack)
                {
                    for (parity, twists) in so_far.iter().enumerate() {
                        for (before, earlier) in twists.iter().enumerate() {
                            let best = &mut next[parity ^ swaps][(before + twist) % N];
                            *best = best.min(earlier + cost);
                        }
                    }
                }
            }
        }
        Fillings(table)
    }

    /// Writes the colours of the cheapest filling with this parity and this sum of twists.
    pub(super) fn label(
        &self,
        fillings: &Fillings<N>,
        [mut parity, mut twists]: [usize; 2],
        labels: &mut Labels,
    ) {
        let mut used = (1 << COUNT) - 1;
        for place in (0..COUNT).rev() {
            let before = |piece: usize, twist: usize| {
                let rest: usize = used ^ 1 << piece;
                (rest, parity ^ added_parity(rest, piece), (twists + N - twist) % N)
            };
            let cost = |&(piece, twist): &(usize, usize)| {
                let (used, parity, twists) = before(piece, twist);
                fillings.0[used][parity][twists] + self.excess[place][piece][twist]
            };
            let ways =
                (0..COUNT * N).map(|way| (way / N, way % N)).filter(|(piece, _)| used >> piece & 1 == 1);
            let Some((piece, twist)) = ways.min_by(|a, b| cost(a).total_cmp(&cost(b))) else { return };
            for (side, &colour) in self.colours[piece].iter().enumerate() {
                labels[self.stickers[place][(side + twist) % N]] = colour;
            }
            (used, parity, twists) = before(piece, twist);
        }
    }
}

impl<const N: usize> Fillings<N> {
    /// The least excess of filling every place, with twists that add up and this parity.
    pub(super) fn excess(&self, parity: usize) -> f32 {
        self.0.last().map_or(f32::INFINITY, |full| full[parity][0])
    }

    /// The parity and the sum of twists of the cheapest filling of all.
    pub(super) fn cheapest(&self) -> [usize; 2] {
        let excess = |&[parity, twists]: &[usize; 2]| self.0[self.0.len() - 1][parity][twists];
        let ways = (0..2 * N).map(|way| [way / N, way % N]);
        ways.min_by(|a, b| excess(a).total_cmp(&excess(b))).unwrap_or_default()
    }
}

/// The cost of a piece of these colours on these stickers, for each twist.
pub(super) fn twist_costs<const N: usize>(
    costs: &Costs,
    stickers: [usize; N],
    colours: [usize; N],
) -> [f32; N] {
    std::array::from_fn(|twist| (0..N).map(|side| costs[stickers[(side + twist) % N]][colours[side]]).sum())
}
