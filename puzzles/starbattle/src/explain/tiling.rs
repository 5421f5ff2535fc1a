//! Two neighbouring lines as a row of 2×2 blocks, each of which has room for one star.

use unriddle_core::IndirectSort;
use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Finding, each_unit};
use unriddle_csp::tutor::Rationale;

use super::cells::Cells;
use super::layout::{Found, Layout, State, emptying, settling};
use crate::genre::LARGEST_SIZE;

pub(super) const TILING: Technique = Technique::new(
    "tiling",
    30,
    "A 2×2 block holds one star at most. If two neighbouring lines are covered by just as many blocks as they need stars, each block has one.",
);
pub(super) const TILE_COUNTING: Technique = Technique::new(
    "tile counting",
    33,
    "Blocks that each have a star, by tiling, lie in one row, column or region and give it all that it needs. The rest of it is empty.",
);

/// Where each of the fewest blocks that cover some places along a line starts, if they are laid from its start.
pub(super) fn block_starts(places: u32) -> u32 {
    // Every other place of each run. Adding a run's first bit clears it, which picks out those that start evenly.
    const EVEN: u32 = 0x5555_5555;
    let even_runs = places & !places.wrapping_add(places & !(places << 1) & EVEN);
    even_runs & EVEN | places & !even_runs & !EVEN
}

impl<const WORDS: usize> Layout<'_, WORDS> {
    /// The fewest blocks that cover the open cells of a line and the next.
    fn blocks_needed(&self, state: &State<WORDS>, line: usize) -> usize {
        block_starts(state.places[line] | state.places[line + 1]).count_ones() as usize
    }

    /// The stars that a line and the next need.
    fn pair_needs(&self, state: &State<WORDS>, line: usize) -> usize {
        state.needs(line) + state.needs(line + 1)
    }

    /// If there are just enough blocks, the places that each star can be in: where the covers from both ends agree.
    fn tiles(&self, state: &State<WORDS>, line: usize) -> Option<impl Iterator<Item = u32> + Clone> {
        let places = state.places[line] | state.places[line + 1];
        let starts = block_starts(places);
        (starts.count_ones() as usize == self.pair_needs(state, line)).then(|| {
            let ends = block_starts(places.reverse_bits()).reverse_bits();
            bits(starts).map(move |start| 1 << start | ends & 2 << start)
        })
    }

    /// The open cells at some places along a line and the next.
    fn across(&self, state: &State<WORDS>, line: usize, places: u32) -> Cells<WORDS> {
        [line, line + 1].into_iter().flat_map(|line| self.along(line, state.places[line] & places)).collect()
    }

    pub fn tiled(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        let Some(tiles) = self.tiles(state, line) else {
            let is_short = self.blocks_needed(state, line) < self.pair_needs(state, line);
            return if is_short { Finding::Broken } else { Finding::Nothing };
        };
        let (upper, lower) = (state.places[line], state.places[line + 1]);
        // The places of the stars, and those ruled out in the line before, in the pair and in the line after.
        let (mut stars, mut before, mut within, mut after, mut untiled) = (0, 0, 0, 0, u32::MAX);
        for tile in tiles {
            let is_narrow = tile & tile >> 1 == 0;
            let touched = if is_narrow { tile << 1 | tile | tile >> 1 } else { tile };
            before |= if lower & tile == 0 { touched } else { 0 };
            after |= if upper & tile == 0 { touched } else { 0 };
            stars |= if is_narrow { tile & (upper ^ lower) } else { 0 };
            (within, untiled) = (within | touched & !tile, untiled & !tile);
        }
        let (before, after) = (before & self.beside(state, line)[0], after & self.beside(state, line + 1)[1]);
        if stars | before | after | (within | untiled) & (upper | lower) == 0 {
            return Finding::Nothing;
        }
        let outside = self.along(line.saturating_sub(1), before).chain(self.along(line + 2, after));
        settling(
            self.across(state, line, stars),
            self.across(state, line, within | untiled) | outside.collect(),
        )
    }

    /// The first unit that tiles give all the stars that it needs, or more; how many; and what follows.
    fn tile_owner(&self, state: &State<WORDS>, line: usize) -> Option<(usize, usize, Found<WORDS>)> {
        let tiles = self.tiles(state, line)?;
        let (upper, lower) = (state.places[line], state.places[line + 1]);
        // For each unit, how many tiles lie in it, and their places.
        let (mut counts, mut places) = ([0u8; 3 * LARGEST_SIZE], [0; 3 * LARGEST_SIZE]);
        let (mut firsts, mut length, mut is_any_full) = ([0; LARGEST_SIZE.div_ceil(2)], 0, false);
        for tile in tiles {
            let cells = self.along(line, upper & tile).chain(self.along(line + 1, lower & tile));
            let (first, shared) = cells.fold((usize::MAX, u128::MAX), |(first, shared), cell| {
                (first.min(cell), shared & self.unit_bits[cell])
            });
            for unit in each_unit(shared) {
                (counts[unit], places[unit]) = (counts[unit] + 1, places[unit] | tile);
                is_any_full |= usize::from(counts[unit]) >= state.needs(unit);
            }
            (firsts[length], length) = (first, length + 1);
        }
        if !is_any_full {
            return None;
        }
        for unit in firsts[..length].iter().flat_map(|&first| self.cell_units[first].map(usize::from)) {
            let count = usize::from(std::mem::take(&mut counts[unit]));
            if count > state.needs(unit) {
                return Some((unit, count, Finding::Broken));
            } else if count == state.needs(unit) && count > 0 {
                let rest = (state.open & self.units[unit]) - self.across(state, line, places[unit]);
                if !rest.is_empty() {
                    return Some((unit, count, emptying(rest)));
                }
            }
        }
        None
    }

    pub fn tiles_counted(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        self.tile_owner(state, line).map_or(Finding::Nothing, |(_, _, found)| found)
    }

    fn tell_tiles(&self, state: &State<WORDS>, line: usize) -> Rationale {
        let (needs, lines) =
            (self.pair_needs(state, line), self.say_lines(line / self.size, 0b11 << (line % self.size)));
        let blocks = self.blocks_needed(state, line);
        let mut reason = format!(
            "{lines} still need {}, and {} 2×2 {} all their open cells",
            self.say_stars(needs),
            number_word(blocks),
            agreeing(blocks, "block covers", "blocks cover")
        );
        let crossing = |place: usize| self.frame.line((1 - line / self.size) * self.size + place);
        let mut tiles: Vec<u32> = self.tiles(state, line).into_iter().flatten().collect();
        tiles.indirect_sort_by_key(|tile| crossing(tile.trailing_zeros() as usize).1);
        let groups: Vec<_> = tiles.iter().map(|&tile| self.cells(self.across(state, line, tile))).collect();
        // "rows 4–5 and 7–8", for blocks that each cover a place and the next, or else the one before.
        let say_blocks = |places: u32, onwards: bool| {
            let span = |place: usize| {
                let first = if onwards { place } else { place.saturating_sub(1) }.min(self.size - 2);
                crossing(first).1.min(crossing(first + 1).1)
            };
            let firsts = bits(places).fold(0u32, |firsts, place| firsts | 1 << span(place));
            format!(
                "{}s {}",
                crossing(0).0,
                list(bits(firsts).map(|first| format!("{first}–{}", first + 1)), "and")
            )
        };
        let places = state.places[line] | state.places[line + 1];
        if places != 0 {
            reason += &format!(", on {}", say_blocks(block_starts(places), true));
        }
        reason += &format!(". Two {}s in one block would touch", self.phrasing.noun());
        if !groups.is_empty() {
            reason += ", so each block has exactly one";
            if groups.iter().map(Vec::len).sum::<usize>() < self.across(state, line, u32::MAX).len() {
                let others = say_blocks(block_starts(places.reverse_bits()).reverse_bits(), false);
                reason += &format!(". The same goes for blocks on {others}, and both must hold");
            }
            let listed = (1..)
                .zip(&groups)
                .map(|(number, cells)| format!("block {number} only {}", list(cells, "or")));
            reason += &format!(". That leaves {}", listed.collect::<Vec<_>>().join("; "));
        }
        Rationale {
            groups,
            ..Rationale::new(lines, self.cells(self.units[line] | self.units[line + 1]), reason)
        }
    }

    pub fn tell_tiled(&self, state: &State<WORDS>, line: usize) -> Rationale {
        let mut rationale = self.tell_tiles(state, line);
        if matches!(self.tiled(state, line), Finding::Change(change) if !change.empty.is_empty()) {
            rationale.reason += ". A cell that touches all of a block's places would leave it none";
        }
        rationale
    }

    pub fn tell_tiles_counted(&self, state: &State<WORDS>, line: usize) -> Rationale {
        let mut rationale = self.tell_tiles(state, line);
        if let Some((unit, count, found)) = self.tile_owner(state, line) {
            let verdict = match (found, state.needs(unit)) {
                (Finding::Broken, 0) => "but it is full already".to_owned(),
                (Finding::Broken, needs) => format!("but it needs only {}", number_word(needs)),
                _ => "which is all it needs".to_owned(),
            };
            let own = self.cells(self.units[unit]);
            let inside =
                (1..).zip(&rationale.groups).filter(|(_, cells)| cells.iter().all(|cell| own.contains(cell)));
            rationale.reason += &format!(
                ". The open cells of {} {} are all in {}. That gives it {}, {verdict}",
                agreeing(count, "block", "blocks"),
                list(inside.map(|(number, _): (usize, _)| number), "and"),
                self.say_unit(unit),
                self.say_stars(count)
            );
            rationale.area = self.cells(self.units[line] | self.units[line + 1] | self.units[unit]);
        }
        rationale
    }
}
