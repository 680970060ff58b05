import { t } from '@lingui/core/macro';
import { Icon } from '../../lib/ui/Icon';
import './Operations.css';

/** The three things that Business Chess adds to chess, and how each is done on the page. */
export const Operations = () => (
  <dl class="operations">
    <div>
      <dt>
        <Icon name="branch" /> {t`Branching`}
      </dt>
      <dd>
        {t`Torn between two moves? Play both on the same board. The second goes to a free board, and you share the chips.`}
      </dd>
    </div>
    <div>
      <dt>
        <Icon name="pass" /> {t`Passing`}
      </dt>
      <dd>{t`Drag or tap one chip over to a board where you stand better.`}</dd>
    </div>
    <div>
      <dt>
        <Icon name="deal" /> {t`Selection`}
      </dt>
      <dd>
        {t`Drop a bad branch and keep its chips. The opponents score it, and you play for the same chips again on your other boards. Resigning would lose them for good.`}
      </dd>
    </div>
  </dl>
);
