#pragma once

#include "core/lab/finding.h"

#include <map>
#include <memory>

namespace ql::lab {

/// A call of the student's code by the driver, or the other way round.
struct Invocation {
    int thread = noThread;
    QString name;
    QStringList arguments;
    QString result = {};
    /// The type of the exception that ended it, if one did.
    QString raised = {};

    [[nodiscard]] QString text() const { return name + u'(' + arguments.join(u", ") + u')'; }
};

/// The calls under way, each thread's outermost first.
using OpenCalls = std::multimap<int, Invocation>;

/// One of the rules that a driver can name. It follows one trace, and finds where that breaks it.
class Promise {
public:
    using Breach = std::optional<Finding>;

    virtual ~Promise() = default;

    /// `open` holds neither a call that begins nor one that has ended.
    virtual Breach onCall(const Invocation& /*call*/, const OpenCalls& /*open*/) { return {}; }
    virtual Breach onReturn(const Invocation& /*call*/, const OpenCalls& /*open*/) { return {}; }
    virtual Breach onNote(const Note& /*note*/) { return {}; }
    /// No thread can run.
    virtual Breach onQuiet(const OpenCalls& /*open*/) { return {}; }
    /// It knows which calls may wait for ever. Without such a promise, none may.
    [[nodiscard]] virtual bool judgesWaiting() const { return false; }
};

std::unique_ptr<Promise> queuePromise(const QJsonObject& terms);
std::unique_ptr<Promise> oncePromise(const QJsonObject& terms);
std::unique_ptr<Promise> poolPromise(const QJsonObject& terms);
std::unique_ptr<Promise> blockedPromise(const QJsonObject& terms);
std::unique_ptr<Promise> reliablePromise(const QJsonObject& terms);

/// The innermost of a thread's calls of that name, or with no thread given the first thread's. It may be null.
const Invocation* findCall(const OpenCalls& open, QStringView name, std::optional<int> thread = std::nullopt);

/// The first breach in a trace, if it has one.
std::optional<Finding> judge(const Trace& trace);

} // namespace ql::lab
