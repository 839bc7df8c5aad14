import { compilePlugin } from '../compile.js';
import { runImportStep } from '../import.js';
import { runProgram } from '../program.js';
import { editor } from './editor.js';
import { uat } from './uat.js';

await runProgram({
  build: (invocation) =>
    compilePlugin(
      invocation,
      'UE4Editor',
      invocation.project.read('Config/OptionalModules.ini').includes('Ros2 ON'),
    ),
  editor: (invocation) => runImportStep(invocation) ?? editor(invocation),
  uat,
});
