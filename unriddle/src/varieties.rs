//! What people pick from: each kind, and each setting of a kind that has a name of its own, in families.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde_json::Value;
use unriddle_core::{Code, Error, message, option};
use unriddle_genres::binary::SIGN_TECHNIQUES;
use unriddle_sudoku::rule_for;

use crate::options::Offer;
use crate::{KindInfo, Request, Technique, Verb, kinds};

const FAMILIES: [(&str, &[&str]); 4] = [
    ("Sudoku", &["sudoku", "killer", "jigsaw", "diagonal", "windoku"]),
    ("Numbers", &["kakuro", "calcudoku", "futoshiki", "skyscrapers"]),
    ("Marks and pictures", &["starbattle", "binary", "tango", "nonogram"]),
    ("Mazes, cubes and dice", &["maze", "cube", "dice"]),
];

/// A kind with one option of its generator set.
struct Setting {
    name: &'static str,
    title: &'static str,
    kind: &'static str,
    option: (&'static str, &'static str),
    /// The clue lines that only such a puzzle has, by their first word in the text form.
    clues: &'static [&'static str],
    /// Whether only such a puzzle has a use for a technique.
    owns: fn(&Technique) -> bool,
    example: &'static str,
}

const SETTINGS: [Setting; 5] = [
    Setting {
        name: "killer",
        title: "Killer Sudoku",
        kind: "sudoku",
        option: ("rules", "killer"),
        owns: |technique| rule_for(technique) == Some("killer"),
        clues: &["cage"],
        example: "sudoku/cage 5 r1c1 r1c2/cage 3 r1c3 r2c3/cage 7 r1c4 r2c4/cage 6 r2c1 r2c2 r3c1/cage 7 r3c2 r3c3/cage 6 r3c4 r4c3 r4c4/cage 6 r4c1 r4c2/..../..../..../....",
    },
    Setting {
        name: "jigsaw",
        title: "Jigsaw Sudoku",
        kind: "sudoku",
        option: ("rules", "jigsaw"),
        owns: |technique| rule_for(technique) == Some("jigsaw"),
        clues: &["regions"],
        example: "sudoku/regions AAABB ACBBB ACDEE CCDEE CDDDE/...../..5.3/2...5/3.1../.....",
    },
    Setting {
        name: "diagonal",
        title: "Diagonal Sudoku",
        kind: "sudoku",
        option: ("rules", "diagonal"),
        owns: |technique| rule_for(technique) == Some("diagonal"),
        clues: &["diagonals"],
        example: "sudoku/diagonals/..2.../....../..462./.631../....../...3..",
    },
    Setting {
        name: "windoku",
        title: "Windoku",
        kind: "sudoku",
        option: ("rules", "windoku"),
        owns: |technique| rule_for(technique) == Some("windoku"),
        clues: &["windows"],
        example: "sudoku/windows/....4..8./87.31..6./2.....1../5.1..8.4./7..523..8/.3.4..6.2/..2.....6/.6..32.75/.8..5....",
    },
    Setting {
        name: "tango",
        title: "Tango",
        kind: "binary",
        option: ("signs", "true"),
        owns: |technique| SIGN_TECHNIQUES.contains(&technique),
        clues: &["same", "differ"],
        example: "binary/same r1c1 r1c2/same r3c1 r3c2/0.../..../.0../....",
    },
];

/// Puzzles that can be asked for by one name: those of a kind, or those that it makes with an option, as `killer` is
/// `sudoku` with `rules`. A request to generate may have that name as its kind.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Variety {
    /// Its name in a request.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The heading that it is listed under.
    pub family: &'static str,
    /// The kind of its puzzles.
    pub info: &'static KindInfo,
    /// The option that it sets, with the value.
    pub option: Option<(&'static str, &'static str)>,
    /// A small puzzle, in the one-line text form.
    pub example: &'static str,
}

/// Every variety, family by family.
///
/// ```
/// let killer = unriddle::varieties().iter().find(|variety| variety.name == "killer").unwrap();
/// assert_eq!((killer.family, killer.info.kind.name), ("Sudoku", "sudoku"));
/// ```
pub fn varieties() -> &'static [Variety] {
    static ALL: LazyLock<Vec<Variety>> = LazyLock::new(|| {
        let members = |(family, names): (&'static str, &'static [&'static str])| {
            names.iter().map(move |name| Variety::new(name, family))
        };
        FAMILIES.into_iter().flat_map(members).collect()
    });
    &ALL
}

impl Variety {
    fn new(name: &'static str, family: &'static str) -> Self {
        let setting = SETTINGS.iter().find(|setting| setting.name == name);
        let kind = setting.map_or(name, |setting| setting.kind);
        let info = kinds().iter().find(|info| info.kind.name == kind).expect("the catalogue has it");
        let (title, example) =
            setting.map_or((info.kind.title, info.kind.example), |it| (it.title, it.example));
        Self { name, title, family, info, option: setting.map(|setting| setting.option), example }
    }

    /// The one with a name, in either case.
    pub fn named(name: &str) -> Option<&'static Self> {
        varieties().iter().find(|variety| variety.name.eq_ignore_ascii_case(name))
    }

    /// Its kind's techniques, less those that only another variety has a use for.
    #[doc(hidden)]
    pub fn techniques(&self) -> impl Iterator<Item = &'static Technique> {
        let others =
            SETTINGS.iter().filter(|other| other.kind == self.info.kind.name && other.name != self.name);
        self.info.techniques.iter().copied().filter(move |it| !others.clone().any(|other| (other.owns)(it)))
    }

    /// What a form for a new one offers: its kind's offers for it, less the option that tells it from the others.
    #[doc(hidden)]
    pub fn offers(&self) -> Vec<Offer> {
        let sibling = SETTINGS.iter().find(|setting| setting.kind == self.info.kind.name);
        let Some((name, own)) = self.option.or(sibling.map(|setting| (setting.option.0, ""))) else {
            return self.info.offers.to_vec();
        };
        let narrowed = |mut offer: Offer| {
            let values = offer.values.remove(name).unwrap_or_else(|| vec![String::new()]);
            values.iter().any(|value| value == own).then_some(offer)
        };
        self.info.offers.iter().cloned().filter_map(narrowed).collect()
    }
}

/// The name of the first variety that a puzzle in the one-line text form belongs to.
pub(crate) fn name_of(kind: &'static str, puzzle: &str) -> &'static str {
    let has = |clue: &&str| puzzle.split('/').any(|line| line.split(' ').next() == Some(clue));
    let setting = SETTINGS.iter().find(|setting| setting.kind == kind && setting.clues.iter().any(has));
    setting.map_or(kind, |setting| setting.name)
}

/// The request with a variety's kind and option in place of its name. A list that the request gives is added to.
pub(crate) fn spelled_out(request: &Request) -> Result<Cow<'_, Request>, Error> {
    let is_named =
        |setting: &&Setting| request.kind.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(setting.name));
    let Some(&Setting { name, kind, option: (key, value), .. }) = SETTINGS.iter().find(is_named) else {
        return Ok(Cow::Borrowed(request));
    };
    if request.verb != Verb::Generate {
        // Read as its kind alone, a grid would be solved under the wrong rules.
        return Err(Code::BadOption
            .error(message!(option("kind"), " can be {name} only for new puzzles"))
            .with_advice(format!(
                "start the puzzle's text with the header {name}; a picture is told by its markings"
            )));
    }
    let mut request = request.clone().with_kind(kind);
    let is_a_list = value.parse::<bool>().is_err();
    let value = match request.options.get(key).and_then(Value::as_str) {
        Some(more) if is_a_list => format!("{value},{more}"),
        _ => value.to_owned(),
    };
    request.options.insert(key.to_owned(), value.into());
    Ok(Cow::Owned(request))
}
