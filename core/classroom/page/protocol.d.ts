// What the server sends. Texts named `html` come from a lesson's Markdown, and never from a browser.

type Tone = "good" | "bad" | "warning" | "news" | "";

interface Words {
    name: string;
    locale: string;
    texts: Record<string, string>;
    dishes: string[];
    /** By a mark's verdict. */
    verdicts: { text: string; sign: string; tone: Tone }[];
}

/** A given text, or the field with that position. */
interface Cell {
    text?: string;
    field?: number;
    options?: string[];
}

interface Key {
    /** Of a choice: the right one's position. */
    option?: number;
    /** Of a table: what belongs in each field. */
    shown: string[];
    /** By field and slip, as "2 forgot-backlog". */
    adviceHtml: Record<string, string>;
    html: string;
}

interface Question {
    kind: "choice" | "order" | "table";
    title: string;
    html: string;
    optionsHtml: string[];
    columns: string[];
    rows: Cell[][];
    fields: number;
    key?: Key;
}

interface Order {
    id: number;
    number: number;
    state: "waiting" | "delayed" | "inTaxi" | "done" | "deadLetter" | "gone";
    place: number;
    taxi: number;
    invoice?: { lines: { dish: number; quantity: number; cents: number }[]; cents: number; seconds: number };
}

interface State {
    edition: number;
    round: number;
    phase: "none" | "open" | "closed" | "revealed";
    kitchen: "closed" | "paused" | "open";
    /** Seconds until this seat may order again. */
    orderIn: number;
    orders: Order[];
    /** Only if the page has another edition. */
    question?: Question | null;
    answer?: string[];
    marks?: { verdict: number; slip: string }[];
}
