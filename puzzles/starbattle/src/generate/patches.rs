//! First regions for some stars. A patch grows around each star, and neighbouring patches are joined.

use unriddle_core::{Cell, Random};
use unriddle_csp::latin::bits;

use super::{Plan, mask};

/// The region of the margin.
pub(super) const OUTSIDE: u8 = u8::MAX;
/// The patch of a cell that has none yet.
const FREE: u8 = OUTSIDE - 1;

/// Each cell's region, unless some patch is left with none to join. The stars are in reading order, so that turning
/// the grid upside down reverses them. It reverses the numbers of the regions too.
pub(super) fn owners(plan: Plan, stars: &[u8], random: &mut Random) -> Option<[u8; 256]> {
    let (mut owners, mut growing) = ([OUTSIDE; 256], stars.to_vec());
    Cell::all(plan.size, plan.size).for_each(|cell| owners[usize::from(mask::number(cell))] = FREE);
    (0..).zip(stars).for_each(|(patch, &star)| owners[usize::from(star)] = patch);
    let mut neighbours = vec![0u64; stars.len()];
    while !growing.is_empty() {
        let cell = growing.swap_remove(random.below(growing.len()));
        let patch = owners[usize::from(cell)];
        for next in mask::beside(cell) {
            match owners[usize::from(next)] {
                OUTSIDE => {}
                FREE => {
                    plan.opposite(next)
                        .into_iter()
                        .for_each(|far| owners[usize::from(far)] = stars.len() as u8 - 1 - patch);
                    owners[usize::from(next)] = patch;
                    growing.extend([next].into_iter().chain(plan.opposite(next)));
                }
                other => {
                    neighbours[usize::from(patch)] |= 1 << other;
                    neighbours[usize::from(other)] |= 1 << patch;
                }
            }
        }
    }
    let centre = (plan.is_symmetric && plan.size % 2 == 1)
        .then(|| mask::number(Cell::new(plan.size / 2, plan.size / 2)));
    let regions =
        joined(plan, stars, &neighbours, centre.map(|cell| owners[usize::from(cell)].into()), random)?;
    Some(owners.map(|patch| regions.get(usize::from(patch)).copied().unwrap_or(OUTSIDE)))
}

/// For each patch, its region. The `central` one goes first, and then those with few free neighbours. For an easy start, stars in
/// one line are joined first.
fn joined(
    plan: Plan,
    stars: &[u8],
    neighbours: &[u64],
    mut central: Option<usize>,
    random: &mut Random,
) -> Option<Vec<u8>> {
    let (mut regions, mut free) = (vec![OUTSIDE; neighbours.len()], (1u64 << neighbours.len()) - 1);
    for region in (0..if plan.is_symmetric { plan.size.div_ceil(2) } else { plan.size } as u8).rev() {
        let (mut near, mut last) = (None, None::<u8>);
        while regions.iter().filter(|&&other| other == region).count() < plan.stars {
            let choices = free & near.unwrap_or(!0);
            let patches = bits(choices as u32).chain(bits((choices >> 32) as u32).map(|patch| patch + 32));
            let is_in_line =
                |star: u8| last.is_some_and(|last| last / 16 == star / 16 || last % 16 == star % 16);
            let company = |&patch: &usize| {
                let aside = plan.needs_easy_start && !is_in_line(stars[patch]);
                2 * (neighbours[patch] & free).count_ones() as usize
                    + random.below(4)
                    + 6 * usize::from(aside)
            };
            let patch = central.take().or_else(|| patches.min_by_key(company))?;
            (regions[patch], free, near) =
                (region, free & !(1 << patch), Some(near.unwrap_or(0) | neighbours[patch]));
            last = Some(stars[patch]);
            if plan.is_symmetric {
                let far = neighbours.len() - 1 - patch;
                (regions[far], free) = (plan.size as u8 - 1 - region, free & !(1 << far));
            }
        }
    }
    Some(regions)
}
