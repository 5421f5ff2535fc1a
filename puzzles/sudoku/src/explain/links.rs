//! Short chains in one value, made of strong links: houses that must have the value in one of two places.
//!
//! A place is a cell, or in a *grouped* link, several cells that share a second house. Where one link's far end sees
//! the next link's near end, the value is at one end of the whole chain or the other.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::scene::Ink;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Board, Latin, bits, is_single};
use unriddle_csp::tutor::Telling;

use super::barren::Hunt;
use super::deduction::Effect;
use super::{Deduction, Scan};

pub(super) const SKYSCRAPER: Technique = Technique::new(
    "skyscraper",
    40,
    "A number has two places in each of two parallel lines, and one place of each is level with the other. A cell that sees both of the other places cannot have it.",
);
pub(super) const KITE: Technique = Technique::new(
    "two-string kite",
    41,
    "A number has two places in a row and two in a column, and one of each shares a box. A cell that sees both of the other places cannot have it.",
);
pub(super) const TURBOT: Technique = Technique::new(
    "turbot fish",
    41,
    "A number has two places in a box and two in another box or a line, and one of each see each other. A cell that sees both of the other places cannot have it.",
);
pub(super) const GROUPED_LINKS: Technique = Technique::new(
    "grouped turbot fish",
    43,
    "A turbot fish, a kite or a skyscraper in which one place is several cells that share a box and a line.",
);
pub(super) const THREE_LINKS: Technique = Technique::new(
    "three strong links",
    54,
    "A number has two places in each of three rows, columns or boxes, and these join into a chain. A cell that sees both ends cannot have it.",
);
pub(super) const FOUR_LINKS: Technique = Technique::new(
    "four strong links",
    58,
    "A number has two places in each of four rows, columns or boxes, and these join into a chain. A cell that sees both ends cannot have it.",
);

/// A strong link, taken in one direction.
#[derive(Clone, Copy, Debug)]
struct Link {
    house: usize,
    /// The near and the far end, as seats of the house.
    seats: [u32; 2],
    /// For each end, the houses that hold all of it.
    homes: [u128; 2],
    /// The houses that hold any of the link.
    touched: u128,
}

pub(super) fn two(scan: Scan<'_>) -> Option<Deduction> {
    easiest(scan, Hunt::TwoLinks, 2..=2)
}

pub(super) fn three_or_four(scan: Scan<'_>) -> Option<Deduction> {
    easiest(scan, Hunt::MoreLinks, 3..=4)
}

fn easiest(scan: Scan<'_>, hunt: Hunt, lengths: std::ops::RangeInclusive<usize>) -> Option<Deduction> {
    let mut trek = Trek {
        scan,
        lengths,
        value: 0,
        links: Vec::new(),
        sequels: Vec::new(),
        starts: Vec::new(),
        targets: Vec::new(),
        chain: Vec::new(),
        best: None,
    };
    for value in (0..scan.latin.size).filter(|&value| !scan.is_barren(hunt, value)) {
        trek.value = value;
        trek.links = links(scan, value);
        trek.join();
        let rows = (0..scan.latin.size).map(|row| scan.latin.group(row, value));
        let cells: Vec<usize> = rows
            .flat_map(|row| scan.latin.members(row, scan.groups[row]))
            .map(|candidate| scan.latin.split(candidate).0)
            .collect();
        for index in 0..trek.links.len() {
            let first = trek.links[index];
            let sees_the_start = |&cell: &usize| {
                scan.latin.homes(cell) & first.homes[0] != 0 && scan.latin.homes(cell) >> first.house & 1 == 0
            };
            trek.targets.clear();
            trek.targets.extend(cells.iter().copied().filter(sees_the_start));
            if !trek.targets.is_empty() {
                trek.extend(index, 0);
            }
        }
        if trek.scan.below == Rating::MAX {
            scan.mark_barren(hunt, value);
        }
    }
    trek.best
}

/// Every strong link of a value, in both directions.
fn links(scan: Scan<'_>, value: usize) -> Vec<Link> {
    let (latin, mut links) = (scan.latin, Vec::<Link>::new());
    let mut split = |house: usize, near: u32| {
        let seats = [near, scan.groups[latin.group(house, value)] & !near];
        let homes_of = |seats: u32| bits(seats).map(move |seat| latin.homes(latin.seat(house, seat)));
        let homes = seats.map(|seats| homes_of(seats).reduce(|a, b| a & b).unwrap_or(0));
        if homes.iter().all(|homes| homes & !(1 << house) != 0)
            && !links.iter().any(|link| (link.house, link.seats) == (house, seats))
        {
            let touched = homes_of(seats[0] | seats[1]).fold(0, |a, b| a | b);
            links.push(Link { house, seats, homes, touched });
            links.push(Link { house, seats: [seats[1], seats[0]], homes: [homes[1], homes[0]], touched });
        }
    };
    for overlap in scan.overlaps {
        let near = scan.groups[latin.group(overlap.base, value)] & overlap.in_base;
        if near != 0 {
            split(overlap.base, near);
        }
    }
    links
}

/// A search through the chains of one value.
struct Trek<'s> {
    scan: Scan<'s>,
    lengths: std::ops::RangeInclusive<usize>,
    value: usize,
    links: Vec<Link>,
    /// The numbers of the links that can come after each link in turn, and where those of each start.
    sequels: Vec<usize>,
    starts: Vec<usize>,
    /// The cells that see the start of the chain.
    targets: Vec<usize>,
    chain: Vec<Link>,
    best: Option<Deduction>,
}

impl Trek<'_> {
    fn join(&mut self) {
        self.sequels.clear();
        self.starts.clear();
        for link in &self.links {
            self.starts.push(self.sequels.len());
            let joins =
                |next: &Link| next.homes[0] & link.homes[1] != 0 && next.touched >> link.house & 1 == 0;
            self.sequels.extend((0..self.links.len()).filter(|&next| joins(&self.links[next])));
        }
        self.starts.push(self.sequels.len());
    }

    /// Adds a link, by its number, to a chain whose links so far are in the houses `used`.
    fn extend(&mut self, number: usize, used: u128) {
        let link = self.links[number];
        let used = used | 1 << link.house;
        self.chain.push(link);
        if self.lengths.contains(&self.chain.len()) {
            self.conclude(link.homes[1], used);
        }
        if self.chain.len() < *self.lengths.end() {
            for place in self.starts[number]..self.starts[number + 1] {
                let next = self.sequels[place];
                if self.links[next].touched & used == 0 {
                    self.extend(next, used);
                }
            }
        }
        self.chain.pop();
    }

    fn conclude(&mut self, end: u128, used: u128) {
        let (latin, value) = (self.scan.latin, self.value);
        let mut victims = self
            .targets
            .iter()
            .filter(|&&cell| latin.homes(cell) & end != 0 && latin.homes(cell) & used == 0)
            .peekable();
        if victims.peek().is_some()
            && let (technique, rating) = rate(&self.chain, latin.size)
            && rating < self.scan.below
        {
            let effect = Effect::Remove(victims.map(|&cell| latin.candidate(cell, value)).collect());
            let (chain, premises) =
                (self.chain.clone(), self.chain.iter().map(|link| latin.group(link.house, value)));
            let teller = move |latin: &Latin<'_>, _: &Board| tell(latin, &chain, value);
            self.best = Some(Deduction::new(self.scan, technique, effect, premises, teller).rated(rating));
            self.scan.below = rating;
        }
    }
}

/// A chain is easiest if its links are parallel lines, and hardest if one is grouped.
fn rate(chain: &[Link], size: usize) -> (&'static Technique, Rating) {
    const BOXES: u32 = 1 << 2;
    let is_grouped = chain.iter().any(|link| !link.seats.into_iter().all(is_single));
    let kinds = chain.iter().fold(0, |kinds, link| kinds | 1 << (link.house / size));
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

fn tell(latin: &Latin<'_>, chain: &[Link], value: usize) -> Telling {
    let cells = |link: &Link, end: usize| {
        bits(link.seats[end]).map(|seat| latin.seat(link.house, seat)).collect::<Vec<_>>()
    };
    let place = |link: &Link, end: usize| latin.say_cells(cells(link, end), "or");
    let (number, first, last) = (latin.say_value(value), &chain[0], &chain[chain.len() - 1]);
    let forced =
        chain.iter().map(|link| format!("{} has it in {}", latin.say_house(link.house), place(link, 1)));
    let reason = format!(
        "if {number} is not in {}, then {}. Either way, {number} is in {}",
        place(first, 0),
        forced.collect::<Vec<_>>().join(", and then "),
        latin.say_cells([cells(first, 0), cells(last, 1)].concat(), "or"),
    );
    let houses = list(chain.iter().map(|link| latin.say_house(link.house)), "and");
    let facts =
        |link, end| cells(link, end).into_iter().map(move |cell| latin.fact(latin.candidate(cell, value)));
    let ends: Vec<_> = chain.iter().flat_map(|link| [facts(link, 0), facts(link, 1)]).collect();
    let mut telling = Telling::new(
        format!("the {number}s in {houses}"),
        latin.cells(chain.iter().flat_map(|link| latin.house(link.house))),
        reason,
    );
    let stops: Vec<_> = ends.iter().cloned().filter_map(|mut end| end.next()).collect();
    telling.arrows = stops.array_windows().copied().collect();
    telling.with_marks(ends.into_iter().flatten(), Ink::Premise).with_candidates()
}
