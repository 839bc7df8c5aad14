#!/usr/bin/env node
// npm links a bin only if its file exists at install time, which dist/ may not.
import '../dist/index.js';
