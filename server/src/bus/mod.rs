//! Fan-out inside one process. A message is serialised and framed once, however many read it.

mod backlog;
mod crowd;
mod frame;
mod outlet;

pub(crate) use self::{
    backlog::{BACKLOG, Backlog},
    crowd::{Crowd, Stand},
    frame::{Frame, SharedTail},
    outlet::Outlet,
};
