export type Child = Node | string | false | undefined;
/** @typedef {Node | string | false | undefined} Child */
/**
 * Makes an element. Strings become text nodes, so a transcript can never become mark-up.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
export declare const h: <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Record<string, string | number | boolean | undefined>, ...children: (Child | Child[])[]) => HTMLElementTagNameMap[Tag];
/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Child | Child[])[]) => SVGElement} */
export declare const svg: (tag: string, attributes: Record<string, string | number>, ...children: (Child | Child[])[]) => SVGElement;
/**
 * The element that a template is known to hold.
 * @template {Element} Found
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Found} type
 */
export declare function find<Found extends Element>(parent: ParentNode, selector: string, type: new () => Found): Found;
/**
 * Makes a parent's children like `fresh`, keeping the nodes that it can, and so the scroll position and open folds.
 * @param {Element} parent
 * @param {Child[]} fresh
 */
export declare function patch(parent: Element, fresh: Child[]): void;
/**
 * The same, a child at a time, so that the caller can pause. An empty element paired with its children is itself
 * patched a child at a time.
 * @param {Element} parent
 * @param {Iterable<Node | [shell: Element, children: Iterable<Node>]>} fresh
 * @returns {Generator<void>}
 */
export declare function patchInSteps(parent: Element, fresh: Iterable<Node | [shell: Element, children: Iterable<Node>]>): Generator<void>;
/**
 * Gives styles to the document or shadow root that a node is in, without adding an element to it.
 * @type {(node: Node, sheet: CSSStyleSheet) => void}
 */
export declare function adopt(node: Node, sheet: CSSStyleSheet): void;
/** Gives the browser a turn. A chain of timeouts would also wait 4 ms each time, or a second in a hidden tab. */
export declare function nextTask(): Promise<any>;
