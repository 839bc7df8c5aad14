import * as wording from '@carla/report/internal';
import * as helpers from './internal.js';

/** @deprecated Not part of this library's job. It keeps working. */
export const isOlder = helpers.isOlder;
/** @deprecated Not part of this library's job. It keeps working. */
export const isCmakeTrue = helpers.isCmakeTrue;
/** @deprecated Not part of this library's job. It keeps working. */
export const isFile = helpers.isFile;
/** @deprecated Not part of this library's job. It keeps working. */
export const isFolder = helpers.isFolder;
/** @deprecated Not part of this library's job. It keeps working. */
export const isSamePlace = helpers.isSamePlace;
/** @deprecated Not part of this library's job. It keeps working. */
export const listFolder = helpers.listFolder;
/** @deprecated Not part of this library's job. It keeps working. */
export const mayAccess = helpers.mayAccess;
/** @deprecated Not part of this library's job. It keeps working. */
export const nearestExisting = helpers.nearestExisting;
/** @deprecated Not part of this library's job. It keeps working. */
export const readText = helpers.readText;
/** @deprecated Not part of this library's job. It keeps working. */
export const ask = helpers.ask;
/** @deprecated Not part of this library's job. It keeps working. */
export const findProgram = helpers.findProgram;
/** @deprecated Not part of this library's job. It keeps working. */
export const briefList = wording.briefList;
/** @deprecated Not part of this library's job. It keeps working. */
export const suggest = wording.suggest;
