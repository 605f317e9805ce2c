// The entry point of Code's page: a player's page, with the pane beside it and Python behind it.
import { loaded, start } from '../page.js';
import { createPane } from './pane.js';
import { createPython } from './python.js';

start({ ...createPane(loaded), ...createPython(loaded) });
