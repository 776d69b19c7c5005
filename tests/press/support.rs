//! Runs the programs as a user would, in a folder of their own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// The first example of Sudoku Maker's manual: 23 givens, one solution.
pub const CLASSIC: &str = "000704800\n001000200\n200050000\n407090000\n010000080\n\
                           600008900\n100000050\n050000706\n000069002\n";

/// A file or folder of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of the outside test data.
pub fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set")).join(path)
}

/// A temporary folder to work in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Puts the templates of version 0.1.0 into `released/`.
    pub fn copy_released_templates(&self) {
        for entry in std::fs::read_dir(project("tests/press/books/released")).unwrap() {
            let entry = entry.unwrap();
            let name = format!("released/{}", entry.file_name().display());
            self.write(&name, std::fs::read(entry.path()).unwrap());
        }
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// A command line with shell quoting, not yet started. Its first word is one of our programs;
    /// any other, or `original:NAME`, is looked up on `PATH`. The date is 2026-01-01.
    pub fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).expect("unbalanced quotes");
        let mut command = Command::new(match words[0].as_str() {
            "sudoku-press" => env!("CARGO_BIN_EXE_sudoku-press"),
            "sudoku" => env!("CARGO_BIN_EXE_sudoku"),
            "sudoku_as_tex" => env!("CARGO_BIN_EXE_sudoku_as_tex"),
            "sudokumaker" => env!("CARGO_BIN_EXE_sudokumaker"),
            "sumsudoku" => env!("CARGO_BIN_EXE_sumsudoku"),
            other => other.trim_start_matches("original:"),
        });
        command
            .args(&words[1..])
            .current_dir(self.0.path())
            .env("SOURCE_DATE_EPOCH", "1767225600")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs a command line with nothing on standard input.
    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    /// Runs a command line with this on standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        let child = self.command(line).spawn();
        let mut child = child.unwrap_or_else(|cause| panic!("cannot start `{line}`: {cause}"));
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A program may rightly stop reading early.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        Run {
            line: line.into(),
            status: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    /// What a user sees of these command lines, for a snapshot.
    pub fn transcript(&self, lines: &[&str]) -> String {
        let runs: Vec<_> = lines
            .iter()
            .map(|line| self.run(line).to_string())
            .collect();
        runs.join("\n")
    }
}

/// A finished command. It displays as a transcript.
pub struct Run {
    line: String,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{self}");
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Asserts that standard error holds these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no `{words}` in\n{self}");
        self
    }

    /// Standard output, an object a line.
    pub fn json(&self) -> Vec<serde_json::Value> {
        let object = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(object).collect()
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "$ {}\n{}{}", self.line, self.stdout, self.stderr)?;
        match self.status {
            0 => Ok(()),
            status => writeln!(f, "[exit status {status}]"),
        }
    }
}

/// The one other font at hand is the italic of Noto Sans, which a new name makes a stranger.
pub fn other_font() -> Vec<u8> {
    let mut font = notosans::ITALIC_TTF.to_vec();
    let wide = |name: &str| {
        name.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>()
    };
    let (old, new) = (wide("Noto Sans"), wide("Nota Bene"));
    while let Some(at) = font.windows(old.len()).position(|bytes| bytes == old) {
        font[at..at + new.len()].copy_from_slice(&new);
    }
    font
}
