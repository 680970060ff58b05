//! Tables for spreadsheets.

mod debrief;
mod event;
mod sheet;

pub(crate) use self::{
    debrief::{DebriefTable, debrief},
    event::{results, standings},
    sheet::Sheet,
};
