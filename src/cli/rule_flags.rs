//! The rule flags, the same for every command.

use crate::model::{Rule, RuleSet};

#[derive(clap::Args, Debug, Clone, Copy, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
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

impl RuleFlags {
    pub(super) fn set(self) -> RuleSet {
        [
            (self.diagonal, Rule::Diagonal),
            (self.colorconstrained, Rule::Color),
            (self.kikagaku, Rule::Kikagaku),
            (self.windoku, Rule::Windoku),
        ]
        .into_iter()
        .filter_map(|(given, rule)| given.then_some(rule))
        .collect()
    }
}
