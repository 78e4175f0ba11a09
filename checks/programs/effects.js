// Imports its argument on a pretend page, and prints a line for each thing that this did.
globalThis.HTMLElement = class {};
globalThis.CSSStyleSheet = class {
  replaceSync() {}
};
globalThis.customElements = { get() {}, define: (name) => console.log('defines', name) };
globalThis.addEventListener = (type) => console.log('listens for', type);
globalThis.setTimeout = globalThis.setInterval = () => console.log('starts a timer');

const before = new Set(Object.getOwnPropertyNames(globalThis));
await import(process.argv[2]);
for (const name of Object.getOwnPropertyNames(globalThis)) if (!before.has(name)) console.log('sets', name);
