//! The command as a shell sees it. One program, because each costs a link.

mod books;
mod errors;
mod files;
mod generating;
mod help;
mod inputs;
mod streams;

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const SMALL: &str = "sudoku/4.../..1./.3../...2";

/// A folder with a copy of the samples, to run the command in.
struct Folder(TempDir);

struct Done {
    status: i32,
    out: String,
    err: String,
}

impl Done {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The fault code of the last JSON object of a run that was refused.
    fn code(&self) -> String {
        assert_eq!(self.status, 2, "{}{}", self.out, self.err);
        self.objects().last().expect(&self.err)["code"].as_str().unwrap().to_owned()
    }
}

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("samples")).unwrap();
        for sample in fs::read_dir(Path::new(ROOT).join("samples")).unwrap().map(Result::unwrap) {
            fs::copy(sample.path(), folder.path().join("samples").join(sample.file_name())).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unriddle"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("UNRIDDLE_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn start(&self, arguments: &[&str]) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Done {
        finish(self.start(arguments))
    }

    /// The fault code with which a command is refused.
    fn refusal(&self, arguments: &[&str]) -> String {
        self.run(&[arguments, &["--json"]].concat()).code()
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

fn finish(child: Child) -> Done {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Done { status: output.status.code().unwrap(), out, err }
}

/// Splits an example as a shell would, up to any comment.
fn words(mut example: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = example.chars().next().filter(|&first| first != '#') {
        let (word, rest) = match first {
            '"' | '\'' => example[1..].split_once(first).unwrap(),
            _ => example.split_once(' ').unwrap_or((example, "")),
        };
        words.push(word);
        example = rest.trim_start();
    }
    words
}
