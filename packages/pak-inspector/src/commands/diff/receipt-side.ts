import { basename } from 'node:path';
import { shownAs } from '@carla/kit';
import { originIn, PackagingError, type ComparedSide, type Receipt } from '@carla/report';
import { MAX_RECEIPT_BYTES, parseReceipt, ros2In } from '../../carla/receipt.js';
import { readSideFile, type SideFileOptions } from '../../carla/side-files.js';
import { summaryFromFindings } from './early-receipt.js';

/** The side that a `.json` file stands for, which must be a receipt. Undefined for any other input. */
export async function readReceiptSide(
  input: string,
  options: SideFileOptions,
): Promise<ComparedSide | undefined> {
  const path = shownAs(input);
  if (!/\.json$/i.test(path)) return undefined;
  // The user named this file, so it may be a link.
  const file = await readSideFile(input, (itself) => [itself], MAX_RECEIPT_BYTES, {
    ...options,
    followLinks: true,
  });
  if (file === undefined)
    throw new PackagingError('not-found', `There is no receipt at ${path}.`, { fix: 'Check the path.' });
  const receipt = await parseReceipt(file.text);
  if (!('unreadable' in receipt)) return sideOf(receipt, basename(path));
  throw new PackagingError('unknown-input', `${path} cannot be used as a receipt: ${receipt.unreadable}.`, {
    fix: receipt.isTooNew
      ? 'Update carla-package.'
      : 'Give the .receipt.json that was written beside the package, or the package itself.',
  });
}

function sideOf(receipt: Receipt, fileName: string): ComparedSide {
  const summary = receipt.package ?? summaryFromFindings(receipt);
  return {
    package: { ...summary, ros2: summary.ros2 ?? ros2In(receipt) ?? null },
    origin: { name: receipt.archive?.name ?? fileName, ...originIn(receipt) },
    isReceipt: true,
  };
}
