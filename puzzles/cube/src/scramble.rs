//! The cube that a scramble leads to, unless the text may be something else.

use std::collections::BTreeSet;

use unriddle_core::{Code, Error, Parsed};
use unriddle_text::{Block, Line};

use crate::link::Link;
use crate::{Cube, notation};

/// The cube of a block of moves, or of a link.
pub(crate) fn read(block: &Block) -> Result<Parsed<Cube>, Error> {
    let lines: Vec<&Line> = block.lines().filter(|line| !line.text.is_empty()).collect();
    let nothing = || block.fault("a cube needs 54 facelets, or a scramble such as R U R' U'");
    let start = lines.first().ok_or_else(nothing)?;
    if let Some(link) = Link::of(&start.text) {
        if let Some(more) = lines.get(1) {
            return Err(more.fault(0, "a link is a whole cube, and this follows it").into());
        }
        let moves = link.moves().map_err(|error| start.fault(0, error.message()).coded(error.code()))?;
        return Ok(Cube::solved().turned(&moves).into());
    }
    let mut parsed = Parsed::from(Cube::solved().turned(&notation::read(&lines)?));
    let written: String =
        notation::uncommented(lines.iter().map(|line| line.text.as_str())).map(|(_, mark)| mark).collect();
    if !written.contains(char::is_alphabetic) {
        return Err(nothing().into());
    }
    if let Some(stickers) = Stickers::of(&written) {
        let message = format!("this may be moves, or only {} of a cube's 54 facelets", stickers.count);
        let question = Error::from(start.fault(0, message).coded(Code::Unclear));
        if stickers.are_joined {
            return Err(question.with_advice("give all the facelets, or put a space between moves"));
        }
        // Spaces are how moves are usually written, so these are doubted only where a machine would act on them.
        if stickers.repeat || (stickers.count == 1 && block.header.is_none()) {
            let advice = "give all the facelets, or an amount with any one move, as in R1";
            parsed.doubt = Some(question.with_advice(advice));
        }
    }
    let has = |letters: &str| written.contains(|letter| letters.contains(letter));
    if has("urfdlb") && !has("URFDLB") {
        let note = "Small letters are read as turns of two layers. For one layer, write capitals.";
        parsed.notes.push(note.into());
        let question = Error::from(start.fault(0, "these small letters may turn one layer or two"));
        parsed.doubt = Some(question.with_advice("write R for one, or Rw for two"));
    }
    Ok(parsed)
}

/// Moves that are spelled just as a part of a scan would be: in the letters of faces or of colours, with no amount.
struct Stickers {
    count: usize,
    /// Whether any two stand together.
    are_joined: bool,
    /// Whether any letter comes twice.
    repeat: bool,
}

impl Stickers {
    fn of(written: &str) -> Option<Self> {
        // Rw is one move, and no scan mixes small letters with capitals.
        let is_wide = written.contains('w');
        let words = || written.split(|mark| notation::is_gap(mark) || "()[].:".contains(mark));
        let letters = || words().flat_map(str::chars).map(|letter| letter.to_ascii_uppercase());
        let is_in = |alphabet: &str| letters().all(|letter| alphabet.contains(letter));
        (!is_wide && (is_in("URFDLB") || is_in("WRGYOB"))).then(|| Self {
            count: letters().count(),
            are_joined: words().any(|word| word.len() > 1),
            repeat: letters().collect::<BTreeSet<_>>().len() < letters().count(),
        })
    }
}
