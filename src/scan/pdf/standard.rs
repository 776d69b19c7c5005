//! A file against the rules of PDF/X-1a:2001 for its structure. Its pages tell of colours and fonts.

use std::collections::BTreeSet;

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object};

use super::guard::guarded;

const CLAIM: &[u8] = b"GTS_PDFXConformance";

/// Keys that nothing may have, and what they bring.
const BARRED_KEYS: [(&str, &str); 10] = [
    ("AA", "an action"),
    ("OpenAction", "an action"),
    ("JS", "JavaScript"),
    ("JavaScript", "JavaScript"),
    ("OPI", "an OPI reference"),
    ("Ref", "a reference to another file"),
    ("EF", "an embedded file"),
    ("SeparationInfo", "a page that is separated already"),
    ("OCProperties", "layers"),
    ("HalftoneName", "a named halftone"),
];

/// The same for names, wherever they are a type or a filter.
const BARRED_NAMES: [(&str, &str); 8] = [
    ("ObjStm", "an object stream"),
    ("LZWDecode", "LZW compression"),
    ("JBIG2Decode", "a JBIG2 image"),
    ("JPXDecode", "a JPEG 2000 image"),
    ("PS", "PostScript"),
    ("Transparency", "a transparency group"),
    ("Action", "an action"),
    ("Filespec", "a reference to another file"),
];

/// Each rule that the file breaks, as the end of a sentence that starts "it". `None` if it does not
/// say that it is PDF/X-1a.
pub(crate) fn pdf_x_faults(pdf: &[u8]) -> Option<Vec<String>> {
    pdf.windows(CLAIM.len()).find(|it| *it == CLAIM)?;
    let Ok(Ok(file)) = guarded(|| Ok(Document::load_mem(pdf))) else {
        return Some(vec!["has a structure that cannot be read".into()]);
    };
    let info = file
        .trailer
        .get_deref(b"Info", &file)
        .and_then(Object::as_dict)
        .ok()?;
    text(info, "GTS_PDFXConformance").filter(|it| it.starts_with(b"PDF/X-1a:2001"))?;
    let mut faults = labels(&file, info);
    let pages = file
        .page_iter()
        .filter_map(|id| file.get_dictionary(id).ok());
    let mut found: BTreeSet<_> = pages.filter_map(|page| page_fault(&file, page)).collect();
    file.objects
        .values()
        .for_each(|it| add_barred(it, &mut found));
    faults.extend(found.into_iter().map(|it| format!("has {it}")));
    Some(faults)
}

fn text<'a>(dict: &'a Dictionary, key: &str) -> Option<&'a [u8]> {
    dict.get(key.as_bytes())
        .ok()?
        .as_str()
        .ok()
        .filter(|it| !it.is_empty())
}

fn name<'a>(dict: &'a Dictionary, key: &str) -> Option<&'a [u8]> {
    dict.get(key.as_bytes()).ok()?.as_name().ok()
}

fn dicts<'a>(
    file: &'a Document,
    holder: &'a Dictionary,
    key: &str,
) -> impl Iterator<Item = &'a Dictionary> + use<'a> {
    let items = holder
        .get_deref(key.as_bytes(), file)
        .and_then(Object::as_array);
    items
        .into_iter()
        .flatten()
        .filter_map(|it| file.dereference(it).ok()?.1.as_dict().ok())
}

fn labels(file: &Document, info: &Dictionary) -> Vec<String> {
    let intents = file
        .catalog()
        .into_iter()
        .flat_map(|it| dicts(file, it, "OutputIntents"));
    let intents: Vec<_> = intents
        .filter(|it| name(it, "S") == Some(b"GTS_PDFX"))
        .collect();
    let is_defined = |it: &Dictionary| {
        text(it, "OutputConditionIdentifier").is_some()
            && (it.has(b"RegistryName") || it.has(b"DestOutputProfile"))
    };
    let rules = [
        (
            file.version.as_str() <= "1.3",
            "is of a later version than PDF 1.3",
        ),
        (
            !file.was_encrypted() && !file.is_encrypted(),
            "is encrypted",
        ),
        (file.trailer.has(b"ID"), "has no identifier"),
        (
            matches!(
                file.reference_table.cross_reference_type,
                XrefType::CrossReferenceTable
            ),
            "has a cross-reference stream",
        ),
        (
            text(info, "GTS_PDFXVersion") == Some(b"PDF/X-1:2001"),
            "names another version of PDF/X",
        ),
        (text(info, "Title").is_some(), "has no title"),
        (
            ["CreationDate", "ModDate"]
                .iter()
                .all(|it| text(info, it).is_some()),
            "lacks the date of its making or of its last change",
        ),
        (
            matches!(name(info, "Trapped"), Some(b"True" | b"False")),
            "does not say whether it is trapped",
        ),
        (
            matches!(intents[..], [only] if is_defined(only)),
            "does not name one printing condition",
        ),
    ];
    rules
        .into_iter()
        .filter(|(holds, _)| !holds)
        .map(|it| it.1.into())
        .collect()
}

/// Left, bottom, right and top.
fn edges(file: &Document, holder: &Dictionary, key: &str) -> Option<[f32; 4]> {
    let numbers = holder
        .get_deref(key.as_bytes(), file)
        .ok()?
        .as_array()
        .ok()?;
    let numbers: Vec<f32> = numbers.iter().filter_map(|it| it.as_float().ok()).collect();
    let [a, b, c, d] = numbers.try_into().ok()?;
    Some([a.min(c), b.min(d), a.max(c), b.max(d)])
}

fn page_fault(file: &Document, page: &Dictionary) -> Option<&'static str> {
    let lineage = std::iter::successors(Some(page), |&it| {
        it.get_deref(b"Parent", file).ok()?.as_dict().ok()
    });
    // A damaged tree of pages can go round.
    let sheet = lineage.take(64).find_map(|it| edges(file, it, "MediaBox"));
    let Some(trim) = edges(file, page, "TrimBox").xor(edges(file, page, "ArtBox")) else {
        return Some("a page without a trim box, or with an art box too");
    };
    let bleed = edges(file, page, "BleedBox").unwrap_or(trim);
    let holds = |outer: [f32; 4], inner: [f32; 4]| {
        (0..2).all(|at| outer[at] <= inner[at] + 0.01 && inner[at + 2] <= outer[at + 2] + 0.01)
    };
    if !holds(bleed, trim) || sheet.is_none_or(|it| !holds(it, bleed)) {
        return Some("a page whose trim box, bleed box and sheet do not lie inside each other");
    }
    let meets_bleed =
        |it: [f32; 4]| (0..2).all(|at| it[at] < bleed[at + 2] && bleed[at] < it[at + 2]);
    let mut notes =
        dicts(file, page, "Annots").filter(|it| name(it, "Subtype") != Some(b"TrapNet"));
    notes
        .any(|it| edges(file, it, "Rect").is_some_and(meets_bleed))
        .then_some("a link or another annotation on a page")
}

fn add_barred(object: &Object, found: &mut BTreeSet<&'static str>) {
    let dict = match object {
        Object::Dictionary(dict) => dict,
        Object::Stream(stream) => &stream.dict,
        Object::Array(items) => return items.iter().for_each(|it| add_barred(it, found)),
        _ => return,
    };
    found.extend(
        BARRED_KEYS
            .iter()
            .filter(|it| dict.has(it.0.as_bytes()))
            .map(|it| it.1),
    );
    let values = ["Type", "Subtype", "Subtype2", "S", "Filter"]
        .into_iter()
        .filter_map(|key| dict.get(key.as_bytes()).ok());
    let names = values.flat_map(|it| {
        it.as_array()
            .map_or(std::slice::from_ref(it), Vec::as_slice)
    });
    for name in names.filter_map(|it| it.as_name().ok()) {
        found.extend(
            BARRED_NAMES
                .iter()
                .filter(|it| it.0.as_bytes() == name)
                .map(|it| it.1),
        );
    }
    let is_curve = |key: &str| {
        dict.has(key.as_bytes()) && !matches!(name(dict, key), Some(b"Default" | b"Identity"))
    };
    found.extend((is_curve("TR") || is_curve("TR2")).then_some("a transfer curve"));
    let halftone = dict.get(b"HalftoneType").and_then(Object::as_i64);
    found.extend(
        halftone
            .is_ok_and(|it| it != 1 && it != 5)
            .then_some("a halftone of a barred type"),
    );
    let prints = dict.get(b"DefaultForPrinting").and_then(Object::as_bool);
    found.extend(
        prints
            .is_ok_and(|it| it)
            .then_some("an alternate image that prints"),
    );
    dict.iter().for_each(|(_, value)| add_barred(value, found));
}
