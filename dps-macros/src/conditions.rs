//! `requires` and `environments`: where a test can run, and why it is skipped elsewhere.

use syn::{Error, LitStr, Result};

use crate::project::Project;
use crate::releases::Releases;

const GAME_JAR: &str = "game_jar";

#[derive(Default)]
pub struct Conditions {
    pub requires: Vec<LitStr>,
    pub environments: Vec<LitStr>,
}

/// One run of a test. What is `None` comes from the settings.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub release: Option<&'a str>,
    pub environment: Option<&'a str>,
}

impl Conditions {
    pub fn is_empty(&self) -> bool {
        self.requires.is_empty() && self.environments.is_empty()
    }

    /// A misspelt name would otherwise skip the test for ever.
    pub fn mistakes(&self, known: &Releases, project: &Project) -> Vec<Error> {
        let requirements = self.requires.iter().map(|name| check_requirement(name, known));
        let environments = self.environments.iter().map(|name| check_environment(name, project));
        requirements.chain(environments).filter_map(Result::err).collect()
    }

    pub fn skip_reason(
        &self,
        case: Case<'_>,
        known: &Releases,
        project: &Project,
    ) -> Option<String> {
        let selected = project.selected_environment();
        let environment = case.environment.or(selected.as_deref());
        let release = case.release.or(project.version(environment)).unwrap_or(&known.default);
        let unmet = |name: &LitStr| unmet(&name.value(), release, known, project);
        self.wrong_environment(environment, selected.as_deref())
            .or_else(|| self.requires.iter().find_map(unmet))
    }

    fn wrong_environment(&self, own: Option<&str>, selected: Option<&str>) -> Option<String> {
        let allowed: Vec<String> = self.environments.iter().map(LitStr::value).collect();
        match (own, selected) {
            _ if allowed.is_empty() => None,
            (Some(own), Some(selected)) if own != selected => {
                Some(format!("it is for the environment `{own}`, and `{selected}` is selected"))
            }
            (Some(own), _) if allowed.iter().any(|name| name == own) => None,
            _ => Some(format!("it runs only in the environments {}", allowed.join(", "))),
        }
    }
}

fn unmet(name: &str, release: &str, known: &Releases, project: &Project) -> Option<String> {
    if name == GAME_JAR {
        let reason = "requires a game jar; name one with `game-jar` in the settings";
        return (!project.has_game_jar()).then(|| reason.to_owned());
    }
    let since = known.since(name)?;
    known
        .is_before(release, since)
        .then(|| format!("requires {name}, which came in {since}; this is {release}"))
}

fn check_requirement(name: &LitStr, known: &Releases) -> Result<()> {
    let written = name.value();
    if written == GAME_JAR || known.since(&written).is_some() {
        return Ok(());
    }
    let names = known.capabilities.iter().map(|(name, _)| name.as_str()).chain([GAME_JAR]);
    let nearest = names.min_by_key(|name| strsim::levenshtein(name, &written)).unwrap_or(GAME_JAR);
    Err(Error::new(
        name.span(),
        format!("unknown requirement `{written}`; the nearest is `{nearest}`"),
    ))
}

fn check_environment(name: &LitStr, project: &Project) -> Result<()> {
    let written = name.value();
    if project.environments().contains(&written.as_str()) {
        return Ok(());
    }
    let message = format!(
        "unknown environment `{written}`; define it under `[environments.{written}]` in the settings"
    );
    Err(Error::new(name.span(), message))
}
