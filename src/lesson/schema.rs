//! A JSON Schema for lessons and packs, from the same tables as the reader.
//!
//! It describes the tidy way to write each thing. The reader forgives more.

use serde_json::{Map, Value as Json, json};

use super::keys::KEYS;
use super::{pack, teacher};
use crate::activity::{KINDS, Kind};
use crate::game::Entry;
use crate::game::catalogue;
use crate::setting::{Declaration, Shape};
use crate::templates::Templates;
use crate::words::Languages;

pub fn schema() -> Json {
    let names = |names: Vec<&str>, about: Vec<&str>| json!({"enum": names, "enumDescriptions": about});
    let games = [names(
        catalogue::games().map(|entry| entry.name).collect(),
        catalogue::games().map(|entry| entry.about).collect(),
    )];
    let kinds = [names(
        KINDS.iter().map(|kind| kind.name).collect(),
        KINDS.iter().map(|kind| kind.about).collect(),
    )];
    let with_settings: Map<String, Json> = KINDS
        .iter()
        .map(|kind| (kind.name.to_owned(), activity(kind)))
        .collect();
    let one_kind = json!({"type": "object", "properties": with_settings, "additionalProperties": false, "minProperties": 1, "maxProperties": 1});
    let (mut lesson, mut pack) =
        (object(KEYS.iter().copied()), object(pack::KEYS.iter().copied()));
    (lesson["required"], pack["required"]) = (json!(["activities"]), json!(["lessons"]));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A coldpress lesson or pack",
        "if": {"required": ["lessons"]},
        "then": pack,
        "else": lesson,
        "definitions": {
            "game": {"anyOf": games.into_iter().chain(catalogue::games().map(game)).collect::<Vec<_>>()},
            "activity": {"anyOf": kinds.into_iter().chain([one_kind]).collect::<Vec<_>>()},
            "text": {"anyOf": [
                {"type": ["string", "number", "boolean"]},
                {"type": "object", "minProperties": 1, "propertyNames": {"pattern": "^[a-z]{2}(-[A-Za-z]+)?$"}, "additionalProperties": {"type": ["string", "number"]}},
            ]},
        },
    })
}

fn defined(name: &str) -> Json {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn list_of(members: Json) -> Json {
    json!({"type": "array", "items": members, "minItems": 1})
}

fn object<'s>(table: impl IntoIterator<Item = &'s Declaration>) -> Json {
    let property = |setting: &Declaration| {
        // In this draft, whatever stands beside a reference is ignored.
        let shape = shape(setting);
        let mut property =
            if shape.get("$ref").is_some() { json!({"allOf": [shape]}) } else { shape };
        property["description"] = setting.about.into();
        (setting.name.to_owned(), property)
    };
    json!({"type": "object", "properties": table.into_iter().map(property).collect::<Map<_, _>>(), "additionalProperties": false})
}

fn game(entry: &'static Entry) -> Json {
    let mut game = object(entry.all_settings());
    game["properties"]["name"] = json!({"const": entry.name, "description": entry.about});
    game["required"] = json!(["name"]);
    game
}

fn activity(kind: &Kind) -> Json {
    let settings = kind.settings();
    let shorthand = settings
        .iter()
        .any(|setting| setting.name == "text")
        .then(|| defined("text"));
    let ways: Vec<Json> = [object(settings), json!({"type": "null"})]
        .into_iter()
        .chain(shorthand)
        .collect();
    json!({"description": kind.about, "anyOf": ways})
}

fn shape(setting: &Declaration) -> Json {
    // Editors read YAML 1.2, in which `yes` and `no` are words.
    let flag = json!({"enum": [true, false, "yes", "no"]});
    let groups = list_of(json!({"type": ["string", "integer"]}));
    match setting.shape {
        Shape::Number(least, most) => {
            json!({"type": "integer", "minimum": least, "maximum": most})
        }
        Shape::Flag => flag,
        Shape::Word(words) => json!({"enum": words()}),
        Shape::Text => defined("text"),
        Shape::Groups => json!({"anyOf": [groups, {"type": ["string", "integer"]}]}),
        Shape::FlagOrGroups => json!({"anyOf": [flag, groups]}),
        Shape::NumbersOr(words) if words().is_empty() => {
            list_of(json!({"type": "integer", "minimum": 1}))
        }
        Shape::NumbersOr(words) => {
            json!({"anyOf": [list_of(json!({"type": "integer", "minimum": 1})), {"enum": words()}]})
        }
        Shape::Positions => list_of(list_of(json!({"type": "integer", "minimum": 0}))),
        Shape::Vectors(least, most) => {
            let vectors = json!({"type": "array", "items": list_of(json!({"type": "integer", "minimum": least, "maximum": most}))});
            json!({"anyOf": [vectors, {"const": "none"}]})
        }
        Shape::Nested => nested(setting.name),
    }
}

/// The shape of a setting that its owner reads for itself.
fn nested(name: &str) -> Json {
    let templates = Templates::built_in();
    // A user's templates may have more languages and proofs.
    let suggesting = |known: Vec<&str>| json!({"type": "string", "examples": known});
    match name {
        "activities" => list_of(defined("activity")),
        "game" => defined("game"),
        "games" => {
            json!({"type": "array", "items": defined("game"), "minItems": 2, "maxItems": 2})
        }
        "ages" => {
            json!({"anyOf": [{"type": "integer", "minimum": 5, "maximum": 18}, {"type": "string", "pattern": "[0-9]"}], "examples": ["8-10"]})
        }
        "language" => suggesting(Languages::new(templates.clone()).codes()),
        "proof" => suggesting(templates.proofs()),
        "teacher" => object(teacher::KEYS.iter().copied()),
        "listen-for" => list_of(object(teacher::EXCHANGE.iter().copied())),
        "lessons" => list_of(json!({"type": "string"})),
        _ => json!({"type": "string"}),
    }
}
