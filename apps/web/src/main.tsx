import { render } from 'preact';
import { launch } from './app/launch.ts';
import { App } from './ui/app.tsx';
import './ui/styles/index.css';

void launch(() => render(<App />, document.getElementById('app') ?? document.body));
