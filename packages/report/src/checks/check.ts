/** What `help` and the manual say of a check, in Markdown. What only warns stands in _italics_. */
export interface CheckHelp {
  meaning: string;
  fix: string;
}

export type CheckTable = Record<string, CheckHelp>;
