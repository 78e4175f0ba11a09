import { serve } from '../bots/serve.ts';
import { bot } from './bot.ts';

serve(bot);
