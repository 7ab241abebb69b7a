//! Reads the constructor expressions of generated Python and Rust source as data.

use anyhow::{Context, Result, bail};

#[derive(Debug, Clone, PartialEq)]
pub enum Expression {
    Text(String),
    /// A number, or a name such as `True`, `Rarity::Epic` or `DamageScaling.ALWAYS`.
    Word(String),
    /// A list, a tuple or a `vec![]`.
    List(Vec<Expression>),
    /// A call, struct or dictionary. Positional arguments have an empty key;
    /// a chained call such as `.eye_height(1.0)` is one more field.
    Call(String, Vec<(String, Expression)>),
}

impl Expression {
    /// Reads the expression that `text` starts with.
    pub fn parse(text: &str) -> Result<Expression> {
        Cursor(text).expression()
    }

    pub fn field(&self, key: &str) -> Option<&Expression> {
        let Expression::Call(_, fields) = self else { return None };
        fields.iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn required(&self, key: &str) -> Result<&Expression> {
        self.field(key).with_context(|| format!("no `{key}` in {self:?}"))
    }

    /// The text of a string or a word.
    pub fn as_str(&self) -> &str {
        match self {
            Expression::Text(text) | Expression::Word(text) => text,
            _ => "",
        }
    }

    /// The elements of a list, or else the value itself.
    pub fn elements(&self) -> &[Expression] {
        match self {
            Expression::List(elements) => elements,
            single => std::slice::from_ref(single),
        }
    }
}

struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expression(&mut self) -> Result<Expression> {
        let mut value = self.primary()?;
        while !self.0.trim_start().starts_with("..") && self.eat(".") {
            let method = self.word().to_owned();
            self.eat("(");
            let argument = self.fields(")")?.pop();
            if let (Expression::Call(_, fields), Some((_, argument))) = (&mut value, argument) {
                fields.push((method, argument));
            }
        }
        Ok(value)
    }

    fn primary(&mut self) -> Result<Expression> {
        let list =
            |fields: Vec<(_, _)>| Expression::List(fields.into_iter().map(|it| it.1).collect());
        if let Some(quote) = ["'", "\""].into_iter().find(|quote| self.eat(quote)) {
            let (text, rest) = self.0.split_once(quote).context("unclosed string")?;
            self.0 = rest;
            return Ok(Expression::Text(text.to_owned()));
        }
        if self.eat("[") || self.eat("vec![") {
            return self.fields("]").map(list);
        }
        if self.eat("(") {
            return self.fields(")").map(list);
        }
        let name = self.word().to_owned();
        if self.eat("(") {
            return Ok(Expression::Call(name, self.fields(")")?));
        }
        if self.eat("{") {
            return Ok(match self.fields("}")?.as_slice() {
                [(key, block)] if name.is_empty() && key.is_empty() => block.clone(),
                fields => Expression::Call(name, fields.to_vec()),
            });
        }
        if name.is_empty() {
            bail!("expected an expression at `{}`", self.0.lines().next().unwrap_or(""));
        }
        Ok(Expression::Word(name))
    }

    fn word(&mut self) -> &'a str {
        self.0 = self.0.trim_start();
        let bytes = self.0.as_bytes();
        let mut end = 0;
        loop {
            end += match bytes[end..] {
                [b':', b':', ..] => 2,
                [b'.', next, ..] if !next.is_ascii_lowercase() => 1,
                [byte, ..] if byte.is_ascii_alphanumeric() || b"_-+".contains(&byte) => 1,
                _ => break,
            };
        }
        let (word, rest) = self.0.split_at(end);
        self.0 = rest;
        word
    }

    fn fields(&mut self, close: &str) -> Result<Vec<(String, Expression)>> {
        let mut fields = Vec::new();
        while !self.eat(close) {
            let is_spread = self.eat("..") || self.eat("**");
            let first = self.expression()?;
            if self.eat("=") || self.eat(":") {
                fields.push((first.as_str().to_owned(), self.expression()?));
            } else if !is_spread {
                fields.push((String::new(), first));
            }
            self.eat(",");
        }
        Ok(fields)
    }
}
