import { byId, make, say, stored } from "./dom.js";
import { drawOrders } from "./lunch.js";
import { PollForm } from "./poll.js";

const millisecondsBetweenLooks = 700;
const millisecondsOfPatience = 4000;

/** @type {Record<string, Words>} */
let allWords = {};
let language = "en";
let seat = stored("seat");
/** @type {State | null} */
let state = null;
/** @type {PollForm | null} */
let form = null;
/** Why the last answer was not taken, until the next edit. */
let complaint = "";
let shownOrders = "";
let timer = 0;
/** Only the latest look counts, since replies may overtake each other. */
let looks = 0;

/** @param {string} name */
const word = (name) => allWords[language].texts[name];

/**
 * The status is 0 if no reply came.
 * @param {string} path
 * @param {object} [sent]
 * @returns {Promise<{status: number, body: any}>}
 */
async function call(path, sent) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), millisecondsOfPatience);
    try {
        const reply = await fetch(path, {
            method: sent ? "POST" : "GET", body: JSON.stringify(sent), headers: { "X-Seat": seat }, signal: giveUp.signal,
        });
        return { status: reply.status, body: await reply.json() };
    } catch {
        return { status: 0, body: {} };
    }
}

function showStatus() {
    if (!state || !form) {
        return;
    }
    const isSent = String(state.answer) === String(form.values);
    byId("send").hidden = state.phase !== "open" || isSent;
    if (state.phase === "open") {
        say("status", complaint ? word(complaint) : isSent ? word("sent") : "", complaint ? "bad" : "news");
    } else if (state.marks) {
        const verdicts = state.marks.map((mark) => allWords[language].verdicts[mark.verdict]);
        const isRight = verdicts.every((verdict) => verdict.tone === "good");
        say("status", word(isRight ? "right" : "wrong"), isRight ? "good" : "bad");
    } else {
        say("status", word(state.answer ? "closed" : "missed"), "news");
    }
}

function noteEdit() {
    if (state && form) {
        complaint = "";
        stored("draft", JSON.stringify({ seat, round: state.round, values: form.values }));
        form.question.kind === "choice" ? send() : showStatus();
    }
}

/**
 * @param {State} next
 * @param {Question} question
 */
function makeForm(next, question) {
    const draft = JSON.parse(stored("draft") || "{}");
    const hasDraft = next.phase === "open" && draft.seat === seat && draft.round === next.round;
    const made = new PollForm(question, allWords[language], hasDraft ? draft.values : next.answer, noteEdit);
    made.marks = next.marks;
    made.draw();
    return made;
}

/** @param {State | null} next */
function show(next) {
    if (next && next.question !== undefined) {
        form = next.question ? makeForm(next, next.question) : null;
        complaint = "";
        if (!state || state.round !== next.round) {
            scrollTo(0, 0);
        }
    }
    state = next;
    const isAsked = Boolean(next && form);
    const isLunch = next !== null && next.kitchen !== "closed";
    byId("door").hidden = next !== null;
    byId("poll").hidden = !isAsked;
    byId("lunch").hidden = !isLunch;
    byId("idle").hidden = !next || isAsked || isLunch;
    if (next) {
        byId("fields").toggleAttribute("disabled", next.phase !== "open");
        showStatus();
        byId("order").toggleAttribute("disabled", next.kitchen !== "open" || next.orderIn > 0);
        say("kitchen", word(next.kitchen === "paused" ? "paused" : next.orderIn > 0 ? "patience" : "tap"), "muted");
        const orders = language + JSON.stringify(next.orders);
        if (orders !== shownOrders) {
            shownOrders = orders;
            drawOrders(next.orders, allWords[language]);
        }
    }
}

/** Asks what there is to show, now and from then on. */
async function look() {
    clearTimeout(timer);
    const own = ++looks;
    const { status, body } = seat ? await call("state", { language, edition: state ? state.edition : -1 })
        : { status: 401, body: {} };
    if (own !== looks) {
        return;
    }
    byId("offline").hidden = status !== 0;
    if (status === 401) {
        seat = "";
        show(null);
        return;
    }
    timer = setTimeout(look, millisecondsBetweenLooks);
    if (status === 200) {
        show(body);
    }
}

/** @param {string} code */
async function join(code) {
    const { status, body } = await call("join", { code });
    /** @type {Record<number, string>} */
    const refusals = { 403: "wrongCode", 429: "tooManyTries", 503: "full" };
    say("refusal", status === 200 ? "" : word(refusals[status] || "noReply"), "bad");
    if (status === 200) {
        seat = body.seat;
        stored("seat", seat);
        await look();
    }
}

/** The QR code has the class's code after the #. A seat that is still good is kept, so scanning again gives no second vote. */
async function enter() {
    const code = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    await look();
    if (code && !seat) {
        await join(code);
    }
}

async function send() {
    if (state && form) {
        const sending = form;
        const { status, body } = await call("answer", { round: state.round, fields: form.values });
        const unreadable = body.fields || [];
        /** @type {Record<number, string>} */
        const complaints = { 200: "", 409: "", 422: unreadable.length > 0 ? "notANumber" : "empty", 429: "tooFast" };
        complaint = status in complaints ? complaints[status] : "noReply";
        if (form === sending && String(unreadable) !== String(form.unreadable)) {
            form.unreadable = unreadable;
            form.draw();
        }
        showStatus();
        await look();
    }
}

/** @param {string} code */
function speak(code) {
    language = code;
    document.documentElement.lang = allWords[code].locale;
    byId("language").ariaLabel = word("language");
    document.querySelectorAll("[data-word]").forEach((element) => {
        element.textContent = word(element.getAttribute("data-word") || "");
    });
    if (state) {
        state.edition = -1;
    }
}

async function start() {
    const { status, body } = await call("words");
    if (status !== 200) {
        setTimeout(start, millisecondsBetweenLooks);
        return;
    }
    allWords = body;
    const wanted = [stored("language"), ...navigator.languages].map((tag) => tag.split("-")[0]);
    speak(wanted.find((code) => code in allWords) || "en");

    const choice = /** @type {HTMLSelectElement} */ (byId("language"));
    choice.append(...Object.entries(allWords).map(([value, words]) => make("option", { value }, words.name)));
    choice.value = language;
    choice.onchange = () => {
        stored("language", choice.value);
        speak(choice.value);
        look();
    };
    byId("door").onsubmit = (event) => {
        event.preventDefault();
        join(/** @type {HTMLInputElement} */ (byId("code")).value);
    };
    byId("poll").onsubmit = (event) => {
        event.preventDefault();
        send();
    };
    byId("order").onclick = async () => {
        await call("order", {});
        await look();
    };
    document.onvisibilitychange = look;
    window.onhashchange = enter;
    await enter();
}

start();
