/** What Lingui's `t` and `plural` call. English stands in the source, so it needs no catalogue. */

import { I18n, type MessageDescriptor, type MessageOptions } from '@lingui/core';

type Values = Record<string, unknown>;

/** Lingui reads `\x41` in a finished sentence as an escape, and would do so in a person's name too. */
const escaped = (values: Values = {}): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
    ]),
  );

class Messages extends I18n {
  override _(id: MessageDescriptor | string, values?: Values, options?: MessageOptions): string {
    return typeof id === 'string'
      ? super._(id, escaped(values), options)
      : super._({ ...id, values: escaped(id.values) });
  }
}

export const i18n = new Messages({ locale: 'en', messages: { en: {} } });

/** For `Intl`: the language, with the browser's own region if it has one for that language. */
export const locales = (): string[] => [i18n.locales ?? i18n.locale].flat();
