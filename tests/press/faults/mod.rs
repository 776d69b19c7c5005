//! Inputs that once went wrong, from `tests/faults`, and others of their kinds.

mod hints;

mod lost_work;

mod printers;

mod read_back;

mod repeats;

mod typography;

use std::fs;

use crate::support::{Desk, project};

/// A folder with a copy of every input.
fn desk() -> Desk {
    let desk = Desk::new();
    for entry in fs::read_dir(project("tests/faults")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), desk.path("").join(entry.file_name())).unwrap();
    }
    desk
}
