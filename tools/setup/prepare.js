// Without Nx, which an install from git has no use for.
import { install } from './steps.js';

install();
const { bundle } = await import('./bundle.js');
await bundle();
