//! Tables for spreadsheets.

mod club;
mod debrief;
mod event;
mod sheet;

pub(crate) use self::{
    club::progress,
    debrief::{DebriefTable, debrief},
    event::{results, standings},
    sheet::Sheet,
};
