//! The families about what a player has been told, sees and carries.

use super::compare::{Comparison, brief, count_or_exists};
use super::{Check, State, Verdict};
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, OrId, Scalar, records};
use crate::scenario::resolve;
use crate::scenario::screen::{self, Line, Locator, Pattern};

/// How many of the latest messages a failure lists.
const MESSAGES_SHOWN: usize = 5;

records! {
    /// Chat messages in a player's inbox. One must match, unless `count` or `exists` says otherwise.
    pub struct Received {
        required {
            /// The player.
            player: String,
            /// Part of the message, or a regular expression.
            text: Pattern,
        }
        optional {
            /// How many messages match.
            count: Bounds,
            /// Whether any does.
            exists: bool,
        }
    }

    /// How many of an item a player has, in all stacks, the off hand and the armour.
    pub struct Carried {
        required {
            /// The player.
            player: String,
            /// The item.
            id: String,
        }
        optional {
            /// The total. At least one by default.
            count: Bounds,
        }
    }

    /// What a player sees.
    pub struct Screen {
        required {
            /// The player.
            player: String,
        }
        optional {
            /// The title.
            title: Pattern,
            /// The subtitle.
            subtitle: Pattern,
            /// The action bar.
            action_bar: Pattern,
            /// The sidebar's title, or one of its rows written as `name score`.
            sidebar: Pattern,
            /// The name of one of the boss bars.
            boss_bar: Pattern,
            /// The title of the open dialog, book or container.
            gui: Pattern,
            /// Whether one is open.
            gui_open: bool,
            /// A widget that it has.
            widget: OrId<Locator>,
            /// What that widget holds, if it is an input.
            value: Scalar,
        }
    }
}

impl Check for Received {
    fn check(&self, state: State<'_>) -> Verdict {
        let (id, matches) = (resolve::player(state.world, &self.player)?, self.text.compile()?);
        let inbox: Vec<String> =
            screen::messages(state.world, id).map(|it| it.text.plain()).collect();
        let found = inbox.iter().filter(|text| matches(text)).count() as i64;
        let expected = count_or_exists(self.count, self.exists).unwrap_or((1..).into());
        let is_whole = state.world.chat.keeps(state.world.player(id).screen.first_message);
        if expected.contains(found) && (is_whole || expected.contains(i64::MAX)) {
            return Ok(());
        }
        let subject = format!("messages to {} with {}", self.player, self.text);
        let latest = &inbox[inbox.len().saturating_sub(MESSAGES_SHOWN)..];
        let mut notes: Vec<String> =
            latest.iter().map(|text| format!("received: {:?}", brief(text))).collect();
        if !is_whole {
            notes.push("older messages are no longer kept; clear the inbox earlier".to_owned());
        } else if inbox.is_empty() {
            notes.push("the inbox is empty".to_owned());
        }
        Err(Error::failed(format!("{subject}: expected {expected}, found {found}"))
            .edit(|error| error.notes = notes))
    }
}

impl Check for Carried {
    fn check(&self, state: State<'_>) -> Verdict {
        resolve::item(state.world.game, &self.id)?;
        let inventory = screen::Inventory::of(state, resolve::player(state.world, &self.player)?);
        let mut c = Comparison::explaining();
        c.bounds("", self.count.or(Some((1..).into())), inventory.count(&self.id).into());
        c.verdict(format_args!("{} carried by {}", self.id, self.player))
            .map_err(|error| error.note(format!("carries: {}", brief(&inventory))))
    }
}

impl Check for Screen {
    fn check(&self, state: State<'_>) -> Verdict {
        let seen = screen::Screen::of(state, &self.player)?;
        let texts = |line: Option<&Line>| line.iter().map(ToString::to_string).collect::<Vec<_>>();
        let sidebar = seen.sidebar.iter().flat_map(|sidebar| {
            let rows = sidebar.lines.iter().map(|row| format!("{} {}", row.name, row.shown));
            rows.chain([sidebar.title.to_string()])
        });
        let bars = seen.boss_bars.iter().map(|bar| bar.name.to_string());
        let mut c = Comparison::explaining();
        for (name, pattern, found) in [
            ("title", &self.title, texts(seen.title.as_ref())),
            ("subtitle", &self.subtitle, texts(seen.subtitle.as_ref())),
            ("actionBar", &self.action_bar, texts(seen.action_bar.as_ref())),
            ("sidebar", &self.sidebar, sidebar.collect()),
            ("bossBar", &self.boss_bar, bars.collect()),
            ("gui", &self.gui, texts(seen.window.as_ref().map(|window| &window.title))),
        ] {
            let Some(pattern) = pattern else { continue };
            let matches = pattern.compile()?;
            let shown = if found.is_empty() { "none".to_owned() } else { format!("{found:?}") };
            c.expect(found.iter().any(|text| matches(text)), name, pattern, &shown);
        }
        c.equal("guiOpen", self.gui_open, seen.window.is_some());
        self.compare_widget(&mut c, seen.window.as_ref())?;
        c.verdict(format_args!("screen of {}", self.player))
    }
}

impl Screen {
    fn compare_widget(&self, c: &mut Comparison, window: Option<&screen::Window>) -> Verdict {
        match (&self.widget, window) {
            (None, _) if self.value.is_some() => {
                return Err(Error::input("`value` needs `widget`"));
            }
            (None, _) => {}
            (Some(_), None) => c.expect(false, "widget", &"an open window", &"none"),
            (Some(locator), Some(window)) => {
                let expected = self.value.as_ref().map(|value| &value.0);
                c.optional("value", expected, locator.find(window)?.value.as_ref());
            }
        }
        Ok(())
    }
}
