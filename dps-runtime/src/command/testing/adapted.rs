//! Conditions that tests read a little differently from `execute if`.

use crate::command::Condition;
use crate::failure::Outcome;
use crate::logic::Context;
use crate::logic::selector::Selector;

/// A masked comparison of nothing but air holds with a count of 0, so `blocks` is asked only whether it holds.
pub struct Uncounted(pub Box<dyn Condition>);

impl Condition for Uncounted {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.0.holds(cx).map(i32::from)
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        self.0.found(cx)
    }
}

/// `items entity` is false, and no error, when its selector finds nobody.
pub struct FalseForNobody(pub Selector, pub Box<dyn Condition>);

impl Condition for FalseForNobody {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.1
            .count(cx)
            .or_else(|error| if self.0.select(cx).is_empty() { Ok(0) } else { Err(error) })
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        self.1.found(cx)
    }
}
