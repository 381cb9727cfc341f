// An engine is synchronous, and so gets no message while it works. It waits on shared memory, in
// which the supervisor leaves one outcome at a time, and the page can ask it to stop.
import type { Bytes, Outcome } from "./messages";

const [IS_INTERRUPTED, HEAD_SIZE] = [0, 1];
const START = 8;
/** Room for both streams and a written file, each of the largest size. */
const MOST_BYTES = 256 << 20;

export class Mailbox {
  private readonly words: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(1 << 16, { maxByteLength: MOST_BYTES })) {
    this.words = new Int32Array(buffer, 0, 2);
  }

  get isInterrupted(): boolean {
    return Atomics.load(this.words, IS_INTERRUPTED) !== 0;
  }

  set isInterrupted(value: boolean) {
    Atomics.store(this.words, IS_INTERRUPTED, Number(value));
  }

  get isEmpty(): boolean {
    return Atomics.load(this.words, HEAD_SIZE) === 0;
  }

  /** It must be empty. The head is JSON, with each array's length in its place; the arrays follow. */
  leave(run: number, outcome: Outcome): void {
    const arrays: Bytes[] = [];
    // The arrays come through the workers' frame, whose classes are not this page's.
    const asLength = (_: string, value: unknown): unknown => (ArrayBuffer.isView(value) ? { length: arrays[arrays.push(value as Bytes) - 1]?.length } : value);
    const head = new TextEncoder().encode(JSON.stringify([run, outcome], asLength));
    let end = START;
    for (const bytes of [head, ...arrays]) {
      if (end + bytes.length > this.buffer.byteLength) this.buffer.grow(end + bytes.length);
      new Uint8Array(this.buffer, end, bytes.length).set(bytes);
      end += bytes.length;
    }
    Atomics.store(this.words, HEAD_SIZE, head.length);
    Atomics.notify(this.words, HEAD_SIZE);
  }

  /** Nothing if it stays empty for that long. */
  take(milliseconds: number): [number, Outcome] | undefined {
    Atomics.wait(this.words, HEAD_SIZE, 0, milliseconds);
    // It may also have been woken late, for an outcome that it has taken already.
    if (this.isEmpty) return undefined;
    let end = START;
    const next = (length: number): Bytes => new Uint8Array(this.buffer, (end += length) - length, length).slice();
    const asArray = (_: string, value: unknown): unknown =>
      value instanceof Object && !Array.isArray(value) && "length" in value ? next(value.length as number) : value;
    const head = new TextDecoder().decode(next(Atomics.load(this.words, HEAD_SIZE)));
    const letter = JSON.parse(head, asArray) as [number, Outcome];
    Atomics.store(this.words, HEAD_SIZE, 0);
    return letter;
  }
}
