import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import type { Plugin } from 'vite';

/** Expands Lingui's `t` and `plural`. The English stays in the code, so each page brings its own and no catalogue. */
export const messageMacros: Plugin = {
  name: 'message-macros',
  async transform(code, filename) {
    if (filename.includes('node_modules') || !code.includes('@lingui/core/macro')) return;
    const plugins = [[macros, { stripMessageField: false }]];
    return (await transformAsync(code, { filename, plugins, babelrc: false, configFile: false }))?.code;
  },
};
