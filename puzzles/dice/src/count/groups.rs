//! Splits a puzzle into groups of letters and dice that have nothing to do with each other.

use std::collections::{BTreeMap, HashMap};

use unriddle_core::{BigUint, DisjointSets, Error, IndirectSort, Search};

use super::refusal;
use crate::puzzle::Placed;
use crate::solve::matching::usable;
use crate::solve::task::{Piece, Task};

/// Bounds the numbers that are held, and those that are copied, while the cuts of one group are tallied.
const MOST_HELD: usize = 1 << 24;
const MOST_COPIED: usize = 1 << 29;

/// The letters that a die carries, each with the number of faces that show it.
pub(super) type Die = Vec<(usize, usize)>;

/// How many of each letter some cuts need.
#[derive(Clone)]
pub(super) struct Need {
    pub counts: Vec<usize>,
    pub cuts: BigUint,
}

/// Here a letter stands for all the signs that the same dice show equally often.
pub(super) struct Group {
    pub dice: Vec<Die>,
    /// None needs more of a letter than there are dice that carry it, nor more dice than there are.
    pub needs: Vec<Need>,
}

impl Group {
    /// The need with the most states.
    pub fn widest_need(&self) -> &Need {
        let states = |need: &&Need| {
            need.counts.iter().fold(1u128, |states, &count| states.saturating_mul(count as u128 + 1))
        };
        self.needs.iter().max_by_key(states).expect("a group that can be filled has a need")
    }

    pub fn only(&self, need: &Need) -> Self {
        let useful = |die: &Die| die.iter().copied().filter(|&(letter, _)| need.counts[letter] > 0).collect();
        Self { dice: self.dice.iter().map(useful).collect(), needs: vec![need.clone()] }
    }
}

/// The groups of a task, given one way to fill it.
pub(super) fn split(
    task: &Task<'_>,
    placement: &[Placed],
    search: &mut Search<'_>,
) -> Result<Vec<Group>, Error> {
    let mut carriers = vec![&[][..]; task.carriers.len()];
    task.pieces.iter().for_each(|piece| carriers[piece.sign] = &task.carriers[piece.sign]);
    let carriers = if task.has_one_cut() {
        let mut holders = vec![None; task.dice];
        placement
            .iter()
            .zip(&task.pieces)
            .for_each(|(placed, piece)| holders[placed.choice.die] = Some(piece.sign));
        usable(&carriers, &holders)
    } else {
        carriers.into_iter().map(<[usize]>::to_vec).collect()
    };

    // Signs are joined by sharing a die, or a stretch of the word between two joints.
    let stretches = || task.pieces.chunk_by(|a, b| a.start == b.start || !task.is_joint[b.start]);
    let mut sets = DisjointSets::new(carriers.len() + task.dice);
    let shared =
        carriers.iter().enumerate().flat_map(|(sign, dice)| dice.iter().map(move |die| (sign, *die)));
    let neighbours =
        stretches().flat_map(|pieces| pieces.windows(2).map(|pair| (pair[0].sign, pair[1].sign)));
    for (a, b) in shared.map(|(sign, die)| (sign, carriers.len() + die)).chain(neighbours) {
        sets.join(a, b);
    }
    let mut groups: BTreeMap<usize, Vec<&[Piece]>> = BTreeMap::new();
    stretches().for_each(|pieces| groups.entry(sets.root(pieces[0].sign)).or_default().push(pieces));
    groups.values().map(|stretches| group(task, &carriers, stretches, search)).collect()
}

fn group(
    task: &Task<'_>,
    carriers: &[Vec<usize>],
    stretches: &[&[Piece]],
    search: &mut Search<'_>,
) -> Result<Group, Error> {
    let (mut letter_of, mut columns) = (HashMap::new(), HashMap::new());
    let (mut dice, mut supply) = (BTreeMap::<usize, Die>::new(), Supply::default());
    for &Piece { sign, .. } in stretches.iter().copied().flatten() {
        if letter_of.contains_key(&sign) {
            continue;
        }
        search.spend(1 + carriers[sign].len() / 8)?;
        let column: Vec<_> =
            carriers[sign].iter().map(|&die| (die, task.signs.choices(die, sign).count())).collect();
        let letter =
            *columns.entry((column, task.signs.is_run(sign))).or_insert_with_key(|(column, is_run)| {
                column.iter().for_each(|&(die, faces)| {
                    dice.entry(die).or_default().push((supply.letters.len(), faces))
                });
                supply.letters.push((column.len(), *is_run));
                supply.letters.len() - 1
            });
        letter_of.insert(sign, letter);
    }
    supply.dice = dice.len();
    supply.dice_with_runs =
        dice.values().filter(|die| die.iter().any(|&(letter, _)| supply.letters[letter].1)).count();
    let needs = needs(stretches, &letter_of, &supply, search)?;
    Ok(Group { dice: dice.into_values().collect(), needs })
}

/// What a group's dice could give at most.
#[derive(Default)]
struct Supply {
    /// For each letter, how many dice carry it, and whether it is a run such as Qu.
    letters: Vec<(usize, bool)>,
    dice: usize,
    dice_with_runs: usize,
}

impl Supply {
    fn has_room_for(&self, letter: usize, counts: &[u16]) -> bool {
        let total = |only_runs: bool| -> usize {
            let counted = counts.iter().zip(&self.letters).filter(|(_, (_, is_run))| *is_run || !only_runs);
            counted.map(|(&count, _)| usize::from(count)).sum()
        };
        let (carriers, is_run) = self.letters[letter];
        usize::from(counts[letter]) < carriers
            && total(false) < self.dice
            && !(is_run && total(true) == self.dice_with_runs)
    }
}

/// Tallies the cuts by what they need, letter by letter, so that cuts with the same needs are followed only once.
fn needs(
    stretches: &[&[Piece]],
    letter_of: &HashMap<usize, usize>,
    supply: &Supply,
    search: &mut Search<'_>,
) -> Result<Vec<Need>, Error> {
    let (letters, mut copied) = (supply.letters.len(), 0);
    let mut certain = vec![0u16; letters];
    stretches
        .iter()
        .filter(|pieces| pieces.len() == 1)
        .for_each(|pieces| certain[letter_of[&pieces[0].sign]] += 1);
    let mut tally = HashMap::from([(certain, BigUint::from(1u8))]);
    for stretch in stretches.iter().filter(|pieces| pieces.len() > 1) {
        let mut ahead = BTreeMap::from([(stretch[0].start, tally)]);
        for pieces in stretch.chunk_by(|a, b| a.start == b.start) {
            let here = ahead.remove(&pieces[0].start).unwrap_or_default();
            copied += here.len() * pieces.len() * (letters + 32);
            if here.len() * (letters + 32) > MOST_HELD || copied > MOST_COPIED {
                return Err(refusal("faces of several letters cut the word in too many different ways"));
            }
            for piece in pieces {
                let (letter, there) = (letter_of[&piece.sign], ahead.entry(piece.end).or_default());
                for (counts, cuts) in here.iter().filter(|(counts, _)| supply.has_room_for(letter, counts)) {
                    search.spend(1 + letters / 256)?;
                    let mut counts = counts.clone();
                    counts[letter] += 1;
                    *there.entry(counts).or_default() += cuts;
                }
            }
        }
        tally = ahead.into_values().next().unwrap_or_default();
    }
    let mut needs: Vec<Need> = tally
        .into_iter()
        .map(|(counts, cuts)| Need { counts: counts.into_iter().map(usize::from).collect(), cuts })
        .collect();
    needs.indirect_sort_by(|a, b| a.counts.cmp(&b.counts));
    Ok(needs)
}
