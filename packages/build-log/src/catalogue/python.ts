import type { Entry } from './entry.js';

/** The Python client. */
export const PYTHON: Entry[] = [
  {
    cause: 'python-module-missing',
    despiteSuccess: 'fail',
    summary: 'The Python that builds the client lacks a module that the build needs.',
    fix: 'Install the named module into that very interpreter (python3 -m pip install build wheel setuptools) and build again. Windows uses "py -3" and ignores conda.',
    signs: [
      /No module named ['"]?(?:build|wheel|setuptools|distutils|distro|pip|scikit_build_core|pyproject_hooks)\b/,
      /invalid command ['"]bdist_wheel|Cannot import ['"](?:setuptools|scikit_build_core)/,
    ],
    echoes: [/No module named (?!['"]?carla)/, /ensurepip is not\b/],
    when: (_, message) => !message.includes('LogPython'),
  },
  {
    cause: 'python-artifact-missing',
    despiteSuccess: 'fail',
    summary: 'The Python client was never built, so it could not be added to the package.',
    fix: 'Build the client alone (make PythonAPI, or the carla-python-api target), mend its error, then package again. The cook is reused.',
    signs: [
      /^(?=.*(?:\.egg|\.whl|PythonAPI\/(?:carla\/)?dist)).*rsync: /,
      /^(?=.*\.(?:egg|whl)).*cannot stat |No carla-\S+ wheel in|File not found - \S*\.whl/,
    ],
    echoes: [/File not found - \S*\.egg/],
  },
  {
    cause: 'wheel-mismatch',
    summary: 'The wheel was built for another Python version or platform.',
    fix: 'Install it with the Python that its name gives (cp310 is 3.10), or build a wheel for yours with --python-version.',
    signs: [/is not a supported wheel/],
  },
];
