import type { NodeNames } from './graph.js';

/** Numbers package paths in the order met. Like Unreal, it ignores letter case. */
export class Names implements NodeNames {
  readonly paths: string[] = [];
  private readonly numbers = new Map<string, number>();

  pathOf(node: number): string {
    return this.paths[node] ?? '';
  }

  find(path: string): number | undefined {
    return this.numbers.get(path.toLowerCase());
  }

  add(path: string): number {
    const key = path.toLowerCase();
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.paths.push(path) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}
