import type { ComparedSide, TaskOptions } from '@carla/report';
import { carlaOf, readMapFiles } from '../../carla/contents/map-files.js';
import { readProps } from '../../carla/contents/props.js';
import { expectPackedFiles, readServer } from '../../carla/evidence.js';
import { gatherFacts } from '../../carla/facts.js';
import type { OpenedPackage } from '../../carla/open.js';
import { compareWithReceipt, ownReceipt, type ReceiptFacts, type ReceiptFile } from '../../carla/receipt.js';
import { originOf, summarize } from '../../carla/summary.js';
import { sizeOf } from '../../view/sizes.js';
import type { Side } from './roll-up.js';

/** An open package with the receipts that were found beside it, or the side that a receipt stands for. */
export type Input = { opened: OpenedPackage; receiptFile: ReceiptFile | undefined } | ComparedSide;

type Prepared = (Side & { receipt: ReceiptFacts | undefined }) | ComparedSide;

/** Gathers each package's facts, and has the next pass over an archive keep what {@link describeSide} reads. */
export async function prepareSides(inputs: [Input, Input], task: TaskOptions): Promise<[Prepared, Prepared]> {
  const receipts = new Map<Input, ReceiptFacts | undefined>();
  for (const input of inputs)
    if ('opened' in input && input.receiptFile)
      receipts.set(input, await compareWithReceipt(input.opened, input.receiptFile, 'quick', task));
  // A scoped map is playable wherever it lies. Both sides must know that, or one would seem to lack it.
  const knownMaps = inputs.flatMap((input) =>
    'opened' in input
      ? (ownReceipt(receipts.get(input))?.scope ?? [])
      : input.package.maps.map(({ path }) => path),
  );
  const prepare = async (input: Input): Promise<Prepared> => {
    if (!('opened' in input)) return input;
    const facts = await gatherFacts(input.opened, knownMaps, task);
    expectPackedFiles(input.opened.view, facts, []);
    return { opened: input.opened, facts, receipt: receipts.get(input) };
  };
  return [await prepare(inputs[0]), await prepare(inputs[1])];
}

/** What `inspect` would say that a package holds, without the checks. */
export async function describeSide(side: Prepared, isHashed: boolean): Promise<ComparedSide> {
  if (!('opened' in side)) return side;
  const { opened, facts, receipt } = side;
  const loadable = facts.playableMaps.filter(({ path }) => !facts.emptyMaps.includes(path));
  const summary = summarize({
    facts,
    maps: await readMapFiles(loadable, [opened.view], carlaOf(facts), true),
    props: await readProps(opened, facts, true),
    size: sizeOf(opened),
    ros2: facts.kind === 'release' ? (await readServer(opened, facts, receipt, {})).ros2 : null,
  });
  return { package: summary, origin: await originOf(opened, receipt, isHashed), isReceipt: false };
}
