//! Declares an enum that can also be written as a string.

/// Declares enums whose variants each have a name, and perhaps other spellings after `|`.
macro_rules! choices {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident { $($variant:ident = $text:literal $(| $alias:literal)*,)* }
    )*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            const SPELLINGS: &[&str] = &[$($text, $($alias,)*)*];

            /// The name that manifests and reports use.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $text,)* }
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                match text {
                    $($text $(| $alias)* => Ok(Self::$variant),)*
                    _ => Err($crate::scenario::input::unknown_key("value", text, Self::SPELLINGS)),
                }
            }
        }

        /// Panics on a name that is not a variant's, so that a misspelt test fails.
        impl From<&str> for $name {
            #[track_caller]
            fn from(text: &str) -> Self {
                match text.parse() {
                    Ok(choice) => choice,
                    Err(message) => panic!("{}: {message}", stringify!($name)),
                }
            }
        }

        impl From<$name> for String {
            fn from(choice: $name) -> String {
                choice.as_str().to_owned()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "enum": Self::SPELLINGS })
            }
        }
    )*};
}
pub(in crate::scenario) use choices;
