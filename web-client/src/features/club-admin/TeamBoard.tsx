import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { drag } from '../../lib/ui/drag';
import { Icon } from '../../lib/ui/Icon';
import type { ClubMember, SeatId } from '../../protocol';
import { moved, type Teams } from '../../state/club/teams';
import './TeamBoard.css';

export const numberedTeam = (index: number): string => {
  const number = index + 1;
  return t`Team ${number}`;
};

interface Props {
  teams: Teams;
  members: ClubMember[];
  onChange(teams: Teams): void;
}

/** A member is dragged to another team; or pressed, and then the team is. */
export function TeamBoard({ teams, members, onChange }: Props) {
  const [chosen, choose] = useState<SeatId>();
  const names = new Map(members.map(({ seat, name }) => [seat, name]));
  const move = (seat: SeatId, to: number, asCaptain?: boolean) => {
    choose(undefined);
    onChange(moved(teams, seat, to, asCaptain));
  };
  const startDrag = (seat: SeatId, from: number, down: PointerEvent) =>
    drag(down, {
      pickUp: () =>
        Object.assign(document.createElement('div'), { className: 'dragged-name', textContent: names.get(seat) }),
      drop: to => to !== undefined && to !== from && move(seat, to),
    });
  return (
    <>
      <p class="muted">
        {t`Drag a name to another team, or tap it. The first of each team is its captain.`}{' '}
        {t`Captains take turns from one event to the next.`}
      </p>
      <div class="team-board">
        {teams.map((team, index) => (
          <fieldset key={index} data-drop={index}>
            <legend>{numberedTeam(index)}</legend>
            {team.map((seat, place) => (
              <button
                key={seat}
                type="button"
                aria-pressed={seat === chosen}
                onPointerDown={down => startDrag(seat, index, down)}
                onClick={() => choose(seat === chosen ? undefined : seat)}
              >
                <span class="handle">
                  <Icon name="grip" />
                </span>
                <span class="grows">{names.get(seat)}</span>
                {place === 0 && <small class="muted">{t`captain`}</small>}
              </button>
            ))}
            <div class="move-here">
              {chosen !== undefined && team[0] !== chosen && (
                <Button onClick={() => move(chosen, index, team.includes(chosen))}>
                  {team.includes(chosen) ? t`Make captain` : t`Move here`}
                </Button>
              )}
            </div>
          </fieldset>
        ))}
      </div>
    </>
  );
}
