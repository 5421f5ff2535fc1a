use super::Options;
use crate::Result;

#[derive(clap::Args)]
#[group(id = "making")]
pub struct Peers {}

pub fn all(_: &Options) -> Result {
    Ok(())
}
