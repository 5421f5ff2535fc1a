//! Any text as the value of any kind's option, and as a correction to a picture.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::{Request, Verb, kinds};
use unriddle_fuzz::{ask, ask_within};

fuzz_target!(|input: &[u8]| {
    let [kind, option, value @ ..] = input else { return };
    // A long mask is slow to draw, and the options that take whole files are in `settings`.
    let value = &value[..value.len().min(24)];
    let info = &kinds()[usize::from(*kind) % kinds().len()];
    let (option, value) =
        (&info.options[usize::from(*option) % info.options.len()], String::from_utf8_lossy(value));
    let request = Request::new(option.verbs[0]).with_kind(info.kind.name);
    // Most good values start a search, which would leave little time for parsing.
    ask_within(5, &request.with_option(&option.name, &*value), info.kind.example.as_bytes());
    ask(&Request::new(Verb::Read).with_correction(value), b"");
});
