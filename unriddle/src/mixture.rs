//! Several kinds, sizes or grades in one run of a generator, as in `sudoku grade=hard weight=3 killer size=6 maze`.

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Budget, Code, Error, Random, message, option};
use unriddle_vision::Models;

use crate::command::Context;
use crate::{Request, Variety, Verb, varieties};

const WEIGHT: &str = "weight";
/// 2⁶⁴ over the golden ratio. Its multiples spread evenly, so even a short run has each component in its share.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) struct Mixture {
    pub components: Vec<Component>,
}

pub(crate) struct Component {
    /// Its words, less the weight.
    pub name: String,
    weight: f64,
    /// What would make its puzzles alone.
    request: Request,
}

impl Mixture {
    pub fn is_named_by(request: &Request) -> bool {
        request.kind.as_ref().is_some_and(|kind| kind.contains(char::is_whitespace))
    }

    /// The request's own options go to each component whose kind has them, unless it sets them itself.
    pub fn parse(request: &Request) -> Result<Self, Error> {
        let words: Vec<&str> = request.kind.iter().flat_map(|kind| kind.split_whitespace()).collect();
        let groups = words.chunk_by(|_, next| next.contains('='));
        let components: Vec<_> =
            groups.map(|words| Component::parse(words, request)).collect::<Result<_, _>>()?;
        if components.is_empty() {
            return Err(Code::Missing.error("a mixture needs a kind of puzzle"));
        }
        let is_unused = |name: &&String| !components.iter().any(|it| it.request.options.contains_key(*name));
        match request.options.keys().find(is_unused) {
            Some(name) => {
                Err(Code::UnknownOption
                    .error(message!("no kind in the mixture has the option ", option(name))))
            }
            None => Ok(Self { components }),
        }
    }

    /// One for each component, so that bad options fail before any puzzle is made.
    pub fn contexts<'a>(&self, budget: &'a Budget, models: &'a Models) -> Result<Vec<Context<'a>>, Error> {
        let context = |component: &Component| {
            let context = Context::new(&component.request, budget, models)?;
            context.candidates().try_for_each(|(_, kind)| kind.check_options())?;
            Ok(context)
        };
        self.components.iter().map(|it| context(it).map_err(|error| it.blamed_for(error))).collect()
    }

    /// The place of the component that an index of a seed belongs to.
    pub fn place_of(&self, seed: u64, index: u64) -> usize {
        let start = (Random::new("mixture", seed, 0).below(1 << 31) as u64) << 33;
        let point = start.wrapping_add(index.wrapping_mul(GOLDEN_STEP)) as f64 / u64::MAX as f64;
        let mut left = point * self.components.iter().map(|it| it.weight).sum::<f64>();
        let place = self.components.iter().position(|component| {
            left -= component.weight;
            left < 0.0
        });
        place.unwrap_or(self.components.len() - 1)
    }
}

impl Component {
    fn parse(words: &[&str], shared: &Request) -> Result<Self, Error> {
        let unknown = || {
            let names = list(varieties().iter().map(|variety| variety.name), "or");
            Code::BadOption.error(format!("{} is not a kind of puzzle: use {names}", quoted(words[0])))
        };
        let variety = Variety::named(words[0]).ok_or_else(unknown)?;
        let has = |name: &str| variety.info.has_option(name, Verb::Generate);
        let mut request = Request::new(Verb::Generate).with_kind(variety.name).with_detail(shared.detail);
        request.options = shared.options.clone();
        request.options.retain(|name, _| has(name));
        let mut component = Self { name: variety.name.to_owned(), weight: 1.0, request };
        let options: Vec<_> = words[1..].iter().filter_map(|word| word.split_once('=')).collect();
        for (place, &(name, value)) in options.iter().enumerate() {
            let refusal = |code: Code, why: String| code.error(why).within(quoted(words.join(" ")));
            if options[..place].iter().any(|earlier| earlier.0 == name) {
                return Err(refusal(Code::Conflict, format!("{name} is given twice")));
            } else if name == WEIGHT {
                let weight = value.parse().ok().filter(|weight| *weight > 0.0 && *weight <= 1e15);
                let wanted =
                    format!("{WEIGHT} must be a number above 0, and at most 1e15, not {}", quoted(value));
                component.weight = weight.ok_or_else(|| refusal(Code::BadOption, wanted))?;
            } else if has(name) {
                component.name += &format!(" {name}={value}");
                component.request.options.insert(name.to_owned(), value.into());
            } else {
                let why = format!("{} has no option {}", variety.name, quoted(name));
                return Err(refusal(Code::UnknownOption, why));
            }
        }
        Ok(component)
    }

    pub fn blamed_for(&self, error: Error) -> Error {
        error.within(quoted(&self.name))
    }
}
