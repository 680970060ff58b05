/** The ways to begin, each one tap, over the settings that they share. */

import { t } from '@lingui/core/macro';
import { navigate } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { Icon, type IconName } from '../../lib/ui/Icon';
import { useFormData } from '../../lib/ui/useFormData';
import { useKept } from '../../lib/ui/useKept';
import { useKeptForm } from '../../lib/ui/useKeptForm';
import type { GameSummary, ServerInfo } from '../../protocol';
import { ownGames } from '../../state/credentials/games';
import { ImportButton } from '../import/ImportButton';
import { NameField } from '../join/NameField';
import { GameOptions, type Opponents, PaceNote, readGame } from '../new-game/GameFields';
import { OrganiserKeyField } from '../new-game/OrganiserKeyField';
import { startGame, startSolo } from '../new-game/start';
import { TimeFields } from '../new-game/TimeFields';
import { ScenarioField } from '../scenarios/ScenarioField';
import { suits } from './suits';
import './Starts.css';

interface StartProps {
  icon: IconName;
  title: string;
  text: string;
  isMain?: boolean;
  onClick(): void;
}

const Start = ({ icon, title, text, isMain, onClick }: StartProps) => (
  <button type="button" class={`start ${isMain ? 'main' : ''}`} aria-label={title} onClick={onClick}>
    <Icon name={icon} />
    <b>{title}</b>
    <small>{text}</small>
  </button>
);

export function Starts({ server, challenges }: { server?: ServerInfo; challenges: GameSummary[] }) {
  const form = useFormData(useKeptForm('new-game-fields').ref);
  // The options are kept for the next game, so they stay in view too.
  const [showsOptions, setShowsOptions] = useKept('new-game-options', false);
  const request = useRequest();
  const levels = server?.computer_levels ?? 0;
  const start = (opponents: Opponents) => () =>
    form.whenValid(data =>
      request.run(async () => {
        const game = await readGame(data, opponents);
        const waiting = game.open && challenges.find(challenge => suits(challenge, game));
        if (waiting) navigate(`/games/${waiting.id}${ownGames().includes(waiting.id) ? '' : '#invite=challenge'}`);
        else await startGame(game);
      }),
    );
  const isHost = form.data?.get('part') === 'host';
  return (
    <section class="starts stack" aria-label={t`New game`}>
      {server?.needs_key && <OrganiserKeyField />}
      <div class="start-buttons">
        <Start
          icon="branch"
          title={t`Learn`}
          text={t`Seven turns, with a guide`}
          isMain
          onClick={() => request.run(() => startSolo(true))}
        />
        <Start icon="check" title={t`Exercises`} text={t`One decision each`} onClick={() => navigate('/exercises')} />
        <Start
          icon="computer"
          title={t`Play the computer`}
          text={server?.computer_levels === 0 ? t`Switched off for now` : t`Starts at once`}
          onClick={start('computer')}
        />
        <Start
          icon="invite"
          title={isHost ? t`Host two teams` : t`Play a friend`}
          text={isHost ? t`A link for each` : t`Send a link`}
          onClick={start('friend')}
        />
        <Start icon="search" title={t`Find opponents`} text={t`An open challenge`} onClick={start('strangers')} />
        <Start
          icon="cup"
          title={t`Run an event`}
          text={t`Teams, rounds and standings`}
          onClick={() => navigate('/events/new')}
        />
        <Start
          icon="people"
          title={t`Start a class or club`}
          text={t`Names once, new teams each week`}
          onClick={() => navigate('/clubs/new')}
        />
      </div>
      <FormError text={request.error} />
      <form class="card stack" aria-label={t`Settings of a new game`} {...form.props}>
        <TimeFields first={{ minutes: 20 }} />
        <PaceNote data={form.data} />
        <div class="fields">
          <ScenarioField data={form.data} />
          <NameField isOptional />
          <details class="wide" open={showsOptions} onToggle={event => setShowsOptions(event.currentTarget.open)}>
            <summary>{t`More options`}</summary>
            <GameOptions data={form.data} levels={levels} />
          </details>
        </div>
      </form>
      <div class="row wraps other-starts">
        <Button class="link" onClick={() => navigate('/join')}>
          {t`Enter a code`}
        </Button>
        <Button class="link" onClick={start('crowd')}>
          {isHost ? t`Crowd against crowd` : t`Me against the crowd`}
        </Button>
        <ImportButton levels={levels} />
        <Button class="link" onClick={() => request.run(() => startSolo(false))}>
          {t`Play both sides`}
        </Button>
      </div>
    </section>
  );
}
