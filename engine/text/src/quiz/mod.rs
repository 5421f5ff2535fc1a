//! Setting a puzzle to a language model, and marking its reply.

mod markup;
mod reply;

use reply::{CLOSING, OPENING, Offer};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Extent, Grid, OutOfBudget, Puzzle, Search};

/// A puzzle that can be set in words alone.
pub trait Quiz: Puzzle {
    /// An answer in the right form, which may yet be wrong.
    type Answer: PartialEq;

    /// How the puzzle is written, and then the puzzle.
    fn question(&self) -> String;

    /// How the answer must be written, in a sentence or two.
    fn answer_form(&self) -> String;

    /// Fails unless the text is in that form, with nothing else.
    fn read_answer(&self, text: &str) -> Result<Self::Answer, Error>;

    /// Fails unless the answer is a whole solution. Any will do.
    fn mark(&self, answer: &Self::Answer) -> Result<(), Error>;

    /// Whether `draft` is work on the way to `answer`, and so no answer of its own.
    fn is_a_draft(&self, draft: &Self::Answer, answer: &Self::Answer) -> bool;

    /// How near a wrong answer comes, from 0 to below 1. What the question gives away earns nothing.
    fn credit(&self, _: &Self::Answer, _: &mut Search<'_>) -> Result<f64, OutOfBudget> {
        Ok(0.0)
    }
}

/// How a reply fared.
#[derive(Debug)]
pub enum Score {
    /// Its answer is a solution.
    Correct,
    /// Its answer is in the right form, and is no solution.
    Wrong {
        /// Why not.
        fault: Error,
        /// Its partial credit, if that was asked for.
        credit: Option<f64>,
    },
    /// It has no answer, several, or one in another form.
    Malformed(Error),
}

/// Everything that a solver needs to be told.
pub fn prompt<P: Quiz>(puzzle: &P) -> String {
    format!(
        "Solve this {} puzzle. {}\n\n{}\n\n{} End your reply with the answer, and nothing else, between {OPENING} and \
         {CLOSING}.",
        P::KIND.title,
        puzzle.rules(),
        puzzle.question(),
        puzzle.answer_form()
    )
}

/// Marks the one answer in a reply that may also hold reasoning.
pub fn verify(
    puzzle: &impl Quiz,
    reply: &str,
    with_credit: bool,
    search: &mut Search<'_>,
) -> Result<Score, OutOfBudget> {
    let answer = match only_answer(puzzle, reply) {
        Ok(answer) => answer,
        Err(fault) => return Ok(Score::Malformed(fault)),
    };
    let Err(fault) = puzzle.mark(&answer) else { return Ok(Score::Correct) };
    let credit = with_credit.then(|| puzzle.credit(&answer, search)).transpose()?;
    // Rounding errors must not rank answers that are equally good.
    Ok(Score::Wrong { fault, credit: credit.map(|credit| (credit * 1e9).round() / 1e9) })
}

/// Whether an answer is right plays no part in finding it, so a reply gains nothing by offering several.
fn only_answer<P: Quiz>(puzzle: &P, reply: &str) -> Result<P::Answer, Error> {
    let none = || Code::Missing.error("there is no answer");
    let read = |passage: &str| match markup::plain(passage) {
        text if text.is_empty() => Err(none()),
        text => puzzle.read_answer(&text),
    };
    let unended = || Code::Missing.error("there is no answer, as <think> is never closed");
    let mut offers = reply::offers(reply::conclusion(reply).ok_or_else(unended)?);
    let last: Offer<'_> = offers.pop().unwrap_or_default();
    let mut readings = last.into_iter().rev().map(read);
    let answer = match readings.next().ok_or_else(none)? {
        Ok(answer) => answer,
        Err(fault) => readings.find_map(Result::ok).ok_or(fault)?,
    };
    let mut others = readings.chain(offers.into_iter().flatten().map(read)).flatten();
    if others.any(|other| other != answer && !puzzle.is_a_draft(&other, &answer)) {
        return Err(Code::Unclear.error("the reply gives several different answers"));
    }
    Ok(answer)
}

/// Reads a whole grid with a character for each cell. Spaces, ruled lines and the punctuation of lists do not count.
pub fn grid(answer: &str, extent: Extent, value: impl Fn(char) -> Option<u8>) -> Result<Grid, Error> {
    let is_a_cell = |character: &char| {
        !character.is_whitespace()
            && !",;|/[]\"'-+=_:–—".contains(*character)
            && !('\u{2500}'..='\u{257f}').contains(character)
    };
    let value = |character| {
        value(character)
            .ok_or_else(|| Code::Syntax.error(format!("{} is not what a cell can hold", quoted(character))))
    };
    let mut values: Vec<u8> = answer.chars().filter(is_a_cell).map(value).collect::<Result<_, _>>()?;
    // A dot is a cell too, so only the count tells a full stop.
    if values.len() == extent.area() + 1 && answer.ends_with('.') {
        values.pop();
    }
    let cells = values.len();
    let refusal = || format!("the answer has {}, not {}", counted(cells, "cell"), extent.area());
    Grid::with_extent(extent, values).ok_or_else(|| Code::Shape.error(refusal()))
}

/// An answer less the full stop that closes it. A dot that stands apart is kept.
pub fn without_full_stop(answer: &str) -> &str {
    answer.strip_suffix('.').filter(|rest| !rest.ends_with([' ', '.'])).unwrap_or(answer)
}

/// Whether some moves, cells or dice are a stretch of others.
pub fn is_a_stretch<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    part.is_empty() || whole.windows(part.len()).any(|stretch| stretch == part)
}
