export interface ServedPort {
  port: number;
  protocol?: 'UDP';
  /** What it answers to any HTTP request. Without one, it does not speak HTTP. */
  answer?: string;
}

/** A long-running program that needs no behaviour beyond these facts. */
export interface Server {
  program: string;
  ports?: ServedPort[];
  /** `{time}` stands for the moment of the start. */
  log?: string[];
  /** It exits with status 1 and this message unless one of the variables is set. */
  needs?: { anyOf: string[]; message: string };
  /** A flag that moves its first port. */
  portFlag?: string;
  cpuMillisPerRequest?: number;
}

export type Base = 'debian' | 'ubuntu' | 'redhat' | 'alpine' | 'busybox' | 'scratch';

export interface Image {
  /** Repositories without their registry; the official ones also without `library/`. */
  names: string[];
  base: Base;
  /** The highest major and minor version that may exist. With it, a tag must also be made of known words. */
  newest?: [major: number, minor: number];
  /** The form of all its tags, for a project that has no `latest` and no variants. */
  tags?: Pick<RegExp, 'test'>;
  entrypoint?: string[];
  command?: string[];
  /** Its entry script hands arguments that start with a dash to the default program. */
  takesFlags?: boolean;
  /** Programs on top of those of its base. */
  tools?: string[];
  user?: { name: string; uid: number };
  env?: Record<string, string>;
  workingDir?: string;
  /** `TERM` by default. */
  stopSignal?: string;
  /** A path that ends in a slash is a folder. */
  files?: Record<string, string>;
  cpuMillis?: number;
  memoryMi?: number;
  server?: Server;
  /** Not in the catalogue, so any program that it is asked to run may be in it. */
  unknown?: boolean;
}
