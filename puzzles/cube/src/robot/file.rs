//! A robot as its builder describes it, in TOML.

use std::collections::BTreeMap;

use serde::Deserialize;
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, Error};
use unriddle_text::settings;

use crate::Moves;

/// Each robot's name, its label in a menu, and its file.
const SHIPPED: [(&str, &str, &str); 5] = [
    ("cubotino", "CUBOTino", include_str!("../../robots/cubotino.toml")),
    ("cubotino-base", "CUBOTino Base", include_str!("../../robots/cubotino-base.toml")),
    ("mindcuber", "MindCuber", include_str!("../../robots/mindcuber.toml")),
    ("five-motor", "Five motors", include_str!("../../robots/five-motor.toml")),
    ("two-gripper", "Two grippers", include_str!("../../robots/two-gripper.toml")),
];
const MOST_ACTIONS: usize = 500;
const MOST_COST: f64 = 100.0;

/// The name and the label of each robot that we ship.
pub(crate) fn presets() -> [(&'static str, &'static str); 5] {
    SHIPPED.map(|(name, label, _)| (name, label))
}

/// A number for each of the mechanism's parts, such as the stop that a wrist is at.
pub(super) type State = BTreeMap<String, i32>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Description {
    pub name: String,
    /// What stands between the tokens of a program. A space, if not given.
    pub separator: Option<String>,
    /// How the cube lies after the robot's own scan.
    pub scanned: Option<Moves>,
    #[serde(default)]
    pub start: State,
    /// The parts that must end up somewhere.
    #[serde(default)]
    pub end: State,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Action {
    /// Without one, the robot does this by itself when it needs to.
    pub token: String,
    pub moves: Moves,
    when: BTreeMap<String, Vec<i32>>,
    set: State,
    add: State,
    pub seconds: f64,
    count: Option<u32>,
    /// Two different actions in a row with the same label here take only as long as the longer.
    pub together: Option<String>,
}

impl Action {
    pub fn count(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    /// The state after this action, if it can be done in this one.
    pub fn after(&self, state: &State) -> Option<State> {
        let moved = |(part, &now): (&String, &i32)| {
            (
                part.clone(),
                self.set.get(part).unwrap_or(&now).saturating_add(*self.add.get(part).unwrap_or(&0)),
            )
        };
        self.when
            .iter()
            .all(|(part, allowed)| allowed.contains(&state[part]))
            .then(|| state.iter().map(moved).collect())
    }
}

impl Description {
    /// From the name of a robot that we ship, or from the text of a robot file.
    pub fn read(text: &str) -> Result<Self, Error> {
        let shipped = SHIPPED.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text.trim()));
        if shipped.is_none() && !text.contains('=') {
            let names = list(SHIPPED.map(|(name, ..)| name), "or");
            return Err(
                Code::BadOption.error(format!("{} is neither a robot file nor one of {names}", quoted(text)))
            );
        }
        let text = &settings(shipped.map_or(text, |(.., text)| text));
        let description: Self = toml::from_str(text).map_err(|cause| {
            let line = cause
                .span()
                .and_then(|span| text.get(..span.start))
                .map_or(1, |before| before.split('\n').count());
            Code::BadConfig.error(format!("line {line} of the robot file: {}", cause.message()))
        })?;
        description.fault().map_or(Ok(description), |fault| {
            Err(Code::BadConfig.error(format!("in the robot file, {fault}")))
        })
    }

    fn fault(&self) -> Option<String> {
        let unknown = |parts: &mut dyn Iterator<Item = &String>| {
            parts
                .filter(|part| !self.start.contains_key(*part))
                .map(|part| format!("names the part {}, which `start` lacks", quoted(part)))
                .next()
        };
        let has_control = |text: &str| text.contains(char::is_control);
        let of_action = |action: &Action| match () {
            () if !(0.0..=MOST_COST).contains(&action.seconds) || f64::from(action.count()) > MOST_COST => {
                Some(format!("must have seconds and a count from 0 to {MOST_COST}"))
            }
            () if has_control(&action.token) => Some("has a control character in its token".to_owned()),
            () => unknown(&mut action.when.keys().chain(action.set.keys()).chain(action.add.keys())),
        };
        match () {
            () if self.actions.len() > MOST_ACTIONS => {
                Some(format!("there are more than {MOST_ACTIONS} actions"))
            }
            () if has_control(&self.name) || self.separator.as_deref().is_some_and(has_control) => {
                Some("the name or the separator has a control character".to_owned())
            }
            () => (1..)
                .zip(&self.actions)
                .find_map(|(number, action)| Some(format!("action {number} {}", of_action(action)?))),
        }
        .or_else(|| Some(format!("`end` {}", unknown(&mut self.end.keys())?)))
    }
}
