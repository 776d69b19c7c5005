//! What a day's files say: in print, and to someone who cannot see them.

use super::issue::{Issue, IssueSetter};
use crate::book::calendar::written;
use crate::book::file::Design;
use crate::book::hint::name_cell;
use crate::figure::{Figure, Role};
use crate::page::inputs::rank;
use crate::page::{ColumnContent, LevelMark};
use crate::render::dotted;

impl IssueSetter<'_> {
    /// What the day's two files show. Their grids are added to `figures`.
    pub(super) fn contents(&self, issue: &Issue, figures: &mut Vec<Figure>) -> [ColumnContent; 2] {
        let Design {
            column,
            imprint,
            words,
            style,
            ..
        } = self.design;
        let mut add = |kind, puzzle| {
            figures.push(self.figure(kind, puzzle));
            figures.len() - 1
        };
        let optional = |is_on: bool, text: String| if is_on { text } else { String::new() };
        let holder = [&imprint.author, &imprint.publisher]
            .into_iter()
            .find(|it| !it.is_empty());
        let copyright = words.fill(
            "copyright",
            &[
                ("year", &issue.date.year()),
                ("author", holder.unwrap_or(&imprint.title)),
            ],
        );
        let heading = column
            .heading
            .as_ref()
            .or(imprint.short_title.as_ref())
            .unwrap_or(&imprint.title)
            .trim();
        let date = optional(column.has_date, written(words, "day-in-full", issue.date));
        let (level, rules) = (
            issue.puzzle.grade.level,
            issue.puzzle.proven.puzzle().rules(),
        );
        let variant: Vec<_> = rules.set().iter().map(|it| words.get(it.name())).collect();
        let previous = issue.previous.filter(|_| column.has_previous);
        let puzzle = ColumnContent {
            heading: heading.into(),
            date: date.clone(),
            label: optional(column.has_level, words.get(level.name()).into()),
            stars: (column.has_level && matches!(style.level, LevelMark::Dots | LevelMark::Stars))
                .then(|| rank(level)),
            grid: column.has_puzzle.then(|| add(Figure::puzzle, issue.puzzle)),
            is_variant: !variant.is_empty(),
            rules_title: if variant.is_empty() {
                words.get("how-to-play").into()
            } else {
                variant.join(" + ")
            },
            rules: optional(
                column.has_rules,
                words.rules_line(rules, self.style(issue.puzzle)),
            ),
            credit: column
                .credit
                .clone()
                .or(imprint.copyright.clone())
                .unwrap_or(copyright)
                .trim()
                .into(),
            solution: previous.map(|(date, it)| {
                (
                    add(Figure::answer, it),
                    written(words, "day-solution-of", date),
                )
            }),
        };
        let solution = ColumnContent {
            heading: heading.into(),
            date,
            label: words.get("day-solution").into(),
            grid: Some(add(Figure::answer, issue.puzzle)),
            ..ColumnContent::default()
        };
        [puzzle, solution]
    }

    /// What a file is called to a reader, and all that it shows, for one who cannot see it.
    pub(super) fn in_words(
        &self,
        issue: &Issue,
        content: &ColumnContent,
        figures: &[Figure],
    ) -> (String, String) {
        let words = &self.design.words;
        let rows = |figure: usize| {
            let (shown, symbols) = (figures[figure].shown(), figures[figure].style().symbols);
            let cells: Vec<_> = shown
                .shape()
                .cells()
                .filter(|_| !shown.is_blank())
                .collect();
            let rows = cells.chunk_by(|a, b| a.row() == b.row()).map(|row| {
                let texts: Vec<_> = row
                    .iter()
                    .map(|&it| {
                        shown
                            .get(it)
                            .map_or(words.get("day-blank"), |it| symbols.text(it))
                    })
                    .collect();
                words.fill(
                    "day-row",
                    &[
                        ("number", &(row[0].row() + 1)),
                        ("cells", &texts.join(", ")),
                    ],
                )
            });
            let clues = figures[figure]
                .rules()
                .clues()
                .iter()
                .filter(|_| figures[figure].role() != Role::Answer)
                .map(|clue| {
                    let cells: Vec<_> = clue
                        .cells()
                        .iter()
                        .map(|&it| name_cell(it, words))
                        .collect();
                    let name = clue
                        .sum()
                        .map_or(clue.kind().name().into(), |it| it.to_string());
                    format!("{name}: {}.", cells.join(", "))
                });
            rows.chain(clues).collect::<Vec<_>>().join(" ")
        };
        let title = dotted([
            &*self.design.imprint.title,
            &written(words, "day-in-full", issue.date),
            &content.label,
        ]);
        let solution = content
            .solution
            .as_ref()
            .map(|(figure, caption)| format!("{caption}. {}", rows(*figure)));
        let parts = [
            Some(format!("{title}.")),
            Some(content.rules.clone()),
            content.grid.map(rows),
            solution,
            Some(content.credit.clone()),
        ];
        let parts: Vec<_> = parts
            .into_iter()
            .flatten()
            .filter(|it| !it.is_empty())
            .collect();
        let plain = |text: &str| text.replace(|it: char| it.is_control() || it == '\u{A0}', " ");
        (plain(&title), plain(&parts.join(" ")))
    }
}
