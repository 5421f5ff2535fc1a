//! What is left of a word to spell, as the pieces that faces could fill.
//!
//! A *cut* is a row of pieces from the first letter to the last. With faces of one letter there is one cut; a face
//! such as Qu gives QUIZ a second.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::signs::Signs;
use crate::Choice;
use crate::puzzle::Placed;

/// Letters of the word that one face could fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// Its first letter, among those that are left.
    pub start: usize,
    pub end: usize,
    /// Its first letter, in the whole word.
    pub position: usize,
    pub sign: usize,
}

impl Piece {
    /// Its letters in the whole word.
    pub fn span(self) -> Range<usize> {
        self.position..self.position + self.end - self.start
    }

    pub fn filled_by(self, choice: Choice) -> Placed {
        Placed { position: self.position, length: self.end - self.start, choice }
    }
}

/// A letter that shares no piece with another anchor. So in every cut, each anchor needs a die of its own.
pub(crate) struct Anchor {
    /// The pieces that cover it.
    pub pieces: Range<usize>,
    /// Their sign, or a number past the signs if there are several.
    pub class: usize,
}

pub(crate) struct Task<'a> {
    pub signs: &'a Signs,
    /// For each class, the unused dice that can show it. The first classes are the signs.
    pub carriers: Vec<Cow<'a, [usize]>>,
    /// How many dice are unused.
    pub dice: usize,
    /// The pieces that are in some cut, by their start, longest first.
    pub pieces: Vec<Piece>,
    /// For each letter and for the end, the first piece that starts there or later.
    firsts: Vec<usize>,
    /// For each letter and for the end, whether every cut has a break before it.
    pub is_joint: Vec<bool>,
    pub anchors: Vec<Anchor>,
    /// The pieces that cover each anchor, one anchor after another.
    covers: Vec<Piece>,
    /// For each letter, its class if it is an anchor.
    anchor_classes: Vec<Option<usize>>,
}

impl<'a> Task<'a> {
    /// What is left after placing some dice. If it has no cut, gives the furthest position that pieces reach.
    pub fn new(signs: &'a Signs, word: &[usize], placed: &[Placed]) -> Result<Self, usize> {
        let (mut is_open, mut is_used) = (vec![true; word.len()], vec![false; signs.dice()]);
        for placed in placed {
            is_open[placed.span()].fill(false);
            is_used[placed.choice.die] = true;
        }
        let unused = |dice: &'a Vec<usize>| match placed {
            [] => Cow::Borrowed(&dice[..]),
            _ => dice.iter().copied().filter(|&die| !is_used[die]).collect(),
        };
        let carriers: Vec<_> = signs.carriers.iter().map(unused).collect();
        let pieces = pieces_in_cuts(signs, word, &is_open, |sign| !carriers[sign].is_empty())?;

        let letters = pieces.last().map_or(0, |piece| piece.end);
        let (mut firsts, mut is_joint) = (Vec::with_capacity(letters + 2), vec![true; letters + 1]);
        for (index, piece) in pieces.iter().enumerate() {
            firsts.resize(piece.start + 1, index);
            is_joint[piece.start + 1..piece.end].fill(false);
        }
        firsts.resize(letters + 1, pieces.len());
        let mut task = Self {
            signs,
            carriers,
            dice: signs.dice() - placed.len(),
            pieces,
            firsts,
            is_joint,
            anchors: Vec::with_capacity(letters),
            covers: Vec::with_capacity(letters),
            anchor_classes: vec![None; letters],
        };
        task.drop_anchors();
        Ok(task)
    }

    fn drop_anchors(&mut self) {
        let (mut last, mut letter, mut unions) = (0, 0, HashMap::new());
        while letter < self.letters() {
            let (near, first) = (&self.pieces[self.firsts[last]..self.firsts[letter + 1]], self.covers.len());
            self.covers.extend(near.iter().filter(|piece| piece.end > letter));
            let class = match &self.covers[first..] {
                [only] => only.sign,
                several => {
                    let signs: Vec<usize> = several.iter().map(|piece| piece.sign).collect();
                    *unions.entry(signs).or_insert_with_key(|signs| {
                        let mut dice: Vec<usize> =
                            signs.iter().flat_map(|&sign| self.carriers[sign].iter()).copied().collect();
                        dice.sort_unstable();
                        dice.dedup();
                        self.carriers.push(dice.into());
                        self.carriers.len() - 1
                    })
                }
            };
            self.anchors.push(Anchor { pieces: first..self.covers.len(), class });
            self.anchor_classes[letter] = Some(class);
            (last, letter) = (letter, self.covers[first..].iter().fold(0, |end, piece| end.max(piece.end)));
        }
    }

    pub fn letters(&self) -> usize {
        self.anchor_classes.len()
    }

    pub fn has_one_cut(&self) -> bool {
        self.pieces.len() == self.anchors.len()
    }

    pub fn starting_at(&self, letter: usize) -> &[Piece] {
        &self.pieces[self.firsts[letter]..self.firsts[letter + 1]]
    }

    pub fn covering(&self, anchor: &Anchor) -> &[Piece] {
        &self.covers[anchor.pieces.clone()]
    }

    /// The class of the anchor in a piece, if it has one.
    pub fn anchor_in(&self, piece: Piece) -> Option<usize> {
        self.anchor_classes[piece.start..piece.end].iter().find_map(|&class| class)
    }

    /// The cut that always takes the longest piece.
    pub fn greedy_cut(&self) -> Vec<Piece> {
        let after = |piece: &Piece| self.pieces.get(self.firsts[piece.end]).copied();
        std::iter::successors(self.pieces.first().copied(), after).collect()
    }

    pub fn carrier_lists(&self) -> Vec<&[usize]> {
        self.carriers.iter().map(|dice| &dice[..]).collect()
    }
}

fn pieces_in_cuts(
    signs: &Signs,
    word: &[usize],
    is_open: &[bool],
    is_carried: impl Fn(usize) -> bool,
) -> Result<Vec<Piece>, usize> {
    let open: Vec<usize> = (0..word.len()).filter(|&position| is_open[position]).collect();
    let (mut pieces, mut is_reached) = (Vec::with_capacity(open.len()), vec![false; open.len() + 1]);
    is_reached[0] = true;
    for (start, &position) in open.iter().enumerate() {
        for (length, sign) in signs.runs_at(&word[position..]).chain([(1, signs.single(word[position]))]) {
            if is_reached[start] && is_carried(sign) && !is_open[position..position + length].contains(&false)
            {
                is_reached[start + length] = true;
                pieces.push(Piece { start, end: start + length, position, sign });
            }
        }
    }
    if let Some(&stuck) =
        is_reached.iter().rposition(|&is_reached| is_reached).and_then(|last| open.get(last))
    {
        return Err(stuck);
    }
    let mut leads_on = vec![false; open.len() + 1];
    leads_on[open.len()] = true;
    pieces.iter().rev().for_each(|piece| leads_on[piece.start] |= leads_on[piece.end]);
    pieces.retain(|piece| leads_on[piece.end]);
    Ok(pieces)
}
