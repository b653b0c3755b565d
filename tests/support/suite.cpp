#include "tests/support/suite.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <map>
#include <thread>

namespace ql::test {

namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(std::unique_ptr<QObject> (*make)(), const char* file) noexcept {
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), make).second;
}

int runSuite(const QStringList& arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=7001 max_success=150 noshrink=1");
    }
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        for (const auto& [name, make] : suites()) {
            qInfo("%s", qPrintable(name));
        }
        return 1;
    }
    return QTest::qExec(suite->second().get(), arguments.mid(1));
}

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(std::chrono::seconds{30});
    while (!condition()) {
        if (deadline.hasExpired()) {
            return false;
        }
        std::this_thread::yield();
    }
    return true;
}

} // namespace ql::test
