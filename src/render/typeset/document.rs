//! Finished pages, and what can be made of them.

use image::RgbImage;
use kurbo::Affine;
use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, Point, Sides, Size};
use typst::model::DocumentInfo;
use typst::visualize::Curve;
use typst_layout::{Page, PagedDocument};
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::paint::Slot;
use super::{forget, raster};
use crate::figure::Least;
use crate::{Code, Error, Result};

/// Where a figure went, and how it was drawn. Lengths are in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PaintedFigure {
    /// Its index among the job's figures.
    pub figure: usize,
    /// Its page, from 1.
    pub page: usize,
    /// From its own square to the trimmed page, whose origin is at the top left.
    pub transform: Affine,
    /// The side of its own square.
    pub side: f64,
    pub least: Least,
    /// Whether none of it is clipped or off the page.
    pub whole: bool,
}

/// Whether a PDF keeps its links and bookmarks. Printers that bind refuse both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Navigation {
    None,
    Links,
}

/// Pages that are laid out and painted. Cheap to clone.
#[derive(Debug, Clone, Default)]
pub(crate) struct Document {
    pub(super) pages: Vec<Page>,
    pub(super) info: DocumentInfo,
    pub(super) placed: Vec<PaintedFigure>,
    pub(super) warnings: Vec<Error>,
}

impl Document {
    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Every figure on the pages, in the order of the pages.
    pub(crate) fn placed(&self) -> &[PaintedFigure] {
        &self.placed
    }

    /// What is doubtful, but did not stop the typesetting.
    pub(crate) fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    pub(crate) fn warn(&mut self, warning: Error) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The trimmed width and height, in points, of a page from 1.
    pub(crate) fn page_size(&self, page: usize) -> (f64, f64) {
        let size = self.pages[page - 1].frame.size();
        (size.x.to_pt(), size.y.to_pt())
    }

    /// The width and height, in points, of a page from 1 with its bleed.
    pub(crate) fn sheet_size(&self, page: usize) -> (f64, f64) {
        let page = &self.pages[page - 1];
        let size = page.frame.size() + page.bleed.sum_by_axis();
        (size.x.to_pt(), size.y.to_pt())
    }

    /// Fails unless each of the first `count` figures stands whole on a page.
    pub(crate) fn check_placed(&self, count: usize) -> Result<()> {
        if let Some(cropped) = self.placed.iter().find(|placed| !placed.whole) {
            let message = format!("a grid on page {} is cropped", cropped.page);
            return Err(Error::failed(Code::Template, message)
                .hint("the template must keep all of it on the page"));
        }
        let mut seen = vec![false; count];
        for placed in self.placed.iter().filter(|placed| placed.figure < count) {
            seen[placed.figure] = true;
        }
        let Some(first) = seen.iter().position(|seen| !seen) else {
            return Ok(());
        };
        let lost = seen.iter().filter(|seen| !**seen).count();
        Err(Error::failed(
            Code::Template,
            format!("the template leaves out {lost} of the {count} grids"),
        )
        .hint(format!(
            "it must call `sudoku({first}, ..)`, and so for every figure"
        )))
    }

    /// The same pages always give the same bytes: no date, version or path is written.
    pub(crate) fn pdf(&self, navigation: Navigation) -> Result<Vec<u8>> {
        self.written(navigation, PdfStandards::default())
    }

    /// The same in the oldest version that typst writes, which PDF/X is made from.
    pub(crate) fn oldest_pdf(&self) -> Result<Vec<u8>> {
        self.written(
            Navigation::None,
            PdfStandards::new(&[PdfStandard::V_1_4]).expect("it is one version"),
        )
    }

    fn written(&self, navigation: Navigation, standards: PdfStandards) -> Result<Vec<u8>> {
        let mut pages = self.pages.clone();
        if navigation == Navigation::None {
            for page in &mut pages {
                strip_navigation(&mut page.frame);
            }
        }
        let options = PdfOptions {
            creator: Smart::Custom(Some(env!("CARGO_PKG_NAME").into())),
            // The tags would have to be laid out with the grids, which are painted afterwards.
            tagged: false,
            standards,
            ..PdfOptions::default()
        };
        let file = typst_pdf::pdf(
            &PagedDocument::new(pages.into(), self.info.clone()),
            &options,
        );
        forget();
        file.map_err(|errors| {
            let why = errors.first().map_or("", |error| error.message.as_str());
            Error::new(format!("cannot write the PDF: {why}"))
        })
    }

    /// A picture of a page from 1, as trimmed.
    pub(crate) fn png(&self, page: usize, dpi: f64) -> Result<Vec<u8>> {
        let found = page.checked_sub(1).and_then(|index| self.pages.get(index));
        let found = found.ok_or_else(|| {
            Error::new(format!(
                "there is no page {page} among {}",
                self.pages.len()
            ))
        })?;
        let file = raster::png(found, dpi);
        forget();
        file
    }

    /// A picture of the first page, with texts under PNG's keywords.
    pub(crate) fn described_png(&self, dpi: f64, texts: &[(&str, &str)]) -> Result<Vec<u8>> {
        let file = raster::described_png(&self.pages[0], dpi, texts);
        forget();
        file
    }

    /// A document for each page. Their figures keep the indices of this job, and the first has its warnings.
    pub(crate) fn into_leaves(mut self) -> Vec<Self> {
        let leaf = |(page, number): (Page, usize)| {
            let placed = self.placed.iter().filter(|it| it.page == number);
            Self {
                pages: vec![Page { number: 1, ..page }],
                info: self.info.clone(),
                placed: placed.map(|it| PaintedFigure { page: 1, ..*it }).collect(),
                warnings: std::mem::take(&mut self.warnings),
            }
        };
        self.pages.into_iter().zip(1..).map(leaf).collect()
    }

    /// Sets the title among the properties of its PDF.
    pub(crate) fn entitle(&mut self, title: &str) {
        self.info.title = Some(title.into());
    }

    /// The same as plain pixels.
    pub(crate) fn pixels(&self, page: usize, dpi: f64) -> Result<RgbImage> {
        let pixels = raster::pixels(&self.pages[page - 1], dpi);
        forget();
        pixels
    }

    /// Lays the first page of `other` over the first of these.
    pub(crate) fn overlay(&mut self, other: &Self, (x, y): (f64, f64)) {
        self.pages[0].frame.push_frame(
            Point::new(Abs::pt(x), Abs::pt(y)),
            other.pages[0].frame.clone(),
        );
    }

    /// A page for each of these upright strips of the first, which start so far from its left edge.
    pub(crate) fn strips(&self, starts: &[f64], width: f64) -> Self {
        let whole = &self.pages[0];
        let strip = |&start: &f64| {
            let mut frame = Frame::hard(Size::new(Abs::pt(width), whole.frame.height()));
            frame.push_frame(Point::with_x(Abs::pt(-start)), trimmed(whole));
            frame.clip(Curve::rect(frame.size()));
            Page {
                frame,
                bleed: Sides::default(),
                ..whole.clone()
            }
        };
        Self {
            pages: starts.iter().map(strip).collect(),
            placed: Vec::new(),
            ..self.clone()
        }
    }

    /// Puts the pages of `other` after these. Its figures keep the indices of their own job, and
    /// its links their page numbers.
    pub(crate) fn append(&mut self, other: Self) {
        let before = self.pages.len();
        if before == 0 {
            self.info = other.info;
        }
        self.placed
            .extend(other.placed.iter().map(|placed| PaintedFigure {
                page: placed.page + before,
                ..*placed
            }));
        self.pages.extend(other.pages);
        for warning in other.warnings {
            self.warn(warning);
        }
    }

    /// The same pages in order, given the number that each should have.
    pub(crate) fn sorted(mut self, numbers: &[usize]) -> Self {
        let mut pages: Vec<_> = numbers.iter().zip(self.pages).collect();
        pages.sort_by_key(|&(number, _)| number);
        self.pages = pages.into_iter().map(|(_, page)| page).collect();
        (self.placed.iter_mut()).for_each(|placed| placed.page = numbers[placed.page - 1]);
        self.placed.sort_by_key(|placed| placed.page);
        self
    }

    /// Two pages to a side, in the order for printing on both sides, folding and stapling.
    /// Blank pages at the end fill the last sheet.
    pub(crate) fn booklet(&self, is_bound_right: bool) -> Self {
        let mut booklet = Self {
            pages: Vec::new(),
            placed: Vec::new(),
            ..self.clone()
        };
        let Some(first) = self.pages.first() else {
            return booklet;
        };
        let half = first.frame.size();
        for mut pair in imposition(self.pages.len()) {
            if is_bound_right {
                pair.reverse();
            }
            let mut frame = Frame::hard(Size::new(half.x * 2.0, half.y));
            for (number, left) in pair.into_iter().zip([Abs::zero(), half.x]) {
                let Some(page) = self.pages.get(number - 1) else {
                    continue;
                };
                frame.push_frame(Point::with_x(left), trimmed(page));
                let on_page = self.placed.iter().filter(|placed| placed.page == number);
                booklet.placed.extend(on_page.map(|placed| PaintedFigure {
                    page: booklet.pages.len() + 1,
                    transform: placed.transform.then_translate((left.to_pt(), 0.0).into()),
                    ..*placed
                }));
            }
            booklet.pages.push(Page {
                frame,
                bleed: Sides::default(),
                fill: Smart::Auto,
                numbering: None,
                ..first.clone()
            });
        }
        booklet
    }
}

/// The left and right page of each side of each sheet, outermost sheet first.
fn imposition(page_count: usize) -> impl Iterator<Item = [usize; 2]> {
    let padded = page_count.next_multiple_of(4);
    (1..=padded / 2).map(move |low| {
        let high = padded + 1 - low;
        if low % 2 == 1 {
            [high, low]
        } else {
            [low, high]
        }
    })
}

/// A page with its background, and without links, whose targets are no longer where they were.
fn trimmed(page: &Page) -> Frame {
    let mut frame = page.frame.clone();
    strip_navigation(&mut frame);
    if let Some(fill) = page.fill_or_transparent() {
        frame.fill(fill);
    }
    frame
}

/// Bookmarks are made from the tags that headings leave in a frame.
fn strip_navigation(frame: &mut Frame) {
    frame.retain(|item| {
        // Entering a painted group would copy it, and it holds neither.
        if let FrameItem::Group(group) = item
            && Slot::of(group).is_none()
        {
            strip_navigation(&mut group.frame);
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folded_sheets_read_in_order() {
        let sides: Vec<_> = imposition(6).collect();
        assert_eq!(sides, [[8, 1], [2, 7], [6, 3], [4, 5]]);
    }
}
