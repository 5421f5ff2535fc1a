//! A way to solve a cube, in named stages.

use serde::{Serialize, Serializer};
use serde_json::json;
use unriddle_core::wording::counted;
use unriddle_core::{Facts, Illustration, IndirectSort, facts};

use crate::sentences::{centres, hold, sentences};
use crate::{Colour, Cube, Move, Moves, Plan, illustrate};

/// A few moves with one purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Instruction {
    /// The moves.
    pub moves: Moves,
    /// What they are for.
    pub text: String,
    /// Each move in plain words.
    pub sentences: Vec<String>,
    /// The colours of the piece that this is about, if it is about one.
    pub piece: Vec<Colour>,
    /// Whether this completes one piece, or one algorithm of the last layer.
    #[serde(skip)]
    pub(crate) ends_step: bool,
}

impl Instruction {
    pub(crate) fn new(before: &Cube, moves: Moves, text: &str) -> Self {
        let sentences = sentences(before, &moves);
        Self { moves, text: text.to_owned(), sentences, piece: Vec::new(), ends_step: false }
    }
}

/// One stage of a method, such as the white cross.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// Its name.
    pub name: &'static str,
    /// What the cube is like at its end.
    pub goal: String,
    pub(crate) target: Target,
    /// Why it works.
    #[serde(skip)]
    pub(crate) idea: String,
    /// What to do. Empty if the stage is done already.
    pub instructions: Vec<Instruction>,
}

/// The stickers that a stage's goal is about. In JSON they are 54 letters, with `.` for any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target(pub [Option<Colour>; 54]);

impl Target {
    pub fn of(cube: &Cube, matters: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|sticker| matters(sticker).then_some(cube.stickers[sticker])))
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_iter(self.0.map(|colour| colour.map_or('.', Colour::letter))))
    }
}

/// Moves that solve a cube as it is held.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The stages in order, each with its moves as they are taught.
    pub stages: Vec<Stage>,
    /// From a search: no solution has fewer turns than this.
    pub lower_bound: Option<usize>,
    /// What the moves reach, if not the solved cube.
    pub pattern: Option<Cube>,
    /// Whether time ran out during the search for a better solution.
    pub is_cut_short: bool,
    /// What a robot is to do, if one was named.
    pub plan: Option<Plan>,
}

impl Solution {
    /// All the moves, with neighbouring turns merged.
    pub fn moves(&self) -> Moves {
        self.told().map(|(turn, _)| turn).collect::<Moves>().merged()
    }

    /// Each move as it is taught, with its sentence.
    fn told(&self) -> impl Iterator<Item = (Move, &String)> {
        let instructions = self.stages.iter().flat_map(|stage| &stage.instructions);
        instructions.flat_map(|part| part.moves.as_slice().iter().copied().zip(&part.sentences))
    }

    /// A picture of the hold, and one for each move. A lesson has each stage's goal too, and each instruction's reason.
    pub(crate) fn illustrations(&self, cube: &Cube) -> Vec<Illustration> {
        let (mut cube, mut pictures, mut made) = (cube.clone(), Vec::new(), 0);
        let (stages, is_a_lesson) = ((1..).zip(&self.stages), self.stages.len() > 1);
        for (number, stage) in
            stages.filter(|(_, stage)| self.plan.is_none() && !stage.instructions.is_empty())
        {
            pictures.extend(pictures.is_empty().then(|| illustrate::start(&cube)));
            let title = format!("Stage {number}: {}", stage.name);
            pictures.extend(is_a_lesson.then(|| Illustration { title, ..illustrate::goal(stage) }));
            for part in &stage.instructions {
                for (index, mut picture) in illustrate::moves(&mut cube, part).into_iter().enumerate() {
                    made += 1;
                    picture.title = format!("{made}. {}", picture.title);
                    picture
                        .caption
                        .extend((is_a_lesson && index == 0).then(|| format!(" Why: {}", part.text)));
                    pictures.push(picture);
                }
            }
        }
        pictures
    }

    pub(crate) fn facts(&self, cube: &Cube) -> Facts {
        let moves = self.moves();
        let mut all = facts([
            ("moves", json!(moves)),
            ("length", json!(moves.turns())),
            ("hold", json!(cube.hold())),
            ("stages", json!(self.stages)),
        ]);
        all.extend(self.lower_bound.into_iter().flat_map(|bound| {
            facts([("optimal", json!(bound == moves.turns())), ("lower_bound", json!(bound))])
        }));
        all.extend(json!(self.plan).as_object().cloned().unwrap_or_default());
        all
    }

    pub(crate) fn line(&self) -> String {
        self.plan.as_ref().map_or_else(|| self.moves().to_string(), |plan| plan.program.clone())
    }

    pub(crate) fn shortfall(&self) -> Option<String> {
        let (turns, bound) = (self.moves().turns(), self.lower_bound.unwrap_or(0));
        self.is_cut_short.then(|| {
            format!(
                "out of time: the best solution so far has {turns} turns, and none has fewer than {bound}"
            )
        })
    }

    pub(crate) fn prose(&self, cube: &Cube) -> Vec<String> {
        let (moves, goal) = (self.moves(), if self.pattern.is_some() { "in the pattern" } else { "solved" });
        // A robot has a hold of its own, and nobody must load it by this one.
        let by_hand = || format!("By hand, with {}:", centres(cube));
        let mut lines = vec![if self.plan.is_some() { by_hand() } else { hold(cube) }];
        match self.lower_bound {
            _ if self.stages.is_empty() => return vec![format!("The cube is {goal} already.")],
            None => lines.extend(self.lessons()),
            Some(bound) => {
                // A robot makes the moves by itself.
                lines.extend(self.told().filter(|_| self.plan.is_none()).map(spelt_out));
                let proof = if bound == moves.turns() { ", the fewest there are" } else { "" };
                let turns = counted(moves.turns(), "turn");
                lines.extend([format!("The cube is {goal} after {turns}{proof}:"), moves.to_string()]);
            }
        }
        if let Some(Plan { robot, start: [up, front], program, count, seconds, .. }) = &self.plan {
            let time = if *seconds > 0.0 { format!(", in about {seconds:.1} s") } else { String::new() };
            let work = counted(count, "action") + &time;
            lines.extend([
                String::new(),
                format!("{robot}, starting with {up} up and {front} in front, takes {work}:"),
                program.clone(),
            ]);
        }
        lines
    }

    fn lessons(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (number, Stage { name, goal, instructions, .. }) in (1..).zip(&self.stages) {
            lines.push(if instructions.is_empty() {
                format!("{number}. {name}: done already")
            } else {
                format!("{number}. {name}. Goal: {goal}")
            });
            let width =
                instructions.iter().map(|instruction| instruction.moves.to_string().len()).max().unwrap_or(0);
            lines.extend(
                instructions
                    .iter()
                    .map(|Instruction { moves, text, .. }| format!("   {moves:width$}  {text}")),
            );
        }
        let moves = self.moves();
        // Each turn is spelt out once. A turn of the whole cube has its colours where it is made.
        let mut key: Vec<_> = self.told().filter(|(turn, _)| turn.as_turn().is_some()).collect();
        key.indirect_sort_by(|a, b| a.0.as_turn().cmp(&b.0.as_turn()));
        key.dedup();
        lines.extend([String::new(), "What the moves mean:".to_owned()]);
        lines.extend(key.into_iter().map(spelt_out));
        lines.push(String::new());
        lines.push(format!(
            "All together, with neighbouring turns merged, that is {}:",
            counted(moves.turns(), "turn")
        ));
        lines.extend(
            moves.as_slice().chunks(25).map(|part| part.iter().copied().collect::<Moves>().to_string()),
        );
        lines
    }
}

fn spelt_out((turn, sentence): (Move, &String)) -> String {
    format!("   {:2}  {sentence}", turn.to_string())
}
