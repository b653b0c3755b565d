#include "core/lab/trace.h"

namespace ql::lab {

namespace {

/// `names` are in the order of the enumerators.
template <class Enum>
Enum enumeratorOf(const QJsonValue& name, const QStringList& names) {
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
}

auto listOf(const QJsonValue& array, auto read) {
    QList<decltype(read(QJsonValue()))> items;
    for (const QJsonValue item : array.toArray()) {
        items << read(item);
    }
    return items;
}

int lineOf(const QJsonValue& number) {
    return std::max(0, number.toInt());
}

QStringList stringsOf(const QJsonValue& array) {
    return listOf(array, [](const QJsonValue& item) { return item.toString(); });
}

NamedValues namedValuesOf(const QJsonValue& array) {
    return listOf(array, [](const QJsonValue& pair) { return std::pair(pair[0].toString(), pair[1].toString()); });
}

ProgramState readState(const QJsonValue& frame) {
    static const QStringList doings =
        QString("new ready woken lock permit condition event server sleep spin driver quiet done dead").split(u' ');
    static const QStringList kinds{"Lock", "Condition", "Semaphore", "Event"};
    return {listOf(frame[u"threads"],
                   [](const QJsonValue& thread) {
                       return ThreadState{enumeratorOf<ThreadState::Doing>(thread[u"state"], doings),
                                          lineOf(thread[u"line"]), thread[u"on"].toString(), stringsOf(thread[u"has"])};
                   }),
            listOf(frame[u"primitives"],
                   [](const QJsonValue& each) {
                       return PrimitiveState{each[u"name"].toString(),
                                             enumeratorOf<PrimitiveState::Kind>(each[u"kind"], kinds),
                                             each[u"lock"].toString(), each[u"value"].toInt(),
                                             listOf(each[u"holders"], [](const QJsonValue& it) { return it.toInt(); })};
                   }),
            namedValuesOf(frame[u"fields"]),
            namedValuesOf(frame[u"lists"]),
            stringsOf(frame[u"queued"]),
            stringsOf(frame[u"stored"])};
}

/// The student's code shares its process with the runtime, so nothing is taken on trust. Whatever names a thread or
/// a step names one that there is.
bool isCoherent(const Trace& trace) {
    constexpr int mostThreads = 16;
    const auto isThread = [&trace](int thread) { return thread >= noThread && thread < trace.threads.size(); };
    const auto isSoundStep = [&](const TraceStep& step) {
        return isThread(step.thread) && (step.thread != noThread || step.line == 0);
    };
    const auto isSoundNote = [&](const Note& note) {
        const bool namesThreads = note.kind == Note::Kind::Quiet || note.kind == Note::Kind::Notified;
        return isThread(note.thread) && note.step >= -1 && note.step < trace.steps.size() &&
               (!namesThreads || std::ranges::all_of(note.numbers, isThread));
    };
    const auto isSoundState = [&](const ProgramState& state) {
        return state.threads.size() == trace.threads.size() &&
               std::ranges::all_of(state.primitives, [&](const PrimitiveState& primitive) {
                   return std::ranges::all_of(primitive.holders, isThread);
               });
    };
    return trace.threads.size() <= mostThreads &&
           std::ranges::all_of(trace.threads, [](const TraceThread& each) { return each.number() <= mostThreads; }) &&
           std::ranges::all_of(trace.steps, isSoundStep) && std::ranges::all_of(trace.notes, isSoundNote) &&
           std::ranges::all_of(trace.states, isSoundState) &&
           (trace.states.empty() || trace.states.size() > trace.steps.size());
}

} // namespace

Note readNote(const QJsonArray& entry) {
    static const QStringList kinds =
        QString("call return raise expect server quiet crash drop spin naps end error missing waits_in_setup "
                "unknown_command own_thread driver_error not_repeatable acquire release wait wake time_out notify set "
                "clear command print flood start block not_an_order")
            .split(u' ');
    Note note{entry.at(0).toInt(), entry.at(1).toInt(), enumeratorOf<Note::Kind>(entry.at(2), kinds)};
    for (qsizetype index = 3; index < entry.size(); ++index) {
        if (const QJsonValue detail = entry.at(index); detail.isString()) {
            note.words << detail.toString();
        } else {
            note.numbers << detail.toInt();
        }
    }
    return note;
}

Trace readTrace(const QJsonObject& reply) {
    Trace trace{listOf(reply[u"threads"],
                       [](const QJsonValue& pair) { return TraceThread{pair[0].toString(), pair[1].toInt()}; }),
                reply[u"promises"].toArray(),
                {},
                listOf(reply[u"notes"], [](const QJsonValue& entry) { return readNote(entry.toArray()); }),
                listOf(reply[u"frames"], readState)};
    const QJsonArray figures = reply[u"steps"].toArray();
    constexpr qsizetype figuresOfAStep = 7;
    for (qsizetype first = 0; first + figuresOfAStep <= figures.size(); first += figuresOfAStep) {
        const auto bits = [&](qsizetype offset) { return static_cast<std::uint32_t>(figures[first + offset].toInt()); };
        const std::uint32_t flags = bits(2);
        trace.steps << TraceStep{figures[first].toInt(),
                                 lineOf(figures[first + 1]),
                                 (flags & 1U) != 0,
                                 (flags & 2U) != 0,
                                 (flags & 4U) != 0,
                                 bits(3),
                                 bits(4),
                                 bits(5),
                                 bits(6)};
    }
    if (!isCoherent(trace)) {
        trace = {};
    }
    if (trace.notes.empty()) {
        trace.notes << Note{.step = -1, .kind = Note::Kind::NotRepeatable};
    }
    return trace;
}

QString unquoted(const QString& value) {
    return value.size() >= 2 && value.startsWith(u'\'') ? value.sliced(1, value.size() - 2) : value;
}

} // namespace ql::lab
