/** The rules for imports in web-client/src. `npx depcruise web-client/src` checks them. */

const SRC = '^web-client/src';

const rule = (name, comment, from, to, scope) => ({ name, comment, severity: 'error', from, to, scope });
const within = (...folders) => ({ path: `${SRC}/(${folders.join('|')})` });

export default {
  forbidden: [
    rule('lib-is-lowest', 'Move the shared piece down.', within('lib/'), within('state/', 'features/', 'pages/')),
    rule('state-below-features', 'Move the shared piece down.', within('state/'), within('features/', 'pages/')),
    rule('features-below-pages', 'Move the shared piece into a feature.', within('features/'), within('pages/')),
    rule(
      'pages-stand-alone',
      'Move what two pages share into a feature.',
      within('pages/'),
      within('pages/.*\\.tsx?$'),
    ),
    rule('state-has-no-dom', 'Components, hooks, styles and navigation belong in a feature.', within('state/'), {
      path: [`${SRC}/lib/(ui/|router)`, '\\.(css|tsx)$', 'node_modules/preact/'],
    }),
    rule('only-layers', 'Code belongs in lib, state, features or pages.', within(''), {
      path: `${SRC}/.*\\.(tsx?|css)$`,
      pathNot: `${SRC}/(lib/|state/|features/|pages/|app\\.tsx$|protocol\\.ts$)`,
    }),
    rule('no-file-cycle', 'Files must not import each other, even for types.', within(''), { circular: true }),
    rule(
      'no-folder-cycle',
      'Folders must not import each other, even through different files.',
      within('(lib|state|features)/[^/]+$'),
      { circular: true },
      'folder',
    ),
    rule('no-unresolved', 'The rules cannot follow an import that does not resolve.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
