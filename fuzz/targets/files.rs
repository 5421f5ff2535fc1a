//! Any bytes as a picture file, for the parts of TIFF and JPEG that we read ourselves.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle_media::Pages;

fuzz_target!(|file: &[u8]| {
    if !matches!(file, [b'I', b'I', ..] | [b'M', b'M', ..] | [0xff, 0xd8, ..]) {
        return;
    }
    if let Ok(pages) = Pages::open(file) {
        let _ = pages.page(pages.count() - 1);
    }
});
