import { render } from 'preact';
import { launch } from './app/launch.ts';
import { platform } from './platform/web.ts';
import { App } from './ui/app.tsx';
import './ui/styles/index.css';

void launch().finally(() => {
  render(<App />, document.getElementById('app') ?? document.body);
  platform.ready();
});
