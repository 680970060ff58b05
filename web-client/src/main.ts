import './lib/fallbacks/builtIns';
import { loadLanguage } from './lib/language/choice';
import { reloadForMissingFile } from './lib/missingFile';

// public/start.js sets this. The language comes first, since the pages' constants hold messages.
if (!('tooOld' in document.documentElement.dataset)) {
  loadLanguage()
    .then(() => import('./app'))
    .then(app => app.start())
    .catch(reloadForMissingFile);
}
