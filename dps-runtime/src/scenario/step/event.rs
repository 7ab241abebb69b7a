//! The `event` step, and the builder of a [`PlayerEvent`].

use crate::scenario::error::{Error, ErrorCode};
use crate::scenario::session::Session;
use crate::sim::event::{self, PlayerEvent};

pub fn dispatch(session: &mut Session, event: &PlayerEvent) -> Result<(), Error> {
    let trace = event::apply(&mut session.vm(), event)?;
    let error = trace.error_message.as_ref().map(|message| {
        let code =
            trace.error_code.and_then(|code| code.parse().ok()).unwrap_or(ErrorCode::CommandError);
        Error::new(code, format!("event `{}`: {message}", event.kind))
    });
    session.event_traces.push(trace);
    error.map_or(Ok(()), Err)
}

macro_rules! setters {
    ($($(#[doc = $doc:literal])+ $field:ident: $type:ty,)*) => {
        impl PlayerEvent {$(
            $(#[doc = $doc])+
            #[must_use]
            pub fn $field(mut self, value: impl Into<$type>) -> PlayerEvent {
                self.$field = Some(value.into());
                self
            }
        )*}
    };
}

setters! {
    /// The item that was used, eaten or picked up.
    item: String,
    /// The item's custom data: an object, or SNBT.
    nbt: serde_json::Value,
    /// The type of the other entity, for one that is not in the world.
    entity: String,
    /// A selector or UUID of exactly one entity.
    target: String,
    /// The block that was placed or broken.
    block: String,
    /// Where that block is.
    block_pos: [i32; 3],
    /// The recipe that was unlocked.
    recipe: String,
    /// The dimension that was left.
    from: String,
    /// The dimension that was entered.
    to: String,
    /// The damage type.
    damage_source: String,
    /// The damage.
    amount: f64,
    /// The key, such as `key.jump`.
    key: String,
    /// The mouse button, such as `left`.
    button: String,
    /// What the key or the button did.
    action: String,
    /// The x of the mouse.
    x: f64,
    /// The y of the mouse.
    y: f64,
}

impl PlayerEvent {
    /// How many items.
    #[must_use]
    pub fn count(mut self, count: u32) -> PlayerEvent {
        self.count = Some(count);
        self
    }
}
