// An entry of its own, so that packages which only handle files do not load the libraries that start programs.
export { flushFile, flushFolder } from './flush.js';
export { findOpenFile, isInUseError } from './in-use.js';
export { mayMakeLinks } from './links.js';
export { findUnfitNames, nameRulesAt, type NameRules, type UnfitName } from './names.js';
export { expandWildcards, portableGlob, SHELL_EXPANDS_WILDCARDS } from './wildcards.js';
