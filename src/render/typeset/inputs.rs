//! A job's inputs as typst values. Users' text reaches a template only this way, as strings, so it
//! can never become code.

use serde_json::Value as Json;
use typst::foundations::{Array, Dict, Value, dict};

use super::{TypesetJob, accents};
use crate::render::text;

pub(super) struct Inputs {
    pub values: Dict,
    /// Whether some text has an accent that stands alone.
    pub has_accents: bool,
}

impl Inputs {
    pub fn of(job: &TypesetJob) -> Self {
        let mut values = value(&job.inputs).cast::<Dict>().unwrap_or_default();
        let pictures = job.pictures.iter().map(|file| Value::Bytes(file.bytes()));
        values.insert("picture-files".into(), Value::Array(pictures.collect()));
        let digits = job.fonts.grid_font(false).bold;
        let headings = job.fonts.roles().heading.as_ref().map(|heading| {
            let others = job.fonts.families(&[]).0;
            let names = [heading.as_str()]
                .into_iter()
                .chain(others.iter().map(|it| it.as_str()));
            names.map(|it| Value::Str(it.into())).collect::<Array>()
        });
        let typography = dict! {
        "heading-families" => headings,
        "has-rtl" => any_text(&job.inputs, &text::has_right_to_left),
        "digit-family" => digits.font.info().family.as_str(),
        "digit-stroke" => digits.stroke,
        };
        values.insert("typography".into(), Value::Dict(typography));
        Self {
            values,
            has_accents: any_text(&job.inputs, &|text| text.contains(accents::is_accent)),
        }
    }
}

fn any_text(json: &Json, test: &dyn Fn(&str) -> bool) -> bool {
    match json {
        Json::String(text) => test(text),
        Json::Array(items) => items.iter().any(|item| any_text(item, test)),
        Json::Object(fields) => fields.values().any(|field| any_text(field, test)),
        _ => false,
    }
}

fn value(json: &Json) -> Value {
    match json {
        Json::Null => Value::None,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Value::Int(whole),
            None => Value::Float(number.as_f64().unwrap_or_default()),
        },
        Json::String(words) => Value::Str(text::isolated(&text::printable(words)).into()),
        Json::Array(items) => Value::Array(items.iter().map(value).collect()),
        Json::Object(fields) => {
            let field = |(name, json): (&String, _)| (name.as_str().into(), value(json));
            Value::Dict(fields.iter().map(field).collect())
        }
    }
}
