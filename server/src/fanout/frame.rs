//! Messages as the bytes that a WebSocket carries.

use branchess_protocol::{Message, Seq};
use bytes::Bytes;
use serde_json::{Map, Value};
use tokio_tungstenite::tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Data, OpCode},
};

/// Bytes ready for the wire. Clones share them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    /// If they end with a public event, its number.
    pub(super) seq: Option<Seq>,
    pub(super) wire: Bytes,
}

impl From<&Message> for Frame {
    fn from(message: &Message) -> Frame {
        let text = serde_json::to_vec(message).expect("a message has a JSON form");
        Frame { seq: message.seq(), wire: begin_text(&text, text.len()) }
    }
}

impl Frame {
    /// Several, to go out in one write.
    pub(crate) fn joined<'a>(frames: impl Iterator<Item = &'a Frame>) -> Frame {
        let (mut seq, mut wire) = (None, Vec::new());
        for frame in frames {
            seq = frame.seq.or(seq);
            wire.extend_from_slice(&frame.wire);
        }
        Frame { seq, wire: wire.into() }
    }
}

/// Most of a large message, serialised once. Each reader gets the few other fields afresh, in front of it.
pub(crate) struct SharedTail(Frame);

impl SharedTail {
    pub(crate) fn of(message: &Message, fresh: &Map<String, Value>) -> SharedTail {
        let mut fields = serde_json::to_value(message).expect("a message has a JSON form");
        fields.as_object_mut().expect("a message is an object").retain(|name, _| !fresh.contains_key(name));
        let without_brace = Bytes::from(fields.to_string()).slice(1..);
        SharedTail(Frame { seq: message.seq(), wire: without_brace })
    }

    pub(crate) fn seq(&self) -> Option<Seq> {
        self.0.seq
    }

    /// The two parts of one message, which must be sent together.
    pub(crate) fn after(&self, fresh: Map<String, Value>) -> Vec<Frame> {
        let mut head = Value::Object(fresh).to_string();
        head.replace_range(head.len() - 1.., ",");
        let wire = begin_text(head.as_bytes(), head.len() + self.0.wire.len());
        vec![Frame { seq: None, wire }, self.0.clone()]
    }
}

/// The header of a text message of some `length`, and its `start`.
fn begin_text(start: &[u8], length: usize) -> Bytes {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let mut wire = Vec::with_capacity(header.len(length as u64) + start.len());
    header.format(length as u64, &mut wire).expect("memory takes writes");
    wire.extend_from_slice(start);
    wire.into()
}
