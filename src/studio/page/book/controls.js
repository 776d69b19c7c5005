// A control for each kind of value. An empty one leaves its key out of the book file.

import { button, chooseFiles, element, freshId } from '../dom.js';
import { sample } from './samples.js';
import { isTable } from './version.js';

/** @import { Choice, Control, Field, Wiring } from '../types.js' */

const OTHER = 'other…';

/**
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
export function control(field, wiring) {
  if (field.weekdays) return weekly(field, wiring);
  if (field.kind === 'file') return files(field, wiring);
  if (field.kind === 'choice' && field.accepts) return nameOrFiles(field, wiring);
  if (field.kind === 'set') return boxes(field, wiring);
  if (field.isPictured && !wiring.inherits) return pictures(field, wiring);
  if (field.kind === 'flag' && field.default !== null && !wiring.inherits) return flag(field, wiring);
  if (field.kind === 'flag') return menu({ ...field, choices: YES_AND_NO }, wiring);
  return field.choices ? menu(field, wiring) : text(field, wiring);
}

/** @type {Choice[]} */
const YES_AND_NO = [
  { name: 'true', value: true, title: 'Yes' },
  { name: 'false', value: false, title: 'No' },
];

/**
 * A field in which all that is typed in one visit is one step of the history.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(run: string) => unknown} typed
 */
export function onTyping(input, typed) {
  let run = freshId();
  input.addEventListener('input', () => typed(run));
  input.addEventListener('blur', () => (run = freshId()));
}

/**
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function text({ key, label, kind, usual, mayBeBlank }, { set, inherits }) {
  const input = kind === 'paragraph' ? element('textarea', { rows: '3' }) : element('input', { type: 'text', autocomplete: 'off' });
  if (kind === 'number') input.inputMode = 'numeric';
  input.placeholder = inherits || usual;
  onTyping(input, (run) => {
    const digits = kind === 'number' && /^\s*\d+\s*$/.test(input.value) && input.value.trim();
    // A longer number travels as text, since JavaScript would round it.
    // A chapter whose dates are being typed anew still is one with dates.
    set(digits ? (digits.length <= 15 ? Number(digits) : digits) : input.value || (key === 'dates' ? '' : undefined), run);
  });
  const blank = checkbox('Leave it out', (isOn) => set(isOn ? '' : undefined));
  blank.box.ariaLabel = `Leave it out: ${label}`;
  return {
    parts: [element('label', {}, label, input), ...(mayBeBlank ? [blank.label] : [])],
    show(value) {
      input.value = mayBeBlank && typeof value === 'boolean' ? '' : [value ?? ''].flat().join(', ');
      blank.box.checked = value === '' || value === false;
    },
    follow: (value) => (blank.box.checked = value === '' || value === false),
  };
}

/**
 * @param {string} title
 * @param {(isOn: boolean) => unknown} set
 * @returns {{ label: HTMLElement, box: HTMLInputElement }}
 */
export function checkbox(title, set) {
  const box = element('input', { type: 'checkbox' });
  box.addEventListener('change', () => set(box.checked));
  return { label: element('label', { class: 'check' }, box, title), box };
}

/**
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function flag(field, { set }) {
  const { label, box } = checkbox(field.label, (isOn) => set(isOn === field.default ? undefined : isOn));
  return { parts: [label], show: (value) => (box.checked = (value ?? field.default) === true) };
}

/**
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function boxes({ label, choices }, { set }) {
  /** @type {unknown[]} */
  let chosen = [];
  const all = (choices ?? []).map(({ name, title }) => {
    const toggle = (/** @type {boolean} */ isOn) => {
      chosen = [...chosen.filter((it) => it !== name && it !== title.toLowerCase()), ...(isOn ? [name] : [])];
      set(chosen.length > 0 ? chosen : undefined);
    };
    return { names: [name, title.toLowerCase()], ...checkbox(title, toggle) };
  });
  return {
    parts: [group(label, element('div', { class: 'row' }, ...all.map((it) => it.label)))],
    show(value) {
      chosen = [value ?? []].flat();
      all.forEach(({ names, box }) => (box.checked = names.some((it) => chosen.includes(it))));
    },
  };
}

/**
 * @param {string} legend
 * @param {...HTMLElement} content
 * @returns {HTMLElement}
 */
export function group(legend, ...content) {
  return element('fieldset', { class: 'plain' }, element('legend', {}, legend), ...content);
}

/**
 * A list to choose from. Where the key takes any text, its last item opens a field for that.
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function menu(field, { set, inherits }) {
  const choices = field.choices ?? [];
  const hasEmpty = Boolean(inherits) || field.default === null;
  const empty = hasEmpty ? [new Option(inherits || (field.usual === 'Any' ? 'Any' : `Usual: ${field.usual.replace(/^[A-Z](?!\d)/, (it) => it.toLowerCase())}`), '')] : [];
  // An opened book may spell its value in a way that is not on offer.
  const other = Object.assign(new Option('Other…', OTHER), { hidden: field.kind !== 'text' });
  const select = element('select', { 'aria-label': field.label }, ...empty, ...choices.map(({ name, title }) => new Option(title, name)), other);
  const own = element('input', { type: 'text', 'aria-label': `Other ${field.label.toLowerCase()}`, placeholder: field.key === 'trim' ? 'Such as 5.25x8in' : '' });
  select.addEventListener('change', () => {
    own.hidden = select.value !== OTHER;
    if (own.hidden) set(choices.find(({ name }) => name === select.value)?.value);
    else if (own.value) set(own.value);
  });
  onTyping(own, (run) => set(own.value || undefined, run));
  return {
    parts: [element('label', {}, field.label, select), ...(field.kind === 'text' ? [own] : [])],
    show(value) {
      const name = String(value ?? (hasEmpty ? '' : field.default));
      const known = name === '' ? '' : choices.find((it) => it.name === name.toLowerCase())?.name;
      select.value = known ?? OTHER;
      own.hidden = known !== undefined;
      own.value = known === undefined ? name : '';
      if (field.kind !== 'text') other.text = name;
    },
  };
}

/**
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function pictures(field, { set, key }) {
  const name = freshId();
  const automatic = field.default === null ? [{ name: '', value: undefined, title: 'Usual' }] : [];
  const tiles = [...automatic, ...(field.choices ?? [])].map(({ value, title }) => {
    const radio = element('input', { type: 'radio', name });
    radio.addEventListener('change', () => set(value));
    const words = value === undefined ? field.usual : '';
    const picture = value ? sample(key, value) : element('span', { class: 'sample words', 'aria-hidden': 'true' }, words);
    return { value, radio, label: element('label', { class: 'tile' }, radio, picture, title) };
  });
  const own = element('input', { type: 'color', value: '#1f6f8b' });
  onTyping(own, (run) => set(own.value, run));
  const ownTile = element('label', { class: 'tile' }, own, 'Your own');
  const row = element('div', { class: 'tiles' }, ...tiles.map((it) => it.label), ...(key === 'cover.color' ? [ownTile] : []));
  /** @param {unknown} value */
  const follow = (value) => {
    const spelled = (/** @type {unknown} */ it) => String(it ?? '').toLowerCase().replace('colour', 'color');
    tiles.forEach((it) => (it.radio.checked = spelled(it.value) === spelled(value ?? field.default)));
    if (ownTile.classList.toggle('chosen', /^#[\da-f]{6}$/.test(spelled(value)))) own.value = spelled(value);
  };
  return { parts: [group(field.label, row)], show: follow, follow };
}

/**
 * The files that a key names, each with its button to remove it.
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function files({ key, label, isList, accepts }, { set, attach, isListed = () => true }) {
  const list = element('ul', { class: 'chips' });
  const choose = () => chooseFiles(attach, { accept: accepts, multiple: isList });
  const add = button(isList ? 'Add files…' : 'Choose a file…', choose);
  add.ariaLabel = `${add.textContent} ${label}`;
  /** @param {unknown} value */
  const show = (value) => {
    const names = [value ?? []].flat().map(String);
    const chip = (/** @type {string} */ name) => {
      const rest = names.filter((it) => it !== name);
      const remove = () => {
        add.focus();
        // A chapter without its last file still is a chapter of files.
        set(rest.length > 0 || key === 'files' ? rest : undefined);
      };
      return element('li', {}, element('span', {}, name), button('Remove', remove, { class: 'quiet', 'aria-label': `Remove ${name}` }));
    };
    list.replaceChildren(...names.filter(isListed).map(chip));
  };
  return { parts: [group(label, list, add)], show };
}

/**
 * A choice, or else a list of the user's files.
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function nameOrFiles(field, wiring) {
  const named = control({ ...field, accepts: '' }, wiring);
  const own = files({ ...field, label: 'Your own pictures', isList: true }, wiring);
  return {
    parts: [...named.parts, ...own.parts],
    show(value) {
      named.show(Array.isArray(value) ? 'Your own pictures' : value);
      own.show(Array.isArray(value) ? value : []);
    },
  };
}

/**
 * One value, or one for each weekday.
 * @param {Field} field
 * @param {Wiring} wiring
 * @returns {Control}
 */
function weekly(field, wiring) {
  /** @type {any} */
  let now;
  const plain = { ...field, weekdays: null };
  const setWeek = (/** @type {[string, unknown][]} */ entries) => wiring.set((now = Object.fromEntries(entries.filter(([, it]) => it !== undefined))));
  const one = control(plain, wiring);
  const days = (field.weekdays ?? []).map(({ name, title }) => {
    const set = (/** @type {unknown} */ value) => setWeek(Object.entries({ ...now, [name]: value }));
    return { name, ...control({ ...plain, label: `${field.label} on ${title}` }, { ...wiring, set }) };
  });
  const toggle = checkbox(`${field.label} by weekday`, (isOn) => (isOn ? setWeek(days.map(({ name }) => [name, now ?? (field.key === 'level' ? 'medium' : undefined)])) : wiring.set(now[days[0].name])));
  const [whole, week] = [element('div', {}, ...one.parts), element('div', { class: field.kind === 'set' ? 'stack' : 'week' }, ...days.flatMap((it) => it.parts))];
  return {
    parts: [whole, week, toggle.label],
    show(value) {
      now = value;
      toggle.box.checked = whole.hidden = isTable(value);
      week.hidden = !isTable(value);
      if (week.hidden) one.show(value);
      else days.forEach((it) => it.show(now[it.name]));
    },
  };
}
