//! A handle on one player.

use std::ops::{Deref, DerefMut};

use super::Scenario;
use super::queries::or_panic;
use crate::scenario::assertion::{self as expect, Carried, Received};
use crate::scenario::choices::GameMode;
use crate::scenario::fixture::{self, Fixture};
use crate::scenario::input::{Bounds, Pos};
use crate::scenario::play::{Face, Play, PlayerAction, Ticks};
use crate::scenario::screen::{self, Inventory, Line, Pattern, Screen, Screenshot};
use crate::scenario::{Action, resolve};

/// One player of a [`Scenario`], from [`Scenario::player`]. It also has the scenario's own methods.
///
/// An action takes no time: the pack answers in its next tick.
///
/// ```
/// use dps::prelude::*;
///
/// let mut t = Scenario::empty();
/// let mut alex = t.player("Alex");
/// alex.chat("/give @s diamond").assert_received("permission").assert_carries("diamond", 0);
/// alex.make_op().chat("/give @s diamond").assert_carries("diamond", 1);
/// ```
pub struct Player<'a> {
    scenario: &'a mut Scenario,
    name: String,
}

impl Scenario {
    /// The player of this name. A new one is simply there, at 0 0 0 in survival; one who has left stays away.
    #[track_caller]
    pub fn player(&mut self, name: &str) -> Player<'_> {
        if !self.sandbox.session.world.knows_player(name) {
            self.world(Fixture::new().player(fixture::Player::new(name)));
        }
        Player { scenario: self, name: name.to_owned() }
    }

    /// A new player, with the first free name of `Player1`, `Player2` and so on.
    #[track_caller]
    pub fn create_player(&mut self) -> Player<'_> {
        let mut names = (1..u32::MAX).map(|number| format!("Player{number}"));
        let name = names.find(|name| !self.sandbox.session.world.knows_player(name));
        self.player(&name.unwrap_or_default())
    }

    /// Has a player join as on a server: announced, and if new, at the world's spawn in its default game mode.
    #[track_caller]
    pub fn join(&mut self, name: &str) -> Player<'_> {
        let mut player = Player { scenario: self, name: name.to_owned() };
        player.join();
        player
    }
}

macro_rules! actions {
    ($($(#[doc = $doc:literal])+ $method:ident($($argument:ident: $type:ty),*) => $action:expr;)*) => {
        impl Player<'_> {$(
            $(#[doc = $doc])+
            #[track_caller]
            pub fn $method(&mut self, $($argument: $type),*) -> &mut Self {
                self.act($action)
            }
        )*}
    };
}

actions! {
    /// Says something, or runs a `/command` at the player's own permission.
    ///
    /// If the game refuses the command, the player is told why in red, and the test goes on. A command that nobody
    /// could run, such as a misspelt one, fails the test.
    chat(text: &str) => PlayerAction::Chat(text.to_owned());
    /// Clicks the latest clickable text in chat that matches, or whose message does.
    click_chat(text: impl Into<Pattern>) => PlayerAction::ClickChat(text.into());
    /// Forgets the messages so far, so that assertions see only later ones.
    clear_inbox() => PlayerAction::ClearInbox;

    /// Makes the player an operator, with permission level 4.
    make_op() => PlayerAction::Op(true);
    /// Takes operator status away.
    de_op() => PlayerAction::Op(false);
    /// Changes the game mode.
    set_game_mode(mode: impl Into<GameMode>) => PlayerAction::GameMode(mode.into());
    /// Moves the player to an exact position in their dimension.
    teleport(pos: impl Into<Pos>) => PlayerAction::Teleport(pos.into());
    /// Turns the player.
    look(yaw: f32, pitch: f32) => PlayerAction::Look([yaw, pitch]);
    /// Gives items as `give` does, so components may follow the id: `"stick[custom_data={wand:1b}]"`.
    give_item(item: &str, count: u32) => PlayerAction::Give { item: item.to_owned(), count: Some(count) };
    /// Takes every item away.
    clear_inventory() => PlayerAction::ClearInventory;
    /// Takes away the items that a predicate of `clear` matches.
    clear_item(item: &str) => PlayerAction::ClearItem(item.to_owned());
    /// Leaves the player alive, whole, fed and in survival, with no items, effects, experience, window or messages.
    /// Position, scores, tags and advancements stay.
    reset() => PlayerAction::Reset;

    /// Comes back after [`leave`](Self::leave), with everything but the inbox and the screen.
    join() => PlayerAction::Join;
    /// Goes offline.
    leave() => PlayerAction::Leave;
    /// Comes back from death.
    respawn() => PlayerAction::Respawn;

    /// Jumps.
    jump() => PlayerAction::Jump;
    /// Starts or stops sneaking.
    sneak(is_on: bool) => PlayerAction::Sneak(is_on);
    /// Starts or stops sprinting.
    sprint(is_on: bool) => PlayerAction::Sprint(is_on);
    /// Swaps what the hands hold.
    swap_hands() => PlayerAction::SwapHands;
    /// Selects a slot of the hotbar, from 0 to 8.
    select_slot(index: usize) => PlayerAction::SelectSlot(index);
    /// Throws one of the held items.
    drop_item() => PlayerAction::Drop { from: None, all: false };
    /// Throws the held stack.
    drop_stack() => PlayerAction::Drop { from: None, all: true };
    /// Throws one item or all of them from a slot, such as `inventory.3`.
    drop_from(slot: &str, all: bool) => PlayerAction::Drop { from: Some(slot.to_owned()), all };
    /// Right-clicks the air with what the hands hold.
    use_item() => PlayerAction::UseItem;
    /// Right-clicks the top of a block.
    use_block(pos: [i32; 3]) => PlayerAction::UseBlock { pos, face: None };
    /// Right-clicks one side of a block.
    use_block_face(pos: [i32; 3], face: impl Into<Face>) => PlayerAction::UseBlock { pos, face: Some(face.into()) };
    /// Right-clicks the one entity that a selector finds, from where the player stands.
    use_entity(selector: &str) => PlayerAction::UseEntity(selector.to_owned());
    /// Hits the one entity that a selector finds.
    attack(selector: &str) => PlayerAction::Attack(selector.to_owned());
    /// Breaks a block, at once.
    mine(pos: [i32; 3]) => PlayerAction::Mine(pos);

    /// Presses Escape, which also presses a dialog's exit button.
    close_gui() => PlayerAction::CloseGui;
    /// Opens the dialogs of `#minecraft:quick_actions`, as their key does.
    open_quick_actions() => PlayerAction::OpenQuickActions;
    /// Opens the dialogs of `#minecraft:pause_screen_additions`, as the pause menu's button does.
    open_pause_menu() => PlayerAction::OpenPauseMenu;
}

impl Player<'_> {
    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Does any one thing.
    #[track_caller]
    pub fn act(&mut self, action: PlayerAction) -> &mut Self {
        self.scenario.apply(Action::Play(Box::new(Play::new(&self.name).action(action))).into());
        self
    }

    /// Advances `count` ticks.
    #[track_caller]
    pub fn ticks(&mut self, count: u32) -> &mut Self {
        self.sleep(count)
    }

    /// Advances a length of game time: `sleep(40)`, `sleep("20m")`.
    #[track_caller]
    pub fn sleep(&mut self, duration: impl Into<Ticks>) -> &mut Self {
        self.scenario.sleep(duration);
        self
    }

    /// Waits until the player has an item. A timeout lists what they have.
    #[track_caller]
    pub fn wait_for_item(&mut self, item: &str, timeout: impl Into<Ticks>) -> &mut Self {
        self.scenario.wait_for_assertion(timeout, Carried::new(&self.name, item));
        self
    }

    /// Waits until the inbox has a message. A timeout lists the latest ones.
    #[track_caller]
    pub fn wait_for_message(
        &mut self,
        text: impl Into<Pattern>,
        timeout: impl Into<Ticks>,
    ) -> &mut Self {
        self.scenario.wait_for_assertion(timeout, Received::new(&self.name, text));
        self
    }

    /// The inbox has a message that contains some text, or matches a [`regex`](crate::screen::regex).
    #[track_caller]
    pub fn assert_received(&mut self, text: impl Into<Pattern>) -> &mut Self {
        self.scenario.assert(Received::new(&self.name, text));
        self
    }

    /// The inbox has no such message.
    #[track_caller]
    pub fn assert_not_received(&mut self, text: impl Into<Pattern>) -> &mut Self {
        self.scenario.assert(Received::new(&self.name, text).exists(false));
        self
    }

    /// The player has this many of an item, in all stacks: a number or a range.
    #[track_caller]
    pub fn assert_carries(&mut self, item: &str, count: impl Into<Bounds>) -> &mut Self {
        self.scenario.assert(Carried::new(&self.name, item).count(count));
        self
    }

    /// The player sees something: `assert_sees(|it| it.title("Victory").sidebar("Alex 3"))`.
    #[track_caller]
    pub fn assert_sees(
        &mut self,
        what: impl FnOnce(expect::Screen) -> expect::Screen,
    ) -> &mut Self {
        self.scenario.assert(what(expect::Screen::new(&self.name)));
        self
    }

    /// Whether the player is online. The methods that read the player panic if not.
    pub fn is_online(&self) -> bool {
        resolve::player(&self.sandbox.session.world, &self.name).is_ok()
    }

    /// The messages since the player joined or the inbox was cleared, oldest first.
    #[track_caller]
    pub fn inbox(&self) -> Vec<Line> {
        let state = self.sandbox.session.state();
        screen::inbox(state, or_panic(resolve::player(state.world, &self.name)), usize::MAX)
    }

    /// What the player carries.
    #[track_caller]
    pub fn inventory(&self) -> Inventory {
        let state = self.sandbox.session.state();
        Inventory::of(state, or_panic(resolve::player(state.world, &self.name)))
    }

    /// What the player sees.
    #[track_caller]
    pub fn screen(&self) -> Screen {
        or_panic(self.sandbox.screen(&self.name))
    }

    /// A picture of what the player sees, beside one of the blocks and entities nearby.
    #[track_caller]
    pub fn screenshot(&self) -> Screenshot {
        or_panic(self.sandbox.screenshot(&self.name))
    }

    /// Another handle on the same player, for a shorter time.
    pub(super) fn reborrow(&mut self) -> Player<'_> {
        Player { scenario: self.scenario, name: self.name.clone() }
    }
}

impl Deref for Player<'_> {
    type Target = Scenario;

    fn deref(&self) -> &Scenario {
        self.scenario
    }
}

impl DerefMut for Player<'_> {
    fn deref_mut(&mut self) -> &mut Scenario {
        self.scenario
    }
}
