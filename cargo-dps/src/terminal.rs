//! Standard output and error. Colour is dropped where it is not wanted, and a closed pipe is no error.

use std::fmt::Display;
use std::io::Write;

use anstream::ColorChoice;
use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use dps::internal::wording::harmless;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn set_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => {}
        clap::ColorChoice::Always => ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => ColorChoice::Never.write_global(),
    }
}

/// Text from a pack or a user must have gone through [`harmless`].
pub fn print(text: impl Display) {
    let mut stream = anstream::stdout();
    let text = text.to_string();
    let written = if stream.current_choice() == ColorChoice::Never {
        // The stream would drop the colour piece by piece, with a system call for each line.
        std::io::stdout().write_all(strip_str(&text).to_string().as_bytes())
    } else {
        stream.write_all(text.as_bytes())
    };
    // The exit status still tells the result when nobody is left to read it.
    written.ok();
}

pub fn error(error: &impl Display) {
    complain("error", BAD, &error.to_string());
}

pub fn warning(message: &str) {
    complain("warning", CAUTION, message);
}

fn complain(word: &str, style: Style, message: &str) {
    let lines: Vec<_> = message.lines().map(harmless).collect();
    writeln!(anstream::stderr(), "{style}{word}{style:#}: {}", lines.join("\n")).ok();
}
