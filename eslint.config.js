import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder of src/lib imports only from the rows below its own.
const LAYERS = [
  ['kit'],
  // The card kit, which no folder of the engine may import.
  ['card-kit'],
  ['table'],
  ['games'],
  ['cards'],
  // The engine.
  ['site'],
  ['marking'],
  ['course'],
  ['notebook', 'playground'],
  ['debugger'],
  ['editor'],
  ['diagrams', 'sandbox'],
  ['trace'],
  ['progress'],
  ['ui'],
  ['random'],
  ['text'],
];

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const forbidden = LAYERS.slice(0, index + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      { regex: `^#lib/(${forbidden.join('|') || '$^'})/`, message: 'See docs/architecture.md.' },
      { regex: '^(\\.\\./|\\$lib)', message: 'Write ./ for this folder and #lib/ for any other.' },
    ];
    return {
      files: [`src/lib/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'dist', 'test-results', 'tests/fixtures']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte', 'content/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // A base class may ignore a parameter that its subclasses need.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    // A starter leaves things for the learner to use, and a mistake is wrong on purpose.
    files: ['content/**/exercises/*/{starter,wrong-*}.ts'],
    rules: {
      '@typescript-eslint/no-this-alias': 'off',
      '@typescript-eslint/no-unused-vars': 'off',
      'no-unused-private-class-members': 'off',
      'no-useless-assignment': 'off',
      'prefer-const': 'off',
      'require-yield': 'off',
    },
  },
  layerRules,
  {
    files: ['src/routes/**', 'src/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^#lib/(kit|card-kit|table|games|cards)/|content/',
              message: 'See docs/architecture.md.',
            },
          ],
        },
      ],
    },
  },
);
