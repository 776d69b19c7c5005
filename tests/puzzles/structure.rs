//! The shape of the source, as `docs/architecture.md` states it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const TRANSPORTS: [&str; 4] = ["bin", "cli", "studio", "web"];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    paths
        .flat_map(|it| {
            if it.is_dir() {
                files_under(&it)
            } else {
                vec![it]
            }
        })
        .collect()
}

/// Each source file by its path under `src`, without its comments and tests.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for path in files_under(&root) {
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        if name.ends_with(".rs") && !name.ends_with("tests.rs") && name != "assumptions.rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<_> = code.filter(|line| !line.trim().starts_with("//")).collect();
            sources.insert(name, code.join("\n"));
        }
    }
    assert!(sources.len() > 100);
    sources
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
        .next()
        .unwrap()
}

#[test]
fn imports_point_down() {
    let sources = sources();
    let mut layers = BTreeMap::new();
    for (layer, group) in sources["lib.rs"].split("\n\n").enumerate() {
        for rest in group.split("mod ").skip(1) {
            layers.insert(first_word(rest), layer);
        }
    }
    let mut upward = Vec::new();
    for (name, code) in &sources {
        let own = first_word(name);
        // A released path may be kept by a `pub use`, which nothing in the crate goes through.
        let code = code.replace("pub use crate::", "");
        for used in code.split("crate::").skip(1).map(first_word) {
            if used != own && layers.contains_key(own) && layers.get(used) >= layers.get(own) {
                upward.push(format!("{name} uses {used}"));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn a_type_name_means_one_thing() {
    let mut files = BTreeMap::<String, Vec<String>>::new();
    for (name, code) in sources() {
        for line in code.lines() {
            let is_indented = line.starts_with(' ');
            let mut words = line
                .split_whitespace()
                .skip_while(|it| it.starts_with("pub"));
            match (words.next(), words.next().map(first_word)) {
                (Some("type"), _) if is_indented => {}
                (Some("struct" | "enum" | "trait" | "type"), Some(it)) if !it.is_empty() => {
                    files.entry(it.into()).or_default().push(name.clone());
                }
                _ => {}
            }
        }
    }
    files.retain(|_, files| files.len() > 1);
    // These are public, and were released under one name.
    assert_eq!(files.remove("Options").map(|it| it.len()), Some(3));
    assert_eq!(files.remove("Role").map(|it| it.len()), Some(2));
    assert_eq!(files, BTreeMap::new());
}

#[test]
fn only_transports_touch_the_machine() {
    let machine = [
        "std::fs",
        "std::net",
        "std::process",
        "std::env",
        "Instant",
        "SystemTime",
        "::now(",
        "SysRng",
        "println!",
        "set_hook",
        "take_hook",
    ];
    let mut touching = Vec::new();
    for (name, code) in sources() {
        if !TRANSPORTS.contains(&first_word(&name)) {
            let used = machine.iter().filter(|it| code.contains(**it));
            touching.extend(used.map(|it| format!("{name}: {it}")));
        }
    }
    // The released `book::Folder`, which only a caller makes, and the tests' choice of a search.
    assert_eq!(
        touching,
        [
            "book/folder/mod.rs: std::fs",
            "book/folder/pattern.rs: std::fs",
            "solve/solver.rs: std::env"
        ]
    );
}
