//! Fan-out to the sockets of this process: a message is serialised and framed once, however many read it.

mod backlog;
mod broadcaster;
mod frame;
mod shared_answer;
mod socket_writer;

pub(crate) use self::{
    backlog::{BACKLOG, Backlog},
    broadcaster::{BroadcastHandle, Broadcaster},
    frame::{Frame, SharedTail},
    shared_answer::SharedAnswer,
    socket_writer::SocketWriter,
};
