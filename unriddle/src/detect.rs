//! Tells the kind of a puzzle that has no header.

use unriddle_core::Error;
use unriddle_core::wording::list;
use unriddle_text::{Block, Likeness};

use crate::adapter::AnyJob;
use crate::kinds;

fn name(kind: usize) -> &'static str {
    kinds()[kind].kind.name
}

/// The number of the block's kind in the catalogue. It may yet be a faulty puzzle of that kind.
pub(crate) fn kind_of(
    block: &Block,
    jobs: &[Box<dyn AnyJob + '_>],
    told: Option<usize>,
) -> Result<usize, Error> {
    if let Some(fault) = &block.refusal {
        return Err((**fault).clone().into());
    }
    let kind = match (block.format, told) {
        (Some(kind), Some(told)) if kind != told => {
            let source = if block.header.is_some() { "header" } else { "link or ID" };
            return Err(block
                .fault(format!("the {source} says {}, but --kind says {}", name(kind), name(told)))
                .into());
        }
        (Some(kind), _) => kind,
        (None, _) => by_likeness(block, jobs)?,
    };
    block.admit(jobs[kind].format()).map(|()| kind)
}

fn by_likeness(block: &Block, jobs: &[Box<dyn AnyJob + '_>]) -> Result<usize, Error> {
    let size = block.size();
    let formats = jobs.iter().map(|job| job.format());
    let likeness: Vec<Likeness> = formats
        .map(
            |format| {
                if size > format.syntax().largest_text { Likeness::None } else { format.likeness(block) }
            },
        )
        .collect();
    let best = likeness.iter().copied().fold(Likeness::Faint, Likeness::max);
    if let Some(named) =
        block.named.filter(|&named| likeness[named] >= Likeness::Faint && best < Likeness::Strong)
    {
        return Ok(named);
    }
    let candidates: Vec<usize> = (0..jobs.len()).filter(|&kind| likeness[kind] == best).collect();
    let legal: Vec<usize> = match candidates[..] {
        [] => {
            let advice = format!(
                "start it with a line that names its kind: {}",
                list((0..jobs.len()).map(name), "or")
            );
            return Err(Error::from(block.fault("this does not look like a puzzle")).with_advice(advice));
        }
        [only] => return Ok(only),
        _ => candidates.iter().copied().filter(|&kind| jobs[kind].accepts(block)).collect(),
    };
    match legal[..] {
        [] => Ok(candidates[0]),
        [only] => Ok(only),
        _ => {
            let fault = block.fault(format!("this could be {}", list(legal.into_iter().map(name), "or")));
            Err(Error::from(fault).with_advice("say which with --kind, or with a header line"))
        }
    }
}
