//! Setting a puzzle to a language model, and marking its reply.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Extent, Grid, Puzzle, Search};

const OPENING: &str = "<answer>";
const CLOSING: &str = "</answer>";
const LABEL: &str = "answer:";
const FENCE: &str = "```";

/// A puzzle that can be set in words alone.
pub trait Quiz: Puzzle {
    /// How the puzzle is written, and then the puzzle.
    fn question(&self) -> String;

    /// How the answer must be written, in a sentence or two.
    fn answer_form(&self) -> String;

    /// Fails unless the text is a whole solution, in that form and with nothing else. Any solution will do.
    fn mark(&self, answer: &str, search: &mut Search<'_>) -> Result<(), Error>;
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
pub fn verify(puzzle: &impl Quiz, reply: &str, search: &mut Search<'_>) -> Result<(), Error> {
    match answer_in(reply).trim().trim_matches('`') {
        "" => Err(Code::Missing.error("there is no answer")),
        answer => puzzle.mark(answer, search),
    }
}

/// The answer is found by its place alone, so that a reply gains nothing by offering several.
fn answer_in(reply: &str) -> &str {
    let lower = reply.to_ascii_lowercase();
    let after = |mark: &str| lower.rfind(mark).map(|start| start + mark.len());
    let part = match (after(OPENING), after(LABEL)) {
        (Some(start), _) => {
            &reply[start..lower[start..].find(CLOSING).map_or(reply.len(), |end| start + end)]
        }
        // The label is often in bold.
        (None, Some(start)) if lower[..start].lines().next_back().is_some_and(|line| line.contains("**")) => {
            reply[start..].strip_prefix("**").unwrap_or(&reply[start..])
        }
        (None, Some(start)) => &reply[start..],
        (None, None) => reply,
    };
    let Some(fenced) = part.split(FENCE).skip(1).step_by(2).last() else { return part };
    let is_a_language = |line: &str| line.chars().all(|letter| letter.is_ascii_lowercase());
    fenced.split_once('\n').filter(|(first, _)| is_a_language(first.trim())).map_or(fenced, |(_, rest)| rest)
}

/// Reads a whole grid with a character for each cell. Spaces and the punctuation of lists do not count.
pub fn grid(answer: &str, extent: Extent, value: impl Fn(char) -> Option<u8>) -> Result<Grid, Error> {
    let is_a_cell = |character: &char| !character.is_whitespace() && !",|/[]\"'".contains(*character);
    let value = |character| {
        value(character)
            .ok_or_else(|| Code::Syntax.error(format!("{} is not what a cell can hold", quoted(character))))
    };
    let values: Vec<u8> = answer.chars().filter(is_a_cell).map(value).collect::<Result<_, _>>()?;
    let refusal = format!("the answer has {}, not {}", counted(values.len(), "cell"), extent.area());
    Grid::with_extent(extent, values).ok_or_else(|| Code::Shape.error(refusal))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_one_offered() {
        for reply in [
            "12",
            "Is it <answer>21</answer>? No: <ANSWER>12</ANSWER> The answer: easy.",
            "İ think <answer>\n```text\n12\n```\n</answer>",
            "<answer>12",
            "Answer: 21\nSorry.\n**Final answer:** 12",
            "```\n21\n```\nis wrong, unlike\n```\n12\n```\nwhich is right.",
            "Answer:\n```12```\nGood luck!",
        ] {
            assert_eq!(answer_in(reply).trim(), "12", "{reply}");
        }
    }
}
