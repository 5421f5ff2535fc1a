//! The links of Twizzle and alg.cubing.net, which carry a setup and an algorithm.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error};

use crate::Moves;

/// A link to either site.
pub(crate) struct Link<'a> {
    site: Site,
    query: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    Twizzle,
    AlgCubingNet,
}

impl<'a> Link<'a> {
    /// The link that a text is, with or without its `https://`.
    pub(crate) fn of(text: &'a str) -> Option<Self> {
        let address =
            ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme)).unwrap_or(text);
        let host = address.split(['/', '?']).next()?;
        let site = match host.trim_start_matches("www.") {
            "alg.cubing.net" => Site::AlgCubingNet,
            "twizzle.net" | "alpha.twizzle.net" => Site::Twizzle,
            _ => return None,
        };
        let query = address.split('#').next()?.split_once('?').map_or("", |(_, query)| query);
        Some(Self { site, query })
    }

    /// The moves to the cube that the link shows. That is the setup and then the algorithm; or, if the link says that
    /// the algorithm ends at the setup, the cube that it starts from.
    pub(crate) fn moves(&self) -> Result<Moves, Error> {
        let other_puzzle = self.value(&["puzzle-description", "puzzlegeometry"]);
        if let Some(puzzle) = self.value(&["puzzle"]).filter(|name| name != "3x3x3").or(other_puzzle) {
            return Err(Code::Variant
                .error(format!("the link is for the puzzle {}, not the 3x3x3 cube", quoted(puzzle))));
        }
        let setup = self.part(match self.site {
            Site::Twizzle => &["setup-alg", "experimental-setup-alg"],
            Site::AlgCubingNet => &["setup"],
        })?;
        let algorithm = self.part(&["alg"])?;
        let algorithm = if self.ends_at_setup()? { algorithm.inverse() } else { algorithm };
        let moves: Moves = setup.as_slice().iter().chain(algorithm.as_slice()).copied().collect();
        if moves.as_slice().is_empty() {
            Err(Code::NoPuzzle.error("the link holds no moves"))
        } else {
            Ok(moves)
        }
    }

    fn ends_at_setup(&self) -> Result<bool, Error> {
        let anchor = self.value(match self.site {
            Site::Twizzle => &["setup-anchor", "experimental-setup-anchor"],
            Site::AlgCubingNet => &["type"],
        });
        match anchor.as_deref() {
            None | Some("start" | "moves" | "reconstruction") => Ok(false),
            Some("end" | "alg" | "reconstruction-end-with-setup") => Ok(true),
            Some(other) => {
                Err(Code::Syntax
                    .error(format!("{} does not say where the link's moves start", quoted(other))))
            }
        }
    }

    fn part(&self, names: &[&str]) -> Result<Moves, Error> {
        let mut text = self.value(names).unwrap_or_default();
        if self.site == Site::AlgCubingNet {
            // That site spells primes and spaces in its own way, and lets pauses touch.
            text = text.replace('-', "'").replace(['_', '+'], " ").replace("..", ". . ");
        }
        text.parse().map_err(|error: Error| error.within(format!("the link's {}", names[0])))
    }

    /// The first of these parameters that is there and not empty.
    fn value(&self, names: &[&str]) -> Option<String> {
        let find = |name: &&str| {
            // A link that was copied from a page's source has `&amp;` between its parameters.
            form_urlencoded::parse(self.query.as_bytes())
                .find(|(key, value)| key.trim_start_matches("amp;") == *name && !value.is_empty())
        };
        names.iter().find_map(find).map(|(_, value)| value.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(link: &str) -> Result<String, String> {
        Link::of(link).unwrap().moves().map(|moves| moves.to_string()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_link_gives_the_cube_that_it_shows() {
        for (link, expected) in [
            ("https://alpha.twizzle.net/edit/?alg=R+U+R%27+%2F%2F+F2L%0A%5BF%2C+D%5D", "R U R' F D F' D'"),
            ("https://alpha.twizzle.net/edit/?alg=U2&puzzle=3x3x3&setup-alg=R+F#top", "R F U2"),
            ("alpha.twizzle.net/edit/?setup-anchor=end&alg=R+U&experimental-setup-alg=x", "x U' R'"),
            (
                "https://alg.cubing.net/?setup=R_U-&amp;alg=F2_...D-%0A%2F%2F_L&type=reconstruction",
                "R U' F2 D'",
            ),
            ("http://alg.cubing.net?alg=R_U2-_F-&type=alg&stage=PLL", "F U2 R'"),
        ] {
            assert_eq!(moves(link).as_deref(), Ok(expected), "{link}");
        }
    }

    #[test]
    fn a_link_to_anything_else_is_refused() {
        for (link, part) in [
            ("https://alpha.twizzle.net/edit/?puzzle=megaminx&alg=R+U", "'megaminx'"),
            ("https://alpha.twizzle.net/explore/?puzzle-description=c+f+0&alg=R", "'c f 0'"),
            ("https://alg.cubing.net/?alg=R_U&puzzle=4x4x4", "'4x4x4'"),
            ("https://alg.cubing.net/?alg=R_U&type=other", "'other'"),
            ("https://alg.cubing.net/?setup=R_Q", "in the link's setup, line 1, column 3"),
            ("https://alpha.twizzle.net/edit/", "no moves"),
        ] {
            assert!(moves(link).unwrap_err().contains(part), "{link}: {:?}", moves(link));
        }
        assert!(Link::of("https://example.org/twizzle.net?alg=R").is_none());
    }
}
