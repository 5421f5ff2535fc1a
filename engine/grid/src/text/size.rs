//! Sizes as people write them: `12` for a square, or the width and the height as in `12x10`.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error, Extent, message, option};
use unriddle_text::{Block, Line};

/// The size in a text such as `12x10`.
fn width_by_height(text: &str) -> Option<Extent> {
    let (columns, rows) = text.split_once(['x', 'X', '×'])?;
    let side = |side: &str| side.trim().parse::<u16>().ok().map(usize::from);
    Some(Extent::new(side(rows)?, side(columns)?))
}

/// The size that the option `size` gives, which is still to be judged.
pub fn size_option(text: &str) -> Result<Extent, Error> {
    let square = text.trim().parse::<u16>().ok().map(|side| Extent::from(usize::from(side)));
    square.or_else(|| width_by_height(text)).ok_or_else(|| {
        let forms = " must be a number of rows, or WIDTHxHEIGHT such as 12x10, not ";
        Code::BadOption.error(message!(option("size"), forms, quoted(text)))
    })
}

/// A size as the option `size` spells it.
pub fn spelt_size(extent: Extent) -> String {
    if extent.is_square() { extent.rows.to_string() } else { format!("{}x{}", extent.columns, extent.rows) }
}

/// The size in a header such as `futoshiki 5x5` or `kakuro 12x10`.
pub(super) fn in_detail(detail: &Line, may_be_oblong: bool) -> Option<Extent> {
    let is_likely = |extent: &Extent| extent.rows.max(extent.columns) <= u8::MAX.into();
    width_by_height(&detail.text).filter(|extent| is_likely(extent) && (may_be_oblong || extent.is_square()))
}

/// The size that a block's header gives, if it gives one.
pub(super) fn in_header(block: &Block, may_be_oblong: bool) -> Result<Option<Extent>, Error> {
    let read = |detail: &Line| {
        let refusal = || detail.fault(0, format!("{} is not a size such as 5x5", quoted(&detail.text)));
        in_detail(detail, may_be_oblong).ok_or_else(refusal)
    };
    Ok(block.detail().map(read).transpose()?)
}

/// Fails if the header or the user said what size the grid is, and it is another.
pub(super) fn expect(
    block: &Block,
    found: Extent,
    in_header: Option<Extent>,
    wanted: Option<Extent>,
) -> Result<(), Error> {
    let (said, message) = match [in_header, wanted].map(|said| said.filter(|&said| said != found)) {
        [Some(said), _] => (said, message!("the grid is {found}, but the header says {said}")),
        [_, Some(said)] => {
            (said, message!("the grid is {found}, but ", option("size"), " says ", spelt_size(said)))
        }
        _ => return Ok(()),
    };
    let error = Error::from(block.fault(message).coded(Code::Conflict));
    Err(if said == found.transposed() { error.with_advice("give the width first") } else { error })
}
