//! Sentences that mention settings, which each front end spells in its own way.

use lowwater::Pos;

use super::text::printable;

/// A setting that a message mentions: a flag of the program, or a keyword in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described where it is declared")]
pub enum Setting {
    Start,
    #[strum(serialize = "goals")]
    Goal,
    #[strum(serialize = "vias")]
    Via,
    Floor,
    Cap,
    Arrive,
    Reserve,
    #[strum(serialize = "return_")]
    Return,
    MaxLabels,
    Gains,
    Wall,
    Graph,
    Terrain,
    CellSize,
    Pick,
    Range,
    Blank,
    Header,
    Index,
    Delimiter,
    Decimal,
    Encoding,
    MaxMemory,
    Columns,
    Units,
    Costs,
    HeightUnit,
    Vehicle,
    Rolling,
    Speed,
    Drag,
    StandingLoad,
    MaxGroundSlope,
    Ground,
    Avoid,
    #[strum(serialize = "chargers")]
    Charger,
    ChargePower,
    Heights,
    EvenSlopes,
    StraightGaps,
    /// Any setting, by the name in its declaration.
    Declared(&'static str),
}

/// A value that a message suggests for a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The setting is turned on or off.
    Switch(bool),
    /// One of the setting's own choices, such as `comma`.
    Choice(&'static str),
    /// A number.
    Number(i64),
    /// Text from the user's input.
    Text(String),
    /// None at all: the setting is only named.
    Bare,
}

impl Setting {
    /// The name in its declaration, which is its keyword in Python.
    pub fn name(self) -> &'static str {
        match self {
            Self::Declared(name) => name,
            other => other.into(),
        }
    }

    /// This setting's name, with no sign that it takes a value.
    pub fn bare(self) -> Message {
        self.with(Value::Bare)
    }

    /// This switch, turned on.
    pub fn on(self) -> Message {
        self.with(Value::Switch(true))
    }

    /// This switch, turned off.
    pub fn off(self) -> Message {
        self.with(Value::Switch(false))
    }

    /// This setting, with one of its named choices.
    pub fn choice(self, choice: &'static str) -> Message {
        self.with(Value::Choice(choice))
    }

    /// This setting, with a value.
    pub fn with(self, value: Value) -> Message {
        Message(vec![Part::Setting(self, Some(value))])
    }
}

/// How a front end spells what a message mentions.
pub trait Wording {
    /// A setting, as the user would type it.
    fn setting(&self, setting: Setting, value: Option<&Value>) -> String;

    /// The cell of a grid at which a fault lies, to follow its cause.
    fn cell(&self, at: Pos) -> String {
        format!("(row {}, cell {})", at.row + 1, at.col + 1)
    }
}

/// The wording of the `lowwater` program. `Display` uses it too.
#[derive(Clone, Copy, Debug)]
pub struct Flags;

impl Wording for Flags {
    fn setting(&self, setting: Setting, value: Option<&Value>) -> String {
        let name = match setting.name() {
            "start" => "from",
            "goals" => "to",
            "vias" => "via",
            "chargers" => "charger",
            "return_" => "return",
            other => &other.replace('_', "-"),
        };
        match value {
            None | Some(Value::Bare | Value::Switch(true)) => format!("--{name}"),
            Some(Value::Switch(false)) => format!("--no-{name}"),
            Some(Value::Choice(choice)) => format!("--{name} {choice}"),
            Some(Value::Number(number)) => format!("--{name} {number}"),
            // Quoted for a shell, since the user may paste it into one.
            Some(Value::Text(text)) => format!("--{name} '{}'", text.replace('\'', r"'\''")),
        }
    }
}

/// Text with settings in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Setting(Setting, Option<Value>),
}

/// Joins text, settings and other messages: `message!["choose one with ", Setting::Pick]`.
#[macro_export]
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::Message::default()$(.and($part))+
    };
}

impl Message {
    /// This message, and then `more`.
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The settings that it mentions, in order.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.0.iter().filter_map(|part| match part {
            Part::Setting(setting, _) => Some(*setting),
            Part::Text(_) => None,
        })
    }

    /// The message in a front end's words, safe to print on a terminal.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Text(words) => text += words,
                Part::Setting(setting, value) => text += &wording.setting(*setting, value.as_ref()),
            }
        }
        printable(&text)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting(setting, None)])
    }
}
