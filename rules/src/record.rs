//! The game record: settings and a log, from which everything else follows.

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};
use serde_json::value::RawValue;

use crate::{Game, Outcome, Refusal, Settings, Side, Turn, Whole, json};

const FORMAT: Whole = Whole(1);

/// A game as it is exported and read back. It holds the standing line only.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(rename = "GameRecord"))]
pub struct Record {
    /// Always 1.
    format: Whole,
    pub settings: Settings,
    pub log: Vec<Entry>,
}

/// One thing that happens in a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Turn(#[serde(deserialize_with = "json::object")] Turn),
    /// The team loses every live branch.
    Resignation(Side),
    /// The team to move has run out of time.
    Timeout(Side),
    Adjudication(#[serde(deserialize_with = "json::object")] Adjudication),
}

/// The arbiter ends one branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Adjudication {
    pub board: Whole,
    pub result: Outcome,
}

/// The first thing wrong with a record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{refusal}")]
pub struct RecordError {
    pub refusal: Refusal,
    /// The index in `log`, or `None` when the fault lies before it.
    pub entry: Option<usize>,
}

/// As `branchess replay --json` prints it.
impl Serialize for RecordError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut error = serializer.serialize_struct("RecordError", 3)?;
        error.serialize_field("code", &self.refusal.code())?;
        error.serialize_field("message", &self.refusal.to_string())?;
        error.serialize_field("entry", &self.entry)?;
        error.end()
    }
}

impl From<Refusal> for RecordError {
    fn from(refusal: Refusal) -> RecordError {
        RecordError { refusal, entry: None }
    }
}

impl From<RecordError> for Refusal {
    fn from(RecordError { refusal, entry }: RecordError) -> Refusal {
        match entry {
            Some(entry) => Refusal::InLogEntry { entry, refusal: Box::new(refusal) },
            None => refusal,
        }
    }
}

impl Record {
    pub(crate) fn new(settings: Settings) -> Record {
        Record { format: FORMAT, settings, log: Vec::new() }
    }

    /// Plays through a record written as JSON.
    ///
    /// ```
    /// use branchess_rules::{Code, Record};
    ///
    /// let error = Record::replay(r#"{"format": 1, "log": [{"turn": {"moves": {"1": "e5"}}}]}"#).unwrap_err();
    /// assert_eq!((error.refusal.code(), error.entry), (Code::IllegalMove, Some(0)));
    /// ```
    pub fn replay(text: &str) -> Result<Game, RecordError> {
        /// Entries stay unread until they are due, so that the fault reported is the first one.
        #[derive(Deserialize)]
        struct Written<'a> {
            format: Whole,
            #[serde(default, deserialize_with = "json::optional_object")]
            settings: Option<Settings>,
            #[serde(borrow)]
            log: Vec<&'a RawValue>,
        }

        let Written { format, settings, log } = json::from_str(text)?;
        if format != FORMAT {
            return Err(Refusal::UnknownRecordFormat { format, supported: FORMAT }.into());
        }
        let mut game = Game::new(settings.unwrap_or_default())?;
        for (index, entry) in log.into_iter().enumerate() {
            Entry::read(entry.get())
                .and_then(|entry| game.play(&entry))
                .map_err(|refusal| RecordError { refusal, entry: Some(index) })?;
        }
        Ok(game)
    }
}

impl Entry {
    pub fn is_turn(&self) -> bool {
        matches!(self, Entry::Turn(_))
    }

    fn read(text: &str) -> Result<Entry, Refusal> {
        let fields: serde_json::Map<_, _> = json::from_str(text)?;
        if fields.len() != 1 {
            return Err(Refusal::EntryNeedsOneField);
        }
        json::from_str(text)
    }
}
