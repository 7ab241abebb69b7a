//! Declares a JSON object and its Rust builder in one place.

use schemars::Schema;
use serde_json::Value;

/// Declares structs that read from JSON, describe their schema and build fluently.
///
/// `required` fields are the arguments of `new`. Each `optional` field gets a setter. A field of `lists` or `maps`
/// names, after `=>`, the method that adds one entry. `as` gives a field's JSON key and `|` its other spellings.
macro_rules! records {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {
            $(required {$(
                $(#[doc = $r_doc:literal])+
                $r:ident $(as $r_key:literal)? $(| $r_alias:literal)*: $r_type:ty,
            )*})?
            $(optional {$(
                $(#[doc = $o_doc:literal])+
                $o:ident $(as $o_key:literal)? $(| $o_alias:literal)*: $o_type:ty,
            )*})?
            $(lists {$(
                $(#[doc = $l_doc:literal])+
                $l:ident: $l_type:ty => $push:ident,
            )*})?
            $(maps {$(
                $(#[doc = $m_doc:literal])+
                $m:ident $(| $m_alias:literal)*: $m_type:ty => $insert:ident,
            )*})?
        }
    )*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$meta])*
        #[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object")]
        #[schemars(transform = $name::add_aliases)]
        #[non_exhaustive]
        #[must_use]
        pub struct $name {
            $($(
                $(#[doc = $r_doc])+
                $(#[serde(rename = $r_key)])?
                $(#[serde(alias = $r_alias)])*
                pub $r: $r_type,
            )*)?
            $($(
                $(#[doc = $o_doc])+
                $(#[serde(rename = $o_key)])?
                $(#[serde(alias = $o_alias)])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $o: Option<$o_type>,
            )*)?
            $($(
                $(#[doc = $l_doc])+
                #[serde(default, skip_serializing_if = "Vec::is_empty")]
                pub $l: Vec<$l_type>,
            )*)?
            $($(
                $(#[doc = $m_doc])+
                $(#[serde(alias = $m_alias)])*
                #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
                pub $m: std::collections::BTreeMap<String, $m_type>,
            )*)?
        }

        impl $name {
            /// Starts with every optional field left out.
            #[track_caller]
            pub fn new($($($r: impl Into<$r_type>),*)?) -> Self {
                Self {
                    $($($r: $r.into(),)*)?
                    $($($o: None,)*)?
                    $($($l: Vec::new(),)*)?
                    $($($m: std::collections::BTreeMap::new(),)*)?
                }
            }

            $($(
                $(#[doc = $o_doc])+
                #[track_caller]
                pub fn $o(mut self, value: impl Into<$o_type>) -> Self {
                    self.$o = Some(value.into());
                    self
                }
            )*)?

            $($(
                #[doc = concat!("Adds one entry to the field `", stringify!($l), "`.")]
                pub fn $push(mut self, value: impl Into<$l_type>) -> Self {
                    self.$l.push(value.into());
                    self
                }
            )*)?

            $($(
                #[doc = concat!("Sets one entry of the field `", stringify!($m), "`.")]
                pub fn $insert(mut self, key: impl Into<String>, value: impl Into<$m_type>) -> Self {
                    self.$m.insert(key.into(), value.into());
                    self
                }
            )*)?

            fn add_aliases(schema: &mut schemars::Schema) {
                $crate::scenario::input::add_aliases(schema, &[
                    $($($((stringify!($r), $r_alias),)*)*)?
                    $($($((stringify!($o), $o_alias),)*)*)?
                    $($($((stringify!($m), $m_alias),)*)*)?
                ]);
            }
        }
    )*};
}
pub(in crate::scenario) use records;

/// Gives each other spelling of a key the schema of that key, which the derive does not.
pub fn add_aliases(schema: &mut Schema, aliases: &[(&str, &str)]) {
    for (field, alias) in aliases {
        let field = field.replace('_', "");
        let is_field = |key: &str| key.eq_ignore_ascii_case(&field);
        if let Some(Value::Object(properties)) = schema.get_mut("properties")
            && let Some((_, property)) = properties.iter().find(|(key, _)| is_field(key))
        {
            properties.insert((*alias).to_owned(), property.clone());
        }
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|key| !key.as_str().is_some_and(is_field));
        }
    }
}
