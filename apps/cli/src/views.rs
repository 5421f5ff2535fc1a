//! Which inputs belong together, as the six photos of a cube do.

use std::io::Read;

use unriddle::{KindInfo, Request, is_picture, kinds};

use crate::input::Input;

/// More than any picture format needs to be recognised.
const SIGNATURE: u64 = 2048;

pub enum Group<'a> {
    Alone(&'a Input),
    /// Pictures of one puzzle, in the order that its kind takes them.
    Views(Vec<&'a Input>),
}

impl<'a> Group<'a> {
    pub fn first(&self) -> &'a Input {
        match self {
            Self::Alone(input) => input,
            Self::Views(inputs) => inputs[0],
        }
    }
}

/// For a kind that is read from several views, takes picture files that many at a time. Files that are named after
/// the views, such as `U.jpg`, may come in any order.
pub fn grouped<'a>(inputs: &'a [Input], request: &Request) -> Vec<Group<'a>> {
    let is_meant = |info: &&KindInfo| {
        request.kind.as_deref() == Some(info.kind.name)
            || request
                .options
                .keys()
                .any(|name| info.options.iter().any(|option| option.is_for_a_machine && option.name == *name))
    };
    let views = kinds()
        .iter()
        .filter(|info| !info.views.is_empty() && inputs.iter().any(|input| input.size().is_some()))
        .find(is_meant)
        .map_or(&[][..], |info| info.views);
    let is_view = |input: &Input| {
        let mut start = Vec::new();
        !views.is_empty()
            && input.size().is_some()
            && input.open().take(SIGNATURE).read_to_end(&mut start).is_ok()
            && is_picture(&start)
    };
    let place = |input: &Input| {
        views.iter().position(|view| {
            input.path().and_then(|path| path.file_stem()).is_some_and(|stem| stem.eq_ignore_ascii_case(view))
        })
    };
    let mut groups = Vec::new();
    for input in inputs {
        match groups.last_mut() {
            _ if !is_view(input) => groups.push(Group::Alone(input)),
            Some(Group::Views(others)) if others.len() < views.len() => others.push(input),
            _ => groups.push(Group::Views(vec![input])),
        }
    }
    for group in &mut groups {
        if let Group::Views(inputs) = group
            && inputs.iter().all(|input| place(input).is_some())
        {
            inputs.sort_by_key(|input| place(input));
        }
    }
    groups
}
