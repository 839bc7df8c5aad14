import { fail, shellWords, type Finding } from '@carla/report';
import { minorVersion, type Python } from '../machine/python.js';
import { isOlder } from './tools.js';

const FIRST_BOOST_FOR_NUMPY_2 = '1.87';

/**
 * `python`, for a build that still has to compile against this interpreter: it has headers, and a NumPy that
 * Boost.Python can use.
 *
 * @param boostVersion undefined when no Boost is to be compiled, or its version is unknown
 */
export function checkPythonForBoost(
  { name, path = name, version = '3', numpy, hasHeaders }: Python,
  boostVersion: string | undefined,
): Finding[] {
  const findings: Finding[] = [];
  if (hasHeaders === false) {
    const message = `${path} has no headers (Python.h), which the client is compiled against`;
    const fix = `On Debian or Ubuntu, run: sudo apt install python${minorVersion(version)}-dev`;
    findings.push(fail('python', message, fix, path));
  }
  const hasNumpy2 = numpy !== undefined && !isOlder(numpy, '2');
  if (hasNumpy2 && boostVersion !== undefined && isOlder(boostVersion, FIRST_BOOST_FOR_NUMPY_2)) {
    const message = `${path} has NumPy ${numpy}, and Boost ${boostVersion}, which this build compiles, needs NumPy 1`;
    findings.push(
      fail('python', message, `Run: ${shellWords([path, '-m', 'pip', 'install', 'numpy<2'])}`, path),
    );
  }
  return findings;
}

/** `python`: its version lies in the range that the checkout declares. `most` includes its patch releases. */
export function checkPythonRange(
  { name, path = name, version }: Python,
  { least, most }: { least?: string; most?: string },
): Finding[] {
  if (version === undefined) return [];
  const tooOld = least !== undefined && isOlder(version, least);
  const tooNew = most !== undefined && isOlder(most, minorVersion(version));
  if (!tooOld && !tooNew) return [];
  const range =
    least && most ? `${least} to ${most}` : least ? `${least} or newer` : `${most ?? ''} or older`;
  const message = `${path} is Python ${version}, and this checkout needs ${range}`;
  return [fail('python', message, `Activate an environment of Python ${range}.`, path)];
}
