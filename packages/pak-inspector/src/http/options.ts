import type { Environment, TaskOptions } from '@carla/report';

/** How patient a reader of URLs is. */
export interface HttpSettings {
  /** How long a server may stay silent before the request is made again. Default: 30. */
  timeoutSeconds?: number;
  /** How often a request is made again while no new byte arrives. Default: 5. */
  retries?: number;
  /** The wait before the first retry. Each further wait is twice as long. Default: 1. */
  backOffSeconds?: number;
}

/** Options of everything that can read a URL. */
export interface UrlOptions extends TaskOptions {
  /** `https_proxy`, `http_proxy`, `all_proxy` and `no_proxy` are read from here, and from nowhere else. */
  env?: Environment;
  http?: HttpSettings;
}
