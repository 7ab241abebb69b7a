//! Reads lines, with history and completion at a terminal.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, fs};

use dps::internal::pack::Program;
use dps::internal::world::World;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Helper, highlight, hint, validate};

use super::complete::Vocabulary;
use crate::exit::Result;

/// The tool's own commands, each with the words that may follow it.
pub type Words = &'static [(&'static str, &'static [&'static str])];

pub struct Editor {
    editor: rustyline::Editor<Assistant, DefaultHistory>,
    words: Words,
    /// `None` if the input is not a terminal.
    history: Option<PathBuf>,
}

struct Assistant {
    words: Words,
    program: Program,
    world: World,
}

impl Editor {
    /// The history is kept in `~/.dps/NAME-history`.
    pub fn new(name: &str, words: Words) -> Result<Editor> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let mut editor = rustyline::Editor::with_config(config.build())?;
        let folder =
            env::home_dir().filter(|_| io::stdin().is_terminal()).map(|it| it.join(".dps"));
        let folder = folder.filter(|folder| fs::create_dir_all(folder).is_ok());
        let history = folder.map(|folder| folder.join(format!("{name}-history")));
        if let Some(path) = history.as_ref().filter(|path| path.exists()) {
            editor.load_history(path)?;
        }
        Ok(Editor { editor, words, history })
    }

    /// `None` at the end of the input. Ctrl-C gives an empty line.
    pub fn read(
        &mut self,
        prompt: &str,
        program: &Program,
        world: &World,
    ) -> Result<Option<String>> {
        let (program, world) = (program.clone(), world.clone());
        self.editor.set_helper(Some(Assistant { words: self.words, program, world }));
        let line = self.editor.readline(prompt);
        // A fork that lived on would make the next write copy the world.
        self.editor.set_helper(None);
        if let Some(path) = &self.history {
            // History is a convenience, and no reason to stop.
            _ = self.editor.append_history(path);
        }
        match line {
            Ok(line) => Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned())),
            Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

impl Assistant {
    /// The tool's words that may follow `before`.
    fn own_words(&self, before: &str) -> Vec<&'static str> {
        match before.trim() {
            "" => self.words.iter().map(|(word, _)| *word).collect(),
            first => {
                let entry = self.words.iter().find(|(word, _)| *word == first);
                entry.map(|(_, next)| next.to_vec()).unwrap_or_default()
            }
        }
    }
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let vocabulary = Vocabulary { program: &self.program, world: &self.world };
        let completion = vocabulary.complete(&line[..cursor]);
        let (before, typed) = line[..cursor].split_at(completion.start);
        let own = self.own_words(before).into_iter().filter(|word| word.starts_with(typed));
        let mut words: Vec<String> =
            completion.suggestions.into_iter().map(|it| it.value).collect();
        words.extend(own.map(str::to_owned));
        words.sort();
        words.dedup();
        Ok((completion.start, words))
    }
}

impl hint::Hinter for Assistant {
    type Hint = String;
}

impl highlight::Highlighter for Assistant {}
impl validate::Validator for Assistant {}
impl Helper for Assistant {}
