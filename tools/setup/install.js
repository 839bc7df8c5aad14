import { install, requireHostTools } from './steps.js';

if (process.argv.includes('--with-host-tools')) requireHostTools();
install();
