use unriddle_core::Kind;
use unriddle_core::reasoning::Style;

use super::*;
use crate::{Board, ClueKind, Domain, Values};

/// The editor needs no rules. Play is tested with the real genres, in `unriddle`.
struct NoRules;

impl Referee for NoRules {
    fn rules_of(&self, _: &Board, _: &Style) -> Option<Vec<Box<dyn Rule>>> {
        None
    }

    fn in_words(&self, _: &Board, _: &Style) -> String {
        String::new()
    }

    fn combinations(&self, _: usize, _: usize) -> &[Domain] {
        &[]
    }
}

const fn numbers(name: &'static str, clues: &'static [ClueKind]) -> BoardKind {
    let kind = Kind::new(name, name, "");
    BoardKind { kind, names: &[], sizes: 3..=9, values: Values::Numbers, clues }
}

const CAGED: BoardKind = numbers("caged", &[ClueKind::Cage]);
const SIGNED: BoardKind = numbers("signed", &[ClueKind::Less]);
const BORDERED: BoardKind = numbers("bordered", &[ClueKind::Margin]);
const BOXED: BoardKind = numbers("boxed", &[ClueKind::Boxes, ClueKind::Candidates]);

fn tap(tool: &str, x: f32, y: f32) -> Touch {
    Touch { tool: tool.to_owned(), at: [x, y], ..Touch::default() }
}

fn drag(from: [f32; 2], x: f32, y: f32) -> Touch {
    Touch { from: Some(from), is_dragged: true, ..tap("join", x, y) }
}

fn then(tool: &str) -> Touch {
    Touch { after: Some("digit:1".to_owned()), ..tap(tool, 0.5, 0.5) }
}

fn laid(kind: &BoardKind, puzzle: &str) -> Result<GameView, Error> {
    play(kind, &NoRules, Game { puzzle: puzzle.to_owned(), ..Game::default() }, true, None)
}

fn edited(kind: &BoardKind, puzzle: &str, touches: &[Touch]) -> GameView {
    let touched = |view: GameView, touch| play(kind, &NoRules, view.game, true, Some(touch)).unwrap();
    touches.iter().fold(laid(kind, puzzle).unwrap(), touched)
}

/// The clue lines of a 3×3 with no givens, after some touches.
fn clues(kind: &BoardKind, before: &str, touches: &[Touch]) -> String {
    let text = edited(kind, &format!("{}/{before}/.../.../...", kind.kind.name), touches).game.puzzle;
    text.split('/').filter(|line| line.contains(' ')).collect::<Vec<_>>().join("/")
}

#[test]
fn a_drag_makes_a_cage_and_passes_over_a_cut_corner() {
    let stroke = [[1.5, 0.5], [0.95, 1.05], [1.5, 1.5], [2.5, 2.5]].map(|[x, y]| drag([0.5, 0.5], x, y));
    assert_eq!(clues(&CAGED, "", &stroke), "cage 0 r1c1 r1c2 r2c2");
    assert_eq!(clues(&CAGED, "", &[tap("join", 0.5, 0.5), drag([0.5, 0.5], 0.8, 0.5)]), "");
}

#[test]
fn a_cage_that_loses_its_middle_falls_into_pieces() {
    let cage = "cage 9+ r1c1 r1c2 r1c3 r2c3";
    assert_eq!(clues(&CAGED, cage, &[tap("leave", 1.5, 0.5)]), "cage 9+ r1c1/cage 0 r1c3 r2c3");
    assert_eq!(
        clues(&CAGED, cage, &[drag([1.5, 1.5], 1.5, 0.5)]),
        "cage 9+ r1c1/cage 0 r1c2 r2c2/cage 0 r1c3 r2c3"
    );
    assert_eq!(clues(&CAGED, cage, &[tap("dissolve", 2.5, 1.5)]), "");
}

#[test]
fn a_label_is_typed_over_the_old_one() {
    let label = |touches: &[Touch]| clues(&CAGED, "cage 5+ r1c1 r1c2", touches).replace(" r1c1 r1c2", "");
    assert_eq!(label(&[tap("digit:1", 1.5, 0.5), then("digit:2"), then("operation:x")]), "cage 12x");
    assert_eq!(label(&[then("operation::")]), "cage 5:");
    assert_eq!(label(&[then("operation:")]), "cage 5");
    assert_eq!(label(&[then("digit:0"), then("back"), then("back")]), "cage 5");
    assert_eq!(label(&vec![then("digit:9"); 30]), "cage 5999999999999999999+");
}

#[test]
fn a_sign_cycles_from_either_side_and_by_an_arrow() {
    let down = Touch { towards: Some([0.0, 1.0]), ..tap("sign", 0.5, 0.5) };
    let taps = [tap("sign", 0.5, 0.8), tap("sign", 0.4, 1.2), down];
    let after = [1, 2, 3].map(|count| clues(&SIGNED, "", &taps[..count]));
    assert_eq!(after, ["less r1c1 r2c1", "less r2c1 r1c1", ""]);
    let misses = [tap("sign", 1.6, 1.4), tap("sign", 0.1, 0.5), tap("choose", 0.9, 0.5)];
    assert_eq!(clues(&SIGNED, "", &misses), "");
}

#[test]
fn a_cell_is_spoken_with_its_clues() {
    let first = |kind, puzzle| laid(kind, puzzle).unwrap().targets.remove(0).label;
    assert_eq!(
        first(&CAGED, "caged/cage 6x r1c1 r1c2 r2c1/.../.../..."),
        "Row 1, column 1, cage 6 times with r1c2 and r2c1, empty"
    );
    assert_eq!(
        first(&SIGNED, "signed/less r1c1 r1c2/less r2c1 r1c1/2../.../..."),
        "Row 1, column 1, less than the cell to the right and greater than the cell below, printed 2"
    );
    assert_eq!(first(&BORDERED, "bordered/.3.../...../...../...../....."), "Above column 1, clue 3");
}

#[test]
fn the_same_keys_edit_margins_and_givens() {
    let touches =
        [tap("erase", 1.5, 0.5), tap("put:2", 4.5, 1.5), tap("put:1", 1.5, 1.5), tap("put:1", 0.5, 0.5)];
    let view = edited(&BORDERED, "bordered/.3.../...../...../...../.....", &touches);
    assert_eq!(view.game.puzzle, "bordered/...../.1..2/...../...../.....");
}

#[test]
fn printed_candidates_are_only_looked_at() {
    let view = laid(&BOXED, &format!("boxed/12 3 1234 1234{}", "/1234 1234 1234 1234".repeat(3))).unwrap();
    assert!(view.tools.is_empty() && view.targets.is_empty());
}

#[test]
fn a_clue_off_the_grid_is_refused_and_a_touch_off_it_does_nothing() {
    for line in ["cage 3 r4c1", "cage 3 r0c1", "cage é r1c1", "cage 3", "less r1c1 r1c2"] {
        assert!(laid(&CAGED, &format!("caged/{line}/.../.../...")).is_err(), "{line}");
    }
    assert!(laid(&SIGNED, "signed/less r1c1 r3c3/.../.../...").is_err());
    let far = [-0.5, 3.0, f32::NAN, f32::INFINITY, f32::MIN];
    assert_eq!(clues(&CAGED, "", &far.map(|x| tap("digit:1", x, 0.5))), "");
    assert_eq!(clues(&SIGNED, "", &far.map(|x| tap("sign", x, 0.9))), "");
}
