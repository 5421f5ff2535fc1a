//! The options that kinds declare as structs, as front ends need them: listed, and filled in by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unriddle_core::wording::{capitalised, list, quoted};
use unriddle_core::{Code, Error, Options, message};

use crate::{Request, Verb};

/// One of a kind's own options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its name in a [`Request`], and as a flag.
    pub name: String,
    /// What it does.
    pub help: String,
    /// The verbs that take it.
    pub verbs: &'static [Verb],
    /// Whether it is a whole number rather than text.
    pub is_number: bool,
    /// Whether it is on or off, and so needs no value as a flag.
    pub is_switch: bool,
    /// Whether it may be the text of a file, or the bytes of a picture. A front end that has files lets the user name one.
    pub takes_file: bool,
    /// Whether it makes the answers orders for a machine. That also settles the kind.
    pub is_for_a_machine: bool,
    /// Whether it makes one puzzle give any number of answers.
    pub has_many_answers: bool,
    /// If it is one of a few words: each word, with what it does.
    pub choices: Vec<(String, String)>,
    /// How a form shows it.
    #[doc(hidden)]
    pub form: FormField,
}

/// How a form shows an option. A kind declares it with `#[schemars(extend("form" = {..}))]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FormField {
    /// Its place among the few options that a verb's form offers. Each narrows the choices of those after it.
    pub rank: Option<u8>,
    /// What stands beside it. The default is its name.
    pub label: String,
    /// What stands below it. The default is its help.
    pub hint: Option<String>,
    /// The label for leaving it out.
    pub unset: Option<String>,
    /// Values to pick from, each with its label. The default is those of its choices that have a `title`.
    pub presets: Vec<(String, String)>,
    /// The label of a value that is no preset, with `{}` for that value.
    pub pattern: Option<String>,
    /// The value that a form starts with. The default is the first that it offers.
    pub usual: Option<String>,
    /// A value that might be typed.
    pub example: Option<String>,
    /// The values that make a game with a name of its own, each with the header that its text then has.
    pub headers: BTreeMap<String, String>,
}

/// Options of `generate` that go together, and give a puzzle within a few seconds on a phone. A kind lists them with
/// `#[schemars(extend("offers" = [..]))]` on its settings.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Offer {
    /// Each option's values, in any combination. An empty value leaves the option out, and one with no values is typed.
    pub values: BTreeMap<String, Vec<String>>,
    /// How many different puzzles a book can count on, if they are few.
    pub most: Option<usize>,
}

fn schema<O: Options>() -> schemars::Schema {
    let settings =
        schemars::generate::SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<O::Fields>()
}

/// What a generator's settings say that forms may offer.
pub(crate) fn offers<O: Options>() -> Vec<Offer> {
    let read = |offers: &Value| Vec::deserialize(offers).expect("a kind declares its offers rightly");
    schema::<O>().get("offers").map(read).unwrap_or_default()
}

/// Lists the fields of an options struct.
pub(crate) fn describe<O: Options>(verbs: &'static [Verb]) -> Vec<OptionInfo> {
    let schema = schema::<O>();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let describe = |(name, field): (&String, &Value)| {
        let choices =
            field["oneOf"].as_array().or(field["anyOf"][0]["oneOf"].as_array()).into_iter().flatten();
        let form =
            Option::<FormField>::deserialize(&field["form"]).expect("a kind declares its forms rightly");
        let mut form = form.unwrap_or_default();
        if form.label.is_empty() {
            form.label = capitalised(name);
        }
        let titled = choices.clone().filter(|choice| choice["title"].is_string());
        form.presets.extend(titled.map(|choice| (text(&choice["const"]), text(&choice["title"]))));
        OptionInfo {
            form,
            name: name.clone(),
            help: text(&field["description"]),
            verbs,
            is_number: field["type"] == "integer" || field["type"][0] == "integer",
            is_switch: field["type"] == "boolean",
            takes_file: field["takes_file"] == true,
            is_for_a_machine: field["is_for_a_machine"] == true,
            has_many_answers: field["has_many_answers"] == true,
            choices: choices.map(|choice| (text(&choice["const"]), text(&choice["description"]))).collect(),
        }
    };
    schema.get("properties").and_then(Value::as_object).into_iter().flatten().map(describe).collect()
}

/// Fills in an options struct from those of a request's options that it has fields for.
pub(crate) fn fill<O: Options>(request: &Request, kind: &str) -> Result<O, Error> {
    if request.options.is_empty() {
        return Ok(O::default());
    }
    let mut fields = Map::new();
    for option in describe::<O>(&[]) {
        if let Some(value) = request.options.get(&option.name) {
            fields.insert(option.name.clone(), typed(&option, value, kind)?);
        }
    }
    let unreadable = |cause| Code::BadOption.error(format!("the options for {kind} cannot be read: {cause}"));
    O::from_fields(serde_json::from_value(fields.into()).map_err(unreadable)?)
}

fn typed(option: &OptionInfo, value: &Value, kind: &str) -> Result<Value, Error> {
    if option.takes_file && (value.is_array() || value.is_string()) {
        return Ok(value.clone());
    }
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let refusal = |wanted: &str| {
        let name = unriddle_core::option(&option.name);
        Code::BadOption.error(message!(name, " for {kind} must be {wanted}, not ", quoted(&text)))
    };
    let words = || option.choices.iter().map(|(word, _)| word);
    if option.is_number {
        text.parse::<u64>().map(Value::from).map_err(|_| refusal("a whole number"))
    } else if option.is_switch {
        text.parse::<bool>().map(Value::from).map_err(|_| refusal("true or false"))
    } else if option.choices.is_empty() || words().any(|word| *word == text) {
        Ok(text.into())
    } else {
        Err(refusal(&list(words(), "or")))
    }
}
