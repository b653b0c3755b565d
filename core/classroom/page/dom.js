/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Children that are strings become text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 * @param {Tone | "muted"} tone
 */
export function say(id, text, tone) {
    if (byId(id).textContent !== text) {
        byId(id).textContent = text;
    }
    byId(id).className = tone;
}

/**
 * A browser may forbid storage. The page then only forgets more on a reload.
 * @param {string} name
 * @param {string} [value]
 */
export function stored(name, value) {
    try {
        if (value !== undefined) {
            localStorage.setItem(`queuelab.${name}`, value);
        }
        return localStorage.getItem(`queuelab.${name}`) || "";
    } catch {
        return "";
    }
}
