//! Tables for spreadsheets.

mod debrief;
mod sheet;

pub(crate) use self::{
    debrief::{DebriefTable, debrief},
    sheet::Sheet,
};
