/**
 * A change to a view: the value at the path is replaced, or, with `remove`, that many items of the list there give
 * way to those of `value`, from the index `at`.
 * @typedef {{ path: (string | number)[], value: any, at?: number, remove?: number }} Change
 */

/**
 * Returns a view with changes made. It shares whatever did not change with the old one, which stays as it was.
 * @param {any} view
 * @param {Change[]} changes
 */
export function patched(view, changes) {
  const copies = new Set();
  /** @type {(node: any, change: Change, depth: number) => any} */
  const apply = (node, change, depth) => {
    const { path, value, at, remove } = change;
    if (depth === path.length)
      return at === undefined ? value : [...node.slice(0, at), ...value, ...node.slice(at + (remove ?? 0))];
    const copy = copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node };
    copies.add(copy);
    copy[path[depth]] = apply(node[path[depth]], change, depth + 1);
    return copy;
  };
  return changes.reduce((node, change) => apply(node, change, 0), view);
}
