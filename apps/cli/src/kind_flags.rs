//! The flags that come from the kinds' own options. Describing those takes longer than most jobs, so a run describes as
//! few as its words allow.

use std::collections::BTreeMap;
use std::ffi::OsString;

use clap::{Arg, ArgMatches, ValueHint};
use serde_json::Value;
use unriddle::{KindInfo, OptionInfo, Variety, kinds};

use crate::help;

/// The kinds whose flags are worth trying, in turn: none, then those that the words name, and then all.
pub fn attempts(words: &[OsString]) -> [Vec<&'static KindInfo>; 3] {
    let named = Vec::from_iter(words.iter().filter_map(|word| Variety::named(word.to_str()?)));
    let is_named = |info: &&KindInfo| named.iter().any(|variety| variety.info.kind == info.kind);
    [Vec::new(), kinds().iter().filter(is_named).collect(), kinds().iter().collect()]
}

/// The values of those that were given.
pub fn given(verb: &str, matches: &ArgMatches, kinds: &[&'static KindInfo]) -> BTreeMap<String, Value> {
    let given = |name: &str| Some((name.to_owned(), matches.get_one::<String>(name)?.as_str().into()));
    options(verb, kinds).into_keys().filter_map(given).collect()
}

/// The kinds' own options of a verb by name, each with the kinds that have it.
fn options(
    verb: &str,
    kinds: &[&'static KindInfo],
) -> BTreeMap<&'static str, Vec<(&'static str, &'static OptionInfo)>> {
    let verb = if verb == "book" { "generate" } else { verb };
    let mut options: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for info in kinds {
        for option in
            info.options.iter().filter(|option| option.verbs.iter().any(|known| known.to_string() == verb))
        {
            options.entry(option.name.as_str()).or_default().push((info.kind.name, option));
        }
    }
    options
}

pub fn added(verb: clap::Command, kinds: &[&'static KindInfo]) -> clap::Command {
    let flags = options(verb.get_name(), kinds).into_iter().map(|(name, owners)| {
        let value_name = if owners.iter().all(|(_, option)| option.is_number) {
            "N".to_owned()
        } else {
            name.to_uppercase()
        };
        let flag =
            Arg::new(name).long(name).help(help::option(&owners)).help_heading("Options of some kinds");
        if owners.iter().all(|(_, option)| option.is_switch) {
            flag.action(clap::ArgAction::Set).num_args(0).default_missing_value("true")
        } else if owners.iter().any(|(_, option)| option.takes_file) {
            flag.value_name(value_name).value_hint(ValueHint::FilePath)
        } else {
            flag.value_name(value_name)
        }
    });
    verb.args(flags)
}
