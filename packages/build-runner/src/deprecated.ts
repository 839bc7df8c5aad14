import * as helpers from './internal.js';

/** @deprecated Not part of this library's job. It keeps working. */
export const chooseConfig = helpers.chooseConfig;
/** @deprecated Not part of this library's job. It keeps working. */
export const planBasics = helpers.planBasics;
/** @deprecated Not part of this library's job. It keeps working. */
export const startProcessGroup = helpers.startProcessGroup;
/** @deprecated Not part of this library's job. It keeps working. */
export const stateFolderOf = helpers.stateFolderOf;
