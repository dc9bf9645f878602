// An engine that speaks plain UGI from a script: mock-engine.js LOG ANSWER...
// It writes all that it hears to LOG, and stays connected to LOG.socket. Each `go` takes the next answer: an
// action, "crash", or "stall".

import { appendFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { createInterface } from 'node:readline';

const [log = '', ...answers] = process.argv.slice(2);
writeFileSync(log, '');
// So, like many bots, it does not end at the end of its input.
createConnection(`${log}.socket`);

function go() {
  const answer = answers.shift() ?? 'stall';
  if (answer === 'crash') process.stderr.write('out of cheese\n', () => process.exit(3));
  else if (answer !== 'stall') console.log(`info depth 1 score cp 100 pv ${answer}\nbestmove ${answer}`);
}

createInterface({ input: process.stdin }).on('line', (line) => {
  appendFileSync(log, `${line}\n`);
  // The name is Latin-1, which a WebSocket cannot carry as it is.
  if (line === 'ugi') process.stdout.write(Buffer.from('id name M\xf6ck\r\nugiok\r\n', 'latin1'));
  if (line === 'isready') console.log('readyok');
  if (line.startsWith('go')) go();
});
