//! What commands show: chat, which tests can read as state, and structured records, which are kept on request.

use std::collections::VecDeque;

use serde_json::Value;

use super::shared::{Journal, Shared};
use super::text::Text;
use crate::id::Name;

/// The latest chat messages.
#[derive(Clone, Default)]
pub struct Chat {
    messages: Shared<VecDeque<Message>>,
    sent: u64,
}

#[derive(Debug, Clone)]
pub struct Message {
    /// How many messages came before this one.
    pub index: u64,
    pub tick: i64,
    pub kind: MessageKind,
    /// Resolved, in the game's wording.
    pub text: Text,
    pub receivers: Vec<Name>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MessageKind {
    /// `tellraw`, and notices of joins and deaths.
    System,
    /// `say`, `me` and players' chat, which are logged even with nobody online.
    Broadcast,
    /// `msg` and `teammsg`.
    Private,
}

impl Chat {
    const KEPT: usize = 4096;

    pub fn send(&mut self, tick: i64, kind: MessageKind, text: Text, receivers: Vec<Name>) {
        let messages = self.messages.edit();
        if messages.len() == Chat::KEPT {
            messages.pop_front();
        }
        messages.push_back(Message { index: self.sent, tick, kind, text, receivers });
        self.sent += 1;
    }

    /// The index that the next message will get.
    pub fn sent(&self) -> u64 {
        self.sent
    }

    /// Whether every message from `index` on is still there.
    pub fn keeps(&self, index: u64) -> bool {
        self.messages.front().is_none_or(|oldest| oldest.index <= index)
    }

    pub fn since(&self, index: u64) -> impl Iterator<Item = &Message> {
        self.messages.range(self.messages.partition_point(|message| message.index < index)..)
    }
}

/// Records wait here until the observer that asked for them collects them.
pub type Outputs = Journal<Record>;

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// A label such as `data modify`.
    pub command: String,
    pub channel: Channel,
    pub text: String,
    /// The message without its decoration, if that differs from `text`.
    pub raw_text: Option<String>,
    pub targets: Vec<String>,
    pub payload: Option<Value>,
    /// The resolved component, from which the styled segments come.
    pub component: Option<Text>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Chat,
    Title,
    Sound,
    Visual,
    Worldgen,
    Warning,
    Debug,
    Data,
}

impl Record {
    pub fn new(channel: Channel, command: impl Into<String>, text: impl ToString) -> Record {
        Record {
            command: command.into(),
            channel,
            text: text.to_string(),
            raw_text: None,
            targets: Vec::new(),
            payload: None,
            component: None,
        }
    }

    /// A record of a command that read or changed state.
    pub fn data(command: impl Into<String>, text: impl ToString, payload: Value) -> Record {
        Record::new(Channel::Data, command, text).payload(payload)
    }

    #[must_use]
    pub fn payload(self, payload: Value) -> Record {
        Record { payload: Some(payload), ..self }
    }

    #[must_use]
    pub fn targets(self, mut targets: Vec<String>) -> Record {
        targets.sort();
        Record { targets, ..self }
    }
}
