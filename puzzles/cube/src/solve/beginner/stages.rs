//! The method's stages: what each is called, what it is to reach, and why it works.

use super::lesson::Lesson;
use super::{cross, last_layer, two_layers};
use crate::Face::{D, U};
use crate::geometry::place_of;
use crate::solution::Target;
use crate::{Cube, Face};

/// In its words, `{base}` stands for the colour at the bottom and `{top}` for the opposite one.
pub(super) struct StagePlan {
    /// `None` for the cross, which is named after its colour.
    name: Option<&'static str>,
    goal: &'static str,
    idea: &'static str,
    /// Whether the goal's picture shows a sticker, given the cube at the goal, its face and its piece's faces.
    shows: fn(&Cube, Face, &[Face]) -> bool,
    pub teach: fn(&mut Lesson),
}

/// In the order of `Colour::ALL`.
const CROSSES: [&str; 6] =
    ["White cross", "Red cross", "Green cross", "Yellow cross", "Orange cross", "Blue cross"];

pub(super) const STAGES: [StagePlan; 8] = [
    StagePlan {
        name: Some("Daisy"),
        goal: "The {base} edges not yet in place stand round the {top} centre like petals.",
        idea: "An edge has two colours. A gap is turned into place before each edge is raised, so that no petal is lost.",
        shows: |cube, face, place| {
            face == U && (place.len() == 1 || place.len() == 2 && cube.colour(U, place) == cube.centre(D))
        },
        teach: cross::daisy,
    },
    StagePlan {
        name: None,
        goal: "The bottom has a cross in {base}, and each of its edges matches the centre beside it.",
        idea: "Turn the top until a petal's other colour meets its centre. A half turn of that side then takes it straight down.",
        shows: |_, _, place| {
            !place.contains(&U) && (place.len() == 1 || place.len() == 2 && place.contains(&D))
        },
        teach: cross::cross,
    },
    StagePlan {
        name: Some("First-layer corners"),
        goal: "The bottom is all {base}, and the bottom row of each side matches its centre.",
        idea: "Bring the corner above its place. Open that slot by turning a side, turn the corner into it, and close it again.",
        shows: |_, face, place| place.contains(&D) || place.len() == 1 && face != U,
        teach: two_layers::corners,
    },
    StagePlan {
        name: Some("Middle layer"),
        goal: "The two lower rows of each side match its centre.",
        idea: "Turn the edge away from its slot and lift the {base} corner below that slot to meet it. Then put both back together.",
        shows: |_, _, place| !place.contains(&U),
        teach: two_layers::edges,
    },
    StagePlan {
        name: Some("Last layer: cross"),
        goal: "The top has a cross in {top}. Its edges need not match the sides yet.",
        idea: "Two short sequences each flip two top edges and keep the lower layers. They take a dot to an L, and an L or a line to a cross.",
        shows: |_, face, place| !place.contains(&U) || face == U && place.len() < 3,
        teach: last_layer::cross,
    },
    StagePlan {
        name: Some("Last layer: face"),
        goal: "The top is all {top}. Its pieces need not match the sides yet.",
        idea: "One sequence twists three top corners, and keeps the lower layers and the cross. Start with the top colour of the front left corner on the left, on top or in front, as none, one or two corners are right.",
        shows: |_, face, place| !place.contains(&U) || face == U,
        teach: last_layer::face,
    },
    StagePlan {
        name: Some("Last layer: corners"),
        goal: "Each top corner matches the centres of both its sides.",
        idea: "One sequence moves three top corners round. With a matching pair at the back, it matches them all.",
        shows: |_, face, place| !place.contains(&U) || face == U || place.len() == 3,
        teach: last_layer::corners,
    },
    StagePlan {
        name: Some("Last layer: edges"),
        goal: "The top edges match their sides too, so each face is one colour.",
        idea: "One sequence moves three top edges round, in either direction, and leaves the back one alone.",
        shows: |_, _, _| true,
        teach: last_layer::edges,
    },
];

/// Each takes the cube at the stage's end.
impl StagePlan {
    pub fn name(&self, cube: &Cube) -> &'static str {
        self.name.unwrap_or(CROSSES[cube.centre(D) as usize])
    }

    pub fn goal(&self, cube: &Cube) -> String {
        coloured(self.goal, cube)
    }

    pub fn idea(&self, cube: &Cube) -> String {
        coloured(self.idea, cube)
    }

    pub fn target(&self, cube: &Cube) -> Target {
        Target::of(cube, |number| (self.shows)(cube, Face::ALL[number / 9], &place_of(number)))
    }
}

fn coloured(words: &str, cube: &Cube) -> String {
    words.replace("{base}", &cube.centre(D).to_string()).replace("{top}", &cube.centre(U).to_string())
}
