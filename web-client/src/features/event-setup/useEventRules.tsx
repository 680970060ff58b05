import { t } from '@lingui/core/macro';
import { useFormData } from '../../lib/ui/useFormData';
import { useKept } from '../../lib/ui/useKept';
import { useKeptForm } from '../../lib/ui/useKeptForm';
import type { TieBreak } from '../../protocol';
import { PRESETS, type Preset, USUAL_PRESET } from '../../state/event/presets';
import { TIE_BREAKS } from '../../state/event/text';
import { readGameRules } from '../new-game/StartFields';
import { RuleFields, readEventPace, readScheme } from './RuleFields';

const USUAL_TIE_BREAKS = Object.keys(TIE_BREAKS) as TieBreak[];

/** A browser would submit the form at Enter in any field, before the rest of it has been filled in. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement && event.target.type !== 'file')
    event.preventDefault();
}

/** The parts of a form for a new event, which this tab keeps under `key` until `forget`. */
export function useEventRules(key: string, { inAClub = false } = {}) {
  const [chosen, choose] = useKept<string>(`${key}-preset`, USUAL_PRESET);
  const [tieBreaks, setTieBreaks] = useKept(`${key}-tie-breaks`, USUAL_TIE_BREAKS);
  const kept = useKeptForm(`${key}-fields`);
  const { data, props } = useFormData(kept.ref);
  const usual = (PRESETS as Record<string, Preset>)[chosen] ?? PRESETS[USUAL_PRESET];
  const preset = inAClub ? { ...usual, event: { ...usual.event, listed: false, bye_points: 1 } } : usual;
  return {
    /** What the form holds now. */
    data,
    formProps: (submit: (data: FormData, form: HTMLFormElement) => void) => ({
      ...props,
      onKeyDown: ignoreEnter,
      onSubmit(event: SubmitEvent) {
        const form = event.currentTarget as HTMLFormElement;
        event.preventDefault();
        submit(new FormData(form), form);
      },
    }),
    presets: (
      <>
        <fieldset class="segments" aria-label={t`Preset`}>
          {Object.entries(PRESETS).map(([id, { name }]) => (
            <label key={id}>
              <input type="radio" name="preset" checked={id === chosen} onInput={() => choose(id)} />
              {name}
            </label>
          ))}
        </fieldset>
        <p class="muted">
          {preset.text} {t`Change whatever you like.`}
        </p>
      </>
    ),
    fields: <RuleFields preset={preset} data={data} tieBreaks={tieBreaks} onReorder={setTieBreaks} />,
    read: async (data: FormData, teams: number) => ({
      ...readScheme(data),
      ...(await readGameRules(data, readEventPace(data, teams))),
    }),
    forget() {
      kept.forget();
      choose(USUAL_PRESET);
      setTieBreaks(USUAL_TIE_BREAKS);
    },
  };
}
