//! The engine's messages advise flags, which the page's user cannot give. The page has buttons for those.

use serde_json::Value;

/// A message with `--size` as `size` where that names what is wrong, and without the clauses that advise a flag.
pub(super) fn for_the_page(message: &str) -> String {
    let mut clauses = clauses(message);
    let first = clauses.next().unwrap_or_default().replace(" --", " ");
    let kept: String = clauses.filter(|clause| !clause.contains("--")).collect();
    let whole = first.trim_start_matches("--").to_owned() + &kept;
    let stop = if message.ends_with('.') { "." } else { "" };
    whole.trim_end_matches([';', '.', ' ']).to_owned() + stop
}

fn clauses(message: &str) -> impl Iterator<Item = &str> {
    message.split_inclusive("; ").flat_map(|part| part.split_inclusive(". "))
}

/// An answer whose messages are all for the page.
pub(super) fn mended(mut answer: Value) -> Value {
    let mend = |text: &mut Value| {
        if let Some(message) = text.as_str().filter(|message| message.contains("--")) {
            *text = for_the_page(message).into();
        }
    };
    for key in ["message", "fault"] {
        answer.get_mut(key).into_iter().for_each(mend);
    }
    answer.get_mut("notes").and_then(Value::as_array_mut).into_iter().flatten().for_each(mend);
    let prose = answer.pointer_mut("/view/prose").and_then(Value::as_array_mut);
    prose.into_iter().flatten().for_each(|passage| mend(&mut passage["text"]));
    answer
}
