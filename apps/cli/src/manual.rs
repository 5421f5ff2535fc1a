//! The man page and the shells' completions, made from the same description as `--help`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use unriddle::Error;

use crate::saved;

/// What to print about the command itself.
#[derive(Clone, Copy)]
pub enum Topic {
    ManPage,
    Completions(Shell),
}

pub fn print(topic: Topic, mut command: Command) -> Result<(), Error> {
    let mut text = Vec::new();
    let made = match topic {
        Topic::ManPage => man_page(command, &mut text),
        Topic::Completions(shell) => {
            let name = command.get_name().to_owned();
            clap_complete::generate(shell, &mut command, name, &mut text);
            Ok(())
        }
    };
    match made.and_then(|()| io::stdout().write_all(&text)) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(saved::not_written("the output", &cause))
        }
        _ => Ok(()),
    }
}

/// One page, with a section for each verb.
fn man_page(command: Command, out: &mut Vec<u8>) -> io::Result<()> {
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    examples(&command, ".SH", out)?;
    for verb in command.get_subcommands() {
        let about = verb.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH {}\n{}.", verb.get_name().to_uppercase(), literal(&about))?;
        let mut options = Vec::new();
        // A verb's options may conflict with the global ones, so those must exist here, unseen.
        let global = command.get_arguments().filter(|arg| arg.is_global_set());
        let alone = verb.clone().disable_help_flag(true).args(global.map(|arg| arg.clone().hide(true)));
        Man::new(alone).render_options_section(&mut options)?;
        out.extend(String::from_utf8_lossy(&options).replace("\n.SH ", "\n.SS ").bytes());
        examples(verb, ".SS", out)?;
    }
    Ok(())
}

/// The library would run the examples together as a paragraph.
fn examples(command: &Command, heading: &str, out: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help().map(ToString::to_string) else { return Ok(()) };
    writeln!(out, "{heading} EXAMPLES\n.nf")?;
    let mut lines = text.lines().filter(|&line| line != "Examples:");
    lines.try_for_each(|line| writeln!(out, "{}", literal(line.trim())))?;
    writeln!(out, ".fi")
}

/// A line that roff prints as it is, so that it can be pasted into a shell.
fn literal(line: &str) -> String {
    format!("\\&{}", line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq"))
}
