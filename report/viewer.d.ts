// What match/report_games.cpp writes into the page before viewer.js.

/** The first step of a game is its start, and has no action. A change is 10 × a point's place + its piece. */
type Step = [
  changes: number[],
  whiteRings: number,
  blackRings: number,
  side?: number,
  action?: string,
  microseconds?: number,
  score?: string,
  depth?: number,
];
type ViewedGame = { opening: number; cause: string; steps: Step[] };
type Entry = [number: string, white: number, black: number, result: string, ending: string, actions: number];

declare const names: string[];
declare const index: Entry[];
declare const batchSize: number;
/** A batch that is not here yet is put here by its file. */
declare const batches: ViewedGame[][];
declare const batchFiles: string[];
