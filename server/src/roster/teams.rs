//! The roster as it fills, and the rules that hold whatever the file's layout.

use std::collections::HashSet;

use branchess_model::text::same_name;
use branchess_protocol::{RosterMember, RosterProblem, RosterTeam, Unplaced, check_name};

use super::{
    grid::{Row, excerpt},
    names,
    workbook::DATE,
};

const MOST_TEAMS: usize = 256;
const MOST_MEMBERS: usize = 50;
const MOST_UNPLACED: usize = 2_000;
const FORMULA_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"];

#[derive(Default)]
pub(super) struct Teams {
    teams: Vec<Team>,
    unplaced: Team,
}

#[derive(Default)]
struct Team {
    name: String,
    /// The name in lower case.
    key: String,
    members: Vec<String>,
    /// Their names in lower case.
    taken: HashSet<String>,
    /// An index in `members`, and the row that says so.
    captain: Option<(usize, usize)>,
}

impl Teams {
    /// The index of the team of that name, in whatever case it was first written. A new one is added.
    pub(super) fn team(&mut self, row: &Row, name: &str) -> Result<usize, RosterProblem> {
        let index = self.find_or_add(checked(row, names::without_bullet(name))?);
        if index == MOST_TEAMS {
            return Err(RosterProblem::RosterHasTooManyTeams { row: row.number, most: MOST_TEAMS });
        }
        Ok(index)
    }

    fn find_or_add(&mut self, name: String) -> usize {
        let key = name.to_lowercase();
        self.teams.iter().position(|team| team.key == key).unwrap_or_else(|| {
            self.teams.push(Team { name, key, ..Team::default() });
            self.teams.len() - 1
        })
    }

    /// The name may carry a captain's mark of its own.
    pub(super) fn add(
        &mut self,
        row: &Row,
        team: Option<usize>,
        name: &str,
        captain: bool,
    ) -> Result<(), RosterProblem> {
        let (name, is_marked) = names::unmarked(names::without_bullet(name));
        let name = checked(row, names::without_domain(name))?;
        let Some(team) = team.map(|index| &mut self.teams[index]) else {
            if self.unplaced.add(&name) == MOST_UNPLACED {
                return Err(RosterProblem::TooManyUnplaced { row: row.number, most: MOST_UNPLACED });
            }
            return Ok(());
        };
        match team.add(&name) {
            MOST_MEMBERS => Err(RosterProblem::RosterHasTooManyMembers {
                row: row.number,
                team: excerpt(&team.name),
                most: MOST_MEMBERS,
            }),
            member if captain || is_marked => team.set_captain(row, member),
            _ => Ok(()),
        }
    }

    /// Makes a member captain by name, as a Captain column may.
    pub(super) fn name_captain(&mut self, row: &Row, team: usize, name: &str) -> Result<(), RosterProblem> {
        let (team, wanted) = (&mut self.teams[team], names::without_domain(names::unmarked(name).0));
        let member = team.members.iter().position(|member| same_name(member, wanted));
        team.set_captain(
            row,
            member
                .ok_or_else(|| RosterProblem::UnknownCaptainMark { row: row.number, text: excerpt(name) })?,
        )
    }

    /// Adds teams until there are `count`, and gives each person without a team to the smallest.
    pub(super) fn deal(&mut self, count: usize) -> Result<(), RosterProblem> {
        let people = std::mem::take(&mut self.unplaced).members;
        let everyone = people.len() + self.teams.iter().map(|team| team.members.len()).sum::<usize>();
        let least = self.teams.len().max(everyone.div_ceil(MOST_MEMBERS)).max(1);
        let most = MOST_TEAMS.min(self.teams.len() + people.len());
        if !(least..=most).contains(&count) {
            return Err(RosterProblem::CannotDeal { least, most });
        }
        let mut number = self.teams.len();
        while self.teams.len() < count {
            number += 1;
            self.find_or_add(format!("Team {number}"));
        }
        for name in people {
            self.teams.iter_mut().min_by_key(|team| team.members.len()).map(|smallest| smallest.add(&name));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(Vec<RosterTeam>, Vec<Unplaced>), RosterProblem> {
        if self.teams.is_empty() && self.unplaced.members.is_empty() {
            return Err(RosterProblem::RosterHasNoTeam);
        }
        let teams = self.teams.into_iter().map(|Team { name, members, captain, .. }| {
            let member =
                |(index, name)| RosterMember { name, captain: captain.is_some_and(|(at, _)| at == index) };
            RosterTeam { name, members: members.into_iter().enumerate().map(member).collect() }
        });
        Ok((teams.collect(), self.unplaced.members.into_iter().map(|name| Unplaced { name }).collect()))
    }
}

impl Team {
    /// Returns the member's index. A namesake gets a number, since people take their seats by name.
    fn add(&mut self, name: &str) -> usize {
        let (mut own, mut number) = (name.to_owned(), 1);
        while !self.taken.insert(own.to_lowercase()) {
            number += 1;
            own = format!("{} ({number})", format!("{name:.72}").trim_end());
        }
        self.members.push(own);
        self.members.len() - 1
    }

    fn set_captain(&mut self, row: &Row, member: usize) -> Result<(), RosterProblem> {
        match *self.captain.get_or_insert((member, row.number)) {
            (captain, earlier_row) if captain != member => Err(RosterProblem::SecondCaptainInRow {
                row: row.number,
                team: excerpt(&self.name),
                captain: excerpt(&self.members[captain]),
                earlier_row,
            }),
            _ => Ok(()),
        }
    }
}

fn checked(row: &Row, written: &str) -> Result<String, RosterProblem> {
    let (row, text) = (row.number, excerpt(written));
    if written == DATE {
        Err(RosterProblem::CellIsDate { row })
    } else if FORMULA_ERRORS.contains(&written) {
        Err(RosterProblem::CellIsFormulaError { row, text })
    } else if written.contains(char::REPLACEMENT_CHARACTER) {
        Err(RosterProblem::CellLostLetter { row, text })
    } else {
        check_name(&written.replace('\n', " "))
            .map(str::to_owned)
            .map_err(|flaw| RosterProblem::CellIsNoName { row, text, flaw })
    }
}
