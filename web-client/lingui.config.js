import { extractor as babel } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';
import { jsonExtractor, rustExtractor } from './server-messages.js';

export default {
  sourceLocale: 'en',
  locales: ['en', 'es', 'hy', 'ru'],
  catalogs: [
    {
      path: '<rootDir>/src/lib/language/catalogues/{locale}',
      include: [
        '<rootDir>/src',
        '<rootDir>/../protocol/src',
        '<rootDir>/../rules/src',
        '<rootDir>/../server/src/exercises/course.json',
        '<rootDir>/../server/src/scenarios/ready.json',
      ],
    },
  ],
  extractors: [babel, rustExtractor, jsonExtractor],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  runtimeConfigModule: { i18n: ['/src/lib/language/i18n.ts', 'i18n'] },
};
