//! The tiles of loose picture sudokus: under a lone grid, or else on sheets of their own.

use super::heading::Heading;
use super::pages::SheetPages;
use crate::page::inputs::GridPages;
use crate::page::{Arrangement, Frame, TilePacker, TileStrip, has_tiles};

impl SheetPages<'_> {
    /// The largest arrangement of a page's one puzzle that leaves room for its tiles, and those.
    pub(super) fn with_tiles_under(
        &self,
        index: usize,
        arranged: impl Fn(&Frame) -> Option<Arrangement>,
    ) -> Option<(Arrangement, Vec<TileStrip>)> {
        let figure = &self.cards[index].figure;
        (self.sheet.per_page == 1 && has_tiles(figure, self.sheet.tiles)).then_some(())?;
        (55..=90).rev().step_by(2).find_map(|percent| {
            let body_height = self.frame.body_height * f64::from(percent) / 100.0;
            let arrangement = arranged(&Frame {
                body_height,
                ..self.frame
            })?;
            let mut packer = TilePacker::new(&self.frame, body_height + self.frame.gap);
            packer.add((index, figure), None, arrangement.side);
            let [strips] = packer.pages.try_into().ok()?;
            Some((arrangement, strips))
        })
    }

    pub(super) fn add_tiles(&mut self) {
        let (frame, words) = (self.frame, &self.words);
        let aside = ("title", [words.get("picture-tiles-note"), ""]);
        let heading = Heading::new(words.get("picture-tiles"), aside, &frame, &self.faces);
        let mut packer = TilePacker::new(&frame, heading.height);
        for &(index, side) in &self.untiled {
            let figure = &self.cards[index].figure;
            if has_tiles(figure, self.sheet.tiles) {
                packer.add((index, figure), self.number(index), side);
            }
        }
        for strips in packer.pages {
            let blank = GridPages::bare(self.groups[0].1.arrangement.clone());
            self.add("tiles", blank, heading.clone(), &[], strips);
        }
    }
}
