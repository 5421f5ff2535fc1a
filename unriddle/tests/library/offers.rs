//! Whatever a form offers can be made. No kind is named.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use unriddle::{Detail, Engine, KindInfo, Request, Status, Verb, kinds, varieties};

/// A request for each combination that a kind's form offers, with how many different puzzles it claims if they are few.
fn offered(info: &KindInfo) -> Vec<(Request, Option<usize>)> {
    let form = |name: &str| {
        let mut options = info.options.iter().filter(|option| option.verbs.contains(&Verb::Generate));
        let form = &options.find(|option| option.name == name).expect("the option is the generator's").form;
        let tells_a_variety = varieties().iter().any(|variety| variety.option.is_some_and(|it| it.0 == name));
        assert!(form.rank.is_some() || tells_a_variety, "{name} of {} has no field", info.kind.name);
        form
    };
    let combinations = |values: &BTreeMap<String, Vec<String>>| {
        let mut requests = vec![Request::new(Verb::Generate).with_kind(info.kind.name)];
        for (name, values) in values {
            let example = &form(name).example;
            let values = if values.is_empty() { example.as_slice() } else { values };
            assert!(!values.is_empty(), "{name} of {} is typed, and has no example", info.kind.name);
            let with = |request: &Request, value: &str| match value {
                "" => request.clone(),
                value => request.clone().with_option(name, value),
            };
            requests =
                requests.iter().flat_map(|request| values.iter().map(|value| with(request, value))).collect();
        }
        requests
    };
    let offers = info.offers.iter();
    offers
        .flat_map(|offer| combinations(&offer.values).into_iter().map(|request| (request, offer.most)))
        .collect()
}

/// The ids of the puzzles that a request makes.
fn made(request: &Request, seed: u64, count: usize) -> BTreeSet<String> {
    let mut request = request.clone().with_detail(Detail::Facts);
    (request.seed, request.count) = (seed, Some(count as u64));
    let name = format!("{:?} with {:?}", request.kind, request.options);
    let answers = Engine::new().answers(&request, b"").unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(answers.len() == count && answers.iter().all(|answer| answer.status == Status::Ok), "{name}");
    answers.iter().map(|answer| answer.facts["id"].to_string()).collect()
}

fn all_offered() -> Vec<(Request, Option<usize>)> {
    kinds().iter().flat_map(offered).collect()
}

#[test]
fn each_generator_has_offers_that_include_its_usual_values() {
    for info in kinds().iter().filter(|info| info.verbs.contains(&Verb::Generate)) {
        let usual =
            info.options.iter().filter_map(|option| Some((&option.name, option.form.usual.as_ref()?)));
        for (name, value) in usual {
            let mut lists = info.offers.iter().filter_map(|offer| offer.values.get(name));
            assert!(lists.any(|values| values.contains(value)), "{name} of {}", info.kind.name);
        }
        assert!(!offered(info).is_empty(), "{}", info.kind.name);
    }
}

#[test]
fn every_combination_that_is_offered_is_made() {
    all_offered().par_iter().for_each(|(request, _)| _ = made(request, 1, 1));
}

#[test]
fn few_puzzles_are_as_many_as_is_claimed() {
    all_offered().par_iter().for_each(|(request, most)| {
        let Some(most) = *most else { return };
        let found = made(request, 1, 12 * most).len();
        assert!(found >= most, "{:?} with {:?} gave {found}", request.kind, request.options);
    });
}

#[test]
#[ignore = "a slow sweep"]
fn every_combination_that_is_offered_is_made_from_other_seeds() {
    all_offered().par_iter().for_each(|(request, _)| _ = made(request, 2, 2));
}
