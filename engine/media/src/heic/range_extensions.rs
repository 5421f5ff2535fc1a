//! HEVC in 4:2:2 and 4:4:4, as cameras and editors save it. `heic-rs` loses its place in such a stream.

use heic_rs::hevc::Frame;
use heic_rs::{Error, Result};

/// Decodes a picture from its parameter sets and slices.
#[cfg(not(target_family = "wasm"))]
pub(super) fn decode(parameter_sets: &[&[u8]], slices: &[&[u8]]) -> Result<Frame> {
    use hpvcd::{SampleBuf, VideoDecoder};

    const START_CODE: &[u8] = &[0, 0, 0, 1];
    // The stream has a size of its own, which need not be the one that the file declared.
    let info = heic_rs::hevc::probe(parameter_sets)?;
    heic_rs::image::check_pixels(info.width, info.height, crate::limits::MOST_PIXELS)?;
    let units: Vec<&[u8]> = parameter_sets.iter().chain(slices).flat_map(|unit| [START_CODE, unit]).collect();
    let frames = VideoDecoder::with_threads(1).decode_all(&units.concat()).unwrap_or_default();
    let planes = frames.first().ok_or(Error::Malformed("its pixels cannot be decoded"))?.to_yuv();
    let widened = |samples| match samples {
        SampleBuf::U8(samples) => samples.into_iter().map(u16::from).collect(),
        SampleBuf::U16(samples) => samples,
    };
    Ok(Frame {
        width: planes.width as u32,
        height: planes.height as u32,
        bit_depth: planes.bit_depth,
        chroma: info.chroma,
        y: widened(planes.y),
        cb: widened(planes.cb),
        cr: widened(planes.cr),
        y_stride: planes.width as u32,
        c_stride: planes.chroma_width as u32,
    })
}

/// `hpvcd` always starts a thread, which WebAssembly cannot.
#[cfg(target_family = "wasm")]
pub(super) fn decode(_: &[&[u8]], _: &[&[u8]]) -> Result<Frame> {
    Err(Error::Unsupported("4:2:2 and 4:4:4 colour, in a browser"))
}
