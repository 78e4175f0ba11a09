// Before any feature's styles, which build on these.
import './styles.css';
import { render } from 'preact';
import { platform } from '#platform';
import { createApp } from './shell/create-app.ts';
import { launch } from './shell/launch.ts';
import { Shell } from './shell/shell.tsx';

const app = createApp(platform);
void launch(app, () => {
  document.querySelector('.splash')?.remove();
  render(<Shell app={app} />, document.getElementById('app') ?? document.body);
});
