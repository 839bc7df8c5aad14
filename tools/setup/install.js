import { install } from './steps.js';

install();
