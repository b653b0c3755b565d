#include "ui/text/lab_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

QString threadsText(const lab::Trace& trace, const QList<int>& threads) {
    QStringList names;
    for (const int thread : threads) {
        names << threadText(trace, thread);
    }
    names.removeAll(QString());
    return names.join(u", ");
}

QString actionText(const lab::Trace& replay, const lab::Note& note) {
    using Kind = lab::Note::Kind;
    const QString name = note.words.value(0);
    switch (note.kind) {
    case Kind::Called:
        return Text::tr("calls %1").arg(name + u'(' + note.words.mid(1).join(u", ") + u')');
    case Kind::Returned:
        return name == u"None" ? Text::tr("the call returns") : Text::tr("the call returns %1").arg(name);
    case Kind::Raised:
    case Kind::Failed:
        return Text::tr("raises %1").arg(name);
    case Kind::Dropped:
        return Text::tr("the connection drops");
    case Kind::Acquired:
        return Text::tr("acquires %1").arg(name);
    case Kind::Released:
        return Text::tr("releases %1").arg(name);
    case Kind::Waits:
        return Text::tr("releases the lock");
    case Kind::Woke:
        return Text::tr("wakes up, and has the lock again");
    case Kind::TimedOut:
        return Text::tr("its wait times out");
    case Kind::Notified:
        return note.numbers.empty() ? Text::tr("notifies %1, where nobody sleeps").arg(name)
                                    : Text::tr("notifies %1 (woken: %2)").arg(name, threadsText(replay, note.numbers));
    case Kind::Set:
        return Text::tr("sets %1").arg(name);
    case Kind::Cleared:
        return Text::tr("clears %1").arg(name);
    case Kind::Commanded:
        return Text::tr("%1 answers %2").arg(name, note.words.value(1));
    default:
        return {};
    }
}

QString primitiveText(const lab::Trace& replay, const lab::ProgramState& state, const lab::PrimitiveState& primitive) {
    using Kind = lab::PrimitiveState::Kind;
    QStringList facts;
    if (primitive.kind == Kind::Semaphore) {
        facts << Text::tr("free permits: %1").arg(primitive.value);
    } else if (primitive.kind == Kind::Flag) {
        facts << (primitive.value != 0 ? Text::tr("is set") : Text::tr("is not set"));
    } else if (primitive.lock == primitive.name) {
        facts << (primitive.holders.empty()
                      ? Text::tr("lock is free")
                      : Text::tr("%1 holds the lock").arg(threadsText(replay, primitive.holders)));
    }
    QList<int> asleep;
    QList<int> waiting;
    for (int thread = 0; thread < state.threads.size(); ++thread) {
        const lab::ThreadState& each = state.threads[thread];
        if (each.waitsOn == primitive.name && each.doing > lab::ThreadState::Doing::Woken) {
            (each.doing == lab::ThreadState::Doing::OnCondition ? asleep : waiting) << thread;
        }
    }
    if (primitive.kind == Kind::ConditionVariable) {
        facts << (asleep.empty() ? Text::tr("nobody asleep") : Text::tr("asleep: %1").arg(threadsText(replay, asleep)));
    }
    if (!waiting.empty()) {
        facts << Text::tr("waiting: %1").arg(threadsText(replay, waiting));
    }
    return facts.join(u" · ");
}

} // namespace

QString stepText(const lab::Trace& replay, int step) {
    const lab::TraceStep& taken = replay.steps[step];
    if (taken.thread == lab::noThread) {
        return Text::tr("The worker's process dies. No finally runs, and only the server remembers anything.");
    }
    QStringList actions;
    for (const lab::Note& note : replay.notes) {
        actions << (note.step == step ? actionText(replay, note) : QString());
    }
    using Doing = lab::ThreadState::Doing;
    if (const lab::ThreadState after = replay.states.value(step + 1).threads.value(taken.thread);
        after.doing > Doing::Woken && after.doing <= Doing::Sleeping) {
        actions << threadStateText(after);
    }
    actions.removeAll(QString());
    const QString who = threadText(replay, taken.thread);
    const QString line = QString::number(taken.line);
    if (actions.empty()) {
        return taken.line > 0 ? Text::tr("%1 runs line %2.").arg(who, line) : Text::tr("%1 runs.").arg(who);
    }
    return Text::tr("%1: %2").arg(taken.line > 0 ? Text::tr("%1, line %2").arg(who, line) : who, actions.join(u" · "));
}

QString threadStateText(const lab::ThreadState& state) {
    using Doing = lab::ThreadState::Doing;
    switch (state.doing) {
    case Doing::NotBegun:
        return Text::tr("has not begun");
    case Doing::Running:
        return state.line > 0 ? Text::tr("next: line %1").arg(state.line) : Text::tr("can go on");
    case Doing::Woken:
        return Text::tr("can go on");
    case Doing::ForLock:
    case Doing::ForPermit:
        return Text::tr("waits for %1").arg(state.waitsOn);
    case Doing::OnCondition:
    case Doing::OnEvent:
        return Text::tr("sleeps on %1").arg(state.waitsOn);
    case Doing::OnServer:
        return Text::tr("blocks on the server");
    case Doing::Sleeping:
    case Doing::Spinning:
        return Text::tr("polling");
    case Doing::InDriver:
        return Text::tr("waiting");
    case Doing::UntilQuiet:
        return state.line > 0 ? Text::tr("is on a long trip") : Text::tr("waits until all is quiet");
    case Doing::Finished:
        return Text::tr("has ended");
    case Doing::Dead:
        break;
    }
    return Text::tr("crashed");
}

QStringList programStateText(const lab::Trace& replay, const lab::ProgramState& state) {
    QStringList lines;
    for (const lab::PrimitiveState& primitive : state.primitives) {
        lines << Text::tr("%1: %2").arg(primitive.name, primitiveText(replay, state, primitive));
    }
    for (const auto& [name, value] : state.fields) {
        lines << name + " = " + value;
    }
    for (const auto& [key, items] : state.lists) {
        lines << Text::tr("%1: %2").arg("Redis " + key, items);
    }
    return lines;
}

QString outputText(const QList<lab::Note>& notes, int before) {
    QString text;
    for (const lab::Note& note : notes) {
        if (note.step < before && note.kind == lab::Note::Kind::Printed) {
            text += note.words.value(0);
        } else if (note.step < before && note.kind == lab::Note::Kind::Flooded) {
            text += u'\n' + Text::tr("The program prints too much. The rest is left out.");
        }
    }
    return text;
}

} // namespace ql
