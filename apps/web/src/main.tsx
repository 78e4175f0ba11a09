import { render } from 'preact';
import { notify } from './app/notices.ts';
import { paceOf } from './app/pace.ts';
import { BadParameter, readChoice, readLanguage, readSpeed } from './app/parameters.ts';
import { director, start } from './app/session.ts';
import { App } from './ui/app.tsx';
import './ui/styles/index.css';

const query = new URLSearchParams(location.search);
try {
  readLanguage(query);
  director.pace = paceOf(readSpeed(query) ?? 'normal');
  const choice = readChoice(query);
  if (choice) start(choice);
} catch (error) {
  if (!(error instanceof BadParameter)) throw error;
  notify(error.describe);
}

render(<App />, document.getElementById('app') ?? document.body);
