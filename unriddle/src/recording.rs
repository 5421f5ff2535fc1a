//! A search as frames for a player: what each step says, and what it changes on the board and in the stack or queue.
//!
//! The web app and the saved page play the same JSON, whose keys are described in the player's source.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::{Value, json};
use unriddle_core::{Change, Step};
use unriddle_render::web::{Drawing, Layers};
use unriddle_scene::{Scene, Shape};

use crate::Response;

/// A recording is cut after this many steps.
const MOST_STEPS: usize = 40_000;
/// Or sooner, once it has drawn this many parts, as the notes of a 25×25 grid can make it do.
const MOST_PARTS: usize = 1_000_000;
const REMEMBERED_SHAPES: usize = 400;

/// Texts that come often, each written once and then known by its number.
#[derive(Default)]
struct Table {
    numbers: HashMap<String, usize>,
    entries: Vec<String>,
}

impl Table {
    fn number(&mut self, entry: &str) -> usize {
        self.numbers.get(entry).copied().unwrap_or_else(|| {
            self.numbers.insert(entry.to_owned(), self.entries.len());
            self.entries.push(entry.to_owned());
            self.entries.len() - 1
        })
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Recording {
    caption: String,
    board: Drawing,
    parts: Vec<Value>,
    texts: Vec<String>,
    steps: Vec<Value>,
    is_cut: bool,
    answer: Option<Drawing>,
    ending: Vec<String>,
}

pub(crate) struct Recorder {
    board: Scene,
    layers: Layers,
    /// Each as JSON.
    parts: Table,
    recent: VecDeque<(Shape, Vec<usize>)>,
    texts: Table,
    steps: Vec<Value>,
    parts_drawn: usize,
    /// Whether the search keeps a stack or a queue. One that does not has nothing to show.
    pub has_list: bool,
    pub is_cut: bool,
}

impl Recorder {
    pub fn new(mut board: Scene) -> Self {
        // A search writes its own notes, and its values would cover the puzzle's.
        board.shapes.retain(|shape| !matches!(shape, Shape::Note(..)));
        Self {
            layers: Layers::over(&board),
            board,
            parts: Table::default(),
            recent: VecDeque::new(),
            texts: Table::default(),
            steps: Vec::new(),
            parts_drawn: 0,
            has_list: false,
            is_cut: false,
        }
    }

    /// Gives `Break` for a step that there is no room for.
    pub fn add(&mut self, step: &Step) -> ControlFlow<()> {
        self.is_cut = self.steps.len() == MOST_STEPS || self.parts_drawn > MOST_PARTS;
        if self.is_cut {
            return ControlFlow::Break(());
        }
        let action = json!(step.action);
        let words = [action.as_str().unwrap_or_default(), step.technique, &step.text];
        let mut frame: Vec<Value> = words.into_iter().map(|word| self.texts.number(word).into()).collect();
        frame.extend(step.changes.iter().map(|change| self.change(change)));
        self.steps.push(frame.into());
        ControlFlow::Continue(())
    }

    fn change(&mut self, change: &Change) -> Value {
        let (mut all, shapes): (Vec<Value>, &[Shape]) = match change {
            Change::List(name) => {
                self.has_list = true;
                return json!(["l", self.texts.number(name)]);
            }
            Change::Insert(at, item) => return json!(["i", at, self.texts.number(item)]),
            Change::Remove(at) => return json!(["r", at]),
            Change::Draw(key, shapes) => (vec!["d".into(), (*key).into()], shapes),
            Change::Flash(shape) => (vec!["f".into()], std::slice::from_ref(shape)),
        };
        for shape in shapes {
            all.extend(self.parts_of(shape).into_iter().map(Value::from));
        }
        self.parts_drawn += all.len();
        all.into()
    }

    /// Writing a shape's parts as JSON is most of the work, so those of the shapes that came lately are remembered.
    fn parts_of(&mut self, shape: &Shape) -> Vec<usize> {
        if let Some((_, numbers)) = self.recent.iter().find(|(known, _)| known == shape) {
            return numbers.clone();
        }
        let parts = self.layers.parts(shape);
        let numbers: Vec<usize> =
            parts.iter().map(|part| self.parts.number(&json!(part).to_string())).collect();
        self.recent.truncate(REMEMBERED_SHAPES);
        self.recent.push_front((shape.clone(), numbers.clone()));
        numbers
    }

    /// The recording, which ends on this answer.
    pub fn finish(self, caption: String, answer: &Response) -> Recording {
        let view = answer.view.as_deref();
        Recording {
            caption,
            board: Drawing::of(&self.board),
            parts: self.parts.entries.iter().map(|part| part.parse().expect("it is JSON")).collect(),
            texts: self.texts.entries,
            steps: self.steps,
            is_cut: self.is_cut,
            answer: view.and_then(|view| view.scene.as_ref()).map(Drawing::of),
            ending: view.iter().flat_map(|view| &view.prose).map(|line| line.text.to_string()).collect(),
        }
    }
}
