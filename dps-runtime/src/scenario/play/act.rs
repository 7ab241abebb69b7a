//! Carries out what a player does.

use super::{Face, Play, PlayerAction};
use crate::failure::{Failure, Outcome};
use crate::id::{Name, id};
use crate::logic::action::{self, SlotClick};
use crate::logic::selector::OneEntity;
use crate::logic::{Argument, Context};
use crate::scenario::assertion::State;
use crate::scenario::error::Error;
use crate::scenario::session::Session;
use crate::scenario::{fixture, resolve, step};
use crate::sim;
use crate::syntax::Reader;
use crate::world::block::Direction;
use crate::world::entity::EntityId;
use crate::world::geometry::{Rotation, Vec3};
use crate::world::item::Slot;
use crate::world::player::{Experience, Food};
use crate::world::source::{CONSOLE_LEVEL, Source};

/// How far inside its block a click on a face lands.
const FACE_DEPTH: f64 = 0.499;

/// A player who is online, in a session.
pub(super) struct Actor<'a> {
    pub session: &'a mut Session,
    pub id: EntityId,
}

impl Play {
    pub(in crate::scenario) fn run(&self, session: &mut Session) -> Result<(), Error> {
        let name = self.player.as_str();
        if self.actions.first() != Some(&PlayerAction::Join) && !session.world.knows_player(name) {
            session.arrange(|cx, _| fixture::find_or_add_player(cx, name))?;
        }
        self.actions.iter().try_for_each(|action| {
            let result = match action {
                PlayerAction::Join => join(session, name),
                _ => Actor { id: resolve::player(&session.world, name)?, session }.perform(action),
            };
            result.map_err(|error| error.within(format_args!("player {name}")))
        })
    }
}

fn join(session: &mut Session, name: &str) -> Result<(), Error> {
    let name = resolve::player_name(name)?;
    let level = &session.world.level;
    let spawn = Source {
        position: level.spawn.bottom_center(),
        rotation: level.spawn_rotation,
        ..sim::server_source(&session.world)
    };
    let id = session.vm().act(&spawn, |cx| action::join(cx, name, false))??;
    Actor { session, id }.clear_inbox();
    Ok(())
}

impl Actor<'_> {
    fn perform(&mut self, action: &PlayerAction) -> Result<(), Error> {
        use PlayerAction::*;
        match action {
            Chat(text) => self.chat(text),
            ClearInbox => {
                self.clear_inbox();
                Ok(())
            }
            Op(is_op) => self.set_op(*is_op),
            GameMode(mode) => self.as_console(&format!("gamemode {mode} @s")),
            Teleport(pos) => {
                let [x, y, z] = pos.0.map(exact_coordinate);
                self.as_console(&format!("tp @s {x} {y} {z}"))
            }
            &Look([yaw, pitch]) => self.always(|cx, id| {
                let game = cx.game();
                cx.world.entities.edit(id).turn_to(game, Rotation { yaw, pitch });
            }),
            Give { item, count } => {
                self.as_console(&format!("give @s {item} {}", count.unwrap_or(1)))
            }
            ClearInventory => self.clear(""),
            ClearItem(item) => self.clear(item),
            Reset => self.reset(),
            Leave => self.always(|cx, id| {
                action::close_menu(cx, id);
                action::leave(cx, id);
            }),
            Respawn if self.is_dead() => self.always(action::respawn),
            Respawn => Err(Failure::Error("only the dead can respawn").into()),
            _ if self.is_dead() => Err(Failure::Error("the dead cannot act; respawn first").into()),
            _ => self.perform_alive(action),
        }
    }

    fn perform_alive(&mut self, action: &PlayerAction) -> Result<(), Error> {
        use PlayerAction::*;
        if action::has_lost_menu(&self.session.world, self.id) {
            self.always(action::close_menu)?;
        }
        match action {
            Jump => self.act(action::jump),
            Sneak(is_on) => self.act(|cx, id| action::set_sneaking(cx, id, *is_on)),
            Sprint(is_on) => self.act(|cx, id| action::set_sprinting(cx, id, *is_on)),
            SwapHands => self.always(action::swap_hands),
            SelectSlot(index) if *index == self.player().inventory.selected => Ok(()),
            SelectSlot(index) => self.act(|cx, id| action::select_slot(cx, id, *index)),
            Drop { from, all } => {
                let slot = from.as_deref().map_or(Ok(Slot::MAINHAND), |name| self.parse(name))?;
                self.always(|cx, id| _ = action::drop_from(cx, id, slot, *all))
            }
            UseItem => self.act(action::use_item),
            UseBlock { pos, face } => self.use_block(*pos, face.unwrap_or(Face::Up)),
            UseEntity(target) => {
                self.act_on(target, action::use_entity)?;
                self.require_menu_in_reach()
            }
            Attack(target) => self.act_on(target, |cx, id, target| {
                action::attack(cx, id, target);
                Ok(())
            }),
            Mine(pos) => self.act(|cx, id| action::mine(cx, id, resolve::block_pos(*pos))),
            ClickChat(text) => self.click_chat(text),
            Click(locator) => self.click(locator, SlotClick::Left),
            RightClick(locator) => self.click(locator, SlotClick::Right),
            ShiftClick(locator) => self.click(locator, SlotClick::Shift),
            Fill { input, value } => self.fill(input, &value.0),
            TurnToPage(page) => self.turn_to_page(*page),
            CloseGui => self.close(),
            OpenQuickActions => self.open_tagged(id!("quick_actions"), "Quick Actions"),
            OpenPauseMenu => self.open_tagged(id!("pause_screen_additions"), "Custom Options"),
            _ => unreachable!("the other actions need no living player"),
        }
    }

    pub fn state(&self) -> State<'_> {
        self.session.state()
    }

    pub fn player(&self) -> &crate::world::player::Player {
        self.session.world.player(self.id)
    }

    pub fn screen_mut(&mut self) -> &mut crate::world::player::Screen {
        self.session.world.player_mut(self.id).screen.edit()
    }

    pub fn source(&self) -> Source {
        Source::of(self.id, self.session.world.entities.get(self.id))
    }

    fn is_dead(&self) -> bool {
        self.session.world.living(self.id).is_dead()
    }

    /// As with a test's own command, a change of nothing is no error, and what is not modelled follows its mode.
    fn act(
        &mut self,
        action: impl FnOnce(&mut Context<'_>, EntityId) -> Outcome<()>,
    ) -> Result<(), Error> {
        let (id, source) = (self.id, self.source());
        let outcome = self.session.vm().act(&source, |cx| match action(cx, id) {
            Err(Failure::Unsupported(what)) => {
                cx.unsupported(what);
                Ok(())
            }
            Err(failure) if failure.is_error() => Err(failure),
            _ => Ok(()),
        })?;
        Ok(outcome?)
    }

    /// Acts in a way that cannot fail.
    pub fn always(&mut self, action: impl FnOnce(&mut Context<'_>, EntityId)) -> Result<(), Error> {
        self.act(|cx, id| {
            action(cx, id);
            Ok(())
        })
    }

    fn act_on(
        &mut self,
        selector: &str,
        action: impl FnOnce(&mut Context<'_>, EntityId, EntityId) -> Outcome<()>,
    ) -> Result<(), Error> {
        let (selector, source) = (self.parse::<OneEntity>(selector)?, self.source());
        let target = selector.one(&mut self.session.vm().context(&source))?;
        self.act(|cx, id| action(cx, id, target))
    }

    fn parse<T: Argument>(&self, text: &str) -> Result<T, Error> {
        let mut reader = Reader::new(text);
        let argument = T::parse(&mut reader, self.state().library)?;
        reader.finish()?;
        Ok(argument)
    }

    /// Runs a command as and at the player, with the console's permission.
    fn as_console(&mut self, command: &str) -> Result<(), Error> {
        let source = self.source();
        step::run_as(self.session, command.trim_end(), &source)
    }

    fn set_op(&mut self, is_op: bool) -> Result<(), Error> {
        match (is_op, self.player().permission == CONSOLE_LEVEL) {
            (true, false) => self.as_console("op @s"),
            (false, true) => self.as_console("deop @s"),
            _ => Ok(()),
        }
    }

    fn clear(&mut self, item: &str) -> Result<(), Error> {
        self.as_console(&format!("clear @s {item}"))
    }

    fn clear_inbox(&mut self) {
        self.screen_mut().first_message = self.session.world.chat.sent();
    }

    fn use_block(&mut self, pos: [i32; 3], face: Face) -> Result<(), Error> {
        let face = Direction::named(face.as_str()).unwrap_or(Direction::Up);
        let pos = resolve::block_pos(pos);
        let Vec3 { x, y, z } = face.step(pos).center() - pos.center();
        let point = pos.center() + Vec3::new(x * FACE_DEPTH, y * FACE_DEPTH, z * FACE_DEPTH);
        self.act(|cx, id| action::use_block(cx, id, point, face))?;
        self.require_menu_in_reach()
    }

    /// Actions have no test of reach, but the game closes a distant container at once.
    fn require_menu_in_reach(&self) -> Result<(), Error> {
        let world = &self.session.world;
        if world.is_player(self.id) && action::has_lost_menu(world, self.id) {
            return Err(Error::failed(
                "the container is too far away to stay open; teleport nearer",
            ));
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<(), Error> {
        if self.is_dead() {
            self.always(action::respawn)?;
        }
        self.always(action::close_menu)?;
        ["gamemode survival @s", "effect clear @s", "clear @s"]
            .into_iter()
            .try_for_each(|command| self.as_console(command))?;
        let (world, game) =
            (&mut self.session.world, self.session.start.loaded.program.library.game);
        let living = world.living_mut(self.id);
        living.set_health(game, living.max_health(game));
        world.entities.edit(self.id).set_int(Name::new("Fire"), 0);
        let player = world.player_mut(self.id);
        (player.food, player.experience) = (Food::default(), Experience::default());
        player.screen = Default::default();
        self.clear_inbox();
        Ok(())
    }
}

/// `tp` moves a whole number to the middle of its block, unless it has a point.
fn exact_coordinate(value: f64) -> String {
    if value.fract() == 0.0 { format!("{value:.1}") } else { value.to_string() }
}
