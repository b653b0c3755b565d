#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/course/glossary_dialog.h"
#include "ui/course/term_text.h"
#include "ui/text/language.h"
#include "ui/text/text.h"

#include <QDialog>

namespace ql::test {

class TermsTest : public QObject {
    Q_OBJECT

    /// Each link as its words, an equals sign and the English name of its term.
    static QStringList linksIn(const QString& markdown) {
        static const QRegularExpression link("<a href=.([^'\"]*)[^>]*>([^<]*)</a>");
        QStringList links;
        for (const QRegularExpressionMatch& match : link.globalMatch(TermText(markdown).text())) {
            links << match.captured(2) + u'=' +
                         toQString(builtInGlossary().at(match.captured(1).toUInt()).name.at("en"));
        }
        return links;
    }

    static QString firstTerm(Student& student) { return student.find("term").findChild<QLabel*>()->text(); }

private slots:
    void cleanup() { Translator().use(*findLanguage("en")); }

    void linksTheFirstMention_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("links");
        QTest::newRow("longest") << "en" << "Threads of a thread\npool share a lock. Each thread may deadlock."
                                 << "Threads=thread|thread\npool=thread pool|lock=lock (mutex)|deadlock=deadlock";
        QTest::newRow("verbs") << "en" << "It processes what it handles, in one process." << "process=process";
        QTest::newRow("everyday") << "en" << "A worker's queue holds a **message**." << "message=message";
        QTest::newRow("code") << "en" << "`lock` in Leader/Followers\n\n```\nthread\n```\n" << "";
        QTest::newRow("own links") << "en" << "[here](3) <https://example.org> [latency](file:a)" << "latency=latency";
        QTest::newRow("de") << "de" << "Der Prozessor gibt den Prozessen Sperren und Bedingungsvariablen."
                            << "Prozessen=process|Sperren=lock (mutex)|Bedingungsvariablen=condition variable";
        QTest::newRow("cs") << "cs" << "Procesor má pět vláken v zámcích. Řekněte Plánovači o souběhu."
                            << "vláken=thread|zámcích=lock (mutex)|Plánovači=scheduler|souběhu=race condition";
        QTest::newRow("zh") << "zh" << "工作线程遇到死锁，线程池里的线程都在等锁。"
                            << "死锁=deadlock|线程池=thread pool|线程=thread|锁=lock (mutex)";
    }

    void linksTheFirstMention() {
        QFETCH(const QString, language);
        QFETCH(const QString, text);
        QFETCH(const QString, links);
        Translator().use(*findLanguage(language));
        QCOMPARE(linksIn(text).join(u'|'), links);
    }

    void everyTermIsFoundByItsOwnName() {
        for (const Language& language : languages) {
            Translator().use(language);
            for (const Term& term : builtInGlossary()) {
                const QString links = linksIn("**" + localized(term.name) + "**").join(u'|') + u'|';
                QVERIFY2(links.contains(u'=' + toQString(term.name.at("en")) + u'|'), qPrintable(localized(term.name)));
            }
        }
    }

    void aClickOpensTheGlossaryAtTheTerm() {
        Student student;
        auto* text = new TermText("Semaphores");
        text->setParent(student.window.get());
        text->adjustSize();
        text->show();
        QTest::mouseClick(text, Qt::LeftButton, {}, {20, text->height() / 2});
        QCOMPARE(firstTerm(student), "semaphore");
    }

    void theKeyboardFindsTheTermsJustBeforeTheStep() {
        Student student;
        student.find("continue").setFocus();
        student.press(Qt::Key_Return);
        student.press(Qt::Key_Tab, Qt::ShiftModifier);
        const auto& text = student.find<QLabel>("stepText");
        QVERIFY(text.hasFocus());
        const QString chosen = text.selectedText();
        student.press(Qt::Key_Return);
        QVERIFY(!chosen.isEmpty());
        QVERIFY2(chosen.startsWith(firstTerm(student), Qt::CaseInsensitive), qPrintable(chosen));
    }
};

const bool termsTest = registered<TermsTest>();

} // namespace ql::test

#include "terms_test.moc"
