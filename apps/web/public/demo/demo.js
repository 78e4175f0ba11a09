const table = document.querySelector('skip-table');
const form = document.querySelector('form');

function showSnippet() {
  const attributes = [...table.attributes].map(({ name, value }) => ` ${name}="${value}"`).join('');
  const script = new URL('../embed.js', location.href);
  document.querySelector('#snippet').textContent =
    `<script src="${script}"></script>\n<skip-table${attributes}></skip-table>`;
}

/** The choices are kept with the page's entry in the history, so that Back and a reload bring up the same table. */
function apply(choices) {
  for (const [name, value] of Object.entries(choices)) {
    form.elements[name].value = value;
    if (value) table.setAttribute(name, value);
    else table.removeAttribute(name);
  }
  history.replaceState({ ...history.state, choices }, '');
  showSnippet();
}

const chosen = () => Object.fromEntries(new FormData(form));
form.addEventListener('change', () => apply(chosen()));

const METHODS = {
  'start()': () => table.start(),
  'pause()': () => table.pause(),
  'resume()': () => table.resume(),
  'mute()': () => table.mute(),
  'mute(false)': () => table.mute(false),
};
for (const [textContent, onclick] of Object.entries(METHODS)) {
  document.querySelector('#methods').append(Object.assign(document.createElement('button'), { textContent, onclick }));
}

for (const name of ['ready', 'gamestart', 'turn', 'move', 'gameover', 'error']) {
  table.addEventListener(name, ({ detail: { protocol: _protocol, version: _version, type, ...fields } }) => {
    const events = document.querySelector('#events');
    const text = JSON.stringify(fields, (key, value) => (key === 'record' ? '…' : value));
    events.prepend(Object.assign(document.createElement('li'), { textContent: `${type} ${text}` }));
    events.children[7]?.remove();
  });
}

for (const button of document.querySelectorAll('[data-copies]')) {
  const [code, status] = [document.getElementById(button.dataset.copies), button.nextElementSibling];
  new MutationObserver(() => status.replaceChildren()).observe(code, { childList: true });
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = 'Copied';
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      getSelection().selectAllChildren(code);
      status.textContent = 'The code is selected: copy it from there';
    }
  });
}

apply(history.state?.choices ?? chosen());
