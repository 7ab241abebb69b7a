//! The English of the few messages that the engine itself sends. A game jar supplies all the rest.

use std::borrow::Cow;

/// A component with a fallback of its own gets no guess.
pub(super) fn wording(key: &str, has_fallback: bool) -> Option<Cow<'static, str>> {
    Some(Cow::Borrowed(match key {
        "chat.type.announcement" => "[%s] %s",
        "chat.type.text" => "<%s> %s",
        "chat.type.emote" => "* %s %s",
        "chat.type.team.text" => "%s <%s> %s",
        "chat.type.team.sent" => "-> %s <%s> %s",
        "chat.square_brackets" => "[%s]",
        "chat.type.advancement.task" => "%s has made the advancement %s",
        "chat.type.advancement.goal" => "%s has reached the goal %s",
        "chat.type.advancement.challenge" => "%s has completed the challenge %s",
        "commands.message.display.incoming" => "%s whispers to you: %s",
        "commands.message.display.outgoing" => "You whisper to %s: %s",
        "commands.random.roll" => "%s rolled %s (from %s to %s)",
        "multiplayer.player.joined" => "%s joined the game",
        "multiplayer.player.left" => "%s left the game",
        "death.attack.genericKill" => "%s was killed",
        "death.attack.mob" | "death.attack.player" => "%s was slain by %s",
        _ if has_fallback => return None,
        _ if key.starts_with("death.") => "%s died",
        _ => return name_from_id(key).map(Cow::Owned),
    }))
}

/// `entity.minecraft.armor_stand` reads as "Armor Stand", which is right for most ids.
fn name_from_id(key: &str) -> Option<String> {
    let (kind, path) = key.split_once(".minecraft.")?;
    let capitalised =
        |word: &str| word.split_at_checked(1).map(|(first, rest)| first.to_uppercase() + rest);
    let is_named = matches!(kind, "entity" | "item" | "block" | "effect" | "enchantment" | "biome")
        && !path.contains('.');
    is_named.then(|| path.split('_').filter_map(capitalised).collect::<Vec<_>>().join(" "))
}
