//! typst gives every picture a colour profile. Grey and CMYK are amounts of ink, and need none.

use std::cell::RefCell;

use lopdf::{Dictionary, Document, Object};

use crate::Result;
use crate::render::typeset::pdfx::rewritten;

/// The PDF with its grey and CMYK images in device colours, and with no change to their numbers.
pub(crate) fn without_ink_profiles(pdf: &[u8]) -> Result<Vec<u8>> {
    rewritten(pdf, |file| {
        drop_ink_profiles(file);
        Ok(())
    })
}

pub(in crate::render::typeset) fn drop_ink_profiles(file: &mut Document) {
    let images: Vec<_> = (file.objects.iter())
        .filter_map(|(&id, it)| Some((id, device_space(&it.as_stream().ok()?.dict, file)?)))
        .collect();
    for (id, space) in images {
        if let Some(Object::Stream(image)) = file.objects.get_mut(&id) {
            image.dict.set("ColorSpace", space);
        }
    }
    drop_blending_spaces(file);
}

/// A PDF picture is put in a group that blends in RGB, whatever inks it has itself. Only the group
/// of a soft mask needs a space of its own.
fn drop_blending_spaces(file: &mut Document) {
    let masks = RefCell::new(Vec::new());
    file.traverse_objects(|object| {
        let group = object.as_dict().and_then(|mask| mask.get(b"G"));
        masks
            .borrow_mut()
            .extend(group.and_then(Object::as_reference));
    });
    for (id, object) in &mut file.objects {
        if let Object::Stream(form) = object
            && let Ok(Object::Dictionary(group)) = form.dict.get_mut(b"Group")
            && !masks.borrow().contains(id)
        {
            group.remove(b"CS");
        }
    }
}

/// The device's space for an image that has a profile of one or four inks.
fn device_space(image: &Dictionary, file: &Document) -> Option<&'static str> {
    let space = image.get_deref(b"ColorSpace", file).ok()?.as_array().ok()?;
    let [Object::Name(family), profile] = &space[..] else {
        return None;
    };
    let profile = file.dereference(profile).ok()?.1.as_stream().ok()?;
    match (&family[..], profile.dict.get(b"N").ok()?.as_i64().ok()?) {
        (b"ICCBased", 1) => Some("DeviceGray"),
        (b"ICCBased", 4) => Some("DeviceCMYK"),
        _ => None,
    }
}
