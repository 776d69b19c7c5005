//! The colour spaces and the transparency that a page uses, which hayro's painting hides.

use std::collections::HashMap;

use hayro_interpret::hayro_syntax::content::UntypedIter;
use hayro_interpret::hayro_syntax::object::{Dict, Name, Object, ObjectIdentifier, Stream};
use hayro_interpret::hayro_syntax::page::Resources;

use super::integrity;
use crate::Result;
use crate::scan::allowance::Allowance;
use crate::scan::measures::Colors;

/// How deep forms, patterns and colour spaces are followed into each other.
const MOST_DEPTH: usize = 16;
/// Components that differ by less are those of a grey.
const NEUTRAL: f32 = 0.01;

/// The colours of the forms and patterns of a file, which pages share.
#[derive(Default)]
pub(super) struct Palette(HashMap<ObjectIdentifier, Colors>);

/// What the numbers of a colour stand for.
#[derive(Clone, Copy, Default)]
struct Space {
    /// What using it means, where any of its colours may occur.
    colors: Colors,
    /// Whether its numbers are red, green and blue, or the four inks.
    is_process: bool,
}

impl Palette {
    /// The colours of a page's `content`.
    pub fn of_page(
        &mut self,
        content: &[u8],
        resources: &Resources<'_>,
        allowance: &Allowance,
    ) -> Result<Colors> {
        self.of_content(content, resources, allowance, 0)
    }

    fn of_content(
        &mut self,
        content: &[u8],
        resources: &Resources<'_>,
        allowance: &Allowance,
        depth: usize,
    ) -> Result<Colors> {
        let mut found = Colors::default();
        // For filling and for stroking, and those that `q` has saved.
        let (mut spaces, mut saved) = ([Space::default(); 2], Vec::new());
        let mut instructions = UntypedIter::new(content);
        while let Some(instruction) = instructions.next() {
            allowance.spend(1)?;
            let operator = &**instruction.operator;
            let pen = usize::from(operator.first().is_some_and(u8::is_ascii_uppercase));
            let last = instruction.operands().last();
            let solid = |space: Space| {
                let numbers = instruction
                    .operands()
                    .filter_map(|it| it.clone().into_f32());
                space.solid(&numbers.collect::<Vec<_>>())
            };
            found |= match (operator, last) {
                (b"q", _) => {
                    saved.push(spaces);
                    continue;
                }
                (b"Q", _) => {
                    spaces = saved.pop().unwrap_or(spaces);
                    continue;
                }
                (b"cs" | b"CS", Some(name)) => {
                    spaces[pen] = Space::of(name, resources, 0);
                    solid(spaces[pen])
                }
                (b"rg" | b"RG", _) => solid(Space::RGB),
                (b"k" | b"K", _) => solid(Space::CMYK),
                (b"scn" | b"SCN", Some(Object::Name(name))) => match resources.get_pattern(name) {
                    Some(Object::Stream(tile)) => {
                        self.of_form(&tile, resources, allowance, depth)?
                    }
                    Some(Object::Dict(pattern)) => shading(pattern.get(b"Shading"), resources),
                    _ => continue,
                },
                (b"sc" | b"SC" | b"scn" | b"SCN", _) => solid(spaces[pen]),
                (b"sh", Some(Object::Name(name))) => {
                    shading(resources.get_shading(name), resources)
                }
                (b"gs", Some(Object::Name(name))) => Colors {
                    has_transparency: resources.get_ext_g_state(name).is_some_and(is_transparent),
                    ..Colors::default()
                },
                (b"Do", Some(Object::Name(name))) => match resources.get_x_object(name) {
                    Some(it) if it.dict().contains_key(b"Width") => image(it.dict(), resources),
                    Some(form) => self.of_form(&form, resources, allowance, depth)?,
                    None => continue,
                },
                (b"BI", Some(Object::Stream(inline))) => image(inline.dict(), resources),
                _ => continue,
            };
        }
        Ok(found)
    }

    fn of_form<'a>(
        &mut self,
        form: &Stream<'a>,
        outer: &Resources<'a>,
        allowance: &Allowance,
        depth: usize,
    ) -> Result<Colors> {
        if let Some(&known) = self.0.get(&form.obj_id()) {
            return Ok(known);
        }
        if depth == MOST_DEPTH {
            return Ok(Colors::default());
        }
        // A form that draws itself finds this.
        self.0.insert(form.obj_id(), Colors::default());
        let own = form.dict().get(b"Resources").unwrap_or_default();
        let resources = Resources::from_parent(own, outer.clone());
        let colors =
            self.of_content(&integrity::unpack(form)?, &resources, allowance, depth + 1)?;
        self.0.insert(form.obj_id(), colors);
        Ok(colors)
    }
}

impl Space {
    const GREY: Self = Self::new(false, false);
    const RGB: Self = Self::new(true, true);
    const CMYK: Self = Self::new(true, false);

    const fn new(has_hue: bool, has_rgb: bool) -> Self {
        Self {
            colors: Colors {
                has_hue,
                has_rgb,
                has_profile: false,
                has_spot: false,
                has_transparency: false,
            },
            is_process: has_hue,
        }
    }

    fn of(space: &Object<'_>, resources: &Resources<'_>, depth: usize) -> Self {
        let parts: Vec<Object<'_>> = match space {
            _ if depth == MOST_DEPTH => return Self::GREY,
            Object::Array(parts) => parts.iter().take(2).collect(),
            name => vec![name.clone()],
        };
        let Some(Object::Name(family)) = parts.first() else {
            return Self::GREY;
        };
        let profiled = |mut space: Self| {
            space.colors.has_profile = true;
            space
        };
        let opaque = |space: Self| Self {
            is_process: false,
            ..space
        };
        match (&**family, parts.get(1)) {
            (b"DeviceRGB" | b"RGB", _) => Self::RGB,
            (b"DeviceCMYK" | b"CMYK", _) => Self::CMYK,
            (b"CalGray", _) => profiled(Self::GREY),
            (b"CalRGB", _) => profiled(Self::RGB),
            (b"Lab", _) => opaque(profiled(Self::CMYK)),
            (b"ICCBased", Some(Object::Stream(profile))) => match profile.dict().get(b"N") {
                Some(1u8) => profiled(Self::GREY),
                Some(4) => profiled(Self::CMYK),
                _ => profiled(Self::RGB),
            },
            (b"Indexed" | b"I" | b"Pattern", Some(base)) => {
                opaque(Self::of(base, resources, depth + 1))
            }
            (b"Separation", Some(Object::Name(ink))) => Self::of_inks(std::slice::from_ref(ink)),
            (b"DeviceN", Some(Object::Array(inks))) => {
                Self::of_inks(&inks.iter().collect::<Vec<_>>())
            }
            _ => (resources.get_color_space(family))
                .map_or(Self::GREY, |named| Self::of(&named, resources, depth + 1)),
        }
    }

    fn of_inks(inks: &[Name<'_>]) -> Self {
        let is_any_but = |names: &[&str]| inks.iter().any(|ink| !names.contains(&ink.as_str()));
        let mut space = Self::GREY;
        space.colors.has_hue = is_any_but(&["Black", "All", "None"]);
        space.colors.has_spot = is_any_but(&["Cyan", "Magenta", "Yellow", "Black", "All", "None"]);
        space
    }

    /// What using one of its colours means.
    fn solid(self, numbers: &[f32]) -> Colors {
        let has_hue = match *numbers {
            _ if !self.is_process => self.colors.has_hue,
            [red, green, blue] => (red - green).abs().max((green - blue).abs()) > NEUTRAL,
            [cyan, magenta, yellow, _] => cyan.max(magenta).max(yellow) > NEUTRAL,
            _ => false,
        };
        Colors {
            has_hue,
            ..self.colors
        }
    }
}

/// The colours that an image or a shading can have.
fn in_space_of(dict: &Dict<'_>, resources: &Resources<'_>) -> Colors {
    let space = dict.get::<Object<'_>>(b"ColorSpace").or(dict.get(b"CS"));
    space.map_or(Colors::default(), |it| Space::of(&it, resources, 0).colors)
}

fn shading(shading: Option<Object<'_>>, resources: &Resources<'_>) -> Colors {
    match shading {
        Some(Object::Dict(dict)) => in_space_of(&dict, resources),
        Some(Object::Stream(mesh)) => in_space_of(mesh.dict(), resources),
        _ => Colors::default(),
    }
}

fn image(dict: &Dict<'_>, resources: &Resources<'_>) -> Colors {
    let has_own_mask = dict.get::<u8>(b"SMaskInData").is_some_and(|kind| kind > 0);
    Colors {
        has_transparency: dict.contains_key(b"SMask") || has_own_mask,
        ..in_space_of(dict, resources)
    }
}

fn is_transparent(state: Dict<'_>) -> bool {
    let is_faint = |key| state.get::<f32>(key).is_some_and(|opacity| opacity < 1.0);
    let blend = state.get::<Name<'_>>(b"BM");
    is_faint("ca")
        || is_faint("CA")
        || state.get::<Dict<'_>>(b"SMask").is_some()
        || blend.is_some_and(|mode| !matches!(&*mode, b"Normal" | b"Compatible"))
}
