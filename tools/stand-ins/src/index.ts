export type { Fault } from './faults.js';
export type { StandIn } from './generate/stand-in.js';
export { createUe4Checkout, type Ue4Options } from './generate/ue4-checkout.js';
export { createUe58Checkout, type Ue58Options, type Ue58State } from './generate/ue58-checkout.js';
export type { ProgramRun } from './state.js';
