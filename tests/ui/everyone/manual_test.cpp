#include "core/files/text_file.h"
#include "tests/ui/course/student.h"
#include "ui/text/manual_page.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QXmlStreamReader>

namespace ql::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QDir docs() { return {QUEUELAB_SOURCE_DIR "/docs"}; }
    static QString pageIn(const QString& code) { return code == u"en" ? "teachers.md" : "teachers." + code + ".md"; }
    static QString htmlIn(const QString& page) { return manualHtml(readTextFile(docs().filePath(page))); }

    static QStringList found(const QString& html, const char* pattern) {
        QStringList all;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(html)) {
            all << match.captured(1);
        }
        return all;
    }

    /// Without the dots that promise a dialog, and with any number for a placeholder.
    static QString bare(QString name) { return name.remove(u'…').replace(QRegularExpression("%?\\d+|%n"), "#"); }

    static QStringList boldIn(const QString& page) {
        QStringList names = found(htmlIn(page), "<strong>([^<]*)</strong>");
        std::ranges::transform(names, names.begin(), bare);
        return names;
    }

    /// The window's texts in that language, by their English.
    static QMultiHash<QString, QString> windowTexts(const QString& code) {
        const bool isEnglish = code == u"en";
        QXmlStreamReader xml(
            readTextFile(QString(QUEUELAB_SOURCE_DIR "/translations/queuelab_%1.ts").arg(isEnglish ? "de" : code)));
        QMultiHash<QString, QString> texts;
        QString english;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                english = bare(xml.readElementText());
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                texts.insert(english,
                             isEnglish ? english : bare(xml.readElementText(QXmlStreamReader::SkipChildElements)));
            }
        }
        return texts;
    }

    static QTextBrowser& open(AppDriver& app, const char* menu = "view") {
        app.choose(menu, "manual");
        return app.find<QTextBrowser>("manualPage");
    }

    static QList<QTextFragment> fragmentsOf(const QTextBrowser& browser) {
        QList<QTextFragment> fragments;
        for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
            for (auto part = block.begin(); !part.atEnd(); ++part) {
                fragments << part.fragment();
            }
        }
        return fragments;
    }

    static QList<int> pictureWidths(const QTextBrowser& browser) {
        QList<int> widths;
        for (const QTextFragment& fragment : fragmentsOf(browser)) {
            if (const QTextImageFormat format = fragment.charFormat().toImageFormat(); format.isValid()) {
                const QVariant picture = browser.document()->resource(QTextDocument::ImageResource, format.name());
                widths << qRound(picture.value<QImage>().deviceIndependentSize().width());
            }
        }
        return widths;
    }

    static void follow(QTextBrowser& browser, const QString& target) {
        for (const QTextFragment& fragment : fragmentsOf(browser)) {
            if (QUrl(fragment.charFormat().anchorHref()) == QUrl(target)) {
                QTextCursor cursor(browser.document());
                cursor.setPosition(fragment.position() + 1);
                browser.setTextCursor(cursor);
                QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect().center());
                return;
            }
        }
        throw std::runtime_error("No link to " + target.toStdString());
    }

    static QString topLineOf(const QTextBrowser& browser) { return browser.cursorForPosition({40, 8}).block().text(); }

private slots:
    void headingsGetGitHubsAnchors() {
        QCOMPARE(
            found(manualHtml(
                      "# Sheets, tests & `Moodle`\n## Příprava *třídy*\n### 练习单、测验和 Moodle\n## lesson.toml"),
                  "name=\"([^\"]*)\""),
            QStringList({"sheets-tests--moodle", "příprava-třídy", "练习单测验和-moodle", "lessontoml"}));
    }

    void everyLinkAndPictureLeadsSomewhere() {
        QStringList broken;
        QStringList unused = QDir(docs().filePath("pictures")).entryList(QDir::Files);
        QVERIFY(!unused.isEmpty());
        for (const QString& page : docs().entryList({"*.md"}) + QStringList{"../README.md", "../CHANGELOG.md"}) {
            for (const QString& link : found(htmlIn(page), "<(?:a href|img src)=\"([^\"]*)\"")) {
                const QUrl url = QUrl::fromLocalFile(docs().filePath(page)).resolved(QUrl(link));
                const QString anchor = QString("<a name=\"%1\">").arg(url.fragment(QUrl::FullyDecoded));
                unused.removeAll(url.fileName());
                if (url.isLocalFile() && (!QFileInfo::exists(url.toLocalFile()) ||
                                          (url.hasFragment() && !htmlIn(url.toLocalFile()).contains(anchor)))) {
                    broken << page + ": " + link;
                }
            }
        }
        QCOMPARE(broken.join(u", "), QString());
        QCOMPARE(unused.join(u", "), QString());
    }

    void theTeachersPagesHaveTheSameSectionsPicturesAndLinks() {
        const auto outlineIn = [](const QString& code) {
            return found(htmlIn(pageIn(code)).replace("." + code + ".png", ".png"),
                         "<(h\\d|li|tr|img src=\"[^\"]*\"|a href=\"[^#\"][^\"]*\")");
        };
        QVERIFY(outlineIn("en").count("h2") > 4);
        for (const Language& language : languages) {
            QCOMPARE(outlineIn(language.code), outlineIn("en"));
            for (const QString& picture : found(htmlIn(pageIn(language.code)), "<img src=\"([^\"]*)\"")) {
                QVERIFY2(picture.endsWith(QString(".%1.png").arg(language.code)), qPrintable(picture));
            }
        }
    }

    void whatIsBoldIsATextOfTheWindow() {
        QStringList unknown;
        for (const Language& language : languages) {
            const QString code = language.code;
            const QStringList texts = windowTexts(code).values();
            const QStringList others = code == u"en"
                                           ? QStringList{"students.md", "classroom.md", "code-lab.md", "window.md"}
                                           : QStringList{"quick-start." + code + ".md"};
            for (const QString& page : others + QStringList{pageIn(code)}) {
                // Next to Chinese punctuation, two stars may fail to make bold text.
                QVERIFY2(!boldIn(page).isEmpty() && !htmlIn(page).contains(u"**"), qPrintable(page));
                for (const QString& name : boldIn(page)) {
                    if (!texts.contains(name)) {
                        unknown << page + ": " + name;
                    }
                }
            }
        }
        QCOMPARE(unknown.join(u", "), QString());
    }

    void aTranslationNamesTheSameControls() {
        for (const Language& language : languages) {
            const QMultiHash<QString, QString> texts = windowTexts(language.code);
            const QStringList bold = boldIn(pageIn(language.code));
            for (const QString& english : boldIn("teachers.md")) {
                QVERIFY2(std::ranges::any_of(texts.values(english),
                                             [&](const QString& text) { return bold.contains(text); }),
                         qPrintable(pageIn(language.code) + ": " + english));
            }
        }
    }

    void itOpensFromBothMenusAndFollowsTheLanguage() {
        Student teacher("cs");
        QVERIFY(teacher.window->findChild<QTextBrowser*>("manualPage") == nullptr);
        const QTextBrowser& browser = open(teacher, "teach");
        QCOMPARE(topLineOf(browser), "Pro učitele");
        QCOMPARE(&open(teacher, "view"), &browser);
        for (const auto& [code, title] :
             {std::pair{"de", "Für Lehrkräfte"}, {"zh", "教师手册"}, {"en", "For teachers"}}) {
            teacher.translator.use(*findLanguage(code));
            QTRY_COMPARE(topLineOf(browser), title);
            QCOMPARE(pictureWidths(browser).size(), htmlIn(pageIn(code)).count("<img"));
            QVERIFY(std::ranges::min(pictureWidths(browser)) > 200);
        }
    }

    void studentsStartAtAPageInTheirLanguage() {
        Student student("de");
        const QPointer<QTextBrowser> forTeachers = &open(student);
        student.choose("view", "studentManual");
        QTRY_VERIFY(forTeachers.isNull());
        auto& browser = student.find<QTextBrowser>("manualPage");
        QCOMPARE(browser.window()->windowTitle(), "Handbuch für Lernende");
        for (const auto& [code, title] : {std::pair{"de", "QueueLab: Schnellstart"},
                                          {"cs", "QueueLab: rychlý start"},
                                          {"zh", "QueueLab 快速入门"}}) {
            student.translator.use(*findLanguage(code));
            QTRY_COMPARE(topLineOf(browser), title);
            follow(browser, "students.md");
            QCOMPARE(topLineOf(browser), "For students");
        }
        student.translator.use(*findLanguage("en"));
        QTRY_COMPARE(browser.window()->windowTitle(), "Manual for students");
        QCOMPARE(topLineOf(browser), "For students");
    }

    void linksLeadToSectionsToOtherPagesAndBack() {
        Student teacher("de");
        QTextBrowser& browser = open(teacher);
        follow(browser, "#arbeitsblätter-und-tests-drucken");
        QCOMPARE(topLineOf(browser), "Arbeitsblätter und Tests drucken");
        follow(browser, "reference.md#what-earns-points");
        QCOMPARE(topLineOf(browser), "What earns points");
        teacher.click("manualBack");
        QCOMPARE(browser.document()->firstBlock().text(), "Für Lehrkräfte");
        QVERIFY(browser.verticalScrollBar()->value() > 0);
    }

    void aLinkOutOfTheProgramIsOnlyWords() {
        Student teacher;
        QTextBrowser& browser = open(teacher);
        browser.setSource(QUrl("scenarios.md"));
        QVERIFY(htmlIn("scenarios.md").contains("href=\"../lessons/examples\""));
        QVERIFY(browser.toPlainText().contains("lessons/examples"));
        QVERIFY(!browser.toHtml().contains("../lessons/examples"));
    }

    void largeDarkTextKeepsThePlaceAndFitsTheWidth() {
        Student teacher;
        QTextBrowser& browser = open(teacher);
        follow(browser, "#mark-hand-ins");
        const auto restore = qScopeGuard([] {
            Comfort{}.makeCurrent();
            Theme::light().apply();
        });
        Comfort{.percent = 200}.makeCurrent();
        Theme::dark().apply();
        browser.window()->resize(760, 560);
        QTRY_VERIFY(browser.toHtml().contains(Theme::dark().accent.strong.name()));
        QTRY_VERIFY(std::ranges::max(pictureWidths(browser)) < browser.viewport()->width());
        QTRY_COMPARE(topLineOf(browser), "Mark hand-ins");
        QCOMPARE(browser.horizontalScrollBar()->maximum(), 0);
    }
};

const bool manualTest = registered<ManualTest>();

} // namespace ql::test

#include "manual_test.moc"
