import { type ParserOptions, type PluginObj, transformAsync, types } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

/** Compiles the English of what the macros have left, `{ id, message }`, so that no page has to load a compiler. */
const compileEnglish: PluginObj = {
  visitor: {
    Program: {
      exit: program =>
        program.traverse({
          ObjectProperty({ node, parent }) {
            const isOfMacro = parent.leadingComments?.some(({ value }) => value.trim() === 'i18n');
            if (isOfMacro && types.isIdentifier(node.key, { name: 'message' }) && types.isStringLiteral(node.value)) {
              node.value = types.valueToNode(compileMessageOrThrow(node.value.value));
            }
          },
        }),
    },
  },
};

/** Expands Lingui's `t` and `plural`. The English stays in the code, so each page brings its own and no catalogue. */
export const messageMacros: Plugin = {
  name: 'message-macros',
  // Later, variables may have been renamed, and with them a message's placeholders and its id.
  enforce: 'pre',
  async transform(code, filename) {
    if (filename.includes('node_modules') || !code.includes('@lingui/core/macro')) return;
    const plugins = [[macros, { stripMessageField: false }], compileEnglish];
    const parserOpts: ParserOptions = { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] };
    const options = { filename, plugins, parserOpts, sourceMaps: true, babelrc: false, configFile: false as const };
    const result = await transformAsync(code, options);
    return { code: result?.code ?? code, map: result?.map };
  },
};
