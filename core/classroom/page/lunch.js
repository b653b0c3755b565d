import { byId, make } from "./dom.js";

/** @type {Record<Order["state"], Tone>} */
const tones = { waiting: "news", delayed: "news", inTaxi: "warning", done: "good", deadLetter: "bad", gone: "bad" };

/**
 * @param {NonNullable<Order["invoice"]>} invoice
 * @param {Words} words
 */
function invoiceTable(invoice, words) {
    const euros = new Intl.NumberFormat(words.locale, { style: "currency", currency: "EUR" });
    /** @type {(name: string, cents: number) => HTMLElement} */
    const row = (name, cents) => make("tr", {}, make("td", {}, name), make("td", {}, euros.format(cents / 100)));
    return make("table", {},
        ...invoice.lines.map((line) => row(`${line.quantity} × ${words.dishes[line.dish]}`, line.cents)),
        row(words.texts.total, invoice.cents));
}

/**
 * @param {Order[]} orders
 * @param {Words} words
 */
export function drawOrders(orders, words) {
    byId("orders").replaceChildren(...orders.map((order) => {
        const figure = order.invoice ? Math.round(order.invoice.seconds) : order.taxi || order.place;
        const name = order.number < 0 ? words.texts.noNumber : words.texts.number.replace("%1", String(order.number));
        return make("li", { className: tones[order.state] },
            make("h2", {}, name),
            make("strong", {}, words.texts[order.state].replace("%1", figure.toLocaleString(words.locale))),
            order.invoice ? invoiceTable(order.invoice, words) : "");
    }));
}
