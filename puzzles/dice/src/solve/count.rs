//! Counts placements without listing them.
//!
//! Going through the dice, all that matters is how many of each sign have been supplied so far. So the table has
//! a row for each combination of those numbers, and equal signs are dealt out to their positions at the end.

use std::collections::BTreeMap;

use unriddle_core::{BigUint, Error, Search};

use super::cuts::Signs;

/// About 300 MB of big integers.
const MOST_ROWS: usize = 1 << 22;

pub(super) fn placements(
    signs: &Signs<'_>,
    cut: &[usize],
    search: &mut Search<'_>,
) -> Result<BigUint, Error> {
    let mut needs: BTreeMap<usize, usize> = BTreeMap::new();
    cut.iter().for_each(|&sign| *needs.entry(sign).or_default() += 1);
    // A row's number has a digit for each sign, in the base `need + 1`.
    let (mut digits, mut rows) = (Vec::new(), 1usize);
    for (&sign, &need) in &needs {
        digits.push((sign, rows, need + 1));
        rows = rows.saturating_mul(need + 1);
    }
    if rows > MOST_ROWS {
        return Err(Error::new(format!(
            "a word with {} different letters, repeated so, is too much to count in memory",
            needs.len()
        )));
    }
    let mut ways = vec![BigUint::ZERO; rows];
    ways[0] = BigUint::from(1u8);
    for faces in &signs.dice {
        let showing = |&(sign, unit, base): &(usize, usize, usize)| {
            (faces.iter().filter(|&&face| face == sign).count(), unit, base)
        };
        let useful: Vec<_> = digits.iter().map(showing).filter(|&(faces, ..)| faces > 0).collect();
        // From the last row back, so that no row uses this die twice.
        for row in (0..rows).rev() {
            search.tick()?;
            let (earlier, later) = ways.split_at_mut(row);
            for &(faces, unit, _) in useful.iter().filter(|&&(_, unit, base)| row / unit % base > 0) {
                later[0] += &earlier[row - unit] * faces;
            }
        }
    }
    Ok(needs
        .values()
        .flat_map(|&need| 1..=need)
        .fold(ways.swap_remove(rows - 1), |ways, factor| ways * factor))
}
