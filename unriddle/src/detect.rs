//! Tells the kind of a puzzle that has no header.

use unriddle_core::wording::list;
use unriddle_core::{Code, Error, Search, message, option};
use unriddle_text::{Block, Format, Likeness};

use crate::command::Context;
use crate::kinds;

fn name(kind: usize) -> &'static str {
    kinds()[kind].kind.name
}

/// The number of the block's kind in the catalogue. It may yet be a faulty puzzle of that kind.
pub(crate) fn kind_of(block: &Block, context: &Context<'_>) -> Result<usize, Error> {
    if let Some(fault) = &block.refusal {
        return Err((**fault).clone().into());
    }
    let kind = match (block.format, context.told) {
        (Some(kind), Some(told)) if kind != told => {
            let source = if block.header.is_some() { "header" } else { "link or ID" };
            let claim = match context.told_by {
                Some(setter) => message!(option(setter), " is only for ", name(told)),
                None => message!(option("kind"), " says ", name(told)),
            };
            let conflict = message!("the {source} says ", name(kind), ", but ", claim);
            return Err(block.fault(conflict).coded(Code::Conflict).into());
        }
        (Some(kind), _) => kind,
        (None, _) => by_likeness(block, context)?,
    };
    block.admit(context.kinds[kind].format()).map(|()| kind)
}

fn by_likeness(block: &Block, context: &Context<'_>) -> Result<usize, Error> {
    let (size, all) = (block.size(), &context.kinds);
    let is_legal = |&kind: &usize| all[kind].parse(block, &mut Search::new(context.budget)).is_ok();
    let fits = |format: &&dyn Format| size <= format.syntax().largest_text;
    let formats = all.iter().map(|kind| Some(kind.format()).filter(fits));
    let likeness =
        Vec::from_iter(formats.map(|format| format.map_or(Likeness::None, |it| it.likeness(block))));
    let best = likeness.iter().copied().fold(Likeness::Faint, Likeness::max);
    if let Some(named) =
        block.named.filter(|&named| likeness[named] >= Likeness::Faint && best < Likeness::Strong)
    {
        return Ok(named);
    }
    let candidates: Vec<usize> = (0..all.len()).filter(|&kind| likeness[kind] == best).collect();
    let legal: Vec<usize> = match candidates[..] {
        [] => {
            let advice =
                format!("start it with a line that names its kind: {}", list((0..all.len()).map(name), "or"));
            return Err(Error::from(block.fault("this does not look like a puzzle").coded(Code::NoPuzzle))
                .with_advice(advice));
        }
        [only] => return Ok(only),
        _ => candidates.iter().copied().filter(is_legal).collect(),
    };
    match legal[..] {
        [] => Ok(candidates[0]),
        [only] => Ok(only),
        _ => {
            let fault = block.fault(format!("this could be {}", list(legal.into_iter().map(name), "or")));
            Err(Error::from(fault.coded(Code::Unclear)).with_advice(message!(
                "say which with ",
                message!(option("kind"), ", or with ").advisory(),
                "a header line"
            )))
        }
    }
}
