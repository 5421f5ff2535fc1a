//! Which stickers of an impossible cube may have been misread.

use unriddle_core::wording::list;

use crate::Colour;
use crate::geometry::sticker_name;
use crate::pieces::Pieces;

/// With more ways than this to mend a cube, none of them is a useful guess.
const MOST_SUGGESTED: usize = 4;

/// A sticker, and the colour that it should have.
pub(crate) type Change = (usize, Colour);

/// The changes of one sticker that would give a real cube, or else those of two. None if there are many.
pub(crate) fn mendings(stickers: &[Colour; 54]) -> Vec<Vec<Change>> {
    let changes = || {
        (0..54)
            .flat_map(|sticker| Colour::ALL.map(|colour| (sticker, colour)))
            .filter(|&(sticker, colour)| stickers[sticker] != colour)
    };
    let mends = |changes: &Vec<Change>| {
        let mut changed = *stickers;
        changes.iter().for_each(|&(sticker, colour)| changed[sticker] = colour);
        let is_nine_of = |colour: &Colour| changed.iter().filter(|&other| other == colour).count() == 9;
        Colour::ALL.iter().all(is_nine_of) && Pieces::of_stickers(&changed).is_some()
    };
    let mut ways: Vec<_> = changes().map(|change| vec![change]).filter(mends).collect();
    if ways.is_empty() {
        let pairs = changes().flat_map(|first| {
            changes().filter(move |second| second.0 > first.0).map(move |second| vec![first, second])
        });
        ways.extend(pairs.filter(mends));
    }
    if ways.len() > MOST_SUGGESTED { Vec::new() } else { ways }
}

/// The same as a sentence.
pub(crate) fn suggestion(stickers: &[Colour; 54]) -> Option<String> {
    let told = |way: &Vec<Change>| {
        list(
            way.iter().map(|&(sticker, colour)| {
                format!("{} were {colour} rather than {}", sticker_name(sticker), stickers[sticker])
            }),
            "and",
        )
    };
    let ways: Vec<String> = mendings(stickers).iter().map(told).collect();
    (!ways.is_empty()).then(|| format!("it would be a real cube if {}", ways.join("; or if ")))
}
