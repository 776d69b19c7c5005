//! The fonts and pictures that a book file names.

use super::Files;
use super::table::Reference;
use crate::Result;
use crate::render::typeset::{Fonts, Picture};

pub(super) fn fonts(references: &[Reference], files: &dyn Files) -> Result<Fonts> {
    references.iter().try_fold(Fonts::default(), |fonts, font| {
        let fonts = files.read(&font.path()).and_then(|bytes| fonts.and(bytes));
        fonts.map_err(|error| font.spot.blame(error))
    })
}

pub(super) fn picture(reference: &Reference, files: &dyn Files) -> Result<Picture> {
    let path = reference.path();
    let picture = files
        .read(&path)
        .and_then(|bytes| Picture::new(&path, bytes));
    picture.map_err(|error| reference.spot.blame(error))
}
