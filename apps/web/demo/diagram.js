import { skippity } from '@skiptable/engine/skippity';
import { mountTable } from '@skiptable/table';
import { skippityDrawing } from '@skiptable/table/skippity';

let { state } = skippity.setup({}, '1');
state = skippity.play(state, skippity.parseMove('e8-e6')).state;

const table = await mountTable(document.querySelector('#diagram'), {
  drawing: skippityDrawing,
  arrows: ['c7-e7', 'e7-e5'],
  prompt: { text: 'Player 2 can take two' },
});
await table.show({ view: skippity.view(state, null) });
