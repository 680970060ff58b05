import { formatTime } from '../../lib/time';
import type { TeamHome } from '../../protocol';

export const Deadline = ({ home }: { home?: TeamHome }) =>
  home?.deadline ? (
    <p class="muted">
      The round’s deadline is <b>{formatTime(home.deadline)}</b>.
    </p>
  ) : null;
