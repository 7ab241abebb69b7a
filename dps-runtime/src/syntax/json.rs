/// What serde_json says is wrong, apart from where, and how to mend the usual slips.
pub struct JsonError<'a> {
    pub cause: String,
    pub help: Option<&'static str>,
    /// The line at fault, and a byte offset into it.
    pub line: &'a str,
    pub column: usize,
}

impl<'a> JsonError<'a> {
    pub fn new(text: &'a str, error: &serde_json::Error) -> JsonError<'a> {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.floor_char_boundary(error.column().saturating_sub(1));
        let help = match line[column..].chars().next() {
            _ if cause == "invalid escape" => Some(r"a backslash is written `\\`"),
            Some('/' | '#') => Some("JSON has no comments"),
            Some('\'' | '“' | '”') => Some("JSON strings take straight double quotes"),
            Some('，' | '：') => Some("this is a full-width character; type it as ASCII"),
            _ => None,
        };
        let cause = cause.replace("recursion limit exceeded", "it is nested more than 128 deep");
        JsonError { cause, help, line, column }
    }
}
