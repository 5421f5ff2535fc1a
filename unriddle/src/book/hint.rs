//! A puzzle's hint, which is for the place where people get stuck.

use unriddle_core::reasoning::HardestStep;
use unriddle_core::wording::capitalised;
use unriddle_core::{Cell, Step};
use unriddle_scene::geometry::{Point, middle};
use unriddle_scene::{Free, Ink, Scene, Shape, Sign};

use super::words::Words;

pub(super) const CELL_NOTATION: &str = "r3c1 is the cell in row 3 and column 1, counted from the top left.";
const STEP_KEY: &str = "Each hint is the puzzle's hardest step. It names the technique, and how much is still to be filled in by then.";
/// How many words of an answer that is not a picture make its hint.
const OPENING: usize = 4;
/// The ninths of a board.
const ZONES: [[&str; 3]; 3] = [
    ["top left", "top", "top right"],
    ["left", "middle", "right"],
    ["bottom left", "bottom", "bottom right"],
];

pub(super) struct Hint {
    pub text: String,
    /// What the reader must know to follow it, in English.
    pub keys: &'static [&'static str],
}

impl Hint {
    /// The step's own sentence is English and speaks of digits. Without it, the technique and the outcome remain.
    pub fn of_step(
        hardest: &HardestStep,
        puzzle: &Scene,
        answer: &Scene,
        has_symbols: bool,
        words: &Words,
    ) -> Self {
        let HardestStep { step, technique, left, filled } = hardest;
        let is_told = words.is_english() && !has_symbols;
        let name = words.say(&capitalised(technique.name));
        let mut sentences = vec![words.fill_in("{}, with {} to go.", &[&name, left])];
        sentences.extend(is_told.then(|| in_words_alone(step, puzzle)));
        let settled =
            step.places.first().or(step.eliminates.first()).map(|&[row, column, _]| Cell::new(row, column));
        let outcome = match (settled.filter(|&cell| content(answer, cell).is_none()), filled) {
            (Some(empty), _) => (!is_told).then(|| words.fill("It shows that {} stays empty.", empty)),
            (None, Some(cell)) if !is_told || step.places.is_empty() => content(answer, *cell)
                .map(|value| words.fill("It leads to {}.", format!("{cell}\u{a0}=\u{a0}{value}"))),
            _ => None,
        };
        sentences.extend(outcome);
        Self { text: sentences.join(" "), keys: &[STEP_KEY, CELL_NOTATION] }
    }

    /// Where a route is after each quarter of its length. A printed maze has no numbers to name its cells by.
    pub fn of_route(answer: &Scene, words: &Words) -> Option<Self> {
        let course = |shape: &Shape| match shape {
            Shape::Route(cells) => cells.iter().copied().map(middle).collect(),
            Shape::Free(Free::Route(points)) => points.clone(),
            _ => Vec::new(),
        };
        let route: Vec<Point> = answer.shapes.iter().flat_map(course).collect();
        let third = |along: f32, length: usize| ((3.0 * along / length as f32) as usize).min(2);
        let zone = |at: &Point| words.say(ZONES[third(at.y, answer.rows)][third(at.x, answer.columns)]);
        let [first, second, third] =
            [1, 2, 3].map(|quarters| route.get(route.len() * quarters / 4).map(zone));
        let phrase = "After a quarter of the way: {}. After half: {}. After three quarters: {}.";
        Some(Self { text: words.fill_in(phrase, &[&first?, &second?, &third?]), keys: &[] })
    }

    /// The first few words of an answer, and never more than half.
    pub fn of_opening(answer: &str, words: &Words) -> Option<Self> {
        let moves: Vec<&str> = answer.split_whitespace().collect();
        let start = moves[..OPENING.min(moves.len() / 2)].join(" ");
        (!start.is_empty()).then(|| Self { text: words.fill("One answer starts {}.", start), keys: &[] })
    }
}

/// What an answer has in one of the puzzle's own cells, as text.
fn content(answer: &Scene, cell: Cell) -> Option<String> {
    let cell = answer.locate(cell);
    let written = |sign: &Sign| match sign {
        Sign::Star => Some("★"),
        Sign::Queen => Some("♛"),
        Sign::Sun => Some("☼"),
        Sign::Moon => Some("☾"),
        Sign::Filled => Some("■"),
        Sign::Cross => None,
    };
    let found = answer.shapes.iter().find_map(|shape| match shape {
        Shape::Text(at, text, Ink::Answer) if *at == cell => Some(text.as_str()),
        Shape::Mark(at, sign, _) if *at == cell => written(sign),
        Shape::Marks(areas, sign, _) if areas.iter().flat_map(|area| area.cells()).any(|at| at == cell) => {
            written(sign)
        }
        _ => None,
    });
    found.map(str::to_owned)
}

/// A step may name an area by a label that only its own picture has. This says where each such label lies.
fn in_words_alone(step: &Step, puzzle: &Scene) -> String {
    let mut text = step.text.clone();
    let mut unplaced: Vec<&str> = step.text.split(|letter: char| !letter.is_alphanumeric()).collect();
    for shape in
        step.scene.iter().flat_map(|scene| &scene.shapes).filter(|shape| !puzzle.shapes.contains(shape))
    {
        if let Shape::Text(cell, label, Ink::Faint) = shape
            && unplaced.contains(&label.as_str())
        {
            unplaced.retain(|word| word != label);
            let cell = Cell::new(cell.row - puzzle.origin.row, cell.column - puzzle.origin.column);
            text += &format!(" ({label} includes {cell}.)");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::book::{Book, Plan};
    use crate::{Budget, Explain, Sudoku};

    /// Each puzzle's text and hint.
    fn hints(keys: &str, grade: &str) -> Vec<(String, String)> {
        let puzzles = format!("[[chapter]]\npuzzles = [{{ kind = 'sudoku', grade = '{grade}', count = 6 }}]");
        let plan: Plan = format!("hints = true\nplain = true\n{keys}\n{puzzles}").parse().unwrap();
        let book = Book::new(&plan, &Budget::unlimited()).unwrap();
        let entries = book.parts.iter().flat_map(|part| &part.entries);
        entries.map(|entry| (entry.text.clone(), entry.hint.as_ref().unwrap().text.clone())).collect()
    }

    #[test]
    fn a_hint_tells_a_step_with_the_puzzles_rating_and_not_the_opening_single() {
        for (text, hint) in [hints("", "easy"), hints("", "hard")].concat() {
            let steps = text.parse::<Sudoku>().unwrap().explain().unwrap();
            let told = steps.iter().position(|step| hint.contains(&step.text)).unwrap();
            assert!(told > 0 && steps.iter().all(|step| step.rating <= steps[told].rating), "{hint}");
        }
    }

    #[test]
    fn a_translated_hint_gives_a_value_of_the_solution() {
        for (text, hint) in hints("language = 'de'", "hard") {
            let steps = text.parse::<Sudoku>().unwrap().explain().unwrap();
            let mut placed = steps.iter().flat_map(|step| &step.places);
            let is_told = |[row, column, value]: &[usize; 3]| {
                hint.contains(&format!("r{}c{}\u{a0}=\u{a0}{value}", row + 1, column + 1))
            };
            assert!(placed.any(is_told), "{hint}");
        }
    }
}
