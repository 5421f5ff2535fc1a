//! What a page may ask for. The command takes far more, but a page could not show it.

use std::collections::BTreeMap;

use serde_json::Value;
use unriddle::{Code, Error, Request, is_picture};

const LONGEST_TEXT: usize = 1 << 20;
const LONGEST_OPTION: usize = 64 << 10;
const MOST_PUZZLES: u64 = 1_000;
const LARGEST_SIZE: u64 = 300;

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
