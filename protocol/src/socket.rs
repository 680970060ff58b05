//! The WebSocket's messages.

use std::fmt;

use branchess_rules::{Entry, Millis, Side, State, Turn, Whole, json};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Action, AnalysisBoard, AnalysisChange, Ballot, ChatLine, ClockView, Commentary, CrowdVote, Drawing,
    Evaluation, Focus, GameView, Notice, Person, Problem, ProblemView, Progress, Receipt, RoomView, Scene,
    SeatId, SeatsView, Seq, Tally,
};

/// From the server. The first four are the public events: only they are numbered by `seq`.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// Replaces all that the reader knows of the game. A takeback is one too, and so is a team's new name.
    Snapshot(Box<GameView>),
    Turn {
        #[schema(value_type = u64)]
        seq: Seq,
        /// The number of turns played, with this one.
        ply: u32,
        turn: Turn,
        /// The boards on which it has a waiting move.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Whole>>", optional)]
        automatic: Vec<Whole>,
        /// A crowd's final one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        tally: Option<Box<Tally>>,
        /// The branches touched, each with only its new move.
        changes: State,
        clock: Option<ClockView>,
        progress: Progress,
    },
    /// A resignation, a timeout or an adjudication.
    Ending {
        #[schema(value_type = u64)]
        seq: Seq,
        entry: Entry,
        changes: State,
        clock: Option<ClockView>,
        progress: Progress,
    },
    /// An offer, a start, a hold, an abort, a rematch or a ruling on the result.
    Progress {
        #[schema(value_type = u64)]
        seq: Seq,
        clock: Option<ClockView>,
        progress: Progress,
    },
    /// While a crowd votes, for everyone, a few times a second.
    Tally(Box<Tally>),
    Seats(SeatsView),
    /// Adds someone to the `people` of `seats`, or replaces them there.
    Person(Person),
    /// Takes someone out of them.
    Left {
        seat: SeatId,
    },
    Chat(ChatLine),
    Room {
        /// The present, on the timeline of the room's times.
        #[schema(value_type = u64)]
        now: Millis,
        room: Box<RoomView>,
    },
    Analysis(AnalysisBoard),
    AnalysisChange(AnalysisChange),
    Look {
        side: Side,
        seat: SeatId,
        #[serde(rename = "gaze")]
        focus: Focus,
    },
    Drawing(Drawing),
    Notice(Notice),
    /// To a member of a slow game: how far they have followed it, on whichever device. It ends a seat's history.
    Seen {
        /// Unix time in milliseconds.
        #[schema(value_type = u64)]
        at: Millis,
        /// How many of the history's `steps` had been played by then.
        steps: usize,
    },
    /// This and the next three come only to a socket that has asked for coverage.
    Commentary(Commentary),
    Evaluation(Evaluation),
    Ballot(Ballot),
    Scene {
        scene: Scene,
    },
    /// Comes after the messages that an action caused, and before those that `auth` brings.
    Ack {
        id: CommandId,
        #[serde(flatten)]
        receipt: Receipt,
    },
    Error {
        id: CommandId,
        error: ProblemView,
    },
}

impl Message {
    /// The message's number, if it is a public event.
    pub fn seq(&self) -> Option<Seq> {
        match self {
            Message::Snapshot(view) => Some(view.seq),
            Message::Turn { seq, .. } | Message::Ending { seq, .. } | Message::Progress { seq, .. } => {
                Some(*seq)
            }
            _ => None,
        }
    }
}

/// Any JSON value that the client chooses. It is `null` in the answer to a message that could not be read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
#[ts(type = "string | number | null")]
pub struct CommandId(Value);

/// From a client: a [`Control`] or an [`Action`], with an `id` beside its fields.
#[derive(Debug)]
pub enum Command {
    Control(Control),
    Act(Action),
}

/// A command that needs no seat.
#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Control {
    /// Takes a seat, and adds the private messages that its role may see, their history first.
    Auth {
        token: String,
        #[ts(optional)]
        #[schema(value_type = Option<u64>)]
        since: Option<Seq>,
        /// The client sends commands for as long as it runs. Its pongs then do not count as presence, since a browser
        /// sends those for a frozen page too.
        #[ts(optional)]
        beats: Option<bool>,
    },
    /// Asks only for an `ack`, which has the clocks in it.
    Ping,
    CrowdVote(CrowdVote),
}

impl Command {
    /// Reads a command. The `id` is found even if the rest is wrong, so that the error can carry it.
    pub fn read(text: &str) -> (CommandId, Result<Command, Problem>) {
        let envelope: Envelope = match json::from_str(text) {
            Ok(envelope) => envelope,
            Err(refusal) => return (CommandId::default(), Err(refusal.into())),
        };
        let body = format!("{{{}}}", envelope.fields.join(","));
        let command = if envelope.is_control {
            json::from_str(&body).map(Command::Control)
        } else {
            json::from_str(&body).map(Command::Act)
        };
        (envelope.id, command.map_err(Problem::from))
    }
}

/// A command with its `id` taken out. The other fields stay text, so a repeated key is still there to be refused.
#[derive(Default)]
struct Envelope {
    id: CommandId,
    is_control: bool,
    fields: Vec<String>,
}

impl<'de> Deserialize<'de> for Envelope {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Envelope, D::Error> {
        deserializer.deserialize_map(Envelope::default())
    }
}

impl<'de> Visitor<'de> for Envelope {
    type Value = Envelope;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Envelope, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "id" {
                self.id = CommandId(map.next_value()?);
            } else {
                let value: &RawValue = map.next_value()?;
                self.is_control |=
                    key == "type" && matches!(value.get(), "\"auth\"" | "\"ping\"" | "\"crowd_vote\"");
                self.fields.push(format!("{}:{value}", Value::String(key)));
            }
        }
        Ok(self)
    }
}
