#include "tests/support/suite.h"

#include "core/files/text_file.h"
#include "core/os/sockets.h"
#include "core/redis/servers/private_server.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QMetaMethod>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

#include <iostream>
#include <map>
#include <thread>

namespace ql::test {

namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

/// The suite's tests, but for those that windows_skips.txt lists.
QStringList testsForWindows(const QString& name, const QMetaObject& suite) {
    static const QRegularExpression noTest("^(init|cleanup)(TestCase)?$|_data$");
    QStringList tests;
    for (int index = suite.methodOffset(); index < suite.methodCount(); ++index) {
        if (suite.method(index).access() == QMetaMethod::Private) {
            tests << QString::fromLatin1(suite.method(index).name());
        }
    }
    tests.removeIf([](const QString& test) { return test.contains(noTest); });
    QString reason;
    for (const QString& line : readTextFile(QUEUELAB_SOURCE_DIR "/tests/windows_skips.txt").split(u'\n')) {
        if (line.startsWith(u'#')) {
            reason = line.mid(1);
        } else if (line.startsWith(name + u' ')) {
            const QString skipped = line.section(u' ', 1);
            if (tests.removeIf([&skipped](const QString& test) { return skipped == u"*" || skipped == test; }) == 0) {
                qFatal("windows_skips.txt lists a test that does not exist: %s", qPrintable(line));
            }
            std::cout << "SKIP   : " << (line + u':' + reason).toStdString() << '\n';
        }
    }
    return tests;
}

} // namespace

bool registerSuite(std::unique_ptr<QObject> (*make)(), const char* file) noexcept {
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), make).second;
}

int runSuite(const QStringList& arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=7001 max_success=150 noshrink=1");
    }
    // Where there can be a real Redis, a test must not pass on the stand-in unasked.
    if (os::hasUnixSockets && !qEnvironmentVariableIsSet(redis::privateServerVariable)) {
        qputenv(redis::privateServerVariable, "installed");
    }
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        for (const auto& [name, make] : suites()) {
            qInfo("%s", qPrintable(name));
        }
        return 1;
    }
    const std::unique_ptr<QObject> tests = suite->second();
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows && arguments.size() == 2) {
        const QStringList chosen = testsForWindows(suite->first, *tests->metaObject());
        return chosen.isEmpty() ? 0 : QTest::qExec(tests.get(), arguments.mid(1) + chosen);
    }
    return QTest::qExec(tests.get(), arguments.mid(1));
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
