import { byLine, byStage, entries } from './entry.js';
import { OF_THE_GPU } from './graphics.js';

export const TAKE_FILES_BACK = 'run "sudo chown -R $USER ." in the checkout to take them back.';

/** The path that the engine's compiler gets when the engine variable is empty. */
export const ROOTLESS_TOOLCHAIN = /(?<=^|[\s='"])\/Engine\/Extras\/ThirdPartyNotUE/;

const AVOID_SPACES = 'Move the checkout, the engine and the tools to paths without spaces or brackets.';
/** A path such as `/My Sim/carla/Sim/carla/x`, in which the part after a space comes twice. */
const DOUBLED_PATH = /[\\/][\w-]{1,60} ([\w-]{1,60}[\\/][\w-]{1,60})(?:[\\/][\w.-]{1,60}){0,8}[\\/]\1\b/;

/** Faults of the machine, or of where the checkout lies. */
export const MACHINE = entries([
  {
    cause: 'disk-full',
    rank: 'root',
    despiteSuccess: 'fail',
    summary: 'The disk ran out of space or of inodes.',
    fix: byStage({
      build:
        'Free space on the volume that holds the checkout, delete the partial archive and build again. The cooked, staged and archived copies exist side by side.',
      server:
        'Free space on the volumes that hold the package and the home folder, where the server keeps its logs.',
    }),
    signs: [
      /no space left on device|disk quota exceeded|not enough space on the disk|\bENOSPC\b/i,
      /not enough (?:free )?disk space|insufficient disk space|\bdisk full\b|\bdisk is full\b|0x80070070/i,
      /kein Speicherplatz mehr|nicht genug Speicherplatz|Aucun espace disponible|Espace insuffisant sur le disque/i,
      /No queda espacio en|Espacio en disco insuficiente|Spazio esaurito sul|Não há espaço disponível/i,
      /не осталось свободного места|Недостаточно места на диске/,
      /设备上没有空间|磁盘空间不足|裝置上已無多餘空間|デバイスに空き領域がありません|장치에 남은 공간이 없음/,
    ],
    echoes: [/Wrote only \d+ of \d+ bytes|\berrno=28\b/],
  },
  {
    cause: 'out-of-memory',
    rank: 'root',
    kill: true,
    summary: byStage({
      build: 'The build ran out of memory, or was killed as the system does when it has none left.',
      server: 'The server ran out of memory, or was killed as the system does when it has none left.',
    }),
    fix: byStage({
      build: (facts) =>
        `Close other programs, add RAM or ${facts.platform === 'windows' ? 'enlarge the paging file' : 'swap (or raise the container’s limit)'} and build again. Finished work is reused.`,
      server: 'Close other programs, add RAM (or raise the container’s limit), or use a smaller map.',
    }),
    when: (_, message) => !OF_THE_GPU.test(message),
    signs: [
      /terminated with exit code (?:137|-9)\b|\(signal 9\)|\bOOMKilled\b|\boom-kill/,
      /(?:^|: +\d+ |command: |\] )Killed(?:$|\s\s|: 9| ["/$(])|Killed signal terminated program|Killed process \d/,
      /(?:^|\d )Getötet|(?:^|\d )Processus arrêté|Terminado \(killed\)|(?:^|\d )Ucciso\b|(?:^|\d )Убито/,
      /(?:^|\d )已杀死|(?:^|\d )強制終了|(?:^|\d )죽었음|无法分配内存|页面文件太小/,
      /\bout of memory\b|OutOfMemoryException|cannot allocate memory|memory exhausted|std::bad_alloc/i,
      /paging file is too small|Auslagerungsdatei ist zu klein|error C(?:1060|1076|3859)\b|^MemoryError\b/,
    ],
    echoes: [/ExitCode=137\b|exit code:? 137\b|code=137\]|make(?:\[\d+\])?: \*\*\* .{0,200}\] \S+ 137$/],
  },
  {
    cause: 'running-as-root',
    despiteSuccess: 'fail',
    understated: true,
    summary: 'Unreal refuses to run as root.',
    fix: (facts) =>
      facts.building
        ? `Build as an ordinary user who owns the checkout and the engine, without sudo. If root made files, ${TAKE_FILES_BACK}`
        : 'Run it as an ordinary user, without sudo. In Docker, give --user.',
    signs: [/Refusing to run with (?:the )?root/i],
  },
  {
    cause: 'engine-root-invalid',
    summary: 'The engine variable is unset or does not point at Unreal Engine.',
    fix: (facts) => {
      const note = facts.platform === 'windows' ? 'after setx, open a new prompt' : 'sudo drops it';
      return byLine({
        ue4: `Set UE4_ROOT to the folder that contains Engine/, in the shell that builds; ${note}. If CARLA’s setup ran without it, delete Build/ too.`,
        ue5: `Set CARLA_UNREAL_ENGINE_PATH to the folder that contains Engine/, in the shell that configures; ${note}. The engine’s own setup script must have run there.`,
      })(facts);
    },
    signs: [
      /UE4_ROOT"? (?:is not|not) (?:defined|set)|UE4_ROOT: unbound variable/,
      /^KeyError: '(?:UE4_ROOT|CARLA_UNREAL_ENGINE_PATH)'/,
      /CARLA_UNREAL_ENGINE_PATH"? (?:is not|was not|not) (?:defined|set)|Please set (?:the )?(?:environment variable )?CARLA_UNREAL_ENGINE_PATH/,
      /Unreal Engine (?:5 )?path does not exist|Could not find (?:Carla )?Unreal Engine/i,
      /Unreal Engine (?:\S+ )?not detected/,
      /BatchFiles\/\S{1,40}: (?:No such file|not found)|GenerateProjectFiles\.sh: (?:No such file|not found)/,
      ROOTLESS_TOOLCHAIN,
      /BatchFiles\\\S{1,40} is not recognized/,
    ],
  },
  {
    cause: 'path-with-spaces',
    despiteSuccess: 'fail',
    summary: 'A build script split a path at a space.',
    fix: AVOID_SPACES,
    signs: [
      /was unexpected at this time|kann syntaktisch an dieser Stelle|tait inattendu|No se esperaba .{1,300} en este momento/,
      /foi inesperado neste momento|Непредвиденное появление|此时不应有|這個時候不應有|の使い方が誤っています|예상되지 않았습니다/,
      /(?:cd|pushd): too many arguments|:\\Program['"] /,
    ],
    echoes: [
      /: \/\S+: binary operator expected|: ambiguous redirect/,
      /^'[A-Z]:[\\/]+Users[\\/]+[^'\\/]+' is not recognized/,
    ],
  },
  {
    cause: 'path-with-spaces',
    despiteSuccess: 'fail',
    understated: true,
    summary: 'A build script split a path at a space, and used the second half twice.',
    fix: AVOID_SPACES,
    signs: [
      /No such file|cannot find the|not find a part of the path|does not exist|Failed to open descriptor/,
    ],
    when: (_, message) => DOUBLED_PATH.test(message),
  },
  {
    cause: 'path-too-long',
    despiteSuccess: 'fail',
    summary: 'A path is longer than the system allows (260 characters on Windows).',
    fix: 'Move the checkout close to the root of the drive, or shorten the name of the asset.',
    signs: [
      /(?:file ?name|path) (?:is |was )?too long|PathTooLongException|file name, or both are too long/i,
      /filename or extension is too long|is too long for cooking|longer than 260 characters/i,
    ],
  },
  {
    cause: 'windows-sdk-missing',
    summary: 'Unreal’s automation scripts cannot find the Windows SDK that they refer to.',
    fix: 'Install the Windows 10 SDK version that the engine’s HoloLens.Automation.csproj names, then build again.',
    signs: [
      /^(?=.*(?:CS0234|CS0246|MSB3245)).*HoloLens|MSB3245: .{0,200}"Windows"/,
      /Windows SDK (?:\S+ )?(?:must be installed|was not found|not found)|\bMSB8036\b/,
    ],
    echoes: [/UATTempProj\.proj"?:$/],
  },
  {
    cause: 'version-tag-missing',
    despiteSuccess: 'fail',
    summary: 'git could not name this version, and the package is named after it.',
    fix: 'Build from a git clone rather than a source archive, with git on PATH.',
    signs: [/Carla Version is not set/i],
    echoes: [
      /not a git repository|No names found, cannot describe|Kein Git-Repository|n'est (?:pas )?un dépôt git/i,
      /no es un repositorio git|不是(?:一个)? ?git 仓库/i,
    ],
  },
]);
