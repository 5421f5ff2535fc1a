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
const VARIED: BoardKind = numbers(
    "varied",
    &[ClueKind::Boxes, ClueKind::Regions, ClueKind::Diagonals, ClueKind::Windows, ClueKind::SumCage],
);
const BLOCKED: BoardKind = BoardKind { values: Values::Digits, ..numbers("blocked", &[ClueKind::Block]) };
const TWOFOLD: BoardKind = BoardKind {
    values: Values::Binary { pictured: "suns", distinct: &[] },
    names: &["twofold", "suns"],
    ..numbers("twofold", &[ClueKind::Likeness, ClueKind::Distinct])
};
const PICTURED: BoardKind =
    BoardKind { values: Values::Shading, sizes: 1..=20, ..numbers("pictured", &[ClueKind::Runs]) };

fn tap(tool: &str, x: f32, y: f32) -> Touch {
    Touch { tool: tool.to_owned(), at: [x, y], ..Touch::default() }
}

fn drag(from: [f32; 2], x: f32, y: f32) -> Touch {
    Touch { from: Some(from), is_dragged: true, ..tap("join", x, y) }
}

fn then(tool: &str) -> Touch {
    Touch { after: Some("digit:1".to_owned()), ..tap(tool, 0.5, 0.5) }
}

/// Keys of one set that are pressed one after another at a place.
fn typed(set: &str, place: [i16; 2], keys: &[&str]) -> Vec<Touch> {
    let key = |(index, key): (usize, &&str)| Touch {
        set: Some(set.to_owned()),
        place: Some(place),
        after: index.checked_sub(1).map(|before| keys[before].to_owned()),
        ..tap(key, 0.0, 0.0)
    };
    keys.iter().enumerate().map(key).collect()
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

#[test]
fn only_the_set_that_is_out_hears_a_key() {
    let (start, rows) = ("varied/cage 5 r1c1 r1c2/1.../..../..../....", "/..../..../....");
    let after =
        |set, keys: &[&str]| edited(&VARIED, start, &typed(set, [0, 0], keys)).game.puzzle.replace(rows, "");
    assert_eq!(after("Givens", &["erase"]), "varied/cage 5 r1c1 r1c2/....");
    assert_eq!(after("Cages", &["erase"]), "varied/1...");
    assert_eq!(after("Cages", &["digit:1", "digit:7"]), "varied/cage 17 r1c1 r1c2/1...");
    assert_eq!(after("Cages", &["digit:7", "digit:6"]), "varied/cage 6 r1c1 r1c2/1...", "no sum is 76");
}

#[test]
fn rules_are_switched_on_and_off() {
    let plain = "varied/1.../..../..../....";
    let mut touches = vec![tap("diagonals", 0.0, 0.0), tap("jigsaw", 0.0, 0.0), tap("print:B", 1.5, 0.5)];
    let view = edited(&VARIED, plain, &touches);
    assert_eq!(view.game.puzzle, "varied/regions .B.. .... .... ..../diagonals/1.../..../..../....");
    assert_eq!(view.to_do.unwrap(), "15 cells are in no region yet");
    assert!(view.tools.iter().all(|tool| tool.name != "windows") && view.facts["isPlain"] == false);
    touches.extend_from_within(..2);
    let view = edited(&VARIED, plain, &touches);
    assert!(view.game.puzzle == plain && view.facts["isPlain"] == true);
}

#[test]
fn a_block_has_a_sum_each_way_for_as_long_as_it_has_the_run() {
    let start = r"blocked/\ \ \ \/\ . . ./\ . . .";
    let mut touches = vec![tap("block", 1.5, 1.5), tap("block", 0.5, 1.5)];
    touches.extend(typed("Across", [1, 3], &["digit:1", "digit:6"]));
    touches.extend(typed("Down", [0, 3], &["digit:9"]));
    let view = edited(&BLOCKED, start, &touches);
    assert_eq!(view.game.puzzle, r"blocked/\ \ \ 9\/\ \16 . ./\ . . .");
    assert_eq!(view.to_do.unwrap(), "1 run across and 1 down still need a sum");
    touches.push(Touch { tool: "block".to_owned(), ..drag([1.5, 1.5], 3.5, 1.5) });
    assert_eq!(edited(&BLOCKED, start, &touches).game.puzzle, r"blocked/\ \ \ \/\ \ \ \/\ . . .");
}

#[test]
fn signs_of_likeness_cycle_and_the_symbols_outlast_them() {
    let touches =
        [tap("cycle", 0.5, 0.5), tap("sign", 0.9, 0.5), tap("sign", 1.1, 0.5), tap("sign", 0.9, 0.5)];
    let after = |count| edited(&TWOFOLD, "suns/..../..../..../....", &touches[..count]).game.puzzle;
    let signs = ["/same r1c1 r1c2", "/differ r1c1 r1c2", ""];
    assert_eq!([2, 3, 4].map(after), signs.map(|sign| format!("suns{sign}/0.../..../..../....")));
}

#[test]
fn runs_are_typed_or_taken_from_a_picture() {
    let start = format!("pictured/rows 5 0/columns{}", " 0".repeat(12));
    let rows = |touches: &[Touch]| {
        edited(&PICTURED, &start, touches).game.puzzle.split('/').nth(1).unwrap().to_owned()
    };
    let first = |keys: &[&str]| rows(&typed("Runs", [0, -1], keys));
    assert_eq!(first(&["digit:1", "digit:2"]), "rows 12 0");
    assert_eq!(first(&["digit:1", "gap", "digit:2", "digit:3"]), "rows 1,2,3 0");
    assert_eq!(first(&["digit:4", "digit:3", "erase", "digit:2"]), "rows 4,2 0");
    assert_eq!(first(&["digit:0"]), "rows 0 0");

    let painted =
        [tap("put:1", 1.5, 2.5), tap("put:1", 3.5, 2.5), tap("put:1", 3.5, 1.5), tap("measure", 0.0, 0.0)];
    let game = edited(&PICTURED, &start, &painted).game;
    assert_eq!(game.puzzle, format!("pictured/rows 1 1,1/columns 1 0 2{}", " 0".repeat(9)));
    assert!(!game.attempt.contains('#'));
}
