import type { Diagnosis } from '@carla/report';
import type { EngineId } from '@carla/rules';
import { plainText } from './clean.js';
import { createLogReader } from './diagnose/reader.js';

/** The known cause or the crash that a server's output shows, by the same catalogue as `explain`. */
export function diagnoseServer(output: string, engine: EngineId): Diagnosis | undefined {
  const reader = createLogReader({ engine, booted: true });
  // A dying server may print control characters. Drop them, or the reader would refuse the output as binary.
  reader.write(Buffer.from(output.replace(/[^\r\n]+/g, plainText)));
  const { diagnosis, course } = reader.end();
  if (diagnosis === null || diagnosis.line === null) return undefined;
  return diagnosis.cause !== null || course.crashed ? diagnosis : undefined;
}
