//! Fan-out: to the sockets of this process, where a message is framed once however many read it, and to other nodes.

mod backlog;
mod crowd;
mod frame;
mod outlet;
mod relay;

pub(crate) use self::{
    backlog::{BACKLOG, Backlog},
    crowd::{Crowd, Stand},
    frame::{Frame, SharedTail},
    outlet::Outlet,
    relay::{Relay, Route},
};
