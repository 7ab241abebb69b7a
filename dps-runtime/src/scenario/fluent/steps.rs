//! The methods that change the world.

use std::path::PathBuf;

use super::Scenario;
use crate::scenario::fixture::{self, Fixture};
use crate::scenario::step::{Action, Step};
use crate::sim::event::PlayerEvent;

impl Scenario {
    /// Runs `#minecraft:load`.
    #[track_caller]
    pub fn load(&mut self) -> &mut Self {
        self.apply(Step::load())
    }

    /// Advances `count` ticks.
    #[track_caller]
    pub fn ticks(&mut self, count: u32) -> &mut Self {
        self.apply(Step::ticks(count))
    }

    /// Calls a function, or a `#tag`. For macro arguments, use [`command`](Self::command).
    #[track_caller]
    pub fn function(&mut self, id: &str) -> &mut Self {
        self.apply(Step::function(id))
    }

    /// Calls the first function that was given inline or as a file.
    #[track_caller]
    pub fn run(&mut self) -> &mut Self {
        self.apply(Step::function(&self.main_function))
    }

    /// Runs one command as the console. An error fails the test; a false condition or a change of nothing does not.
    #[track_caller]
    pub fn command(&mut self, command: &str) -> &mut Self {
        self.apply(Step::command(command))
    }

    /// Runs each line as a command of its own, skipping blank lines and comments.
    #[track_caller]
    pub fn commands(&mut self, lines: &str) -> &mut Self {
        self.apply(Step::commands(lines))
    }

    /// Applies a fixture, given by value or by reference. Before any other step, it is part of the starting state.
    #[track_caller]
    pub fn world(&mut self, fixture: impl Into<Fixture>) -> &mut Self {
        self.apply(Step::world(fixture.into()))
    }

    /// [`world`](Self::world), for a fixture that several tests share.
    #[track_caller]
    pub fn setup_world(&mut self, fixture: &Fixture) -> &mut Self {
        self.world(fixture)
    }

    /// Imports chunks of the Overworld from a saved world. [`fixture::Save`] has the other options.
    #[track_caller]
    pub fn import_save(&mut self, path: impl Into<PathBuf>, chunks: &[[i32; 2]]) -> &mut Self {
        self.world(
            Fixture::new().save(
                chunks.iter().copied().fold(fixture::Save::new(path), fixture::Save::add_chunk),
            ),
        )
    }

    /// Sets whether a player has met some criteria of an advancement. No reward is given.
    #[track_caller]
    pub fn player_advancement(
        &mut self,
        player: &str,
        advancement: &str,
        criteria: &[(&str, bool)],
    ) -> &mut Self {
        let set = |player: fixture::Player, &(criterion, done): &(&str, bool)| {
            player.criterion(advancement, criterion, done)
        };
        self.world(Fixture::new().player(criteria.iter().fold(fixture::Player::new(player), set)))
    }

    /// Sets whether a player has met one criterion of an advancement. No reward is given.
    #[track_caller]
    pub fn player_advancement_criterion(
        &mut self,
        player: &str,
        advancement: &str,
        criterion: &str,
        done: bool,
    ) -> &mut Self {
        self.player_advancement(player, advancement, &[(criterion, done)])
    }

    /// Says that a player did something: `t.event(PlayerEvent::new("Alex", EventType::ItemUsed).item("bow"))`.
    #[track_caller]
    pub fn event(&mut self, event: PlayerEvent) -> &mut Self {
        self.apply(Step::event(event))
    }

    /// Says that a player placed or broke a block, and changes the block.
    #[track_caller]
    pub fn block_event(
        &mut self,
        player: &str,
        kind: impl Into<String>,
        block: &str,
        pos: [i32; 3],
    ) -> &mut Self {
        self.event(PlayerEvent::new(player, kind).block(block).block_pos(pos))
    }

    /// Presses or releases a key, such as `key.jump`.
    #[track_caller]
    pub fn key_input(&mut self, player: &str, key: &str, action: impl Into<String>) -> &mut Self {
        self.event(PlayerEvent::new(player, "key_input").key(key).action(action))
    }

    /// Uses a mouse button, such as `left`, at a place on the screen.
    #[track_caller]
    pub fn mouse_input(
        &mut self,
        player: &str,
        button: &str,
        action: impl Into<String>,
        [x, y]: [f64; 2],
    ) -> &mut Self {
        self.event(PlayerEvent::new(player, "mouse_input").button(button).action(action).x(x).y(y))
    }

    /// Starts again with an empty world and no records. Failures so far are kept.
    #[track_caller]
    pub fn reset(&mut self) -> &mut Self {
        self.apply(Action::Reset(true).into())
    }
}
