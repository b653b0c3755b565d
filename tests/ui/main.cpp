#include "tests/support/suite.h"
#include "ui/widgets/screen_reader.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM",
            qgetenv("QUEUELAB_TEST_PLATFORM").isEmpty() ? "offscreen" : qgetenv("QUEUELAB_TEST_PLATFORM"));
    qputenv("QUEUELAB_CLASS_ADDRESS", "127.0.0.1"); // No test listens on a network.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QTemporaryDir settings; // The tests never touch the user's own.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    ql::parts::prepareForScreenReaders();
    return ql::test::runSuite(QCoreApplication::arguments());
}
