//! From cards to pages: which words go where, and which pages are arranged alike.

use std::ops::Range;

use serde::Serialize;

use super::heading::Heading;
use super::{Card, Sheet};
use crate::figure::{Figure, Least};
use crate::logic::Level;
use crate::page::fit::code_modules;
use crate::page::inputs::{GridItem, GridPages, PageInputs, Publication, rank};
use crate::page::{
    Arrangement, Frame, Grids, Labels, PageSetup, PictureKey, Theme, TileStrip, Typefaces, template,
};
use crate::printer::{Binding, MILLIMETRE, Printer};
use crate::render::dotted;
use crate::render::typeset::{Document, Template, TypesetJob, qr, typeset};
use crate::words::Words;
use crate::{Code, Error, Result};

const TEMPLATE: Template = Template::Embedded(&[
    template!("sheet.typ"),
    template!("measures.typ"),
    template!("style.typ"),
    template!("grids.typ"),
    template!("themes/classic.typ"),
]);

/// A sheet is drawn for this width. Other paper scales it, and its type a little less.
const A4_WIDTH: f64 = 210.0 * MILLIMETRE;
/// A wider level, in ems, goes into the caption.
const WIDEST_LEVEL: f64 = 6.0;
/// The same for a puzzle's title.
const WIDEST_TITLE: f64 = 12.0;
/// A caption beside a code has this many ems, so that its lines have several words.
const ROOMY_CAPTION: f64 = 11.0;
/// The most answers on a page.
const MOST_ANSWERS: usize = 12;

/// What `sheet.typ` is told of some pages.
#[derive(Serialize)]
struct SheetPart {
    kind: &'static str,
    /// Whether there is more than one page, so that each has its number.
    folios: bool,
    #[serde(flatten)]
    pages: GridPages<Heading>,
}

/// A grid's label, before its caption is broken into lines.
pub(super) struct UnbrokenLabel {
    item: GridItem,
    caption: String,
}

pub(super) struct SheetPages<'a> {
    pub cards: &'a [Card],
    pub sheet: &'a Sheet,
    pub words: Words,
    pub frame: Frame,
    pub faces: Typefaces,
    figures: Vec<Figure>,
    /// The cards whose tiles are still to come, each with the side of its grid.
    pub untiled: Vec<(usize, f64)>,
    /// The link of each card; empty for none.
    links: Vec<String>,
    /// The pages that are arranged alike, wherever they stand.
    pub groups: Vec<(&'static str, GridPages<Heading>)>,
    count: usize,
}

impl<'a> SheetPages<'a> {
    pub(super) fn new(cards: &'a [Card], sheet: &'a Sheet) -> Result<Self> {
        let zoom = sheet.paper.trim().width() / A4_WIDTH;
        let margin = zoom * MILLIMETRE;
        let setup = PageSetup {
            trim: sheet.paper.trim(),
            printer: Printer::Home,
            large_print: false,
            type_size: Some(4.5 + 5.5 * zoom),
            is_loose: true,
            binding: Binding::default(),
            is_bound_right: false,
            is_compact: false,
            theme: Theme::Classic,
            margins: [17.0, 17.0, 16.0, 13.0].map(|it| Some(it * margin)),
        };
        let mut frame = Frame::new(&setup, 1)?.without_head();
        frame.least = Least::default();
        let words = Words::named(&sheet.language)?;
        sheet.fonts.check_script(&words)?;
        Ok(Self {
            words,
            untiled: Vec::new(),
            cards,
            sheet,
            frame,
            faces: Typefaces::new(&sheet.fonts),
            figures: Vec::new(),
            links: cards
                .iter()
                .map(|it| it.link.clone().unwrap_or_default())
                .collect(),
            groups: Vec::new(),
            count: 0,
        })
    }

    pub(super) fn add_puzzles(&mut self) -> Result<()> {
        self.figures
            .extend(self.cards.iter().map(|card| card.figure.clone()));
        let (total, per_page) = (self.cards.len(), self.sheet.per_page);
        let mut starts = (0..total).step_by(per_page);
        starts.try_for_each(|start| self.add_puzzle_page(start..total.min(start + per_page)))
    }

    /// What a page says of itself is not said again by each grid.
    fn add_puzzle_page(&mut self, range: Range<usize>) -> Result<()> {
        let (sheet, cards, words) = (self.sheet, &self.cards[range.clone()], &self.words);
        let or_own = |chosen: &str, own: &Option<String>| match (chosen.trim(), sheet.per_page) {
            ("", 1) => one_line(own),
            (chosen, _) => chosen.to_owned(),
        };
        let (title, author) = (
            or_own(&sheet.title, &cards[0].title),
            or_own(&sheet.author, &cards[0].author),
        );
        let rules_of = |card: &Card| words.rules_line(card.figure.rules(), card.figure.style());
        let mut rules = rules_of(&cards[0]);
        if cards.iter().any(|card| rules_of(card) != rules) {
            rules.clear();
        }
        let has_codes = cards.iter().any(|card| card.link.is_some());
        let widest_title = if has_codes { 0.0 } else { WIDEST_TITLE };
        let text_of = |(index, card): (usize, &Card)| {
            let unless = |shown: &str, own: String| if own == shown { String::new() } else { own };
            let mut level = one_line(&card.level);
            let is_wide = self.faces.face(1.0, true).width(&level) > WIDEST_LEVEL;
            // A short title stands in the line of the number, and a long one leads the caption.
            let mut own_title = unless(&title, one_line(&card.title));
            let is_short = self.faces.face(1.0, true).width(&own_title) <= widest_title;
            let reference = if is_short {
                std::mem::take(&mut own_title)
            } else {
                String::new()
            };
            let parts = [
                own_title,
                if is_wide {
                    std::mem::take(&mut level)
                } else {
                    String::new()
                },
                unless(&author, one_line(&card.author)),
                one_line(&card.source),
                unless(&rules, rules_of(card)),
            ];
            let item = GridItem {
                figure: index,
                number: self.number(index),
                rank: level
                    .parse()
                    .ok()
                    .or(Level::ALL
                        .iter()
                        .copied()
                        .find(|it| words.get(it.name()) == level))
                    .map_or(0, rank),
                level,
                reference,
                code: card.link.as_ref().map(|_| index),
                ..GridItem::default()
            };
            UnbrokenLabel {
                item,
                caption: dotted(parts.iter().map(String::as_str)),
            }
        };
        let texts: Vec<UnbrokenLabel> = range.clone().zip(cards).map(text_of).collect();

        let links = &self.links[range.clone()];
        links
            .iter()
            .filter(|it| !it.is_empty())
            .try_for_each(|it| qr::modules(it).map(drop))?;
        let [coarse, fine] = self.code_sides(links);
        for (key, applies) in [
            (
                "picture-key-text",
                cards.iter().any(|it| it.figure.is_pictured()),
            ),
            ("scan-code", fine > 0.0),
        ] {
            if applies {
                rules = [&rules, words.get(key)].join(words.space());
            }
        }
        let body = self.faces.face(self.frame.sizes.body, false);
        let rules = body.wrap(&rules, self.frame.body_width, usize::MAX);
        let title = if title.is_empty() {
            words.get("sheet-title")
        } else {
            &title
        };
        let heading = Heading::new(
            title,
            ("author", [&author, sheet.date.trim()]),
            &self.frame,
            &self.faces,
        );
        let name_line = self.frame.name_line_height(sheet.name_line);
        let top = heading.height + name_line + self.frame.rules_height(rules.len());

        let figures = &self.figures[range.clone()];
        let key = PictureKey::of(&self.frame, figures, range.start, top);
        let top = key.map_or(top, |it| it.bottom(&self.frame));
        let arranged = |frame: &Frame| {
            self.arrange_puzzles(&Grids::new(frame, figures), top, &texts, [coarse, fine])
        };
        let (arrangement, tiles) =
            match self.with_tiles_under(range.start, |frame| arranged(frame).ok()) {
                Some(both) => both,
                None => (arranged(&self.frame)?, Vec::new()),
            };
        if tiles.is_empty() {
            self.untiled
                .extend(range.map(|index| (index, arrangement.side)));
        }
        let blank = GridPages {
            arrangement,
            name_line,
            rules,
            key,
            pages: Vec::new(),
        };
        self.add("puzzles", blank, heading, &texts, tiles);
        Ok(())
    }

    /// Gives way step by step until the puzzles fit: a finer code, a wider caption, other columns.
    fn arrange_puzzles(
        &self,
        grids: &Grids,
        top: f64,
        texts: &[UnbrokenLabel],
        [coarse, fine]: [f64; 2],
    ) -> Result<Arrangement> {
        let (per_page, small) = (self.sheet.per_page, self.frame.sizes.small);
        let (bold, items) = (
            self.faces.face(small, true),
            texts.iter().map(|it| &it.item),
        );
        let mut labels = Labels {
            level_width: bold.widest(items.clone().map(|it| it.level.as_str())),
            reference_width: bold.widest(items.clone().map(|it| it.reference.as_str())),
            has_pips: items.clone().all(|it| it.rank > 0),
            may_part_code: fine > 0.0,
            ..self.labels(
                texts,
                if self.frame.is_crowded_by(per_page) {
                    self.frame.sizes.body
                } else {
                    self.frame.sizes.number
                },
            )
        };
        let whole = labels.small.widest(labels.captions.iter().copied());
        let roomy = whole.min(ROOMY_CAPTION * small);
        let usual = Some(match per_page {
            ..=2 => 1,
            3..=6 => 2,
            _ => 3,
        });
        let attempts = [
            (coarse, roomy, usual),
            (fine, roomy, usual),
            (fine, whole, usual),
            (fine, f64::INFINITY, None),
        ];
        let found = attempts.into_iter().find_map(|attempt| {
            (labels.code, labels.least_width, labels.columns) = attempt;
            grids.puzzles(top, &labels, per_page)
        });
        found.ok_or_else(|| no_room(grids, texts))
    }

    /// An answer has only its number and its title.
    pub(super) fn add_answers(&mut self) -> Result<()> {
        let mut texts = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            if let Some(answer) = &card.answer {
                let (figure, number) = (self.figures.len(), self.number(index));
                let item = GridItem {
                    figure,
                    number,
                    ..GridItem::default()
                };
                texts.push(UnbrokenLabel {
                    item,
                    caption: one_line(&card.title),
                });
                self.figures.push(answer.clone());
            }
        }
        let aside = ("title", [self.sheet.title.trim(), self.sheet.date.trim()]);
        let heading = Heading::new(self.words.get("answers"), aside, &self.frame, &self.faces);
        let mut rest = &texts[..];
        while let Some(first) = rest.first() {
            let next = |count: usize| {
                let texts = &rest[..count.min(rest.len())];
                let grids = Grids::new(
                    &self.frame,
                    &self.figures[first.item.figure..][..texts.len()],
                );
                (grids, self.labels(texts, self.frame.sizes.body), texts)
            };
            let (grids, labels, _) = next(MOST_ANSWERS);
            let count = grids.answers_per_page(heading.height, &labels, texts.len());
            let (grids, labels, on_page) = next(count);
            let arrangement = grids.answers(heading.height, &labels, count);
            let arrangement = arrangement.ok_or_else(|| no_room(&grids, on_page))?;
            self.add(
                "answers",
                GridPages::bare(arrangement),
                heading.clone(),
                on_page,
                Vec::new(),
            );
            rest = &rest[on_page.len()..];
        }
        Ok(())
    }

    /// The side of a code that is as coarse as the page can afford, and of one that a phone just reads.
    fn code_sides(&self, links: &[String]) -> [f64; 2] {
        let generous = match self.sheet.per_page {
            1 | 2 => 0.5,
            4 => 0.42,
            _ => 0.0,
        };
        let zoom = self.frame.width / A4_WIDTH;
        let sides = |modules: f64| {
            let fine = (0.33 * modules).max(17.0);
            [(zoom * (generous * modules).min(48.0)).max(fine), fine].map(|it| it * MILLIMETRE)
        };
        code_modules(links).map_or([0.0; 2], sides)
    }

    pub(super) fn number(&self, index: usize) -> Option<usize> {
        (self.sheet.numbered && self.cards.len() > 1).then_some(index + 1)
    }

    fn labels<'l>(&'l self, texts: &'l [UnbrokenLabel], number_size: f64) -> Labels<'l> {
        let (size, widest) = match self.number(self.cards.len() - 1) {
            Some(last) => (number_size, last.to_string()),
            None => (self.frame.sizes.small, String::new()),
        };
        Labels {
            captions: texts.iter().map(|it| it.caption.as_str()).collect(),
            may_shorten: false,
            ..Labels::numbers(&self.faces, &self.frame, size, &widest)
        }
    }

    /// Adds a page like those of `blank`, which has none.
    pub(super) fn add(
        &mut self,
        kind: &'static str,
        blank: GridPages<Heading>,
        heading: Heading,
        texts: &[UnbrokenLabel],
        tiles: Vec<TileStrip>,
    ) {
        let small = self.faces.face(self.frame.sizes.small, false);
        let item = |it: &UnbrokenLabel| GridItem {
            caption: blank.arrangement.caption(small, &it.caption),
            ..it.item.clone()
        };
        let items: Vec<GridItem> = texts.iter().map(item).collect();
        let is_alike = |(other, it): &(_, GridPages<_>)| {
            *other == kind
                && (&it.arrangement, &it.rules, it.key)
                    == (&blank.arrangement, &blank.rules, blank.key)
        };
        let group = self.groups.iter().rposition(is_alike).unwrap_or_else(|| {
            self.groups.push((kind, blank));
            self.groups.len() - 1
        });
        self.count += 1;
        self.groups[group]
            .1
            .push(&self.frame, self.count, heading, items.into_iter())
            .tiles = tiles;
    }

    pub(super) fn typeset(self) -> Result<Document> {
        let publication = Publication {
            language: self.words.language().into(),
            classroom: true,
            ..Publication::default()
        };
        let words = ["name", "date"]
            .map(|key| (key.into(), self.words.get(key).into()))
            .into();
        let (mut document, mut numbers) = (Document::default(), Vec::new());
        for (kind, group) in self.groups {
            for (first, pages) in group.batches() {
                numbers.extend(pages.pages.iter().map(|page| page.number));
                let part = SheetPart {
                    kind,
                    folios: self.count > 1,
                    pages,
                };
                let inputs = PageInputs::new(&publication, &self.frame, &words, (first, &part));
                document.append(typeset(&TypesetJob {
                    figures: &self.figures,
                    codes: &self.links,
                    title: &self.sheet.title,
                    author: &self.sheet.author,
                    ..TypesetJob::new(TEMPLATE, &inputs, &self.sheet.fonts)
                })?);
            }
        }
        document.check_placed(self.figures.len())?;
        Ok(document.sorted(&numbers))
    }
}

fn no_room(grids: &Grids, texts: &[UnbrokenLabel]) -> Error {
    /// A longer caption is taken for the cause.
    const LONG: usize = 100;
    let message = format!(
        "there is no room for {0}x{0} grids and the text around them",
        grids.size
    );
    let error = Error::of(Code::DoesNotFit, message)
        .hint("put fewer on a page, or choose larger paper or shorter titles");
    let longest = texts.iter().map(|it| &it.caption).max_by_key(|it| it.len());
    match longest.filter(|it| it.len() > LONG) {
        Some(text) => error
            .recoded(Code::TextTooLong)
            .with("what", "title")
            .with("text", text),
        None => error,
    }
}

fn one_line(text: &Option<String>) -> String {
    let lines = text
        .iter()
        .flat_map(|it| it.split(['\n', '\r', '\u{B}', '\u{C}', '\u{85}']));
    let lines: Vec<&str> = lines.map(str::trim).filter(|it| !it.is_empty()).collect();
    lines.join(" ")
}
