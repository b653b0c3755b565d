#include "core/engine/threaded_engine.h"
#include "core/files/scenario_file.h"
#include "tests/support/suite.h"
#include "ui/documents/invoice_folder.h"
#include "ui/documents/invoice_shelf.h"

#include <QDir>
#include <QTemporaryDir>

namespace ql::test {

/// Real PDFs on the taxis' threads. It is the one test of ui/ that also runs under ThreadSanitizer.
class InvoiceThreadsTest : public QObject {
    Q_OBJECT

    static ThreadedEngine::State start() {
        return {Run(Model(parseScenario("orders.waiting = 24\nworkers.count = 6"))), Pace::unpaced()};
    }

private slots:
    void taxisFillAFolderSideBySide() {
        for (const TurnTaking rule : {TurnTaking::Lockstep, TurnTaking::Live}) {
            const QTemporaryDir path;
            InvoiceFolder folder(path.path());
            ThreadedEngine(rule, start(), &folder, nullptr).finish();
            const QFileInfoList files = QDir(path.path()).entryInfoList(QDir::Files | QDir::Hidden);
            QCOMPARE(files.size(), 24);
            for (const QFileInfo& info : files) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().trimmed().endsWith("%%EOF"));
            }
        }
    }

    void theWindowUsesTheShelfWhileTaxisFillIt() {
        for (const TurnTaking rule : {TurnTaking::Lockstep, TurnTaking::Live}) {
            InvoiceShelf shelf;
            ThreadedEngine engine(rule, start(), &shelf, nullptr);
            do {
                QVERIFY(shelf.fetch({makeOrder({}, 1, {}), 1}).startsWith("%PDF"));
                shelf.useCurrentLanguage();
            } while (!engine.waitForEnd({}));
            QCOMPARE(engine.finish().model().totals().done, 24);
        }
    }
};

const bool invoiceThreadsTest = registered<InvoiceThreadsTest>();

} // namespace ql::test

#include "invoice_threads_test.moc"
