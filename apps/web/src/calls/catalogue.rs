//! The kinds, with what the page builds its forms and buttons from.

use serde_json::{Value, json};
use unriddle::{KindInfo, OptionInfo, Technique, kinds};

pub(super) fn all() -> Value {
    json!({"kinds": kinds().iter().map(kind).collect::<Value>()})
}

fn kind(info: &KindInfo) -> Value {
    json!({
        "name": info.kind.name,
        "title": info.kind.title,
        "example": info.kind.example,
        "verbs": info.verbs,
        "techniques": info.techniques.iter().map(technique).collect::<Value>(),
        "options": info.options.iter().map(option).collect::<Value>(),
        "offers": info.offers,
    })
}

fn technique(technique: &&Technique) -> Value {
    json!({"name": technique.name, "grade": technique.rating.grade()})
}

fn option(option: &OptionInfo) -> Value {
    json!({
        "name": option.name,
        "help": option.help,
        "verbs": option.verbs,
        "isNumber": option.is_number,
        "isSwitch": option.is_switch,
        "choices": Vec::from_iter(option.choices.iter().map(|(word, _)| word)),
        "form": option.form,
    })
}
