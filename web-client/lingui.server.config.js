import { formatter } from '@lingui/format-po';
import pages from './lingui.config.js';
import { sayExtractor } from './server-messages.js';

export default {
  sourceLocale: 'en',
  locales: pages.locales,
  catalogs: [
    {
      path: '<rootDir>/../server/src/languages/{locale}',
      include: ['<rootDir>/../model/src', '<rootDir>/../rules/src', '<rootDir>/../server/src'],
      exclude: ['**/*.json', '**/*.po'],
    },
  ],
  extractors: [sayExtractor],
  // The server's reader wants this header, though these texts have no plurals.
  format: formatter({
    lineNumbers: false,
    explicitIdAsDefault: true,
    customHeaderAttributes: { 'Plural-Forms': 'nplurals=1; plural=0;' },
  }),
  orderBy: 'messageId',
};
