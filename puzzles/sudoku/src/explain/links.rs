//! Short chains in one value, made of strong links: houses that must have the value in one of two places.
//!
//! A place is a cell, or in a *grouped* link, several cells that share a second house. Where one link's far end sees
//! the next link's near end, the value is at one end of the whole chain or the other.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_csp::latin::{Latin, bits, has_at_most, is_single};
use unriddle_csp::probing::each_unit;

use super::alternating::{Alternating, StrongLink};
use super::houses::Sort;
use super::misses::ValueSearch;
use super::overlap::Overlap;
use super::{Deduction, Scan};

pub(super) const SKYSCRAPER: Technique = Technique::new(
    "skyscraper",
    40,
    "A number has two places in each of two parallel lines, and one place of each is level with the other. Those two cannot both have it, so a cell that sees both of the other places cannot.",
);
pub(super) const KITE: Technique = Technique::new("two-string kite", 41, "A number has two places in a row and two in a column, and one of each shares a box. Those two cannot both have it, so a cell that sees both of the other places cannot.").also(&["2-string kite", "kite"]);
pub(super) const TURBOT: Technique = Technique::new("turbot fish", 41, "A number has two places in a box and two in another box or a line, and one of each see each other. Those two cannot both have it, so a cell that sees both of the other places cannot.").also(&["turbot", "crane"]);
pub(super) const GROUPED_LINKS: Technique = Technique::new(
    "grouped turbot fish",
    43,
    "A turbot fish, a kite or a skyscraper in which one place is several cells that share a box and a line.",
)
.also(&["grouped kite", "grouped 2-string kite", "grouped two-string kite"]);
pub(super) const THREE_LINKS: Technique = Technique::new("three strong links", 54, "A number has two places in each of three rows, columns or boxes, and these join into a chain. A cell that sees both ends cannot have it.").also(&["3 strong links"]);
pub(super) const FOUR_LINKS: Technique = Technique::new("four strong links", 58, "A number has two places in each of four rows, columns or boxes, and these join into a chain. A cell that sees both ends cannot have it.").also(&["4 strong links"]);

/// A strong link, taken in one direction.
#[derive(Clone, Copy, Debug)]
struct Link {
    house: usize,
    /// The near and the far end, as offsets of the house.
    offsets: [u32; 2],
    /// For each end, the houses that hold all of it.
    house_bits: [u128; 2],
    /// The houses that hold any of the link.
    touched: u128,
}

pub(super) fn two(scan: Scan<'_>) -> Option<Deduction> {
    easiest(scan, ValueSearch::TwoLinks, 2..=2)
}

pub(super) fn three_or_four(scan: Scan<'_>) -> Option<Deduction> {
    easiest(scan, ValueSearch::MoreLinks, 3..=4)
}

fn easiest(scan: Scan<'_>, kind: ValueSearch, lengths: std::ops::RangeInclusive<usize>) -> Option<Deduction> {
    let latin = scan.latin;
    let (links, starting, touching, cells, housed, chain) = Default::default();
    let mut search =
        LinkSearch { scan, lengths, value: 0, links, starting, touching, cells, housed, chain, best: None };
    for value in (0..latin.size).filter(|&value| !scan.is_known_miss(kind, value)) {
        search.lay_out(value);
        (0..search.links.len()).for_each(|first| search.extend(first, 0));
        if search.scan.below == Rating::MAX {
            scan.note_miss(kind, value);
        }
    }
    search.best
}

impl Link {
    /// A house's places, parted into some and the rest, if each part lies in a second house.
    #[inline]
    fn new(latin: &Latin<'_>, house: usize, places: u32, near: u32) -> Option<Self> {
        let offsets = [near, places & !near];
        let houses_of =
            |offsets: u32| bits(offsets).map(move |offset| latin.house_bits(latin.cell_at(house, offset)));
        let house_bits = offsets.map(|offsets| houses_of(offsets).reduce(|a, b| a & b).unwrap_or(0));
        house_bits.iter().all(|house_bits| house_bits & !(1 << house) != 0).then(|| Self {
            house,
            offsets,
            house_bits,
            touched: houses_of(places).fold(0, |a, b| a | b),
        })
    }

    fn strong(&self, latin: &Latin<'_>, value: usize) -> StrongLink {
        let group = latin.group(self.house, value);
        StrongLink { group, ends: self.offsets.map(|offsets| latin.members(group, offsets).collect()) }
    }

    fn both_ways(self) -> [Self; 2] {
        let Self { offsets: [near, far], house_bits: [at_near, at_far], .. } = self;
        [self, Self { offsets: [far, near], house_bits: [at_far, at_near], ..self }]
    }
}

/// Lists every strong link of a value, in both directions.
fn list_links(scan: Scan<'_>, value: usize, links: &mut Vec<Link>) {
    let (latin, mut linked) = (scan.latin, 0u128);
    let places = |house: usize| scan.groups[latin.group(house, value)];
    links.clear();
    for &Overlap { base, in_base, .. } in scan.overlaps {
        let (places, near) = (places(base), places(base) & in_base);
        if near != 0
            && near != places
            && !(linked >> base & 1 == 1 && has_at_most(places, 2))
            && let Some(link) = Link::new(latin, base, places, near)
            && !links.iter().any(|old| (old.house, old.offsets) == (base, link.offsets))
        {
            links.extend(link.both_ways());
            linked |= 1 << base;
        }
    }
    // Where houses are not boxes, there may be two places that no overlap parts.
    for house in (0..latin.house_count()).filter(|house| linked >> house & 1 == 0) {
        let last = places(house) & places(house).wrapping_sub(1);
        if is_single(last)
            && let Some(link) = Link::new(latin, house, places(house), last)
            && !links.iter().any(|old| old.house_bits == link.house_bits)
        {
            links.extend(link.both_ways());
        }
    }
}

/// For each house, a set of numbered things, in words of 64.
#[derive(Default)]
struct ByHouse {
    words: usize,
    sets: Vec<u64>,
}

impl ByHouse {
    /// Takes each thing's houses in turn.
    fn fill(&mut self, latin: &Latin<'_>, things: impl ExactSizeIterator<Item = u128>) {
        self.words = things.len().div_ceil(64);
        self.sets.clear();
        self.sets.resize(latin.house_count() * self.words, 0);
        for (number, houses) in things.enumerate() {
            each_unit(houses)
                .for_each(|house| self.sets[house * self.words + number / 64] |= 1 << (number % 64));
        }
    }

    /// One word of the things that are in any of some houses.
    #[inline]
    fn any(&self, houses: u128, word: usize) -> u64 {
        each_unit(houses).fold(0, |all, house| all | self.sets[house * self.words + word])
    }
}

/// A search through the chains of one value.
struct LinkSearch<'s> {
    scan: Scan<'s>,
    lengths: std::ops::RangeInclusive<usize>,
    value: usize,
    links: Vec<Link>,
    /// The links by the houses that hold their near ends, and by those that they touch.
    starting: ByHouse,
    touching: ByHouse,
    /// The cells that may have the value, and the same by their houses.
    cells: Vec<usize>,
    housed: ByHouse,
    chain: Vec<Link>,
    best: Option<Deduction>,
}

impl LinkSearch<'_> {
    fn lay_out(&mut self, value: usize) {
        let Scan { latin, groups, .. } = self.scan;
        self.value = value;
        list_links(self.scan, value, &mut self.links);
        self.starting.fill(latin, self.links.iter().map(|link| link.house_bits[0]));
        self.touching.fill(latin, self.links.iter().map(|link| link.touched));
        self.cells.clear();
        for row in 0..latin.size {
            self.cells.extend(bits(groups[latin.group(row, value)]).map(|offset| latin.cell_at(row, offset)));
        }
        self.housed.fill(latin, self.cells.iter().map(|&cell| latin.house_bits(cell)));
    }

    /// The cells that see the chain's start and some houses, and are in none of the houses `used`, in one word.
    fn victims(&self, end: u128, used: u128, word: usize) -> u64 {
        let seen = self.housed.any(self.chain[0].house_bits[0], word) & self.housed.any(end, word);
        seen & !self.housed.any(used, word)
    }

    /// Adds a link, by its number, to a chain whose links so far are in the houses `used`.
    fn extend(&mut self, number: usize, used: u128) {
        let link = self.links[number];
        let used = used | 1 << link.house;
        self.chain.push(link);
        if self.lengths.contains(&self.chain.len()) {
            self.conclude(link.house_bits[1], used);
        }
        if self.chain.len() < *self.lengths.end() {
            for word in 0..self.starting.words {
                let sequels = self.starting.any(link.house_bits[1], word) & !self.touching.any(used, word);
                each_unit(sequels.into()).for_each(|next| self.extend(64 * word + next, used));
            }
        }
        self.chain.pop();
    }

    fn conclude(&mut self, end: u128, used: u128) {
        let (latin, value, words) = (self.scan.latin, self.value, 0..self.housed.words);
        if words.clone().any(|word| self.victims(end, used, word) != 0)
            && let (technique, rating) = rate(&self.chain, latin)
            && rating < self.scan.below
        {
            let victims = words.flat_map(|word| {
                each_unit(self.victims(end, used, word).into()).map(move |bit| 64 * word + bit)
            });
            let victims = victims.map(|place| latin.candidate(self.cells[place], value)).collect();
            let links = self.chain.iter().map(|link| link.strong(latin, value)).collect();
            self.best = Some(Alternating { links, victims }.deduction(self.scan, technique).rated(rating));
            self.scan.below = rating;
        }
    }
}

/// A chain is easiest if its links are parallel lines, and hardest if one is grouped.
fn rate(chain: &[Link], latin: &Latin<'_>) -> (&'static Technique, Rating) {
    const BOXES: u32 = 1 << Sort::Box as u32;
    let is_grouped = chain.iter().any(|link| !link.offsets.into_iter().all(is_single));
    let kinds = chain.iter().fold(0, |kinds, link| kinds | 1 << Sort::of(latin, link.house) as u32);
    let tenths = match kinds {
        _ if is_grouped => 3,
        BOXES => 1,
        _ => kinds.count_ones() as usize - 1,
    };
    match chain.len() {
        2 => [&SKYSCRAPER, if kinds & BOXES == 0 { &KITE } else { &TURBOT }, &GROUPED_LINKS]
            .map(|technique| (technique, technique.rating))[tenths.min(2)],
        3 => (&THREE_LINKS, THREE_LINKS.plus(tenths)),
        _ => (&FOUR_LINKS, FOUR_LINKS.plus(tenths)),
    }
}
