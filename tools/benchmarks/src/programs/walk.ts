// The whole `references` check, from one asset of a project: `walk PROJECT ASSET COUNT`.
import { checkReferences } from '@carla/cook';

const [project = '', asset = '', count = ''] = process.argv.slice(2);
const engine = { path: project, version: { major: 4, minor: 26 } };
const { findings } = await checkReferences({ project, engine }, [{ maps: [], others: [asset] }]);
const message = findings[0]?.message ?? '';
if (!message.replaceAll(',', '').startsWith(`${count} assets`)) throw new Error(message);
