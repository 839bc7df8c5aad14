/** The known values, for an editor to complete, or any that a later release adds. */
export type Open<Known extends string> = Known | (string & {});
