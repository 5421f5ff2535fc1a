//! Playing and editing a puzzle by touch. A front end shows a [`GameView`] and sends a [`Touch`]; it knows no rules.

use serde::{Deserialize, Serialize};
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Facts, Place, Puzzle};
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Rgb, Scene};

/// A puzzle that can be played and edited by touch.
pub trait Play: Puzzle {
    /// The text that a game of this puzzle starts from.
    fn to_draft(&self) -> String {
        self.to_text()
    }

    /// Lays a game out, after the touch if there is one.
    fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error>;
}

/// All that lasts from one touch to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    /// The text form on one line. While it is being edited, it may break the rules.
    pub puzzle: String,
    /// The player's marks or moves, as `check` reads them. Empty at the start.
    pub attempt: String,
    /// Each cell's colour in the picture that it came from, in reading order, or none.
    pub colours: Vec<Rgb>,
}

/// One use of a tool.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Touch {
    /// The tool's name.
    pub tool: String,
    /// The set that it is in, where several have a tool of that name.
    pub set: Option<String>,
    /// The chosen target's place, for a key. It outlasts a change that moves the grid within its scene.
    pub place: Option<[i16; 2]>,
    /// Where, as `[x, y]` in the scene's cells.
    pub at: [f32; 2],
    /// Which way, if it came from an arrow key.
    pub towards: Option<[f32; 2]>,
    /// Whether the pointer slid here, and did not come down here.
    pub is_dragged: bool,
    /// Whether it came down here, and then slid away.
    pub starts_drag: bool,
    /// The other chosen cells, as points.
    pub also: Vec<[f32; 2]>,
    /// What a hint places, as `[row, column, value]`.
    pub places: Vec<[usize; 3]>,
    /// What it rules out, likewise.
    pub eliminates: Vec<[usize; 3]>,
    /// Where the pointer came down, or where an arrow key started.
    pub from: Option<[f32; 2]>,
    /// The key that was used last, if no cell has been chosen since. The digits of one number follow each other so.
    pub after: Option<String>,
}

impl Touch {
    /// Where it is.
    pub fn point(&self) -> Point {
        point(self.at[0], self.at[1])
    }

    /// The cell of a scene that it is in.
    pub fn cell(&self, scene: &Scene) -> Option<Cell> {
        let within = |along: f32, end: usize| (0.0..end as f32).contains(&along).then_some(along as usize);
        Some(Cell::new(within(self.at[1], scene.rows)?, within(self.at[0], scene.columns)?))
    }

    /// The tool's name before any colon, and what follows that.
    pub fn parts(&self) -> (&str, &str) {
        self.tool.split_once(':').unwrap_or((&self.tool, ""))
    }

    /// Says that there is no such tool.
    pub fn refusal(&self) -> Error {
        Code::BadOption.error(format!("this puzzle has no tool {}", quoted(&self.tool)))
    }
}

/// How a tool is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ToolKind {
    /// It acts on the chosen cell.
    Key,
    /// The same, while the player is making notes.
    Note,
    /// It is picked up, and then acts wherever the board is touched.
    Brush,
    /// The same, and a drag keeps to the row or the column that it sets out along.
    Ruler,
    /// A brush that the arrow keys steer.
    Pawn,
    /// It is picked up, and then acts from one cell to another. Shift and an arrow key drag it too.
    Drag,
    /// It acts on the whole puzzle.
    Button,
    /// It has no button of its own, and writes in what a hint has found.
    Hint,
}

/// Something that the player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tool {
    /// What a [`Touch`] calls it.
    pub name: String,
    /// How it is used.
    pub kind: ToolKind,
    /// What it is called for people.
    pub label: String,
    /// What its key shows in place of the label.
    pub face: Option<char>,
    /// The keys that stand for it, as a browser names them.
    pub keys: Vec<String>,
    /// The colour that it paints.
    pub colour: Option<Rgb>,
    /// How many more of what it places the solution needs.
    pub left: Option<usize>,
    /// Whether it is on, if it is a switch.
    #[serde(rename = "isOn")]
    pub is_on: Option<bool>,
    /// The set that it is in. One set is out at a time.
    pub set: Option<&'static str>,
}

impl Tool {
    /// A tool with no keys and no colour.
    pub fn new(kind: ToolKind, name: impl Into<String>, label: impl ToString) -> Self {
        let (name, label) = (name.into(), label.to_string());
        Self {
            name,
            kind,
            label,
            face: None,
            keys: Vec::new(),
            colour: None,
            left: None,
            is_on: None,
            set: None,
        }
    }

    /// A button that is on or off.
    pub fn switch(name: &str, label: &str, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..Self::new(ToolKind::Button, name, label) }
    }

    /// Adds keys.
    pub fn on(mut self, keys: impl IntoIterator<Item = impl ToString>) -> Self {
        self.keys.extend(keys.into_iter().map(|key| key.to_string()));
        self
    }

    /// Gives it a face.
    pub fn showing(self, face: char) -> Self {
        Self { face: Some(face), ..self }
    }

    /// Gives it a colour.
    pub fn painting(self, colour: Option<Rgb>) -> Self {
        Self { colour, ..self }
    }
}

/// A part of a scene that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// What the puzzle's answers call it.
    pub place: Place,
    /// Its middle in the scene.
    pub centre: Point,
    /// Its corners, or none if it is the scene's cell around that middle.
    pub outline: Vec<Point>,
    /// Where it is and what it holds, for somebody who cannot see it.
    pub label: String,
}

/// A game, laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    /// The game now.
    pub game: Game,
    /// What to ask about, for a check, a hint or a solution.
    pub question: Game,
    /// Its picture.
    pub scene: Scene,
    /// What can be chosen, row by row.
    pub targets: Vec<Target>,
    /// What can be done.
    pub tools: Vec<Tool>,
    /// Its caption and its rules, where the player knows it by another name than its kind's.
    pub alias: Option<(String, String)>,
    /// How to play or edit, in a sentence.
    pub advice: &'static str,
    /// What is still to be entered in the editor. It is said in place of the faults, which would only repeat it.
    pub to_do: Option<String>,
    /// Whether the player has nothing left to add, right or wrong.
    pub is_finished: bool,
    /// The kind's own JSON keys.
    pub facts: Facts,
}

impl GameView {
    /// A game that can only be looked at.
    pub fn new(game: Game, scene: Scene) -> Self {
        let (targets, tools, facts) = (Vec::new(), Vec::new(), Facts::new());
        let question = game.clone();
        Self {
            question,
            game,
            scene,
            targets,
            tools,
            alias: None,
            advice: "",
            to_do: None,
            is_finished: false,
            facts,
        }
    }
}
