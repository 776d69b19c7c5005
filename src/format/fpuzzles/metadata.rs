//! What SudokuPad adds to the JSON: a `metadata` object, and cages that hold `name: text`.

use serde_json::Value;

use crate::format::{json, rule_names};

/// The document with the notes in those taken out, and what they say of the puzzle and of its
/// rules put under the usual keys.
pub(super) fn lifted(document: &Value) -> Value {
    let mut fields = document.as_object().cloned().unwrap_or_default();
    let mut notes: Vec<(String, Value)> = Vec::new();
    if let Some(Value::Object(metadata)) = fields.get_mut("metadata") {
        notes.extend(std::mem::take(metadata));
    }
    for key in ["cage", "killercage"] {
        if let Some(Value::Array(cages)) = fields.get_mut(key) {
            cages.retain(|cage| {
                // The cells of a killer cage differ, whatever its value.
                let binds = key == "killercage" && json::list(&cage["cells"]).len() > 1;
                let note = note(cage).filter(|_| !binds);
                note.map(|note| notes.push(note)).is_none()
            });
        }
    }
    for (name, value) in notes {
        let is_rule = rule_names::of_key(&name).is_some() || super::is_clue_key(&name);
        match &*name {
            "rules" | "ruleset" => {
                let before = fields.remove("ruleset").unwrap_or_default();
                let parts = [&before, &value].into_iter().chain(json::list(&value));
                let text: Vec<&str> = parts.filter_map(Value::as_str).collect();
                fields.insert("ruleset".into(), text.join("\n").into());
            }
            _ if fields.get(&name).is_some_and(json::is_set) => {}
            "title" | "author" | "solution" => drop(fields.insert(name, value)),
            _ if is_rule && (value.is_array() || value.is_object()) => {
                fields.insert(name, value);
            }
            // A switch that we do not know may be a rule, as `norowcol` is.
            _ if value == true || value == "true" || is_rule && json::is_on(&value) => {
                fields.insert(name, true.into());
            }
            _ => {}
        }
    }
    fields.into()
}

/// The name and the text of a cage that is not drawn.
fn note(cage: &Value) -> Option<(String, Value)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains(' ');
    let shows = |key: &&str| json::is_set(&cage[key]) && cage[key] != "#00000000";
    let is_drawn = json::is_set(&cage["cells"]) && ["fontC", "outlineC"].iter().any(shows);
    (is_name && !is_drawn).then(|| (name.to_ascii_lowercase(), text.trim().into()))
}
