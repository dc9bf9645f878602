import js from '@eslint/js';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  {
    files: ['gui/**/*.js', 'report/*.js', 'tests/gui/**/*.js', 'bench/site/*.js'],
    rules: {
      ...js.configs.recommended.rules,
      'no-undef': 'off', // tsc knows the globals
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'max-lines': ['error', 300],
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({
          property,
          message: 'Build elements with dom.js, so text stays text.',
        })),
      ],
    },
  },
];
