//! The commands of the README and the recipes, run as they are written.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::support::{Desk, project};

const OURS: [&str; 4] = ["sudoku-press", "sudoku", "sudoku_as_tex", "sudokumaker"];

/// Follows a text in a folder that has the examples, and gives the commands that it has left to others.
/// A block that starts with a comment of a file's name is that file, or with `…, at the end` more of it.
fn follow(text: &str, desk: &Desk, also: &[&str]) -> Vec<String> {
    let pattern = format!(
        "{}/**/*.*",
        glob::Pattern::escape(project("examples").to_str().unwrap())
    );
    for path in glob::glob(&pattern).unwrap().map(Result::unwrap) {
        let name = path.strip_prefix(project("")).unwrap().to_str().unwrap();
        desk.write(name, fs::read(&path).unwrap());
    }
    let mut left = Vec::new();
    for block in text.split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language != "sh" {
            let name = body
                .lines()
                .next()
                .unwrap()
                .trim_start_matches(['#', '%', ' ']);
            match name.strip_suffix(", at the end") {
                Some(name) => desk.write(name, desk.text(name) + body),
                None => desk.write(name, body),
            };
            continue;
        }
        for line in body.lines().map(|it| it.split(" #").next().unwrap().trim()) {
            let line = line.replace("cargo run --release --", "sudoku-press");
            let program = line.split(' ').next().unwrap();
            if line == "sudoku-press studio" {
                starts_the_studio(desk);
            } else if OURS.contains(&program) || also.contains(&program) {
                let (command, file) = line.split_once(" > ").unwrap_or((&line, "output"));
                let run = desk.run(command).ok();
                assert!(!run.stderr.contains("warning"), "{run}");
                desk.write(file, run.stdout);
            } else {
                left.push(line);
            }
        }
    }
    left
}

/// On any free port, and without opening the tester's browser.
fn starts_the_studio(desk: &Desk) {
    let mut child = desk
        .command("sudoku-press studio --port 0 --no-open")
        .spawn()
        .unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(address.unwrap().unwrap().starts_with("http://127.0.0.1:"));
}

fn read(name: &str) -> String {
    fs::read_to_string(project(name)).unwrap()
}

#[test]
fn the_commands_of_the_readme_work_or_are_those_of_the_ci() {
    let desk = Desk::new();
    let scripts = read(".ci/run") + &read(".ci/release");
    for name in ["README.md", "docs/installing.md"] {
        let left = follow(&read(name), &desk, &[]);
        let unchecked: Vec<_> = left.iter().filter(|it| !scripts.contains(*it)).collect();
        assert_eq!(unchecked, [""; 0], "{name}");
    }
    assert!(desk.has("examples/out/first-book/interior.pdf") && desk.has("out/book/cover.pdf"));
}

#[test]
fn each_recipe_works_by_itself() {
    let text = read("docs/recipes.md");
    assert!(text.split("\n## ").count() > 6);
    for recipe in text.split("\n## ").skip(1) {
        let left = follow(recipe, &Desk::new(), &[]);
        assert!(
            recipe.contains("```sh") && left.iter().all(|it| it.starts_with("pdflatex ")),
            "{left:?}"
        );
    }
}

#[test]
#[ignore = "needs pdflatex with TikZ"]
fn the_recipes_with_latex_compile() {
    let text = read("docs/recipes.md");
    let recipes: Vec<_> = text
        .split("\n## ")
        .filter(|it| it.contains("\npdflatex "))
        .collect();
    assert_eq!(recipes.len(), 2);
    for recipe in recipes {
        assert_eq!(follow(recipe, &Desk::new(), &["pdflatex"]), [""; 0]);
    }
}

#[test]
fn every_link_of_the_manual_leads_to_a_file() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|it| it.unwrap().path());
    for page in pages
        .filter(|it| it.is_file())
        .chain([project("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|it| it.split([')', '#']).next());
        for link in links.filter(|it| !it.is_empty() && !it.starts_with("http")) {
            assert!(
                page.with_file_name(link).exists(),
                "{link} in {}",
                page.display()
            );
        }
    }
}
