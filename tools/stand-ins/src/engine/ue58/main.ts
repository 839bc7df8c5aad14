import { compilePlugin, printCompileSteps } from '../compile.js';
import { finishCommandlet } from '../cook.js';
import { runImportStep } from '../import.js';
import { option, printStamped, runProgram, type Invocation } from '../program.js';
import { cookPack } from './pack.js';
import { uat } from './uat.js';

await runProgram({
  build,
  editor: (invocation) =>
    runImportStep(invocation) ??
    finishCommandlet(['LogInit: Error: The stand-in cooks through RunUAT.sh only.'], 0, printStamped),
  uat(invocation) {
    const pack = option(invocation.args, 'dlcname');
    return pack === undefined ? uat(invocation) : cookPack(invocation, pack);
  },
});

function build(invocation: Invocation): number {
  const { args, project, state } = invocation;
  if (args[0] !== 'CarlaUnrealEditor') {
    printCompileSteps(args.slice(0, 3).join('-'));
    return 0;
  }
  const ros2 = project.read('Plugins/Carla/Options.def').includes('ROS2') && !state.has('drops-ros2');
  return compilePlugin(invocation, 'UnrealEditor', ros2);
}
