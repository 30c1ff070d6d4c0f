import { LowSync } from 'lowdb';
import type * as z from 'zod/mini';
import { isObject } from '../../base/json.ts';
import { fileProblemOf, RequestError } from '../errors.ts';
import { cannotOpen, DurableFile } from './durable-file.ts';
import { UnusableRecord } from './validate-record.ts';

const SETTINGS_FORMAT = 1;

type SettingsData = Record<string, unknown>;

/** One remembered value, declared by the feature that uses it. */
export interface Setting<Value> {
  name: string;
  schema: z.ZodMiniType<Value>;
  initial: Value;
}

function validateSettings(json: unknown): SettingsData {
  if (!isObject(json) || typeof json.format !== 'number') throw new UnusableRecord('it is damaged');
  if (json.format > SETTINGS_FORMAT) throw new UnusableRecord('it was written by a newer version of the trainer');
  return json;
}

/** What the learner has chosen or reached outside of attempts. Each use reads the file, which other trainers share. */
export class Settings {
  readonly #path: string;
  readonly #database: LowSync<SettingsData>;

  constructor(path: string) {
    this.#path = path;
    this.#database = new LowSync(new DurableFile(path, validateSettings), { format: SETTINGS_FORMAT });
  }

  /** Why the file cannot be used. Until that is fixed it is left as it is, and each setting has its initial value. */
  problem(): string | undefined {
    try {
      this.#database.read();
      return undefined;
    } catch (error) {
      return cannotOpen(this.#path, error);
    }
  }

  read<Value>({ name, schema, initial }: Setting<Value>): Value {
    if (this.problem()) return initial;
    const stored = schema.safeParse(this.#database.data[name]);
    return stored.success ? stored.data : initial;
  }

  /** Throws a RequestError. */
  write<Value>({ name }: Setting<Value>, value: Value): void {
    const problem = this.problem();
    if (problem) throw new RequestError(problem);
    try {
      this.#database.data[name] = value;
      this.#database.write();
    } catch (error) {
      throw new RequestError(`cannot write ${this.#path}: ${fileProblemOf(error)}`);
    }
  }
}
