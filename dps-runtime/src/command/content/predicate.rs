//! `execute if predicate`

use crate::command::{Condition, ParsedCondition, Parser};
use crate::failure::{Named, Outcome};
use crate::logic::Context;
use crate::logic::predicate::PredicateRef;

/// What follows `execute if predicate`, from the space on.
pub fn parse_if_predicate(parser: &mut Parser<'_>) -> ParsedCondition {
    let start = parser.cursor() + 1;
    let predicate: PredicateRef = parser.next()?;
    if let PredicateRef::Named(id) = predicate {
        parser.note_reference(Named::Predicate, id.name(), start);
    }
    Ok(Box::new(predicate))
}

impl Condition for PredicateRef {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.test(cx).map(i32::from)
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        match self.explain(cx) {
            Ok(None) => "that it holds".to_owned(),
            Ok(Some(miss)) => format!("that it fails ({miss})"),
            Err(failure) => failure.to_string(),
        }
    }
}
