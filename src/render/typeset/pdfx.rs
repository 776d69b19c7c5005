//! What typst cannot write: PDF/X-1a:2001, and the side of a book's binding.

use lopdf::xref::XrefType;
use lopdf::{Document, Object, dictionary};

use super::picture::{drop_ink_profiles, separate_images};
use crate::{Error, Result};

/// A PDF of our own, after a change to its objects.
pub(super) fn rewritten(
    pdf: &[u8],
    change: impl FnOnce(&mut Document) -> lopdf::Result<()>,
) -> Result<Vec<u8>> {
    let failed =
        |cause: &dyn std::fmt::Display| Error::new(format!("cannot write the PDF: {cause}"));
    let mut file = Document::load_mem(pdf).map_err(|cause| failed(&cause))?;
    change(&mut file).map_err(|cause| failed(&cause))?;
    file.prune_objects();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).map_err(|cause| failed(&cause))?;
    Ok(bytes)
}

/// Tells viewers, and the audit, that the first page is a left-hand one.
pub(crate) fn bound_on_the_right(pdf: &[u8]) -> Result<Vec<u8>> {
    rewritten(pdf, |file| {
        let catalog = file.catalog_mut()?;
        catalog.set("ViewerPreferences", dictionary! { "Direction" => "R2L" });
        Ok(())
    })
}

/// Converts the pictures of a PDF 1.4 in printing inks, and labels it. What else breaks the standard
/// stays, so check the result. `date` is `YYYY` or `YYYY-MM-DD`.
pub(crate) fn as_pdf_x(pdf: &[u8], date: &str) -> Result<Vec<u8>> {
    let day = match date.replace('-', "") {
        digits if digits.len() == 8 => digits,
        year if year.len() == 4 => year + "0101",
        _ => "20000101".into(),
    };
    let (text, moment) = (Object::string_literal, format!("D:{day}000000Z"));
    rewritten(pdf, |file| {
        separate_images(file);
        drop_ink_profiles(file);
        file.version = "1.3".into();
        file.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
        for id in file.page_iter().collect::<Vec<_>>() {
            let page = file.get_dictionary_mut(id)?;
            let sheet = page.get(b"MediaBox")?.clone();
            if !page.has(b"TrimBox") {
                page.set("TrimBox", sheet.clone());
            }
            page.set("BleedBox", sheet);
        }
        let info = file.get_dictionary_mut(file.trailer.get(b"Info")?.as_reference()?)?;
        info.set("CreationDate", text(moment.as_str()));
        info.set("ModDate", text(moment.as_str()));
        info.set("Trapped", "False");
        info.set("GTS_PDFXVersion", text("PDF/X-1:2001"));
        info.set("GTS_PDFXConformance", text("PDF/X-1a:2001"));
        // A registered condition needs no profile.
        let intent = dictionary! {
            "Type" => "OutputIntent",
            "S" => "GTS_PDFX",
            "OutputConditionIdentifier" => text("CGATS TR 001"),
            "RegistryName" => text("http://www.color.org"),
            "Info" => text("U.S. Web Coated (SWOP)"),
        };
        let catalog = file.catalog_mut()?;
        catalog.set("OutputIntents", vec![intent.into()]);
        for newer in ["Metadata", "Lang", "MarkInfo", "Version"] {
            catalog.remove(newer.as_bytes());
        }
        Ok(())
    })
}
