/** Recent results of a pure function. Sharing one between worlds tells none of them anything about another. */
export class Memo<Value, Key = string> {
  readonly #values = new Map<Key, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  recall(key: Key, compute: () => Value): Value {
    const known = this.#values.get(key);
    if (known !== undefined || this.#values.has(key)) return known as Value;
    if (this.#values.size >= this.#capacity) this.#values.clear();
    const value = compute();
    this.#values.set(key, value);
    return value;
  }
}
