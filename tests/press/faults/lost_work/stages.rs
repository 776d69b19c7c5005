//! Every system call with which a build writes, in turn failed, interrupted and killed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::Desk;

/// A system has only some of these; `?` tells strace not to mind.
const CALLS: [&str; 6] = [
    "write",
    "fsync",
    "?link,?linkat",
    "?rename,?renameat,?renameat2",
    "?unlink,?unlinkat",
    "flock",
];

/// Every file of the book but its book file, hidden ones too.
type State = BTreeMap<String, Vec<u8>>;

fn state(desk: &Desk) -> State {
    let mut files = State::new();
    for folder in ["", "out/book/"] {
        for entry in fs::read_dir(desk.path(folder)).into_iter().flatten() {
            let name = format!("{folder}{}", entry.unwrap().file_name().display());
            if desk.path(&name).is_file() && name != "book.toml" {
                files.insert(name.clone(), desk.bytes(&name));
            }
        }
    }
    files
}

fn book(count: usize) -> String {
    format!("title = 'T'\nseed = 1\nclassroom = true\n[[chapter]]\ncount = {count}\nsize = 4")
}

/// Builds over `old` with a fault at a call. Gives the folder and the exit status, unless the build
/// makes no such call.
fn build(old: &State, calls: &str, fault: &str, number: usize) -> Option<(Desk, Option<i32>)> {
    let (desk, logs) = (Desk::new(), Desk::new());
    desk.write("book.toml", book(3));
    old.iter()
        .for_each(|(name, bytes)| _ = desk.write(name, bytes));
    let mut strace = desk.command(&format!(
        "strace -e trace={calls} -e inject={calls}:{fault}:when={number} -o"
    ));
    strace
        .arg(logs.path("log"))
        .arg(env!("CARGO_BIN_EXE_sudoku-press"));
    let status = strace.args(["book", "--no-audit"]).output().unwrap().status;
    let log = logs.text("log");
    // What the build prints comes after its files.
    let injected = log.lines().find(|line| line.contains("(INJECTED)"));
    let is_printing = injected.is_some_and(|line| line.starts_with("write(1,"));
    let is_hit = injected.is_some() || log.contains("SIGINT") || log.contains("SIGKILL");
    (is_hit && !is_printing).then_some((desk, status.code()))
}

/// Judges a first build and a rebuild with this fault at each call.
fn at_every_call(fault: &str, judge: impl Fn(&Desk, Option<i32>, &State, &State) -> bool) {
    let desk = Desk::new();
    let [earlier, new] = [2, 3].map(|count| {
        desk.write("book.toml", book(count))
            .run("sudoku-press book --no-audit")
            .ok();
        state(&desk)
    });
    assert_eq!(new.len(), 3);
    let fresh = Desk::new();
    fresh
        .write("book.toml", book(3))
        .run("sudoku-press book --no-audit")
        .ok();
    for (old, new) in [(earlier, new), (State::new(), state(&fresh))] {
        let mut faults = 0;
        for calls in CALLS {
            let builds = (1..).map_while(|number| build(&old, calls, fault, number));
            for (number, (desk, status)) in (1..).zip(builds) {
                let names = state(&desk).into_keys().collect::<Vec<_>>();
                assert!(
                    judge(&desk, status, &old, &new),
                    "{calls} {number}: {status:?} {names:?}"
                );
                faults += 1;
            }
        }
        assert!(faults > 20, "{faults}");
    }
}

fn is_hidden(name: &str) -> bool {
    Path::new(name)
        .file_name()
        .unwrap()
        .to_string_lossy()
        .starts_with('.')
}

/// Whether the next run, though it is refused, leaves one of these states and nothing hidden.
fn is_mended(desk: &Desk, whole: &[&State]) -> bool {
    desk.write("book.toml", book(4))
        .run("sudoku-press book --locked")
        .exits(1);
    whole.contains(&&state(desk))
}

#[test]
#[ignore = "needs strace"]
fn a_failed_build_leaves_the_old_book() {
    at_every_call("error=EIO", |desk, status, old, new| {
        // A failure to tidy up fails nothing, and the next build does it.
        let mut shown = state(desk);
        shown.retain(|name, _| status != Some(0) || !is_hidden(name));
        let expected = if status == Some(0) { new } else { old };
        matches!(status, Some(0 | 2)) && shown == *expected && is_mended(desk, &[expected])
    });
}

#[test]
#[ignore = "needs strace"]
fn an_interrupted_build_leaves_the_old_book_or_the_new_and_no_litter() {
    at_every_call("signal=INT", |desk, _, old, new| {
        [old, new].contains(&&state(desk))
    });
}

#[test]
#[ignore = "needs strace"]
fn a_killed_build_shows_no_mixture_and_the_next_run_mends_it() {
    at_every_call("signal=KILL", |desk, _, old, new| {
        let mut shown = state(desk);
        shown.retain(|name, _| !is_hidden(name));
        let is_part = |whole: &&State| {
            shown.get("book.lock") == whole.get("book.lock")
                && shown
                    .iter()
                    .all(|(name, bytes)| whole.get(name) == Some(bytes))
        };
        let whole: Vec<_> = [old, new].into_iter().filter(is_part).collect();
        is_mended(desk, &whole)
    });
}
