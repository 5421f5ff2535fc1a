//! The folder that `read --debug` fills.

use std::path::PathBuf;

use unriddle::{Code, Error, Stage};

use crate::files::{Name, NewFile};
use crate::input::Input;
use crate::report;

pub struct StageFolder<'a> {
    path: PathBuf,
    inputs: &'a [Input],
    /// How many files are written, or why no more are.
    written: Result<usize, Error>,
}

impl<'a> StageFolder<'a> {
    pub fn new(path: PathBuf, inputs: &'a [Input]) -> Result<Self, Error> {
        std::fs::create_dir_all(&path).map_err(|cause| {
            Code::Io.error(format!("cannot make the folder {}: {}", path.display(), cause.kind()))
        })?;
        Ok(Self { path, inputs, written: Ok(0) })
    }

    /// Among several inputs, names start with the input's number and its own name.
    pub fn save(&mut self, input: &Input, stages: &[Stage]) {
        let number =
            self.inputs.iter().position(|other| std::ptr::eq(other, input)).filter(|_| self.inputs.len() > 1);
        let stem = input.path().and_then(|path| path.file_stem()).unwrap_or_default().to_string_lossy();
        let prefix = number.map(|number| format!("{}-{stem}-", number + 1)).unwrap_or_default();
        for Stage { name, bytes, .. } in stages {
            self.written = self.written.clone().and_then(|count| {
                NewFile::create(&self.path.join(format!("{prefix}{name}")), Name::Chosen, self.inputs)?
                    .finish(bytes)?;
                Ok(count + 1)
            });
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        if let count @ 1.. = self.written? {
            report::note(format_args!("wrote {count} files in {}", self.path.display()));
        }
        Ok(())
    }
}
