//! The languages on offer. Each is a folder under `words/` in the templates, and is read
//! when it is first needed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::catalogue::Words;
use super::marks::{capitalise, from_markup};
use crate::phrase::Text;
use crate::problem::{Place, Problem, Result};
use crate::spelling::{listed, same, shortened};
use crate::templates::Templates;

/// Every language that some templates have, with those that have been read so far.
pub struct Languages {
    templates: Templates,
    loaded: Mutex<BTreeMap<String, Result<Arc<Words>>>>,
}

impl Languages {
    /// The languages of these templates, none of them read yet.
    pub fn new(templates: Templates) -> Self {
        Self { templates, loaded: Mutex::default() }
    }

    /// The code of each language, in alphabetical order.
    pub fn codes(&self) -> Vec<&str> {
        let folders = self
            .templates
            .paths("words/", ".ftl")
            .filter_map(|path| path.split('/').nth(1));
        Vec::from_iter(
            folders
                .filter(|folder| !folder.contains('.'))
                .collect::<BTreeSet<_>>(),
        )
    }

    /// The language that `typed` names: `es`, `es-MX`, `Spanish` or `Spanish (Mexico)`,
    /// say.
    pub fn find(&self, typed: &str) -> Result<Arc<Words>> {
        let codes = self.codes();
        let bare = typed.split(['-', '_', '(']).next().unwrap_or_default();
        if let Some(code) = [typed, bare]
            .iter()
            .find_map(|typed| codes.iter().find(|code| same(code, typed)))
        {
            return self.load(code);
        }
        for code in &codes {
            let words = self.load(code)?;
            let names = words.plain(&Text::key("language-names"));
            if names.split(',').any(|name| same(name, bare)) {
                return Ok(words);
            }
        }
        Err(Problem::error(format!("coldpress has no words in `{}`", shortened(typed)))
            .hint(format!("the languages on offer are {}", listed(&codes))))
    }

    fn load(&self, code: &str) -> Result<Arc<Words>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded
            .entry(code.to_owned())
            .or_insert_with(|| self.read(code).map(Arc::new))
            .clone()
    }

    fn read(&self, code: &str) -> Result<Words> {
        let misnamed = |_| {
            Problem::error(format!(
                "the folder words/{code} is not named by a language's code"
            ))
            .hint("use two letters, such as `it`")
        };
        let mut bundle =
            FluentBundle::new_concurrent(vec![code.parse().map_err(misnamed)?]);
        // Andika has no glyphs for the isolation marks.
        bundle.set_use_isolating(false);
        bundle
            .add_builtins()
            .and_then(|()| bundle.add_function("CAP", capitalise))
            .map_err(|error| Problem::error(error.to_string()))?;
        let folder = format!("words/{code}/");
        let mut paths: Vec<&str> = self.templates.paths(&folder, ".ftl").collect();
        // A user's own file may redefine single phrases.
        paths.sort_by_key(|path| self.templates.origin(path).is_some());
        // The built-in words come first, so that a user's copy from an earlier release
        // lacks nothing.
        for path in paths.iter().filter(|path| self.templates.origin(path).is_some()) {
            bundle
                .add_resource_overriding(Self::new(Templates::built_in()).phrases(path)?);
        }
        for path in paths {
            bundle.add_resource_overriding(self.phrases(path)?);
        }
        let mut lessons = BTreeMap::new();
        for path in self.templates.paths(&folder, ".json") {
            lessons.append(&mut self.lesson_texts(path)?);
        }
        Ok(Words::new(code, bundle, lessons))
    }

    fn phrases(&self, path: &str) -> Result<FluentResource> {
        let text = self.templates.text(path).unwrap_or_default();
        FluentResource::try_new(from_markup(&text)).map_err(|(resource, errors)| {
            let line =
                Place::within(String::new(), resource.source(), errors[0].pos.start, 0)
                    .line;
            self.damaged(path, &text, line, errors[0].to_string())
        })
    }

    fn lesson_texts(&self, path: &str) -> Result<BTreeMap<String, String>> {
        let text = self.templates.text(path).unwrap_or_default();
        serde_json::from_str(&text)
            .map_err(|error| self.damaged(path, &text, error.line(), error.to_string()))
    }

    fn damaged(&self, path: &str, text: &str, line: usize, why: String) -> Problem {
        let text = text
            .lines()
            .nth(line.saturating_sub(1))
            .unwrap_or_default()
            .to_owned();
        let place = Place {
            file: self.templates.shown(path),
            line,
            column: 1,
            length: text.len(),
            text,
        };
        Problem::error(format!("these words cannot be read: {why}"))
            .hint(
                "compare it with a built-in language, \
                 which `coldpress templates DIR` writes out",
            )
            .at(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ids of a language's messages, and the names of its proofs.
    fn phrases(templates: &Templates, code: &str) -> BTreeSet<String> {
        let folder = format!("words/{code}/");
        let texts: String = templates
            .paths(&folder, ".ftl")
            .map(|path| templates.text(path).unwrap())
            .collect();
        let lines = texts.lines().filter(|line| line.starts_with(char::is_lowercase));
        let ids = lines.map(|line| line.split(' ').next().unwrap().to_owned());
        ids.chain(templates.paths(&folder, ".typ").map(|path| path.replace(&folder, "")))
            .collect()
    }

    #[test]
    fn no_language_lacks_a_phrase_or_a_proof() {
        let templates = Templates::built_in();
        let (english, languages) =
            (phrases(&templates, "en"), Languages::new(templates.clone()));
        assert!(english.len() > 500 && languages.codes().len() >= 4);
        for code in languages.codes() {
            languages.find(code).unwrap();
            let lacking: Vec<String> =
                english.difference(&phrases(&templates, code)).cloned().collect();
            assert!(lacking.is_empty(), "`{code}` lacks {lacking:?}");
        }
    }

    #[test]
    fn a_language_answers_to_its_code_and_its_names() {
        let languages = Languages::new(Templates::built_in());
        for typed in [
            "es",
            "ES",
            "es-MX",
            "es_ES",
            "Spanish",
            "español",
            "espagnol",
            "Spanish (Mexico)",
        ] {
            assert_eq!(languages.find(typed).unwrap().language, "es", "{typed}");
        }
    }
}
