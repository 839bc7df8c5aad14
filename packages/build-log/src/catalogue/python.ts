import { after, byLine, type Entry } from './entry.js';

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
    fix: byLine({
      ue4: 'Build the client alone with "make PythonAPI", mend its error, then package again. The cook is reused.',
      ue5: 'Configure with -DBUILD_PYTHON_API=ON, build the carla-python-api target, mend its error, then package again. The cook is reused.',
    }),
    signs: [
      /^(?=.*(?:\.egg|\.whl|PythonAPI\/(?:carla\/)?dist)).*rsync: /,
      /^(?=.*\.(?:egg|whl)).*cannot stat |No carla-\S+ wheel in|File not found - \S*\.whl/,
    ],
    echoes: [/File not found - \S*\.egg/],
  },
  {
    cause: 'numpy-too-new',
    summary: 'NumPy 2 is installed, and the Boost of this CARLA version works with NumPy 1 only.',
    fix: after('Run python3 -m pip install "numpy<2" with the Python that builds or uses the client.', {
      ue4: 'Delete Build/boost-*, and try again.',
      ue5: 'Try again.',
    }),
    signs: [
      /^(?=.*elsize).*PyArray_Descr/,
      /Unsupported Numpy version|compiled using NumPy 1\.x|_ARRAY_API not found/i,
    ],
  },
  {
    cause: 'python-headers-missing',
    summary: 'The C headers of the Python that builds the client were not found.',
    fix: 'Install them (python3-dev, or python3.N-dev for that version). If they lie in include/python3.7m, as in conda and pyenv, link include/python3.7 to it. Then build again.',
    signs: [
      /\bpyconfig\.h\b.{0,5}(?:file not found|No such file|[^\s -~])|\bPython\.h\b.{0,5}(?:file not found|No such file|[^\s -~])/,
      /Could NOT find Python\w* \(missing:[^)]{0,200}(?:INCLUDE_DIR|Development)/,
    ],
  },
  {
    cause: 'wheel-mismatch',
    summary: 'The wheel was built for another Python version or platform.',
    fix: 'Install it with the Python that its name gives (cp310 is 3.10), or build the client with the Python that you use.',
    signs: [/is not a supported wheel/],
  },
];
