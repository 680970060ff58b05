import type { ComponentChildren } from 'preact';
import type { EventMember } from '../../protocol';
import { describeApplication } from '../../state/event/text';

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
              member.captain && 'captain',
              member.applicant ? describeApplication(member, members) : !member.claimed && 'not here yet',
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
