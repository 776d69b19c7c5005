//! The table of a run's files. It is also how a later run knows what a folder holds.

use std::collections::HashMap;

use super::ColumnFormat;
use super::issue::{Issue, IssueSetter};
use crate::book::calendar::{WEEKDAYS, weekday};
use crate::{Error, Result, format};

pub(crate) const INDEX: &str = "index.csv";
const HEADER: [&str; 13] = [
    "date",
    "file",
    "solution_file",
    "weekday",
    "level",
    "rating",
    "size",
    "rules",
    "puzzle",
    "solution",
    "previous_date",
    "alt",
    "solution_alt",
];

/// The columns that name the day and its files. The others say what those hold.
const NAMING: usize = 3;

fn row(issue: &Issue, setter: &IssueSetter) -> [String; 13] {
    let (proven, grade, mut figures) = (&issue.puzzle.proven, issue.puzzle.grade, Vec::new());
    let [file, solution_file] = setter.names(issue);
    let [alt, solution_alt] = setter.contents(issue, &mut figures).map(|it| {
        match setter.in_words(issue, &it, &figures).1 {
            // A spreadsheet would take such a title for a formula.
            text if text.trim_start().starts_with(format::FORMULA_SIGNS) => format!("'{text}"),
            text => text,
        }
    });
    let rules = proven.puzzle().rules();
    [
        issue.date.to_string(),
        file,
        solution_file,
        WEEKDAYS[weekday(issue.date)].into(),
        grade.level.to_string(),
        grade.rating.map(|it| it.to_string()).unwrap_or_default(),
        rules.shape().size().to_string(),
        if rules.set().is_empty() {
            "classic".into()
        } else {
            rules.set().to_string()
        },
        format::line(proven.puzzle()),
        proven.solution().to_string(),
        issue
            .previous
            .map(|it| it.0.to_string())
            .unwrap_or_default(),
        alt,
        solution_alt,
    ]
}

/// A new index, and what it takes to make the folder agree with it.
pub(super) struct RevisedIndex<'a> {
    pub text: Vec<u8>,
    /// The picked days, and those of which the earlier index says something else.
    pub due: Vec<&'a Issue<'a>>,
    /// The files of other formats of which it does. They keep their rows until they are made again.
    pub stale: Vec<String>,
}

/// The index of the picked days, and of those that the `earlier` one has.
pub(super) fn revised<'a>(
    earlier: &str,
    issues: &'a [Issue<'a>],
    setter: &IssueSetter,
    is_picked: impl Fn(&Issue) -> bool,
) -> Result<RevisedIndex<'a>> {
    let records = csv::Reader::from_reader(earlier.as_bytes())
        .into_records()
        .flatten();
    let earlier: HashMap<_, _> = records
        .filter_map(|it| Some((it.get(1)?.to_owned(), it)))
        .collect();
    let failed =
        |cause: &dyn std::fmt::Display| Error::new(format!("cannot write {INDEX}: {cause}"));
    let (mut writer, mut due) = (csv::Writer::from_writer(Vec::new()), Vec::new());
    let mut stale = Vec::new();
    writer.write_record(HEADER).map_err(|it| failed(&it))?;
    for issue in issues {
        let listed = |format: &ColumnFormat| earlier.get(&format!("{}.{format}", issue.date));
        if !is_picked(issue) && ColumnFormat::ALL.iter().all(|it| listed(it).is_none()) {
            continue;
        }
        let row = row(issue, setter);
        let is_stale = |before: &csv::StringRecord| !before.iter().skip(NAMING).eq(&row[NAMING..]);
        for format in ColumnFormat::ALL {
            let written = match listed(format) {
                before if *format == setter.format && (is_picked(issue) || before.is_some()) => {
                    due.extend((is_picked(issue) || before.is_some_and(is_stale)).then_some(issue));
                    writer.write_record(&row)
                }
                Some(before) if before.len() == HEADER.len() => {
                    stale.extend(is_stale(before).then(|| before[1].to_owned()));
                    writer.write_record(before)
                }
                _ => Ok(()),
            };
            written.map_err(|it| failed(&it))?;
        }
    }
    Ok(RevisedIndex {
        text: writer.into_inner().map_err(|it| failed(&it))?,
        due,
        stale,
    })
}
