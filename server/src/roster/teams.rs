//! The roster as it fills, and the rules that hold whatever the file's layout.

use branchess_protocol::{RosterMember, RosterProblem, RosterTeam, check_name};

use super::{
    grid::{Row, excerpt},
    names,
    workbook::DATE,
};

const MOST_TEAMS: usize = 256;
pub(super) const MOST_MEMBERS: usize = 50;
const FORMULA_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"];

#[derive(Default)]
pub(super) struct Teams(Vec<Team>);

struct Team {
    name: Name,
    members: Vec<Name>,
    /// An index in `members`, and the row that says so.
    captain: Option<(usize, usize)>,
}

struct Name {
    text: String,
    lower_case: String,
    /// Where it first stands.
    row: usize,
}

impl Teams {
    pub(super) fn add_team(&mut self, row: &Row, team: &str) -> Result<(), RosterProblem> {
        self.team(row, team).map(drop)
    }

    /// The name may carry a captain's mark of its own.
    pub(super) fn add_member(
        &mut self,
        row: &Row,
        team: &str,
        name: &str,
        captain: bool,
    ) -> Result<(), RosterProblem> {
        let team = self.team(row, team)?;
        let (name, marked) = names::unmarked(name);
        let name = Name::new(row, name)?;
        if let Some(earlier) = team.members.iter().find(|member| member.lower_case == name.lower_case) {
            return Err(RosterProblem::MemberListedTwice {
                row: row.number,
                name: excerpt(&name.text),
                team: excerpt(&team.name.text),
                earlier_row: earlier.row,
            });
        }
        if team.members.len() == MOST_MEMBERS {
            return Err(RosterProblem::RosterHasTooManyMembers {
                row: row.number,
                team: excerpt(&team.name.text),
                most: MOST_MEMBERS,
            });
        }
        team.members.push(name);
        if captain || marked { team.set_captain(row, team.members.len() - 1) } else { Ok(()) }
    }

    /// Makes a member captain by name, as a Captain column may.
    pub(super) fn set_captain(&mut self, row: &Row, team: &str, name: &str) -> Result<(), RosterProblem> {
        let team = self.team(row, team)?;
        let wanted = names::unmarked(name).0.to_lowercase();
        let member = team
            .members
            .iter()
            .position(|member| member.lower_case == wanted)
            .ok_or_else(|| RosterProblem::UnknownCaptainMark { row: row.number, text: excerpt(name) })?;
        team.set_captain(row, member)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|team| team.name.text == name)
    }

    pub(super) fn has_members(&self, name: &str) -> bool {
        self.0.iter().any(|team| team.name.text == name && !team.members.is_empty())
    }

    pub(super) fn finish(self) -> Result<Vec<RosterTeam>, RosterProblem> {
        if self.0.is_empty() {
            return Err(RosterProblem::RosterHasNoTeam);
        }
        Ok(self.0.into_iter().map(Team::finish).collect())
    }

    fn team(&mut self, row: &Row, name: &str) -> Result<&mut Team, RosterProblem> {
        let name = Name::new(row, name)?;
        let index = self.0.iter().position(|team| team.name.lower_case == name.lower_case);
        match index.map(|index| &self.0[index].name) {
            Some(earlier) if earlier.text != name.text => {
                return Err(RosterProblem::TeamsDifferInCase {
                    row: row.number,
                    team: excerpt(&name.text),
                    earlier: excerpt(&earlier.text),
                    earlier_row: earlier.row,
                });
            }
            Some(_) => {}
            None if self.0.len() == MOST_TEAMS => {
                return Err(RosterProblem::RosterHasTooManyTeams { row: row.number, most: MOST_TEAMS });
            }
            None => self.0.push(Team { name, members: Vec::new(), captain: None }),
        }
        let index = index.unwrap_or(self.0.len() - 1);
        Ok(&mut self.0[index])
    }
}

impl Team {
    fn set_captain(&mut self, row: &Row, member: usize) -> Result<(), RosterProblem> {
        match *self.captain.get_or_insert((member, row.number)) {
            (captain, earlier_row) if captain != member => Err(RosterProblem::SecondCaptainInRow {
                row: row.number,
                team: excerpt(&self.name.text),
                captain: excerpt(&self.members[captain].text),
                earlier_row,
            }),
            _ => Ok(()),
        }
    }

    fn finish(self) -> RosterTeam {
        let captain = self.captain.map(|(index, _)| index);
        let member =
            |(index, name): (usize, Name)| RosterMember { name: name.text, captain: captain == Some(index) };
        RosterTeam {
            name: self.name.text,
            members: self.members.into_iter().enumerate().map(member).collect(),
        }
    }
}

impl Name {
    fn new(row: &Row, written: &str) -> Result<Name, RosterProblem> {
        let row = row.number;
        if written == DATE {
            return Err(RosterProblem::CellIsDate { row });
        } else if FORMULA_ERRORS.contains(&written) {
            return Err(RosterProblem::CellIsFormulaError { row, text: excerpt(written) });
        } else if written.contains(char::REPLACEMENT_CHARACTER) {
            return Err(RosterProblem::CellLostLetter { row, text: excerpt(written) });
        }
        match check_name(&written.replace('\n', " ")) {
            Ok(name) => Ok(Name { text: name.to_owned(), lower_case: name.to_lowercase(), row }),
            Err(flaw) => Err(RosterProblem::CellIsNoName { row, text: excerpt(written), flaw }),
        }
    }
}
