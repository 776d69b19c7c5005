//! What the command line calls the controls that the library's messages name.

use super::rule_flags::RuleSwitches;
use crate::error::Control;
use crate::model::Rule;

pub(super) fn flag(control: &Control) -> String {
    match control {
        Control::Setting(key) => format!("--{}", long(key)),
        Control::Choice("tries", _) => "`--tries` (`tries` in a book file)".into(),
        Control::Choice(key, value) => {
            format!("`{}`", format!("--{} {value}", long(key)).trim_end())
        }
        Control::Off(key) => format!("--no-{}", long(key)),
        Control::Rule(name) => match name.parse() {
            Ok(Rule::Color) => "--colorconstrained".into(),
            Ok(rule) if RuleSwitches::RULES.contains(&rule) => format!("--{name}"),
            _ => format!("--rules {name}"),
        },
        Control::Command("templates") => "`sudoku-press init NEW-FOLDER --templates`".into(),
        Control::Command("convert to pdf") => "`sudoku-press convert --to pdf`".into(),
        Control::Command(name) => format!("`sudoku-press {name}`"),
        Control::FileEach => "--out-dir".into(),
        Control::Key(_) | Control::Keyed(..) | Control::Technical(..) => control.to_string(),
    }
}

fn long(key: &str) -> String {
    match key {
        "budget" => "max-steps".into(),
        "fonts" => "font".into(),
        "pictures" => "symbols".into(),
        "key" => "answers-to".into(),
        "target" => "to".into(),
        _ => key.replace('_', "-"),
    }
}
