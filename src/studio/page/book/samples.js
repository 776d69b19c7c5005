// The pictures that looks are chosen from, which the app typesets.

import { attempt, Lane } from '../api.js';
import { element } from '../dom.js';

/** @type {Map<string, Promise<string>>} */
const addresses = new Map();
/** @type {Promise<unknown>} They are made one by one, so as not to hold up the preview. */
let queue = Promise.resolve();

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Promise<string>} Empty if there is no picture.
 */
function address(key, value) {
  const name = JSON.stringify([key, value]);
  const make = async () => {
    let made = '';
    const forget = () => addresses.delete(name);
    await attempt(forget, async () => (made = URL.createObjectURL(await new Lane().file('book/sample', { key, value }))));
    return made;
  };
  const known = addresses.get(name) ?? (queue = queue.then(make));
  addresses.set(name, /** @type {Promise<string>} */ (known));
  return /** @type {Promise<string>} */ (known);
}

/** @type {WeakMap<Element, () => void>} */
const loaders = new WeakMap();
const sight = new IntersectionObserver(
  (entries) => entries.filter((it) => it.isIntersecting).forEach(({ target }) => loaders.get(target)?.()),
  { rootMargin: '300px' },
);

/**
 * A picture that is made when it comes near to view. Its caption says what it shows.
 * @param {string} key
 * @param {unknown} value
 * @returns {HTMLElement}
 */
export function sample(key, value) {
  const holder = element('span', { class: 'sample' });
  loaders.set(holder, async () => {
    sight.unobserve(holder);
    const src = await address(key, value);
    if (src) holder.replaceChildren(element('img', { src, alt: '' }));
  });
  sight.observe(holder);
  return holder;
}
