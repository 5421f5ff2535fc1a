//! Painting a cube's net.

use std::array::from_fn;

use unriddle_core::wording::{capitalised, counted, list};
use unriddle_core::{Cell, Error, IndirectSort, facts};
use unriddle_play::{Game, GameView, Target, Tool, ToolKind, Touch};
use unriddle_scene::Shape;
use unriddle_scene::geometry::middle;

use crate::Face::{B, D, F, L, R, U};
use crate::draw::{self, PAINTS};
use crate::geometry::sticker_name;
use crate::scan::face_name;
use crate::{Colour, Cube, Draft, Face, Moves};

/// In a game's text, a sticker that is still to be painted.
const BLANK: char = '.';
/// The order that takes the least turning of the cube.
const ORDER: [Face; 6] = [F, R, B, L, U, D];

/// The stickers so far. The centres always have their colours.
struct Painting([Option<Colour>; 54]);

impl Painting {
    /// No text is a blank cube with the usual centres.
    fn of(text: &str) -> Result<Self, Error> {
        if text.is_empty() {
            return Ok(Self(from_fn(|sticker| (sticker % 9 == 4).then_some(Colour::ALL[sticker / 9]))));
        }
        let sticker = |(at, letter): (usize, char)| {
            let colour = Colour::ALL.into_iter().find(|colour| colour.letter() == letter);
            (colour.is_some() || (letter == BLANK && at % 9 != 4)).then_some(colour)
        };
        let stickers: Option<Vec<_>> =
            text.trim_start_matches("cube/").chars().enumerate().map(sticker).collect();
        match stickers.and_then(|stickers| stickers.try_into().ok()) {
            Some(stickers) => Ok(Self(stickers)),
            None => Ok(Self(text.parse::<Cube>()?.stickers.map(Some))),
        }
    }

    fn text(&self) -> String {
        format!("cube/{}", String::from_iter(self.0.map(|colour| colour.map_or(BLANK, Colour::letter))))
    }

    fn finished(&self) -> Option<Draft> {
        self.0.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok().map(Draft::new)
    }

    fn centre(&self, face: Face) -> String {
        colour_name(self.0[9 * face as usize + 4])
    }

    fn blanks(&self, face: Face) -> usize {
        self.0[9 * face as usize..][..9].iter().filter(|sticker| sticker.is_none()).count()
    }

    /// A centre swaps with the one that has its new colour, since the centres are what tells the faces apart.
    fn paint(&mut self, sticker: usize, colour: Colour) {
        match (4..54).step_by(9).find(|&centre| self.0[centre] == Some(colour)) {
            Some(other) if sticker % 9 == 4 => self.0.swap(sticker, other),
            _ => self.0[sticker] = Some(colour),
        }
    }

    /// The face to paint now: the one just touched, one that was begun, or the next.
    fn face_in_hand(&self, touched: Option<Face>) -> Option<Face> {
        let begun = ORDER.into_iter().filter(|&face| self.blanks(face) < 8);
        touched.into_iter().chain(begun).chain(ORDER).find(|&face| self.blanks(face) > 0)
    }

    /// How to hold the cube so that a face looks as it does in the net.
    fn hold_for(&self, face: Face) -> String {
        let above = match face {
            U => B,
            D => F,
            _ => U,
        };
        let (name, centre, above) = (capitalised(face_name(face)), self.centre(face), self.centre(above));
        format!(
            "{name} face: hold the cube with the {centre} centre towards you and the {above} centre on top."
        )
    }

    fn to_do(&self) -> String {
        let blanks = counted(ORDER.into_iter().map(|face| self.blanks(face)).sum::<usize>(), "sticker");
        let faces = list(ORDER.into_iter().filter(|&face| self.blanks(face) > 0).map(face_name), "and");
        let excess = Colour::ALL.into_iter().filter_map(|colour| {
            let count = self.0.iter().filter(|&&sticker| sticker == Some(colour)).count();
            (count > 9).then(|| format!("There are {count} {colour} stickers, and a cube has 9. "))
        });
        format!("{}Still to paint: {blanks}, on the {faces}.", String::from_iter(excess.take(1)))
    }
}

fn colour_name(sticker: Option<Colour>) -> String {
    sticker.map_or_else(|| "blank".to_owned(), |colour| colour.to_string())
}

fn brush(colour: Colour) -> Tool {
    let keys = [colour.letter(), colour.letter().to_ascii_lowercase()];
    let tool = Tool::new(ToolKind::Brush, format!("paint:{colour}"), capitalised(&colour.to_string()));
    tool.on(keys).painting(Some(PAINTS[colour as usize]))
}

/// The key `howToHold` is a sentence: for the face that is being painted or corrected, or else for the whole cube.
/// `suspects` counts the stickers that are ringed because no real cube has them.
pub(crate) fn painted(text: &str, moves: &Moves, touch: Option<&Touch>) -> Result<GameView, Error> {
    let (mut painting, mut touched) = (Painting::of(text)?, None);
    moves.as_slice().iter().for_each(|turn| turn.apply(&mut painting.0));
    if let Some(touch) = touch {
        let colour = Colour::ALL.into_iter().find(|&colour| brush(colour).name == touch.tool);
        let (colour, at) =
            (colour.ok_or_else(|| touch.refusal())?, touch.cell(&draw::partial_net(&painting.0, &[])));
        if let Some(sticker) = draw::cells().position(|cell| Some(cell) == at) {
            touched = Some(Face::ALL[sticker / 9]);
            // A stroke across a face is not meant for its centre.
            if sticker % 9 != 4 || !(touch.is_dragged || touch.starts_drag) {
                painting.paint(sticker, colour);
            }
        }
    }
    let (in_hand, suspects) =
        (painting.face_in_hand(touched), painting.finished().map(|draft| draft.suspects()));
    let suspects = suspects.unwrap_or_default();
    let mut scene = draw::partial_net(&painting.0, &[]);
    let ringed = draw::cells().enumerate().filter(|(sticker, _)| suspects.contains(sticker));
    ringed.for_each(|(_, cell)| scene.add(Shape::Ring(cell)));
    if let Some(face) = in_hand {
        scene.add(Shape::Outline(draw::cells().skip(9 * face as usize).take(9).collect()));
    }
    let hold = match in_hand.or(touched.filter(|_| !suspects.is_empty())) {
        Some(face) => painting.hold_for(face),
        None => {
            format!("Hold the cube with {} on top and {} in front.", painting.centre(U), painting.centre(F))
        }
    };
    Ok(GameView {
        targets: targets(&painting, &suspects),
        tools: Colour::ALL.map(brush).into(),
        advice: "Choose a colour, then the stickers that have it. The cube is unfolded around its front.",
        to_do: in_hand.map(|_| painting.to_do()),
        facts: facts([("howToHold", hold.into()), ("suspects", suspects.len().into())]),
        ..GameView::new(Game { puzzle: painting.text(), ..Game::default() }, scene)
    })
}

fn targets(painting: &Painting, suspects: &[usize]) -> Vec<Target> {
    let target = |(sticker, cell): (usize, Cell)| {
        let ringed = if suspects.contains(&sticker) { ", ringed" } else { "" };
        Target {
            // As a scan's doubts are: the face, and the sticker on it.
            place: Cell::nth(sticker, 9).into(),
            centre: middle(cell),
            outline: Vec::new(),
            label: format!(
                "{}, {}{ringed}",
                capitalised(&sticker_name(sticker)),
                colour_name(painting.0[sticker])
            ),
        }
    };
    let mut targets: Vec<Target> = draw::cells().enumerate().map(target).collect();
    targets
        .indirect_sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x)));
    targets
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(text: &str, touch: Option<&Touch>) -> GameView {
        painted(text, &Moves::default(), touch).unwrap()
    }

    fn tap(sticker: usize, colour: Colour) -> Touch {
        let at = middle(draw::cells().nth(sticker).unwrap());
        Touch { tool: brush(colour).name, at: [at.x, at.y], ..Touch::default() }
    }

    #[test]
    fn each_face_is_painted_as_it_is_seen_in_the_hold_that_is_told() {
        let cube: Cube = "R U2 F' L D B2 U' R2 F".parse().unwrap();
        let holds: Vec<Cube> = (["", "x", "x2", "x'", "z", "z'"].iter())
            .flat_map(|tip| ["y", "y2", "y'", "y y'"].map(|spin| format!("{tip} {spin}")))
            .map(|turns| cube.turned(&turns.parse().unwrap()))
            .collect();
        let mut shown = view("", None);
        for (done, face) in ORDER.into_iter().enumerate() {
            assert!(shown.to_do.as_ref().unwrap().contains(&format!("{} stickers", 48 - 8 * done)));
            assert!(shown.game.puzzle.parse::<Cube>().is_err());
            let told = shown.facts["howToHold"].as_str().unwrap().to_owned();
            let is_told = |held: &&Cube| {
                told.contains(&format!(
                    "{} centre towards you and the {} centre",
                    held.centre(F),
                    held.centre(U)
                ))
            };
            for (cell, &colour) in holds.iter().find(is_told).unwrap().stickers[18..27].iter().enumerate() {
                shown = view(&shown.game.puzzle, Some(&tap(9 * face as usize + cell, colour)));
            }
        }
        assert_eq!((shown.game.puzzle.parse::<Cube>().unwrap(), shown.to_do), (cube, None));
    }

    #[test]
    fn a_tap_swaps_two_centres_and_a_stroke_passes_over_them() {
        let blank = view("", None).game.puzzle;
        let stroke = Touch { is_dragged: true, ..tap(4, Colour::Blue) };
        assert_eq!(view(&blank, Some(&stroke)).game.puzzle, blank);
        let swapped = Painting::of(&view(&blank, Some(&tap(4, Colour::Blue))).game.puzzle).unwrap();
        assert_eq!([swapped.centre(U), swapped.centre(B)], ["blue", "white"]);
    }
}
