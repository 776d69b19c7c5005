//! A user's picture.

mod flatten;
mod profiles;
mod separation;
mod set;

use image::RgbImage;
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterImage};

use super::{Document, Fonts, Template, TypesetJob, typeset};
use crate::model::Place;
use crate::printer::INCH;
use crate::{Error, Result};
pub(super) use profiles::drop_ink_profiles;
pub(crate) use profiles::without_ink_profiles;
pub(super) use separation::separate_images;

/// A page that is exactly a drawing.
const DRAWING: Template = Template::Embedded(&[(
    "drawing.typ",
    "#page(width: auto, height: auto, margin: 0pt, image(sys.inputs.picture-files.first()))",
)]);

/// A picture file that is known to be readable.
#[derive(Debug, Clone)]
pub(crate) struct Picture {
    name: String,
    bytes: Bytes,
    pixels: Option<(u32, u32)>,
    proportions: f64,
}

impl Picture {
    /// The PNG, JPEG, GIF, WebP, SVG or PDF in `bytes`, from the file `name`.
    pub(crate) fn new(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let mut picture = Self {
            name: name.to_owned(),
            bytes: Bytes::new(bytes),
            pixels: None,
            proportions: 1.0,
        };
        picture.measure().map_err(|why| {
            Error::new(format!("the picture cannot be read: {why}"))
                .hint("save it as PNG, JPEG, SVG or PDF")
                .at(Place::file(name))
        })?;
        Ok(picture)
    }

    /// Decoding finds a damaged file early, and turns a photograph as its camera asks.
    fn measure(&mut self) -> Result<(), String> {
        let (width, height) = match ImageFormat::detect(&self.bytes) {
            None => return Err("it is of an unknown kind".into()),
            Some(ImageFormat::Raster(format)) => {
                let image = RasterImage::plain(self.bytes(), format)?;
                self.pixels = Some((image.width(), image.height()));
                (image.width().into(), image.height().into())
            }
            Some(ImageFormat::Vector(_)) => self
                .alone()
                .map_err(|error| error.message().to_owned())?
                .page_size(1),
        };
        self.proportions = width / height;
        Ok(())
    }

    fn alone(&self) -> Result<Document> {
        typeset(&TypesetJob {
            pictures: std::slice::from_ref(self),
            ..TypesetJob::new(DRAWING, &(), &Fonts::default())
        })
    }

    /// As it prints on white paper, with so many pixels on its longer side.
    fn on_white(&self, pixels: u32) -> Result<RgbImage> {
        let page = self.alone()?;
        let (width, height) = page.page_size(1);
        page.pixels(1, INCH * f64::from(pixels) / width.max(height))
            .map_err(|error| error.at(Place::file(self.name.as_str())))
    }

    /// The name of its file.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Its width and height, unless it is a drawing, which is sharp at any size.
    pub(crate) fn pixels(&self) -> Option<(u32, u32)> {
        self.pixels
    }

    /// Its width divided by its height.
    pub(crate) fn proportions(&self) -> f64 {
        self.proportions
    }

    pub(super) fn bytes(&self) -> Bytes {
        self.bytes.clone()
    }
}
