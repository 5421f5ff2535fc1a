//! The colours of a cover.

use unriddle_core::Code;
use unriddle_core::wording::{list, quoted};
use unriddle_render::print::{BLACK, WHITE, luma};
use unriddle_scene::Rgb;

use crate::Error;

/// The first is the default.
const NAMED: [(&str, Rgb); 9] = [
    ("navy", [22, 52, 100]),
    ("blue", [20, 96, 176]),
    ("teal", [0, 106, 112]),
    ("green", [28, 108, 60]),
    ("red", [172, 32, 40]),
    ("purple", [88, 44, 128]),
    ("orange", [244, 148, 40]),
    ("yellow", [250, 208, 52]),
    ("black", [24, 24, 24]),
];
const GOLD: Rgb = [250, 200, 60];
/// White type cannot be read on anything lighter.
const LIGHT: u8 = 140;

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub ground: Rgb,
    pub text: Rgb,
    /// A stripe, and the text on it.
    pub accent: Rgb,
    pub on_accent: Rgb,
}

impl Colours {
    pub fn named(given: Option<&str>) -> Result<Self, Error> {
        let name = given.map_or(NAMED[0].0.to_owned(), |given| given.trim().to_lowercase());
        let digits = Some(name.trim_start_matches('#')).filter(|it| it.len() == 6 && !it.starts_with('+'));
        let coded = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes);
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|(_, colour)| *colour);
        let ground = named.or(coded.map(|[_, red, green, blue]| [red, green, blue])).ok_or_else(|| {
            let names = list(NAMED.map(|(name, _)| name), "or");
            Code::BadConfig
                .error(format!("cover-colour is {}, and must be {names}, or such as #1d4e89", quoted(&name)))
        })?;
        Ok(match luma(ground) < LIGHT {
            true => Self { ground, text: WHITE, accent: GOLD, on_accent: BLACK },
            false => Self { ground, text: BLACK, accent: NAMED[0].1, on_accent: WHITE },
        })
    }
}
