import { serve } from '../serve.ts';
import { player } from './search.ts';

serve(player);
