#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <source_location>

namespace ql::test {

/// Registers a test class under the name of its file.
bool registerSuite(std::unique_ptr<QObject> (*make)(), const char* file) noexcept;

template <class Suite>
bool registered(std::source_location where = std::source_location::current()) noexcept {
    return registerSuite([] { return std::unique_ptr<QObject>(std::make_unique<Suite>()); }, where.file_name());
}

/// Runs the suite that the first argument names. The other arguments go to Qt Test.
int runSuite(const QStringList& arguments);

/// Spins, without an event loop, until another thread has made the condition true.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace ql::test
