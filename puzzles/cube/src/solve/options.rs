//! What the user may choose about solving.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error, Options, message, option, option_with};

use crate::{Cube, Minimise, Robot};

/// How to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// at most 20 turns, at once (default)
    #[default]
    #[schemars(title = "Short")]
    Short,
    /// layer by layer, as people learn it
    #[schemars(title = "Layer by layer")]
    Beginner,
    /// the fewest turns there are, which can take minutes
    #[schemars(title = "Optimal, slow")]
    Optimal,
}

/// The options of solving a cube.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to solve.
    pub method: Method,
    /// Search until a solution has at most this many turns, however long that takes.
    pub max_length: Option<usize>,
    /// How long to go on looking for a shorter solution.
    pub improve: Option<Duration>,
    /// What to reach in place of the solved cube, relative to the centres.
    pub pattern: Option<Cube>,
    /// The bytes for the searches' large tables. The default is 400 MB.
    pub memory: Option<u64>,
    /// A robot to plan for.
    pub robot: Option<Robot>,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method, ..Self::default() }
    }
}

/// The same, as a command line or a request gives them.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct SolveFields {
    /// How to solve
    #[schemars(extend("form" = {"rank": 1}))]
    method: Method,
    /// Search until a solution has at most this many turns
    max_length: Option<usize>,
    /// Go on looking for a shorter solution for this many seconds
    improve: Option<String>,
    /// Reach this position, as facelets or as the moves that make it, in place of the solved cube
    pattern: Option<String>,
    /// Memory for the searches' tables, such as 400MB (the default) or 1GB
    memory: Option<String>,
    /// Plan for a robot: cubotino, cubotino-base, mindcuber, five-motor, two-gripper, or a robot file
    #[schemars(extend("takes_file" = true, "is_for_a_machine" = true))]
    #[schemars(extend("form" = {"rank": 2, "label": "For", "unset": "My hands", "presets": crate::robot::presets()}))]
    robot: Option<String>,
    /// How the cube is turned as a whole when the robot starts, such as "z y", or "scanned" for after its own scan
    held: Option<String>,
    /// What the robot's plan has least of
    minimise: Minimise,
}

impl Options for SolveOptions {
    type Fields = SolveFields;

    fn from_fields(fields: SolveFields) -> Result<Self, Error> {
        let SolveFields { method, max_length, improve, pattern, memory, robot, held, minimise } = fields;
        let clashes = [
            (
                method == Method::Beginner && (max_length.is_some() || pattern.is_some()),
                message!(
                    option_with("method", "beginner"),
                    " takes no ",
                    option("max-length"),
                    " or ",
                    option("pattern")
                ),
            ),
            (
                improve.is_some() && (method != Method::Short || robot.is_some()),
                message!(option("improve"), " is for ", option_with("method", "short"), ", without a robot"),
            ),
            (
                robot.is_none() && (held.is_some() || minimise != Minimise::Actions),
                message!(option("held"), " and ", option("minimise"), " are for a ", option("robot")),
            ),
        ];
        if let Some((_, clash)) = clashes.into_iter().find(|clash| clash.0) {
            return Err(Code::Conflict.error(clash));
        }
        Ok(Self {
            method,
            max_length,
            improve: improve.as_deref().map(seconds).transpose()?,
            pattern: pattern
                .map(|pattern| pattern.parse().map_err(|error: Error| error.in_option("pattern")))
                .transpose()?,
            memory: memory.as_deref().map(bytes).transpose()?,
            robot: robot
                .map(|robot| Robot::new(&robot, held.as_deref().unwrap_or_default(), minimise))
                .transpose()?,
        })
    }
}

fn seconds(text: &str) -> Result<Duration, Error> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| {
        Code::BadOption.error(message!(option("improve"), " takes seconds, such as 2.5, not ", quoted(text)))
    })
}

/// A number with a unit. Without one, it is megabytes.
fn bytes(text: &str) -> Result<u64, Error> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit.to_ascii_lowercase().as_str() {
        "" | "m" | "mb" => Some(1e6),
        "g" | "gb" => Some(1e9),
        "mib" => Some(f64::from(1 << 20)),
        "gib" => Some(f64::from(1 << 30)),
        _ => None,
    };
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(scale)
        .map(|(number, scale)| number * scale)
        .filter(|&bytes| bytes >= 0.0);
    bytes.map(|bytes| bytes as u64).ok_or_else(|| {
        Code::BadOption.error(message!(
            option("memory"),
            " takes a size such as 400MB or 1GB, not ",
            quoted(text)
        ))
    })
}
