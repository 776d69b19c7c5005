//! The rule flags, the same for every command.

use crate::model::{Rule, RuleSet};

/// The rules that have a flag of their own. The stand-ins take only these.
#[derive(clap::Args, Debug, Clone, Copy, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleSwitches {
    /// Both diagonals hold each digit once
    #[arg(short, long)]
    diagonal: bool,

    /// The cells at the same place in their boxes hold each digit once
    #[arg(short, long, visible_alias = "color", alias = "colour")]
    colorconstrained: bool,

    /// Irregular regions replace the boxes
    #[arg(short, long, visible_alias = "jigsaw")]
    kikagaku: bool,

    /// Four more windows of a 9x9 grid hold each digit once
    #[arg(long)]
    windoku: bool,
}

impl RuleSwitches {
    pub(super) const RULES: [Rule; 4] =
        [Rule::Diagonal, Rule::Color, Rule::Kikagaku, Rule::Windoku];

    pub(super) fn set(self) -> RuleSet {
        let given = [
            self.diagonal,
            self.colorconstrained,
            self.kikagaku,
            self.windoku,
        ];
        (Self::RULES.into_iter().zip(given))
            .filter_map(|(rule, given)| given.then_some(rule))
            .collect()
    }
}

#[derive(clap::Args, Debug, Clone, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
    #[command(flatten)]
    switches: RuleSwitches,

    #[arg(long, value_name = "LIST", value_parser = list, help = help())]
    rules: Vec<RuleSet>,
}

impl RuleFlags {
    pub(super) fn set(&self) -> RuleSet {
        (self.rules.iter().copied()).fold(self.switches.set(), RuleSet::union)
    }
}

fn list(names: &str) -> crate::Result<RuleSet> {
    let names = names.split(',').map(str::trim);
    names
        .filter(|name| !name.eq_ignore_ascii_case("classic"))
        .map(str::parse::<Rule>)
        .collect()
}

fn help() -> String {
    let names: Vec<_> = Rule::ALL.iter().map(|rule| rule.name()).collect();
    format!("Rules between commas: {}", names.join(", "))
}
