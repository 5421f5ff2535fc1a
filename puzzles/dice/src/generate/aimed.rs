//! Dice with a chosen number of solutions.
//!
//! The word's letters are put in a secret order, and each gets a die whose other letters of the word come earlier in
//! it. The last letter is then forced, and so on back, which gives the fewest solutions that the word can have. For
//! more, faces are changed at random, and a change is kept unless it moves the count away from the aim.

use std::collections::HashMap;

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{BigUint, Code, Error, Random, Search, message, option_with};

use crate::letters::{folded, letters};
use crate::set::Set;
use crate::{Dice, count};

/// The faces of a new die.
pub(super) const FACES: usize = 6;
/// Each change is counted, which is quick only for so many dice.
const MOST_DICE_TO_CHANGE: usize = 16;
const STARTS: usize = 60;
const CHANGES_PER_START: usize = 600;
/// How often a face that could show a letter of the word does.
const DECOYS: f32 = 0.5;

/// Dice for a word, with their number of solutions: that which is wanted, or else the fewest.
pub(super) fn dice(
    word: &str,
    alphabet: &[String],
    wanted: Option<u64>,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<(Dice, BigUint), Error> {
    let (mut places, mut tally) = (HashMap::new(), Vec::<(String, usize)>::new());
    for (letter, key) in letters(word).into_iter().zip(folded(word)) {
        let place = *places.entry(key).or_insert(tally.len());
        tally.extend((place == tally.len()).then_some((letter, 0)));
        tally[place].1 += 1;
    }
    let fillers: Vec<String> =
        alphabet.iter().filter(|letter| !places.contains_key(&folded(letter).concat())).cloned().collect();
    let fewest: BigUint = tally.iter().flat_map(|&(_, repeats)| 1..=repeats).product();
    let aim = wanted.map_or_else(|| fewest.clone(), BigUint::from);
    let refusal = |message: String| {
        Err(Code::Infeasible
            .error(message)
            .with_advice(message!(option_with("solutions", "any"), " makes random dice")))
    };
    if fillers.is_empty() {
        return refusal(format!("the alphabet needs a letter that is not in {}", quoted(word)));
    } else if &aim % &fewest != BigUint::ZERO {
        let (word, fewest) = (quoted(word), quoted(&fewest).replace('\'', ""));
        return refusal(format!(
            "equal letters can swap their dice, so the solutions for {word} are a multiple of {fewest}, not {aim}"
        ));
    } else if aim != fewest && letters(word).len() > MOST_DICE_TO_CHANGE {
        return refusal(format!(
            "only the fewest solutions can be chosen for more than {MOST_DICE_TO_CHANGE} dice"
        ));
    }
    for _ in 0..STARTS {
        let mut puzzle =
            Dice::new(word, Set { dice: forced(&mut tally, &fillers, random), turns: Vec::new() });
        if aim == fewest || steer(&mut puzzle, &fillers, (fewest.clone(), &aim), random, search)? {
            puzzle.set.dice.iter_mut().for_each(|die| random.shuffle(die));
            random.shuffle(&mut puzzle.set.dice);
            return Ok((puzzle, aim));
        }
    }
    refusal(format!("no dice were found that spell {} in exactly {}", quoted(word), counted(aim, "way")))
}

/// Dice that allow only equal letters to swap. Each letter is on the next one's dice, so that one is forced at a time.
fn forced(tally: &mut [(String, usize)], fillers: &[String], random: &mut Random) -> Vec<Vec<String>> {
    random.shuffle(tally);
    let mut dice = Vec::new();
    for (rank, (letter, repeats)) in tally.iter().enumerate() {
        for _ in 0..*repeats {
            let mut die = vec![letter.clone()];
            die.extend(tally[..rank].last().map(|(earlier, _)| earlier.clone()));
            // A few tries keep the faces different, where the alphabet allows.
            for tries in 0.. {
                let is_a_decoy = rank > 0 && random.chance(DECOYS);
                let face = if is_a_decoy { &random.pick(&tally[..rank]).0 } else { random.pick(fillers) };
                die.extend((!die.contains(face) || tries > 5 * FACES).then(|| face.clone()));
                if die.len() == FACES {
                    break;
                }
            }
            dice.push(die);
        }
    }
    dice
}

/// Changes faces until the count is the aim, and says whether it got there.
fn steer(
    puzzle: &mut Dice,
    fillers: &[String],
    (mut solutions, aim): (BigUint, &BigUint),
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<bool, Error> {
    let miss = |count: &BigUint| count.max(aim) - count.min(aim);
    for _ in 0..CHANGES_PER_START {
        let (die, face) = (random.below(puzzle.set.dice.len()), random.below(FACES));
        let letter = if random.chance(0.7) { random.pick(&puzzle.letters) } else { random.pick(fillers) };
        let old = std::mem::replace(&mut puzzle.set.dice[die][face], letter.clone());
        let count = count::solutions(puzzle, None, search)?;
        if count == *aim {
            return Ok(true);
        }
        // Near the aim, small steps away are allowed too, or no change would be left to make.
        if count != BigUint::ZERO && miss(&count) <= miss(&solutions).max(aim.sqrt()) {
            solutions = count;
        } else {
            puzzle.set.dice[die][face] = old;
        }
    }
    Ok(false)
}
