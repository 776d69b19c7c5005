//! The fonts and pictures that a book file names.

use super::Files;
use super::file::{Design, Look};
use super::table::Reference;
use crate::Result;
use crate::figure::PictureSet;
use crate::render::typeset::{Fonts, Picture};

pub(super) fn fonts(design: &Design, files: &dyn Files) -> Result<Fonts> {
    let fonts = design
        .fonts
        .iter()
        .try_fold(Fonts::default(), |fonts, font| {
            let fonts = files.read(&font.path()).and_then(|bytes| fonts.and(bytes));
            fonts.map_err(|error| font.spot.blame(error))
        })?;
    fonts
        .check_script(&design.words)
        .map_err(|error| design.language_spot.blame(error))?;
    fonts.cast(design.style.fonts.clone()).map_err(|error| {
        let written = design
            .texts
            .iter()
            .find(|it| error.value("name") == Some(&it.value));
        written
            .map_or(&design.trim_spot, |it| &it.spot)
            .blame(error)
    })
}

/// The user's own pictures of each chapter that has some. A set is read once.
pub(super) fn symbol_pictures(
    looks: &[Look],
    files: &dyn Files,
) -> Result<Vec<Option<PictureSet>>> {
    let paths = |look: &Look| Vec::from_iter(look.pictures.iter().map(Reference::path));
    let mut sets: Vec<Option<PictureSet>> = Vec::new();
    for look in looks {
        let known = sets
            .iter()
            .zip(looks)
            .find(|(_, other)| paths(other) == paths(look));
        let read = |it: &Reference| {
            Ok((
                it.path(),
                files
                    .read(&it.path())
                    .map_err(|error| it.spot.blame(error))?,
            ))
        };
        sets.push(match known {
            Some((set, _)) => set.clone(),
            None if look.pictures.is_empty() => None,
            None => Some(
                PictureSet::new(look.pictures.iter().map(read).collect::<Result<Vec<_>>>()?)
                    .map_err(|error| look.symbols_spot.blame(error))?,
            ),
        });
    }
    Ok(sets)
}

pub(super) fn picture(reference: &Reference, files: &dyn Files) -> Result<Picture> {
    let path = reference.path();
    let picture = files
        .read(&path)
        .and_then(|bytes| Picture::new(&path, bytes));
    picture.map_err(|error| reference.spot.blame(error))
}
