/** What `help` and the manual say of a check, in Markdown. What only warns stands in _italics_. */
export interface CheckHelp {
  meaning: string;
  fix: string;
}

/** When a check is made: before a build, on its package, on a comparison, on add-ons, or on a running server. */
export type CheckStage = 'build' | 'artifact' | 'diff' | 'addOn' | 'server';

/** The checks that one library owns, by stage and id. */
export type CheckTables = Partial<Record<CheckStage, Record<string, CheckHelp>>>;

/** The ids in a library's tables, in the form that {@link KnownChecks} extends. */
export type IdsOf<Tables> = Record<{ [Stage in keyof Tables]: keyof Tables[Stage] }[keyof Tables], true>;

/* eslint-disable @typescript-eslint/no-empty-object-type -- Other packages fill these two interfaces. */
/** Has a key for each check id. A library adds its own ids with `declare module '@carla/report'`. */
export interface KnownChecks {}

/** Has a key for each cause of a failed build. `@carla/build-log` adds them. */
export interface KnownCauses {}

type KeysOrAnyString<Known> = [keyof Known] extends [never] ? string : keyof Known & string;

/** The id of a check of any library that the program imports. Without such a library, it is any string. */
export type CheckId = KeysOrAnyString<KnownChecks>;

/** A cause that `@carla/build-log` knows. Without that library, it is any string. */
export type Cause = KeysOrAnyString<KnownCauses>;
