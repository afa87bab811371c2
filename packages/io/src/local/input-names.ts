import { sep } from "node:path";

/** Gives each input of one source a name of its own. A name never depends on the inputs that come after it. */
export class InputNames {
  readonly #taken = new Set<string>();

  isTaken(name: string): boolean {
    return this.#taken.has(name);
  }

  /** `wanted` if it is free; if not, the same under as few of the folders around it as set it apart. */
  claim(wanted: string, folder = ""): string {
    const outer = folder.split(sep).filter((name) => name !== "" && !name.endsWith(":"));
    let name = wanted;
    while (this.#taken.has(name) && outer.length > 0) name = `${outer.pop()}/${name}`;
    for (let copy = 2; this.#taken.has(name); copy++) name = `${copy}/${wanted}`;
    this.#taken.add(name);
    return name;
  }
}
