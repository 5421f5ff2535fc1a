//! How the page's users give an option: by a field of a form, where the form has one.

use unriddle::{Verb, kinds};

/// The label of an option's field in the form for a new puzzle.
pub(super) fn label(name: &str, value: Option<&str>) -> Option<String> {
    let mut options = kinds().iter().flat_map(|info| &info.options);
    let shown = options.find(|option| {
        option.name == name && option.form.rank.is_some() && option.verbs.contains(&Verb::Generate)
    })?;
    Some(value.iter().fold(shown.form.label.clone(), |label, value| format!("{label} {value}")))
}

/// For a puzzle that is open, which has no such form.
pub(super) fn no_field(_name: &str, _value: Option<&str>) -> Option<String> {
    None
}
