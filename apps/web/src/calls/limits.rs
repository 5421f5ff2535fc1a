//! What a page may ask for. The command takes far more, but a page could not show it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;
use unriddle::{Budget, Code, Error, Request, is_picture, kinds};

const LONGEST_TEXT: usize = 1 << 20;
const LONGEST_OPTION: usize = 64 << 10;
/// As an option, a file takes 32 times its size. The page scales down any picture that the browser can decode.
const LARGEST_PICTURE: usize = 3 << 20;
const MOST_PUZZLES: u64 = 1_000;
const LARGEST_SIZE: u64 = 300;
/// WebAssembly gives no memory back, so a table costs over twice its size while it is built.
const LARGEST_TABLE: &str = "50MB";
/// With so small a table, a search could go on for hours.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

fn refusal(what: String) -> Error {
    Code::Limit.error(what).with_advice("the unriddle command takes more")
}

pub(super) fn text(text: &[u8]) -> Result<(), Error> {
    if text.len() > LONGEST_TEXT {
        Err(refusal("the page takes at most 1 MB of text".to_owned()))
    } else {
        Ok(())
    }
}

pub(super) fn picture(file: &[u8]) -> Result<&[u8], Error> {
    if file.len() > LARGEST_PICTURE {
        Err(refusal(
            "the page makes a puzzle from such a picture only up to 3 MB; try a JPEG or PNG".to_owned(),
        ))
    } else {
        Ok(file)
    }
}

pub(super) fn count(count: u64) -> Result<(), Error> {
    if count > MOST_PUZZLES {
        Err(refusal(format!("the page makes at most {MOST_PUZZLES} puzzles")))
    } else {
        Ok(())
    }
}

pub(super) fn options(options: &BTreeMap<String, Value>) -> Result<(), Error> {
    let size = options.get("size").map(Value::to_string).unwrap_or_default();
    let mut sides = size.split(|character: char| !character.is_ascii_digit()).filter(|side| !side.is_empty());
    if !sides.all(|side| side.parse().is_ok_and(|side: u64| side <= LARGEST_SIZE)) {
        return Err(refusal(format!("the page takes sizes up to {LARGEST_SIZE}")));
    }
    // A mask or a config brings a size of its own.
    let is_unbounded = |name: &str| ["config", "mask", "memory"].contains(&name);
    match options.iter().find(|(name, value)| is_unbounded(name) || value.to_string().len() > LONGEST_OPTION)
    {
        Some((name, _)) => Err(refusal(format!("the page does not take this {name}"))),
        None => Ok(()),
    }
}

pub(super) fn request(request: &Request, input: &[u8]) -> Result<(), Error> {
    if !is_picture(input) {
        text(input)?;
    }
    count(request.count.unwrap_or(1))?;
    options(&request.options)
}

/// Keeps a search that builds tables within what a phone allows a tab, and gives its budget.
pub(super) fn fit_a_tab(request: &mut Request, budget: &Budget) -> Budget {
    let kind = kinds().iter().find(|info| request.kind.as_deref() == Some(info.kind.name));
    let mut options = kind.into_iter().flat_map(|info| &info.options);
    if cfg!(target_family = "wasm")
        && options.any(|option| option.name == "memory" && option.verbs.contains(&request.verb))
    {
        request.options.insert("memory".to_owned(), LARGEST_TABLE.into());
        return budget.clone().with_timeout(LONGEST_SEARCH);
    }
    budget.clone()
}
