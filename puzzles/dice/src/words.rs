//! Which words a set of dice can spell.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::list;
use unriddle_core::{Code, Error, OutOfBudget, Search, message, option};

use crate::letters::{LIMIT, is_reserved};
use crate::set::Set;
use crate::solve::cuts::Cuts;
use crate::solve::matching::Matching;
use crate::solve::signs::Signs;
use crate::solve::task::Task;
use crate::{Format, real_sets};

/// The options of filtering a word list.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct WordOptions {
    /// The dice.
    #[serde(flatten)]
    pub format: Format,
    /// Leave out words with fewer letters than this
    pub min_length: usize,
}

/// A set of dice, ready to try many words.
pub struct Speller {
    signs: Signs,
    min_length: usize,
}

impl Speller {
    /// Reads and validates the dice.
    pub fn new(options: &WordOptions) -> Result<Self, Error> {
        if options.format.dice.is_none() {
            let advice = message!("give ", option("dice"), " a file, or ", list(real_sets::names(), "or"));
            return Err(Code::Missing.error("there are no dice to spell with").with_advice(advice));
        }
        let set = Set::read(options.format.lines()?);
        Error::unless_empty(set.faults(&[])).map_err(|error| error.in_option("dice"))?;
        Ok(Self { signs: Signs::new(&set, ""), min_length: options.min_length.max(1) })
    }

    /// Those of the words that can be spelled, in order, each with its number of letters.
    pub fn filter(
        &self,
        words: impl IntoIterator<Item = String>,
        search: &mut Search<'_>,
    ) -> Result<Vec<(String, usize)>, OutOfBudget> {
        let carriers = self.signs.carriers.iter().map(Vec::as_slice).collect();
        let (mut matching, mut found) = (Matching::new(carriers, self.signs.dice()), Vec::new());
        for word in words {
            search.spend(1 + word.len() / 64)?;
            let letters = self.signs.spell(&word);
            if (self.min_length..=LIMIT).contains(&letters.len())
                && !word.contains(is_reserved)
                && (self.spells_singly(&letters, &mut matching, search)?
                    || self.spells_with_runs(&letters, search)?)
            {
                found.push((word, letters.len()));
            }
        }
        Ok(found)
    }

    fn spells_singly(
        &self,
        letters: &[usize],
        matching: &mut Matching<'_>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        matching.clear();
        for &letter in letters {
            if !matching.add(self.signs.single(letter), search)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn spells_with_runs(&self, letters: &[usize], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let has_a_run =
            (0..letters.len()).any(|start| self.signs.runs_at(&letters[start..]).next().is_some());
        match has_a_run.then(|| Task::new(&self.signs, letters, &[])) {
            Some(Ok(task)) => Ok(Cuts::new(&task, search)?.next(search)?.is_some()),
            _ => Ok(false),
        }
    }
}
