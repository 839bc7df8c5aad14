import { byLine, byPlatform, entries, joined } from './entry.js';

/** The Python client. */
export const PYTHON = entries([
  {
    cause: 'python-module-missing',
    despiteSuccess: 'fail',
    summary: 'The Python that builds the client lacks a module that the build needs.',
    fix: joined(
      'Install the named module into that very interpreter, and build again.',
      byPlatform({
        linux: 'The usual ones come with "python3 -m pip install build wheel setuptools".',
        windows:
          'Up to 0.9.15 the script ignores conda, so use "py -3 -m pip install build wheel setuptools".',
      }),
    ),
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
    fix: joined(
      'Install NumPy 1 into the Python that builds or uses the client.',
      byPlatform({
        linux: 'The command is `python3 -m pip install "numpy<2"`.',
        windows: 'The command is `py -3 -m pip install "numpy<2"`.',
      }),
      byLine({
        ue4: 'Delete Build/boost-*, and try again.',
        ue5: 'Try again.',
      }),
    ),
    signs: [
      /^(?=.*elsize).*PyArray_Descr/,
      /Unsupported Numpy version|compiled using NumPy 1\.x|_ARRAY_API not found/i,
    ],
  },
  {
    cause: 'python-headers-missing',
    summary: 'The C headers of the Python that builds the client were not found.',
    fix: byPlatform({
      windows: 'Install a full 64-bit Python from python.org, which includes them, and build again.',
      linux:
        'Install them (the package python3-dev, or that of your version, such as python3.10-dev). If they lie in include/python3.7m, as in conda and pyenv, link include/python3.7 to it. Then build again.',
    }),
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
]);
