//! The text form of a cube: 54 facelets, or the scramble that led to it.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::Error;
use unriddle_core::text::{self, Block, Likeness, Line};
use unriddle_core::wording::{counted, quoted};

use crate::{Colour, Cube, Draft, Face, Moves};

/// No scramble is written with this many letters in a row.
const FACELET_RUN: usize = 40;

/// How a cube's text is read. It leaves nothing open.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Format {}

pub(crate) fn cube(block: &Block) -> Result<Cube, Error> {
    let lines: Vec<&Line> = block.lines().collect();
    if are_facelets(&lines) {
        return facelets(block)?.validate();
    }
    if lines.iter().all(|line| line.text.is_empty()) {
        return Err(block.fault("a cube needs 54 facelets, or a scramble such as R U R' U'").into());
    }
    lines.iter().try_fold(Cube::solved(), |cube, line| {
        Ok(cube.turned(&Moves::parse(&line.text).map_err(|(index, message)| line.fault(index, message))?))
    })
}

/// Facelets come in one run, in groups for faces or rows, or singly with nine of each letter.
fn are_facelets(lines: &[&Line]) -> bool {
    let words: Vec<&str> = lines.iter().flat_map(|line| line.text.split_whitespace()).collect();
    let is_letters = |word: &&str| word.chars().all(char::is_alphabetic);
    let has_run = words.iter().any(|word| word.len() >= FACELET_RUN && !word.contains(['\'', '’', '′', '2']));
    let is_grouped = words.iter().all(|word| word.len() >= 3 && is_letters(word))
        && words.iter().map(|word| word.len()).sum::<usize>() >= 9;
    let is_nine_of_each = || {
        words.iter().all(|word| word.len() == 1 && words.iter().filter(|other| *other == word).count() == 9)
    };
    // Without spaces, a short run of different letters is a scramble; equal neighbours would be written R2.
    let repeats = || words.iter().any(|word| word.as_bytes().windows(2).any(|pair| pair[0] == pair[1]));
    has_run
        || (is_grouped && repeats())
        || (words.len() == 54 && is_nine_of_each() && words.windows(2).any(|pair| pair[0] == pair[1]))
}

fn facelets(block: &Block) -> Result<Draft, Error> {
    let letters = || {
        block.lines().flat_map(|line| {
            line.cells().map(move |(index, letter)| (line, index, letter.to_ascii_uppercase()))
        })
    };
    // R and B are in both alphabets, and mean the same colours in both.
    let count = |only: &str| letters().filter(|(_, _, letter)| only.contains(*letter)).count();
    let by_colour = count("WGYO") > count("UFDL");
    let alphabet = if by_colour { Colour::ALL.map(Colour::letter) } else { Face::ALL.map(Face::letter) };
    let colour = |(line, index, letter): (&Line, usize, char)| match alphabet
        .iter()
        .position(|&known| known == letter)
    {
        Some(position) => Ok(Colour::ALL[position]),
        None => Err(line.fault(
            index,
            format!("{} is not a facelet: use the faces URFDLB, or the colours WRGYOB", quoted(letter)),
        )),
    };
    let stickers: Vec<Colour> = letters().map(colour).collect::<Result<_, _>>()?;
    let miscount = |stickers: Vec<Colour>| {
        block.fault(format!("this has {}, but a cube has 54", counted(stickers.len(), "facelet")))
    };
    Ok(Draft::new(stickers.try_into().map_err(miscount)?))
}

fn is_scramble(line: &Line) -> bool {
    line.text.split_whitespace().all(|word| Moves::parse(word).is_ok_and(|moves| moves.as_slice().len() == 1))
}

impl text::Format for Format {
    fn names(&self) -> &'static [&'static str] {
        &["cube"]
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty()
            || self.is_whole(detail)
            || detail.text.split_whitespace().next().is_some_and(|word| Moves::parse(word).is_ok())
    }

    fn is_whole(&self, line: &Line) -> bool {
        let is_sticker = |&(_, letter): &(usize, char)| "URFDLBWGYO".contains(letter.to_ascii_uppercase());
        let is_facelets = || {
            line.cells().filter(is_sticker).count() * 10 >= line.width().max(FACELET_RUN) * 9
                && are_facelets(&[line])
        };
        // A spaced row of some grid may be made of these letters too, but it repeats them.
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let could_be_a_row =
            words.iter().all(|word| word.len() == 1) && words.windows(2).any(|pair| pair[0] == pair[1]);
        is_facelets()
            || (is_scramble(line)
                && !could_be_a_row
                && line.text.contains(['U', 'R', 'F', 'D', 'L', 'B', 'M', '\'', '2']))
    }

    /// Under a header, a long scramble may be wrapped.
    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        let last = block.lines().next_back();
        block.header.is_some()
            && last.into_iter().chain([line]).all(|line| is_scramble(line) && !are_facelets(&[line]))
    }

    fn is_list(&self, block: &Block) -> bool {
        block.header.is_none() && !are_facelets(&block.rows.iter().collect::<Vec<_>>())
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        let is_row = Moves::parse(&line.text).is_ok()
            || line.cells().all(|(_, letter)| "URFDLBWGYO".contains(letter.to_ascii_uppercase()));
        if is_row { Likeness::IfTold } else { Likeness::None }
    }

    fn is_complete(&self, block: &Block) -> bool {
        let lines: Vec<&Line> = block.lines().collect();
        let letters: usize = lines.iter().map(|line| line.width()).sum();
        letters >= if are_facelets(&lines) { FACELET_RUN + 6 } else { 1 }
    }
}
