import { byLine, byStage, type Entry } from './entry.js';
import { OF_THE_GPU } from './graphics.js';

/** The engine's compiler, under an engine folder that was empty. */
export const ROOTLESS_TOOLCHAIN = /(?<=^|[\s='"])\/Engine\/Extras\/ThirdPartyNotUE/;

/** The machine or the checkout was never fit to build. */
export const MACHINE: Entry[] = [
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
      build:
        'Close other programs, add RAM or swap (or raise the container’s limit) and build again. Finished work is reused.',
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
        ? 'Build as an ordinary user who owns the checkout and the engine, without sudo. Take back the files that root made with chown -R.'
        : 'Run it as an ordinary user, without sudo. In Docker, give --user.',
    signs: [/Refusing to run with (?:the )?root/i],
  },
  {
    cause: 'engine-root-invalid',
    summary: 'The engine variable is unset or does not point at Unreal Engine.',
    fix: byLine({
      ue4: 'Export UE4_ROOT as the folder that contains Engine/, in the shell that builds; sudo drops it. If Setup.sh ran without it, delete Build/ too.',
      ue5: 'Export CARLA_UNREAL_ENGINE_PATH as the folder that contains Engine/, in the shell that configures; sudo drops it. The engine’s own Setup.sh must have run there.',
    }),
    signs: [
      /UE4_ROOT"? (?:is not|not) (?:defined|set)|UE4_ROOT: unbound variable/,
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
    summary: 'A build script split a path at a space.',
    fix: 'Move the checkout, the engine and the tools to paths without spaces or brackets.',
    signs: [
      /was unexpected at this time|kann syntaktisch an dieser Stelle|tait inattendu|No se esperaba .{1,300} en este momento/,
      /foi inesperado neste momento|Непредвиденное появление|此时不应有|這個時候不應有|の使い方が誤っています|예상되지 않았습니다/,
      /(?:cd|pushd): too many arguments|:\\Program['"] /,
    ],
    echoes: [/: \/\S+: binary operator expected|: ambiguous redirect/],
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
];
