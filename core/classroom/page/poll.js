import { byId, make } from "./dom.js";

/** @param {number} position */
const letter = (position) => String.fromCharCode(65 + position);

/** A question's fields, with what the student has filled in. */
export class PollForm {
    /**
     * @param {Question} question
     * @param {Words} words
     * @param {string[] | undefined} values
     * @param {() => void} onEdit
     */
    constructor(question, words, values, onEdit) {
        this.question = question;
        this.words = words;
        this.onEdit = onEdit;
        /** @type {string[]} */
        this.values = values ? [...values] : Array(question.fields).fill("");
        if (question.kind === "order" && !this.values[0]) {
            this.values[0] = question.optionsHtml.map((_, position) => position).join(" ");
        }
        /** @type {State["marks"]} */
        this.marks = undefined;
        /** @type {number[]} */
        this.unreadable = [];
        byId("title").textContent = question.title;
        byId("text").innerHTML = question.html;
    }

    draw() {
        const { kind, key } = this.question;
        byId("fields").replaceChildren(
            ...(kind === "choice" ? this.options() : kind === "order" ? this.lines() : [this.table()]));
        const advice = (this.marks || []).map((mark, field) => key && key.adviceHtml[`${field} ${mark.slip}`]);
        byId("explanation").innerHTML = key ? (advice.find(Boolean) || "") + key.html : "";
    }

    /**
     * @param {number} field
     * @param {string} value
     */
    edit(field, value) {
        this.values[field] = value;
        this.onEdit();
    }

    options() {
        const { optionsHtml, key } = this.question;
        return optionsHtml.map((html, position) => {
            const value = String(position);
            const checked = this.values[0] === value;
            const isRight = key && key.option === position;
            const tone = isRight ? "good" : key && checked ? "bad" : "";
            return make("label", { className: `option ${tone}` },
                make("input", { type: "radio", name: "option", checked, onchange: () => this.edit(0, value) }),
                make("b", {}, letter(position) + (isRight ? " ✓" : "")),
                make("div", { innerHTML: html }));
        });
    }

    lines() {
        const order = this.values[0].split(" ").map(Number);
        /** @type {(from: number, to: number, sign: string, word: string) => HTMLElement} */
        const mover = (from, to, sign, word) => make("button", {
            type: "button",
            id: `${word}${order[from]}`,
            ariaLabel: this.words.texts[word],
            disabled: to < 0 || to >= order.length,
            onclick: () => {
                [order[from], order[to]] = [order[to], order[from]];
                this.edit(0, order.join(" "));
                this.draw();
                byId(`${word}${order[to]}`).focus();
            },
        }, sign);
        return order.map((line, at) => make("div", { className: "option" },
            make("b", {}, letter(line)),
            make("div", { innerHTML: this.question.optionsHtml[line] }),
            mover(at, at - 1, "↑", "up"),
            mover(at, at + 1, "↓", "down")));
    }

    table() {
        const { columns, rows } = this.question;
        const isWide = rows.length === 1 || rows.some((row) => row.some((cell) => cell.options));
        return make("table", { className: isWide ? "wide" : "" },
            make("thead", {}, make("tr", {}, ...columns.map((column) => make("th", {}, column)))),
            make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map((cell, column) => {
                const element = this.cell(cell, [row[0].text, columns[column]].filter(Boolean).join(", "));
                element.dataset.column = columns[column];
                return element;
            })))));
    }

    /**
     * @param {Cell} cell
     * @param {string} name
     */
    cell({ text, field, options }, name) {
        if (field === undefined) {
            return make("td", {}, text || "");
        }
        const control = options
            ? make("select", {}, make("option", { value: "" }),
                ...options.map((option, position) => make("option", { value: String(position) }, option)))
            : make("input", { inputMode: "decimal", autocomplete: "off", maxLength: 40 });
        control.id = `field${field}`;
        control.ariaLabel = name;
        control.value = this.values[field];
        control.oninput = () => this.edit(field, control.value);

        const { key } = this.question;
        if (!key) {
            return make("td", { className: this.unreadable.includes(field) ? "bad" : "" }, control);
        }
        const verdict = this.words.verdicts[this.marks ? this.marks[field].verdict : 0];
        const note = verdict.tone === "good" ? verdict.sign : `${verdict.sign} ${key.shown[field]}`;
        return make("td", { className: verdict.tone }, control, make("small", { title: verdict.text }, note));
    }
}
