export { archiveFormatOf, withoutArchiveEnding, type ArchiveFormat } from '@carla/kit';
