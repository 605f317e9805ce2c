// The entry point of a player's page.
import { start } from './page.js';

start();
