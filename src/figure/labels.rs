//! What stands under a grid, where the grid alone does not show its rules.

use crate::model::{ClueKind, Rule, RuleSet, Rules};
use crate::variant::Absence;

/// For each language: that every possible mark is shown, and that some may be missing. Grids are
/// set in capitals without accents.
const ABSENCES: [(&str, [&str; 2]); 7] = [
    ("en", ["ALL MARKS ARE SHOWN", "NOT ALL MARKS ARE SHOWN"]),
    (
        "de",
        ["ALLE ZEICHEN ANGEGEBEN", "NICHT ALLE ZEICHEN ANGEGEBEN"],
    ),
    (
        "fr",
        ["TOUS LES SIGNES FIGURENT", "DES SIGNES PEUVENT MANQUER"],
    ),
    ("es", ["CON TODAS LAS MARCAS", "PUEDEN FALTAR MARCAS"]),
    (
        "it",
        ["TUTTI I SEGNI SONO DATI", "NON TUTTI I SEGNI SONO DATI"],
    ),
    (
        "nl",
        ["ALLE TEKENS ZIJN GEGEVEN", "NIET ALLE TEKENS ZIJN GEGEVEN"],
    ),
    ("pt", ["COM TODAS AS MARCAS", "PODEM FALTAR MARCAS"]),
];
/// The first kind of mark of each rule that is asked whether all are shown.
const MARK_NAMES: [(ClueKind, &str); 3] = [
    (ClueKind::Bar, "CONSECUTIVE"),
    (ClueKind::White, "KROPKI"),
    (ClueKind::X, "XV"),
];
const NON_CONSECUTIVE: &str = "NON-CONSECUTIVE";
const PIECES: &str = "SAME LETTER - SAME CAGE";

/// English, unless there are labels in another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct LabelLanguage(u8);

impl LabelLanguage {
    pub(crate) fn of(code: &str) -> Self {
        Self(ABSENCES.iter().position(|it| it.0 == code).unwrap_or(0) as u8)
    }
}

/// One line under a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridLabel {
    /// A rule that draws nothing.
    Rule(Rule),
    /// The next line is about these marks alone.
    Marks(ClueKind),
    /// Whether all marks are shown.
    AreAllShown(bool),
    /// No neighbours differ by 1.
    NonConsecutive,
    /// Some cage is in several pieces.
    Pieces,
}

impl GridLabel {
    /// From the top. An answer needs no word on its clues.
    pub(super) fn of(rules: &Rules, is_answer: bool) -> Vec<Self> {
        let mut labels: Vec<_> = rules.set().labelled().map(Self::Rule).collect();
        if is_answer || !rules.set().has_clues() {
            return labels;
        }
        let asked = MARK_NAMES
            .iter()
            .filter_map(|&(kind, _)| Some((kind, rules.set().carrier(kind)?)));
        let is_alone = asked.clone().count() == 1;
        for (kind, rule) in asked {
            let is_plain = is_alone
                && rules
                    .clues()
                    .iter()
                    .any(|it| rule.kinds().contains(&it.kind()));
            if rule == Rule::Consecutive && rules.clues().iter().all(|it| it.kind() != kind) {
                labels.push(Self::NonConsecutive);
                continue;
            }
            labels.extend((!is_plain).then_some(Self::Marks(kind)));
            labels.push(Self::AreAllShown(rule.absence() == Absence::IsClue));
        }
        let is_in_pieces = rules
            .clues()
            .iter()
            .any(|it| it.kind() == ClueKind::Cage && it.pieces().len() > 1);
        labels.extend(is_in_pieces.then_some(Self::Pieces));
        labels
    }

    /// The rules that labels state, under a grid that has marks of these kinds.
    pub(crate) fn rules(labels: &[Self], kinds: &[ClueKind]) -> RuleSet {
        let (mut rules, mut named) = (RuleSet::CLASSIC, None);
        for &label in labels {
            match label {
                Self::Rule(rule) => rules = rules.with(rule),
                Self::Marks(kind) => named = Some([kind]),
                Self::AreAllShown(all) => {
                    let kinds = named.as_ref().map_or(kinds, |it| it);
                    let carriers = kinds.iter().map(|&kind| Rule::carrying(kind, all));
                    rules = rules.union(carriers.collect());
                }
                Self::NonConsecutive => rules = rules.with(Rule::Consecutive),
                Self::Pieces => {}
            }
        }
        rules
    }

    pub(super) fn text(self, language: LabelLanguage) -> &'static str {
        match self {
            Self::Rule(rule) => rule.label().unwrap_or_default(),
            Self::Marks(kind) => MARK_NAMES
                .iter()
                .find(|it| it.0 == kind)
                .map_or("", |it| it.1),
            Self::AreAllShown(all) => ABSENCES[usize::from(language.0)].1[usize::from(!all)],
            Self::NonConsecutive => NON_CONSECUTIVE,
            Self::Pieces => PIECES,
        }
    }

    /// Every label, with each of its texts.
    pub(crate) fn all() -> impl Iterator<Item = (Self, &'static str)> {
        let rules = Rule::ALL
            .iter()
            .filter_map(|&rule| Some((Self::Rule(rule), rule.label()?)));
        let absences = ABSENCES.iter().flat_map(|&(_, [all, some])| {
            [
                (Self::AreAllShown(true), all),
                (Self::AreAllShown(false), some),
            ]
        });
        let marks = MARK_NAMES.map(|(kind, name)| (Self::Marks(kind), name));
        rules.chain(absences).chain(marks).chain([
            (Self::Pieces, PIECES),
            (Self::NonConsecutive, NON_CONSECUTIVE),
        ])
    }
}
