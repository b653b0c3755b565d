#include "core/lab/promise.h"

#include <QSet>

#include <span>

namespace ql::lab {

namespace {

class Judge {
public:
    explicit Judge(const QJsonArray& promises) {
        static const std::map<QString, std::unique_ptr<Promise> (*)(const QJsonObject&)> makers{
            {"queue", queuePromise},
            {"once", oncePromise},
            {"pool", poolPromise},
            {"blocked", blockedPromise},
            {"reliable", reliablePromise}};
        for (const QJsonValue terms : promises) {
            const auto maker = makers.find(terms[u"name"].toString());
            if (maker == makers.end()) {
                throw Obstacle({Symptom::DriverError, noThread, "promise(\"" + terms[u"name"].toString() + "\")"});
            }
            promises_.push_back(maker->second(terms.toObject()));
        }
    }

    Promise::Breach hear(const Note& note) {
        switch (note.kind) {
        case Note::Kind::Called:
            return begin({note.thread, note.words.value(0), note.words.mid(1)});
        case Note::Kind::Returned:
        case Note::Kind::Raised:
            return end(note);
        case Note::Kind::Quiet:
            return rest(note.numbers.value(0, noThread));
        case Note::Kind::Ended:
            return finish();
        case Note::Kind::Expected:
            return note.words.value(1) == note.words.value(2)
                       ? Promise::Breach()
                       : Finding{Symptom::WrongResult, note.thread, note.words.value(0), note.words.value(1),
                                 note.words.value(2)};
        case Note::Kind::Crashed:
            open_.clear();
            break;
        case Note::Kind::Dropped:
            dropped_ = note.thread;
            break;
        default:
            break;
        }
        const Promise::Breach breach = findingIn(note);
        return breach ? breach : ask([&](Promise& promise) { return promise.onNote(note); });
    }

private:
    Promise::Breach ask(auto question) {
        for (const auto& promise : promises_) {
            if (Promise::Breach breach = question(*promise)) {
                return breach;
            }
        }
        return {};
    }

    Promise::Breach begin(const Invocation& call) {
        Promise::Breach breach = ask([&](Promise& promise) { return promise.onCall(call, open_); });
        open_.emplace(call.thread, call);
        return breach;
    }

    Promise::Breach end(const Note& note) {
        if (!open_.contains(note.thread)) {
            return Finding{Symptom::DriverError, noThread, "leave()"};
        }
        Invocation call = open_.extract(std::prev(open_.upper_bound(note.thread))).mapped();
        (note.kind == Note::Kind::Raised ? call.raised : call.result) = note.words.value(0);
        if (dropped_ == note.thread && !open_.contains(note.thread)) {
            dropped_.reset();
            if (call.raised.isEmpty()) {
                return Finding{Symptom::ErrorSwallowed, call.thread, call.text()};
            }
        }
        return ask([&](Promise& promise) { return promise.onReturn(call, open_); });
    }

    Promise::Breach rest(int threadWithTimeout) {
        Promise::Breach breach = ask([&](Promise& promise) { return promise.onQuiet(open_); });
        const bool isSomebodyLate =
            breach && (breach->symptom == Symptom::Stuck || breach->symptom == Symptom::NobodyWatches);
        if (isSomebodyLate && threadWithTimeout != noThread && !lateWith_) {
            // Whether its timeout gets it going shows in what follows.
            lateWith_ = Finding{Symptom::OnlyTimeoutWakes, threadWithTimeout};
            return {};
        }
        return breach ? breach : lateWith_;
    }

    [[nodiscard]] Promise::Breach finish() const {
        if (open_.empty() || std::ranges::any_of(promises_, &Promise::judgesWaiting)) {
            return {};
        }
        return Finding{Symptom::Stuck, open_.begin()->first, open_.begin()->second.text()};
    }

    std::vector<std::unique_ptr<Promise>> promises_;
    OpenCalls open_;
    std::optional<int> dropped_;
    Promise::Breach lateWith_;
};

/// A thread that spins either waits for another, and gets on once that has run, or never ends.
Finding judgeSpinning(const Trace& trace, const Note* first) {
    QSet<int> spinners;
    bool hasGotOn = false;
    for (const Note& note : std::span(first, trace.notes.constData() + trace.notes.size())) {
        if (note.kind == Note::Kind::Spins) {
            spinners << note.thread;
        }
        hasGotOn = hasGotOn || (note.kind <= Note::Kind::Raised && spinners.contains(note.thread));
    }
    return {.symptom = hasGotOn ? Symptom::SpinsInALoop : Symptom::EndlessLoop,
            .thread = first->thread,
            .line = first->line(),
            .step = first->step};
}

} // namespace

const Invocation* findCall(const OpenCalls& open, QStringView name, std::optional<int> thread) {
    const auto found = std::ranges::find_if(open, [&](const auto& entry) {
        return entry.second.name == name && entry.first == thread.value_or(entry.first);
    });
    return found == open.end() ? nullptr : &found->second;
}

std::optional<Finding> judge(const Trace& trace) {
    Judge following(trace.promises);
    for (const Note& note : trace.notes) {
        if (note.kind == Note::Kind::Spins) {
            return judgeSpinning(trace, &note);
        }
        if (std::optional<Finding> finding = following.hear(note)) {
            finding->step = std::min(note.step, static_cast<int>(trace.steps.size()) - 1);
            return finding;
        }
    }
    return std::nullopt;
}

} // namespace ql::lab
