// The page's views, with its tabs in order.

import { AnalysisView } from './analysis/view.js';
import { EditorView } from './editor/view.js';
import { GamesView } from './files/view.js';
import { rulesView } from './learn/view.js';
import { PlayView } from './play/view.js';
import { PuzzlesView } from './puzzles/view.js';
import { HabitsView } from './review/habits-view.js';
import { LessonView } from './review/lesson-view.js';

/** @import { App, View } from './app.js' */

/**
 * The name goes in the address. A view with no title has no tab.
 * @type {{name: string, title?: string, create: (app: App) => View}[]}
 */
export const TABS = [
  { name: 'play', title: 'Play', create: (app) => new PlayView(app) },
  { name: 'analyse', title: 'Analyse', create: (app) => new AnalysisView(app) },
  { name: 'editor', title: 'Editor', create: (app) => new EditorView(app) },
  { name: 'games', title: 'Games', create: (app) => new GamesView(app) },
  { name: 'coach', title: 'Coach', create: (app) => new HabitsView(app) },
  { name: 'lesson', create: (app) => new LessonView(app) },
  { name: 'puzzles', title: 'Puzzles', create: (app) => new PuzzlesView(app) },
  { name: 'rules', title: 'Rules', create: rulesView },
];
