// Imported at once, the packages would be put in the game's first script.
import('./theme-editor.js');
import('./diagram.js');
