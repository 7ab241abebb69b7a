//! The families about what a player has been told, sees and carries.

use super::compare::{Comparison, brief, count_or_exists};
use super::{Check, Mark, State, Verdict};
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, OrId, Scalar, records};
use crate::scenario::resolve;
use crate::scenario::screen::{
    self, BossBar, Inventory, Line, Locator, Pattern, Sidebar, Titles, Window,
};

/// How many of the latest messages a failure lists.
const MESSAGES_SHOWN: usize = 5;
/// About how many messages are read in the time of an ordinary check.
const MESSAGES_PER_CHECK: u64 = 4;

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

    fn has_news(&self, State { world, .. }: State<'_>, mark: &mut Mark) -> bool {
        let Some(first) = mark.replace(world.chat.sent() as i64) else { return true };
        let mut news = world.chat.since(first as u64).peekable();
        news.peek().is_some()
            && self.text.compile().is_ok_and(|matches| news.any(|it| matches(&it.text.plain())))
    }

    fn weight(&self, State { world, .. }: State<'_>) -> u64 {
        1 + world.chat.since(0).count() as u64 / MESSAGES_PER_CHECK
    }
}

impl Check for Carried {
    fn check(&self, state: State<'_>) -> Verdict {
        resolve::item(state.world.game, &self.id)?;
        let inventory = Inventory::of(state, resolve::player(state.world, &self.player)?);
        let mut c = Comparison::explaining();
        c.bounds("", self.count.or(Some((1..).into())), inventory.count(&self.id).into());
        c.verdict(format_args!("{} carried by {}", self.id, self.player))
            .map_err(|error| error.note(format!("carries: {}", brief(&inventory))))
    }

    fn has_news(&self, State { world, .. }: State<'_>, mark: &mut Mark) -> bool {
        let Ok(player) = resolve::player(world, &self.player) else { return true };
        let count = Inventory::total(world, player, &self.id).into();
        mark.replace(count) != Some(count)
    }
}

impl Check for Screen {
    /// It reads only the parts that it asks about, since a wait does so at each tick.
    fn check(&self, state: State<'_>) -> Verdict {
        let id = resolve::player(state.world, &self.player)?;
        let subject = format_args!("screen of {}", self.player);
        if *self == Screen::new(&self.player) {
            let advice = "it tests nothing: give `title`, `gui` or another part";
            return Err(Error::input(advice).within(subject));
        }
        let needs_window = self.gui.is_some() || self.gui_open.is_some() || self.widget.is_some();
        let window = if needs_window { Window::of(state, id)? } else { None };
        let texts = |line: Option<Line>| line.iter().map(Line::to_string).collect::<Vec<_>>();
        let titles = || Titles::of(state, id);
        let mut c = Comparison::explaining();
        let mut compare = |name, pattern: &Option<Pattern>, read: &dyn Fn() -> Vec<String>| {
            let Some(pattern) = pattern else { return Ok::<(), Error>(()) };
            let (matches, found) = (pattern.compile()?, read());
            c.expect(found.iter().any(|text| matches(text)), name, pattern, &quoted(&found));
            Ok(())
        };
        compare("title", &self.title, &|| texts(titles().title))?;
        compare("subtitle", &self.subtitle, &|| texts(titles().subtitle))?;
        compare("actionBar", &self.action_bar, &|| texts(titles().action_bar))?;
        compare("sidebar", &self.sidebar, &|| Sidebar::of(state, id).map_or_else(Vec::new, rows))?;
        compare("bossBar", &self.boss_bar, &|| {
            BossBar::all(state, id).iter().map(|bar| bar.name.to_string()).collect()
        })?;
        compare("gui", &self.gui, &|| window.iter().map(|it| it.title.to_string()).collect())?;
        c.equal("guiOpen", self.gui_open, window.is_some());
        self.compare_widget(&mut c, window.as_ref())?;
        c.verdict(subject)
    }
}

fn rows(Sidebar { title, lines }: Sidebar) -> Vec<String> {
    let rows = lines.iter().map(|row| format!("{} {}", row.name, row.shown));
    [title.to_string()].into_iter().chain(rows).collect()
}

fn quoted(texts: &[String]) -> String {
    let texts: Vec<String> = texts.iter().map(|text| format!("{text:?}")).collect();
    if texts.is_empty() { "none".to_owned() } else { texts.join(", ") }
}

impl Screen {
    fn compare_widget(&self, c: &mut Comparison, window: Option<&Window>) -> Verdict {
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
