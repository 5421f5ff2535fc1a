//! The kinds, with what the page builds its forms and buttons from.

use serde_json::{Value, json};
use unriddle::{KindInfo, OptionInfo, Technique, Variety, kinds, varieties};

pub(super) fn all() -> Value {
    json!({
        "kinds": kinds().iter().map(kind).collect::<Value>(),
        "varieties": varieties().iter().map(variety).collect::<Value>(),
    })
}

fn variety(variety: &Variety) -> Value {
    json!({
        "name": variety.name,
        "title": variety.title,
        "family": variety.family,
        "kind": variety.info.kind.name,
        "options": Value::from_iter(variety.option),
        "example": variety.example,
        "techniques": variety.techniques().map(technique).collect::<Value>(),
        "offers": variety.offers(),
    })
}

fn kind(info: &KindInfo) -> Value {
    json!({
        "name": info.kind.name,
        "title": info.kind.title,
        "example": info.kind.example,
        "verbs": info.verbs,
        "options": info.options.iter().map(option).collect::<Value>(),
    })
}

fn technique(technique: &Technique) -> Value {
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
