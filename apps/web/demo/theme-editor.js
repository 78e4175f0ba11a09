import { COLOURS, PRESETS } from './presets.js';
import { mountSample } from './sample-table.js';
import { codeFor } from './theme-code.js';

const form = document.querySelector('#look');
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** It is kept with the page's entry in the history, so that Back and a reload lose nothing. */
let look = history.state?.look ?? { game: 'skip-bo', preset: 'Cream', theme: PRESETS.Cream };
/** The promise of the table. Each change waits for the one before, so that the latest game is the one that stays. */
let mounted = mountSample(document.querySelector('#sample'), look.game);
let table;

const colourAt = (theme, path) => path.split('.').reduce((part, key) => part?.[key], theme);

/** The theme with one colour changed, or with `undefined` left to the table again. */
function withColour(theme, path, colour) {
  const [key, inner] = path.split('.');
  const group = inner && { ...theme[key], [inner]: colour };
  return { ...theme, [key]: group ? (Object.values(group).some(Boolean) ? group : undefined) : colour };
}

/** A picker takes only hexadecimal, which is how a canvas gives back a plain colour. */
function pickerValue(colour, usual) {
  const pen = document.createElement('canvas').getContext('2d');
  for (const each of [usual, colour]) pen.fillStyle = each;
  return pen.fillStyle.startsWith('#') ? pen.fillStyle : usual;
}

function showProblem(field, message) {
  field.setAttribute('aria-invalid', String(message !== ''));
  field.closest('.colour').querySelector('[role=alert]').textContent = message;
}

function change(parts) {
  look = { ...look, ...parts };
  document.querySelector('#theme-code').textContent = codeFor(look.game, look.theme);
  for (const radio of form.elements.preset) radio.checked = radio.value === look.preset;
}

function addColour(parent, path, usual) {
  const row = parent.appendChild(copyOf('colour'));
  const [field, picker] = row.querySelectorAll('input');
  row.querySelector('code').textContent = path;
  picker.setAttribute('aria-label', `Pick ${path}`);
  function apply(colour) {
    const theme = withColour(look.theme, path, colour.trim() || undefined);
    table.set({ theme });
    change({ theme, preset: null });
    showProblem(field, '');
    picker.value = pickerValue(colour, usual);
  }
  // A colour that is half typed is no mistake yet, so the refusal shows only when the field is left.
  for (const type of ['input', 'change']) {
    field.addEventListener(type, () => {
      try {
        apply(field.value);
      } catch ({ message }) {
        if (type === 'change') showProblem(field, message);
      }
    });
  }
  picker.addEventListener('input', () => {
    field.value = picker.value;
    apply(picker.value);
  });
  return () => {
    field.value = colourAt(look.theme, path) ?? '';
    picker.value = pickerValue(field.value, usual);
    showProblem(field, '');
  };
}

const fillers = Object.entries(COLOURS).flatMap(([title, colours], index) => {
  const group = document.querySelector('#colours').appendChild(copyOf('colour-group'));
  group.open = index === 0;
  group.querySelector('summary').textContent = title;
  return Object.entries(colours).map(([path, usual]) => addColour(group, path, usual));
});

function showTheme() {
  table.set({ theme: look.theme });
  for (const fill of fillers) fill();
}

for (const [name, theme] of Object.entries(PRESETS)) {
  const label = document.querySelector('#presets').appendChild(copyOf('preset'));
  label.lastChild.textContent = name;
  label.control.value = name;
  label.control.addEventListener('change', () => {
    change({ preset: name, theme });
    showTheme();
  });
}

for (const radio of form.elements.drawing) {
  radio.checked = radio.value === look.game;
  radio.addEventListener('change', () => {
    change({ game: radio.value });
    mounted = mounted.then(async (old) => {
      table = await mountSample(document.querySelector('#sample'), radio.value);
      table.set({ theme: look.theme });
      old.destroy();
      return table;
    });
  });
}

// Not at each input: Safari refuses more than a few changes of the history in a second.
form.addEventListener('change', () => history.replaceState({ ...history.state, look }, ''));
form.addEventListener('submit', (event) => event.preventDefault());

change({});
table = await mounted;
showTheme();
form.inert = false;
