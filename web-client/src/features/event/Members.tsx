import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { EventMember } from '../../protocol';
import { asksToMove } from '../../state/event/text';

const describeApplication = (member: EventMember, team: EventMember[]): string =>
  asksToMove(member, team) ? t`asks to move the seat to a new device` : t`asks to join`;

export const Members = ({
  members,
  tools,
}: {
  members: EventMember[];
  tools(member: EventMember): ComponentChildren;
}) => (
  <ul class="people">
    {members.map(member => (
      <li key={member.seat} class="row" aria-label={member.name}>
        <span class="grows">
          {member.name}{' '}
          <small class="muted">
            {[
              member.captain && t`captain`,
              member.applicant ? describeApplication(member, members) : !member.claimed && t`not here yet`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
        {tools(member)}
      </li>
    ))}
  </ul>
);
