import type { PackagingError } from '@carla/report';

/** Something wrong with a container. A `suspect` one may still be sound, and an `unread` one could not be judged. */
export interface Problem {
  severity: 'damaged' | 'suspect' | 'unread';
  /** The words that follow the container's name in a message. */
  message: string;
  fix?: string;
}

/** Only damage counts against a container. A wrong key, a newer format or a limit leaves it unread. */
export function problemOf({ code, message, fix }: PackagingError): Problem {
  return { severity: code === 'damaged' ? 'damaged' : 'unread', message, fix };
}
