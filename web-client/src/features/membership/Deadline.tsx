import { t } from '@lingui/core/macro';
import { formatTime } from '../../lib/time';
import { withParts } from '../../lib/ui/withParts';
import type { TeamHome } from '../../protocol';

export const Deadline = ({ home }: { home?: TeamHome }) =>
  home?.deadline ? (
    <p class="muted">
      {withParts({ time: <b>{formatTime(home.deadline)}</b> }, ({ time }) => t`The round’s deadline is ${time}.`)}
    </p>
  ) : null;
